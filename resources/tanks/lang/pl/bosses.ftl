boss-phase = Faza { $phase } z { $phases }
boss-hint = Zniszcz oznaczone części
boss-doomed = Odsuń się!
boss-beaten = Zniszczony
sealed = Jeszcze nie

model-train = Żelazny Dzik
phase-train-1 = Odstrzel wagony z działami
phase-train-2 = Omijaj czerwone kręgi i wykolej ciężkie działa
phase-train-3 = Pędzi na oślep! Zetnij pętlę i trzymaj się z dala od torów
model-gun_wagon = Wagon z działami
model-rocket_wagon = Wagon z rakietami
model-cannon_wagon = Działo kolejowe

model-battleship = Piaskowy Rekin
phase-battleship-1 = Zniszcz działa na obu burtach
phase-battleship-2 = Odjedź, celuj wysoko i oczyść pokład
phase-battleship-3 = Taranuje! Zjedź z drogi i strzelaj w rufę
model-sponson = Działo burtowe
model-naval_turret = Wieża główna
model-conning_tower = Mostek

model-fortress = Zimowa Korona
model-open_fortress = Zimowa Korona
phase-fortress-1 = Zburz cztery baszty
phase-fortress-2 = Wjedź do środka i strzelaj do wózków z wyprzedzeniem
phase-fortress-3 = Zestrzel moździerz z dachu
phase-fortress-4 = Serce jest odsłonięte. Przemykaj między pociskami
model-bastion = Baszta
model-trolley = Wózek z działem
model-great_mortar = Wielki moździerz

model-ace = Biała Żmija
model-charging_ace = Biała Żmija
model-sniping_ace = Biała Żmija
model-last_ace = Biała Żmija
phase-ace-1 = Odstrzel jej wyrzutnie rakiet
phase-ace-2 = Uniknij szarży i traf w dopalacz, gdy cię minie
phase-ace-3 = Sobowtóry giną od jednego trafienia. Dopadnij prawdziwą
phase-ace-4 = Koniec sztuczek. Dokończ dzieła
model-double = Sobowtór Żmii
about-double = Udaje Żmiję, dopóki nie oberwie.
answer-double = jedno trafienie go zdemaskuje
model-rocket_pod = Wyrzutnia rakiet
model-booster = Dopalacz
