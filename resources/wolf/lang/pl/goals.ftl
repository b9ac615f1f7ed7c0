## Contracts

contracts-none = Na razie brak zleceń. Kolejny domek, wyrzutnia albo ranga przyniosą nowe.
contracts-all-done = Wszystkie zlecenia wykonane. Niczego więcej się nie nauczy.
done = Gotowe!
equip = Weź sprzęt
rank = Ranga { $rank }
rank-next = Dalej: { $name }

## What a contract or an achievement asks. A "with" and a "without" may follow it

goal-distancem = Przeleć { $count } m
goal-heightm = Wznieś się na { $count } m
goal-metrespersecond = Rozpędź się do { $number } m/s
goal-slidem = Pokonaj { $count } m jednym ślizgiem
goal-seconds = Utrzymaj się w ruchu przez { $number } s
goal-coins = Zarób w locie { $count ->
    [one] monetę
    [few] { $number } monety
   *[many] { $number } monet
}
goal-chain = Zrób serię ×{ $number }
goal-perfectlaunch = Wystartuj perfekcyjnie
goal-secondssteered = Steruj przez { $number } s
goal-shots = Oddaj { $count ->
    [one] strzał
    [few] { $number } strzały
   *[many] { $number } strzałów
}
goal-dives = { $count ->
    [one] Zapikuj
    [few] Zapikuj { $number } razy
   *[many] Zapikuj { $number } razy
}
goal-bounces = { $count ->
    [one] Odbij się
    [few] Odbij się { $number } razy
   *[many] Odbij się { $number } razy
}
goal-boosts = Traf w { $count ->
    [one] dopalacz
    [few] { $number } dopalacze
   *[many] { $number } dopalaczy
}
goal-bullseyes = Zapikuj prosto w { $count ->
    [one] cel
    [few] { $number } cele
   *[many] { $number } celów
}
goal-diveon = Zapikuj na { $target }
goal-hit = Traf w { $target }
goal-skewers = Nadziej { $count ->
    [one] zwierzę
    [few] { $number } zwierzęta
   *[many] { $number } zwierząt
}
goal-frenzies = Zmień się w Wielkiego Złego Wilka{ $count ->
    [one] { "" }
    [few] { " " }{ $number } razy
   *[many] { " " }{ $number } razy
}
goal-smashes = Rozwal { $count ->
    [one] przeszkodę
    [few] { $number } przeszkody
   *[many] { $number } przeszkód
}
goal-tricks = Wykonaj { $count ->
    [one] sztuczkę
    [few] { $number } sztuczki
   *[many] { $number } sztuczek
}
goal-tricks-red_hood = Nabierz { $count ->
    [one] zwierzę
    [few] { $number } zwierzęta
   *[many] { $number } zwierząt
}
goal-tricks-horned_helmet = Staranuj { $count ->
    [one] przeszkodę
    [few] { $number } przeszkody
   *[many] { $number } przeszkód
}
goal-tricks-firework = Uniknij { $count ->
    [one] lądowania
    [few] { $number } lądowań
   *[many] { $number } lądowań
}
goal-rides = Zalicz { $count ->
    [one] przejażdżkę
    [few] { $number } przejażdżki
   *[many] { $number } przejażdżek
}
goal-ride = Zalicz udaną jazdę { $target }
goal-perfectride = Zalicz bezbłędną jazdę { $target }
goal-house = Zburz { $target }
goal-flights = Ukończ { $count ->
    [one] lot
    [few] { $number } loty
   *[many] { $number } lotów
}
goal-purchases = Kup w sklepie { $count ->
    [one] cokolwiek
    [few] { $number } rzeczy
   *[many] { $number } rzeczy
}
goal-dailies = Weź udział w { $count ->
    [one] wyzwaniu
    [few] { $number } wyzwaniach
   *[many] { $number } wyzwaniach
} dnia
goal-streak = Weź udział w wyzwaniu dnia{ $count ->
    [one] { "" }
    [few] { " " }{ $number } dni z rzędu
   *[many] { " " }{ $number } dni z rzędu
}
goal-goldmedals = Zdobądź { $count ->
    [one] złoty medal
    [few] { $number } złote medale
   *[many] { $number } złotych medali
} w wyzwaniu dnia
goal-contracts = Wykonaj { $count ->
    [one] zlecenie
    [few] { $number } zlecenia
   *[many] { $number } zleceń
}
goal-collection = Wpadnij choć raz na wszystko
without-shot = bez strzału
without-dive = bez pikowania
without-steering = bez sterowania
without-hazard = bez wpadania na przeszkody
without-landing = bez lądowania
with-other = ({ $name })
with-cannon = po starcie z armaty
with-slingshot = po starcie z procy
with-geyser = po starcie z gejzeru
with-gravity = po starcie z działa grawitacyjnego
with-rocket = na rakiecie
with-pistol = z pistoletu
with-shotgun = z dubeltówką
with-minigun = z minigunem
with-bazooka = z bazooką
with-cape = w pelerynie
with-anvil_belt = w pasie z kowadłem
with-firework = dzięki fajerwerkowi
with-red_hood = w czerwonym kapturku
with-horned_helmet = rogatym hełmem
with-propeller_cap = w czapce ze śmigłem

