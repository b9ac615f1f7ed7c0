## Menus

play = Graj
play-practice = Trenuj
about-play = Zniszcz w trzy minuty jak najwięcej czołgów i przetrwaj.
daily = Bitwa dnia
about-daily = { $arena }: dziś jedna mapa dla wszystkich.
practice = Trening
practice-note = Trening: bez rekordów i medali
best = Rekord: { $points }
scores = Rekordy
last-match = Ostatnia bitwa
guide = Atlas czołgów
quit = Wyjdź
paused = Pauza
resume = Wznów
restart = Od nowa
main-menu = Menu główne
cannot-start = Nie udało się rozpocząć bitwy
cannot-watch = Nie można odtworzyć tego nagrania

arena = Arena
arena-valley = Dolina
arena-desert = Pustynia
arena-snow = Śniegi
arena-city = Nocne miasto
arena-classic = Klasyczna
difficulty = Poziom
difficulty-easy = Łatwy
difficulty-normal = Normalny
difficulty-hard = Trudny
gadget-dash = Szarża
gadget-smoke = Dym
gadget-mine = Miny
about-gadget-dash = Nagły zryw. Staranowany wróg traci zdrowie i jest ogłuszony.
about-gadget-smoke = Chmura, przez którą wróg nic nie widzi, a ty tak.
about-gadget-mine = Zostaw za sobą minę dla tego, kto cię ściga.
camera = Kamera
camera-hull = Kadłub
camera-turret = Wieża
about-camera-hull = Patrzy tam, gdzie jedziesz. Cel z boku widać w małym okienku.
about-camera-turret = Patrzy tam, gdzie celujesz, a skręcanie nie ściąga działa.

## Controls

control-forward = Naprzód
control-reverse = Wstecz
control-left = Skręt w lewo
control-right = Skręt w prawo
control-fire = Strzał
control-sight = Celownik
control-shell-1 = Pocisk zwykły
control-shell-2 = Pocisk podkalibrowy
control-shell-3 = Pocisk burzący
control-gadget = Gadżet
control-camera = Zmień kamerę
control-orbit = Rozglądanie się
control-recentre = Wyśrodkuj kamerę
control-restart = Od nowa
mouse = Mysz
left-stick = Lewa gałka
right-stick = Prawa gałka
teach-drive = Jedź
teach-aim = Obracaj wieżę i unoś działo
teach-fire = Strzelaj w to, co w pierścieniu
teach-gadget = { $gadget ->
    [smoke] Ukryj się w dymie
    [mine] Postaw minę
   *[dash] Szarżuj i taranuj
}
teach-camera = Wypróbuj kamerę, która podąża za wieżą
teach-sight = Przytrzymaj, by spojrzeć przez celownik
teach-shells = Pocisk zwykły, podkalibrowy lub burzący
teach-orbit = Przytrzymaj, by się rozejrzeć
teach-recentre = Spójrz znów przed siebie
hold-to-restart = Trzymaj, by zacząć od nowa

## In battle

go = Naprzód!
goal = Niszcz czołgi i przetrwaj
goal-detail = Wynik liczy się tylko, gdy dotrwasz do końca czasu
wave = Fala { $number }
commander-comes = Nadciąga dowódca!
supply-drop = Zrzut zaopatrzenia
supply-drop-detail = Jedź za znacznikiem po naprawę, pociski i punkty
ahead = { $points } ponad rekord
behind = { $points } poniżej rekordu
grade-bronze = Brąz!
grade-silver = Srebro!
grade-gold = Złoto!
chain = Seria
double-points = Podwójne punkty!
metres = { $metres } m
aim-front = Przód
aim-side = Bok
aim-rear = Tył
aim-glancing = Będzie rykoszet
aim-shield = Tarcza w górze
aim-blocked = Działo zasłonięte
ricochet = Rykoszet
blocked = Zatrzymany
pierced = Na wylot!
ailment-track = Zerwana gąsienica!
ailment-fire = Pożar!
ailment-stun = Ogłuszenie!
bonus-flank = Z flanki
bonus-rear = Od tyłu
bonus-long = Z daleka
bonus-barrel = Beczką
bonus-double = Dublet
bonus-ram = Taranem
bonus-supply = Zaopatrzenie
pickup-shield = Osłona
pickup-repair = Naprawiono
pickup-speed = Przyspieszenie
pickup-ammo = Pociski specjalne

## The end of a match

