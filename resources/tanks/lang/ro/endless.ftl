mode-endless = Fără sfârșit
about-endless = Val după val, cu o îmbunătățire după fiecare. Cât de departe ajungi?
records-mode = Mod
endless-goal = Distruge valul și alege o îmbunătățire
endless-goal-detail = Nu există cronometru, iar scorul contează oricum s-ar termina
wave-cleared = Valul { $number } respins
choose-upgrade = Alege o îmbunătățire
fitted = Montat: { $name }
next-wave = Urmează: { next-enemies }{ next-commanders }
next-enemies = { $enemies ->
    [one] { $enemies } inamic
    [few] { $enemies } inamici
   *[other] { $enemies } de inamici
}
next-commanders = { $commanders ->
    [0] { "" }
    [one] , cu un comandant
    [few] , cu { $commanders } comandanți
   *[other] , cu { $commanders } de comandanți
}
hunters = Vin vânătorii!
hunters-detail = Nu aduc puncte. Termină valul, altfel vin și alții
second-wind = Al doilea suflu!
fell-in-wave = Căzut în valul { $number }
console-endless = Tancul tău a fost distrus în valul { $number }. Scor: { $points } ({ kills }).
no-endless-scores = Orice joc fără sfârșit aduce un scor
family-shell = Proiectile
family-hull = Șasiu
family-support = Sprijin

upgrade-bank_shot = Ricoșeu
about-upgrade-bank_shot = Proiectilul care ratează sare spre cel mai apropiat inamic.
upgrade-trident = Trident
about-upgrade-trident = Fiecare lovitură se împarte, cu câte un proiectil mai ușor de o parte și de alta.
upgrade-cluster = Proiectile cu dispersie
about-upgrade-cluster = Proiectilul împrăștie trei bombe mici acolo unde cade.
upgrade-incendiary = Proiectile incendiare
about-upgrade-incendiary = Tot ce rănești, prin orice mijloc, arde trei secunde.
upgrade-seeker = Proiectile ghidate
about-upgrade-seeker = Proiectilele și bombele cotesc spre inamicul din fața lor.
upgrade-chain_lightning = Fulger în lanț
about-upgrade-chain_lightning = O lovitură directă sare la încă un inamic din apropiere.
upgrade-bursting = Încărcătură explozivă
about-upgrade-bursting = Orice proiectil explodează, deci lovești și pe aproape. Exploziile tale nu te rănesc.
upgrade-piercer = Miez de wolfram
about-upgrade-piercer = Proiectilele nu ricoșează, ignoră aproape tot blindajul și trec în al doilea tanc.
upgrade-big_bore = Calibru mare
about-upgrade-big_bore = Proiectilele fac cu 35% mai multe daune, la fel și bombele, fulgerele și exploziile.
upgrade-long_barrel = Pulbere forte
about-upgrade-long_barrel = Proiectilele zboară cu 45% mai repede și mai drept și fac cu 15% mai multe daune.
upgrade-concussion = Comoție
about-upgrade-concussion = Proiectilele tale amețesc echipajul mai bine de o secundă.
upgrade-backstab = Puncte slabe
about-upgrade-backstab = Loviturile din lateral sau din spate fac cu 50% mai multe daune.
upgrade-plating = Plăci în plus
about-upgrade-plating = Prinde oțel în șuruburi și reziști cu 30% mai mult sub foc.
upgrade-turbo = Propulsoare
about-upgrade-turbo = Mergi cu 20% mai repede, înainte și înapoi.
upgrade-deflector = Deflector
about-upgrade-deflector = Un câmp oprește o lovitură și se reîncarcă de cinci ori pe minut.
upgrade-reactive_armour = Blindaj reactiv
about-upgrade-reactive_armour = Când ești lovit, o undă de șoc îi rănește și îi amețește pe cei din jur.
upgrade-plough = Plug
about-upgrade-plough = Izbești tot ce întâlnești, chiar și fără șarjă. Cu șarjă, lovești mai tare.
upgrade-second_wind = Al doilea suflu
about-upgrade-second_wind = O dată, revii după o lovitură fatală cu mare parte din viață.
upgrade-field_repair = Reparație pe teren
about-upgrade-field_repair = Repară totul, aici și acum.
upgrade-salvage = Recuperare
about-upgrade-salvage = Fiecare tanc distrus îți redă 3% din viață.
upgrade-air_strike = Atac aerian
about-upgrade-air_strike = Fiecare a patra lovitură directă cheamă o rachetă grea asupra țintei.
upgrade-cook_off = Detonare
about-upgrade-cook_off = Tot ce distrugi explodează și își poate lua vecinii cu el.
upgrade-tesla_coil = Bobină Tesla
about-upgrade-tesla_coil = La câteva secunde, un fulger lovește cel mai apropiat inamic, dacă stai aproape.
upgrade-mine_trail = Dâră de mine
about-upgrade-mine_trail = Lași o mină la fiecare patru secunde cât timp mergi.
upgrade-magnet = Magnet
about-upgrade-magnet = Reparațiile și celelalte bonusuri zboară spre tine de departe.
upgrade-adrenaline = Adrenalină
about-upgrade-adrenaline = Fiecare tanc distrus îți dă cinci secunde de viteză și puțină viață.
upgrade-scavenger = Culegător
about-upgrade-scavenger = Fiecare tanc distrus îți dă un proiectil perforant și unul exploziv.
upgrade-capacitor = Condensator
about-upgrade-capacitor = Dispozitivul tău se încarcă cu 70% mai repede.
upgrade-bounty = Recompensă
about-upgrade-bounty = De acum câștigi cu 40% mai multe puncte, dar primești cam cu 10% mai multe daune.
