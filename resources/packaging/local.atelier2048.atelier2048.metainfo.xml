<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no home page and no domain name: hence no URL, and an id in "local". -->
<component type="desktop-application">
  <id>local.atelier2048.atelier2048</id>@metadata_licence@
  <name>Atelier 2048</name>
  <summary>Play 2048, see how each move is computed, then program it</summary>
  <summary xml:lang="fr">Jouez à 2048, suivez le calcul de chaque coup, puis programmez-le</summary>
  <description>
    <p>Atelier 2048 is the sliding-tile game, with a panel that steps through the algorithm behind any move: turn the grid, shift the zeros, add, shift again.</p>
    <p xml:lang="fr">Atelier 2048 est le jeu de tuiles, accompagné d’un panneau qui déroule l’algorithme de chaque coup : tourner la grille, décaler les zéros, additionner, décaler de nouveau.</p>
    <p>It includes a lesson for the classroom projector, and a workshop that tests pupils’ own JavaScript or Python functions. It works offline and needs no graphics card.</p>
    <p xml:lang="fr">Il comprend une leçon à projeter en classe et un atelier qui teste les fonctions JavaScript ou Python des élèves. Il fonctionne hors ligne et sans carte graphique.</p>
  </description>
  <launchable type="desktop-id">atelier2048.desktop</launchable>
  <provides>
    <binary>atelier2048</binary>
    <mediatype>application/x-atelier2048-assignment</mediatype>
    <mediatype>application/x-atelier2048-game</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
