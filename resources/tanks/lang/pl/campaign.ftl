## The map and the briefing

campaign = Kampania
score-attack = Gra na punkty
about-campaign = Dwadzieścia cztery misje w czterech krainach, po trzy gwiazdki w każdej.
campaign-map = Mapa
more-missions = Więcej misji
mission-locked = Najpierw wygraj poprzednią misję
mission-practice = Trening: gwiazdki i czasy nie są zapisywane
time-limit = Limit { $time }
best-time = Najlepszy czas { $time }
briefing = Odprawa
start = Naprzód
you = Ty
more-orders = Dalsze rozkazy nadejdą przez radio

star-win = Wygraj misję
star-time = Wygraj w { $time }
star-hits = { $count ->
    [0] Nie daj się trafić
    [one] Daj się trafić najwyżej raz
   *[other] Daj się trafić najwyżej { $count } razy
}
star-accuracy = Osiągnij { $count }% celności
star-behind = { $count ->
    [one] Zniszcz wroga od tyłu
   *[other] Zniszcz { $count } wrogów od tyłu
}
star-barrels = { $count ->
    [one] Zniszcz wroga beczką
   *[other] Zniszcz { $count } wrogów beczkami
}
star-chain = Zniszcz { $count } wrogów w jednej serii

## In a mission

aim-ally = Swój
objective-new = Nowe zadanie
objective-done = Zadanie wykonane
objective-failed = Zadanie niewykonane
hold-outside = Wjedź do kręgu
hold-holding = Pozycja utrzymywana
hold-contested = Wróg w kręgu: wyprzyj go
content-mistakes = { $count ->
    [one] W plikach jest błąd. Działa ostatnia poprawna wersja.
    [few] W plikach są { $count } błędy. Działa ostatnia poprawna wersja.
   *[other] W plikach jest { $count } błędów. Działa ostatnia poprawna wersja.
}

## Results

mission-won = Misja wykonana
mission-lost = Misja nieudana
lost-time = Czas minął
lost-escaped = Wróg się przedarł
lost-allies = To, czego trzeba było bronić, zniszczono
lost-objective = Nie wykonano: { $objective }
console-mission-won = Misja wykonana. Gwiazdki: { $stars } z 3.
console-mission-lost = Misja nieudana. { $why }.
star-new = Nowa gwiazdka!
star-kept = Zdobyta wcześniej
star-yours = Tym razem: { $figure }
stat-time = Czas
new-best-time = Twój najlepszy czas! Poprzedni: { $time }
unlocked = Nowość w garażu: { $names }
next-mission = Dalej
retry = Jeszcze raz
watch-mission = Obejrzyj

ending = Koniec wojny
ending-story = Ostatnie działo zamilkło, a w oknach miasta znów palą się światła. Od rzeki aż po dachy jeden czołg przeszedł całą drogę. Otwórz właz, dowódco: to na twoją cześć wiwatują.
ending-time = Suma twoich najlepszych czasów: { $time }
ending-onward = Są jeszcze gwiazdki do zdobycia, a w grze bez końca czołgów nie zabraknie.
ending-complete = Wszystkie gwiazdki są twoje. Została już tylko gra bez końca.
