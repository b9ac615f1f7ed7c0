## Menus

play = Joacă
play-practice = Antrenează-te
practice = Antrenament
practice-note = Antrenament: fără recorduri și medalii
best = Record: { $points }
scores = Recorduri
last-match = Ultima luptă
guide = Ghid de tancuri
quit = Ieșire
paused = Pauză
resume = Continuă
restart = De la capăt
main-menu = Meniul principal
cannot-start = Lupta nu a putut începe
cannot-watch = Înregistrarea nu poate fi redată

arena = Arenă
arena-valley = Vale
arena-desert = Deșert
arena-classic = Clasică
difficulty = Dificultate
difficulty-easy = Ușoară
difficulty-normal = Normală
difficulty-hard = Grea

## Controls

control-forward = Înainte
control-reverse = Înapoi
control-left = Viraj la stânga
control-right = Viraj la dreapta
control-fire = Foc
control-sight = Lunetă
control-shell-1 = Proiectil standard
control-shell-2 = Proiectil perforant
control-shell-3 = Proiectil exploziv
control-orbit = Privește în jur
control-recentre = Recentrează camera
control-restart = De la capăt
mouse = Mouse
left-stick = Maneta stângă
right-stick = Maneta dreaptă
teach-drive = Condu
teach-aim = Rotește turela și ridică tunul
teach-fire = Trage. Inelul arată unde cade proiectilul
teach-sight = Ține apăsat ca să privești prin lunetă
teach-shells = Proiectil standard, perforant sau exploziv
teach-orbit = Ține apăsat ca să privești în jur
teach-recentre = Privește iar înainte
hold-to-restart = Ține apăsat ca s-o iei de la capăt

## In battle

go = La atac!
chain = Serie
double-points = Puncte duble!
metres = { $metres } m
aim-front = Față
aim-side = Flanc
aim-rear = Spate
aim-glancing = Va ricoșa
hit-rear = L-ai lovit în spate!
ricochet = Ricoșeu
pickup-shield = Scut
pickup-repair = Reparat
pickup-speed = Viteză
pickup-ammo = Proiectile speciale

## The end of a match

time-up = Timpul a expirat!
destroyed = Tanc distrus
score-lost = Ai pierdut tancul, deci scorul nu contează
new-best = Record nou!
placed = Locul { $place } în clasament
unplaced = Prea puțin pentru clasament
kills = { $kills ->
    [one] { $kills } tanc distrus
    [few] { $kills } tancuri distruse
   *[other] { $kills } de tancuri distruse
}
console-time-up = Timpul a expirat. Scor: { $points } ({ kills }).
console-destroyed = Tancul tău a fost distrus. Scorul nu contează.
results = Rezultate
play-again = Joacă din nou
watch = Revezi lupta
stat-kills = Tancuri distruse
stat-accuracy = Precizie
stat-chain = Cea mai lungă serie
stat-longest = Cel mai lung tir
stat-hits = Lovituri primite
stat-broken = Obiecte sfărâmate
tip-rear = Blindajul e cel mai subțire în spate: patru lovituri acolo distrug orice tanc.
tip-chain = Fiecare tanc distrus la scurt timp după altul îți crește multiplicatorul.
tip-glance = Întoarce un colț al tancului spre inamic și proiectilele lui pot ricoșa.
tip-repair = Inamicii învinși lasă în urmă truse de reparații. Atacul te pune pe picioare.

## Records

no-scores = Rezistă până la final ca să înscrii un scor
choose-to-watch = Alege un scor ca să revezi lupta
medal-first_blood = Botezul focului
medal-ace = As
medal-warlord = Voievod
medal-chain_gang = Reacție în lanț
medal-sharpshooter = Ochi de vultur
medal-untouched = Doar o zgârietură
medal-backstabber = Pe la spate
medal-demolition = Demolatorul
medal-powder_keg = Butoi cu pulbere
medal-long_shot = Bătaie lungă
medal-high_roller = Potul cel mare
medal-veteran = Veteran
feat-kills = { $count ->
    [one] distruge un tanc
    [few] distruge { $count } tancuri
   *[other] distruge { $count } de tancuri
}
feat-points = { $count ->
    [one] obține un punct
    [few] obține { $count } puncte
   *[other] obține { $count } de puncte
}
feat-chain = { feat-kills } într-o singură serie
feat-accuracypercent = atinge o precizie de { $count }%
feat-hitstaken = { $count ->
    [one] încasează cel mult o lovitură
    [few] încasează cel mult { $count } lovituri
   *[other] încasează cel mult { $count } de lovituri
}
feat-killsfrombehind = { feat-kills } din spate
feat-thingsbroken = { $count ->
    [one] sfărâmă un copac, un gard, o ladă sau un butoi
    [few] sfărâmă { $count } copaci, garduri, lăzi sau butoaie
   *[other] sfărâmă { $count } de copaci, garduri, lăzi sau butoaie
}
feat-barrelkills = { feat-kills } aruncând în aer un butoi
feat-longestkillmetres = distruge un tanc de la { $count } m
feat-with-kills = { $feat } și { feat-kills }
feat-on = { $feat } la dificultatea „{ $difficulty }”

## Replays

replay = Reluare
replay-rough = Reluare aproximativă
replay-end = Sfârșitul înregistrării

## The field guide

guide-speed = Viteză
guide-armour = Blindaj frontal
guide-health = Rezistență
guide-damage = Avarii
guide-turn = Rotire
model-player = Tancul tău
model-scout = Cercetaș
model-line = Tanc de linie
model-heavy = Tanc greu
model-sniper = Lunetist
model-artillery = Artilerie
about-player = Rapid și rezistent, cu trei feluri de proiectile. Blindajul e cel mai gros în față, așa că stai cu fața spre cine trage.
about-scout = Iute, dar slab blindat. Te ocolește ca să te prindă din flanc sau din spate: urmărește harta și țintește înaintea lui.
about-line = Coloana vertebrală a inamicului. Vine drept spre tine și trage din mers. Nu sta pe loc și proiectilele lui lente te vor rata.
about-heavy = Își ține mereu blindajul gros spre tine. Ia-l prin spate sau folosește un proiectil perforant, care trece prin blindaj.
about-sniper = Păstrează distanța, iar o rază roșie arată unde țintește. Adăpostește-te, apoi apropie-te de el.
about-artillery = Trage peste adăposturi. Un cerc roșu arată unde cade proiectilul: ieși din el și vânează tunul.
