<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.toss_the_wolf.tanks</id>
  <name>Tanks</name>
  <summary>3D tank battle against the clock</summary>
  <summary xml:lang="pl">Trójwymiarowa bitwa czołgów na czas</summary>
  <summary xml:lang="ro">O luptă 3D cu tancuri, contra cronometru</summary>
  <description>
    <p>Drive a tank through arenas full of enemies. Flank their armour, chain your kills and stay alive until time runs out.</p>
    <p xml:lang="pl">Prowadź czołg przez areny pełne wrogów. Zachodź ich z flanki, niszcz jednego po drugim i przetrwaj do końca czasu.</p>
    <p xml:lang="ro">Condu un tanc prin arene pline de inamici. Atacă-i din flanc, distruge-i unul după altul și rezistă până expiră timpul.</p>
  </description>
  <developer_name>The Toss the Wolf and Tanks developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">tanks.desktop</launchable>
  <provides>
    <binary>tanks</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>pl</lang>
    <lang>ro</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
