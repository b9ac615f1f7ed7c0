back = Wróć
on = Wł.
off = Wył.
date = { $day } { $month ->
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

settings = Ustawienia
setting-master-volume = Głośność
setting-music-volume = Muzyka
setting-effects-volume = Efekty
setting-full-screen = Pełny ekran
setting-quality = Grafika
setting-language = Język
setting-sensitivity = Czułość celowania
setting-invert-aim = Odwróć celowanie
setting-shake = Wstrząsy ekranu
setting-flashes = Błyski
setting-blood = Krew
setting-rumble = Wibracje pada
setting-speed = Szybkość gry
setting-server = Serwer rankingu (https://…)
quality-low = Niska
quality-medium = Średnia
quality-high = Wysoka

start-afresh = Zacznij od nowa
start-afresh-question = Zacząć wszystko od początku? Twój zapis zostanie w folderze danych, pod nazwą z dzisiejszą datą.
keep-my-save = Graj dalej
started-afresh = Stary zapis został zachowany

credits = Twórcy
credits-makers = Dzieło twórców gier Toss the Wolf i Tanks, udostępnione na licencji MIT
credits-about = Krój pisma i biblioteki w tej grze są dziełem innych. Oto ich licencje, po angielsku.
credits-page = Strona

keyboard-shift = Wielka
keyboard-space = Spacja
keyboard-erase = Usuń
keyboard-done = Gotowe

controls = Sterowanie
reset-controls = Przywróć domyślne
press-a-button = Naciśnij klawisz lub przycisk…
button-none = (brak)
button-space = Spacja
button-escape = Esc
button-up = Góra
button-down = Dół
button-left = Lewo
button-right = Prawo
button-shiftleft = Shift
button-shiftright = Prawy Shift
button-controlleft = Ctrl
button-controlright = Prawy Ctrl
button-altleft = Alt
button-altright = Prawy Alt
button-mouseleft = LPM
button-mouseright = PPM
button-mousemiddle = ŚPM
button-mouseback = Mysz 4
button-mouseforward = Mysz 5

save-failed = Nie udało się zapisać
file-unreadable = Nie można odczytać pliku; pozostaje nietknięty
file-newer = Plik pochodzi z nowszej wersji; pozostaje nietknięty
file-missing = Brakujący plik odtworzono z kopii zapasowej
file-odd = Część pliku była błędna i została pominięta
file-original-kept = Reszta jest w użyciu, a oryginał zachowano pod nazwą z datą.
file-recovered = Gra używa ostatniej dobrej kopii.
file-afresh = Nie ma dobrej kopii, więc do czasu naprawienia pliku gra zaczyna od nowa.

game-failed = Niestety, gra nie może działać dalej.
game-stumbled = Coś poszło nie tak; uruchom grę ponownie
crash-report = Raport jest w pliku { $path }
