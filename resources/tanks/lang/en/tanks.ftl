## Menus

play = Play
play-practice = Practise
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
arena-classic = Classic
difficulty = Difficulty
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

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
control-orbit = Look round
control-recentre = Recentre camera
control-restart = Restart
mouse = Mouse
left-stick = Left stick
right-stick = Right stick
teach-drive = Drive
teach-aim = Turn the turret and raise the gun
teach-fire = Fire. The ring shows where the shell lands
teach-sight = Hold for the gunner's sight
teach-shells = Standard, sabot or explosive shell
teach-orbit = Hold to look round
teach-recentre = Look ahead again
hold-to-restart = Keep holding to restart

## In battle

go = Go!
chain = Chain
double-points = Double points!
metres = { $metres } m
aim-front = Front
aim-side = Side
aim-rear = Rear
aim-glancing = Will glance off
hit-rear = Rear hit!
ricochet = Ricochet
pickup-shield = Shield
pickup-repair = Repaired
pickup-speed = Speed
pickup-ammo = Special shells

## The end of a match

time-up = Time's up!
destroyed = Destroyed
score-lost = Your tank was lost, so the score does not count
new-best = A new record!
placed = Number { $place } in the table
unplaced = Not enough for the table
kills = { $kills ->
    [one] { $kills } tank destroyed
   *[other] { $kills } tanks destroyed
}
console-time-up = Time is up. Score: { $points } ({ kills }).
console-destroyed = Your tank was destroyed. The score does not count.
results = Results
play-again = Play again
watch = Watch the match
stat-kills = Tanks destroyed
stat-accuracy = Accuracy
stat-chain = Longest chain
stat-longest = Longest kill
stat-hits = Hits taken
stat-broken = Things broken
tip-rear = Armour is thinnest at the back: four hits there finish any tank.
tip-chain = Each kill that follows quickly on the last raises your multiplier.
tip-glance = Turn a corner of your hull toward a gun, and its shells may glance off.
tip-repair = Beaten enemies leave repairs behind. Attack is the way to heal.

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
feat-with-kills = { $feat }, and { feat-kills }
feat-on = { $feat } on { $difficulty }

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
model-player = Your tank
model-scout = Scout
model-line = Line tank
model-heavy = Heavy
model-sniper = Sniper
model-artillery = Artillery
about-player = Quick and tough, with three kinds of shell. Its armour is thickest in front, so face whatever is firing at you.
about-scout = Fast and thin-skinned. It swings wide to get at your sides and rear, so watch the minimap and lead your shots.
about-line = The backbone of the enemy. It comes straight at you, firing as it goes. Keep moving and its slow shells fall behind.
about-heavy = It keeps its thick front toward you. Get round behind it, or use a sabot shell, which goes through armour.
about-sniper = It keeps its distance, and a red beam shows where it aims. Break the beam with cover, then close in.
about-artillery = It lobs shells over cover. A red ring marks where each will land: drive out of it, and hunt the gun down.
