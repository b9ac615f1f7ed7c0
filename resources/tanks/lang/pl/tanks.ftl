## Menus

play = Graj
play-practice = Trenuj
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
arena-classic = Klasyczna
difficulty = Poziom
difficulty-easy = Łatwy
difficulty-normal = Normalny
difficulty-hard = Trudny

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
control-orbit = Rozglądanie się
control-recentre = Wyśrodkuj kamerę
control-restart = Od nowa
mouse = Mysz
left-stick = Lewa gałka
right-stick = Prawa gałka
teach-drive = Jedź
teach-aim = Obracaj wieżę i unoś działo
teach-fire = Strzelaj. Pierścień pokazuje, gdzie spadnie pocisk
teach-sight = Przytrzymaj, by spojrzeć przez celownik
teach-shells = Pocisk zwykły, podkalibrowy lub burzący
teach-orbit = Przytrzymaj, by się rozejrzeć
teach-recentre = Spójrz znów przed siebie
hold-to-restart = Trzymaj, by zacząć od nowa

## In battle

go = Naprzód!
chain = Seria
double-points = Podwójne punkty!
metres = { $metres } m
aim-front = Przód
aim-side = Bok
aim-rear = Tył
aim-glancing = Będzie rykoszet
hit-rear = Trafienie w tył!
ricochet = Rykoszet
pickup-shield = Osłona
pickup-repair = Naprawiono
pickup-speed = Przyspieszenie
pickup-ammo = Pociski specjalne

## The end of a match

time-up = Koniec czasu!
destroyed = Czołg zniszczony
score-lost = Czołg stracony, więc wynik się nie liczy
new-best = Nowy rekord!
placed = { $place }. miejsce w tabeli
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
watch = Obejrzyj bitwę
stat-kills = Zniszczone czołgi
stat-accuracy = Celność
stat-chain = Najdłuższa seria
stat-longest = Najdalszy strzał
stat-hits = Otrzymane trafienia
stat-broken = Rozbite obiekty
tip-rear = Pancerz jest najcieńszy z tyłu: cztery trafienia wykończą tam każdy czołg.
tip-chain = Każdy czołg zniszczony krótko po poprzednim podnosi mnożnik.
tip-glance = Ustaw się do wroga narożnikiem kadłuba, a jego pociski mogą się odbić.
tip-repair = Pokonani wrogowie zostawiają zestawy naprawcze. Najlepiej leczy atak.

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
feat-with-kills = { $feat } i { feat-kills }
feat-on = { $feat } na poziomie „{ $difficulty }”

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
model-player = Twój czołg
model-scout = Zwiadowca
model-line = Czołg liniowy
model-heavy = Czołg ciężki
model-sniper = Snajper
model-artillery = Artyleria
about-player = Szybki i wytrzymały, z trzema rodzajami pocisków. Najgrubszy pancerz ma z przodu, więc ustawiaj się czołem do ognia.
about-scout = Szybki, lecz słabo opancerzony. Zachodzi cię z boku i od tyłu, więc patrz na mapę i strzelaj z wyprzedzeniem.
about-line = Trzon sił wroga. Jedzie prosto na ciebie, strzelając w biegu. Nie stój w miejscu, a jego powolne pociski chybią.
about-heavy = Zawsze zwraca ku tobie gruby przód. Objedź go albo użyj pocisku podkalibrowego, który przebija pancerz.
about-sniper = Trzyma dystans, a czerwony promień zdradza, gdzie celuje. Schowaj się za osłoną, a potem podjedź bliżej.
about-artillery = Strzela ponad osłonami. Czerwony krąg pokazuje, gdzie spadnie pocisk: wyjedź z niego i wytrop działo.
