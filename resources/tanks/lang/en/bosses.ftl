boss-phase = Phase { $phase } of { $phases }
boss-hint = Destroy the marked parts
boss-doomed = Stand clear!
boss-beaten = Destroyed
sealed = Not yet

model-train = The Iron Boar
phase-train-1 = Shoot the gun wagons off its tail
phase-train-2 = Keep out of the red rings, and derail the big guns
phase-train-3 = A runaway! Cut across the loop, and stay off the rails
model-gun_wagon = Gun wagon
model-rocket_wagon = Rocket wagon
model-cannon_wagon = Railway gun

model-battleship = The Sand Shark
phase-battleship-1 = Knock out the guns on both its sides
phase-battleship-2 = Back off, aim high, and clear its deck
phase-battleship-3 = It is ramming! Step aside, and hit its stern
model-sponson = Side gun
model-naval_turret = Main turret
model-conning_tower = Bridge

model-fortress = The Winter Crown
model-open_fortress = The Winter Crown
phase-fortress-1 = Bring down the four towers
phase-fortress-2 = Get inside, and lead the guns that ride round it
phase-fortress-3 = Shoot the mortar off the roof
phase-fortress-4 = Its heart is bare. Slip between the shells
model-bastion = Tower
model-trolley = Gun trolley
model-great_mortar = Great mortar

model-ace = The White Viper
model-charging_ace = The White Viper
model-sniping_ace = The White Viper
model-last_ace = The White Viper
phase-ace-1 = Shoot the rocket pods off her back
phase-ace-2 = Dodge the charge, and hit the booster as she passes
phase-ace-3 = Her doubles die to one hit. Run the real one down
phase-ace-4 = No more tricks. Finish it
model-double = The Viper's double
about-double = It passes for the Viper, until it is hit.
answer-double = one hit unmasks it
model-rocket_pod = Rocket pod
model-booster = Booster
