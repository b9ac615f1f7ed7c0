## The map and the briefing

campaign = Campanie
score-attack = Joc pe puncte
about-campaign = Douăzeci și patru de misiuni în patru ținuturi, cu câte trei stele.
campaign-map = Hartă
more-missions = Alte misiuni
mission-locked = Câștigă mai întâi misiunea dinainte
mission-practice = Antrenament: stelele și timpii nu se păstrează
time-limit = Limită { $time }
best-time = Cel mai bun timp { $time }
briefing = Instructaj
start = Înainte
you = Tu
more-orders = Alte ordine vor veni prin radio

star-win = Câștigă misiunea
star-time = Câștigă în { $time }
star-hits = { $count ->
    [0] Nu încasa nicio lovitură
    [one] Încasează cel mult o lovitură
    [few] Încasează cel mult { $count } lovituri
   *[other] Încasează cel mult { $count } de lovituri
}
star-accuracy = Atinge o precizie de { $count }%
star-behind = { $count ->
    [one] Distruge un inamic din spate
    [few] Distruge { $count } inamici din spate
   *[other] Distruge { $count } de inamici din spate
}
star-barrels = { $count ->
    [one] Distruge un inamic cu un butoi
    [few] Distruge { $count } inamici cu butoaie
   *[other] Distruge { $count } de inamici cu butoaie
}
star-chain = { $count ->
    [few] Distruge { $count } inamici în serie
   *[other] Distruge { $count } de inamici în serie
}

## In a mission

aim-ally = Aliat
objective-new = Obiectiv nou
objective-done = Obiectiv îndeplinit
objective-failed = Obiectiv ratat
hold-outside = Intră în cerc
hold-holding = Poziție menținută
hold-contested = Inamic în cerc: alungă-l
content-mistakes = { $count ->
    [one] Fișierele au o greșeală. Rulează ultima versiune bună.
    [few] Fișierele au { $count } greșeli. Rulează ultima versiune bună.
   *[other] Fișierele au { $count } de greșeli. Rulează ultima versiune bună.
}

## Results

mission-won = Misiune îndeplinită
mission-lost = Misiune eșuată
lost-time = Timpul a expirat
lost-escaped = Inamicul a trecut
lost-allies = Ce aveai de apărat a fost distrus
lost-objective = Neîndeplinit: { $objective }
console-mission-won = Misiune îndeplinită. Stele: { $stars } din 3.
console-mission-lost = Misiune eșuată. { $why }.
star-new = Stea nouă!
star-kept = Câștigată deja
star-yours = De data asta: { $figure }
stat-time = Timp
new-best-time = Cel mai bun timp al tău! Era { $time }
unlocked = Nou în garaj: { $names }
next-mission = Mai departe
retry = Din nou
watch-mission = Revezi

ending = Războiul s-a încheiat
ending-story = Ultimul tun a tăcut, iar orașul și-a aprins din nou ferestrele. De la râu până la acoperișuri, un singur tanc a făcut tot drumul. Deschide trapa, comandante: pe tine te aclamă.
ending-time = Cei mai buni timpi ai tăi însumează { $time }
ending-onward = Mai sunt stele de câștigat, iar în jocul fără sfârșit tancurile nu se termină.
ending-complete = Toate stelele sunt ale tale. A rămas doar jocul fără sfârșit.
