<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.toss_the_wolf.wolf</id>
  <name>Toss the Wolf</name>
  <summary>Fire a wolf from a cannon and keep him flying</summary>
  <summary xml:lang="pl">Wystrzel wilka z armaty i utrzymaj go w locie</summary>
  <summary xml:lang="ro">Trage cu lupul din tun și ține-l în zbor</summary>
  <description>
    <p>Steer, shoot and dive to bounce the wolf off mushrooms, mines and flying toilets. Spend what he earns, and knock down the three pigs' houses.</p>
    <p xml:lang="pl">Steruj, strzelaj i nurkuj, aby odbijać wilka od grzybów, min i latających toalet. Wydawaj to, co zarobi, i burz domki trzech świnek.</p>
    <p xml:lang="ro">Cârmește, trage și plonjează ca lupul să sară din ciuperci, mine și toalete zburătoare. Cheltuiește ce câștigă și dărâmă casele celor trei purceluși.</p>
  </description>
  <developer_name>The Toss the Wolf and Tanks developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">wolf.desktop</launchable>
  <provides>
    <binary>wolf</binary>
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
