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
control-shoot = Pistol
control-dive = Picaj
control-fast = Derulare rapidă
control-restart = De la capăt
control-up = Țintește în sus
control-down = Țintește în jos

## Results

game-over = Joc încheiat
reset = Din nou
watch = Reluare
menu = Meniu
record-by = Record nou, cu { $distance } mai departe!
race-won-by = Cursă câștigată cu { $distance } avans!
race-lost-by = Cursă pierdută la { $distance } distanță
short-of-record = Au lipsit { $distance } până la record
level-with-record = Record egalat
stopped-by = { $house } a rezistat: au lipsit { $speed } m/s
practice-result = Antrenament: recordul și monedele rămân neschimbate
flight-figures = Înălțime { $height } m   ·   Viteză { $speed } m/s   ·   Cea mai lungă serie { $chain }
earned-distance = Distanță
earned-height = Înălțime
earned-pickups = Adunate
earned-chains = Serii
earned-bonus = Bonusuri
earned-total = Câștig
banked = Zbor încheiat: { $distance }
banked-record = Record nou: { $distance }
coins-earned = { $coins ->
    [one] +{ $coins } monedă
    [few] +{ $coins } monede
   *[other] +{ $coins } de monede
}

the-end = Sfârșit
ending-story = { $flights ->
    [one] Dintr-un singur zbor
    [few] După { $flights } zboruri
   *[other] După { $flights } de zboruri
} și fără pic de suflat, casa de cărămidă e la pământ. Purcelușii s-au mutat înapoi la mama. Lumea merge mai departe, și lupul la fel.
fly-on = Zboară mai departe

## The daily challenge

daily-challenge = Provocarea zilei
daily-about = Azi toată lumea zboară peste aceleași locuri, cu același echipament. Încearcă de câte ori vrei: fiecare nou record al zilei aduce monede. Următoarea provocare începe la miezul nopții UTC.
daily-launcher = Lansatorul de azi
daily-best = Recordul tău de azi
daily-unflown = Încă niciunul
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

## The shop

chosen = În uz
choose = Alege
maxed = La maximum
shop-practice = Cu un mod, cumpărăturile țin doar până ieși din joc.

launcher-cannon = Tun
launcher-cannon-about = Zgomotos, simplu și de încredere. Dă-i drumul când puterea e maximă.
launcher-slingshot = Praștia uriașului
launcher-slingshot-about = Lupul zboară pe o săgeată care străpunge purcei și oi. O frigăruie plină îi dă mult avânt.
launcher-geyser = Gheizer
launcher-geyser-about = Drept în sus, unde vântul bate altfel la fiecare înălțime. Găsește curentul cel mai iute.
launcher-gravity = Tun gravitațional
launcher-gravity-about = Trage mai slab, dar timp de zece secunde lupul aproape că nu cade.
launcher-rocket = Rachetă
launcher-rocket-about = Pornește încet, accelerează nebunește, apoi explodează. Totul conform planului.

upgrade-powder = Praf de pușcă
upgrade-powder-about = Toate lansatoarele îl aruncă mai tare.
upgrade-fur = Blană lucioasă
upgrade-fur-about = Aerul îl frânează mai puțin, așa că își păstrează viteza.
upgrade-belly = Burtă de cauciuc
upgrade-belly-about = Sare mai sus și alunecă mai departe.
upgrade-tail = Coadă-cârmă
upgrade-tail-about = Virează mai repede când îl dirijezi.
upgrade-magazine = Încărcător
upgrade-magazine-about = Mai multe gloanțe în pistol.
upgrade-calibre = Calibru mare
upgrade-calibre-about = Fiecare foc îl saltă mai tare.
upgrade-helmet = Cască
upgrade-helmet-about = Picajul se reîncarcă mai repede și scoate mai mult din ținta lovită.
upgrade-magnet = Magnet
upgrade-magnet-about = Adună monede și lăzi de la distanță mai mare.
upgrade-clover = Trifoi norocos
upgrade-clover-about = Găsește ajutoare din belșug chiar și departe de start.
upgrade-boots = Cizme de cauciuc
upgrade-boots-about = Paralizia trece mai repede, iar pericolele îi iau mai puțină viteză.

## The collection

collection = Colecție
not-met = Lupul încă n-a dat peste așa ceva.
times-met = { $count ->
    [one] O întâlnire
    [few] { $count } întâlniri
   *[other] { $count } de întâlniri
}

house-straw = Casa de paie
house-sticks = Casa de nuiele
house-brick = Casa de cărămidă

