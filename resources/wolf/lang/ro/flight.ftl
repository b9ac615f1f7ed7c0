## In flight

record = RECORD
new-record = Record nou!
race-won = L-ai depășit!
your-best = Recordul tău
power = Putere { $percent }%
no-ammo = Clic!
skewer-boost = FRIGĂRUIE!
house-broken = PRAF ȘI PULBERE!
house-held = BUF!
house-fast-enough = { $house } la { $distance }: ai destulă viteză!
house-needs = minimum { $speed }
house-too-slow = { $house } la { $distance }: prea încet!
perfect = PERFECT!
bullseye = LA FIX!
dizzy = AMEȚIT!
thrown-on = TOT ÎNAINTE!
smash = ZDROBIT!
frenzy = LUPUL CEL RĂU!
stamina = Vlagă
worn-out = Fără vlagă!
out-of-breath = Fără suflu!
numb = Paralizat!
now = ACUM!
ride-success = Bravo!
ride-failure = Hopa!
ride-perfect = CURSĂ PERFECTĂ!
house-cracked = A CRĂPAT! { $before } » { $after } m/s
moonbound = PE LUNĂ!
tag-practice = Antrenament
tag-slowed = Încetinit: fără record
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
prompt-shoot = [{ $button }] trage. Cel mai tare când cade și arma s-a răcit
prompt-dive = [{ $button }] intră în picaj. Așteaptă punctele aurii
prompt-bullseye = Țintă prinsă! Picaj: [{ $button }]
prompt-stamina = Obosește! Un picaj la fix îi redă vlaga
prompt-dizzy = Prea multe picaje! Virează spre un ajutor sau trage: [{ $button }]
prompt-bed = Apasă [{ $button }] când aterizează patul
prompt-beanstalk = Apasă repede [{ $button }] ca să crească
prompt-cart = Apasă [{ $button }] ca să sari buturugile
prompt-goose = Ține [{ $button }], lasă pe verde
prompt-cauldron = Ține [{ $button }] pentru abur, lasă pe verde
prompt-broom = { $device ->
    [pad] Treci prin inele cu maneta
   *[desk] Prin inele: cursorul sau [{ $up }] și [{ $down }]
}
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
shout-haystack = PUF!
shout-kite = IUHUU!
shout-scarecrow = ÎNCÂLCIT!
shout-frog = OAC!
shout-wisp = FÂȘȘ!
shout-mosquitoes = PIȘCĂ!
shout-seal = HAM HAM!
shout-snow_goose = GA GA!
shout-snowman = BRRR!
shout-basket = MIAM!
shout-owl = BUHUHU!
shout-bear_trap = HAȚ!
shout-jelly = BÂȚ!
shout-candy_floss = CE DULCE!
shout-toffee = LIPICIOS!
shout-harp = ZBÂRN!
shout-golden_egg = AUR!
shout-giant_fist = PLEOSC!
shout-balloon = POC!
shout-satellite = BIP BIP!
shout-meteor = FRIGE!
shout-pitchfork = ÎNȚEAPĂ!
shout-log = BUF!
shout-flying_brick = TRONC!
shout-rolling_pin = JAP!
shout-hex = BLESTEM!
shout-boulder = TROSC!
shout-firework = FÂS-BUM!
shout-red_hood = BUNĂ, FETIȚO!
