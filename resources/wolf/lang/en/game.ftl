## Menus

play = Play
shop = Shop
daily = Daily
trophies = Trophies
leaderboard = Leaderboard
quit = Quit
rename = Change name
paused = Paused
resume = Resume
restart = Restart
main-menu = Main menu

your-name = Your name
name-hint = Up to { $count } characters. This is your name on the leaderboard.
name-empty = A name needs at least one letter or digit.
name-too-long = A name has at most { $count } characters.
name-character = A name cannot hold the character “{ $character }”.
name-keep = Save
name-shuffle = Surprise me

control-launch = Launch and steer
control-shoot = Pistol
control-dive = Dive
control-fast = Fast-forward
control-restart = Restart
control-up = Aim up
control-down = Aim down

## Results

game-over = Game Over
reset = Reset
watch = Replay
menu = Menu
record-by = New record, by { $distance }!
race-won-by = Race won, by { $distance }!
race-lost-by = Race lost, by { $distance }
short-of-record = { $distance } short of the record
level-with-record = Level with the record
stopped-by = { $house } held: he was { $speed } m/s too slow
practice-result = Practice: the record and the coins stay as they were
flight-figures = Highest { $height } m   ·   Fastest { $speed } m/s   ·   Longest chain { $chain }
earned-distance = Distance
earned-height = Height
earned-pickups = Pickups
earned-chains = Chains
earned-bonus = Bonuses
earned-total = Earned
banked = Flight banked: { $distance }
banked-record = New record: { $distance }
coins-earned = { $coins ->
    [one] +{ $coins } coin
   *[other] +{ $coins } coins
}

the-end = The End
ending-story = { $flights ->
    [one] It took a single flight
   *[other] It took { $flights } flights
} and no huffing at all, but the house of bricks is down. The pigs have moved in with their mother. The world goes on, and so can he.
fly-on = Fly on

## The daily challenge

daily-challenge = Daily challenge
daily-about = Today everyone flies over the same ground with the same gear. Try as often as you like: each new best of the day pays coins. A new challenge starts at midnight UTC.
daily-launcher = Today's launcher
daily-best = Your best today
daily-unflown = Not flown yet
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }

## The shop

chosen = In use
choose = Choose
maxed = Maxed
shop-practice = With a mod, purchases last only until you quit.

launcher-cannon = Cannon
launcher-cannon-about = Loud, simple and dependable. Let go when the power peaks.
launcher-slingshot = Giant's slingshot
launcher-slingshot-about = He rides an arrow that skewers pigs and sheep. A full skewer is a big boost.
launcher-geyser = Geyser
launcher-geyser-about = Straight up, into winds that blow harder at some heights than at others. Find the fast lane.
launcher-gravity = Gravity cannon
launcher-gravity-about = A gentler shot, but for ten seconds he hardly falls at all.
launcher-rocket = Rocket
launcher-rocket-about = A slow start, a ferocious burn, and then it blows up. All as designed.

upgrade-powder = Gunpowder
upgrade-powder-about = Every launcher throws him harder.
upgrade-fur = Slick fur
upgrade-fur-about = Less drag, so he keeps his speed for longer.
upgrade-belly = Rubber belly
upgrade-belly-about = He bounces higher and slides further.
upgrade-tail = Rudder tail
upgrade-tail-about = He turns faster when you steer.
upgrade-magazine = Magazine
upgrade-magazine-about = More rounds in the pistol.
upgrade-calibre = Big calibre
upgrade-calibre-about = Each shot kicks him harder.
upgrade-helmet = Crash helmet
upgrade-helmet-about = The dive recharges sooner, and gets more out of what it lands on.
upgrade-magnet = Magnet
upgrade-magnet-about = He picks up coins and crates from further off.
upgrade-clover = Lucky clover
upgrade-clover-about = Boosts stay plentiful further out.
upgrade-boots = Rubber boots
upgrade-boots-about = Shorter paralysis, and hazards take less of his speed.

## The collection

collection = Collection
not-met = He has yet to run into this one.
times-met = { $count ->
    [one] Met once
   *[other] Met { $count } times
}

house-straw = The straw house
house-sticks = The stick house
house-brick = The brick house

object-mushroom = Mushroom
object-mushroom-about = Springs him up and on. Best taken from a great height, head first.
object-mine = Mine
object-mine-about = An enormous boost, and a moment in which he cannot feel his paws.
object-tank = Tank
object-tank-about = Runs him over in the right direction.
object-toilet = Flying toilet
object-toilet-about = Nobody knows where they migrate to. It flushes him onward.
object-spikes = Spikes
object-spikes-about = They take most of his speed, and some of his fur.
object-bird = Bomb bird
object-bird-about = Carries a detonator, and has been waiting all its life to use it.
object-storm_cloud = Storm cloud
object-storm_cloud-about = Slows him down and paralyses him. Steer clear.
object-anvil = Anvil
object-anvil-about = The quickest way to the ground.
object-ufo = UFO
object-ufo-about = Takes him aboard, thinks better of it, and spits him out at full speed.
object-ammo = Ammo crate
object-ammo-about = Refills the pistol.
object-coin = Coin
object-coin-about = They come in trails, and the shop accepts them.
object-pig = Pig
object-pig-about = Slows him down, unless he brought an arrow.
object-sheep = Sheep
object-sheep-about = Soft, woolly and in the way. It also fits on an arrow.

## Achievements

achievements = Achievements
achievement-unlocked = Achievement: { $name }
unlocked = Unlocked
in-one-flight = In one flight

goal-distance = Fly { $number } m.
goal-height = Climb to { $number } m.
goal-speed = Reach { $number } m/s.
goal-slide = Slide { $number } m without leaving the ground.
goal-chain = Make a chain of { $number }.
goal-skewers = { $count ->
    [one] Skewer a creature.
   *[other] Skewer { $number } creatures.
}
goal-bullseyes = { $count ->
    [one] Dive onto a target.
   *[other] Dive onto { $number } targets.
}
goal-flights = { $count ->
    [one] Finish a flight.
   *[other] Finish { $number } flights.
}
goal-purchases = { $count ->
    [one] Buy something in the shop.
   *[other] Make { $number } purchases.
}
goal-dailies = { $count ->
    [one] Fly a daily challenge.
   *[other] Fly the daily challenge on { $number } days.
}
goal-collection = Run into one of everything.
goal-launcher = { $name }: fly { $number } m.
goal-hits = { $name }: hit { $number } in all.
goal-house = { $name }: knock it down.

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
achievement-brick_house = Big Bad Wolf
achievement-first_purchase = Paying Customer
achievement-big_spender = Big Spender
achievement-collector = Met Them All
achievement-daily_flyer = Daily Exercise
achievement-old_faithful = Old Faithful
achievement-rocket_wolf = Rocket Wolf
achievement-featherweight = Featherweight