## What is hit, ridden or broken, as it stands in those sentences

target-other = { $name }{ $count ->
    [one] { "" }
    [few] { " " }×{ $count }
   *[many] { " " }×{ $count }
}
target-mushroom = { $count ->
    [one] grzyba
    [few] { $count } grzyby
   *[many] { $count } grzybów
}
target-mine = { $count ->
    [one] minę
    [few] { $count } miny
   *[many] { $count } min
}
target-tank = { $count ->
    [one] czołg
    [few] { $count } czołgi
   *[many] { $count } czołgów
}
target-toilet = { $count ->
    [one] latający kibel
    [few] { $count } latające kible
   *[many] { $count } latających kibli
}
target-ufo = { $count ->
    [one] UFO
    [few] { $count } UFO
   *[many] { $count } UFO
}
target-anvil = { $count ->
    [one] kowadło
    [few] { $count } kowadła
   *[many] { $count } kowadeł
}
target-coin = { $count ->
    [one] monetę
    [few] { $count } monety
   *[many] { $count } monet
}
target-ammo = { $count ->
    [one] skrzynkę amunicji
    [few] { $count } skrzynki amunicji
   *[many] { $count } skrzynek amunicji
}
target-kite = { $count ->
    [one] latawiec
    [few] { $count } latawce
   *[many] { $count } latawców
}
target-haystack = { $count ->
    [one] stóg siana
    [few] { $count } stogi siana
   *[many] { $count } stogów siana
}
target-wisp = { $count ->
    [one] błędny ognik
    [few] { $count } błędne ogniki
   *[many] { $count } błędnych ogników
}
target-frog = { $count ->
    [one] żabę
    [few] { $count } żaby
   *[many] { $count } żab
}
target-balloon = { $count ->
    [one] balon
    [few] { $count } balony
   *[many] { $count } balonów
}
target-seal = { $count ->
    [one] fokę
    [few] { $count } foki
   *[many] { $count } fok
}
target-snow_goose = { $count ->
    [one] śnieżną gęś
    [few] { $count } śnieżne gęsi
   *[many] { $count } śnieżnych gęsi
}
target-basket = { $count ->
    [one] koszyczek
    [few] { $count } koszyczki
   *[many] { $count } koszyczków
}
target-owl = { $count ->
    [one] sowę
    [few] { $count } sowy
   *[many] { $count } sów
}
target-satellite = { $count ->
    [one] satelitę
    [few] { $count } satelity
   *[many] { $count } satelitów
}
target-jelly = { $count ->
    [one] galaretkę
    [few] { $count } galaretki
   *[many] { $count } galaretek
}
target-candy_floss = { $count ->
    [one] watę cukrową
    [few] { $count } waty cukrowe
   *[many] { $count } wat cukrowych
}
target-harp = { $count ->
    [one] harfę
    [few] { $count } harfy
   *[many] { $count } harf
}
target-golden_egg = { $count ->
    [one] złote jajko
    [few] { $count } złote jajka
   *[many] { $count } złotych jajek
}
target-bed = na łóżku babci
target-broom = na miotle Baby Jagi
target-beanstalk = na magicznej fasoli
target-cart = wozem gajowego
target-goose = na Matce Gęsi
target-cauldron = w kotle
target-straw = domek ze słomy
target-sticks = domek z patyków
target-brick = domek z cegieł
target-cottage = domek babci
target-witch_house = domek Baby Jagi
target-castle = zamek olbrzyma

## Achievements

achievements = Osiągnięcia
unlocked = Zdobyte
in-one-flight = W jednym locie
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
achievement-brick_house = Cegła po cegle
achievement-first_purchase = Klient nasz pan
achievement-big_spender = Wilczy apetyt
achievement-collector = Kolekcjoner
achievement-daily_flyer = Poranna gimnastyka
achievement-old_faithful = Pełną parą
achievement-rocket_wolf = Rakietowy wilk
achievement-featherweight = Waga piórkowa
achievement-big_bad = Kto się boi wilka?
achievement-contractor = Wilk do wynajęcia
achievement-regular = Natura ciągnie wilka
achievement-golden_day = Złoty dzień
achievement-cottage_house = Z wizytą u babci
achievement-witch_house = Co ma piernik do wilka
achievement-castle_house = Pan Twardowski
