## In flight

record = REKORD
new-record = Nowy rekord!
race-won = Prowadzisz!
your-best = Twój rekord
power = Moc { $percent }%
full-power = Pełna moc!
chain = Seria ×{ $length }
no-ammo = Pstryk!
skewer-boost = SZASZŁYK!
house-broken = CHUCH I DMUCH!
house-held = ŁUP!
house-fast-enough = { $house } za { $metres } m: da radę!
house-needs = potrzeba { $speed }
house-too-slow = { $house } za { $metres } m: za wolno!
tag-practice = Trening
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
prompt-shoot = [{ $button }] to strzał z pistoletu. Najmocniej podbija, gdy wilk spada
prompt-dive = [{ $button }] to pikowanie na znacznik. Celuj w grzyba!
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
