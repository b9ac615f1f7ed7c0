## In flight

record = RECORD
new-record = Record nou!
race-won = L-ai depășit!
your-best = Recordul tău
power = Putere { $percent }%
full-power = Putere maximă!
chain = Serie ×{ $length }
no-ammo = Clic!
skewer-boost = FRIGĂRUIE!
house-broken = PRAF ȘI PULBERE!
house-held = BUF!
house-fast-enough = { $house } la { $metres } m: ai destulă viteză!
house-needs = minimum { $speed }
house-too-slow = { $house } la { $metres } m: prea încet!
tag-practice = Antrenament
tag-race = Cursă (antrenament)
tag-daily = Provocarea zilei
tag-replay = Reluare
tag-old-replay = Înregistrare cu alte reguli: doar traiectoria

prompt-swing = Țintește, ține [{ $button }] și dă-i drumul la putere maximă
prompt-pull = { $device ->
    [pad] Țintește cu maneta, ține [{ $button }] ca să întinzi praștia și dă-i drumul
   *[desk] Ține [{ $button }], trage înapoi și dă-i drumul
}
prompt-pump = Apasă repede [{ $button }] ca să crești presiunea
prompt-fuse = Țintește, ține [{ $button }] și dă-i drumul până nu se stinge fitilul
prompt-sweep = Ține [{ $button }] ca să oprești țeava și dă-i drumul la putere maximă
prompt-steer = { $device ->
    [pad] Dirijează-l cu maneta
   *[desk] Dirijează cu [{ $up }] și [{ $down }] sau ține [{ $pointer }] ca să urmeze cursorul
}
prompt-shoot = [{ $button }] trage cu pistolul. Îl saltă cel mai tare când cade
prompt-dive = [{ $button }] intră în picaj spre marcaj. Ochește o ciupercă!
prompt-fast = Ține [{ $button }] ca să grăbești timpul

shout-mushroom = ȚUP!
shout-mine = BUUUM!
shout-tank = VRUUM!
shout-toilet = PLEOSC!
shout-spikes = AOLEU!
shout-bird = POC!
shout-storm_cloud = BZZZT!
shout-anvil = ZDRANG!
shout-ufo = VÂÂÂJ!
shout-ammo = MUNIȚIE!
shout-pig = GUIȚ!
shout-sheep = BEEE!
