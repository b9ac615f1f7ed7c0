garage = Garaż
about-garage = Wybierz czołg, gadżet i lakier. Gwiazdki z kampanii odblokowują kolejne.
garage-agility = Zwinność
garage-shell = Siła pocisku
garage-rate = Szybkość ognia
needs-stars = { $stars ->
    [one] Wymaga { $stars } gwiazdki z kampanii
   *[other] Wymaga { $stars } gwiazdek z kampanii
}
open-in-practice = Zablokowane, lecz dostępne w treningu
next-unlock = Od { $stars ->
    [one] { $stars } gwiazdki
   *[other] { $stars } gwiazdek
}: { $name }
unlocked = Nowość w garażu: { $names }
all-unlocked = Wszystko odblokowane
unlock-model = czołg { $name }
unlock-gadget = gadżet { $name }
unlock-paint = lakier { $name }

role-player = Czołg uniwersalny
knack-player = Bez słabych stron, strzela co sekundę.
model-light = Łasica
role-light = Czołg lekki
about-light = Najszybszy i najcieńszy. Jego działo ledwie rysuje przedni pancerz, więc nie stawaj: objeżdżaj wrogów.
knack-light = Dużo mocniej rani boki i tył. Gadżet ładuje się szybciej.
model-ram = Żubr
role-ram = Czołg ciężki
about-ram = Wolno skręca i wolno ładuje, ale kryje się za ścianą stali. Trzymaj się przodem do wroga i jedź prosto na niego.
knack-ram = Taranuje i ogłusza wszystko, w co wjedzie. Burzy małe domy.
model-howitzer = Czapla
role-howitzer = Haubica
about-howitzer = Strzela ponad murami i wzgórzami, a celuje w ziemię. Wolno ładuje, a pociski lecą długo, więc strzelaj z wyprzedzeniem i w grupy.
knack-howitzer = Każdy pocisk wybucha i ogłusza, więc bliskie pudło też trafia.

paint = Lakier
paint-factory = Fabryczny błękit
paint-midnight = Północ
paint-forest = Las
paint-glacier = Lodowiec
paint-lagoon = Laguna
paint-storm = Burza
paint-silver = Srebro
paint-gold = Złoto
