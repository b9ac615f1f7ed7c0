boss-phase = Faza { $phase } din { $phases }
boss-hint = Distruge părțile marcate
boss-doomed = Ferește-te!
boss-beaten = Distrus
sealed = Nu încă

model-train = Mistrețul de Fier
phase-train-1 = Distruge vagoanele cu tunuri
phase-train-2 = Ocolește cercurile roșii și deraiază tunurile grele
phase-train-3 = A luat-o razna! Taie bucla și stai departe de șine
model-gun_wagon = Vagon cu tunuri
model-rocket_wagon = Vagon cu rachete
model-cannon_wagon = Tun feroviar

model-battleship = Rechinul Nisipurilor
phase-battleship-1 = Distruge tunurile din ambele borduri
phase-battleship-2 = Depărtează-te, țintește sus și curăță puntea
phase-battleship-3 = Te izbește! Dă-te la o parte și lovește-i pupa
model-sponson = Tun de bord
model-naval_turret = Turelă principală
model-conning_tower = Punte de comandă

model-fortress = Coroana Iernii
model-open_fortress = Coroana Iernii
phase-fortress-1 = Dărâmă cele patru turnuri
phase-fortress-2 = Intră și țintește înaintea tunurilor care se rotesc
phase-fortress-3 = Doboară mortierul de pe acoperiș
phase-fortress-4 = Inima e descoperită. Strecoară-te printre obuze
model-bastion = Turn
model-trolley = Vagonet cu tun
model-great_mortar = Marele mortier

model-ace = Vipera Albă
model-charging_ace = Vipera Albă
model-sniping_ace = Vipera Albă
model-last_ace = Vipera Albă
phase-ace-1 = Doboară-i lansatoarele de rachete
phase-ace-2 = Ferește-te de atac și lovește-i propulsorul din spate
phase-ace-3 = Sosiile cad dintr-o lovitură. Prinde-o pe cea adevărată
phase-ace-4 = Gata cu trucurile. Termin-o
model-double = Sosia Viperei
about-double = Trece drept Vipera, până e lovită.
answer-double = o lovitură o dă de gol
model-rocket_pod = Lansator de rachete
model-booster = Propulsor
