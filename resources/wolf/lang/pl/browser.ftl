export = Eksportuj
import = Importuj
transfer-about = Aby grać w innej przeglądarce lub na innym komputerze, wyeksportuj zapis tutaj i zaimportuj go tam. Oba zapisy się połączą.
exported = Zapis wyeksportowany
exported-detail = Zachowaj plik dla siebie: kto go ma, może wysyłać wyniki pod twoją nazwą.
imported = Zaimportowano. Latasz teraz jako { $name }
transfer-failed = Nie udało się przenieść zapisu
download-failed = Nie udało się pobrać części gry. Odśwież stronę, aby spróbować ponownie

touch-launch = Jazda!
touch-shoot = Broń
touch-dive = Nurkuj
touch-fast = Szybciej
touch-aim = Celuj
touch-steer = Steruj
touch-up = Lewy kciuk
touch-down = { touch-up }
touch-restart = W tym menu