object-mushroom = Ciupercă
object-mushroom-about = Îl aruncă în sus și înainte. Se servește de la mare înălțime, cu capul în jos.
object-mine = Mină
object-mine-about = Un avânt uriaș și o clipă în care nu-și mai simte labele.
object-tank = Tanc
object-tank-about = Îl calcă exact în direcția bună.
object-toilet = Closet zburător
object-toilet-about = Nimeni nu știe încotro migrează. Trage apa și îl trimite mai departe.
object-spikes = Țepi
object-spikes-about = Îi iau aproape toată viteza și ceva din blană.
object-bird = Pasăre-bombă
object-bird-about = Poartă un detonator și a așteptat toată viața clipa asta.
object-storm_cloud = Nor de furtună
object-storm_cloud-about = Îl încetinește și îl paralizează. Ocolește-l.
object-anvil = Nicovală
object-anvil-about = Cel mai scurt drum spre pământ.
object-ufo = OZN
object-ufo-about = Îl ia la bord, se răzgândește și îl scuipă cu toată viteza.
object-ammo = Ladă cu muniție
object-ammo-about = Reîncarcă pistolul.
object-coin = Monedă
object-coin-about = Vin în șiruri, iar magazinul le primește bucuros.
object-pig = Purcel
object-pig-about = Îl încetinește, dacă n-a venit cu o săgeată.
object-sheep = Oaie
object-sheep-about = Moale, lânoasă și mereu în drum. Încape și ea pe săgeată.

## Achievements

achievements = Realizări
achievement-unlocked = Realizare: { $name }
unlocked = Obținută
in-one-flight = Într-un singur zbor

goal-distance = Zboară { $number } m.
goal-height = Urcă la { $number } m.
goal-speed = Atinge { $number } m/s.
goal-slide = Alunecă { $number } m fără să te desprinzi de sol.
goal-chain = Fă o serie de { $number }.
goal-skewers = { $count ->
    [one] Străpunge un animal cu săgeata.
    [few] Străpunge { $number } animale cu săgeata.
   *[other] Străpunge { $number } de animale cu săgeata.
}
goal-bullseyes = { $count ->
    [one] Nimerește o țintă din picaj.
    [few] Nimerește { $number } ținte din picaj.
   *[other] Nimerește { $number } de ținte din picaj.
}
goal-flights = { $count ->
    [one] Încheie un zbor.
    [few] Încheie { $number } zboruri.
   *[other] Încheie { $number } de zboruri.
}
goal-purchases = { $count ->
    [one] Cumpără ceva din magazin.
    [few] Cumpără { $number } lucruri.
   *[other] Cumpără { $number } de lucruri.
}
goal-dailies = { $count ->
    [one] Zboară în provocarea zilei.
    [few] Zboară în { $number } provocări zilnice.
   *[other] Zboară în { $number } de provocări zilnice.
}
goal-collection = Lovește-te măcar o dată de toate.
goal-launcher = { $name }: zboară { $number } m.
goal-hits = { $name }: { $count ->
    [one] nimerește o dată.
    [few] nimerește în total de { $number } ori.
   *[other] nimerește în total de { $number } de ori.
}
goal-house = { $name }: dărâm-o.

achievement-first_flight = Botezul aerului
achievement-frequent_flyer = Pasager fidel
achievement-distance_500 = Ieșit din codru
achievement-distance_2000 = Urlet prelung
achievement-distance_5000 = Lup singuratic
achievement-distance_10000 = Peste mări și țări
achievement-high_flyer = Cu capul în nori
achievement-moon_howler = Urlet la lună
achievement-speed_demon = Ca vântul și ca gândul
achievement-chain_5 = Pe val
achievement-chain_12 = Reacție în lanț
achievement-mushroom_picker = La cules de ciuperci
achievement-minesweeper = Genist
achievement-royal_flush = Regele tronului
achievement-abductee = Întâlnire de gradul trei
achievement-bad_day = Între ciocan și nicovală
achievement-coin_collector = Ban la ban trage
achievement-kebab = Frigăruie
achievement-bullseye = Punct ochit, punct lovit
achievement-ice_skater = Lup pe gheață
achievement-straw_house = Foc de paie
achievement-sticks_house = Făcută surcele
achievement-brick_house = Lupul cel rău
achievement-first_purchase = Safteaua
achievement-big_spender = Mână spartă
achievement-collector = Colecționar
achievement-daily_flyer = Înviorarea de dimineață
achievement-old_faithful = Sub presiune
achievement-rocket_wolf = Lupul-rachetă
achievement-featherweight = Ușor ca fulgul
