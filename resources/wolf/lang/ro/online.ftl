board-title = Clasament
board-all-time = General
board-daily = Zilnic
board-own = Ale mele
board-world = Mondial
board-newgrounds = Newgrounds
board-watch = Privește
board-race = Cursă
board-refresh = Reîncarcă
board-rename = Alt nume
board-date = { $day } { $month ->
        [1] ianuarie
        [2] februarie
        [3] martie
        [4] aprilie
        [5] mai
        [6] iunie
        [7] iulie
        [8] august
        [9] septembrie
        [10] octombrie
        [11] noiembrie
       *[12] decembrie
    } { $year }

board-loading = Se încarcă clasamentul…
board-fetching = Se descarcă zborul…
board-empty = Niciun zbor încă
board-empty-detail = Primul loc e liber. Du-te și ia-l!
board-offline = Clasamentul nu este disponibil
board-flying-as = Zbori ca { $name }
board-no-server = Zbori ca { $name }. Ca să te întreci cu lumea, scrie un server în Setări.

board-posted = Recordul tău este în clasament
board-place-all-time = Locul { $rank } în clasamentul general
board-place-daily = Locul { $rank } în provocarea zilei
board-record-waits = Clasamentul nu este disponibil. Recordul va fi trimis mai târziu
board-refused = Recordul nu a intrat în clasament
board-name-taken = Numele { $name } este luat
board-pick-another = Alege altul și recordul va intra în clasament.
board-no-recording = Zborul nu a putut fi încărcat
board-bad-address = Aceasta nu este adresa unui server
board-address-example = Ar trebui să arate așa: https://scores.example.org

ng-sign-in = Conectare
ng-sign-out = Deconectare
ng-cancel = Anulează
ng-invitation = Conectează-te la Newgrounds pentru medalii, clasament și salvare în cloud.
ng-connecting = Conectare la Newgrounds…
ng-in-browser = Termină conectarea în browser.
ng-signed-in = Conectat la Newgrounds ca { $name }
ng-offline = Newgrounds nu este disponibil. Progresul va fi trimis mai târziu
ng-cancelled = Conectarea la Newgrounds a fost anulată
ng-expired = Sesiunea Newgrounds a expirat
ng-no-browser = Deschide această pagină ca să te conectezi
ng-no-scoreboard = Newgrounds nu are acest clasament
ng-cloud-merged = Progresul tău din cloud a sosit
ng-cloud-afresh = Ai luat-o de la capăt pe alt calculator. Vechea salvare este păstrată sub un nume cu dată
ng-failed = O cerere către Newgrounds a eșuat
ng-misconfigured = Newgrounds este oprit: configurarea are o greșeală

board-certificate = Certificatul serverului a fost respins
board-record-waits-certificate = Certificatul serverului a fost respins. Recordul va fi trimis mai târziu
ng-certificate = Certificatul Newgrounds a fost respins
certificate-out-of-date = Nu este în termen sau ceasul acestui calculator este greșit.
certificate-wrong-address = Este emis pentru altă adresă.
certificate-untrusted = Nu provine de la o autoritate în care acest calculator are încredere.
