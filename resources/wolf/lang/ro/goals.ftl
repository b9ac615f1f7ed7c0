## Contracts

contracts-none = Deocamdată niciun contract. O casă, un lansator sau un rang nou aduc altele.
contracts-all-done = Toate contractele sunt îndeplinite. Nu mai are ce învăța.
done = Gata!
equip = Echipează
rank = Rangul { $rank }
rank-next = Urmează: { $name }

## What a contract or an achievement asks. A "with" and a "without" may follow it

goal-distancem = Zboară { $count } m
goal-heightm = Urcă la { $count } m
goal-metrespersecond = Atinge { $number } m/s
goal-slidem = Alunecă { $count } m dintr-o bucată
goal-seconds = Rezistă în cursă { $number } s
goal-coins = Câștigă în zbor { $count ->
    [one] o monedă
    [few] { $number } monede
   *[other] { $number } de monede
}
goal-chain = Fă o serie de { $number }
goal-perfectlaunch = Reușește o lansare perfectă
goal-secondssteered = Dirijează-l { $number } s
goal-shots = Trage { $count ->
    [one] un foc
    [few] { $number } focuri
   *[other] { $number } de focuri
}
goal-dives = { $count ->
    [one] Intră în picaj
    [few] Intră în picaj de { $number } ori
   *[other] Intră în picaj de { $number } de ori
}
goal-bounces = { $count ->
    [one] Ricoșează
    [few] Ricoșează de { $number } ori
   *[other] Ricoșează de { $number } de ori
}
goal-boosts = Prinde { $count ->
    [one] un ajutor
    [few] { $number } ajutoare
   *[other] { $number } de ajutoare
}
goal-bullseyes = Nimerește din picaj { $count ->
    [one] o țintă
    [few] { $number } ținte
   *[other] { $number } de ținte
}
goal-diveon = Nimerește din picaj { $target }
goal-hit = Nimerește { $target }
goal-skewers = Pune la frigare { $count ->
    [one] un animal
    [few] { $number } animale
   *[other] { $number } de animale
}
goal-frenzies = Devino Lupul cel Rău{ $count ->
    [one] { "" }
    [few] { " " }de { $number } ori
   *[other] { " " }de { $number } de ori
}
goal-smashes = Spulberă { $count ->
    [one] un pericol
    [few] { $number } pericole
   *[other] { $number } de pericole
}
goal-tricks = Reușește { $count ->
    [one] un truc
    [few] { $number } trucuri
   *[other] { $number } de trucuri
}
goal-tricks-red_hood = Păcălește { $count ->
    [one] un animal
    [few] { $number } animale
   *[other] { $number } de animale
}
goal-tricks-horned_helmet = Împunge { $count ->
    [one] un pericol
    [few] { $number } pericole
   *[other] { $number } de pericole
}
goal-tricks-firework = Scapă de { $count ->
    [one] o aterizare
    [few] { $number } aterizări
   *[other] { $number } de aterizări
}
goal-rides = Prinde { $count ->
    [one] o cursă
    [few] { $number } curse
   *[other] { $number } de curse
}
goal-ride = Fă o cursă bună { $target }
goal-perfectride = Fă o cursă perfectă { $target }
goal-house = Dărâmă { $target }
goal-flights = Încheie { $count ->
    [one] un zbor
    [few] { $number } zboruri
   *[other] { $number } de zboruri
}
goal-purchases = Cumpără { $count ->
    [one] ceva din magazin
    [few] { $number } lucruri
   *[other] { $number } de lucruri
}
goal-dailies = Zboară în { $count ->
    [one] provocarea zilei
    [few] { $number } provocări zilnice
   *[other] { $number } de provocări zilnice
}
goal-streak = Zboară în provocarea zilei{ $count ->
    [one] { "" }
    [few] { " " }{ $number } zile la rând
   *[other] { " " }{ $number } de zile la rând
}
goal-goldmedals = Câștigă { $count ->
    [one] o medalie
    [few] { $number } medalii
   *[other] { $number } de medalii
} de aur în provocarea zilei
goal-contracts = Îndeplinește { $count ->
    [one] un contract
    [few] { $number } contracte
   *[other] { $number } de contracte
}
goal-collection = Lovește-te măcar o dată de toate
without-shot = fără niciun foc
without-dive = fără picaj
without-steering = fără dirijare
without-hazard = fără să atingi vreun pericol
without-landing = fără să atingi solul
with-other = ({ $name })
with-cannon = pornind din tun
with-slingshot = pornind din praștie
with-geyser = pornind din gheizer
with-gravity = din tunul gravitațional
with-rocket = pe rachetă
with-pistol = cu pistolul
with-shotgun = cu flinta
with-minigun = cu mitraliera
with-bazooka = cu bazooka
with-cape = cu pelerina
with-anvil_belt = purtând nicovala
with-firework = cu artificiile
with-red_hood = cu scufița roșie
with-horned_helmet = cu coiful cu coarne
with-propeller_cap = purtând șapca cu elice

