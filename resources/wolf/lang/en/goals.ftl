## Contracts

contracts-none = No contracts for now. A new house, launcher or rank brings more.
contracts-all-done = Every contract is done. There is nothing left to teach him.
done = Done!
equip = Equip
rank = Rank { $rank }
rank-next = Next: { $name }

## What a contract or an achievement asks. A "with" and a "without" may follow it

goal-distancem = Fly { $count } m
goal-heightm = Climb to { $count } m
goal-metrespersecond = Reach { $number } m/s
goal-slidem = Slide { $count } m in one go
goal-seconds = Keep going for { $number } s
goal-coins = Earn { $count ->
    [one] a coin
   *[other] { $number } coins
} in flight
goal-chain = Make a chain of { $number }
goal-perfectlaunch = Make a perfect launch
goal-secondssteered = Steer for { $number } s
goal-shots = Fire { $count ->
    [one] a shot
   *[other] { $number } shots
}
goal-dives = { $count ->
    [one] Dive
   *[other] Dive { $number } times
}
goal-bounces = { $count ->
    [one] Bounce
   *[other] Bounce { $number } times
}
goal-boosts = Hit { $count ->
    [one] a boost
   *[other] { $number } boosts
}
goal-bullseyes = Dive on to { $count ->
    [one] a target
   *[other] { $number } targets
}
goal-diveon = Dive on to { $target }
goal-hit = Hit { $target }
goal-skewers = Skewer { $count ->
    [one] an animal
   *[other] { $number } animals
}
goal-frenzies = Become the Big Bad Wolf{ $count ->
    [one] { "" }
   *[other] { " " }{ $number } times
}
goal-smashes = Smash { $count ->
    [one] a hazard
   *[other] { $number } hazards
}
goal-tricks = Pull off { $count ->
    [one] a trick
   *[other] { $number } tricks
}
goal-tricks-red_hood = Fool { $count ->
    [one] an animal
   *[other] { $number } animals
}
goal-tricks-horned_helmet = Butt { $count ->
    [one] a hazard
   *[other] { $number } hazards
} aside
goal-tricks-firework = Escape { $count ->
    [one] a landing
   *[other] { $number } landings
}
goal-rides = Catch { $count ->
    [one] a ride
   *[other] { $number } rides
}
goal-ride = Have a good ride { $target }
goal-perfectride = Have a perfect ride { $target }
goal-house = Break { $target }
goal-flights = Finish { $count ->
    [one] a flight
   *[other] { $number } flights
}
goal-purchases = { $count ->
    [one] Buy something in the shop
   *[other] Make { $number } purchases
}
goal-dailies = Fly the daily challenge{ $count ->
    [one] { "" }
   *[other] { " " }on { $number } days
}
goal-streak = Fly the daily challenge{ $count ->
    [one] { "" }
   *[other] { " " }{ $number } days in a row
}
goal-goldmedals = Win { $count ->
    [one] a gold medal
   *[other] { $number } gold medals
} in the daily challenge
goal-contracts = Complete { $count ->
    [one] a contract
   *[other] { $number } contracts
}
goal-collection = Run into one of everything
without-shot = without a shot
without-dive = without diving
without-steering = without steering
without-hazard = without hitting a hazard
without-landing = without landing
with-other = ({ $name })
with-cannon = from the cannon
with-slingshot = from the slingshot
with-geyser = from the geyser
with-gravity = from the gravity cannon
with-rocket = on the rocket
with-pistol = with the pistol
with-shotgun = with the shotgun
with-minigun = with the minigun
with-bazooka = with the bazooka
with-cape = in the cape
with-anvil_belt = in the anvil belt
with-firework = with the firework
with-red_hood = in the red hood
with-horned_helmet = with the horned helmet
with-propeller_cap = in the propeller cap

## What is hit, ridden or broken, as it stands in those sentences

