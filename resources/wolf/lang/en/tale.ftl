## Comic panels

comic-intro-1 = He huffed, and he puffed…
comic-intro-2 = …and not even the dandelion noticed.
comic-intro-3 = Lungs are overrated. The circus had a spare cannon.
comic-straw = That was the last straw. Dinner ran off to the swamp.
comic-sticks = Sticks do hurt. And dinner is getting away on the ice.
comic-brick = The pigs give up. But what is in that basket?
comic-cottage = What a sweet view, Granny. Granny?
comic-witch_house = He ate the house, and spat out one bean.
comic-castle = Fee, fi, fo… FORE!
comic-moon = One small step for a wolf. One sore eye for the Moon.
comic-ending = It really is made of cheese. And he ate happily ever after.

## The page of the tale

tale-so-far = { $telling ->
    [1] The first telling
   *[other] Telling { $telling }
}: { $flights ->
    [one] { $flights } flight
   *[other] { $flights } flights
}
tale-fewest = Your record: to the Moon in { $flights ->
    [one] one flight
   *[other] { $flights } flights
}.
tale-unfinished = Reach the Moon, and you can begin it again with a perk.
tale-hint = Every house that falls adds a panel, and opens a new land.
tale-intro = Once upon a time there were three little pigs, and one wolf with no puff.
tale-unreached = The tale has not come this far yet.
strength = Strength { $percent }%

## Endings

the-end = The End
first-tale-end = The End… of the first tale
ending-story = It took { $flights ->
    [one] a single flight
   *[other] { $flights } flights
} and no huffing at all, but the house of bricks is down. The pigs have moved in with their mother. He is still hungry, and the dark wood smells of cake.
moon-flights = To the Moon in { $flights ->
    [one] one flight
   *[other] { $flights } flights
}. Could it be done in fewer?
moon-flights-behind = Flights so far: { $flights }. Your record to the Moon: { $fewest }.
fly-on = Fly on

## Beginning again

begin-again = Begin again
retell-about = The houses are rebuilt, and your record of { $flights ->
    [one] one flight
   *[other] { $flights } flights
} is there to beat. You keep your coins, gear, rank and all that you have bought, but he is out of practice: upgrades count only up to a low level, which rises with each house that falls.
retell-choose = Pick a perk. It is free, and it is for ever.
retell-no-perks = He has every perk already.
not-yet = Not yet
begin = Once upon a time…
