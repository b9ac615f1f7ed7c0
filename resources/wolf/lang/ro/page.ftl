### The leaderboard's web page.

page-pitch = Lansează un lup din tun și ține-l în aer.
page-how-to-play = Virează, trage și plonjează pe tot ce te saltă, apoi dărâmă casele purceilor. Câștigă cel mai lung zbor.
page-join-here = E gratuit și merge în browser. Fiecare record al tău intră în acest clasament.
page-get-the-game = Ca să joci, rulează în dosarul cu sursele jocului:
page-join = Scrie în Setări adresa primei pagini a acestui site și fiecare record al tău va intra în clasament.
page-verified = Serverul verifică fiecare zbor, refăcându-l din comenzile jucătorului.
page-open-download = Privește un zbor sau întrece-te cu el din clasamentul jocului, ori descarcă-l și rulează:
page-language = Limbă

page-today = Provocarea zilei
page-days = Zile trecute
page-other-days = Alte zile
page-earlier-days = Zile mai vechi
page-all-time-about = Orice lume, orice lansator
page-today-about = Provocarea de azi: aceeași lume și același echipament pentru toți, până la miezul nopții UTC
page-day-about = Provocarea zilei: aceeași lume și același echipament pentru toți
page-days-about = Fiecare provocare începe la miezul nopții UTC.
page-players = { $number }{ "\u00A0" }{ $count ->
        [one] lup
        [few] lupi
       *[other] de lupi
    }
page-winner = Primul loc:
page-nobody-yet = N-a zburat nimeni încă. Primul loc e liber.
page-nobody-flew = Niciun zbor în această zi.
page-no-days = Niciun zbor în zilele dinainte.

page-search = Jucător
page-find = Caută
page-no-such-name = Nimeni din acest clasament nu are numele acesta.
page-suggestions = Acestea încep la fel:
page-pages = Pagini
page-position = Pagina { $page } din { $pages }
page-first = Prima pagină
page-previous = Pagina anterioară
page-next = Pagina următoare
page-last = Ultima pagină

page-plot = Traiectoria zborului
page-height = înălțime { $height }
page-held = { $house } l-a oprit
page-broken = { $house } a căzut
page-earlier-rules = reguli mai vechi
page-download = Descarcă zborul
page-beaten = Jucătorul a zburat între timp mai departe
page-recording-gone = Înregistrarea acestui zbor nu se mai păstrează.

page-missing = Pe lângă!
page-missing-detail = La această adresă nu e nimic. Poate e scrisă greșit sau ce era aici a fost șters.
page-out-of-order = Defecțiune
page-out-of-order-detail = Clasamentul nu poate fi citit acum. Încearcă mai târziu.
page-back = Înapoi la clasament
