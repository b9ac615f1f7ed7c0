board-title = Ranking
board-all-time = Ogólny
board-daily = Dzienny
board-own = Moje
board-world = Świat
board-newgrounds = Newgrounds
board-watch = Obejrzyj
board-race = Wyścig
board-refresh = Odśwież
board-rename = Zmień nazwę
board-date = { $day } { $month ->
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

board-loading = Pobieranie rankingu…
board-fetching = Pobieranie lotu…
board-empty = Jeszcze nie ma lotów
board-empty-detail = Pierwsze miejsce jest wolne. Leć po nie!
board-offline = Ranking jest niedostępny
board-flying-as = Lecisz jako { $name }
board-no-server = Lecisz jako { $name }. Aby ścigać się ze światem, wpisz serwer w Ustawieniach.

board-posted = Twój rekord jest w rankingu
board-place-all-time = Miejsce { $rank } w rankingu ogólnym
board-place-daily = Miejsce { $rank } w wyzwaniu dnia
board-record-waits = Ranking jest niedostępny. Rekord zostanie wysłany później
board-refused = Rekord nie trafił do rankingu
board-name-taken = Nazwa { $name } jest zajęta
board-pick-another = Wybierz inną, a rekord trafi do rankingu.
board-no-recording = Nie udało się wczytać tego lotu
board-bad-address = To nie jest adres serwera
board-address-example = Powinien wyglądać tak: https://scores.example.org

ng-sign-in = Zaloguj się
ng-sign-out = Wyloguj się
ng-cancel = Anuluj
ng-invitation = Zaloguj się do Newgrounds: medale, ranking i zapis w chmurze.
ng-connecting = Łączenie z Newgrounds…
ng-in-browser = Dokończ logowanie w przeglądarce.
ng-signed-in = Zalogowano do Newgrounds jako { $name }
ng-offline = Brak połączenia z Newgrounds. Postępy zostaną wysłane później
ng-cancelled = Logowanie do Newgrounds zostało anulowane
ng-expired = Sesja Newgrounds wygasła
ng-no-browser = Otwórz tę stronę, aby się zalogować
ng-no-scoreboard = Newgrounds nie ma takiego rankingu
ng-cloud-merged = Dotarły twoje postępy z chmury
ng-cloud-afresh = Na innym komputerze zaczęto od nowa. Stary zapis zachowano pod nazwą z datą
ng-failed = Żądanie do Newgrounds nie powiodło się
ng-misconfigured = Newgrounds wyłączone: błąd w konfiguracji

board-certificate = Certyfikat serwera został odrzucony
board-record-waits-certificate = Certyfikat serwera został odrzucony. Rekord zostanie wysłany później
ng-certificate = Certyfikat Newgrounds został odrzucony
certificate-out-of-date = Jest nieważny albo zegar tego komputera źle chodzi.
certificate-wrong-address = Wystawiono go dla innego adresu.
certificate-untrusted = Nie pochodzi od wystawcy, któremu ufa ten komputer.
