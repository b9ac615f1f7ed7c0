## Menus

play = Joacă
play-practice = Antrenează-te
about-play = Distruge cât mai multe tancuri în trei minute și supraviețuiește.
daily = Lupta zilei
about-daily = { $arena }: azi, aceeași hartă pentru toți.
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
arena-snow = Zăpadă
arena-city = Orașul noaptea
arena-classic = Clasică
difficulty = Dificultate
difficulty-easy = Ușoară
difficulty-normal = Normală
difficulty-hard = Grea
gadget-dash = Șarjă
gadget-smoke = Fum
gadget-mine = Mine
about-gadget-dash = Un salt de viteză. Tot ce izbești e avariat și amețit.
about-gadget-smoke = Un nor prin care inamicii nu văd, dar tu da.
about-gadget-mine = Lasă în urmă o mină pentru cine te urmărește.
camera = Cameră
camera-hull = Șasiu
camera-turret = Turelă
about-camera-hull = Privește încotro mergi. Ținta din lateral apare într-o fereastră mică.
about-camera-turret = Privește încotro țintești, iar virajele nu mișcă tunul.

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
control-gadget = Dispozitiv
control-camera = Schimbă camera
control-orbit = Privește în jur
control-recentre = Recentrează camera
control-restart = De la capăt
mouse = Mouse
left-stick = Maneta stângă
right-stick = Maneta dreaptă
teach-drive = Condu
teach-aim = Rotește turela și ridică tunul
teach-fire = Trage în ce se află în inel
teach-gadget = { $gadget ->
    [smoke] Ascunde-te în fum
    [mine] Pune o mină
   *[dash] Șarjează și izbește
}
teach-camera = Încearcă camera care urmează turela
teach-sight = Ține apăsat ca să privești prin lunetă
teach-shells = Proiectil standard, perforant sau exploziv
teach-orbit = Ține apăsat ca să privești în jur
teach-recentre = Privește iar înainte
hold-to-restart = Ține apăsat ca s-o iei de la capăt

## In battle

go = La atac!
goal = Distruge tancuri și rezistă
goal-detail = Scorul contează doar dacă reziști până expiră timpul
wave = Valul { $number }
commander-comes = Vine comandantul!
supply-drop = Provizii parașutate
supply-drop-detail = Urmează marcajul: reparații, proiectile și puncte
ahead = { $points } peste record
behind = { $points } sub record
grade-bronze = Bronz!
grade-silver = Argint!
grade-gold = Aur!
chain = Serie
double-points = Puncte duble!
metres = { $metres } m
aim-front = Față
aim-side = Flanc
aim-rear = Spate
aim-glancing = Va ricoșa
aim-shield = Scutul e ridicat
aim-blocked = Tun blocat
ricochet = Ricoșeu
blocked = Oprit de scut
pierced = Dintr-o parte-n alta!
ailment-track = Șenilă ruptă!
ailment-fire = Incendiu!
ailment-stun = Echipaj amețit!
bonus-flank = Din flanc
bonus-rear = Din spate
bonus-long = De departe
bonus-barrel = Cu butoiul
bonus-double = Dublă
bonus-ram = Prin izbire
bonus-supply = Provizii
pickup-shield = Scut
pickup-repair = Reparat
pickup-speed = Viteză
pickup-ammo = Proiectile speciale

## The end of a match

