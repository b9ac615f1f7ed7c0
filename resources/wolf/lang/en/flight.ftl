## In flight

record = RECORD
new-record = New record!
race-won = In the lead!
your-best = Your best
power = Power { $percent }%
no-ammo = Click!
skewer-boost = KEBAB!
house-broken = HUFF AND PUFF!
house-held = THUD!
house-fast-enough = { $house } in { $distance }: fast enough!
house-needs = needs { $speed }
house-too-slow = { $house } in { $distance }: too slow!
perfect = PERFECT!
bullseye = BULLSEYE!
dizzy = DIZZY!
thrown-on = THROWN ON!
smash = SMASH!
frenzy = THE BIG BAD WOLF!
stamina = Stamina
worn-out = Worn out!
out-of-breath = Out of breath!
numb = Paralysed!
now = NOW!
ride-success = Nice!
ride-failure = Oops!
ride-perfect = PERFECT RIDE!
house-cracked = CRACKED! { $before } » { $after } m/s
moonbound = TO THE MOON!
tag-practice = Practice
tag-slowed = Slowed: sets no record
tag-race = Race (practice)
tag-daily = Daily challenge
tag-replay = Replay
tag-old-replay = Recorded under other rules: the path only

prompt-swing = Aim, hold [{ $button }], and let go at full power
prompt-pull = { $device ->
    [pad] Aim with the stick, hold [{ $button }] to draw the sling, and let go
   *[desk] Hold [{ $button }], drag back, and let go
}
prompt-pump = Hammer [{ $button }] to build up the pressure
prompt-fuse = Aim, hold [{ $button }], and let go before the fuse fizzles
prompt-sweep = Hold [{ $button }] to stop the barrel, and let go at full power
prompt-steer = { $device ->
    [pad] Steer with the stick
   *[desk] Steer with [{ $up }] and [{ $down }], or hold [{ $pointer }] to follow the cursor
}
prompt-shoot = [{ $button }] fires his gun. It kicks hardest while he falls and it is cool
prompt-dive = [{ $button }] dives. Wait for the gold dots to lock on
prompt-bullseye = Locked on! Dive now: [{ $button }]
prompt-stamina = He is tiring! A dive on to a boost wins stamina back
prompt-dizzy = Too many dives! Steer into a boost, or shoot: [{ $button }]
prompt-bed = Tap [{ $button }] as the bed lands
prompt-beanstalk = Hammer [{ $button }] to make it grow
prompt-cart = Tap [{ $button }] to jump the stumps
prompt-goose = Hold [{ $button }] to swoop, let go on green
prompt-cauldron = Hold [{ $button }] for steam, let go on green
prompt-broom = { $device ->
    [pad] Steer through the rings with the stick
   *[desk] Fly through the rings: cursor, or [{ $up }] and [{ $down }]
}
prompt-fast = Hold [{ $button }] to fast-forward

shout-mushroom = BOING!
shout-mine = KABOOM!
shout-tank = VROOM!
shout-toilet = FLUSH!
shout-spikes = OUCH!
shout-bird = BOOM!
shout-storm_cloud = ZZZAP!
shout-anvil = CLANG!
shout-ufo = WOO-OO!
shout-ammo = AMMO!
shout-pig = OINK!
shout-sheep = BAA!
shout-haystack = FLUMP!
shout-kite = WHEEE!
shout-scarecrow = TANGLED!
shout-frog = RIBBIT!
shout-wisp = WHOOSH!
shout-mosquitoes = ITCHY!
shout-seal = ARF ARF!
shout-snow_goose = HONK!
shout-snowman = BRRR!
shout-basket = YUM!
shout-owl = HOO!
shout-bear_trap = SNAP!
shout-jelly = WOBBLE!
shout-candy_floss = SUGAR RUSH!
shout-toffee = STICKY!
shout-harp = TWANG!
shout-golden_egg = JACKPOT!
shout-giant_fist = SWAT!
shout-balloon = POP!
shout-satellite = BEEP BEEP!
shout-meteor = SIZZLE!
shout-pitchfork = JAB!
shout-log = BONK!
shout-flying_brick = CLONK!
shout-rolling_pin = WHACK!
shout-hex = HEXED!
shout-boulder = CRUNCH!
shout-firework = FIZZ-BANG!
shout-red_hood = HELLO, DEAR!
