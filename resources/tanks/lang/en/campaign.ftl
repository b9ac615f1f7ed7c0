## The map and the briefing

campaign = Campaign
score-attack = Score attack
about-campaign = Twenty-four missions through four lands, with three stars in each.
campaign-map = Map
more-missions = More missions
mission-locked = Win the mission before it first
mission-practice = Practice: no stars or times are kept
time-limit = { $time } to win
best-time = Best time { $time }
briefing = Briefing
start = Move out
you = You
more-orders = More orders will come by radio

star-win = Win the mission
star-time = Win within { $time }
star-hits = { $count ->
    [0] Take no hits
    [one] Take one hit at most
   *[other] Take { $count } hits at most
}
star-accuracy = Hit with { $count }% of your shots
star-behind = { $count ->
    [one] Make a kill from behind
   *[other] Make { $count } kills from behind
}
star-barrels = { $count ->
    [one] Make a kill with a barrel
   *[other] Make { $count } kills with barrels
}
star-chain = Make a chain of { $count } kills

## In a mission

aim-ally = Friend
objective-new = New objective
objective-done = Objective complete
objective-failed = Objective failed
hold-outside = Drive into the ring
hold-holding = Holding
hold-contested = Contested: clear the ring
content-mistakes = { $count ->
    [one] The content has a mistake. The last good version is running.
   *[other] The content has { $count } mistakes. The last good version is running.
}

## Results

mission-won = Mission complete
mission-lost = Mission failed
lost-time = Time ran out
lost-escaped = The enemy got through
lost-allies = What you had to protect was destroyed
lost-objective = Not done: { $objective }
console-mission-won = Mission complete. Stars: { $stars } of 3.
console-mission-lost = Mission failed. { $why }.
star-new = New star!
star-kept = Earned before
star-yours = This time: { $figure }
stat-time = Time
new-best-time = Your best time yet! It was { $time }
unlocked = Now in the garage: { $names }
next-mission = Next
retry = Retry
watch-mission = Watch

ending = The war is over
ending-story = The last gun is silent, and the city has lit its windows again. From the river to the rooftops, one tank went the whole way. Open the hatch, commander: they are cheering for you.
ending-time = Your best times add up to { $time }
ending-onward = There are stars still to win, and Endless never runs out of tanks.
ending-complete = Every star is yours. Only Endless is left to fight back.