time-up = Timpul a expirat!
destroyed = Tanc distrus
score-lost = Ai pierdut tancul, deci scorul nu contează
new-best = Record nou!
new-best-by = Record depășit cu { $points }!
short-of-best = Cu { $points } sub record
death-by = Te-a distrus: { $enemy } ({ $how })
death-own = Ți-ai distrus tancul cu mâna ta
death-front = lovitură în față
death-flank = lovitură în flanc
death-rear = lovitură în spate
death-blast = explozie
death-barrel = butoi
death-mine = mină
death-ram = izbire
death-fire = incendiu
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
same-map = Aceeași hartă
new-map = Hartă nouă
map = Harta { $seed }
watch = Revezi lupta
stat-kills = Tancuri distruse
stat-accuracy = Precizie
stat-chain = Cea mai lungă serie
stat-longest = Cel mai lung tir
stat-hits = Lovituri primite
stat-broken = Obiecte sfărâmate
tip-rear = O lovitură în flanc rupe șenila. Ocolește-l: una în spate îi dă foc.
tip-chain = Fiecare tanc distrus la scurt timp după altul îți crește multiplicatorul.
tip-glance = Întoarce un colț al tancului spre inamic și proiectilele lui pot ricoșa.
tip-repair = Inamicii învinși lasă în urmă truse de reparații. Atacul te pune pe picioare.
tip-camping = Dacă te ascunzi sau te învârți în cerc, inamicul vine să te vâneze.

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
medal-headhunter = Vânător de capete
medal-quartermaster = Intendent
medal-two_birds = Doi iepuri
medal-bulldozer = Buldozer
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
feat-doublekills = { $count ->
    [one] reușește o dublă
    [few] reușește { $count } duble
   *[other] reușește { $count } de duble
}
feat-commanderkills = distruge comandantul
feat-supplies = { $count ->
    [one] adună o ladă cu provizii
    [few] adună { $count } lăzi cu provizii
   *[other] adună { $count } de lăzi cu provizii
}
feat-buildings = { $count ->
    [one] dărâmă o clădire
    [few] dărâmă { $count } clădiri
   *[other] dărâmă { $count } de clădiri
}
feat-with-kills = { $feat } și { feat-kills }
feat-on = { $feat } la dificultatea „{ $difficulty }”
feat-even-in-defeat = { $feat }, chiar dacă pierzi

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
guide-answer = Soluția: { $answer }.
model-player = Bursucul
model-scout = Cercetaș
model-line = Tanc de linie
model-heavy = Tanc greu
model-sniper = Lunetist
model-artillery = Artilerie
model-armoured_car = Autoblindat
model-rammer = Berbec
model-mine_layer = Puitor de mine
model-rocket_truck = Lansator de rachete
model-repair_tank = Tanc de reparații
model-shield_bearer = Scutier
model-bunker = Buncăr
model-commander = Comandant
about-player = Rapid și rezistent, cu trei feluri de proiectile. Blindajul e cel mai gros în față, așa că stai cu fața spre cine trage.
about-scout = Iute, dar slab blindat. Te ocolește până în spate și se oprește acolo ca să tragă.
answer-scout = întoarce-te și trage când se oprește
about-line = Coloana vertebrală a inamicului. Înaintează, se oprește să tragă și reîncarcă la adăpost.
answer-line = nu sta pe loc și țintește-i flancul
about-heavy = Lent și rezistent. Își ține spre tine blindajul gros, pe care proiectilele obișnuite abia îl zgârie.
answer-heavy = ia-l prin spate sau trage cu perforant
about-sniper = Păstrează distanța. O rază roșie îi arată ținta și încremenește chiar înainte de foc.
answer-sniper = ieși din rază, apoi apropie-te
about-artillery = Trage peste adăposturi, iar un cerc roșu arată unde cade proiectilul. De aproape e neputincioasă.
answer-artillery = ieși din cercul roșu și vâneaz-o
about-armoured_car = Gonește încoace și încolo prin fața ta și înțeapă cu un tun ușor. Orice lovitură îl distruge.
answer-armoured_car = țintește înaintea lui, ajunge o lovitură
about-rammer = Nu are tun. Se aliniază, urlă și șarjează drept înainte, chiar și într-un zid.
answer-rammer = ferește-te, apoi lovește-l în spate
about-mine_layer = Nu are tun, dar îți presară mine în cale. Cu cât trăiește mai mult, cu atât ai mai puțin loc.
answer-mine_layer = distruge-l devreme și trage în mine
about-rocket_truck = Trage un șir de rachete peste adăposturi și se mută. E doar un camion, fără blindaj.
answer-rocket_truck = mergi drept spre el
about-repair_tank = Se ascunde după un camarad avariat și îl repară cu o rază.
answer-repair_tank = distruge-l primul
about-shield_bearer = Scutul lui oprește orice proiectil din față și îi apără pe ceilalți. Ca să tragă, trebuie să-l coboare.
answer-shield_bearer = trage când coboară scutul sau ocolește-l
model-truck = Camion
about-truck = Nu are tun și nu iese de pe drum. Două lovituri îl distrug.
answer-truck = taie-i calea
model-fuel_tank = Rezervor
about-fuel_tank = Explodează la prima lovitură și distruge tot ce e în jur.
answer-fuel_tank = trage când inamicii sunt aproape, iar tu departe
model-blockhouse = Cazemată
about-blockhouse = Niciun proiectil nu o străpunge din față. Nu se poate mișca și nu poate trage în spate.
answer-blockhouse = ocolește-o până la ușa din spate
model-fuel_truck = Camion cu benzină
about-fuel_truck = Nu are tun și explodează dintr-o lovitură.
answer-fuel_truck = păstrează distanța
model-radar = Radar
about-radar = Nu are tun, dar rareori rămâne nepăzit.
answer-radar = ocupă-te întâi de pază
model-headquarters = Comandament
about-headquarters = Un post de comandă cu ziduri groase, fără tun.
answer-headquarters = nu opri focul
model-field_gun = Tun de câmp
about-field_gun = Un obuzier îngropat. Trage peste adăposturi într-un loc marcat și nu poate fugi.
answer-field_gun = nu sta pe loc și apropie-te
model-searchlight = Reflector
about-searchlight = Un turn cu un lunetist. Se vede unde țintește înainte să tragă.
answer-searchlight = virează când nu te mai urmărește
about-bunker = Aterizează lângă provizii ca să le păzească. Nu se poate mișca și nu poate trage în spate.
answer-bunker = ocolește-l până la ușa din spate
about-commander = Vine în ultimele 45 de secunde, trage trei proiectile deodată și valorează o avere.
answer-commander = rupe-i șenila și ia-l prin spate
