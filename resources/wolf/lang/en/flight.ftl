## In flight

record = RECORD
new-record = New record!
race-won = In the lead!
your-best = Your best
power = Power { $percent }%
full-power = Full power!
chain = Chain ×{ $length }
no-ammo = Click!
skewer-boost = KEBAB!
house-broken = HUFF AND PUFF!
house-held = THUD!
house-fast-enough = { $house } in { $metres } m: fast enough!
house-needs = needs { $speed }
house-too-slow = { $house } in { $metres } m: too slow!
tag-practice = Practice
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
prompt-shoot = [{ $button }] fires the pistol. It kicks hardest while he falls
prompt-dive = [{ $button }] dives at the marker. Aim for a mushroom!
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