time-up = Koniec czasu!
destroyed = Czołg zniszczony
score-lost = Czołg stracony, więc wynik się nie liczy
new-best = Nowy rekord!
new-best-by = Rekord pobity o { $points }!
short-of-best = Do rekordu zabrakło { $points }
death-by = Zniszczył cię: { $enemy } ({ $how })
death-own = Czołg zniszczony z twojej własnej ręki
death-front = trafienie w przód
death-flank = trafienie w bok
death-rear = trafienie w tył
death-blast = wybuch
death-barrel = beczka
death-mine = mina
death-ram = taranowanie
death-fire = pożar
unplaced = Za mało, by trafić do tabeli
kills = { $kills ->
    [one] { $kills } zniszczony czołg
    [few] { $kills } zniszczone czołgi
   *[many] { $kills } zniszczonych czołgów
}
console-time-up = Koniec czasu. Wynik: { $points } ({ kills }).
console-destroyed = Twój czołg został zniszczony. Wynik się nie liczy.
results = Wyniki
play-again = Zagraj ponownie
same-map = Ta sama mapa
new-map = Nowa mapa
map = Mapa { $seed }
watch = Obejrzyj bitwę
stat-kills = Zniszczone czołgi
stat-accuracy = Celność
stat-chain = Najdłuższa seria
stat-longest = Najdalszy strzał
stat-hits = Otrzymane trafienia
stat-broken = Rozbite obiekty
tip-rear = Trafienie w bok zrywa gąsienicę. Objedź wroga: trafienie w tył wznieca pożar.
tip-chain = Każdy czołg zniszczony krótko po poprzednim podnosi mnożnik.
tip-glance = Ustaw się do wroga narożnikiem kadłuba, a jego pociski mogą się odbić.
tip-repair = Pokonani wrogowie zostawiają zestawy naprawcze. Najlepiej leczy atak.
tip-camping = Jeśli się chowasz albo krążysz w kółko, wróg rusza na polowanie.

## Records

no-scores = Przetrwaj do końca czasu, by zapisać wynik
choose-to-watch = Wybierz wynik, by obejrzeć bitwę
medal-first_blood = Pierwsza krew
medal-ace = As
medal-warlord = Pan wojny
medal-chain_gang = Efekt domina
medal-sharpshooter = Sokole oko
medal-untouched = Ledwie rysa
medal-backstabber = Cios w plecy
medal-demolition = Demolka
medal-powder_keg = Beczka prochu
medal-long_shot = Daleki strzał
medal-high_roller = Gruba ryba
medal-veteran = Weteran
medal-headhunter = Łowca głów
medal-quartermaster = Kwatermistrz
medal-two_birds = Dwie pieczenie
medal-bulldozer = Buldożer
feat-kills = { $count ->
    [one] zniszcz czołg
    [few] zniszcz { $count } czołgi
   *[many] zniszcz { $count } czołgów
}
feat-points = { $count ->
    [one] zdobądź punkt
    [few] zdobądź { $count } punkty
   *[many] zdobądź { $count } punktów
}
feat-chain = { feat-kills } w jednej serii
feat-accuracypercent = osiągnij celność { $count }%
feat-hitstaken = { $count ->
    [one] otrzymaj najwyżej jedno trafienie
    [few] otrzymaj najwyżej { $count } trafienia
   *[many] otrzymaj najwyżej { $count } trafień
}
feat-killsfrombehind = { feat-kills } strzałem w tył
feat-thingsbroken = { $count ->
    [one] rozbij drzewo, płot, skrzynię lub beczkę
    [few] rozbij { $count } drzewa, płoty, skrzynie lub beczki
   *[many] rozbij { $count } drzew, płotów, skrzyń lub beczek
}
feat-barrelkills = { feat-kills } wybuchem beczki
feat-longestkillmetres = zniszcz czołg z odległości { $count } m
feat-doublekills = { $count ->
    [one] zalicz dublet
    [few] zalicz { $count } dublety
   *[many] zalicz { $count } dubletów
}
feat-commanderkills = zniszcz dowódcę
feat-supplies = { $count ->
    [one] zbierz zrzut zaopatrzenia
    [few] zbierz { $count } zrzuty zaopatrzenia
   *[many] zbierz { $count } zrzutów zaopatrzenia
}
feat-buildings = { $count ->
    [one] zburz budynek
    [few] zburz { $count } budynki
   *[many] zburz { $count } budynków
}
feat-with-kills = { $feat } i { feat-kills }
feat-on = { $feat } na poziomie „{ $difficulty }”
feat-even-in-defeat = { $feat }, nawet w przegranej bitwie

## Replays

replay = Powtórka
replay-rough = Powtórka przybliżona
replay-end = Koniec nagrania

## The field guide

