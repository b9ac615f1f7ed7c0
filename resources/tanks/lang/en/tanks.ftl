## Menus

play = Play
play-practice = Practise
about-play = Destroy all the tanks you can in three minutes, and survive.
daily = Daily match
about-daily = { $arena }: one map for everyone today.
practice = Practice
practice-note = Practice: no scores or medals are kept
best = Best: { $points }
scores = Records
last-match = Last match
guide = Field guide
quit = Quit
paused = Paused
resume = Resume
restart = Restart
main-menu = Main menu
cannot-start = The match could not be started
cannot-watch = That recording cannot be watched

arena = Arena
arena-valley = Valley
arena-desert = Desert
arena-snow = Snow
arena-city = Night city
arena-classic = Classic
difficulty = Difficulty
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
gadget-dash = Dash
gadget-smoke = Smoke
gadget-mine = Mines
about-gadget-dash = A burst of speed. Whatever you ram is hurt and stunned.
about-gadget-smoke = A cloud that enemies cannot see through, though you can.
about-gadget-mine = Leave a mine behind you, for whoever gives chase.
camera = Camera
camera-hull = Hull
camera-turret = Turret
about-camera-hull = Looks where you drive. A small view shows what is off to the side.
about-camera-turret = Looks where you aim, and steering does not drag the gun.

## Controls

control-forward = Forward
control-reverse = Reverse
control-left = Turn left
control-right = Turn right
control-fire = Fire
control-sight = Gunner's sight
control-shell-1 = Standard shell
control-shell-2 = Sabot shell
control-shell-3 = Explosive shell
control-gadget = Gadget
control-camera = Switch camera
control-orbit = Look round
control-recentre = Recentre camera
control-restart = Restart
mouse = Mouse
left-stick = Left stick
right-stick = Right stick
teach-drive = Drive
teach-aim = Turn the turret and raise the gun
teach-fire = Fire at what is in the ring
teach-gadget = { $gadget ->
    [smoke] Hide in smoke
    [mine] Lay a mine
   *[dash] Dash, and ram what is ahead
}
teach-camera = Try the camera that follows the turret
teach-sight = Hold for the gunner's sight
teach-shells = Standard, sabot or explosive shell
teach-orbit = Hold to look round
teach-recentre = Look ahead again
hold-to-restart = Keep holding to restart

## In battle

go = Go!
goal = Destroy tanks, and survive
goal-detail = Your score counts only if you last until time is up
wave = Wave { $number }
commander-comes = The commander is coming!
supply-drop = Supply drop
supply-drop-detail = Follow the marker for repairs, shells and points
ahead = { $points } ahead of your best
behind = { $points } behind your best
grade-bronze = Bronze!
grade-silver = Silver!
grade-gold = Gold!
chain = Chain
double-points = Double points!
metres = { $metres } m
aim-front = Front
aim-side = Side
aim-rear = Rear
aim-glancing = Will glance off
aim-shield = Shield is up
aim-blocked = Gun blocked
ricochet = Ricochet
blocked = Blocked
pierced = Straight through!
ailment-track = Track broken!
ailment-fire = On fire!
ailment-stun = Stunned!
bonus-flank = Flank kill
bonus-rear = Rear kill
bonus-long = Long shot
bonus-barrel = Barrel kill
bonus-double = Double kill
bonus-ram = Rammed
bonus-supply = Supplies
pickup-shield = Shield
pickup-repair = Repaired
pickup-speed = Speed
pickup-ammo = Special shells

## The end of a match

time-up = Time's up!
destroyed = Destroyed
score-lost = Your tank was lost, so the score does not count
new-best = A new record!
new-best-by = A new record, by { $points }!
short-of-best = { $points } short of your best
death-by = Destroyed by: { $enemy } ({ $how })
death-own = Destroyed by your own doing
death-front = a hit in front
death-flank = a hit in the side
death-rear = a hit in the rear
death-blast = a blast
death-barrel = a barrel
death-mine = a mine
death-ram = ramming
death-fire = fire
unplaced = Not enough for the table
kills = { $kills ->
    [one] { $kills } tank destroyed
   *[other] { $kills } tanks destroyed
}
console-time-up = Time is up. Score: { $points } ({ kills }).
console-destroyed = Your tank was destroyed. The score does not count.
results = Results
play-again = Play again
same-map = This map again
new-map = New map
map = Map { $seed }
watch = Watch the match
stat-kills = Tanks destroyed
stat-accuracy = Accuracy
stat-chain = Longest chain
stat-longest = Longest kill
stat-hits = Hits taken
stat-broken = Things broken
tip-rear = A hit in the side breaks a track. Drive round, and a hit in the rear starts a fire.
tip-chain = Each kill that follows quickly on the last raises your multiplier.
tip-glance = Turn a corner of your hull toward a gun, and its shells may glance off.
tip-repair = Beaten enemies leave repairs behind. Attack is the way to heal.
tip-camping = Hide, or drive in circles, and the enemy comes hunting for you.

## Records

