## Multiplayer

multiplayer = Wielu graczy
about-multiplayer = Podzielony ekran lub sieć, razem albo przeciw sobie. Resztę zastąpią boty.
lobby = Poczekalnia
leave = Wyjdź
mode-attack = { score-attack }
mode-deathmatch = Każdy na każdego
mode-flag = Zdobądź flagę
rules-deathmatch = Cztery czołgi i każdy walczy sam. Zniszczony szybko wraca w bezpiecznym miejscu. Wygrywa ten, kto pierwszy osiągnie cel albo prowadzi, gdy skończy się czas.
rules-flag = Dwie drużyny. Najedź na flagę przeciwnika i przywieź ją do swojej bazy. Punkt liczy się tylko wtedy, gdy wasza flaga jest w bazie, więc ścigaj tego, kto ją zabierze.
rules-attack = Zniszczcie jak najwięcej czołgów w trzy minuty, na wspólny wynik. Liczy się, jeśli ktokolwiek z was dotrwa do końca.
rules-endless = Fala za falą, na wspólny wynik. Po każdej fali każdy wybiera własne ulepszenie.
rules-bots = Wolne miejsca zajmują boty. Poziom trudności dotyczy ich.
rules-together = Stań przy zniszczonym koledze, aby przywrócić go do gry.
second-keys = Gracz 2 jeździ klawiszami I, J, K i L, celuje strzałkami, a strzela klawiszem N.
arrow-keys = Strzałki
player-number = Gracz { $number }
bot-1 = Krzemień (bot)
bot-2 = Nit (bot)
bot-3 = Tłok (bot)
team-0 = Niebiescy
team-1 = Czerwoni
free-seat = Wolne miejsce
press-to-join = Aby dołączyć, naciśnij przycisk na padzie lub { $key }
seat-for-network = Dla kolegi w grze sieciowej
device-pad = Pad
device-unplugged = Pad odłączony
device-desk = Klawiatura i mysz
device-keys = Klawiatura
pad-unplugged = Pad gracza 2 jest odłączony. Podłącz pad i naciśnij na nim przycisk.

## In battle

about-deathmatch = Każdy jest twoim wrogiem
about-flag = Przywieź ich flagę do swojej bazy i pilnuj własnej
goal-deathmatch = Gra do { $count }
goal-flag = Gra do { $count }
overtime = Nagła śmierć!
takes-lead = Prowadzi { $name }
flag-at-home = Flaga w bazie
flag-carried = Flaga zabrana!
flag-lying = Flaga leży: { $seconds } s
flag-colour = { $team ->
    [0] niebieską
   *[1] czerwoną
}
flag-taken = { $name } ma { flag-colour } flagę
flag-captured = { $name } zdobywa { flag-colour } flagę!
flag-dropped = Upuszczono { flag-colour } flagę
flag-returned = Odzyskano { flag-colour } flagę
flag-away = Waszej flagi nie ma w bazie
flag-away-detail = Odzyskajcie ją, aby zdobyć punkt
downed-by = Niszczy cię { $name }
back-in = Powrót za { $seconds }
downed = Twój czołg jest zniszczony
downed-detail = Kolega w twoim kręgu przywróci cię do gry
rescuing = Wraca { $name }
rescuing-detail = Zostań w kręgu
taken-over = { $name }: stery przejmuje bot
take-card = Weź
next-player = Następny gracz

## Results

wins-deathmatch = Wygrywa { $name }!
wins-flag = Wygrywają { $name }!
draw = Remis
stat-captures = Zdobyte flagi
stat-returns = Odzyskane
stat-frags = Zniszczeni
stat-deaths = Straty
records-players = Gracze
