mode-endless = Endless
about-endless = Wave after wave, with an upgrade after each. How far can you get?
records-mode = Mode
endless-goal = Clear the wave, and choose an upgrade
endless-goal-detail = There is no clock, and your score counts however it ends
wave-cleared = Wave { $number } cleared
choose-upgrade = Choose an upgrade
fitted = Fitted: { $name }
next-wave = Next: { next-enemies }{ next-commanders }
next-enemies = { $enemies ->
    [one] { $enemies } enemy
   *[other] { $enemies } enemies
}
next-commanders = { $commanders ->
    [0] { "" }
    [one] , with a commander
   *[other] , with { $commanders } commanders
}
hunters = Hunters are coming!
hunters-detail = They are worth nothing. Finish the wave, or more will come
second-wind = Second wind!
fell-in-wave = Fallen in wave { $number }
console-endless = Your tank was destroyed in wave { $number }. Score: { $points } ({ kills }).
no-endless-scores = Every endless run sets a score
family-shell = Shells
family-hull = Hull
family-support = Support

upgrade-bank_shot = Bank shot
about-upgrade-bank_shot = A shell that misses bounces on toward the nearest enemy.
upgrade-trident = Trident
about-upgrade-trident = Each shot splits, with a lighter shell to either side.
upgrade-cluster = Cluster shells
about-upgrade-cluster = Your shell scatters three bomblets where it ends.
upgrade-incendiary = Incendiaries
about-upgrade-incendiary = Whatever you hurt, by any means, burns for three seconds.
upgrade-seeker = Seekers
about-upgrade-seeker = Shells and bomblets curve toward the enemy ahead of them.
upgrade-chain_lightning = Chain lightning
about-upgrade-chain_lightning = A direct hit leaps on to one more enemy nearby.
upgrade-bursting = Bursting charge
about-upgrade-bursting = Every shell explodes, so a near miss is a hit. Your own blasts spare you.
upgrade-piercer = Tungsten core
about-upgrade-piercer = Shells never glance off, ignore most armour, and go through to a second tank.
upgrade-big_bore = Big bore
about-upgrade-big_bore = Shells do 35% more damage, and so do their bomblets, bolts and blasts.
upgrade-long_barrel = Hot load
about-upgrade-long_barrel = Shells fly 45% faster and flatter, and do 15% more damage.
upgrade-concussion = Concussion
about-upgrade-concussion = Your shells stun a crew for over a second.
upgrade-backstab = Weak spots
about-upgrade-backstab = Hits on a side or a rear do 50% more damage.
upgrade-plating = Extra plating
about-upgrade-plating = Bolt on steel, and last 30% longer under fire.
upgrade-turbo = Boosters
about-upgrade-turbo = Drive 20% faster, forward and back.
upgrade-deflector = Deflector
about-upgrade-deflector = A field stops one hit, and recharges five times a minute.
upgrade-reactive_armour = Reactive armour
about-upgrade-reactive_armour = When you are hit, a shock wave hurts and stuns all who are near.
upgrade-plough = Plough
about-upgrade-plough = Ram whatever you drive into, with no dash. A dash rams harder.
upgrade-second_wind = Second wind
about-upgrade-second_wind = Once, come back from a fatal hit with most of your health.
upgrade-field_repair = Field repair
about-upgrade-field_repair = Mend everything, here and now.
upgrade-salvage = Salvage
about-upgrade-salvage = Every kill gives back 3% of your health.
upgrade-air_strike = Air strike
about-upgrade-air_strike = Every fourth direct hit calls a heavy rocket down on its target.
upgrade-cook_off = Cook-off
about-upgrade-cook_off = Whatever you destroy blows up, and may take its neighbours with it.
upgrade-tesla_coil = Tesla coil
about-upgrade-tesla_coil = Lightning strikes the nearest enemy every few seconds, if you stay close.
upgrade-mine_trail = Mine trail
about-upgrade-mine_trail = Drop a mine every four seconds as you drive.
upgrade-magnet = Magnet
about-upgrade-magnet = Repairs and other pickups fly to you from afar.
upgrade-adrenaline = Adrenaline
about-upgrade-adrenaline = Every kill gives five seconds of speed, and a little health.
upgrade-scavenger = Scavenger
about-upgrade-scavenger = Every kill gives a sabot and an explosive shell.
upgrade-capacitor = Capacitor
about-upgrade-capacitor = Your gadget recharges 70% faster.
upgrade-bounty = Bounty
about-upgrade-bounty = Score 40% more from now on, but take about 10% more damage.