guide-speed = Prędkość
guide-armour = Pancerz czołowy
guide-health = Wytrzymałość
guide-damage = Uszkodzenia
guide-turn = Obrót
guide-answer = Sposób: { $answer }.
model-player = Borsuk
model-scout = Zwiadowca
model-line = Czołg liniowy
model-heavy = Czołg ciężki
model-sniper = Snajper
model-artillery = Artyleria
model-armoured_car = Wóz pancerny
model-rammer = Taran
model-mine_layer = Stawiacz min
model-rocket_truck = Wyrzutnia rakiet
model-repair_tank = Wóz naprawczy
model-shield_bearer = Tarczownik
model-bunker = Bunkier
model-commander = Dowódca
about-player = Szybki i wytrzymały, z trzema rodzajami pocisków. Najgrubszy pancerz ma z przodu, więc ustawiaj się czołem do ognia.
about-scout = Szybki, lecz słabo opancerzony. Zachodzi cię od tyłu i tam przystaje, by strzelić.
answer-scout = obróć się i strzel, gdy stanie
about-line = Trzon sił wroga. Jedzie, staje do strzału i ładuje działo za osłoną.
answer-line = nie stój i celuj w jego bok
about-heavy = Powolny i wytrzymały. Zwraca ku tobie gruby przód, któremu zwykłe pociski niewiele robią.
answer-heavy = objedź go lub użyj podkalibrowego
about-sniper = Trzyma dystans. Czerwony promień zdradza, gdzie celuje, i zastyga tuż przed strzałem.
answer-sniper = zjedź z promienia i podjedź blisko
about-artillery = Strzela ponad osłonami, a czerwony krąg pokazuje, gdzie spadnie pocisk. Z bliska jest bezradna.
answer-artillery = wyjedź z kręgu i wytrop ją
about-armoured_car = Pędzi przed tobą tam i z powrotem, kąsając z lekkiego działka. Niszczy go każde trafienie.
answer-armoured_car = celuj przed niego, wystarczy raz
about-rammer = Nie ma działa. Ustawia się, ryczy i szarżuje prosto przed siebie, choćby w mur.
answer-rammer = zrób unik i strzel mu w tył
about-mine_layer = Nie ma działa, za to sieje miny na twojej drodze. Im dłużej żyje, tym mniej masz miejsca.
answer-mine_layer = zniszcz go szybko, a miny zestrzel
about-rocket_truck = Odpala rząd rakiet ponad osłonami i zmienia pozycję. To tylko ciężarówka bez pancerza.
answer-rocket_truck = jedź prosto na nią
about-repair_tank = Chowa się za uszkodzonym towarzyszem i naprawia go promieniem.
answer-repair_tank = zniszcz go najpierw
about-shield_bearer = Jego tarcza zatrzymuje każdy pocisk z przodu i osłania innych. Do strzału musi ją opuścić.
answer-shield_bearer = strzel, gdy opuści tarczę, lub objedź
model-truck = Ciężarówka
about-truck = Nie ma działa i trzyma się drogi. Niszczą ją dwa trafienia.
answer-truck = zajedź jej drogę
model-fuel_tank = Zbiornik paliwa
about-fuel_tank = Wybucha od jednego trafienia i niszczy wszystko w pobliżu.
answer-fuel_tank = strzel, gdy wrogowie są blisko, a ty daleko
model-blockhouse = Schron bojowy
about-blockhouse = Od przodu nie przebije go żaden pocisk. Nie może się ruszyć ani strzelać do tyłu.
answer-blockhouse = objedź go i celuj w drzwi z tyłu
model-fuel_truck = Wóz z paliwem
about-fuel_truck = Nie ma działa i wybucha od jednego trafienia.
answer-fuel_truck = trzymaj się z daleka
model-radar = Radar
about-radar = Nie ma działa, ale rzadko stoi bez straży.
answer-radar = najpierw zajmij się strażą
model-headquarters = Sztab
about-headquarters = Punkt dowodzenia o grubych ścianach, bez działa.
answer-headquarters = nie przerywaj ognia
model-field_gun = Działo polowe
about-field_gun = Okopana haubica. Strzela ponad osłonami w oznaczone miejsce i nie może uciec.
answer-field_gun = nie stój w miejscu i skróć dystans
model-searchlight = Reflektor
about-searchlight = Wieża ze strzelcem wyborowym. Przed strzałem widać, gdzie celuje.
answer-searchlight = skręć, gdy celownik przestanie za tobą podążać
about-bunker = Ląduje przy zaopatrzeniu, by go strzec. Nie może się ruszyć ani strzelać do tyłu.
answer-bunker = objedź go i celuj w drzwi z tyłu
about-commander = Zjawia się na ostatnie 45 sekund, strzela trzema pociskami naraz i jest wart fortunę.
answer-commander = zerwij mu gąsienicę i zajdź od tyłu
