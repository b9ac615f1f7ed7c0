garage = Garaj
about-garage = Alege tancul, dispozitivul și vopseaua. Stelele din campanie deblochează altele.
garage-agility = Agilitate
garage-shell = Forța proiectilului
garage-rate = Cadență
needs-stars = { $stars ->
    [one] Cere { $stars } stea din campanie
    [few] Cere { $stars } stele din campanie
   *[other] Cere { $stars } de stele din campanie
}
open-in-practice = Blocat, dar disponibil la antrenament
next-unlock = La { $stars ->
    [one] { $stars } stea
    [few] { $stars } stele
   *[other] { $stars } de stele
}: { $name }
unlocked = Nou în garaj: { $names }
all-unlocked = Totul este deblocat
unlock-model = tancul { $name }
unlock-gadget = dispozitivul { $name }
unlock-paint = vopseaua { $name }

role-player = Tanc universal
knack-player = Fără puncte slabe, trage o dată pe secundă.
model-light = Nevăstuica
role-light = Tanc ușor
about-light = Cel mai iute și cel mai subțire. Tunul abia zgârie blindajul frontal, așa că nu te opri: ocolește-i.
knack-light = Lovește mult mai tare din lateral și din spate. Dispozitivul se încarcă mai iute.
model-ram = Zimbrul
role-ram = Tanc greu
about-ram = Virează și încarcă greu, dar stă după un zid de oțel. Ține fața spre inamic și treci direct prin el.
knack-ram = Izbește și amețește tot ce întâlnește. Dărâmă casele mici.
model-howitzer = Bâtlanul
role-howitzer = Obuzier
about-howitzer = Trage peste ziduri și dealuri, țintind pământul. Încarcă încet, iar proiectilele zboară mult: trage înainte și în grupuri.
knack-howitzer = Orice proiectil explodează și amețește, deci lovești și pe aproape.

paint = Vopsea
paint-factory = Albastru de fabrică
paint-midnight = Miezul nopții
paint-forest = Pădure
paint-glacier = Ghețar
paint-lagoon = Lagună
paint-storm = Furtună
paint-silver = Argint
paint-gold = Aur
