garage = Garage
about-garage = Choose your tank, gadget and paint. The campaign's stars unlock more.
garage-agility = Agility
garage-shell = Punch
garage-rate = Rate of fire
needs-stars = { $stars ->
    [one] Needs { $stars } star from the campaign
   *[other] Needs { $stars } stars from the campaign
}
open-in-practice = Locked, but open in practice
next-unlock = Next, at { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}: { $name }
unlocked = New in the garage: { $names }
all-unlocked = Everything is unlocked
unlock-model = the { $name } tank
unlock-gadget = the { $name } gadget
unlock-paint = { $name } paint

role-player = All-rounder
knack-player = No weak point, and a shot every second.
model-light = Weasel
role-light = Light tank
about-light = Nothing is quicker, and nothing is thinner. Its gun only scratches a front plate, so never stop: get round them.
knack-light = Hits sides and rears much harder. Its gadget recharges sooner.
model-ram = Bison
role-ram = Heavy tank
about-ram = Slow to turn and slow to load, behind a wall of steel. Keep your front to the enemy, and drive straight through them.
knack-ram = Rams and stuns whatever it drives into, and flattens small houses.
model-howitzer = Heron
role-howitzer = Howitzer
about-howitzer = It lobs over walls and hills, and aims at the ground. It loads slowly and its shells take their time, so fire ahead, and into crowds.
knack-howitzer = Every shell bursts and stuns, so a near miss is a hit.

paint = Paint
paint-factory = Factory blue
paint-midnight = Midnight
paint-forest = Forest
paint-glacier = Glacier
paint-lagoon = Lagoon
paint-storm = Storm
paint-silver = Silver
paint-gold = Gold