no-scores = Last until time runs out to set a score
choose-to-watch = Choose a score to watch its match
medal-first_blood = First blood
medal-ace = Ace
medal-warlord = Warlord
medal-chain_gang = Chain reaction
medal-sharpshooter = Sharpshooter
medal-untouched = Barely a scratch
medal-backstabber = Backstabber
medal-demolition = Wrecking crew
medal-powder_keg = Powder keg
medal-long_shot = Long shot
medal-high_roller = High roller
medal-veteran = Veteran
medal-headhunter = Headhunter
medal-quartermaster = Quartermaster
medal-two_birds = Two birds
medal-bulldozer = Bulldozer
feat-kills = { $count ->
    [one] destroy a tank
   *[other] destroy { $count } tanks
}
feat-points = score { $count } points
feat-chain = make a chain of { $count } kills
feat-accuracypercent = hit with { $count }% of your shots
feat-hitstaken = { $count ->
    [one] take one hit at most
   *[other] take { $count } hits at most
}
feat-killsfrombehind = { $count ->
    [one] destroy a tank from behind
   *[other] destroy { $count } tanks from behind
}
feat-thingsbroken = break { $count } trees, fences, crates or barrels
feat-barrelkills = { $count ->
    [one] destroy a tank with a barrel
   *[other] destroy { $count } tanks with barrels
}
feat-longestkillmetres = destroy a tank from { $count } m
feat-doublekills = { $count ->
    [one] make a double kill
   *[other] make { $count } double kills
}
feat-commanderkills = destroy the commander
feat-supplies = { $count ->
    [one] collect a supply drop
   *[other] collect { $count } supply drops
}
feat-buildings = { $count ->
    [one] bring down a building
   *[other] bring down { $count } buildings
}
feat-with-kills = { $feat }, and { feat-kills }
feat-on = { $feat } on { $difficulty }
feat-even-in-defeat = { $feat }, win or lose

## Replays

replay = Replay
replay-rough = Approximate replay
replay-end = End of the recording

## The field guide

guide-speed = Speed
guide-armour = Front armour
guide-health = Toughness
guide-damage = Damage
guide-turn = Turn
guide-answer = The answer: { $answer }.
model-player = Badger
model-scout = Scout
model-line = Line tank
model-heavy = Heavy
model-sniper = Sniper
model-artillery = Artillery
model-armoured_car = Armoured car
model-rammer = Rammer
model-mine_layer = Mine layer
model-rocket_truck = Rocket truck
model-repair_tank = Repair tank
model-shield_bearer = Shield bearer
model-bunker = Bunker
model-commander = Commander
about-player = Quick and tough, with three kinds of shell. Its armour is thickest in front, so face whatever is firing at you.
about-scout = Fast and thin-skinned. It runs round to your rear, and pauses there to shoot.
answer-scout = turn, and hit it when it stops
about-line = The backbone of the enemy. It moves, stops to shoot, and reloads behind cover.
answer-line = keep moving, and aim for its side
about-heavy = Slow and tough. It keeps its thick front toward you, where ordinary shells do little.
answer-heavy = get behind it, or use a sabot
about-sniper = It keeps its distance. A red beam shows its aim, and stops following you just before the shot.
answer-sniper = drive out of the beam, then close in
about-artillery = It lobs shells over cover, and a red ring marks where each will land. Up close it is helpless.
answer-artillery = leave the red ring, and hunt it down
about-armoured_car = It races to and fro in front of you, and stings with a light gun. Any hit destroys it.
answer-armoured_car = aim ahead of it, one hit is enough
about-rammer = It has no gun. It lines up, roars, and charges straight ahead, wall or no wall.
answer-rammer = step aside, then shoot its rear
about-mine_layer = It has no gun, and sows mines across your path. The longer it lives, the less room you have.
answer-mine_layer = shoot it early, and shoot its mines
about-rocket_truck = It fires a row of rockets over cover, and moves on. It is only a truck, with no armour.
answer-rocket_truck = drive straight at it
about-repair_tank = It hides behind a damaged friend, and mends it with a beam.
answer-repair_tank = destroy it first
about-shield_bearer = Its shield stops every shell from the front, and covers its friends. It has to lower it to fire.
answer-shield_bearer = fire when the shield drops, or go round
model-truck = Truck
about-truck = It has no gun, and keeps to its road. Two hits destroy it.
answer-truck = get ahead of it
model-fuel_tank = Fuel tank
about-fuel_tank = One hit sets it off, and the blast takes whatever stands near.
answer-fuel_tank = shoot it when enemies are close, and you are not
model-blockhouse = Blockhouse
about-blockhouse = No shell gets through its front. It cannot move, nor fire behind itself.
answer-blockhouse = go round to the door at the back
model-fuel_truck = Fuel truck
about-fuel_truck = It has no gun, and one hit sets it off.
answer-fuel_truck = keep your distance
model-radar = Radar
about-radar = It has no gun, but is seldom left unguarded.
answer-radar = deal with its guards first
model-headquarters = Headquarters
about-headquarters = A command post with thick walls and no gun.
answer-headquarters = keep firing
model-field_gun = Field gun
about-field_gun = A dug-in howitzer. It lobs shells over cover at a marked spot, and cannot run.
answer-field_gun = keep moving, and close in
model-searchlight = Searchlight
about-searchlight = A tower with a marksman. It shows its aim before it fires.
answer-searchlight = swerve when its aim stops following you
about-bunker = It lands beside supplies, to guard them. It cannot move, nor fire behind itself.
answer-bunker = go round to the door at the back
about-commander = It comes for the last 45 seconds, fires three shells at once, and is worth a fortune.
answer-commander = break its track, and get behind it
