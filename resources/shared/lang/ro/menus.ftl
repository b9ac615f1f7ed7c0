back = Înapoi
on = Pornit
off = Oprit
date = { $day } { $month ->
    [1] ianuarie
    [2] februarie
    [3] martie
    [4] aprilie
    [5] mai
    [6] iunie
    [7] iulie
    [8] august
    [9] septembrie
    [10] octombrie
    [11] noiembrie
   *[12] decembrie
} { $year }

settings = Setări
setting-master-volume = Volum
setting-music-volume = Muzică
setting-effects-volume = Efecte
setting-full-screen = Ecran complet
setting-quality = Grafică
setting-language = Limbă
setting-sensitivity = Sensibilitate la ochire
setting-invert-aim = Ochire inversată
setting-shake = Zguduirea ecranului
setting-flashes = Fulgerări
setting-blood = Sânge
setting-rumble = Vibrații controler
setting-speed = Viteza jocului
setting-server = Server de clasament (https://…)
quality-low = Redusă
quality-medium = Medie
quality-high = Înaltă

start-afresh = Ia-o de la capăt
start-afresh-question = O iei de la zero? Salvarea ta va rămâne în dosarul de date, sub un nume cu data de azi.
keep-my-save = Joacă mai departe
started-afresh = Salvarea veche a fost păstrată

credits = Autori
credits-makers = Creat de dezvoltatorii Toss the Wolf și Tanks și oferit sub licența MIT
credits-about = Fontul și bibliotecile din acest joc sunt opera altora. Iată licențele lor, în engleză.
credits-page = Pagina

keyboard-shift = Majusculă
keyboard-space = Spațiu
keyboard-erase = Șterge
keyboard-done = Gata

controls = Comenzi
reset-controls = Revino la implicite
press-a-button = Apasă o tastă sau un buton…
button-none = (nesetat)
button-space = Spațiu
button-escape = Esc
button-up = Sus
button-down = Jos
button-left = Stânga
button-right = Dreapta
button-shiftleft = Shift
button-shiftright = Shift dreapta
button-controlleft = Ctrl
button-controlright = Ctrl dreapta
button-altleft = Alt
button-altright = Alt dreapta
button-mouseleft = Clic stânga
button-mouseright = Clic dreapta
button-mousemiddle = Clic mijloc
button-mouseback = Mouse 4
button-mouseforward = Mouse 5

save-failed = Salvarea nu a reușit
file-unreadable = Un fișier nu a putut fi citit și rămâne neatins
file-newer = Un fișier provine dintr-o versiune mai nouă și rămâne neatins
file-missing = Un fișier lipsă a fost refăcut din copia de rezervă
file-odd = O parte dintr-un fișier era greșită și a fost omisă
file-original-kept = Restul este folosit, iar originalul este păstrat sub un nume cu dată.
file-recovered = Jocul folosește ultima copie bună.
file-afresh = Nu există o copie bună, așa că jocul o ia de la capăt până când fișierul este reparat.

game-failed = Ne pare rău: jocul nu poate continua.
game-stumbled = Ceva n-a mers bine; repornește jocul
crash-report = Raportul se află în { $path }
