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
control-shoot = Strzał
control-dive = Pikowanie
control-fast = Przewijanie
control-restart = Od nowa
control-up = Celuj w górę
control-down = Celuj w dół
gear = Sprzęt
tale = Bajka
new = NOWE

## Results

game-over = Koniec gry
watch = Obejrzyj
menu = Menu
record-by = O { $distance } dalej niż kiedykolwiek
first-record = Jest co pobijać!
race-won-by = { $rival } ląduje { $distance } za tobą!
race-lost-by = { $rival } ląduje o { $distance } dalej
short-of-record = Do rekordu zabrakło { $distance }
level-with-record = Rekord wyrównany
stopped-by = { $house } wytrzymał: zabrakło { $speed } m/s
practice-result = Trening: rekord i monety zostają bez zmian
flight-figures = Wysokość { $height }   ·   Prędkość { $speed } m/s   ·   Najdłuższa seria { $chain }
earned-distance = Dystans
earned-height = Wysokość
earned-pickups = Znajdźki
earned-chains = Serie
earned-bonus = Premie
earned-total = Zarobek
earned-share = Krótki lot daje { $percent }% zarobku. Pełny jest od { $distance }
banked = Lot zaliczony: { $distance }
banked-record = Nowy rekord: { $distance }
coins-earned = { $coins ->
    [one] +{ $coins } moneta
    [few] +{ $coins } monety
   *[many] +{ $coins } monet
}
fly-again = Jeszcze raz
past-record = O { $distance } dalej niż rekord
race-title-won = Wygrana!
race-title-lost = Przegrana
race-title-level = Remis
own-ghost = Twój duch
stopped-by-cracked = { $house }: zabrakło { $speed } m/s, ale na stałe osłabł o { $percent }%!
news-unlocked = Nowa ranga! Odblokowano
news-achievements = { $count ->
    [one] Osiągnięcie
    [few] Osiągnięcia
   *[many] Osiągnięcia
}
news-met = Nowość w kolekcji
and-more = { $name } i jeszcze { $count }

## The daily challenge

daily-challenge = Wyzwanie dnia
daily-about = Jeden świat, jeden haczyk i ten sam sprzęt dla wszystkich, do północy UTC. Próbuj do woli: płacą medale i każdy nowy rekord dnia.
daily-launcher = Dzisiejsza wyrzutnia
daily-best = Rekord dnia: { $distance }
daily-unflown = Dziś jeszcze bez lotu
daily-twist = Dzisiejszy haczyk
daily-record = Twój nowy rekord dnia!
daily-unpaid = W wyzwaniu dnia monety daje tylko nowy rekord dnia.
daily-streak = { $days ->
    [0] Lataj codziennie, a medale zapłacą więcej
    [one] Pierwszy dzień z rzędu. Wróć jutro!
    [few] { $days } dni z rzędu: medale płacą więcej
   *[many] { $days } dni z rzędu: medale płacą więcej
}
medal-bronze = Brąz
medal-silver = Srebro
medal-gold = Złoto
twist-low_gravity = Niska grawitacja
twist-low_gravity-about = Newton ma dziś wolne. Wilk spada dużo wolniej.
twist-all_mines = Pole minowe
twist-all_mines-about = Na ziemi są same miny. Ląduj, gdzie chcesz!
twist-no_pistol = Pacyfista
twist-no_pistol-about = Broń została w domu, za to wilk częściej pikuje.
twist-short_fuse = Lewą łapą
twist-short_fuse-about = Wielki Zły Wilk budzi się dwa razy szybciej, ale sił jest mniej.
twist-plumbing = Wielka migracja
twist-plumbing-about = Kible odlatują na południe. Innych dopalaczy na niebie nie ma.
twist-heavy_metal = Heavy metal
twist-heavy_metal-about = Bazooka, pas z kowadłem i rogi. Aerodynamika jest dla słabych.
twist-glass_wolf = Wilk z porcelany
twist-glass_wolf-about = Dopalacze kopią dużo mocniej. Przeszkody też.

## The shop

chosen = W użyciu
choose = Wybierz
maxed = Komplet
shop-practice = Gdy grasz z modem, zakupy znikają po wyjściu.
picked = Wybrane
shop-capped = Póki stoi następny domek, ulepszenia działają do poziomu { $level }.
stat-launchpower = Prędkość startu
stat-drag = Prędkość po 10 s
stat-bounce = Odbicie
stat-steering = Unik w 1 s
stat-ammo = Broń mieści
stat-kick = Kop od strzału
stat-dive = Pikowań na minutę
stat-reach = Zasięg
stat-luck = Dopalacze na niebie
stat-harm = Odporność
stat-gravity = Lekkość
stat-breath = Oddech
stat-stamina = Kondycja
stat-frenzy = Pasek serii
stat-boost = Kop dopalacza
stat-lock = Zasięg pikowania
stat-ram = Cios w domek
stat-pay = Zarobek
unit-metrespersecond = { $values } m/s
unit-percentkept = { $values }%
unit-percent = { $values }%
unit-metres = { $values } m
unit-divesaminute = { $values }
unit-rounds = { $values } { $count ->
    [one] nabój
    [few] naboje
   *[many] nabojów
}

## The collection

collection = Kolekcja
not-met = Na to wilk jeszcze nie wpadł.
times-met = { $count ->
    [one] { $count } spotkanie
    [few] { $count } spotkania
   *[many] { $count } spotkań
}
