### The leaderboard's web page.

page-pitch = Wystrzel wilka z armaty i nie daj mu spaść.
page-how-to-play = Steruj, strzelaj i nurkuj na wszystko, co odbija, a potem rozbijaj domki świnek. Wygrywa najdalszy lot.
page-join-here = Gra jest darmowa i działa w przeglądarce. Każdy twój rekord trafi do tego rankingu.
page-get-the-game = Aby zagrać, uruchom w folderze z kodem gry:
page-join = Wpisz w Ustawieniach adres strony głównej tego rankingu, a trafi tu każdy twój rekord.
page-verified = Serwer sprawdza każdy lot, powtarzając go na podstawie ruchów gracza.
page-open-download = Obejrzyj lot lub ścigaj się z nim w rankingu w grze albo pobierz go i uruchom:
page-language = Język

page-today = Wyzwanie dnia
page-days = Minione dni
page-other-days = Inne dni
page-earlier-days = Wcześniejsze dni
page-all-time-about = Dowolny świat, dowolna wyrzutnia
page-today-about = Dzisiejsze wyzwanie: jeden świat i ten sam sprzęt dla wszystkich, do północy UTC
page-day-about = Wyzwanie dnia: jeden świat i ten sam sprzęt dla wszystkich
page-days-about = Każde wyzwanie dnia rusza o północy UTC.
page-players = { $number }{ "\u00A0" }{ $count ->
        [one] wilk
        [few] wilki
       *[other] wilków
    }
page-winner = Pierwsze miejsce:
page-nobody-yet = Nikt jeszcze nie poleciał. Pierwsze miejsce jest wolne.
page-nobody-flew = Brak lotów z tego dnia.
page-no-days = Brak lotów z wcześniejszych dni.

page-search = Gracz
page-find = Szukaj
page-no-such-name = W tym rankingu nie ma takiej nazwy.
page-suggestions = Te zaczynają się tak samo:
page-pages = Strony
page-position = Strona { $page } z { $pages }
page-first = Pierwsza strona
page-previous = Poprzednia strona
page-next = Następna strona
page-last = Ostatnia strona

page-plot = Tor lotu
page-height = wysokość { $height }
page-held = Koniec lotu: { $house }
page-broken = W gruzach: { $house }
page-earlier-rules = dawne zasady
page-download = Pobierz lot
page-beaten = Ten gracz ma już dalszy lot
page-recording-gone = Nagranie tego lotu nie jest już przechowywane.

page-missing = Pudło!
page-missing-detail = Pod tym adresem nic nie ma. Może jest w nim literówka albo to, co tu było, zostało usunięte.
page-out-of-order = Awaria
page-out-of-order-detail = Nie można teraz odczytać rankingu. Spróbuj później.
page-back = Wróć do rankingu
