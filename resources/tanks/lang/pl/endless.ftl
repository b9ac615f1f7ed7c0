mode-endless = Bez końca
about-endless = Fala za falą, a po każdej ulepszenie. Jak daleko zajdziesz?
records-mode = Tryb
endless-goal = Rozbij falę i wybierz ulepszenie
endless-goal-detail = Nie ma zegara, a wynik liczy się bez względu na koniec
wave-cleared = Fala { $number } rozbita
choose-upgrade = Wybierz ulepszenie
fitted = Zamontowano: { $name }
next-wave = Dalej: { next-enemies }{ next-commanders }
next-enemies = { $enemies ->
    [one] { $enemies } wróg
   *[other] { $enemies } wrogów
}
next-commanders = { $commanders ->
    [0] { "" }
    [one] , w tym dowódca
   *[other] , w tym { $commanders } dowódców
}
hunters = Nadciągają łowcy!
hunters-detail = Nie dają punktów. Dokończ falę, bo przybędą następni
second-wind = Drugi oddech!
fell-in-wave = Koniec na fali { $number }
console-endless = Twój czołg został zniszczony na fali { $number }. Wynik: { $points } ({ kills }).
no-endless-scores = Każda gra bez końca daje wynik
family-shell = Pociski
family-hull = Kadłub
family-support = Wsparcie

upgrade-bank_shot = Rykoszet
about-upgrade-bank_shot = Chybiony pocisk odbija się w stronę najbliższego wroga.
upgrade-trident = Trójząb
about-upgrade-trident = Każdy strzał się dzieli: po bokach lecą dwa lżejsze pociski.
upgrade-cluster = Pociski kasetowe
about-upgrade-cluster = Pocisk rozrzuca na końcu trzy bombki.
upgrade-incendiary = Pociski zapalające
about-upgrade-incendiary = Wszystko, co zranisz, czymkolwiek, płonie przez trzy sekundy.
upgrade-seeker = Naprowadzanie
about-upgrade-seeker = Pociski i bombki skręcają ku wrogowi przed nimi.
upgrade-chain_lightning = Łańcuch błyskawic
about-upgrade-chain_lightning = Trafienie przeskakuje na jeszcze jednego wroga w pobliżu.
upgrade-bursting = Ładunek wybuchowy
about-upgrade-bursting = Każdy pocisk wybucha, więc bliskie pudło też trafia. Własne wybuchy cię nie ranią.
upgrade-piercer = Rdzeń wolframowy
about-upgrade-piercer = Pociski się nie ześlizgują, ignorują większość pancerza i trafiają drugi czołg.
upgrade-big_bore = Duży kaliber
about-upgrade-big_bore = Pociski ranią o 35% mocniej, tak samo ich bombki, pioruny i wybuchy.
upgrade-long_barrel = Mocny ładunek
about-upgrade-long_barrel = Pociski lecą o 45% szybciej i bardziej płasko, a ranią o 15% mocniej.
upgrade-concussion = Wstrząs
about-upgrade-concussion = Twoje pociski ogłuszają załogę na ponad sekundę.
upgrade-backstab = Słabe punkty
about-upgrade-backstab = Trafienia w bok lub tył ranią o 50% mocniej.
upgrade-plating = Dodatkowe płyty
about-upgrade-plating = Przykręć stal i wytrzymaj pod ogniem o 30% dłużej.
upgrade-turbo = Dopalacze
about-upgrade-turbo = Jeździsz o 20% szybciej, w przód i w tył.
upgrade-deflector = Deflektor
about-upgrade-deflector = Pole zatrzymuje jedno trafienie i odnawia się pięć razy na minutę.
upgrade-reactive_armour = Pancerz reaktywny
about-upgrade-reactive_armour = Gdy cię trafią, fala uderzeniowa rani i ogłusza wszystkich w pobliżu.
upgrade-plough = Lemiesz
about-upgrade-plough = Taranujesz wszystko, w co wjedziesz, nawet bez szarży. Szarża rani mocniej.
upgrade-second_wind = Drugi oddech
about-upgrade-second_wind = Raz wracasz po śmiertelnym trafieniu z większością zdrowia.
upgrade-field_repair = Naprawa polowa
about-upgrade-field_repair = Napraw wszystko, tu i teraz.
upgrade-salvage = Odzysk
about-upgrade-salvage = Każde zniszczenie oddaje 3% zdrowia.
upgrade-air_strike = Nalot
about-upgrade-air_strike = Co czwarte trafienie ściąga na cel ciężką rakietę.
upgrade-cook_off = Detonacja
about-upgrade-cook_off = To, co zniszczysz, wybucha i może zabrać ze sobą sąsiadów.
upgrade-tesla_coil = Cewka Tesli
about-upgrade-tesla_coil = Co kilka sekund piorun razi najbliższego wroga, jeśli jesteś blisko.
upgrade-mine_trail = Szlak min
about-upgrade-mine_trail = Podczas jazdy zostawiasz minę co cztery sekundy.
upgrade-magnet = Magnes
about-upgrade-magnet = Naprawy i inne znajdźki lecą do ciebie z daleka.
upgrade-adrenaline = Adrenalina
about-upgrade-adrenaline = Każde zniszczenie daje pięć sekund przyspieszenia i trochę zdrowia.
upgrade-scavenger = Szabrownik
about-upgrade-scavenger = Każde zniszczenie daje pocisk podkalibrowy i burzący.
upgrade-capacitor = Kondensator
about-upgrade-capacitor = Twój gadżet ładuje się o 70% szybciej.
upgrade-bounty = Nagroda
about-upgrade-bounty = Odtąd zdobywasz o 40% więcej punktów, ale obrywasz o około 10% mocniej.