target-other = { $name }{ $count ->
    [one] { "" }
   *[other] { " " }×{ $count }
}
target-mushroom = { $count ->
    [one] a mushroom
   *[other] { $count } mushrooms
}
target-mine = { $count ->
    [one] a mine
   *[other] { $count } mines
}
target-tank = { $count ->
    [one] a tank
   *[other] { $count } tanks
}
target-toilet = { $count ->
    [one] a flying toilet
   *[other] { $count } flying toilets
}
target-ufo = { $count ->
    [one] a UFO
   *[other] { $count } UFOs
}
target-anvil = { $count ->
    [one] an anvil
   *[other] { $count } anvils
}
target-coin = { $count ->
    [one] a coin
   *[other] { $count } coins
}
target-ammo = { $count ->
    [one] an ammo crate
   *[other] { $count } ammo crates
}
target-kite = { $count ->
    [one] a kite
   *[other] { $count } kites
}
target-haystack = { $count ->
    [one] a haystack
   *[other] { $count } haystacks
}
target-wisp = { $count ->
    [one] a wisp
   *[other] { $count } wisps
}
target-frog = { $count ->
    [one] a frog
   *[other] { $count } frogs
}
target-balloon = { $count ->
    [one] a balloon
   *[other] { $count } balloons
}
target-seal = { $count ->
    [one] a seal
   *[other] { $count } seals
}
target-snow_goose = { $count ->
    [one] a snow goose
   *[other] { $count } snow geese
}
target-basket = { $count ->
    [one] a picnic basket
   *[other] { $count } picnic baskets
}
target-owl = { $count ->
    [one] an owl
   *[other] { $count } owls
}
target-satellite = { $count ->
    [one] a satellite
   *[other] { $count } satellites
}
target-jelly = { $count ->
    [one] a jelly
   *[other] { $count } jellies
}
target-candy_floss = { $count ->
    [one] some candy floss
   *[other] { $count } puffs of candy floss
}
target-harp = { $count ->
    [one] a harp
   *[other] { $count } harps
}
target-golden_egg = { $count ->
    [one] a golden egg
   *[other] { $count } golden eggs
}
target-bed = on Granny's bed
target-broom = on the witch's broom
target-beanstalk = up the beanstalk
target-cart = in the huntsman's cart
target-goose = on Mother Goose
target-cauldron = in the cauldron
target-straw = the straw house
target-sticks = the stick house
target-brick = the brick house
target-cottage = Granny's cottage
target-witch_house = the witch's house
target-castle = the giant's castle

## Achievements

achievements = Achievements
unlocked = Unlocked
in-one-flight = In one flight
achievement-first_flight = Maiden Flight
achievement-frequent_flyer = Frequent Flyer
achievement-distance_500 = Out of the Woods
achievement-distance_2000 = Long Howl
achievement-distance_5000 = Lone Wolf
achievement-distance_10000 = Far, Far Away
achievement-high_flyer = High Flyer
achievement-moon_howler = Howl at the Moon
achievement-speed_demon = Speed Demon
achievement-chain_5 = On a Roll
achievement-chain_12 = Chain Reaction
achievement-mushroom_picker = Mushroom Picker
achievement-minesweeper = Minesweeper
achievement-royal_flush = Royal Flush
achievement-abductee = Close Encounters
achievement-bad_day = One of Those Days
achievement-coin_collector = Pocket Money
achievement-kebab = Kebab
achievement-bullseye = Bullseye
achievement-ice_skater = Wolf on Ice
achievement-straw_house = The Last Straw
achievement-sticks_house = Pick-up Sticks
achievement-brick_house = Another Brick off the Wall
achievement-first_purchase = Paying Customer
achievement-big_spender = Big Spender
achievement-collector = Met Them All
achievement-daily_flyer = Daily Exercise
achievement-old_faithful = Old Faithful
achievement-rocket_wolf = Rocket Wolf
achievement-featherweight = Featherweight
achievement-big_bad = Who's Afraid?
achievement-contractor = Wolf for Hire
achievement-regular = Creature of Habit
achievement-golden_day = Golden Day
achievement-cottage_house = Visiting Granny
achievement-witch_house = Sweet Tooth
achievement-castle_house = Over the Moon
