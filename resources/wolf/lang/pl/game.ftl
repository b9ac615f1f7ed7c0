## Menus

play = Graj
shop = Sklep
daily = Wyzwanie
trophies = Trofea
leaderboard = Ranking
quit = Wyjdź
rename = Zmień nazwę
paused = Pauza
resume = Wznów
restart = Od nowa
main-menu = Menu główne

your-name = Twoja nazwa
name-hint = Limit znaków: { $count }. Pod tą nazwą widać cię w rankingu.
name-empty = Nazwa musi zawierać choć jedną literę lub cyfrę.
name-too-long = Za długa nazwa. Limit znaków: { $count }.
name-character = Nazwa nie może zawierać znaku „{ $character }”.
name-keep = Zapisz
name-shuffle = Wylosuj

control-launch = Start i sterowanie
control-shoot = Pistolet
control-dive = Pikowanie
control-fast = Przewijanie
control-restart = Od nowa
control-up = Celuj w górę
control-down = Celuj w dół

## Results

game-over = Koniec gry
reset = Jeszcze raz
watch = Powtórka
menu = Menu
record-by = Nowy rekord, lepszy o { $distance }!
race-won-by = Wyścig wygrany o { $distance }!
race-lost-by = Wyścig przegrany o { $distance }
short-of-record = Do rekordu zabrakło { $distance }
level-with-record = Rekord wyrównany
stopped-by = { $house } wytrzymał: zabrakło { $speed } m/s
practice-result = Trening: rekord i monety zostają bez zmian
flight-figures = Wysokość { $height } m   ·   Prędkość { $speed } m/s   ·   Najdłuższa seria { $chain }
earned-distance = Dystans
earned-height = Wysokość
earned-pickups = Znajdźki
earned-chains = Serie
earned-bonus = Premie
earned-total = Zarobek
banked = Lot zaliczony: { $distance }
banked-record = Nowy rekord: { $distance }
coins-earned = { $coins ->
    [one] +{ $coins } moneta
    [few] +{ $coins } monety
   *[many] +{ $coins } monet
}

the-end = Koniec
ending-story = { $flights ->
    [one] Wystarczył jeden lot
    [few] Wystarczyły { $flights } loty
   *[many] Wystarczyło { $flights } lotów
}, bez chuchania i dmuchania: domek z cegieł leży w gruzach. Świnki wróciły do mamy. Świat ciągnie się dalej, a wilk może lecieć.
fly-on = Leć dalej

## The daily challenge

daily-challenge = Wyzwanie dnia
daily-about = Dziś wszyscy lecą nad tą samą okolicą i z tym samym sprzętem. Próbuj do woli: każdy nowy rekord dnia daje monety. Kolejne wyzwanie rusza o północy UTC.
daily-launcher = Dzisiejsza wyrzutnia
daily-best = Twój rekord dnia
daily-unflown = Jeszcze brak
date = { $day } { $month ->
    [1] stycznia
    [2] lutego
    [3] marca
    [4] kwietnia
    [5] maja
    [6] czerwca
    [7] lipca
    [8] sierpnia
    [9] września
    [10] października
    [11] listopada
   *[12] grudnia
} { $year }

## The shop

chosen = W użyciu
choose = Wybierz
maxed = Komplet
shop-practice = Gdy grasz z modem, zakupy znikają po wyjściu.

launcher-cannon = Armata
launcher-cannon-about = Głośna, prosta i niezawodna. Puść, gdy moc jest największa.
launcher-slingshot = Proca olbrzyma
launcher-slingshot-about = Wilk leci na strzale, która nadziewa świnki i owce. Pełny szaszłyk daje potężnego kopa.
launcher-geyser = Gejzer
launcher-geyser-about = Prosto w górę, gdzie na każdej wysokości wieje inaczej. Znajdź najsilniejszy wiatr.
launcher-gravity = Działo grawitacyjne
launcher-gravity-about = Strzela słabiej, ale przez dziesięć sekund wilk prawie nie spada.
launcher-rocket = Rakieta
launcher-rocket-about = Powolny start, wściekły ciąg, a na koniec wybuch. Wszystko zgodnie z planem.

upgrade-powder = Proch
upgrade-powder-about = Każda wyrzutnia miota mocniej.
upgrade-fur = Gładkie futro
upgrade-fur-about = Mniejszy opór powietrza, więc wilk dłużej trzyma prędkość.
upgrade-belly = Gumowy brzuch
upgrade-belly-about = Wilk odbija się wyżej i ślizga dalej.
upgrade-tail = Ogon sterowy
upgrade-tail-about = Wilk szybciej skręca, gdy nim sterujesz.
upgrade-magazine = Magazynek
upgrade-magazine-about = Więcej nabojów w pistolecie.
upgrade-calibre = Duży kaliber
upgrade-calibre-about = Każdy strzał podbija mocniej.
upgrade-helmet = Kask
upgrade-helmet-about = Pikowanie ładuje się szybciej i więcej wyciska z trafionego celu.
upgrade-magnet = Magnes
upgrade-magnet-about = Wilk zbiera monety i skrzynki z większej odległości.
upgrade-clover = Koniczynka
upgrade-clover-about = Dopalaczy nie brakuje nawet daleko od startu.
upgrade-boots = Kalosze
upgrade-boots-about = Krótszy paraliż, a przeszkody odbierają mniej prędkości.

