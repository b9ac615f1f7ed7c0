## Menus

play = Joacă
shop = Magazin
daily = Provocare
trophies = Trofee
leaderboard = Clasament
quit = Ieșire
rename = Schimbă numele
paused = Pauză
resume = Continuă
restart = De la capăt
main-menu = Meniu principal
your-name = Numele tău
name-hint = { $count ->
    [few] Cel mult { $count } caractere.
   *[other] Cel mult { $count } de caractere.
} Așa apari în clasament.
name-empty = Numele trebuie să conțină măcar o literă sau o cifră.
name-too-long = Numele este prea lung. Limita de caractere: { $count }.
name-character = Numele nu poate conține caracterul „{ $character }”.
name-keep = Salvează
name-shuffle = La întâmplare
control-launch = Lansare și dirijare
control-shoot = Armă
control-dive = Picaj
control-fast = Derulare rapidă
control-restart = De la capăt
control-up = Țintește în sus
control-down = Țintește în jos
gear = Dotări
tale = Povestea
new = NOU

## Results

game-over = Joc încheiat
watch = Reluare
menu = Meniu
record-by = Cu { $distance } mai departe ca oricând
first-record = Acum ai ce depăși!
race-won-by = { $rival } a rămas cu { $distance } în urmă!
race-lost-by = { $rival } a zburat cu { $distance } mai departe
short-of-record = Au lipsit { $distance } până la record
level-with-record = Record egalat
stopped-by = { $house } a rezistat: au lipsit { $speed } m/s
practice-result = Antrenament: recordul și monedele rămân neschimbate
flight-figures = Înălțime { $height }   ·   Viteză { $speed } m/s   ·   Cea mai lungă serie { $chain }
earned-distance = Distanță
earned-height = Înălțime
earned-pickups = Adunate
earned-chains = Serii
earned-bonus = Bonusuri
earned-total = Câștig
earned-share = Un zbor scurt aduce { $percent }%. Plata e întreagă de la { $distance }
banked = Zbor încheiat: { $distance }
banked-record = Record nou: { $distance }
coins-earned = { $coins ->
    [one] +{ $coins } monedă
    [few] +{ $coins } monede
   *[other] +{ $coins } de monede
}
fly-again = Din nou
past-record = Cu { $distance } peste record
race-title-won = Ai câștigat!
race-title-lost = Ai pierdut
race-title-level = Egalitate
own-ghost = Fantoma ta
stopped-by-cracked = { $house }: au lipsit { $speed } m/s, dar a slăbit definitiv cu { $percent }%!
news-unlocked = Rang nou! Ai deblocat
news-achievements = { $count ->
    [one] Realizare
    [few] Realizări
   *[other] Realizări
}
news-met = Nou în colecție
and-more = { $name } și încă { $count }

## The daily challenge

daily-challenge = Provocarea zilei
daily-about = Aceeași lume, aceeași șotie și aceleași dotări pentru toți, până la miezul nopții UTC. Încearcă oricât vrei: medaliile și fiecare nou record al zilei aduc monede.
daily-launcher = Lansatorul de azi
daily-best = Recordul zilei: { $distance }
daily-unflown = Azi încă n-ai zburat
daily-twist = Șotia de azi
daily-record = Noul tău record al zilei!
daily-unpaid = În provocarea zilei, doar un nou record al zilei aduce monede.
daily-streak = { $days ->
    [0] Zboară zilnic și medaliile plătesc mai mult
    [one] Prima zi la rând. Revino mâine!
    [few] { $days } zile la rând: medaliile plătesc mai mult
   *[other] { $days } de zile la rând: medaliile plătesc mai mult
}
medal-bronze = Bronz
medal-silver = Argint
medal-gold = Aur
twist-low_gravity = Gravitație redusă
twist-low_gravity-about = Newton are zi liberă. Lupul cade mult mai încet.
twist-all_mines = Câmp minat
twist-all_mines-about = Pe jos sunt numai mine. Aterizează oriunde!
twist-no_pistol = Pacifist
twist-no_pistol-about = Arma a rămas acasă, dar intră mai des în picaj.
twist-short_fuse = Fitil scurt
twist-short_fuse-about = Lupul cel Rău vine de două ori mai repede, dar și oboseala.
twist-plumbing = Marea migrație
twist-plumbing-about = Closetele pleacă spre țările calde. Alt ajutor pe cer nu e.
twist-heavy_metal = Heavy metal
twist-heavy_metal-about = Bazooka, centură cu nicovală și coarne. Aerodinamica e pentru fricoși.
twist-glass_wolf = Lup de porțelan
twist-glass_wolf-about = Ajutoarele împing mult mai tare. Și pericolele dor mai tare.

## The shop

chosen = În uz
choose = Alege
maxed = La maximum
shop-practice = Cu un mod, cumpărăturile țin doar până ieși din joc.
picked = Ales
shop-capped = Până cade casa următoare, îmbunătățirile merg până la nivelul { $level }.
stat-launchpower = Viteza lansării
stat-drag = Viteza după 10 s
stat-bounce = Săritură
stat-steering = Viraj într-o secundă
stat-ammo = În armă încap
stat-kick = Reculul armei
stat-dive = Picaje pe minut
stat-reach = Rază
stat-luck = Ajutoare pe cer
stat-harm = Rezistență
stat-gravity = Ușurime
stat-breath = Suflu
stat-stamina = Vlagă
stat-frenzy = Bara seriei
stat-boost = Avântul primit
stat-lock = Raza picajului
stat-ram = Izbitura în case
stat-pay = Câștig
unit-metrespersecond = { $values } m/s
unit-percentkept = { $values }%
unit-percent = { $values }%
unit-metres = { $values } m
unit-divesaminute = { $values }
unit-rounds = { $values } { $count ->
    [one] glonț
    [few] gloanțe
   *[other] de gloanțe
}

## The collection

collection = Colecție
not-met = Lupul încă n-a dat peste așa ceva.
times-met = { $count ->
    [one] O întâlnire
    [few] { $count } întâlniri
   *[other] { $count } de întâlniri
}
