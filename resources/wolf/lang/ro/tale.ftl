## Comic panels

comic-intro-1 = A suflat și-a răsuflat…
comic-intro-2 = …și nici păpădia n-a băgat de seamă.
comic-intro-3 = Ce atâția plămâni? Circul avea un tun în plus.
comic-straw = A fost doar un foc de paie. Cina a fugit în mlaștină.
comic-sticks = Nuiaua ustură. Iar cina o șterge pe gheață.
comic-brick = Purceii se predau. Dar ce-o fi în coșul acela?
comic-cottage = Ce priveliște dulce ai, bunico. Bunico?
comic-witch_house = A mâncat casa și a scuipat un bob de fasole.
comic-castle = Miroase a lup… Gata, nu mai miroase!
comic-moon = Un pas mic pentru lup, un ochi vânăt pentru Lună.
comic-ending = Chiar e din cașcaval. Și a mâncat fericit până la adânci bătrâneți.

## The page of the tale

tale-so-far = { $telling ->
    [1] Prima povestire
   *[other] Povestirea nr. { $telling }
}: { $flights ->
    [one] un zbor
    [few] { $flights } zboruri
   *[other] { $flights } de zboruri
}
tale-fewest = Recordul tău: până la Lună { $flights ->
    [one] dintr-un zbor
    [few] din { $flights } zboruri
   *[other] din { $flights } de zboruri
}.
tale-unfinished = Ajungi pe Lună și o poți lua de la capăt cu un har.
tale-hint = Fiecare casă dărâmată adaugă un desen și deschide un ținut nou.
tale-intro = Au fost odată ca niciodată trei purceluși și un lup fără suflu.
tale-unreached = Povestea încă n-a ajuns până aici.
strength = Rezistență { $percent }%

## Endings

the-end = Sfârșit
first-tale-end = Sfârșitul… primei povești
ending-story = { $flights ->
    [one] Dintr-un singur zbor
    [few] După { $flights } zboruri
   *[other] După { $flights } de zboruri
} și fără pic de suflat, casa de cărămidă e la pământ. Purcelușii s-au mutat înapoi la mama. Lupului tot îi e foame, iar dinspre codru miroase a cozonac.
moon-flights = Până la Lună { $flights ->
    [one] dintr-un zbor
    [few] din { $flights } zboruri
   *[other] din { $flights } de zboruri
}. Se poate și din mai puține?
moon-flights-behind = Zboruri până acum: { $flights }. Recordul tău până la Lună: { $fewest }.
fly-on = Zboară mai departe

## Beginning again

begin-again = De la început
retell-about = Casele se ridică la loc, iar recordul de bătut e de { $flights ->
    [one] un zbor
    [few] { $flights } zboruri
   *[other] { $flights } de zboruri
}. Păstrezi monedele, dotările, rangul și tot ce ai cumpărat, dar lupul și-a ieșit din mână: îmbunătățirile merg doar până la un nivel mic, care crește cu fiecare casă dărâmată.
retell-choose = Alege un har. E pe gratis și pe vecie.
retell-no-perks = Are deja toate harurile.
not-yet = Nu încă
begin = A fost odată…