## The collection

collection = Kolekcja
not-met = Na to wilk jeszcze nie wpadł.
times-met = { $count ->
    [one] { $count } spotkanie
    [few] { $count } spotkania
   *[many] { $count } spotkań
}

house-straw = Domek ze słomy
house-sticks = Domek z patyków
house-brick = Domek z cegieł

object-mushroom = Grzyb
object-mushroom-about = Wybija w górę i do przodu. Najlepiej smakuje z dużej wysokości, głową w dół.
object-mine = Mina
object-mine-about = Ogromny kop i chwila, w której wilk nie czuje łap.
object-tank = Czołg
object-tank-about = Rozjeżdża wilka we właściwym kierunku.
object-toilet = Latający kibel
object-toilet-about = Nikt nie wie, dokąd odlatują na zimę. Spłukuje wilka naprzód.
object-spikes = Kolce
object-spikes-about = Zabierają większość prędkości i trochę futra.
object-bird = Bombowy ptak
object-bird-about = Nosi detonator i całe życie czekał na tę chwilę.
object-storm_cloud = Chmura burzowa
object-storm_cloud-about = Spowalnia i paraliżuje. Omijaj szerokim łukiem.
object-anvil = Kowadło
object-anvil-about = Najkrótsza droga na ziemię.
object-ufo = UFO
object-ufo-about = Porywa wilka, rozmyśla się i wypluwa go z pełną prędkością.
object-ammo = Skrzynka amunicji
object-ammo-about = Uzupełnia naboje w pistolecie.
object-coin = Moneta
object-coin-about = Latają sznurem, a sklep chętnie je przyjmuje.
object-pig = Świnka
object-pig-about = Spowalnia wilka, chyba że zabrał ze sobą strzałę.
object-sheep = Owca
object-sheep-about = Miękka, wełnista i zawsze na drodze. Też mieści się na strzale.

## Achievements

achievements = Osiągnięcia
achievement-unlocked = Osiągnięcie: { $name }
unlocked = Zdobyte
in-one-flight = W jednym locie

goal-distance = Przeleć { $number } m.
goal-height = Wznieś się na { $number } m.
goal-speed = Rozpędź się do { $number } m/s.
goal-slide = Pokonaj ślizgiem { $number } m, nie odrywając się od ziemi.
goal-chain = Zrób serię ×{ $number }.
goal-skewers = { $count ->
    [one] Nadziej zwierzę na strzałę.
    [few] Nadziej { $number } zwierzęta na strzałę.
   *[many] Nadziej { $number } zwierząt na strzałę.
}
goal-bullseyes = { $count ->
    [one] Zapikuj prosto w cel.
   *[many] Zapikuj prosto w cel { $number } razy.
}
goal-flights = { $count ->
    [one] Ukończ lot.
    [few] Ukończ { $number } loty.
   *[many] Ukończ { $number } lotów.
}
goal-purchases = { $count ->
    [one] Kup coś w sklepie.
   *[many] Kup w sklepie { $number } rzeczy.
}
goal-dailies = { $count ->
    [one] Weź udział w wyzwaniu dnia.
   *[many] Weź udział w { $number } wyzwaniach dnia.
}
goal-collection = Wpadnij choć raz na wszystko.
goal-launcher = { $name }: przeleć { $number } m.
goal-hits = { $name }: { $count ->
    [one] zalicz trafienie.
    [few] zalicz łącznie { $number } trafienia.
   *[many] zalicz łącznie { $number } trafień.
}
goal-house = { $name }: zburz go.

achievement-first_flight = Pierwsze koty za płoty
achievement-frequent_flyer = Stały pasażer
achievement-distance_500 = Wilk z lasu
achievement-distance_2000 = Przeciągłe wycie
achievement-distance_5000 = Samotny wilk
achievement-distance_10000 = Za siedmioma górami
achievement-high_flyer = Wysokie loty
achievement-moon_howler = Wycie do księżyca
achievement-speed_demon = Demon prędkości
achievement-chain_5 = Dobra passa
achievement-chain_12 = Reakcja łańcuchowa
achievement-mushroom_picker = Grzybiarz
achievement-minesweeper = Saper
achievement-royal_flush = Król tronu
achievement-abductee = Bliskie spotkania
achievement-bad_day = Między młotem a kowadłem
achievement-coin_collector = Grosz do grosza
achievement-kebab = Szaszłyk
achievement-bullseye = Strzał w dziesiątkę
achievement-ice_skater = Wilk na lodzie
achievement-straw_house = Słomiany zapał
achievement-sticks_house = Bierki
achievement-brick_house = Wielki zły wilk
achievement-first_purchase = Klient nasz pan
achievement-big_spender = Wilczy apetyt
achievement-collector = Kolekcjoner
achievement-daily_flyer = Poranna gimnastyka
achievement-old_faithful = Pełną parą
achievement-rocket_wolf = Rakietowy wilk
achievement-featherweight = Waga piórkowa