## What is hit, ridden or broken, as it stands in those sentences

target-other = { $name }{ $count ->
    [one] { "" }
    [few] { " " }×{ $count }
   *[other] { " " }×{ $count }
}
target-mushroom = { $count ->
    [one] o ciupercă
    [few] { $count } ciuperci
   *[other] { $count } de ciuperci
}
target-mine = { $count ->
    [one] o mină
    [few] { $count } mine
   *[other] { $count } de mine
}
target-tank = { $count ->
    [one] un tanc
    [few] { $count } tancuri
   *[other] { $count } de tancuri
}
target-toilet = { $count ->
    [one] un closet zburător
    [few] { $count } closete zburătoare
   *[other] { $count } de closete zburătoare
}
target-ufo = { $count ->
    [one] un OZN
    [few] { $count } OZN-uri
   *[other] { $count } de OZN-uri
}
target-anvil = { $count ->
    [one] o nicovală
    [few] { $count } nicovale
   *[other] { $count } de nicovale
}
target-coin = { $count ->
    [one] o monedă
    [few] { $count } monede
   *[other] { $count } de monede
}
target-ammo = { $count ->
    [one] o ladă cu muniție
    [few] { $count } lăzi cu muniție
   *[other] { $count } de lăzi cu muniție
}
target-kite = { $count ->
    [one] un zmeu
    [few] { $count } zmeie
   *[other] { $count } de zmeie
}
target-haystack = { $count ->
    [one] o căpiță
    [few] { $count } căpițe
   *[other] { $count } de căpițe
}
target-wisp = { $count ->
    [one] o flăcăruie
    [few] { $count } flăcărui
   *[other] { $count } de flăcărui
}
target-frog = { $count ->
    [one] o broască
    [few] { $count } broaște
   *[other] { $count } de broaște
}
target-balloon = { $count ->
    [one] un balon
    [few] { $count } baloane
   *[other] { $count } de baloane
}
target-seal = { $count ->
    [one] o focă
    [few] { $count } foci
   *[other] { $count } de foci
}
target-snow_goose = { $count ->
    [one] o gâscă polară
    [few] { $count } gâște polare
   *[other] { $count } de gâște polare
}
target-basket = { $count ->
    [one] un coș cu merinde
    [few] { $count } coșuri cu merinde
   *[other] { $count } de coșuri cu merinde
}
target-owl = { $count ->
    [one] o bufniță
    [few] { $count } bufnițe
   *[other] { $count } de bufnițe
}
target-satellite = { $count ->
    [one] un satelit
    [few] { $count } sateliți
   *[other] { $count } de sateliți
}
target-jelly = { $count ->
    [one] un jeleu
    [few] { $count } jeleuri
   *[other] { $count } de jeleuri
}
target-candy_floss = { $count ->
    [one] un nor de vată de zahăr
    [few] { $count } nori de vată de zahăr
   *[other] { $count } de nori de vată de zahăr
}
target-harp = { $count ->
    [one] o harpă
    [few] { $count } harpe
   *[other] { $count } de harpe
}
target-golden_egg = { $count ->
    [one] un ou de aur
    [few] { $count } ouă de aur
   *[other] { $count } de ouă de aur
}
target-bed = pe patul bunicii
target-broom = pe mătura vrăjitoarei
target-beanstalk = pe vrejul de fasole
target-cart = cu căruța vânătorului
target-goose = pe Mama Gâscă
target-cauldron = în ceaun
target-straw = casa de paie
target-sticks = casa de nuiele
target-brick = casa de cărămidă
target-cottage = căsuța bunicii
target-witch_house = casa vrăjitoarei
target-castle = cetatea uriașului

## Achievements

achievements = Realizări
unlocked = Obținută
in-one-flight = Într-un singur zbor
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
achievement-brick_house = Cărămidă cu cărămidă
achievement-first_purchase = Safteaua
achievement-big_spender = Mână spartă
achievement-collector = Colecționar
achievement-daily_flyer = Înviorarea de dimineață
achievement-old_faithful = Sub presiune
achievement-rocket_wolf = Lupul-rachetă
achievement-featherweight = Ușor ca fulgul
achievement-big_bad = Cui i-e frică de lup?
achievement-contractor = Lup de închiriat
achievement-regular = Năravul din fire
achievement-golden_day = Zi de aur
achievement-cottage_house = În vizită la bunica
achievement-witch_house = Poftă de dulce
achievement-castle_house = Căzut în Lună
