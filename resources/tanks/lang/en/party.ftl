## Multiplayer

multiplayer = Multiplayer
about-multiplayer = Split screen or a network, together or against each other. Bots fill in.
lobby = Lobby
leave = Leave
mode-attack = { score-attack }
mode-deathmatch = Deathmatch
mode-flag = Capture the flag
rules-deathmatch = Four tanks, and each for itself. Whoever is destroyed soon comes back somewhere safe. The first to reach the goal wins, or the leader when time is up.
rules-flag = Two teams. Drive over the other team's flag and bring it to your base. It counts only while your own flag is at home, so hunt down whoever takes it.
rules-attack = Destroy all the tanks you can in three minutes, for one score. It counts if any of you is alive at the end.
rules-endless = Wave after wave, for one score. After each wave, everyone chooses an upgrade of their own.
rules-bots = Bots take the empty seats. The difficulty is theirs.
rules-together = Stay by a fallen friend to bring them back.
second-keys = Player 2 drives with I, J, K and L, aims with the arrows, and fires with N.
arrow-keys = Arrows
player-number = Player { $number }
bot-1 = Flint (bot)
bot-2 = Rivet (bot)
bot-3 = Piston (bot)
team-0 = Blue
team-1 = Red
free-seat = Free seat
press-to-join = To join, press a button on a pad, or { $key }
seat-for-network = For a friend in a network game
device-pad = Gamepad
device-unplugged = Pad unplugged
device-desk = Keyboard and mouse
device-keys = Keyboard
pad-unplugged = Player 2's pad is unplugged. Plug one in, and press a button on it.

## In battle

about-deathmatch = Everyone is your enemy
about-flag = Bring their flag to your base, and guard your own
goal-deathmatch = First to { $count } wins
goal-flag = First to { $count } wins
overtime = Sudden death!
takes-lead = { $name } leads
flag-at-home = Flag at home
flag-carried = Flag taken!
flag-lying = Flag down: { $seconds } s
flag-colour = { $team ->
    [0] blue
   *[1] red
}
flag-taken = { $name } has the { flag-colour } flag
flag-captured = { $name } captures the { flag-colour } flag!
flag-dropped = The { flag-colour } flag is down
flag-returned = The { flag-colour } flag is home again
flag-away = Your own flag is away
flag-away-detail = Get it back, or you cannot score
downed-by = Destroyed by { $name }
back-in = Back in { $seconds }
downed = You are down
downed-detail = A friend in your ring brings you back
rescuing = Bringing back { $name }
rescuing-detail = Stay in the ring
taken-over = A bot drives for { $name }
take-card = Take
next-player = Next player

## Results

wins-deathmatch = { $name } wins!
wins-flag = { $name } wins!
draw = A draw
stat-captures = Captures
stat-returns = Returns
stat-frags = Kills
stat-deaths = Losses
records-players = Players
