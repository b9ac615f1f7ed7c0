## In flight

record = REKORD
new-record = Nowy rekord!
race-won = Prowadzisz!
your-best = Twój rekord
power = Moc { $percent }%
no-ammo = Pstryk!
skewer-boost = SZASZŁYK!
house-broken = CHUCH I DMUCH!
house-held = ŁUP!
house-fast-enough = { $house } za { $distance }: da radę!
house-needs = potrzeba { $speed }
house-too-slow = { $house } za { $distance }: za wolno!
perfect = IDEALNIE!
bullseye = W DZIESIĄTKĘ!
dizzy = KOŁOWACIZNA!
thrown-on = DALEJ, JAZDA!
smash = TRZASK!
frenzy = WIELKI ZŁY WILK!
stamina = Kondycja
worn-out = Bez sił!
out-of-breath = Brak tchu!
numb = Paraliż!
now = JUŻ!
ride-success = Brawo!
ride-failure = Ups!
ride-perfect = JAZDA IDEALNA!
house-cracked = PĘKA! { $before } » { $after } m/s
moonbound = NA KSIĘŻYC!
tag-practice = Trening
tag-slowed = Zwolnione tempo: bez rekordu
tag-race = Wyścig (trening)
tag-daily = Wyzwanie dnia
tag-replay = Powtórka
tag-old-replay = Nagrane przy innych zasadach: tylko tor lotu

prompt-swing = Wyceluj, przytrzymaj [{ $button }] i puść przy pełnej mocy
prompt-pull = { $device ->
    [pad] Wyceluj gałką, naciągnij procę, trzymając [{ $button }], i puść
   *[desk] Przytrzymaj [{ $button }], pociągnij do tyłu i puść
}
prompt-pump = Wciskaj szybko [{ $button }], żeby zwiększyć ciśnienie
prompt-fuse = Wyceluj, przytrzymaj [{ $button }] i puść, zanim lont zgaśnie
prompt-sweep = Przytrzymaj [{ $button }], by zatrzymać lufę, i puść przy pełnej mocy
prompt-steer = { $device ->
    [pad] Steruj gałką
   *[desk] Steruj: [{ $up }] i [{ $down }] albo trzymaj [{ $pointer }], by lecieć za kursorem
}
prompt-shoot = [{ $button }] to strzał. Najmocniejszy, gdy wilk spada, a lufa ostygła
prompt-dive = [{ $button }] to pikowanie. Poczekaj na złote kropki
prompt-bullseye = Cel namierzony! Pikuj: [{ $button }]
prompt-stamina = Wilk słabnie! Celne pikowanie przywraca kondycję
prompt-dizzy = Za dużo pikowania! Wleć w dopalacz albo strzel: [{ $button }]
prompt-bed = Wciśnij [{ $button }], gdy łóżko ląduje
prompt-beanstalk = Wciskaj szybko [{ $button }], żeby rosła
prompt-cart = Wciśnij [{ $button }], by przeskoczyć pniak
prompt-goose = Trzymaj [{ $button }], puść na zielonym
prompt-cauldron = Grzej, trzymając [{ $button }], puść na zielonym
prompt-broom = { $device ->
    [pad] Steruj gałką przez obręcze
   *[desk] Leć przez obręcze: kursor albo [{ $up }] i [{ $down }]
}
prompt-fast = Przytrzymaj [{ $button }], żeby przyspieszyć czas

shout-mushroom = HOPSA!
shout-mine = KABUM!
shout-tank = WRRUM!
shout-toilet = CHLUST!
shout-spikes = AUĆ!
shout-bird = BUM!
shout-storm_cloud = BZZZT!
shout-anvil = BRZDĘK!
shout-ufo = ZIUUU!
shout-ammo = NABOJE!
shout-pig = KWIK!
shout-sheep = BEEE!
shout-haystack = PUF!
shout-kite = HUUURA!
shout-scarecrow = ZAPLĄTANY!
shout-frog = KUM!
shout-wisp = SZUUU!
shout-mosquitoes = SWĘDZI!
shout-seal = AU AU!
shout-snow_goose = GĘ GĘ!
shout-snowman = BRRR!
shout-basket = MNIAM!
shout-owl = UHU!
shout-bear_trap = KŁAP!
shout-jelly = CHYBOT!
shout-candy_floss = SŁODKO!
shout-toffee = LEPI SIĘ!
shout-harp = BRZDĄK!
shout-golden_egg = ZŁOTO!
shout-giant_fist = PAC!
shout-balloon = PYK!
shout-satellite = PIP PIP!
shout-meteor = PARZY!
shout-pitchfork = DZIAB!
shout-log = BĘC!
shout-flying_brick = ŁUBUDU!
shout-rolling_pin = TRACH!
shout-hex = UROK!
shout-boulder = CHRUP!
shout-firework = PIF-PAF!
shout-red_hood = WITAJ, DZIECINO!
