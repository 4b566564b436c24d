<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AccuracyCard</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Précision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>moves</comment>
        <translation>Meilleurs</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>moves</comment>
        <translation>Bons</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>Imprécisions</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Gaffes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>AliasActivity</name>
    <message>
        <source>What ligne is</source>
        <translation>Ce que désigne ligne</translation>
    </message>
    <message>
        <source>The same array</source>
        <translation>Le même tableau</translation>
    </message>
    <message>
        <source>A copy</source>
        <translation>Une copie</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Repartir du début</translation>
    </message>
    <message>
        <source>Only the copy has changed: the grid is as it was.</source>
        <translation>Seule la copie a changé&#xa0;: la grille est intacte.</translation>
    </message>
    <message>
        <source>The test changed ligne, and so the grid too: there is only one array.</source>
        <translation>Le test a modifié la variable ligne, donc aussi la grille&#xa0;: il n’y a qu’un seul tableau.</translation>
    </message>
    <message>
        <source>This test started from the result of the last, so its answer is not that of the first.</source>
        <translation>Ce test est reparti du résultat du précédent&#xa0;: il ne donne pas la même réponse que le premier.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Unknown option --%1. See --help.</source>
        <translation>Option inconnue&#xa0;: --%1. Voir --help.</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 ne prend pas de valeur.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 attend une valeur.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>A board, such as &quot;2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0&quot;</source>
        <translation>Une grille, par exemple &quot;2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0&quot;</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Read the board from a file; - is standard input</source>
        <translation>Lire la grille dans un fichier&#xa0;; - désigne l’entrée standard</translation>
    </message>
    <message>
        <source>The seed of the random draws, from 0 to 4294967295</source>
        <translation>La graine des tirages au hasard, de 0 à 4294967295</translation>
    </message>
    <message>
        <source>Cells a side, from 3 to 8 (default: 4)</source>
        <translation>Nombre de cases par côté, de 3 à 8 (4 par défaut)</translation>
    </message>
    <message>
        <source>A 4 comes 1 time in 5 (lesson, the default) or in 10</source>
        <translation>Un 4 sort 1 fois sur 5 (lesson, par défaut) ou sur 10</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Écrire le résultat en JSON</translation>
    </message>
    <message>
        <source>--%1 is required. See --help.</source>
        <translation>L’option --%1 est obligatoire. Voir --help.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 attend l’une des valeurs %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Give --board or --board-file, not both.</source>
        <translation>Donnez --board ou --board-file, mais pas les deux.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: there is no such file.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: it is a folder.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: c’est un dossier.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: permission denied.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: accès refusé.</translation>
    </message>
    <message>
        <source>--size is %1, but the board has %2 rows.</source>
        <translation>--size vaut %1, mais la grille a %2 lignes.</translation>
    </message>
    <message>
        <source>One letter a move: Left, Down, Right, Up</source>
        <translation>Une lettre par coup&#xa0;: L gauche, D bas, R droite, U haut</translation>
    </message>
    <message>
        <source>--moves: “%1” at position %2 is not one of L, D, R, U (left, down, right, up).</source>
        <translation>--moves&#xa0;: «&#xa0;%1&#xa0;», en position %2, n’est pas l’une des lettres L, D, R, U (gauche, bas, droite, haut).</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>this is not a file.</source>
        <translation>ce n’est pas un fichier.</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>the disk is full, or your share of it is used up.</source>
        <translation>le disque est plein, ou votre quota est atteint.</translation>
    </message>
    <message>
        <source>the file is larger than this disk allows.</source>
        <translation>le fichier dépasse la taille permise sur ce disque.</translation>
    </message>
    <message>
        <source>the file or its folder is read-only, or another program holds the file.</source>
        <translation>le fichier ou son dossier est en lecture seule, ou un autre programme utilise le fichier.</translation>
    </message>
    <message>
        <source>another program holds the file.</source>
        <translation>un autre programme utilise le fichier.</translation>
    </message>
    <message>
        <source>the name is too long, or not allowed on this disk.</source>
        <translation>le nom est trop long, ou interdit sur ce disque.</translation>
    </message>
    <message>
        <source>the disk or the network does not answer.</source>
        <translation>le disque ou le réseau ne répond pas.</translation>
    </message>
    <message>
        <source>the system answers “%1”.</source>
        <translation>le système répond «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>AutoplayCommand</name>
    <message>
        <source>--until takes a tile, which is a power of two from 2 to %1, not “%2”.</source>
        <translation>--until attend une tuile, c’est-à-dire une puissance de deux de 2 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Games played: %1 of %2</source>
        <translation>Parties jouées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Games played: %1</source>
        <translation>Parties jouées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Average score: %1</source>
        <translation>Score moyen&#xa0;: %1</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>Meilleur score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Average number of moves: %1</source>
        <translation>Nombre moyen de coups&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tile reached</source>
        <translation>Tuile atteinte</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Let the coach play games, and count the tiles that it reaches.</source>
        <translation>Faire jouer des parties au coach et compter les tuiles qu’il atteint.</translation>
    </message>
    <message>
        <source>How many games, from 1 to %1</source>
        <translation>Le nombre de parties, de 1 à %1</translation>
    </message>
    <message>
        <source>TILE</source>
        <translation>TUILE</translation>
    </message>
    <message>
        <source>Games played at once (default: one a core; never more than %1)</source>
        <translation>Parties jouées à la fois (par défaut&#xa0;: une par cœur&#xa0;; jamais plus de %1)</translation>
    </message>
    <message>
        <source>Games are stopped at the tile %1.</source>
        <translation>Les parties sont arrêtées à la tuile %1.</translation>
    </message>
    <message>
        <source>Stop each game at this tile (default: none, or %1 from %2×%2 up)</source>
        <translation>Arrêter chaque partie à cette tuile (par défaut&#xa0;: aucune, ou %1 à partir de %2×%2)</translation>
    </message>
</context>
<context>
    <name>BoardCell</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
</context>
<context>
    <name>BoardEditor</name>
    <message>
        <source>Edit a board</source>
        <translation>Composer une grille</translation>
    </message>
    <message>
        <source>Board to edit:</source>
        <translation>Grille à composer&#xa0;:</translation>
    </message>
    <message>
        <source>Type a number, then Space. A click doubles a tile, a right click halves it.</source>
        <translation>Tapez un nombre, puis Espace. Un clic double une tuile, un clic droit la divise par deux.</translation>
    </message>
    <message>
        <source>Undo the edit</source>
        <translation>Annuler la modification</translation>
    </message>
    <message>
        <source>Redo the edit</source>
        <translation>Rétablir la modification</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jouer cette grille</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>This board has no tile, so it cannot be played.</source>
        <translation>Cette grille n’a aucune tuile&#xa0;: on ne peut pas y jouer.</translation>
    </message>
    <message>
        <source>The text is too long for a board: the limit is 64 KiB.</source>
        <translation>Ce texte est trop long pour une grille&#xa0;: la limite est de 64 Kio.</translation>
    </message>
    <message>
        <source>No board found. Write its rows like this: 2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0</source>
        <translation>Aucune grille trouvée. Écrivez ses lignes ainsi&#xa0;: 2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0</translation>
    </message>
    <message>
        <source>A board has 3 to 8 rows; this one has %1.</source>
        <translation>Une grille a de 3 à 8 lignes&#xa0;; celle-ci en a %1.</translation>
    </message>
    <message>
        <source>The board is not square: it has %1 rows, but row 1 ends at column %2.</source>
        <translation>La grille n’est pas carrée&#xa0;: elle a %1 lignes, mais la ligne 1 se termine à la colonne %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2: </source>
        <translation>Ligne %1, colonne %2&#xa0;: </translation>
    </message>
    <message>
        <source>a cell is missing; a square of %1 rows has %1 cells in each.</source>
        <translation>il manque une case&#xa0;; un carré de %1 lignes a %1 cases par ligne.</translation>
    </message>
    <message>
        <source>one cell too many; a square of %1 rows has %1 cells in each.</source>
        <translation>il y a une case de trop&#xa0;; un carré de %1 lignes a %1 cases par ligne.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>%1 is too large; the largest tile is 1073741824 (2^30).</source>
        <translation>%1 est trop grand&#xa0;; la plus grande tuile est 1073741824 (2^30).</translation>
    </message>
    <message>
        <source>%1 is not a tile; use a power of two (2, 4, 8…), or 0 for an empty cell.</source>
        <translation>%1 n’est pas une tuile&#xa0;; écrivez une puissance de deux (2, 4, 8…), ou 0 pour une case vide.</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>BugActivity</name>
    <message>
        <source>Exercise %1 · seed %2</source>
        <translation>Exercice %1 · graine %2</translation>
    </message>
    <message>
        <source>Other exercises</source>
        <translation>Autres exercices</translation>
    </message>
    <message>
        <source>Your row:</source>
        <translation>Vos tuiles&#xa0;:</translation>
    </message>
    <message>
        <source>It should give:</source>
        <translation>Résultat attendu&#xa0;:</translation>
    </message>
    <message>
        <source>This code gives:</source>
        <translation>Ce code donne&#xa0;:</translation>
    </message>
    <message>
        <source>Line %1 should be: `%2`</source>
        <translation>La ligne %1 devrait être&#xa0;: `%2`</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Exercice suivant</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>First run the code on a row that shows the bug. Then you can point at its line.</source>
        <translation>Exécutez d’abord le code sur des tuiles qui révèlent l’erreur. Vous pourrez ensuite désigner la ligne fautive.</translation>
    </message>
</context>
<context>
    <name>CellSplitter</name>
    <message>
        <source>Row %1: a bracket is missing here or just before.</source>
        <translation>Ligne %1&#xa0;: il manque un crochet ici ou juste avant.</translation>
    </message>
    <message>
        <source>There are more rows after row %1, where the board closes. Give one board.</source>
        <translation>D’autres lignes suivent la ligne %1, où la grille se referme. Donnez une seule grille.</translation>
    </message>
    <message>
        <source>A board on one line has 9, 16, 25, 36, 49 or 64 values; this one has %1.</source>
        <translation>Une grille écrite sur une seule ligne a 9, 16, 25, 36, 49 ou 64 valeurs&#xa0;; celle-ci en a %1.</translation>
    </message>
    <message>
        <source>The first row and column are blank: is this a %1×%1 board, or a smaller one that does not start in cell A1? Start the board in A1, and write 0 in its empty cells.</source>
        <translation>La première ligne et la première colonne sont vides&#xa0;: est-ce une grille de %1×%1, ou une plus petite qui ne commence pas en A1&#xa0;? Placez la grille en A1 et écrivez 0 dans ses cases vides.</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>The coach is playing</source>
        <translation>Le coach joue</translation>
    </message>
    <message>
        <source>Any key stops it. This game will set no best score.</source>
        <translation>Une touche suffit à l’arrêter. Cette partie ne comptera pas pour le record.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Hints are on</source>
        <translation>Conseils activés</translation>
    </message>
    <message>
        <source>Keep on</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Show a hint before every move</source>
        <translation>Afficher un conseil avant chaque coup</translation>
    </message>
    <message>
        <source>Keep hints on</source>
        <translation>Toujours afficher les conseils</translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message>
        <source>How far the coach looks ahead (default: strong)</source>
        <translation>Le niveau du coach&#xa0;: rapide (fast) ou fort (strong, par défaut)</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>up</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
</context>
<context>
    <name>CodeExercise</name>
    <message>
        <source>Complete %1: write the missing line.</source>
        <translation>Complétez %1&#xa0;: écrivez la ligne qui manque.</translation>
    </message>
    <message>
        <source>Trace %1: give n and the row at the end of each pass of the loop.</source>
        <translation>Déroulez %1&#xa0;: donnez n et le tableau ligne à la fin de chaque tour de boucle.</translation>
    </message>
    <message>
        <source>Find the bug in %1: give a row that shows it, then correct the wrong line.</source>
        <translation>Trouvez l’erreur dans %1&#xa0;: donnez une entrée qui la révèle, puis corrigez le code.</translation>
    </message>
    <message>
        <source>hasard(n) gives 0 to n − 1.</source>
        <translation>hasard(n) va de 0 à n − 1.</translation>
    </message>
</context>
<context>
    <name>CodeLanguageChoice</name>
    <message>
        <source>Language of the code</source>
        <translation>Langage du code</translation>
    </message>
    <message>
        <source>Pseudo-code</source>
        <translation>Pseudo-code</translation>
    </message>
</context>
<context>
    <name>CodeOnPaper</name>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Par exemple</translation>
    </message>
    <message>
        <source>Your row</source>
        <translation>Votre entrée</translation>
    </message>
    <message>
        <source>It should give</source>
        <translation>Résultat attendu</translation>
    </message>
    <message>
        <source>This code gives</source>
        <translation>Ce code donne</translation>
    </message>
    <message>
        <source>Line %1 should be:</source>
        <translation>La ligne %1 devrait être&#xa0;:</translation>
    </message>
</context>
<context>
    <name>CommandHelp</name>
    <message>
        <source>The language (default: the system&apos;s, else English)</source>
        <translation>La langue (par défaut celle du système, sinon l’anglais)</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Commands, which need no display (each takes --help):</source>
        <translation>Commandes, utilisables sans écran (chacune accepte --help)&#xa0;:</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. Put quotes round a value that has spaces.</source>
        <translation>Argument inattendu&#xa0;: «&#xa0;%1&#xa0;». Mettez entre guillemets une valeur qui contient des espaces.</translation>
    </message>
</context>
<context>
    <name>Confinement</name>
    <message>
        <source>Bubblewrap is not installed (on Debian or Ubuntu: sudo apt install bubblewrap).</source>
        <translation>Bubblewrap n’est pas installé (sous Debian ou Ubuntu&#xa0;: sudo apt install bubblewrap).</translation>
    </message>
    <message>
        <source>Bubblewrap is installed, but this system blocks it (%1). An administrator can allow it to create user namespaces: on Ubuntu 24.04, with the AppArmor profile given in the manual, under Installing.</source>
        <translation>Bubblewrap est installé, mais ce système le bloque (%1). Un administrateur peut l’autoriser à créer des espaces de noms utilisateur&#xa0;: sous Ubuntu 24.04, avec le profil AppArmor donné dans le manuel, à la page sur l’installation.</translation>
    </message>
    <message>
        <source>Install the python3 package (on Debian or Ubuntu: sudo apt install python3).</source>
        <translation>Installez le paquet python3 (sous Debian ou Ubuntu&#xa0;: sudo apt install python3).</translation>
    </message>
    <message>
        <source>On Windows it runs with your own rights, as it would in Thonny or IDLE.</source>
        <translation>Sous Windows, il s’exécute avec vos propres droits, comme dans Thonny ou IDLE.</translation>
    </message>
    <message>
        <source>It comes with Atelier 2048: install the program again.</source>
        <translation>Il est fourni avec Atelier 2048&#xa0;: réinstallez le programme.</translation>
    </message>
</context>
<context>
    <name>ConsoleActivity</name>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
</context>
<context>
    <name>ContentsDialog</name>
    <message>
        <source>Lesson complete. Well done!</source>
        <translation>Cours terminé. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>Reset your progress?</source>
        <translation>Effacer votre progression&#xa0;?</translation>
    </message>
    <message>
        <source>Every chapter will be marked as not done. Your games and your code are kept.</source>
        <translation>Tous les chapitres seront à refaire. Vos parties et votre code sont conservés.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>Effacer la progression</translation>
    </message>
    <message>
        <source>to answer: %1</source>
        <translation>sans réponse&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>DeleteDialog</name>
    <message>
        <source>Delete this bookmark?</source>
        <translation>Supprimer ce signet&#xa0;?</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est définitive.</translation>
    </message>
</context>
<context>
    <name>DrawsActivity</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Rounded (toFixed)</source>
        <translation>Arrondi (toFixed)</translation>
    </message>
    <message>
        <source>Fair draw</source>
        <translation>Tirage équitable</translation>
    </message>
    <message>
        <source>Share of the tiles that each cell received, in %</source>
        <translation>Part des tuiles reçue par chaque case, en&#xa0;%</translation>
    </message>
    <message>
        <source>Draw %1 tiles</source>
        <translation>Tirer %1 tuiles</translation>
    </message>
    <message>
        <source>In each pair of bars: rounded above, fair below.</source>
        <translation>Dans chaque paire de barres&#xa0;: arrondi en haut, équitable en bas.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Tile 4</source>
        <translation>Tuile 4</translation>
    </message>
</context>
<context>
    <name>DropSign</name>
    <message>
        <source>Drop to open</source>
        <translation>Déposez pour ouvrir</translation>
    </message>
</context>
<context>
    <name>ExerciseActivity</name>
    <message>
        <source>Level %1 · exercise %2 · solved: %3 · seed %4</source>
        <translation>Niveau %1 · exercice %2 · réussis&#xa0;: %3 · graine %4</translation>
    </message>
    <message>
        <source>Other exercises</source>
        <translation>Autres exercices</translation>
    </message>
</context>
<context>
    <name>ExerciseGenerator</name>
    <message>
        <source>Give the row after decale_zeros.</source>
        <translation>Donnez la ligne obtenue après decale_zeros.</translation>
    </message>
    <message>
        <source>Give the row after addition, before any shift.</source>
        <translation>Donnez la ligne obtenue après addition, sans la redécaler.</translation>
    </message>
    <message>
        <source>Move this row left: shift, add, shift again.</source>
        <translation>Poussez cette ligne vers la gauche&#xa0;: décalez, additionnez, redécalez.</translation>
    </message>
    <message>
        <source>Give the grid after one clockwise quarter turn.</source>
        <translation>Donnez la grille après un quart de tour dans le sens horaire.</translation>
    </message>
    <message>
        <source>Move the whole grid %1, with no new tile.</source>
        <translation>Jouez un coup %1, sans placer de nouvelle tuile.</translation>
    </message>
</context>
<context>
    <name>FigureCard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>Give a file name.</source>
        <translation>Donnez un nom de fichier.</translation>
    </message>
    <message>
        <source>“%1” was not found.</source>
        <translation>«&#xa0;%1&#xa0;» est introuvable.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>Dossier personnel</translation>
    </message>
    <message>
        <source>Folder name</source>
        <translation>Nom du dossier</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Choose this folder</source>
        <translation>Choisir ce dossier</translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop one thing at a time. For a class, drop the folder that holds all the work.</source>
        <translation>Déposez un seul élément à la fois. Pour une classe, déposez le dossier qui contient tous les travaux.</translation>
    </message>
    <message>
        <source>This cannot be dropped here. Drop a game, an assignment, or the folder or the zip of a class’s work.</source>
        <translation>Cela ne peut pas être déposé ici. Déposez une partie, un devoir, ou bien le dossier ou le zip des travaux d’une classe.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The folder cannot be read: permission denied.</source>
        <translation>Impossible de lire le dossier&#xa0;: accès refusé.</translation>
    </message>
    <message>
        <source>The folder cannot be read (%1).</source>
        <translation>Impossible de lire le dossier (%1).</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>The file cannot be read: permission denied.</source>
        <translation>Le fichier ne peut pas être lu&#xa0;: accès refusé.</translation>
    </message>
    <message>
        <source>The file cannot be read: the disk or the network reported an error.</source>
        <translation>Impossible de lire le fichier&#xa0;: le disque ou le réseau a signalé une erreur.</translation>
    </message>
</context>
<context>
    <name>GameBoard</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>largest tile %1</source>
        <translation>plus grande tuile %1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Cannot open “%1”. %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is too large for a game.</source>
        <translation>Le fichier dépasse %1 Mo, ce qui est trop pour une partie.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of Atelier 2048.</source>
        <translation>Le fichier a été enregistré par une version plus récente d’Atelier 2048.</translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation>Ce fichier n’est pas une partie enregistrée.</translation>
    </message>
    <message>
        <source>The game is damaged: a value is missing or wrong, or its moves do not lead to its board.</source>
        <translation>La partie est endommagée&#xa0;: une valeur manque ou est incorrecte, ou ses coups ne mènent pas à sa grille.</translation>
    </message>
    <message>
        <source>The file is damaged: it is cut short, or badly formed.</source>
        <translation>Le fichier est abîmé&#xa0;: il est incomplet ou mal formé.</translation>
    </message>
</context>
<context>
    <name>GameGraph</name>
    <message>
        <source>Reviewing move %1 of %2…</source>
        <translation>Analyse du coup %1 sur %2…</translation>
    </message>
    <message>
        <source>How safe the game was, move by move</source>
        <translation>Solidité de la position, coup par coup</translation>
    </message>
</context>
<context>
    <name>GameRows</name>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Parties&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Back to the board</source>
        <translation>Retour à la grille</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>No game yet</source>
        <translation>Aucune partie pour l’instant</translation>
    </message>
    <message>
        <source>Every game that you play is kept here, to replay it, review it with the coach or go on with it.</source>
        <translation>Chaque partie jouée est conservée ici, pour la revoir, l’analyser avec le coach ou la reprendre.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>No bookmark yet</source>
        <translation>Aucun signet pour l’instant</translation>
    </message>
    <message>
        <source>Press Ctrl+B in a game or in a review to keep a position, and play from it as often as you like.</source>
        <translation>Appuyez sur Ctrl+B pendant une partie ou une analyse pour garder une position, et la rejouer autant de fois que vous voulez.</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
</context>
<context>
    <name>GridActivity</name>
    <message>
        <source>Your grille</source>
        <translation>Votre grille</translation>
    </message>
    <message>
        <source>Point at a cell to see its two indices.</source>
        <translation>Survolez une case pour voir ses deux indices.</translation>
    </message>
    <message>
        <source>This cell is grille[%1][%2].</source>
        <translation>Cette case est grille[%1][%2].</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Places</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>Mode vidéoprojecteur</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>HintCommand</name>
    <message>
        <source>No move is possible.</source>
        <translation>Aucun coup n’est possible.</translation>
    </message>
    <message>
        <source>Best move: %1</source>
        <translation>Meilleur coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risque</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Cases vides</translation>
    </message>
    <message>
        <source>Value: the coach&apos;s mark, looking up to %1 moves ahead; higher is better.</source>
        <translation>Valeur&#xa0;: la note du coach, qui prévoit jusqu’à %1 coups&#xa0;; la plus haute est la meilleure.</translation>
    </message>
    <message>
        <source>Risk: the probability of losing within %1 moves, even with the safest play.</source>
        <translation>Risque&#xa0;: la probabilité de perdre en %1 coups au plus, même en jouant au plus sûr.</translation>
    </message>
    <message>
        <source>--board TEXT [options]</source>
        <translation>--board TEXTE [options]</translation>
    </message>
    <message>
        <source>Ask the coach for the best move on a board, and why.</source>
        <translation>Demander au coach le meilleur coup sur une grille, et ses raisons.</translation>
    </message>
</context>
<context>
    <name>KeysActivity</name>
    <message>
        <source>Press an arrow key.</source>
        <translation>Appuyez sur une flèche.</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercices</translation>
    </message>
</context>
<context>
    <name>LineNarration</name>
    <message>
        <source>The loop comes to row i = %1.</source>
        <translation>La boucle passe à la ligne i = %1.</translation>
    </message>
    <message>
        <source>ligne now stands for row %1 of the grid.</source>
        <translation>La variable ligne désigne maintenant la ligne %1 de la grille.</translation>
    </message>
    <message>
        <source>The finished row is stored as row %1 of the grid.</source>
        <translation>La ligne traitée est rangée à l’indice %1 de la grille.</translation>
    </message>
    <message>
        <source>A new, empty grid will receive the turned cells.</source>
        <translation>Une nouvelle grille, vide, va recevoir le résultat de la rotation.</translation>
    </message>
    <message>
        <source>The outer loop comes to row x = %1.</source>
        <translation>La boucle externe passe à la ligne x = %1.</translation>
    </message>
    <message>
        <source>Every cell has been copied: the new grid is returned.</source>
        <translation>Toutes les cases sont copiées&#xa0;: la nouvelle grille est renvoyée.</translation>
    </message>
    <message>
        <source>The loop is over: the row is returned.</source>
        <translation>La boucle est terminée&#xa0;: la ligne est renvoyée.</translation>
    </message>
    <message>
        <source>The grid differs from what it was before the move.</source>
        <translation>La grille n’est plus la même qu’avant le coup.</translation>
    </message>
    <message>
        <source>The grid is just as it was before the move.</source>
        <translation>La grille est exactement la même qu’avant le coup.</translation>
    </message>
    <message>
        <source>None of the three loops found a way to play on.</source>
        <translation>Aucune des trois boucles n’a trouvé de coup possible.</translation>
    </message>
    <message>
        <source>Cell %1 holds a zero.</source>
        <translation>La case %1 contient un zéro.</translation>
    </message>
    <message>
        <source>Cell %1 holds %2, which stays.</source>
        <translation>La case %1 contient %2, qui reste en place.</translation>
    </message>
    <message>
        <source>The zero is taken out, and what followed it moves one place left.</source>
        <translation>Le zéro est retiré, et ce qui le suivait avance d’une case vers la gauche.</translation>
    </message>
    <message>
        <source>A zero is appended, so the row has its length again.</source>
        <translation>Un zéro est ajouté à la fin&#xa0;: la ligne retrouve sa longueur.</translation>
    </message>
    <message>
        <source>%1 and %2 differ: nothing to add.</source>
        <translation>%1 et %2 sont différents&#xa0;: rien à additionner.</translation>
    </message>
    <message>
        <source>Both cells are empty: the test is true, but there is no tile to merge.</source>
        <translation>Les deux cases sont vides&#xa0;: le test est vrai, mais il n’y a aucune tuile à fusionner.</translation>
    </message>
    <message>
        <source>Cells %1 and %2 both hold %3.</source>
        <translation>Les cases %1 et %2 contiennent toutes deux %3.</translation>
    </message>
    <message>
        <source>With two zeros this line changes nothing.</source>
        <translation>Avec deux zéros, cette instruction ne change rien.</translation>
    </message>
    <message>
        <source>Cell %1 receives the sum: %2 + %2 = %3.</source>
        <translation>La case %1 reçoit la somme&#xa0;: %2 + %2 = %3.</translation>
    </message>
    <message>
        <source>Cell %1 becomes a zero, so its tile cannot merge again.</source>
        <translation>La case %1 passe à zéro&#xa0;: sa tuile ne pourra pas fusionner de nouveau.</translation>
    </message>
    <message>
        <source>The cursor n comes to cell %1.</source>
        <translation>Le curseur n passe à la case %1.</translation>
    </message>
    <message>
        <source>The inner loop comes to column y = %1.</source>
        <translation>La boucle interne passe à la colonne y = %1.</translation>
    </message>
    <message>
        <source>The %1 in %2 is copied to %3 of the new grid.</source>
        <translation>Le %1 de la case %2 est copié en %3 dans la nouvelle grille.</translation>
    </message>
    <message>
        <source>Cell %1 is drawn at random.</source>
        <translation>La case %1 est tirée au hasard.</translation>
    </message>
    <message>
        <source>Cell %1 is empty: the loop ends.</source>
        <translation>La case %1 est vide&#xa0;: la boucle s’arrête.</translation>
    </message>
    <message>
        <source>Cell %1 is taken: draw again.</source>
        <translation>La case %1 est occupée&#xa0;: il faut tirer de nouveau.</translation>
    </message>
    <message>
        <source>A %1, drawn from choix, is placed in %2.</source>
        <translation>Un %1, tiré dans choix, est placé en %2.</translation>
    </message>
    <message>
        <source>Cell %1 is empty.</source>
        <translation>La case %1 est vide.</translation>
    </message>
    <message>
        <source>Cell %1 is not empty.</source>
        <translation>La case %1 n’est pas vide.</translation>
    </message>
    <message>
        <source>Cells %1 and %2 differ.</source>
        <translation>Les cases %1 et %2 sont différentes.</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are both empty.</source>
        <translation>Les cases %1 et %2 sont toutes deux vides.</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are equal.</source>
        <translation>Les cases %1 et %2 sont égales.</translation>
    </message>
    <message>
        <source>A move is still possible, so the function answers at once: not over.</source>
        <translation>Un coup reste possible&#xa0;: la fonction renvoie aussitôt faux.</translation>
    </message>
    <message>
        <source>true</source>
        <translation>vrai</translation>
    </message>
    <message>
        <source>false</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>The loop asks for a quarter turn.</source>
        <translation>La boucle demande un quart de tour.</translation>
    </message>
</context>
<context>
    <name>LinePicker</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Misconceptions</name>
    <message>
        <source>You merged twice: a tile made by a merge cannot merge again in the same move.</source>
        <translation>Vous avez fusionné deux fois&#xa0;: une tuile issue d’une fusion ne fusionne plus pendant ce coup.</translation>
    </message>
    <message>
        <source>You merged from the wrong end: pairs are sought from the side that the tiles move to, and the sum stays on that side.</source>
        <translation>Vous avez commencé du mauvais côté&#xa0;: on cherche les paires à partir du bord vers lequel vont les tuiles, et la somme reste de ce côté.</translation>
    </message>
    <message>
        <source>You skipped a shift: every zero goes to the end of the row, before the addition and again after it.</source>
        <translation>Vous avez sauté un décalage&#xa0;: tous les zéros vont en fin de ligne, avant l’addition puis de nouveau après.</translation>
    </message>
    <message>
        <source>You turned the wrong way: the grid turns clockwise, so the top row becomes the right column.</source>
        <translation>Vous avez tourné dans le mauvais sens&#xa0;: dans le sens horaire, la ligne du haut devient la colonne de droite.</translation>
    </message>
    <message>
        <source>You mirrored the grid instead of turning it: the top row must become the right column, read downwards.</source>
        <translation>Vous avez fait une symétrie et non une rotation&#xa0;: la ligne du haut doit devenir la colonne de droite, lue de haut en bas.</translation>
    </message>
    <message>
        <source>You went a step ahead: shifting only moves zeros, and adding leaves its holes where they are.</source>
        <translation>Vous avez une étape d’avance&#xa0;: le décalage ne déplace que les zéros, et l’addition laisse ses trous en place.</translation>
    </message>
    <message>
        <source>You pushed the tiles to the wrong side.</source>
        <translation>Vous avez poussé les tuiles du mauvais côté.</translation>
    </message>
</context>
<context>
    <name>Mistake</name>
    <message>
        <source>The loop stops one pair early: the last two cells are never compared.</source>
        <translation>La boucle s’arrête une paire trop tôt&#xa0;: les deux dernières cases ne sont jamais comparées.</translation>
    </message>
    <message>
        <source>The function stops after its first merge, though a row can have two.</source>
        <translation>La fonction s’arrête après sa première fusion, alors qu’une ligne peut en avoir deux.</translation>
    </message>
    <message>
        <source>The row is scanned from right to left, so the wrong pair merges.</source>
        <translation>La ligne est parcourue de droite à gauche&#xa0;: ce n’est pas la bonne paire qui fusionne.</translation>
    </message>
    <message>
        <source>The loop steps by two: the middle pair is never compared.</source>
        <translation>La boucle avance de deux en deux&#xa0;: la paire du milieu n’est jamais comparée.</translation>
    </message>
    <message>
        <source>The sum is made, but the neighbour keeps its tile.</source>
        <translation>La somme est faite, mais la case voisine garde sa tuile.</translation>
    </message>
    <message>
        <source>The neighbour is cleared before it is added, so its value is lost.</source>
        <translation>La case voisine est vidée avant d’être additionnée&#xa0;: sa valeur est perdue.</translation>
    </message>
    <message>
        <source>The sum is stored in the right-hand cell of the pair.</source>
        <translation>La somme est rangée dans la case de droite de la paire.</translation>
    </message>
    <message>
        <source>The two tiles are multiplied. That gives their sum only for 2 and 2.</source>
        <translation>Les deux tuiles sont multipliées. Cela ne donne leur somme que pour 2 et 2.</translation>
    </message>
    <message>
        <source>Tiles are added even when they are not equal.</source>
        <translation>Des tuiles sont additionnées alors qu’elles ne sont pas égales.</translation>
    </message>
    <message>
        <source>Two equal tiles merge across another tile.</source>
        <translation>Deux tuiles égales fusionnent par-dessus une autre tuile.</translation>
    </message>
    <message>
        <source>The first and last cells are treated as neighbours: an index wraps round the row.</source>
        <translation>La première et la dernière case sont traitées en voisines&#xa0;: un indice fait le tour de la ligne.</translation>
    </message>
    <message>
        <source>The function also closes the holes that its merges leave. The game works that way, but it is wrong for this step.</source>
        <translation>La fonction referme aussi les trous laissés par ses fusions. Le jeu fonctionne ainsi, mais c’est faux pour cette étape.</translation>
    </message>
    <message>
        <source>The rows are not shifted before the addition, so tiles with a gap between them do not merge.</source>
        <translation>Les lignes ne sont pas décalées avant l’addition&#xa0;: des tuiles séparées par un trou ne fusionnent pas.</translation>
    </message>
    <message>
        <source>The holes that the addition leaves stay open.</source>
        <translation>Les trous laissés par l’addition restent ouverts.</translation>
    </message>
    <message>
        <source>The tiles slide, but are never added.</source>
        <translation>Les tuiles glissent, mais ne sont jamais additionnées.</translation>
    </message>
    <message>
        <source>A tile that a merge has just made merges a second time.</source>
        <translation>Une tuile qui vient de naître d’une fusion fusionne une seconde fois.</translation>
    </message>
    <message>
        <source>The grid is transposed: it is flipped over a diagonal, which is not a turn.</source>
        <translation>La grille est transposée&#xa0;: c’est une symétrie par rapport à une diagonale, pas une rotation.</translation>
    </message>
    <message>
        <source>The grid is mirrored, which is not a turn.</source>
        <translation>La grille est reflétée comme dans un miroir, ce qui n’est pas une rotation.</translation>
    </message>
    <message>
        <source>The grid turns anticlockwise.</source>
        <translation>La grille tourne dans le sens inverse des aiguilles d’une montre.</translation>
    </message>
    <message>
        <source>The grid makes a half turn.</source>
        <translation>La grille fait un demi-tour.</translation>
    </message>
    <message>
        <source>A loop turns the grid once too often.</source>
        <translation>Une boucle fait tourner la grille une fois de trop.</translation>
    </message>
    <message>
        <source>The grid is never turned back.</source>
        <translation>La grille n’est jamais remise à l’endroit.</translation>
    </message>
    <message>
        <source>The grid turns as many times after the rows as before them, which does not always bring it back.</source>
        <translation>La grille tourne autant de fois après le traitement des lignes qu’avant, ce qui ne la remet pas toujours à l’endroit.</translation>
    </message>
    <message>
        <source>Only three of the four rows move.</source>
        <translation>Seules trois lignes sur quatre bougent.</translation>
    </message>
    <message>
        <source>Nothing happens for direction 0, the left: the rows move only when the grid has to turn.</source>
        <translation>Rien ne se passe pour la direction 0, la gauche&#xa0;: les lignes ne bougent que si la grille doit tourner.</translation>
    </message>
    <message>
        <source>The row is scanned from left to right: when a zero is taken out, the next cell slides into its place and is skipped.</source>
        <translation>La ligne est parcourue de gauche à droite&#xa0;: quand un zéro est retiré, la case suivante glisse à sa place et n’est pas examinée.</translation>
    </message>
    <message>
        <source>The loop stops before index 0: a zero there stays.</source>
        <translation>La boucle s’arrête avant l’indice 0&#xa0;: un zéro placé là y reste.</translation>
    </message>
    <message>
        <source>The function returns from inside its loop, before the whole row has been looked at.</source>
        <translation>La fonction renvoie son résultat dans la boucle, avant d’avoir parcouru toute la ligne.</translation>
    </message>
    <message>
        <source>The loop starts at index 1: a zero at index 2 stays.</source>
        <translation>La boucle commence à l’indice 1&#xa0;: un zéro à l’indice 2 y reste.</translation>
    </message>
    <message>
        <source>The zeros go to the front of the row, which pushes the tiles to the right.</source>
        <translation>Les zéros vont au début de la ligne, ce qui pousse les tuiles vers la droite.</translation>
    </message>
    <message>
        <source>The tiles are sorted by value, so they lose their order.</source>
        <translation>Les tuiles sont triées par valeur&#xa0;: elles perdent leur ordre.</translation>
    </message>
    <message>
        <source>The loop starts one pair late: the first two cells are never compared.</source>
        <translation>La boucle commence une paire trop tard&#xa0;: les deux premières cases ne sont jamais comparées.</translation>
    </message>
    <message>
        <source>The sum is made, then its own cell is cleared instead of the neighbour’s.</source>
        <translation>La somme est faite, puis c’est sa propre case qui est vidée, au lieu de la voisine.</translation>
    </message>
    <message>
        <source>Equal neighbours are never merged.</source>
        <translation>Les voisines égales ne fusionnent jamais.</translation>
    </message>
    <message>
        <source>Each tile slides by one cell only, not as far as it can go.</source>
        <translation>Chaque tuile ne glisse que d’une case, et non aussi loin que possible.</translation>
    </message>
    <message>
        <source>The neighbour is cleared even when it has not merged.</source>
        <translation>La voisine est vidée même quand elle n’a pas fusionné.</translation>
    </message>
    <message>
        <source>The tiles are added, but the rows are never shifted.</source>
        <translation>Les tuiles sont additionnées, mais les lignes ne sont jamais décalées.</translation>
    </message>
    <message>
        <source>Up and down are swapped: 1 is down and 3 is up.</source>
        <translation>Le haut et le bas sont échangés&#xa0;: 1 désigne le bas et 3 le haut.</translation>
    </message>
    <message>
        <source>Left and right are swapped: 0 is left and 2 is right.</source>
        <translation>La gauche et la droite sont échangées&#xa0;: 0 désigne la gauche et 2 la droite.</translation>
    </message>
    <message>
        <source>The tiles go the opposite way in every direction.</source>
        <translation>Les tuiles partent dans le sens opposé, quelle que soit la direction.</translation>
    </message>
    <message>
        <source>The four moves are right, but not under these numbers: 0 is left, 1 down, 2 right and 3 up.</source>
        <translation>Les quatre coups sont justes, mais pas sous ces numéros&#xa0;: 0 pour la gauche, 1 pour le bas, 2 pour la droite et 3 pour le haut.</translation>
    </message>
    <message>
        <source>The tiles go left whatever the direction: the grid is not turned, or the turned grid is not kept.</source>
        <translation>Les tuiles vont à gauche quelle que soit la direction&#xa0;: la grille n’est pas tournée, ou la grille tournée n’est pas conservée.</translation>
    </message>
    <message>
        <source>Only one of the four rows moves.</source>
        <translation>Une seule des quatre lignes bouge.</translation>
    </message>
    <message>
        <source>A loop turns the grid once too few.</source>
        <translation>Une boucle tourne la grille une fois de moins qu’il ne faut.</translation>
    </message>
    <message>
        <source>Zeros are removed from the row while a loop goes through it, so the cell after each is skipped.</source>
        <translation>Des zéros sont retirés de la ligne pendant qu’une boucle la parcourt&#xa0;: la case qui suit chacun d’eux est sautée.</translation>
    </message>
    <message>
        <source>The tiles come out in reverse order.</source>
        <translation>Les tuiles ressortent dans l’ordre inverse.</translation>
    </message>
    <message>
        <source>Some zeros are left behind: the row gets a single pass of swaps, or only its first zero is moved.</source>
        <translation>Des zéros restent en chemin&#xa0;: la ligne ne subit qu’une passe d’échanges, ou seul son premier zéro est déplacé.</translation>
    </message>
</context>
<context>
    <name>MoveBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>a move</comment>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <comment>short</comment>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
</context>
<context>
    <name>MoveVerdict</name>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Coup %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Previous turning point</source>
        <translation>Tournant précédent</translation>
    </message>
    <message>
        <source>Next turning point</source>
        <translation>Tournant suivant</translation>
    </message>
    <message>
        <source>All the turning points</source>
        <translation>Tous les tournants</translation>
    </message>
    <message>
        <source>End</source>
        <comment>the key</comment>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Joué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>The coach has not come to this move yet.</source>
        <translation>Le coach n’est pas encore arrivé à ce coup.</translation>
    </message>
    <message>
        <source>It was the only move, so it does not count for accuracy.</source>
        <translation>C’était le seul coup possible&#xa0;: il ne compte pas dans la précision.</translation>
    </message>
    <message>
        <source>The coach finds nothing better.</source>
        <translation>Le coach ne trouve pas mieux.</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>down</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>up</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Shift zeros</source>
        <translation>Décaler les zéros</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Additionner</translation>
    </message>
    <message>
        <source>Shift again</source>
        <translation>Redécaler</translation>
    </message>
    <message>
        <source>New tile</source>
        <translation>Nouvelle tuile</translation>
    </message>
    <message>
        <source>End check</source>
        <translation>Test de fin</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Rotation %1 sur %2</translation>
    </message>
    <message>
        <source>Turn back %1 of %2</source>
        <translation>Rotation de retour %1 sur %2</translation>
    </message>
    <message>
        <source>Row %1 · %2</source>
        <translation>Ligne %1 · %2</translation>
    </message>
    <message>
        <source>Nothing moved, so no new tile appears.</source>
        <translation>Rien n’a bougé, donc aucune tuile n’apparaît.</translation>
    </message>
    <message>
        <source>The grid has changed, so a new %1 appears in the empty cell [%2][%3].</source>
        <translation>La grille a changé, donc un nouveau %1 apparaît dans la case vide [%2][%3].</translation>
    </message>
    <message>
        <source>Left is direction 0: no turn is needed, and each row is handled as it stands.</source>
        <translation>La gauche est la direction 0&#xa0;: sans aucune rotation, chaque ligne est traitée telle quelle.</translation>
    </message>
    <message>
        <source>Down is direction 1: one quarter turn will make it a move to the left.</source>
        <translation>Le bas est la direction 1&#xa0;: un quart de tour en fera un coup vers la gauche.</translation>
    </message>
    <message>
        <source>Right is direction 2: two quarter turns will make it a move to the left.</source>
        <translation>La droite est la direction 2&#xa0;: deux quarts de tour en feront un coup vers la gauche.</translation>
    </message>
    <message>
        <source>Up is direction 3: three quarter turns will make it a move to the left.</source>
        <translation>Le haut est la direction 3&#xa0;: trois quarts de tour en feront un coup vers la gauche.</translation>
    </message>
    <message>
        <source>This fourth quarter turn puts the grid back the way the player sees it.</source>
        <translation>Ce quatrième quart de tour remet la grille à l’endroit.</translation>
    </message>
    <message>
        <source>The rows are done, so the grid goes on turning clockwise: %1 quarter turns out of 4.</source>
        <translation>Les lignes sont traitées, la grille continue de tourner dans le sens horaire&#xa0;: %1 quarts de tour sur 4.</translation>
    </message>
    <message>
        <source>After this clockwise quarter turn the move points left, so the rows can be handled.</source>
        <translation>Après ce quart de tour dans le sens horaire, le coup va vers la gauche&#xa0;: on peut traiter les lignes.</translation>
    </message>
    <message>
        <source>After this clockwise quarter turn the move points %1, not yet left.</source>
        <translation>Après ce quart de tour dans le sens horaire, le coup va %1, pas encore vers la gauche.</translation>
    </message>
    <message>
        <source>This row is empty, so there is nothing to shift.</source>
        <translation>Cette ligne est vide&#xa0;: il n’y a rien à décaler.</translation>
    </message>
    <message>
        <source>The addition left no hole between tiles, so nothing moves.</source>
        <translation>L’addition n’a laissé aucun trou entre les tuiles&#xa0;: rien ne bouge.</translation>
    </message>
    <message>
        <source>No zero stands in front of a tile, so nothing moves.</source>
        <translation>Aucun zéro ne précède une tuile&#xa0;: rien ne bouge.</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>le %1</translation>
    </message>
    <message>
        <source>%1 zeros go to the end of the row</source>
        <translation>%1 zéros partent en fin de ligne</translation>
    </message>
    <message>
        <source>The zero left by the addition goes to the end of the row</source>
        <translation>Le zéro laissé par l’addition part en fin de ligne</translation>
    </message>
    <message>
        <source>One zero goes to the end of the row</source>
        <translation>Un zéro part en fin de ligne</translation>
    </message>
    <message>
        <source>%1, so %2 slides left.</source>
        <translation>%1, donc %2 glisse vers la gauche.</translation>
    </message>
    <message>
        <source>%1, so %2 slide left.</source>
        <translation>%1, donc %2 glissent vers la gauche.</translation>
    </message>
    <message>
        <source>Two equal neighbours merge: %1, and the right one becomes a zero.</source>
        <translation>Deux voisines égales fusionnent&#xa0;: %1, et la case de droite passe à zéro.</translation>
    </message>
    <message>
        <source>Equal neighbours merge in pairs, from the left: %1.</source>
        <translation>Les voisines égales fusionnent deux à deux, à partir de la gauche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This row is empty, so there is nothing to add.</source>
        <translation>Cette ligne est vide&#xa0;: il n’y a rien à additionner.</translation>
    </message>
    <message>
        <source>The %1 is alone in its row, so there is nothing to add.</source>
        <translation>Le %1 est seul sur sa ligne&#xa0;: il n’y a rien à additionner.</translation>
    </message>
    <message>
        <source>No two neighbouring tiles are equal, so there is nothing to add.</source>
        <translation>Aucune tuile n’est égale à sa voisine&#xa0;: il n’y a rien à additionner.</translation>
    </message>
    <message>
        <source>No empty cell and no equal neighbours are left: the game is over.</source>
        <translation>Il ne reste ni case vide ni voisines égales&#xa0;: la partie est terminée.</translation>
    </message>
    <message>
        <source>Cell %1 is empty, so the game goes on.</source>
        <translation>La case %1 est vide, donc la partie continue.</translation>
    </message>
    <message>
        <source>Cells %1 and %2 both hold %3 and can merge, so the game goes on.</source>
        <translation>Les cases %1 et %2 contiennent toutes deux %3 et peuvent fusionner, donc la partie continue.</translation>
    </message>
    <message>
        <source>The %1 tile wins!</source>
        <translation>La tuile %1 donne la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>Nothing moves %1.</source>
        <translation>Rien ne bouge %1.</translation>
    </message>
    <message>
        <source>Moved %1.</source>
        <translation>Coup %1.</translation>
    </message>
    <message>
        <source>Merged into %1, for %2 points.</source>
        <translation>Fusion donnant %1, soit %2 points.</translation>
    </message>
    <message>
        <source>New %1 in row %2, column %3.</source>
        <translation>Nouveau %1 en ligne %2, colonne %3.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1, so %2 tiles slide left.</source>
        <translation>%1, donc %2 tuiles glissent vers la gauche.</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss the message</source>
        <translation>Fermer le message</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>The output could not be written.</source>
        <translation>Le résultat n’a pas pu être écrit.</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Save the steps as a picture</source>
        <translation>Enregistrer les étapes en image</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>etapes</translation>
    </message>
    <message>
        <source>Picture saved as %1</source>
        <translation>Image enregistrée sous %1</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Cell %1, line %2</source>
        <translation>Cellule %1, ligne %2</translation>
    </message>
    <message>
        <source>%1, cell %2, line %3</source>
        <translation>%1, cellule %2, ligne %3</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>Board pasted. Your own game is kept.</source>
        <translation>Grille collée. Votre partie est conservée.</translation>
    </message>
    <message>
        <source>The clipboard holds no board to play. %1</source>
        <translation>Le presse-papiers ne contient pas de grille jouable. %1</translation>
    </message>
    <message>
        <source>Board copied as text.</source>
        <translation>Grille copiée sous forme de texte.</translation>
    </message>
</context>
<context>
    <name>PlayActivity</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Repartir du début</translation>
    </message>
</context>
<context>
    <name>PlayFooter</name>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>classic odds</source>
        <translation>tirage classique</translation>
    </message>
    <message>
        <source>given board</source>
        <translation>grille donnée</translation>
    </message>
    <message>
        <source>with the coach</source>
        <translation>avec le coach</translation>
    </message>
    <message>
        <source>Edit a board</source>
        <translation>Composer une grille</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>Copier la grille</translation>
    </message>
    <message>
        <source>Paste a board</source>
        <translation>Coller une grille</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Bookmark this position</source>
        <translation>Mettre un signet sur cette position</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analyser cette partie</translation>
    </message>
</context>
<context>
    <name>PlayToolbar</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>No move is left. Undo, or start a new game.</source>
        <translation>Plus aucun coup n’est possible. Annulez, ou lancez une nouvelle partie.</translation>
    </message>
    <message>
        <source>You have won. How far can you go?</source>
        <translation>Vous avez gagné. Jusqu’où irez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Slide the tiles with the arrow keys. Join equal numbers to reach %1.</source>
        <translation>Poussez les tuiles avec les flèches. Réunissez les nombres égaux jusqu’à %1.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <translation>Jeu auto</translation>
    </message>
    <message>
        <source>Teaching mode</source>
        <translation>Mode pas à pas</translation>
    </message>
    <message>
        <source>Won with the coach. How far can you go?</source>
        <translation>Partie gagnée avec le coach. Jusqu’où irez-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PredictionTab</name>
    <message>
        <source>Your prediction was right.</source>
        <translation>Votre prédiction était juste.</translation>
    </message>
    <message>
        <source>Each turn, shift and addition of a move will be yours to predict.</source>
        <translation>Vous aurez à prédire chaque rotation, décalage et addition d’un coup.</translation>
    </message>
    <message>
        <source>Nothing is left to predict in this move.</source>
        <translation>Il n’y a plus rien à prédire dans ce coup.</translation>
    </message>
</context>
<context>
    <name>Pressable</name>
    <message>
        <source>Unavailable.</source>
        <translation>Indisponible.</translation>
    </message>
</context>
<context>
    <name>QuizForm</name>
    <message>
        <source>Given:</source>
        <translation>Au départ&#xa0;:</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>Votre réponse&#xa0;:</translation>
    </message>
    <message>
        <source>Type each number, then Space; or click the cells.</source>
        <translation>Tapez chaque nombre puis Espace, ou cliquez sur les cases.</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Exercice suivant</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir la réponse</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>down</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>up</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>1 time in %1</source>
        <translation>1 fois sur %1</translation>
    </message>
    <message>
        <source>%1 times in %2</source>
        <translation>%1 fois sur %2</translation>
    </message>
    <message>
        <source>Moving %1 ends the game, whichever tile comes.</source>
        <translation>Jouer %1 met fin à la partie, quelle que soit la nouvelle tuile.</translation>
    </message>
    <message>
        <source>After moving %1, a %2 in %3 ends the game: that happens %4.</source>
        <translation>Après un coup %1, un %2 en %3 met fin à la partie&#xa0;: cela arrive %4.</translation>
    </message>
    <message>
        <source>After moving %1, you will have to pull the %2 out of its corner.</source>
        <translation>Après un coup %1, il faudra sortir le %2 de son coin.</translation>
    </message>
    <message>
        <source>After moving %1, the new tile forces the %2 out of its corner %3.</source>
        <translation>Après un coup %1, la nouvelle tuile oblige %3 à sortir le %2 de son coin.</translation>
    </message>
    <message>
        <source>The risk of losing within %1 moves is %2 if you move %3, against %4 if you move %5.</source>
        <translation>Le risque de perdre en %1 coups est de %2 en jouant %3, contre %4 en jouant %5.</translation>
    </message>
    <message>
        <source>Moving %1 pulls the %2 out of its corner.</source>
        <translation>Jouer %1 fait sortir le %2 de son coin.</translation>
    </message>
    <message>
        <source>Moving %1 puts the %2 in a corner; moving %3 does not.</source>
        <translation>Jouer %1 place le %2 dans un coin, ce que ne fait pas un coup %3.</translation>
    </message>
    <message>
        <source>Moving %1 merges two %2s; moving %3 misses that.</source>
        <translation>Jouer %1 fusionne deux %2&#xa0;; jouer %3 manque cette fusion.</translation>
    </message>
    <message>
        <source>Moving %1 breaks the order of row %2.</source>
        <translation>Jouer %1 casse l’ordre de la ligne %2.</translation>
    </message>
    <message>
        <source>Moving %1 breaks the order of column %2.</source>
        <translation>Jouer %1 casse l’ordre de la colonne %2.</translation>
    </message>
    <message>
        <source>Moving %1 shuts a %2 in among much larger tiles, in %3.</source>
        <translation>Jouer %1 enferme un %2 entre des tuiles bien plus grandes, en %3.</translation>
    </message>
    <message>
        <source>Moving %1 leaves %2 empty cells; moving %3 leaves only %4.</source>
        <translation>Jouer %1 laisse %2 cases vides&#xa0;; jouer %3 n’en laisse que %4.</translation>
    </message>
    <message>
        <source>Looking up to %1 moves ahead, moving %2 leads to safer boards than moving %3.</source>
        <translation>En regardant jusqu’à %1 coups plus loin, jouer %2 mène à des grilles plus sûres que jouer %3.</translation>
    </message>
    <message>
        <source>It is the only move that moves anything.</source>
        <translation>C’est le seul coup qui déplace quelque chose.</translation>
    </message>
    <message>
        <source>Moving %1 is just as good.</source>
        <translation>Jouer %1 est tout aussi bon.</translation>
    </message>
    <message>
        <source>Moving %1 pulls the %2 away from the edge, into the way of the other tiles.</source>
        <translation>Jouer %1 éloigne le %2 du bord, et le met en travers des autres tuiles.</translation>
    </message>
    <message>
        <source>Moving %1 leaves two %2s next to each other, ready to merge; moving %3 does not.</source>
        <translation>Jouer %1 laisse deux %2 voisins, prêts à fusionner, ce que ne fait pas un coup %3.</translation>
    </message>
    <message>
        <source>Whether you move %1 or %2, the risk that the next tile ends the game is %3.</source>
        <translation>Que vous jouiez %1 ou %2, le risque que la prochaine tuile finisse la partie est de %3.</translation>
    </message>
</context>
<context>
    <name>RecordCheer</name>
    <message>
        <source>New record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Moves played: %1</source>
        <translation>Coups joués&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>La partie est gagnée.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Plus aucun coup n’est possible.</translation>
    </message>
    <message>
        <source>Play a list of moves in the game that a seed gives.</source>
        <translation>Jouer une suite de coups dans la partie donnée par une graine.</translation>
    </message>
</context>
<context>
    <name>ReplayControls</name>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Replay the game</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>Coups joués</translation>
    </message>
    <message>
        <source>Moves played: %1 of %2</source>
        <translation>Coups joués&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
</context>
<context>
    <name>RestartDialog</name>
    <message>
        <source>Start a new game?</source>
        <translation>Lancer une nouvelle partie&#xa0;?</translation>
    </message>
    <message>
        <source>Odds of a 4</source>
        <translation>Chances de tirer un 4</translation>
    </message>
    <message>
        <source>Lesson: 1 in 5</source>
        <translation>Cours&#xa0;: 1 sur 5</translation>
    </message>
    <message>
        <source>Classic: 1 in 10</source>
        <translation>Classique&#xa0;: 1 sur 10</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same game.</source>
        <translation>Une même graine donne à tous la même partie.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>This one is kept under “My games”.</source>
        <translation>Celle-ci restera dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Move %1, step by step</source>
        <translation>Coup %1, pas à pas</translation>
    </message>
    <message>
        <source>Game review</source>
        <translation>Analyse de la partie</translation>
    </message>
    <message>
        <source>Bookmark this position</source>
        <translation>Mettre un signet sur cette position</translation>
    </message>
    <message>
        <source>Save the game as a file</source>
        <translation>Enregistrer la partie dans un fichier</translation>
    </message>
</context>
<context>
    <name>ReviewBoard</name>
    <message>
        <source>Board after the last move</source>
        <translation>Grille après le dernier coup</translation>
    </message>
    <message>
        <source>Board before move %1</source>
        <translation>Grille avant le coup %1</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Give --game or --%1, not both.</source>
        <translation>Donnez --game ou --%1, mais pas les deux.</translation>
    </message>
    <message>
        <source>Give --game, or --seed and --moves. See --help.</source>
        <translation>Donnez --game, ou bien --seed et --moves. Voir --help.</translation>
    </message>
    <message>
        <source>No move was played, so there is nothing to review.</source>
        <translation>Aucun coup n’a été joué&#xa0;: il n’y a rien à analyser.</translation>
    </message>
    <message>
        <source>Moves played: %1</source>
        <translation>Coups joués&#xa0;: %1</translation>
    </message>
    <message>
        <source>Accuracy: %1</source>
        <translation>Précision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move %1: %2. Played: %3. Better: %4.</source>
        <translation>Coup %1&#xa0;: %2. Joué&#xa0;: %3. Meilleur&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Moves reviewed: %1 of %2</source>
        <translation>Coups analysés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>--game FILE | --seed N --moves LDRU… [options]</source>
        <translation>--game FICHIER | --seed N --moves LDRU… [options]</translation>
    </message>
    <message>
        <source>Grade each move of a game, and explain the worst ones.</source>
        <translation>Noter chaque coup d’une partie et expliquer les moins bons.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>A saved game, in place of the options that follow</source>
        <translation>Une partie enregistrée, à la place des options qui suivent</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>This is a new game. The others are kept under “My games”.</source>
        <translation>C’est une nouvelle partie. Les autres restent dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>See the first turning point</source>
        <translation>Voir le premier tournant</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Réessayer d’ici</translation>
    </message>
    <message>
        <source>Continue from here</source>
        <translation>Continuer d’ici</translation>
    </message>
    <message>
        <source>Step through this move</source>
        <translation>Voir ce coup pas à pas</translation>
    </message>
</context>
<context>
    <name>RotationActivity</name>
    <message>
        <source>Row index</source>
        <translation>Indice de ligne</translation>
    </message>
    <message>
        <source>Column index</source>
        <translation>Indice de colonne</translation>
    </message>
    <message>
        <source>grille, before</source>
        <translation>grille, avant</translation>
    </message>
    <message>
        <source>Every cell is copied to its own place: nothing turns.</source>
        <translation>Chaque case est copiée au même endroit&#xa0;: rien ne tourne.</translation>
    </message>
    <message>
        <source>That is it: a quarter turn clockwise. The top row has become the right column.</source>
        <translation>C’est cela&#xa0;: un quart de tour dans le sens horaire. La ligne du haut est devenue la colonne de droite.</translation>
    </message>
    <message>
        <source>A quarter turn, but anticlockwise: the top row has become the left column.</source>
        <translation>Un quart de tour, mais dans le sens antihoraire&#xa0;: la ligne du haut est devenue la colonne de gauche.</translation>
    </message>
    <message>
        <source>A half turn: the top row is at the bottom, backwards.</source>
        <translation>Un demi-tour&#xa0;: la ligne du haut est en bas, à l’envers.</translation>
    </message>
    <message>
        <source>A mirror image: rows are still rows, so nothing has turned.</source>
        <translation>Une symétrie&#xa0;: les lignes restent des lignes, rien n’a tourné.</translation>
    </message>
    <message>
        <source>A mirror image across a diagonal: rows became columns, but this is no turn.</source>
        <translation>Une symétrie par rapport à une diagonale&#xa0;: les lignes deviennent des colonnes, mais ce n’est pas une rotation.</translation>
    </message>
    <message>
        <source>Both indices use the same letter, so several cells land in one place and tiles are lost.</source>
        <translation>Les deux indices utilisent la même lettre&#xa0;: plusieurs cases arrivent au même endroit et des tuiles disparaissent.</translation>
    </message>
</context>
<context>
    <name>SandboxActivity</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>SceneBar</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Programmer</translation>
    </message>
    <message>
        <source>Write %1 in the workshop</source>
        <translation>Écrire %1 dans l’atelier</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Chapitre suivant</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
</context>
<context>
    <name>ScoreCard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ScoresCard</name>
    <message>
        <source>Scores over time</source>
        <translation>Scores au fil du temps</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>sans aide</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>average of the last 10</source>
        <translation>moyenne des 10 dernières</translation>
    </message>
    <message>
        <source>The latest scores, newest last: %1</source>
        <translation>Derniers scores, du plus ancien au plus récent&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>SeedField</name>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Draw another seed</source>
        <translation>Tirer une autre graine</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295.</source>
        <translation>Une graine est un entier de 0 à 4294967295.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Speed of auto-play</source>
        <translation>Vitesse du jeu auto</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>SizeField</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>This is not plain text. Save the code from a code editor, not from a word processor.</source>
        <translation>Ce n’est pas du texte brut. Enregistrez le code depuis un éditeur de code, pas depuis un traitement de texte.</translation>
    </message>
    <message>
        <source>Only .js and .py files can be read.</source>
        <translation>Seuls les fichiers .js et .py peuvent être lus.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 KiB.</source>
        <translation>Le fichier est trop gros&#xa0;: la limite est de %1 Kio.</translation>
    </message>
</context>
<context>
    <name>StatisticsPane</name>
    <message>
        <source>with help: %1</source>
        <translation>avec aide&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Rien à compter pour l’instant</translation>
    </message>
    <message>
        <source>Play a few games to see your scores over time, and how often you reach each tile.</source>
        <translation>Jouez quelques parties pour voir l’évolution de vos scores, et la fréquence à laquelle vous atteignez chaque tuile.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Show games with help</source>
        <translation>Montrer les parties avec aide</translation>
    </message>
    <message>
        <source>Games played alone</source>
        <translation>Parties sans aide</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>without auto-play</source>
        <translation>hors jeu auto</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>Make a move</source>
        <translation>Jouez un coup</translation>
    </message>
    <message>
        <source>Press an arrow key: the move will wait for you, and you can follow it step by step.</source>
        <translation>Appuyez sur une flèche&#xa0;: le coup vous attendra, et vous pourrez le suivre étape par étape.</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Avant&#xa0;:</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>Après&#xa0;:</translation>
    </message>
</context>
<context>
    <name>StepControls</name>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the steps</source>
        <translation>Dérouler les étapes</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Position in the move</source>
        <translation>Position dans le coup</translation>
    </message>
</context>
<context>
    <name>StepList</name>
    <message>
        <source>The steps of your move will be listed here.</source>
        <translation>Les étapes de votre coup s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>StepPicture</name>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
</context>
<context>
    <name>TeachingBoard</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>TeachingPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>Line by line</source>
        <translation>Ligne à ligne</translation>
    </message>
    <message>
        <source>Save the steps as a picture</source>
        <translation>Enregistrer les étapes en image</translation>
    </message>
</context>
<context>
    <name>TileEntry</name>
    <message>
        <source>Cell %1 of %2. Type a number, then Space.</source>
        <translation>Case %1 sur %2. Tapez un nombre, puis Espace.</translation>
    </message>
</context>
<context>
    <name>TilesCard</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>How often each tile was reached</source>
        <translation>Parties ayant atteint chaque tuile</translation>
    </message>
    <message>
        <source>Tile %1: reached in %2 of %3 games alone</source>
        <translation>Tuile %1&#xa0;: atteinte dans %2 des %3 parties sans aide</translation>
    </message>
    <message>
        <source>with help: %1</source>
        <translation>avec aide&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TraceCommand</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>This board allows no move.</source>
        <translation>Cette grille ne permet aucun coup.</translation>
    </message>
    <message>
        <source>Points won: %1</source>
        <translation>Points gagnés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing moved.</source>
        <translation>Rien n’a bougé.</translation>
    </message>
    <message>
        <source>--board TEXT --move left|down|right|up</source>
        <translation>--board TEXTE --move left|down|right|up</translation>
    </message>
    <message>
        <source>Show every step of one move, without the new tile.</source>
        <translation>Montrer chaque étape d’un coup, sans la nouvelle tuile.</translation>
    </message>
    <message>
        <source>One of left, down, right, up</source>
        <translation>left (gauche), down (bas), right (droite) ou up (haut)</translation>
    </message>
</context>
<context>
    <name>TreeActivity</name>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>moves nothing</source>
        <translation>ne déplace rien</translation>
    </message>
    <message>
        <source>best</source>
        <translation>meilleur</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Plus aucun coup n’est possible.</translation>
    </message>
    <message>
        <source>Choose a move to see the tiles that may come.</source>
        <translation>Choisissez un coup pour voir les tuiles qui peuvent sortir.</translation>
    </message>
    <message>
        <source>Each green cell gives its mark if a 2 comes there, and if a 4 does. Their means are %1 and %2. A 2 comes 4 times in 5, so the move is worth 0.8 × %1 + 0.2 × %2 = %3.</source>
        <translation>Chaque case verte donne la note si un 2 y sort, puis si c’est un 4. Les moyennes sont %1 et %2. Un 2 sort 4 fois sur 5, donc le coup vaut 0,8 × %1 + 0,2 × %2 = %3.</translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Jouer ce coup</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Repartir du début</translation>
    </message>
</context>
<context>
    <name>TurningPoints</name>
    <message>
        <source>Turning points</source>
        <translation>Tournants de la partie</translation>
    </message>
    <message>
        <source>No move was played, so there is nothing to review.</source>
        <translation>Aucun coup n’a été joué&#xa0;: il n’y a rien à analyser.</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
    <message>
        <source>None: the coach found no mistake and no blunder in this game.</source>
        <translation>Aucun&#xa0;: le coach n’a trouvé ni erreur ni gaffe dans cette partie.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Coup %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>VerdictDialog</name>
    <message>
        <source>You win!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You won, and the game is over</source>
        <translation>Gagné, et la partie est terminée</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>You made the %1 tile, with %2 points. How far can you go?</source>
        <translation>Vous avez obtenu la tuile %1, avec %2 points. Jusqu’où irez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You made the %1 tile, and no move is left. You end with %2 points.</source>
        <translation>Vous avez obtenu la tuile %1, et plus aucun coup n’est possible. Vous terminez avec un score de&#xa0;%2.</translation>
    </message>
    <message>
        <source>No move is left. You end with %1 points.</source>
        <translation>Plus aucun coup n’est possible. Vous terminez avec un score de&#xa0;%1.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The %1 tile was made with the coach, for %2 points.</source>
        <translation>La tuile %1 a été obtenue avec le coach, pour %2 points.</translation>
    </message>
    <message>
        <source>No move is left. The game ends with %1 points.</source>
        <translation>Plus aucun coup n’est possible. La partie se termine avec %1 points.</translation>
    </message>
    <message>
        <source>Won with the coach, and the game is over</source>
        <translation>Gagné avec le coach, et la partie est terminée</translation>
    </message>
    <message>
        <source>Won with the coach</source>
        <translation>Gagné avec le coach</translation>
    </message>
    <message>
        <source>That is your best score.</source>
        <translation>C’est votre record.</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analyser cette partie</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>the last move, where it could be read as Cancel</comment>
        <translation>Reculer</translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Start in teaching mode</source>
        <translation>Démarrer en mode pas à pas</translation>
    </message>
    <message>
        <source>Full screen and large type, driven by Page Down and Page Up</source>
        <translation>Plein écran et gros caractères, avec Page suivante et Page précédente</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>DOSSIER</translation>
    </message>
    <message>
        <source>Keep games, settings and progress in this folder</source>
        <translation>Garder parties, réglages et progression dans ce dossier</translation>
    </message>
    <message>
        <source>--data-dir takes a folder, not “%1”.</source>
        <translation>--data-dir attend un dossier, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Commands need none: see --help.</source>
        <translation>Aucun écran n’est disponible pour ouvrir la fenêtre. Les commandes s’en passent&#xa0;: voir --help.</translation>
    </message>
    <message>
        <source>Qt’s platform plugin “%1” is missing or cannot be loaded. Install it, or set QT_DEBUG_PLUGINS=1 to see why.</source>
        <translation>Le module d’affichage «&#xa0;%1&#xa0;» de Qt est absent ou ne se charge pas. Installez-le, ou définissez QT_DEBUG_PLUGINS=1 pour en voir la cause.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Open this assignment in the workshop</source>
        <translation>Ouvrir ce devoir dans l’atelier</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Unknown command “%1”. See --help.</source>
        <translation>Commande inconnue&#xa0;: «&#xa0;%1&#xa0;». Voir --help.</translation>
    </message>
    <message>
        <source>Open one file at a time.</source>
        <translation>Ouvrez un seul fichier à la fois.</translation>
    </message>
    <message>
        <source>[command] [options] | [options] FILE</source>
        <translation>[commande] [options] | [options] FICHIER</translation>
    </message>
    <message>
        <source>Play 2048 and see how it works. With no command, opens the window, on FILE if it is given: a game (.g2048) or an assignment (.a2048).</source>
        <translation>Jouez à 2048 et voyez comment il fonctionne. Sans commande, ouvre la fenêtre, sur FICHIER s’il est donné&#xa0;: une partie (.g2048) ou un devoir (.a2048).</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>2048: answer key</source>
        <translation>2048&#xa0;: corrigé</translation>
    </message>
    <message>
        <source>2048: work out the moves</source>
        <translation>2048&#xa0;: prévoir le résultat des coups</translation>
    </message>
    <message>
        <source>Name: %1   Class: %2</source>
        <translation>Nom&#xa0;: %1   Classe&#xa0;: %2</translation>
    </message>
    <message>
        <source>Fill in the blank cells. A 0 is an empty cell, and a tile merges only once in a move.</source>
        <translation>Remplissez les cases blanches. Un 0 est une case vide, et une tuile ne fusionne qu’une fois par coup.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1&#xa0;: corrigé</translation>
    </message>
    <message>
        <source>2048: read the code</source>
        <translation>2048&#xa0;: lire le code</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Sujet %1</translation>
    </message>
    <message>
        <source>A title has at most %1 characters.</source>
        <translation>Un titre compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The sheet and its answer key need two different file names.</source>
        <translation>Il faut deux noms de fichier différents pour la fiche et son corrigé.</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet saved as %1</source>
        <translation>Fiche enregistrée sous %1</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>Créer une fiche d’exercices</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Enregistrer la fiche</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>fiche</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Rows, turns</source>
        <translation>Lignes, rotations</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>The same seed gives the same exercises.</source>
        <translation>Une même graine donne les mêmes exercices.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Worksheet saved as %1, and its answer key as %2</source>
        <translation>Fiche enregistrée sous %1, et son corrigé sous %2</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Enregistrer le corrigé</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>corrige</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titre (facultatif)</translation>
    </message>
    <message>
        <source>Exercises (%1 to 200)</source>
        <translation>Exercices (de %1 à 200)</translation>
    </message>
    <message>
        <source>Exercises on code (0 to 12)</source>
        <translation>Exercices sur le code (de 0 à 12)</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>Langage du code</translation>
    </message>
    <message>
        <source>Pseudo-code</source>
        <translation>Pseudo-code</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>Un seul</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A et B</translation>
    </message>
    <message>
        <source>Separate file</source>
        <translation>Fichier à part</translation>
    </message>
</context>
<context>
    <name>atelier::BugHunt</name>
    <message>
        <source>Use 0 and tiles: 2, 4, 8 and so on, up to 2048.</source>
        <translation>Utilisez 0 et des tuiles&#xa0;: 2, 4, 8… jusqu’à 2048.</translation>
    </message>
    <message>
        <source>addition only gets shifted rows: put the zeros at the end.</source>
        <translation>addition ne reçoit que des lignes décalées&#xa0;: mettez les zéros à la fin.</translation>
    </message>
    <message>
        <source>This row shows the bug. Now point at the wrong line.</source>
        <translation>Ces tuiles révèlent l’erreur. Désignez maintenant la ligne de code fausse.</translation>
    </message>
    <message>
        <source>Line %1 is right. Follow the row through the loop.</source>
        <translation>La ligne %1 est juste. Suivez vos tuiles au fil de la boucle.</translation>
    </message>
    <message>
        <source>Give a row on which it goes wrong: type each number, then Space; or click the cells.</source>
        <translation>Donnez des tuiles sur lesquelles elle se trompe&#xa0;: tapez chaque nombre, puis Espace, ou cliquez sur les cases.</translation>
    </message>
    <message>
        <source>The function gets this row right. Try another.</source>
        <translation>Sur ces tuiles, la fonction donne le bon résultat. Essayez-en d’autres.</translation>
    </message>
</context>
<context>
    <name>atelier::CoachController</name>
    <message>
        <source>Hint: move %1</source>
        <translation>Conseil&#xa0;: jouez %1</translation>
    </message>
</context>
<context>
    <name>atelier::Exporter</name>
    <message>
        <source>Make a move first: there are no steps to save.</source>
        <translation>Jouez d’abord un coup&#xa0;: il n’y a aucune étape à enregistrer.</translation>
    </message>
</context>
<context>
    <name>atelier::GameKeeper</name>
    <message>
        <source>Back to the example</source>
        <translation>Revenir à l’exemple</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
    <message>
        <source>Example of window %1</source>
        <translation>Exemple de la fenêtre %1</translation>
    </message>
    <message>
        <source>Game of window %1</source>
        <translation>Partie de la fenêtre %1</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>Your game is open in another window. This window has its own, saved apart.</source>
        <translation>Votre partie est ouverte dans une autre fenêtre. Celle-ci a la sienne, enregistrée à part.</translation>
    </message>
    <message>
        <source>That game is damaged, or another window has taken it.</source>
        <translation>Cette partie est abîmée, ou une autre fenêtre l’a reprise.</translation>
    </message>
    <message>
        <source>Your %1×%1 game is waiting, with %2 points.</source>
        <translation>Votre partie %1×%1 vous attend, à %2 points.</translation>
    </message>
    <message>
        <source>Your previous game is kept under “My games”.</source>
        <translation>Votre ancienne partie est conservée dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
</context>
<context>
    <name>atelier::GameLibrary</name>
    <message>
        <source>It could not be deleted: the data folder cannot be written.</source>
        <translation>Suppression impossible&#xa0;: on ne peut pas écrire dans le dossier des données.</translation>
    </message>
    <message>
        <source>Position bookmarked. It is under “My games”.</source>
        <translation>Signet ajouté. Vous le trouverez dans «&#xa0;Mes parties&#xa0;».</translation>
    </message>
    <message>
        <source>That bookmark is damaged, or another window has deleted it.</source>
        <translation>Ce signet est abîmé, ou une autre fenêtre l’a supprimé.</translation>
    </message>
    <message>
        <source>Game saved as %1</source>
        <translation>Partie enregistrée sous %1</translation>
    </message>
</context>
<context>
    <name>atelier::GameList</name>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Finished or abandoned</source>
        <translation>Terminées ou abandonnées</translation>
    </message>
    <message>
        <source>%1 move</source>
        <translation>%1 coup</translation>
    </message>
    <message>
        <source>%L1 moves</source>
        <translation>%L1 coups</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>au départ</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>après %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>with the coach</source>
        <translation>avec le coach</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>avec conseils</translation>
    </message>
    <message>
        <source>given board</source>
        <translation>grille donnée</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>issue d’un fichier</translation>
    </message>
    <message>
        <source>today, %1</source>
        <translation>aujourd’hui, %1</translation>
    </message>
    <message>
        <source>yesterday, %1</source>
        <translation>hier, %1</translation>
    </message>
</context>
<context>
    <name>atelier::GameModel</name>
    <message>
        <source>Took back the move %1.</source>
        <translation>Le coup %1 est annulé.</translation>
    </message>
</context>
<context>
    <name>atelier::GameReview</name>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>game-%1x%1-%2</source>
        <translation>partie-%1x%1-%2</translation>
    </message>
</context>
<context>
    <name>atelier::Notices</name>
    <message>
        <source>A saved file is damaged, so a new one takes over. The damaged file is kept as %1</source>
        <translation>Une sauvegarde est abîmée&#xa0;: une nouvelle la remplace. Le fichier abîmé est conservé sous %1</translation>
    </message>
    <message>
        <source>A saved file comes from a newer version of Atelier 2048. It is kept, untouched, as %1</source>
        <translation>Une sauvegarde vient d’une version plus récente d’Atelier 2048. Elle est conservée telle quelle sous %1</translation>
    </message>
    <message>
        <source>A saved file cannot be read. It is kept, untouched, as %1</source>
        <translation>Une sauvegarde est illisible. Elle est conservée telle quelle sous %1</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: %2 You can go on playing.</source>
        <translation>Rien ne peut être enregistré dans %1&#xa0;: %2 Vous pouvez continuer à jouer.</translation>
    </message>
</context>
<context>
    <name>atelier::Quiz</name>
    <message>
        <source>That is right.</source>
        <translation>C’est juste.</translation>
    </message>
    <message>
        <source>Here is the answer.</source>
        <translation>Voici la réponse.</translation>
    </message>
    <message>
        <source>Not yet: look again at the marked cells.</source>
        <translation>Pas encore&#xa0;: revoyez les cases marquées.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A part of the program is missing. Install it again. (%1)</source>
        <translation>Il manque une partie du programme. Réinstallez-le. (%1)</translation>
    </message>
</context>
</TS>
