## Comic panels

comic-intro-1 = Chuchał i dmuchał…
comic-intro-2 = …a nie zauważył tego nawet dmuchawiec.
comic-intro-3 = Płuca są przereklamowane. W cyrku mieli wolną armatę.
comic-straw = Słomiany zapał świnki zgasł. Obiad uciekł na bagna.
comic-sticks = Każdy kij ma dwa końce. A obiad zwiewa po lodzie.
comic-brick = Świnki się poddają. Ale co jest w tym koszyczku?
comic-cottage = Babciu, jaki tu masz słodki widok. Babciu?
comic-witch_house = Zjadł cały domek i wypluł jedną fasolkę.
comic-castle = Czuję wilka… I już nie czuję!
comic-moon = Mały krok dla wilka, wielkie limo dla Księżyca.
comic-ending = Naprawdę jest z sera. I jadł długo i szczęśliwie.

## The page of the tale

tale-so-far = { $telling ->
    [1] Pierwsza opowieść
   *[other] Opowieść nr { $telling }
}: { $flights ->
    [one] { $flights } lot
    [few] { $flights } loty
   *[many] { $flights } lotów
}
tale-fewest = Twój rekord: na Księżyc w { $flights ->
    [one] jednym locie
    [few] { $flights } lotach
   *[many] { $flights } lotach
}.
tale-unfinished = Doleć na Księżyc, a zaczniesz od nowa z talentem.
tale-hint = Każdy zburzony domek dodaje kadr i otwiera nową krainę.
tale-intro = Były sobie raz trzy małe świnki i jeden wilk z zadyszką.
tale-unreached = Bajka jeszcze tu nie dotarła.
strength = Wytrzymałość { $percent }%

## Endings

the-end = Koniec
first-tale-end = Koniec… pierwszej bajki
ending-story = { $flights ->
    [one] Wystarczył jeden lot
    [few] Wystarczyły { $flights } loty
   *[many] Wystarczyło { $flights } lotów
}, bez chuchania i dmuchania: domek z cegieł leży w gruzach. Świnki wróciły do mamy. Wilk wciąż jest głodny, a z ciemnego lasu pachnie ciastem.
moon-flights = Na Księżyc w { $flights ->
    [one] jednym locie
    [few] { $flights } lotach
   *[many] { $flights } lotach
}. Da się szybciej?
moon-flights-behind = Dotychczasowe loty: { $flights }. Twój rekord w drodze na Księżyc: { $fewest }.
fly-on = Leć dalej

## Beginning again

begin-again = Zacznij od nowa
retell-about = Domki staną na nowo, a do pobicia jest twój rekord: { $flights ->
    [one] jeden lot
    [few] { $flights } loty
   *[many] { $flights } lotów
}. Zachowasz monety, sprzęt, rangę i wszystkie zakupy, ale wilk wyszedł z wprawy: ulepszenia działają tylko do niskiego poziomu, który rośnie z każdym zburzonym domkiem.
retell-choose = Wybierz talent. Za darmo i na zawsze.
retell-no-perks = Wilk ma już wszystkie talenty.
not-yet = Jeszcze nie
begin = Dawno, dawno temu…
