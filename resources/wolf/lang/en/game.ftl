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
control-shoot = Gun
control-dive = Dive
control-fast = Fast-forward
control-restart = Restart
control-up = Aim up
control-down = Aim down
gear = Gear
tale = The tale
new = NEW

## Results

game-over = Game Over
watch = Watch
menu = Menu
record-by = { $distance } further than ever before
first-record = A distance to beat!
race-won-by = { $rival } came down { $distance } behind you!
race-lost-by = { $rival } flew { $distance } further
short-of-record = { $distance } short of the record
level-with-record = Level with the record
stopped-by = { $house } held: he was { $speed } m/s too slow
practice-result = Practice: the record and the coins stay as they were
flight-figures = Highest { $height }   ·   Fastest { $speed } m/s   ·   Longest chain { $chain }
earned-distance = Distance
earned-height = Height
earned-pickups = Pickups
earned-chains = Chains
earned-bonus = Bonuses
earned-total = Earned
earned-share = A short flight pays { $percent }%. Full pay starts at { $distance }
banked = Flight banked: { $distance }
banked-record = New record: { $distance }
coins-earned = { $coins ->
    [one] +{ $coins } coin
   *[other] +{ $coins } coins
}
fly-again = Fly again
past-record = { $distance } past the record
race-title-won = You won!
race-title-lost = You lost
race-title-level = Dead heat
own-ghost = Your ghost
stopped-by-cracked = { $house } held by { $speed } m/s, but is { $percent }% weaker for good!
news-unlocked = New rank! Unlocked
news-achievements = { $count ->
    [one] Achievement
   *[other] Achievements
}
news-met = New in the collection
and-more = { $name } and { $count } more

## The daily challenge

daily-challenge = Daily challenge
daily-about = One world, one twist and the same gear for everyone, until midnight UTC. Try as often as you like: medals pay, and so does each new best of the day.
daily-launcher = Today's launcher
daily-best = Best today: { $distance }
daily-unflown = Not flown yet today
daily-twist = Today's twist
daily-record = Your best of the day!
daily-unpaid = In the daily challenge, only a new best of the day earns coins.
daily-streak = { $days ->
    [0] Fly every day, and the medals pay more
    [one] 1 day in a row. Come back tomorrow!
   *[other] { $days } days in a row: the medals pay more
}
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
twist-low_gravity = Low gravity
twist-low_gravity-about = Newton has the day off. He falls far more slowly.
twist-all_mines = Minefield
twist-all_mines-about = Everything on the ground is a mine. Land anywhere!
twist-no_pistol = Pacifist
twist-no_pistol-about = The gun stayed at home, but he dives more often.
twist-short_fuse = Short fuse
twist-short_fuse-about = The Big Bad Wolf comes twice as soon, but he tires sooner too.
twist-plumbing = The great migration
twist-plumbing-about = The toilets are flying south. There is no other boost in the sky.
twist-heavy_metal = Heavy metal
twist-heavy_metal-about = A bazooka, an anvil belt and horns. Who said that he must be aerodynamic?
twist-glass_wolf = Glass wolf
twist-glass_wolf-about = Boosts kick much harder. So do hazards.

## The shop

chosen = In use
choose = Choose
maxed = Maxed
shop-practice = With a mod, purchases last only until you quit.
picked = Picked
shop-capped = Until the next house falls, upgrades count up to level { $level }.
stat-launchpower = Launch speed
stat-drag = Speed after 10 s
stat-bounce = Bounce
stat-steering = Swerve in 1 s
stat-ammo = The gun holds
stat-kick = Kick of a shot
stat-dive = Dives a minute
stat-reach = Reach
stat-luck = Boosts in the sky
stat-harm = Toughness
stat-gravity = Lightness
stat-breath = Breath
stat-stamina = Stamina
stat-frenzy = Chain meter
stat-boost = Kick of a boost
stat-lock = Dive's reach
stat-ram = Blow to a house
stat-pay = Coins earned
unit-metrespersecond = { $values } m/s
unit-percentkept = { $values }%
unit-percent = { $values }%
unit-metres = { $values } m
unit-divesaminute = { $values }
unit-rounds = { $values } { $count ->
    [one] round
   *[other] rounds
}

## The collection

collection = Collection
not-met = He has yet to run into this one.
times-met = { $count ->
    [one] Met once
   *[other] Met { $count } times
}
