export = Exportă
import = Importă
transfer-about = Ca să joci în alt browser sau pe alt calculator, exportă aici și importă acolo. Cele două salvări se adună.
exported = Salvarea a fost exportată
exported-detail = Păstrează fișierul pentru tine: cine îl are poate trimite scoruri în numele tău.
imported = Importat. Acum zbori ca { $name }
transfer-failed = Salvarea nu a putut fi mutată
download-failed = O parte din joc nu a putut fi descărcată. Reîncarcă pagina ca să încerci din nou

touch-launch = Hai!
touch-shoot = Armă
touch-dive = Plonjon
touch-fast = Repede
touch-aim = Ochește
touch-steer = Virează
touch-up = Degetul mare stâng
touch-down = { touch-up }
touch-restart = În acest meniu
