<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-atelier2048-assignment">
    <comment>Atelier 2048 assignment</comment>
    <comment xml:lang="fr">Devoir Atelier 2048</comment>
    <sub-class-of type="application/json"/>
    <icon name="atelier2048"/>
    <glob pattern="*.a2048"/>
  </mime-type>
  <mime-type type="application/x-atelier2048-game">
    <comment>Atelier 2048 game</comment>
    <comment xml:lang="fr">Partie Atelier 2048</comment>
    <sub-class-of type="application/json"/>
    <icon name="atelier2048"/>
    <glob pattern="*.g2048"/>
  </mime-type>
</mime-info>
