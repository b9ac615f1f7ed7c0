## Multiplayer

multiplayer = Multiplayer
about-multiplayer = Ecran împărțit sau rețea, împreună sau unul contra altuia. Boții completează.
lobby = Sala de așteptare
leave = Ieși
mode-attack = { score-attack }
mode-deathmatch = Fiecare pentru el
mode-flag = Capturează steagul
rules-deathmatch = Patru tancuri, fiecare pentru el. Cine e distrus revine curând într-un loc sigur. Câștigă primul care atinge ținta sau cine conduce când expiră timpul.
rules-flag = Două echipe. Treci peste steagul adversarilor și adu-l la baza ta. Contează doar cât steagul vostru e acasă, așa că vânează-l pe cel care îl ia.
rules-attack = Distrugeți cât mai multe tancuri în trei minute, pentru un scor comun. Contează dacă măcar unul rămâne în viață până la capăt.
rules-endless = Val după val, pentru un scor comun. După fiecare val, fiecare își alege propria îmbunătățire.
rules-bots = Boții ocupă locurile libere. Dificultatea este a lor.
rules-together = Stai lângă un prieten căzut ca să-l readuci în luptă.
second-keys = Jucătorul 2 conduce cu I, J, K și L, ochește cu săgețile și trage cu N.
arrow-keys = Săgeți
player-number = Jucătorul { $number }
bot-1 = Cremene (bot)
bot-2 = Nit (bot)
bot-3 = Piston (bot)
team-0 = Albaștrii
team-1 = Roșii
free-seat = Loc liber
press-to-join = Ca să intri, apasă un buton pe gamepad sau { $key }
seat-for-network = Pentru un prieten, într-un joc în rețea
device-pad = Gamepad
device-unplugged = Gamepad deconectat
device-desk = Tastatură și mouse
device-keys = Tastatură
pad-unplugged = Gamepadul jucătorului 2 e deconectat. Conectează unul și apasă un buton.

## In battle

about-deathmatch = Toți îți sunt dușmani
about-flag = Adu steagul lor la baza ta și păzește-l pe al tău
goal-deathmatch = Câștigă primul la { $count }
goal-flag = Câștigă primii la { $count }
overtime = Moarte subită!
takes-lead = Conduce { $name }
flag-at-home = Steagul e acasă
flag-carried = Steag luat!
flag-lying = Steag căzut: { $seconds } s
flag-colour = { $team ->
    [0] albastru
   *[1] roșu
}
flag-taken = { $name } are steagul { flag-colour }
flag-captured = { $name } capturează steagul { flag-colour }!
flag-dropped = Steagul { flag-colour } a căzut
flag-returned = Steagul { flag-colour } e din nou acasă
flag-away = Steagul vostru lipsește
flag-away-detail = Recuperați-l ca să puteți puncta
downed-by = Distrus de { $name }
back-in = Revii în { $seconds }
downed = Ai căzut
downed-detail = Un prieten în cercul tău te readuce
rescuing = Îl readuci pe { $name }
rescuing-detail = Rămâi în cerc
taken-over = Un bot conduce pentru { $name }
take-card = Alege
next-player = Alt jucător

## Results

wins-deathmatch = Câștigă { $name }!
wins-flag = Câștigă { $name }!
draw = Egalitate
stat-captures = Capturi
stat-returns = Recuperări
stat-frags = Distruși
stat-deaths = Pierderi
records-players = Jucători
