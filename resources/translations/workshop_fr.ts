<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Allowance</name>
    <message>
        <source>Zips are nested too deep: the limit is %1.</source>
        <translation>Il y a trop de zips imbriqués&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>Folders are nested too deep: the limit is %1.</source>
        <translation>Il y a trop de dossiers imbriqués&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>There are too many files: the limit is %1.</source>
        <translation>Il y a trop de fichiers&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>The work is too large once unpacked: the limit is %1 MiB.</source>
        <translation>Le travail est trop gros une fois décompressé&#xa0;: la limite est de %1 Mio.</translation>
    </message>
    <message>
        <source>There are too many files of code: the limit is %1.</source>
        <translation>Il y a trop de fichiers de code&#xa0;: la limite est de %1.</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Grille %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>The key “%1” is unknown.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>The key “%1” has the wrong kind of value.</source>
        <translation>La valeur de la clé «&#xa0;%1&#xa0;» n’est pas du bon type.</translation>
    </message>
    <message>
        <source>The language “%1” is neither javascript nor python.</source>
        <translation>Le langage «&#xa0;%1&#xa0;» n’est ni javascript ni python.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 characters.</source>
        <translation>Le texte est trop long&#xa0;: la limite est de %1 caractères.</translation>
    </message>
    <message>
        <source>The lesson’s functions take a board of 4 rows of 4.</source>
        <translation>Les fonctions de la leçon prennent une grille de 4 lignes de 4 cases.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Elle n’a pas d’énoncé.</translation>
    </message>
    <message>
        <source>It needs from 2 to %1 choices.</source>
        <translation>Il lui faut de 2 à %1 réponses.</translation>
    </message>
    <message>
        <source>One of its choices is empty.</source>
        <translation>L’une de ses réponses est vide.</translation>
    </message>
    <message>
        <source>One of its choices must be the right one.</source>
        <translation>L’une de ses réponses doit être la bonne.</translation>
    </message>
    <message>
        <source>An assignment cannot be larger than %1 MiB.</source>
        <translation>Un devoir ne peut pas dépasser %1 Mio.</translation>
    </message>
    <message>
        <source>The assignment is damaged near line %1.</source>
        <translation>Le devoir est endommagé vers la ligne %1.</translation>
    </message>
    <message>
        <source>This is not an assignment of Atelier 2048.</source>
        <translation>Ce n’est pas un devoir d’Atelier 2048.</translation>
    </message>
    <message>
        <source>The assignment was made by a newer Atelier 2048. Update this one to open it.</source>
        <translation>Ce devoir vient d’une version plus récente d’Atelier 2048. Mettez celle-ci à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The assignment does not say its format.</source>
        <translation>Le devoir n’indique pas son format.</translation>
    </message>
    <message>
        <source>The assignment has no title.</source>
        <translation>Le devoir n’a pas de titre.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>The starter file is not in the assignment’s language.</source>
        <translation>Le fichier de départ n’est pas dans le langage du devoir.</translation>
    </message>
    <message>
        <source>Starter file</source>
        <translation>Fichier de départ</translation>
    </message>
    <message>
        <source>There are too many boards: the limit is %1.</source>
        <translation>Il y a trop de grilles&#xa0;: la limite est de %1.</translation>
    </message>
    <message>
        <source>There are too many questions: the limit is %1.</source>
        <translation>Il y a trop de questions&#xa0;: la limite est de %1.</translation>
    </message>
</context>
<context>
    <name>AssignmentButton</name>
    <message>
        <source>Set an assignment</source>
        <translation>Préparer un devoir</translation>
    </message>
</context>
<context>
    <name>AssignmentCard</name>
    <message>
        <source>Assignment: %1</source>
        <translation>Devoir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>Tout lire</translation>
    </message>
    <message>
        <source>Questions %1/%2</source>
        <translation>Questions %1/%2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close the assignment</source>
        <translation>Fermer le devoir</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Rendre…</translation>
    </message>
    <message>
        <source>Save a copy to hand in</source>
        <translation>Enregistrer une copie à rendre</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Set an assignment</source>
        <translation>Préparer un devoir</translation>
    </message>
    <message>
        <source>Save the assignment</source>
        <translation>Enregistrer le devoir</translation>
    </message>
    <message>
        <source>Part of the assignment</source>
        <translation>Partie du devoir</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Grilles</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Give its points to each task that you set, and leave the other boxes empty: pupils will not see those tasks.</source>
        <translation>Donnez des points à chaque tâche demandée, et laissez les autres cases vides&#xa0;: les élèves ne verront pas ces tâches.</translation>
    </message>
    <message>
        <source>Edit a file</source>
        <translation>Modifier un devoir</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>Ouvrir un devoir</translation>
    </message>
    <message>
        <source>Clear the form</source>
        <translation>Tout effacer</translation>
    </message>
</context>
<context>
    <name>BoardFields</name>
    <message>
        <source>The functions that take the grid are also tested on your boards. Type or paste 4 rows of 4 numbers, with 0 or a dot for an empty cell.</source>
        <translation>Les fonctions qui reçoivent la grille sont aussi testées sur vos grilles. Tapez ou collez 4 lignes de 4 nombres, avec 0 ou un point pour une case vide.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Grille %1</translation>
    </message>
    <message>
        <source>Add a board</source>
        <translation>Ajouter une grille</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Files: %1. With something wrong: %2.</source>
        <translation>Fichiers&#xa0;: %1. Avec au moins une erreur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Donnez --json ou --csv, pas les deux.</translation>
    </message>
    <message>
        <source>Name at least one file or folder. See --help.</source>
        <translation>Indiquez au moins un fichier ou un dossier. Voir --help.</translation>
    </message>
    <message>
        <source>FILE_OR_FOLDER…</source>
        <translation>FICHIER_OU_DOSSIER…</translation>
    </message>
    <message>
        <source>Test the lesson’s functions in pupils’ programs, pages, notebooks and zips.</source>
        <translation>Teste les fonctions de la leçon dans les programmes, pages, notebooks et zips des élèves.</translation>
    </message>
    <message>
        <source>Print a table for a spreadsheet</source>
        <translation>Écrire un tableau pour un tableur</translation>
    </message>
    <message>
        <source>Also look for the line to mend in each function that fails</source>
        <translation>Chercher aussi la ligne à corriger dans chaque fonction qui échoue</translation>
    </message>
    <message>
        <source>Also test dessine_grille and detection_touches, on a little page</source>
        <translation>Teste aussi dessine_grille et detection_touches, sur une petite page</translation>
    </message>
    <message>
        <source>Run Python files even where they cannot be confined</source>
        <translation>Exécuter les fichiers Python même s’ils ne peuvent pas être isolés</translation>
    </message>
</context>
<context>
    <name>ClassFindings</name>
    <message>
        <source>Mark a class</source>
        <translation>Corriger une classe</translation>
    </message>
    <message>
        <source>Each pupil gets a mark, which you can change, and a page of feedback. The class’s commonest mistakes will be listed here, ready to project.</source>
        <translation>Chaque élève reçoit une note, que vous pouvez modifier, et un bilan. Les erreurs les plus fréquentes de la classe s’afficheront ici, prêtes à être projetées.</translation>
    </message>
</context>
<context>
    <name>ClassInvitation</name>
    <message>
        <source>Drop your class’s work here</source>
        <translation>Déposez ici les travaux de votre classe</translation>
    </message>
    <message>
        <source>The zip from your platform, as it is, or a folder with a file or a subfolder for each pupil. No file is changed.</source>
        <translation>Le zip de votre plateforme, tel quel, ou un dossier avec un fichier ou un sous-dossier par élève. Aucun fichier n’est modifié.</translation>
    </message>
    <message>
        <source>Mark a zip</source>
        <translation>Corriger un zip</translation>
    </message>
    <message>
        <source>Mark a folder</source>
        <translation>Corriger un dossier</translation>
    </message>
    <message>
        <source>Open a class again to find your marks and comments.</source>
        <translation>Rouvrez une classe pour retrouver vos notes et vos commentaires.</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Cannot read “%1”: there is no such file or folder.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” is neither a folder nor a zip.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un dossier ni un zip.</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>“%1” holds no pupil’s work.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient aucun travail d’élève.</translation>
    </message>
</context>
<context>
    <name>ClassProgress</name>
    <message>
        <source>Feedback written: %1 of %2</source>
        <translation>Bilans écrits&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Marked: %1 of %2</source>
        <translation>Travaux corrigés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Reading the hand-ins…</source>
        <translation>Lecture des rendus…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ClassRow</name>
    <message>
        <source>%1: no mark</source>
        <translation>%1&#xa0;: pas de note</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>, to check</source>
        <translation>, à vérifier</translation>
    </message>
</context>
<context>
    <name>ClassTable</name>
    <message>
        <source>Results by pupil and function</source>
        <translation>Résultats par élève et par fonction</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
</context>
<context>
    <name>ClassToolbar</name>
    <message>
        <source>Mark a zip</source>
        <translation>Corriger un zip</translation>
    </message>
    <message>
        <source>Mark a folder</source>
        <translation>Corriger un dossier</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Corriger à nouveau</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Enregistrer en CSV</translation>
    </message>
    <message>
        <source>Save every result and message as CSV</source>
        <translation>Enregistrer tous les résultats et messages en CSV</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Names and marks, as CSV</source>
        <translation>Les noms et les notes, en CSV</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Bilans</translation>
    </message>
    <message>
        <source>A PDF for each pupil, and one for printing</source>
        <translation>Un PDF par élève, et un à imprimer</translation>
    </message>
    <message>
        <source>Save the marks for a gradebook</source>
        <translation>Enregistrer les notes en CSV</translation>
    </message>
    <message>
        <source>%1 - marks</source>
        <translation>%1 - notes</translation>
    </message>
    <message>
        <source>Where to put the folder of feedback</source>
        <translation>Où placer le dossier des bilans</translation>
    </message>
</context>
<context>
    <name>Clue</name>
    <message>
        <source>Check where this loop starts and stops.</source>
        <translation>Vérifiez où cette boucle commence et où elle s’arrête.</translation>
    </message>
    <message>
        <source>Check the indices.</source>
        <translation>Vérifiez les indices.</translation>
    </message>
    <message>
        <source>Check the operation.</source>
        <translation>Vérifiez l’opération.</translation>
    </message>
    <message>
        <source>Check the comparison.</source>
        <translation>Vérifiez la comparaison.</translation>
    </message>
    <message>
        <source>Check the order of the indices or of the values.</source>
        <translation>Vérifiez l’ordre des indices ou des valeurs.</translation>
    </message>
    <message>
        <source>Check which variable is used.</source>
        <translation>Vérifiez quelle variable est utilisée.</translation>
    </message>
    <message>
        <source>Check the numbers.</source>
        <translation>Vérifiez les nombres.</translation>
    </message>
    <message>
        <source>Check which block this statement belongs to: should it be inside or outside the loop or the test?</source>
        <translation>Vérifiez à quel bloc appartient cette instruction&#xa0;: doit-elle être dans la boucle ou le test, ou en dehors&#xa0;?</translation>
    </message>
    <message>
        <source>Check the order of the statements.</source>
        <translation>Vérifiez l’ordre des instructions.</translation>
    </message>
    <message>
        <source>Check what is returned, and when.</source>
        <translation>Vérifiez ce qui est renvoyé, et à quel moment.</translation>
    </message>
    <message>
        <source>Check what is called, and what becomes of its result.</source>
        <translation>Vérifiez ce qui est appelé, et ce que devient le résultat.</translation>
    </message>
    <message>
        <source>Check the condition.</source>
        <translation>Vérifiez la condition.</translation>
    </message>
    <message>
        <source>Read this line again.</source>
        <translation>Relisez cette ligne.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ClueList</name>
    <message>
        <source>Pseudo-code</source>
        <translation>Pseudo-code</translation>
    </message>
    <message>
        <source>Reminder: %1</source>
        <translation>Rappel – %1</translation>
    </message>
    <message>
        <source>Your solved puzzle</source>
        <translation>Votre puzzle résolu</translation>
    </message>
    <message>
        <source>Open the puzzle</source>
        <translation>Ouvrir le puzzle</translation>
    </message>
    <message>
        <source>Last clue: a puzzle</source>
        <translation>Dernier coup de pouce&#xa0;: un puzzle</translation>
    </message>
    <message>
        <source>Give me a clue</source>
        <translation>Un coup de pouce</translation>
    </message>
    <message>
        <source>Another clue</source>
        <translation>Un autre coup de pouce</translation>
    </message>
</context>
<context>
    <name>Clutter</name>
    <message>
        <source>It is a library, not the pupil’s code.</source>
        <translation>C’est une bibliothèque, pas le code de l’élève.</translation>
    </message>
    <message>
        <source>Its path leads out of the zip.</source>
        <translation>Son chemin sort du zip.</translation>
    </message>
    <message>
        <source>It was left by a system or a tool.</source>
        <translation>Il a été laissé par un système ou un outil.</translation>
    </message>
    <message>
        <source>It is a picture, not code that can be run.</source>
        <translation>C’est une image, pas du code que l’on peut exécuter.</translation>
    </message>
    <message>
        <source>It is a document, not code that can be run.</source>
        <translation>C’est un document, pas du code que l’on peut exécuter.</translation>
    </message>
    <message>
        <source>It is an archive but not a zip. Unpack it, or ask for a zip.</source>
        <translation>C’est une archive, mais pas un zip. Décompressez-la, ou demandez un zip.</translation>
    </message>
    <message>
        <source>It is not a .js, .py, .html, .ipynb, .txt or .zip file.</source>
        <translation>Ce n’est pas un fichier .js, .py, .html, .ipynb, .txt ou .zip.</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Your code</source>
        <translation>Votre code</translation>
    </message>
    <message>
        <source>Tab indents. Escape leaves the editor.</source>
        <translation>Tab indente. Échap quitte l’éditeur.</translation>
    </message>
</context>
<context>
    <name>CodeListing</name>
    <message>
        <source>Cell %1</source>
        <translation>Cellule %1</translation>
    </message>
</context>
<context>
    <name>ColourField</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ConsentCard</name>
    <message>
        <source>I trust this code: run it anyway</source>
        <translation>J’ai confiance&#xa0;: exécuter ce code</translation>
    </message>
</context>
<context>
    <name>EditorMenu</name>
    <message>
        <source>Editor menu</source>
        <translation>Menu de l’éditeur</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Commenter ou décommenter</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Réduire le texte</translation>
    </message>
</context>
<context>
    <name>EditorNote</name>
    <message>
        <source>Show me where to look</source>
        <translation>Montrer où chercher</translation>
    </message>
</context>
<context>
    <name>Entry</name>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>Le fichier est trop gros&#xa0;: la limite est de %1 Mio.</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Name one file. See --help.</source>
        <translation>Indiquez un seul fichier. Voir --help.</translation>
    </message>
    <message>
        <source>--output needs the name of a folder.</source>
        <translation>--output attend le nom d’un dossier.</translation>
    </message>
    <message>
        <source>“%1” already holds %2. Give --force to replace it, or choose another folder.</source>
        <translation>«&#xa0;%1&#xa0;» contient déjà %2. Ajoutez --force pour le remplacer, ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>COLOUR</source>
        <translation>COULEUR</translation>
    </message>
    <message>
        <source>FILE --output FOLDER [options]</source>
        <translation>FICHIER --output DOSSIER [options]</translation>
    </message>
    <message>
        <source>Write a game that runs without this program, from a pupil’s file.</source>
        <translation>Produit, à partir du fichier d’un élève, un jeu qui fonctionne sans ce programme.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>DOSSIER</translation>
    </message>
    <message>
        <source>Where to write the game</source>
        <translation>Où écrire le jeu</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>The game’s title (default: 2048)</source>
        <translation>Le titre du jeu (par défaut&#xa0;: 2048)</translation>
    </message>
    <message>
        <source>The background, such as #204060 or teal</source>
        <translation>Le fond, par exemple #204060 ou teal</translation>
    </message>
    <message>
        <source>The board behind the tiles</source>
        <translation>Le plateau derrière les tuiles</translation>
    </message>
    <message>
        <source>Leave out the functions that the file lacks</source>
        <translation>Ne fournit pas les fonctions absentes du fichier</translation>
    </message>
    <message>
        <source>Replace the files that are already there</source>
        <translation>Remplace les fichiers déjà présents</translation>
    </message>
    <message>
        <source>Run a Python file even where it cannot be confined</source>
        <translation>Exécute un fichier Python même s’il ne peut pas être confiné</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export my game</source>
        <translation>Exporter mon jeu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Choose the game’s folder</source>
        <translation>Choisir le dossier du jeu</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Background colour</source>
        <translation>Couleur du fond</translation>
    </message>
    <message>
        <source>Board colour</source>
        <translation>Couleur du plateau</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>The game will run without Atelier 2048, and with no network.</source>
        <translation>Le jeu fonctionnera sans Atelier 2048, et sans réseau.</translation>
    </message>
</context>
<context>
    <name>ExportedGame</name>
    <message>
        <source>Supplied by Atelier 2048, not written by the pupil: %1.</source>
        <translation>Fourni par Atelier 2048, et non écrit par l’élève&#xa0;: %1.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Play with the arrow keys.</source>
        <translation>Jouez avec les flèches.</translation>
    </message>
    <message>
        <source>You have won! Start again?</source>
        <translation>Vous avez gagné&#xa0;! Recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>No move is left. Start again?</source>
        <translation>Plus aucun coup possible. Recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>Still to be written:</source>
        <translation>Reste à écrire&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” is not a colour. Give a code such as #204060, or an English name such as teal.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur. Donnez un code comme #204060, ou un nom anglais comme teal.</translation>
    </message>
    <message>
        <source>The title has more than %1 characters.</source>
        <translation>Le titre dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>“%1” cannot be exported. %2</source>
        <translation>Impossible d’exporter «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>The game needs the name “%1” for a file of its own.</source>
        <translation>Le jeu a besoin du nom «&#xa0;%1&#xa0;» pour l’un de ses propres fichiers.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>Impossible de créer le dossier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game is ready: open %1</source>
        <translation>Le jeu est prêt&#xa0;: ouvrez %1</translation>
    </message>
    <message>
        <source>Supplied in a separate file: %1.</source>
        <translation>Fourni dans un fichier à part&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It cannot be played without: %1.</source>
        <translation>Il n’est pas jouable sans&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your dessine_grille draws nothing in the 16 cells of this page, so it is not used.</source>
        <translation>Votre dessine_grille ne dessine rien dans les 16 cases de cette page&#xa0;: elle n’est donc pas utilisée.</translation>
    </message>
</context>
<context>
    <name>Fault</name>
    <message>
        <source>A colon is missing at the end of this line.</source>
        <translation>Il manque un deux-points à la fin de cette ligne.</translation>
    </message>
    <message>
        <source>A single = gives a value; it cannot compare two.</source>
        <translation>Un seul = affecte une valeur&#xa0;; il ne compare pas.</translation>
    </message>
    <message>
        <source>After a colon, the next line must be indented further.</source>
        <translation>Après un deux-points, la ligne suivante doit être plus indentée.</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces.</source>
        <translation>L’indentation mélange tabulations et espaces.</translation>
    </message>
    <message>
        <source>The indentation of this line does not match the lines around it.</source>
        <translation>L’indentation de cette ligne ne correspond pas à celle des lignes voisines.</translation>
    </message>
    <message>
        <source>The bracket %1 is opened and never closed.</source>
        <translation>Le signe %1 est ouvert et jamais refermé.</translation>
    </message>
    <message>
        <source>The bracket %1 does not close one of its kind.</source>
        <translation>Le signe %1 ne correspond à aucun signe ouvrant.</translation>
    </message>
    <message>
        <source>The file ends too early: a brace or a bracket is still open.</source>
        <translation>Le fichier s’arrête trop tôt&#xa0;: une accolade, un crochet ou une parenthèse reste à fermer.</translation>
    </message>
    <message>
        <source>A text is opened with a quote and never closed.</source>
        <translation>Une chaîne de caractères n’est pas refermée&#xa0;: il manque un guillemet.</translation>
    </message>
    <message>
        <source>A comment is opened and never closed.</source>
        <translation>Un commentaire est ouvert et jamais refermé.</translation>
    </message>
    <message>
        <source>This return is outside any function.</source>
        <translation>Ce return est en dehors de toute fonction.</translation>
    </message>
    <message>
        <source>“%1” is declared twice.</source>
        <translation>«&#xa0;%1&#xa0;» est déclaré deux fois.</translation>
    </message>
    <message>
        <source>print needs brackets.</source>
        <translation>print s’écrit avec des parenthèses.</translation>
    </message>
    <message>
        <source>“%1” is declared global, but the function already has it or has used it.</source>
        <translation>«&#xa0;%1&#xa0;» est déclaré global, mais la fonction le reçoit en paramètre ou l’a déjà utilisé.</translation>
    </message>
    <message>
        <source>What stands on the left of = cannot be given a value.</source>
        <translation>Ce qui est à gauche du = ne peut pas recevoir de valeur.</translation>
    </message>
    <message>
        <source>Syntax error: look for a missing or extra bracket, comma or word, on this line or just before it.</source>
        <translation>Erreur de syntaxe&#xa0;: cherchez une parenthèse, une virgule ou un mot en trop ou en moins, sur cette ligne ou juste avant.</translation>
    </message>
    <message>
        <source>“%1” is read before it has a value. A variable that a function assigns is local to it, unless it is declared global.</source>
        <translation>«&#xa0;%1&#xa0;» est lu avant d’avoir une valeur. Une variable affectée dans une fonction lui est locale, sauf si elle est déclarée global.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown here: it is misspelt, or has no value yet.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est inconnu ici&#xa0;: il est mal écrit, ou n’a pas encore de valeur.</translation>
    </message>
    <message>
        <source>An index is outside its list.</source>
        <translation>Un indice dépasse les limites de la liste.</translation>
    </message>
    <message>
        <source>“%1” is read from something that does not exist. Check the indices, and what each function returns.</source>
        <translation>Le code cherche «&#xa0;%1&#xa0;» dans une valeur qui n’existe pas. Vérifiez les indices, et ce que renvoie chaque fonction.</translation>
    </message>
    <message>
        <source>A value is used that does not exist. Check the indices, and what each function returns.</source>
        <translation>Le code utilise une valeur qui n’existe pas. Vérifiez les indices, et ce que renvoie chaque fonction.</translation>
    </message>
    <message>
        <source>This value has nothing called “%1”.</source>
        <translation>Cette valeur n’a ni attribut ni méthode «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Something is called with brackets, but it is not a function.</source>
        <translation>Le code appelle une valeur qui n’est pas une fonction.</translation>
    </message>
    <message>
        <source>A name declared with const cannot be given another value.</source>
        <translation>Un nom déclaré avec const ne peut pas recevoir une autre valeur.</translation>
    </message>
    <message>
        <source>“%1” is not called with as many values as it has parameters.</source>
        <translation>La fonction «&#xa0;%1&#xa0;» n’est pas appelée avec le bon nombre d’arguments.</translation>
    </message>
    <message>
        <source>A tuple cannot be changed, unlike a list.</source>
        <translation>Un tuple ne peut pas être modifié, contrairement à une liste.</translation>
    </message>
    <message>
        <source>An index must be a whole number.</source>
        <translation>Un indice doit être un nombre entier.</translation>
    </message>
    <message>
        <source>Something is used as a list, but it is not one.</source>
        <translation>Le code utilise comme une liste une valeur qui n’en est pas une.</translation>
    </message>
    <message>
        <source>An operation mixes values of different kinds, such as a number and a list.</source>
        <translation>Une opération mélange des valeurs de types différents, comme un nombre et une liste.</translation>
    </message>
    <message>
        <source>The value looked for is not in the list.</source>
        <translation>La valeur cherchée n’est pas dans la liste.</translation>
    </message>
    <message>
        <source>A number is divided by zero.</source>
        <translation>Un nombre est divisé par zéro.</translation>
    </message>
    <message>
        <source>Files, other programs and the network are out of reach here.</source>
        <translation>Les fichiers, les autres programmes et le réseau sont hors d’atteinte ici.</translation>
    </message>
    <message>
        <source>The code stopped on an error.</source>
        <translation>Le code s’est arrêté sur une erreur.</translation>
    </message>
    <message>
        <source>This line has a no-break space, as in code pasted from a document. Type its spaces again.</source>
        <translation>Cette ligne contient une espace insécable, comme dans du code collé depuis un document. Retapez ses espaces.</translation>
    </message>
    <message>
        <source>This line has curly quotes, as in code pasted from a document. Type straight quotes instead.</source>
        <translation>Cette ligne contient des guillemets typographiques, comme dans du code collé depuis un document. Tapez des guillemets droits.</translation>
    </message>
    <message>
        <source>This line has a long dash, as in code pasted from a document. Type a minus sign instead.</source>
        <translation>Cette ligne contient un tiret long, comme dans du code collé depuis un document. Tapez un signe moins.</translation>
    </message>
    <message>
        <source>Index %1 is outside a list whose indices go from 0 to %2.</source>
        <translation>L’indice %1 n’existe pas dans cette liste, dont les indices vont de 0 à %2.</translation>
    </message>
    <message>
        <source>Index %1 is used on an empty list.</source>
        <translation>L’indice %1 est utilisé sur une liste vide.</translation>
    </message>
    <message>
        <source>The code never ends: it was still running when its time was up.</source>
        <translation>Le code ne s’arrête jamais&#xa0;: il tournait encore à la fin du temps accordé.</translation>
    </message>
    <message>
        <source>The code is too slow: the tests used up their time.</source>
        <translation>Le code est trop lent&#xa0;: les tests ont épuisé leur temps.</translation>
    </message>
    <message>
        <source>The code sleeps or waits instead of answering, so it was stopped.</source>
        <translation>Le code dort ou attend au lieu de répondre&#xa0;: il a été arrêté.</translation>
    </message>
    <message>
        <source>The code waits for something to be typed. Nobody types during a test.</source>
        <translation>Le code attend une saisie au clavier. Personne ne tape pendant un test.</translation>
    </message>
    <message>
        <source>The recursion is too deep: a function keeps calling itself.</source>
        <translation>La récursion est trop profonde&#xa0;: une fonction s’appelle elle-même sans fin.</translation>
    </message>
    <message>
        <source>The code needs too much memory: the limit is %1 MB.</source>
        <translation>Le code demande trop de mémoire&#xa0;: la limite est de %1 Mo.</translation>
    </message>
    <message>
        <source>The code prints too much: the limit is %1 KiB of output.</source>
        <translation>Le code affiche trop de texte&#xa0;: la limite est de %1 Kio.</translation>
    </message>
    <message>
        <source>The code exits the program instead of returning.</source>
        <translation>Le code quitte le programme au lieu de renvoyer un résultat.</translation>
    </message>
    <message>
        <source>The code crashed the engine that runs it.</source>
        <translation>Le code a fait planter le moteur qui l’exécute.</translation>
    </message>
    <message>
        <source>This is valid JavaScript, but the workshop’s engine does not support its syntax. It is not a mistake: write this line another way to run it here.</source>
        <translation>C’est du JavaScript valide, mais le moteur de l’atelier ne prend pas en charge cette syntaxe. Ce n’est pas une faute&#xa0;: écrivez cette ligne autrement pour l’exécuter ici.</translation>
    </message>
    <message>
        <source>The module “%1” is not installed on this computer, so the code that uses it cannot run.</source>
        <translation>Le module «&#xa0;%1&#xa0;» n’est pas installé sur cet ordinateur&#xa0;: le code qui l’utilise ne peut pas s’exécuter.</translation>
    </message>
    <message>
        <source>The recording stops after %1 steps.</source>
        <translation>L’enregistrement s’arrête après %1 étapes.</translation>
    </message>
    <message>
        <source>The program that runs the code could not start. %1</source>
        <translation>Le programme qui exécute le code n’a pas pu démarrer. %1</translation>
    </message>
    <message>
        <source>Python is not installed. %1 JavaScript works without it.</source>
        <translation>Python n’est pas installé. %1 JavaScript fonctionne sans lui.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous écrire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The code depends on “%1”, which the workshop only imitates. It is not a mistake, but the function cannot be judged here.</source>
        <translation>Le code dépend de «&#xa0;%1&#xa0;», que l’atelier ne fait qu’imiter. Ce n’est pas une erreur, mais la fonction ne peut pas être évaluée ici.</translation>
    </message>
    <message>
        <source>This needs a newer Python than the one on this computer, which is %1.</source>
        <translation>Il faut pour cela un Python plus récent que celui de cet ordinateur, qui est en version %1.</translation>
    </message>
    <message>
        <source>The computer kept pausing during the tests. Test again.</source>
        <translation>L’ordinateur s’est interrompu plusieurs fois pendant les tests. Relancez le test.</translation>
    </message>
    <message>
        <source>The indentation shows that the block opened on this line lacks its closing brace.</source>
        <translation>D’après l’indentation, il manque l’accolade fermante du bloc ouvert sur cette ligne.</translation>
    </message>
    <message>
        <source>The indentation shows that this closing brace is one too many, or lacks its opening brace.</source>
        <translation>D’après l’indentation, cette accolade fermante est en trop, ou il manque son accolade ouvrante.</translation>
    </message>
    <message>
        <source>The three parts of a for loop are separated by semicolons, not by commas.</source>
        <translation>Les trois parties d’une boucle for se séparent par des points-virgules, pas par des virgules.</translation>
    </message>
    <message>
        <source>This line is a Markdown fence (```), as in code pasted from a chat or a web page. Remove it, and the one after the code.</source>
        <translation>Cette ligne est un délimiteur Markdown (```), comme dans du code collé depuis une discussion ou une page web. Supprimez-la, ainsi que celle qui suit le code.</translation>
    </message>
    <message>
        <source>The &lt;script&gt; tags belong in a web page, not in a file of code. Remove them.</source>
        <translation>Les balises &lt;script&gt; ont leur place dans une page web, pas dans un fichier de code. Supprimez-les.</translation>
    </message>
    <message>
        <source>The brackets are missing after “%1”: without them, the function is not called.</source>
        <translation>Il manque les parenthèses après «&#xa0;%1&#xa0;»&#xa0;: sans elles, la fonction n’est pas appelée.</translation>
    </message>
    <message>
        <source>This line has an invisible character, such as a zero-width space, as in code pasted from a web page. Type the line again.</source>
        <translation>Cette ligne contient un caractère invisible, par exemple une espace sans chasse, comme dans du code collé depuis une page web. Retapez la ligne.</translation>
    </message>
    <message>
        <source>Python does not use “%1”: a variable is made by giving it a value.</source>
        <translation>Python n’emploie pas «&#xa0;%1&#xa0;»&#xa0;: on crée une variable en lui donnant une valeur.</translation>
    </message>
    <message>
        <source>The code writes too much to its files.</source>
        <translation>Le code écrit trop de données dans ses fichiers.</translation>
    </message>
    <message>
        <source>Python %1 is too old: the workshop needs Python 3.9 or newer.</source>
        <translation>Python %1 est trop ancien&#xa0;: l’atelier demande Python 3.9 ou plus récent.</translation>
    </message>
    <message>
        <source>Not run: Python cannot be confined here, so this code could reach your files. %1 To run it anyway, give your consent (--trust on the command line).</source>
        <translation>Non exécuté&#xa0;: Python ne peut pas être isolé ici, et ce code pourrait donc atteindre vos fichiers. %1 Pour l’exécuter quand même, donnez votre accord (--trust en ligne de commande).</translation>
    </message>
</context>
<context>
    <name>FeedbackFolder</name>
    <message>
        <source>2048: feedback on your program</source>
        <translation>2048&#xa0;: bilan de votre programme</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un dossier.</translation>
    </message>
    <message>
        <source>The feedback cannot go among the hand-ins, where it would be taken for pupils’ work. Choose a folder outside “%1”.</source>
        <translation>Les bilans ne peuvent pas aller parmi les rendus, où ils passeraient pour des travaux d’élèves. Choisissez un dossier hors de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made: %2</source>
        <translation>Impossible de créer le dossier «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FeedbackSheet</name>
    <message>
        <source>Your work could not be tested</source>
        <translation>Votre travail n’a pas pu être testé</translation>
    </message>
    <message>
        <source>Set by your teacher</source>
        <translation>Fixée par votre professeur</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Provisoire</translation>
    </message>
    <message>
        <source>Your teacher’s comment</source>
        <translation>Commentaire de votre professeur</translation>
    </message>
    <message>
        <source>Every test passes. Well done!</source>
        <translation>Tous les tests réussissent. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Au départ</translation>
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
        <source>One right result</source>
        <translation>Attendu, par ex.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Votre résultat</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Votre code</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Further remarks, not shown: %1.</source>
        <translation>Autres remarques, non reproduites&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No program to test</source>
        <translation>Aucun programme à tester</translation>
    </message>
    <message>
        <source>Total: %1 out of %2, which makes %3 out of %4.</source>
        <translation>Total&#xa0;: %1 sur %2, soit %3 sur %4.</translation>
    </message>
</context>
<context>
    <name>FileBar</name>
    <message>
        <source>Language of your code</source>
        <translation>Langage de votre code</translation>
    </message>
    <message>
        <source>Not saved!</source>
        <translation>Non enregistré&#xa0;!</translation>
    </message>
    <message>
        <source>Undo typing</source>
        <translation>Annuler la saisie</translation>
    </message>
    <message>
        <source>Redo typing</source>
        <translation>Rétablir la saisie</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Enregistrer ailleurs</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Maj+S</translation>
    </message>
    <message>
        <source>Work in this file?</source>
        <translation>Travailler dans ce fichier&#xa0;?</translation>
    </message>
    <message>
        <source>Work in it</source>
        <translation>Dans ce fichier</translation>
    </message>
    <message>
        <source>Work on a copy</source>
        <translation>Sur une copie</translation>
    </message>
    <message>
        <source>Everything that you type will be saved straight into “%1”. To leave it as it is, work on a copy.</source>
        <translation>Tout ce que vous taperez sera enregistré directement dans «&#xa0;%1&#xa0;». Pour le laisser intact, travaillez sur une copie.</translation>
    </message>
    <message>
        <source>Find in the code</source>
        <translation>Rechercher dans le code</translation>
    </message>
    <message>
        <source>Try an expression</source>
        <translation>Essayer une expression</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>Ouvrir un devoir</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Match letter case</source>
        <translation>Distinguer les majuscules</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Mots entiers seulement</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Résultat précédent</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Maj+F3</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Résultat suivant</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Fermer la recherche</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>It holds no code.</source>
        <translation>Il ne contient pas de code.</translation>
    </message>
</context>
<context>
    <name>GeneralFields</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Pupils write in</source>
        <translation>Les élèves écrivent en</translation>
    </message>
    <message>
        <source>Either language</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visibles</translation>
    </message>
    <message>
        <source>Solutions shown</source>
        <translation>Solutions visibles</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masquées</translation>
    </message>
    <message>
        <source>Solutions hidden</source>
        <translation>Solutions masquées</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Proposés</translation>
    </message>
    <message>
        <source>Clues offered</source>
        <translation>Indices proposés</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>Masqués</translation>
    </message>
    <message>
        <source>Clues withheld</source>
        <translation>Indices masqués</translation>
    </message>
    <message>
        <source>Hiding is a classroom convenience, not exam security: a pupil can close the assignment.</source>
        <translation>Masquer est une commodité pour la classe, pas une sécurité d’examen&#xa0;: un élève peut fermer le devoir.</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>The move works only with functions that the workshop supplies (%1), so it earns no points.</source>
        <translation>Le coup ne réussit qu’avec des fonctions fournies par l’atelier (%1)&#xa0;: il ne rapporte pas de points.</translation>
    </message>
    <message>
        <source>Nothing could be judged. %1</source>
        <translation>Rien n’a pu être évalué. %1</translation>
    </message>
    <message>
        <source>None of the lesson’s functions was found.</source>
        <translation>Aucune fonction de la leçon n’a été trouvée.</translation>
    </message>
    <message>
        <source>%1 was not judged, and earns nothing for now. %2</source>
        <translation>%1&#xa0;: code non évalué, qui ne rapporte rien pour l’instant. %2</translation>
    </message>
    <message>
        <source>%1 was not found. %2</source>
        <translation>%1 est introuvable. %2</translation>
    </message>
    <message>
        <source>Another version might earn more.</source>
        <translation>Une autre version rapporterait peut-être plus.</translation>
    </message>
    <message>
        <source>Of several versions, “%1” is marked, as it is in the assignment’s language.</source>
        <translation>Parmi plusieurs versions, «&#xa0;%1&#xa0;» est notée, car elle est dans le langage du devoir.</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>The program is not in the assignment’s language. It is marked all the same.</source>
        <translation>Le programme n’est pas dans le langage du devoir. Il est noté tout de même.</translation>
    </message>
    <message>
        <source>The work has changed since your mark or comment was written.</source>
        <translation>Le travail a changé depuis la saisie de votre note ou de votre commentaire.</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Pas de note</translation>
    </message>
    <message>
        <source>Part of the program could not be run. %1</source>
        <translation>Une partie du programme n’a pas pu être exécutée. %1</translation>
    </message>
</context>
<context>
    <name>GradeFormats</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Fichiers&#xa0;: %1</translation>
    </message>
    <message>
        <source>To check: %1</source>
        <translation>À vérifier&#xa0;: %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>note</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>commentaire</translation>
    </message>
    <message>
        <source>to check</source>
        <translation>à vérifier</translation>
    </message>
</context>
<context>
    <name>GradeSummary</name>
    <message>
        <source>Marks to check before they go in a gradebook: %1.</source>
        <translation>Avant de reporter les notes, vérifiez-en %1.</translation>
    </message>
    <message>
        <source>Pupils: %1</source>
        <translation>Élèves&#xa0;: %1</translation>
    </message>
    <message>
        <source>Average: %1 / %2</source>
        <translation>Moyenne&#xa0;: %1 / %2</translation>
    </message>
    <message>
        <source>No mark: %1</source>
        <translation>Sans note&#xa0;: %1</translation>
    </message>
    <message>
        <source>To check: %1</source>
        <translation>À vérifier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>HandInSearch</name>
    <message>
        <source>The folder is empty.</source>
        <translation>Le dossier est vide.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: there is no such file or folder.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: permission denied.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: accès refusé.</translation>
    </message>
    <message>
        <source>The zip has changed since it was listed.</source>
        <translation>Le zip a changé pendant la correction.</translation>
    </message>
    <message>
        <source>“%1” holds no program.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient aucun programme.</translation>
    </message>
</context>
<context>
    <name>Imports</name>
    <message>
        <source>The program is too large: the limit is %1 files and %2 MiB of code.</source>
        <translation>Le programme est trop gros&#xa0;: la limite est de %1 fichiers et de %2 Mio de code.</translation>
    </message>
</context>
<context>
    <name>InstructionsDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ListingView</name>
    <message>
        <source>Code of %1</source>
        <translation>Code&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LittlePage</name>
    <message>
        <source>Your page</source>
        <translation>Votre page</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>MarkCommand</name>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Donnez --json ou --csv, pas les deux.</translation>
    </message>
    <message>
        <source>Name one folder or zip, which holds the whole class. See --help.</source>
        <translation>Indiquez un seul dossier ou zip, qui contient toute la classe. Voir --help.</translation>
    </message>
    <message>
        <source>“%1” already holds feedback, such as “%2”. Name another folder, or add --force to replace it.</source>
        <translation>«&#xa0;%1&#xa0;» contient déjà des bilans, comme «&#xa0;%2&#xa0;». Indiquez un autre dossier, ou ajoutez --force pour les remplacer.</translation>
    </message>
    <message>
        <source>The same program but for names, comments and layout: %1.</source>
        <translation>Même programme, aux noms, aux commentaires et à la mise en page près&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The feedback is in “%1”.</source>
        <translation>Les bilans sont dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>FOLDER_OR_ZIP [options]</source>
        <translation>DOSSIER_OU_ZIP [options]</translation>
    </message>
    <message>
        <source>Give each pupil of a class a mark, and feedback.</source>
        <translation>Donne à chaque élève d’une classe une note et un bilan.</translation>
    </message>
    <message>
        <source>Print names and marks for a gradebook</source>
        <translation>Écrire les noms et les notes pour un carnet de notes</translation>
    </message>
    <message>
        <source>Use this assignment’s scale and boards</source>
        <translation>Utiliser le barème et les grilles de ce devoir</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>DOSSIER</translation>
    </message>
    <message>
        <source>Write a PDF for each pupil there, and one for printing them all</source>
        <translation>Y écrire un PDF par élève, et un autre pour tout imprimer</translation>
    </message>
    <message>
        <source>Replace feedback that is already in that folder</source>
        <translation>Remplacer les bilans déjà présents dans ce dossier</translation>
    </message>
    <message>
        <source>Run Python files even where they cannot be confined</source>
        <translation>Exécuter les fichiers Python même s’ils ne peuvent pas être isolés</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
</context>
<context>
    <name>Mistake</name>
    <message>
        <source>The function reads past the end of the row.</source>
        <translation>La fonction lit au-delà de la fin de la ligne.</translation>
    </message>
    <message>
        <source>The new tile can land on a tile and replace it.</source>
        <translation>La nouvelle tuile peut tomber sur une tuile et l’écraser.</translation>
    </message>
    <message>
        <source>When the cell drawn is taken, the function gives up and places nothing.</source>
        <translation>Quand la case tirée est occupée, la fonction abandonne et ne place rien.</translation>
    </message>
    <message>
        <source>The draw never reaches index 3: the last row or column never gets a tile.</source>
        <translation>Le tirage n’atteint jamais l’indice 3&#xa0;: la dernière ligne ou la dernière colonne ne reçoit jamais de tuile.</translation>
    </message>
    <message>
        <source>The new tile is never a 4.</source>
        <translation>La nouvelle tuile n’est jamais un 4.</translation>
    </message>
    <message>
        <source>The function has a local variable named grille, so the game’s grid keeps its old tiles.</source>
        <translation>La fonction a une variable locale nommée grille&#xa0;: la grille du jeu garde donc ses anciennes tuiles.</translation>
    </message>
    <message>
        <source>The function writes into the very rows that it is reading, so tiles are doubled or lost.</source>
        <translation>La fonction écrit dans les lignes mêmes qu’elle est en train de lire&#xa0;: des tuiles sont doublées ou perdues.</translation>
    </message>
    <message>
        <source>An index reaches 4, one past the edge of the grid.</source>
        <translation>Un indice atteint 4, juste au-delà du bord de la grille.</translation>
    </message>
    <message>
        <source>A loop stops at 2: the last row or column is never copied.</source>
        <translation>Une boucle s’arrête à 2&#xa0;: la dernière ligne ou la dernière colonne n’est jamais copiée.</translation>
    </message>
    <message>
        <source>The largest value is forgotten at each new row: only the last row counts.</source>
        <translation>La plus grande valeur est oubliée à chaque nouvelle ligne&#xa0;: seule la dernière ligne compte.</translation>
    </message>
    <message>
        <source>The last row is never looked at.</source>
        <translation>La dernière ligne n’est jamais examinée.</translation>
    </message>
    <message>
        <source>The last column is never looked at.</source>
        <translation>La dernière colonne n’est jamais examinée.</translation>
    </message>
    <message>
        <source>The last row and the last column are never looked at.</source>
        <translation>La dernière ligne et la dernière colonne ne sont jamais examinées.</translation>
    </message>
    <message>
        <source>The tiles are compared as text, where 8 comes after 16.</source>
        <translation>Les tuiles sont comparées comme des chaînes de caractères&#xa0;: &quot;8&quot; vient alors après &quot;16&quot;.</translation>
    </message>
    <message>
        <source>Equal neighbours in a row go unnoticed.</source>
        <translation>Deux voisines égales dans une ligne passent inaperçues.</translation>
    </message>
    <message>
        <source>Equal neighbours in a column go unnoticed.</source>
        <translation>Deux voisines égales dans une colonne passent inaperçues.</translation>
    </message>
    <message>
        <source>An empty cell goes unnoticed.</source>
        <translation>Une case vide passe inaperçue.</translation>
    </message>
    <message>
        <source>Equal neighbours go unnoticed: only empty cells count.</source>
        <translation>Les voisines égales passent inaperçues&#xa0;: seules les cases vides comptent.</translation>
    </message>
    <message>
        <source>The scan stops short of the last row or column, and misses what is there.</source>
        <translation>Le parcours s’arrête avant la dernière ligne ou la dernière colonne, et manque ce qui s’y trouve.</translation>
    </message>
    <message>
        <source>The function answers from inside a loop, before it has seen the whole grid.</source>
        <translation>La fonction renvoie son résultat dans une boucle, avant d’avoir parcouru toute la grille.</translation>
    </message>
    <message>
        <source>The answer is inverted: it is true when the game can go on.</source>
        <translation>La réponse est inversée&#xa0;: elle est vraie quand la partie peut continuer.</translation>
    </message>
    <message>
        <source>When no move is left, the function returns nothing.</source>
        <translation>Quand il ne reste aucun coup, la fonction ne renvoie rien.</translation>
    </message>
    <message>
        <source>Zeros are removed and not replaced: the row shrinks.</source>
        <translation>Les zéros sont retirés sans être remplacés&#xa0;: la ligne raccourcit.</translation>
    </message>
    <message>
        <source>Zeros are appended and not removed: the row grows.</source>
        <translation>Des zéros sont ajoutés sans être retirés&#xa0;: la ligne s’allonge.</translation>
    </message>
    <message>
        <source>Each cell that is tested is set to zero: the test gives a value instead of comparing.</source>
        <translation>Chaque case testée est mise à zéro&#xa0;: le test affecte une valeur au lieu de comparer.</translation>
    </message>
    <message>
        <source>The row gets the text &quot;0&quot;, which is not the number 0.</source>
        <translation>La ligne reçoit la chaîne &quot;0&quot;, et non le nombre 0.</translation>
    </message>
    <message>
        <source>The function returns nothing.</source>
        <translation>La fonction ne renvoie rien.</translation>
    </message>
    <message>
        <source>The rows of the new grid are one and the same array: a tile written in one row shows in the others.</source>
        <translation>Les lignes de la nouvelle grille sont un seul et même tableau&#xa0;: une tuile écrite dans l’une apparaît dans les autres.</translation>
    </message>
    <message>
        <source>Each function is right alone, but one of them returns a new row and the move drops that result.</source>
        <translation>Chaque fonction est juste seule, mais l’une d’elles renvoie une nouvelle ligne et le déplacement ne garde pas ce résultat.</translation>
    </message>
    <message>
        <source>Each function is right alone, but they share a global variable, such as a loop’s counter: one changes it under the other.</source>
        <translation>Chaque fonction est juste seule, mais elles partagent une variable globale, comme un compteur de boucle&#xa0;: l’une la modifie pendant que l’autre s’en sert.</translation>
    </message>
    <message>
        <source>A loop keeps going round.</source>
        <translation>Une boucle tourne sans fin.</translation>
    </message>
    <message>
        <source>The program never uses the name grille. The game’s grid must be called that, or be given to the function as a parameter.</source>
        <translation>Le programme n’emploie jamais le nom grille. La grille du jeu doit s’appeler ainsi, ou être passée en paramètre à la fonction.</translation>
    </message>
    <message>
        <source>Printing is not returning: what is printed does not reach the caller.</source>
        <translation>Afficher n’est pas renvoyer&#xa0;: ce qui est affiché ne parvient pas au code appelant.</translation>
    </message>
    <message>
        <source>The right result is returned, but wrapped up with something else. The caller expects it alone.</source>
        <translation>Le bon résultat est renvoyé, mais accompagné d’autre chose. Le code appelant l’attend seul.</translation>
    </message>
    <message>
        <source>Opposite edges are treated as neighbours: an index wraps round the grid.</source>
        <translation>Les bords opposés sont traités comme voisins&#xa0;: un indice fait le tour de la grille.</translation>
    </message>
    <message>
        <source>The function tries its moves on the game’s own grid, so it changes what it should only read.</source>
        <translation>La fonction essaie ses coups sur la grille du jeu&#xa0;: elle modifie ce qu’elle devrait seulement lire.</translation>
    </message>
    <message>
        <source>The first row is never looked at.</source>
        <translation>La première ligne n’est jamais examinée.</translation>
    </message>
    <message>
        <source>The first column is never looked at.</source>
        <translation>La première colonne n’est jamais examinée.</translation>
    </message>
    <message>
        <source>Only the first row is looked at: the answer is given too early.</source>
        <translation>Seule la première ligne est examinée&#xa0;: la réponse est donnée trop tôt.</translation>
    </message>
    <message>
        <source>Whole rows are compared with each other, by their first tiles, so only one row is searched.</source>
        <translation>Des lignes entières sont comparées entre elles, d’après leurs premières tuiles&#xa0;: une seule ligne est donc examinée.</translation>
    </message>
    <message>
        <source>The smallest value is kept, not the largest.</source>
        <translation>C’est la plus petite valeur qui est retenue, et non la plus grande.</translation>
    </message>
    <message>
        <source>The function answers at the first tile that beats its record, before it has seen the rest.</source>
        <translation>La fonction répond dès la première tuile qui bat son record, sans avoir vu les autres.</translation>
    </message>
    <message>
        <source>The move is right, but it also places the new tile, which is another function’s job.</source>
        <translation>Le coup est juste, mais il place aussi la nouvelle tuile, ce qui est le rôle d’une autre fonction.</translation>
    </message>
    <message>
        <source>The function expects the direction as a word. It is given a number: 0 for left, 1 for down, 2 for right and 3 for up.</source>
        <translation>La fonction attend la direction sous forme de mot. Elle reçoit un nombre&#xa0;: 0 pour la gauche, 1 pour le bas, 2 pour la droite et 3 pour le haut.</translation>
    </message>
    <message>
        <source>The grid never changes, whatever the direction.</source>
        <translation>La grille ne change jamais, quelle que soit la direction.</translation>
    </message>
    <message>
        <source>The draw never gives index 0: the first row or column never gets a tile.</source>
        <translation>Le tirage ne donne jamais l’indice 0&#xa0;: la première ligne ou la première colonne ne reçoit jamais de tuile.</translation>
    </message>
    <message>
        <source>The row and the column are always the same number, so only the diagonal gets tiles.</source>
        <translation>La ligne et la colonne ont toujours le même numéro&#xa0;: seule la diagonale reçoit des tuiles.</translation>
    </message>
    <message>
        <source>The cell is not drawn at random: on an empty grid it is always the same one.</source>
        <translation>La case n’est pas tirée au hasard&#xa0;: sur une grille vide, c’est toujours la même.</translation>
    </message>
    <message>
        <source>The new tile is never a 2.</source>
        <translation>La nouvelle tuile n’est jamais un 2.</translation>
    </message>
    <message>
        <source>The grid never gets a tile.</source>
        <translation>La grille ne reçoit jamais de tuile.</translation>
    </message>
    <message>
        <source>More than one tile is placed: the function goes on after the first.</source>
        <translation>Plusieurs tuiles sont placées&#xa0;: la fonction continue après la première.</translation>
    </message>
    <message>
        <source>The grid is not emptied: the last game’s tiles stay.</source>
        <translation>La grille n’est pas vidée&#xa0;: les tuiles de la partie précédente restent.</translation>
    </message>
    <message>
        <source>Only a part of the grid is emptied: some of the last game’s tiles stay.</source>
        <translation>Seule une partie de la grille est vidée&#xa0;: des tuiles de la partie précédente restent.</translation>
    </message>
    <message>
        <source>The two tiles can land on the same cell, which leaves only one.</source>
        <translation>Les deux tuiles peuvent tomber sur la même case, et il n’en reste alors qu’une.</translation>
    </message>
    <message>
        <source>The game starts with one tile instead of two.</source>
        <translation>La partie commence avec une tuile au lieu de deux.</translation>
    </message>
    <message>
        <source>The game starts with an empty grid: no tile is placed, or the grid is emptied afterwards.</source>
        <translation>La partie commence avec une grille vide&#xa0;: aucune tuile n’est placée, ou la grille est vidée ensuite.</translation>
    </message>
    <message>
        <source>The first game is right, but the empty grid that it starts from is filled with it: the next game begins with those tiles.</source>
        <translation>La première partie est juste, mais la grille vide qui sert de modèle se remplit avec elle&#xa0;: la partie suivante commence avec ces tuiles.</translation>
    </message>
    <message>
        <source>A cell that has become empty still shows the tile of the last drawing.</source>
        <translation>Une case devenue vide montre encore la tuile du dessin précédent.</translation>
    </message>
    <message>
        <source>Each drawing is added to what the cell already showed.</source>
        <translation>Chaque dessin s’ajoute à ce que la case montrait déjà.</translation>
    </message>
    <message>
        <source>Only one row is drawn.</source>
        <translation>Une seule ligne est dessinée.</translation>
    </message>
    <message>
        <source>Only one column is drawn.</source>
        <translation>Une seule colonne est dessinée.</translation>
    </message>
    <message>
        <source>Some cells are never drawn: the loops do not reach them.</source>
        <translation>Certaines cases ne sont jamais dessinées&#xa0;: les boucles ne les atteignent pas.</translation>
    </message>
    <message>
        <source>A tile is sent to a cell that is not its own.</source>
        <translation>Une tuile est envoyée dans une case qui n’est pas la sienne.</translation>
    </message>
    <message>
        <source>Rows are drawn as columns, so a move to the left would look like a move up.</source>
        <translation>Les lignes sont dessinées en colonnes&#xa0;: un coup à gauche ressemblerait à un coup vers le haut.</translation>
    </message>
    <message>
        <source>No cell of the page changes.</source>
        <translation>Aucune case de la page ne change.</translation>
    </message>
    <message>
        <source>The function changes grille, which it should only read.</source>
        <translation>La fonction modifie grille, qu’elle devrait seulement lire.</translation>
    </message>
    <message>
        <source>This arrow key moves no tile.</source>
        <translation>Cette flèche ne déplace aucune tuile.</translation>
    </message>
    <message>
        <source>This arrow key moves the tiles in another direction.</source>
        <translation>Cette flèche déplace les tuiles dans une autre direction.</translation>
    </message>
    <message>
        <source>The tiles move, but no new tile is placed.</source>
        <translation>Les tuiles se déplacent, mais aucune nouvelle tuile n’est placée.</translation>
    </message>
    <message>
        <source>One key places two new tiles.</source>
        <translation>Une seule touche place deux nouvelles tuiles.</translation>
    </message>
    <message>
        <source>A tile is placed although nothing has moved.</source>
        <translation>Une tuile est placée alors que rien n’a bougé.</translation>
    </message>
    <message>
        <source>The grid changes, but the page still shows the old one.</source>
        <translation>La grille change, mais la page montre encore l’ancienne.</translation>
    </message>
    <message>
        <source>The page is drawn before the new tile is placed, so it does not show that tile.</source>
        <translation>La page est dessinée avant le placement de la nouvelle tuile&#xa0;: elle ne la montre donc pas.</translation>
    </message>
    <message>
        <source>The player is asked although the game is neither won nor lost.</source>
        <translation>La question est posée alors que la partie n’est ni gagnée ni perdue.</translation>
    </message>
    <message>
        <source>This move loses the game, but the player is not asked with confirm.</source>
        <translation>Ce coup fait perdre la partie, mais aucune question n’est posée avec confirm.</translation>
    </message>
    <message>
        <source>This move wins the game, but the player is not asked with confirm.</source>
        <translation>Ce coup fait gagner la partie, mais aucune question n’est posée avec confirm.</translation>
    </message>
    <message>
        <source>After a lost game, the player’s answer does not decide whether a new one starts.</source>
        <translation>Après une partie perdue, la réponse du joueur ne décide pas si une nouvelle commence.</translation>
    </message>
</context>
<context>
    <name>MistakeList</name>
    <message>
        <source>Commonest mistakes</source>
        <translation>Erreurs les plus fréquentes</translation>
    </message>
    <message>
        <source>No known mistake has been found.</source>
        <translation>Aucune erreur connue n’a été trouvée.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeter</translation>
    </message>
    <message>
        <source>Fill the window, with no names</source>
        <translation>En grand, sans aucun nom</translation>
    </message>
</context>
<context>
    <name>MistakeSlides</name>
    <message>
        <source>Commonest mistakes: %1 of %2</source>
        <translation>Erreurs fréquentes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>1 pupil</source>
        <translation>1 élève</translation>
    </message>
    <message>
        <source>%1 pupils</source>
        <translation>%1 élèves</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Erreur précédente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>The notebook is in neither Python nor JavaScript.</source>
        <translation>Le notebook n’est ni en Python ni en JavaScript.</translation>
    </message>
    <message>
        <source>The notebook is damaged, or is not a notebook.</source>
        <translation>Le notebook est abîmé, ou ce n’est pas un notebook.</translation>
    </message>
</context>
<context>
    <name>OutputConsole</name>
    <message>
        <source>Console</source>
        <translation>Console</translation>
    </message>
    <message>
        <source>Expression to try</source>
        <translation>Expression à essayer</translation>
    </message>
    <message>
        <source>Try an expression, such as %1</source>
        <translation>Essayez une expression, comme %1</translation>
    </message>
    <message>
        <source>Close the console</source>
        <translation>Fermer la console</translation>
    </message>
</context>
<context>
    <name>OwnInput</name>
    <message>
        <source>Give four rows of four numbers, with / between the rows.</source>
        <translation>Donnez quatre lignes de quatre nombres, séparées par /.</translation>
    </message>
    <message>
        <source>Give four numbers, such as 2 0 2 4.</source>
        <translation>Donnez quatre nombres, par exemple 2 0 2 4.</translation>
    </message>
    <message>
        <source>%1 is only given rows whose zeros are at the end.</source>
        <translation>%1 ne reçoit que des lignes dont les zéros sont à la fin.</translation>
    </message>
    <message>
        <source>%1 is never given an empty grid.</source>
        <translation>%1 ne reçoit jamais de grille vide.</translation>
    </message>
    <message>
        <source>%1 is never given a full grid.</source>
        <translation>%1 ne reçoit jamais de grille pleine.</translation>
    </message>
</context>
<context>
    <name>OwnInputBar</name>
    <message>
        <source>Your own input</source>
        <translation>Votre propre entrée</translation>
    </message>
    <message>
        <source>Step through this input</source>
        <translation>Repartir de cette entrée</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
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
</context>
<context>
    <name>Page</name>
    <message>
        <source>The page is too large: the limit is %1 tags.</source>
        <translation>La page est trop grosse&#xa0;: la limite est de %1 balises.</translation>
    </message>
    <message>
        <source>It is a library on the Internet.</source>
        <translation>C’est une bibliothèque sur Internet.</translation>
    </message>
    <message>
        <source>The page loads it, but it is not in the page’s folder.</source>
        <translation>La page le charge, mais il n’est pas dans le dossier de la page.</translation>
    </message>
</context>
<context>
    <name>PagePreview</name>
    <message>
        <source>Press an arrow key.</source>
        <translation>Appuyez sur une flèche.</translation>
    </message>
    <message>
        <source>Your page, live. Click it to try the keys.</source>
        <translation>Votre page, en direct. Cliquez dessus pour essayer les touches.</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
</context>
<context>
    <name>PupilBar</name>
    <message>
        <source>Back to the class</source>
        <translation>Retour à la classe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>Previous pupil</source>
        <translation>Élève précédent</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Élève suivant</translation>
    </message>
</context>
<context>
    <name>PupilCode</name>
    <message>
        <source>There is no code to show.</source>
        <translation>Il n’y a pas de code à montrer.</translation>
    </message>
</context>
<context>
    <name>PupilDetail</name>
    <message>
        <source>Keep my mark and comment</source>
        <translation>Garder ma note et mon commentaire</translation>
    </message>
    <message>
        <source>Version to mark</source>
        <translation>Version à noter</translation>
    </message>
    <message>
        <source>Step through this call</source>
        <translation>Suivre cet appel pas à pas</translation>
    </message>
</context>
<context>
    <name>PupilGamePane</name>
    <message>
        <source>Your game</source>
        <translation>Votre jeu</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Play with the arrow keys. Your saved game and best scores are not touched.</source>
        <translation>Jouez avec les flèches. Votre partie enregistrée et vos records ne changent pas.</translation>
    </message>
    <message>
        <source>Click the board to play. Your changes count from the next move.</source>
        <translation>Cliquez sur la grille pour jouer. Vos modifications comptent dès le coup suivant.</translation>
    </message>
    <message>
        <source>Step through this call</source>
        <translation>Suivre cet appel pas à pas</translation>
    </message>
    <message>
        <source>Show the code again</source>
        <translation>Réafficher le code</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Remplir la fenêtre</translation>
    </message>
    <message>
        <source>Export my game</source>
        <translation>Exporter mon jeu</translation>
    </message>
</context>
<context>
    <name>PupilNote</name>
    <message>
        <source>Your mark</source>
        <translation>Votre note</translation>
    </message>
    <message>
        <source>Computed: %1</source>
        <translation>Calculée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Comment for the pupil</source>
        <translation>Commentaire pour l’élève</translation>
    </message>
</context>
<context>
    <name>PupilWork</name>
    <message>
        <source>It is a link, not a file of the pupil’s.</source>
        <translation>C’est un lien, pas un fichier de l’élève.</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>Rien n’a été rendu.</translation>
    </message>
    <message>
        <source>No program could be read.</source>
        <translation>Aucun programme n’a pu être lu.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Another version is marked: “%1”.</source>
        <translation>Une autre version est corrigée&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Of %1 versions, “%2” is marked.</source>
        <translation>Sur %1 versions, c’est «&#xa0;%2&#xa0;» qui est corrigée.</translation>
    </message>
    <message>
        <source>The teacher chose it.</source>
        <translation>C’est le choix de l’enseignant.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Line %1 opens a block: the line after it must be indented further.</source>
        <translation>La ligne %1 ouvre un bloc&#xa0;: la suivante doit être plus indentée.</translation>
    </message>
    <message>
        <source>Line %1 is indented too far.</source>
        <translation>La ligne %1 est trop indentée.</translation>
    </message>
</context>
<context>
    <name>PuzzleDialog</name>
    <message>
        <source>Put the lines in order</source>
        <translation>Remettez les lignes dans l’ordre</translation>
    </message>
    <message>
        <source>Back to my code</source>
        <translation>Retour à mon code</translation>
    </message>
    <message>
        <source>Run these lines</source>
        <translation>Exécuter ces lignes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Order and indent the lines. Two are wrong: set them aside.</source>
        <translation>Ordonnez et indentez les lignes. Deux sont fausses&#xa0;: écartez-les.</translation>
    </message>
    <message>
        <source>Order and indent the lines. One is wrong: set it aside.</source>
        <translation>Ordonnez et indentez les lignes. L’une est fausse&#xa0;: écartez-la.</translation>
    </message>
    <message>
        <source>Braces are added from the indentation.</source>
        <translation>Les accolades se déduisent de l’indentation.</translation>
    </message>
    <message>
        <source>Drag a line up, down or sideways. Keys: ↑ ↓ choose, Shift+↑ ↓ move, ← → indent, Space sets aside, Enter runs.</source>
        <translation>Faites glisser une ligne, même sur le côté. Au clavier&#xa0;: ↑ ↓ pour choisir, Maj+↑ ↓ pour déplacer, ← → pour indenter, Espace pour écarter, Entrée pour exécuter.</translation>
    </message>
    <message>
        <source>Move the line up</source>
        <translation>Monter la ligne</translation>
    </message>
    <message>
        <source>Move the line down</source>
        <translation>Descendre la ligne</translation>
    </message>
    <message>
        <source>Indent less</source>
        <translation>Indenter moins</translation>
    </message>
    <message>
        <source>Indent more</source>
        <translation>Indenter plus</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
    <message>
        <source>The puzzle provides:</source>
        <translation>Le puzzle fournit&#xa0;:</translation>
    </message>
</context>
<context>
    <name>PuzzleLines</name>
    <message>
        <source>Line %1, indented by %2: %3</source>
        <translation>Ligne %1, indentation %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Écartée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lines of the puzzle</source>
        <translation>Lignes du puzzle</translation>
    </message>
</context>
<context>
    <name>QuestionEditor</name>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Right answer: %1</source>
        <translation>Bonne réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Supprimer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Ajouter un choix</translation>
    </message>
    <message>
        <source>Show a board with it</source>
        <translation>Y joindre une grille</translation>
    </message>
    <message>
        <source>Board of the question</source>
        <translation>Grille de la question</translation>
    </message>
    <message>
        <source>Explanation, shown with the right answer (optional)</source>
        <translation>Explication, affichée avec la bonne réponse (facultative)</translation>
    </message>
    <message>
        <source>Make it the right one</source>
        <translation>C’est la bonne&#xa0;?</translation>
    </message>
</context>
<context>
    <name>QuestionFields</name>
    <message>
        <source>Pupils answer these to test themselves, and are told at once. They carry no points.</source>
        <translation>Les élèves y répondent pour se tester, et sont corrigés aussitôt. Elles ne rapportent pas de points.</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Ajouter une question</translation>
    </message>
</context>
<context>
    <name>QuestionsDialog</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Question précédente</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Save elsewhere</source>
        <translation>Enregistrer ailleurs</translation>
    </message>
    <message>
        <source>Your code is not saved</source>
        <translation>Votre code n’est pas enregistré</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>Its folder is full, read-only or out of reach. Save it elsewhere, on a USB stick for example, or your latest changes will be lost.</source>
        <translation>Son dossier est plein, en lecture seule ou inaccessible. Enregistrez-le ailleurs, sur une clé USB par exemple, sinon vos dernières modifications seront perdues.</translation>
    </message>
</context>
<context>
    <name>RemovableTitle</name>
    <message>
        <source>Remove: %1</source>
        <translation>Supprimer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ReplaceFeedbackDialog</name>
    <message>
        <source>Replace the feedback?</source>
        <translation>Remplacer les bilans&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>A statement outside the functions was skipped. %1</source>
        <translation>Une instruction hors des fonctions a été ignorée. %1</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>réussi</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>non évalué</translation>
    </message>
    <message>
        <source>%1 has a no-break space, as in code pasted from a document. JavaScript accepts it.</source>
        <translation>%1&#xa0;: il y a une espace insécable, comme dans un code copié depuis un document. JavaScript l’accepte.</translation>
    </message>
    <message>
        <source>together</source>
        <translation>coup entier</translation>
    </message>
</context>
<context>
    <name>ReportFormats</name>
    <message>
        <source>%1, direction %2</source>
        <translation>%1, direction %2</translation>
    </message>
    <message>
        <source>Given: %1</source>
        <translation>Donné&#xa0;: %1</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Got: %1</source>
        <translation>Obtenu&#xa0;: %1</translation>
    </message>
    <message>
        <source>file</source>
        <translation>fichier</translation>
    </message>
    <message>
        <source>language</source>
        <translation>langage</translation>
    </message>
    <message>
        <source>together</source>
        <translation>ensemble</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>réussites</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>messages</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Clue. %1</source>
        <translation>Piste. %1</translation>
    </message>
</context>
<context>
    <name>SameProgramList</name>
    <message>
        <source>Same program</source>
        <translation>Même programme</translation>
    </message>
</context>
<context>
    <name>Scale</name>
    <message>
        <source>Whole move</source>
        <translation>Coup entier</translation>
    </message>
    <message>
        <source>There is no task “%1”. The tasks are: %2.</source>
        <translation>Il n’y a pas de tâche «&#xa0;%1&#xa0;». Les tâches sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The points of “%1” must be a number from 0 to %2.</source>
        <translation>Les points de «&#xa0;%1&#xa0;» doivent être un nombre de 0 à %2.</translation>
    </message>
    <message>
        <source>At least one task must be worth points.</source>
        <translation>Au moins une tâche doit rapporter des points.</translation>
    </message>
    <message>
        <source>The highest mark must be a number from 1 to %1.</source>
        <translation>La note maximale doit être un nombre de 1 à %1.</translation>
    </message>
</context>
<context>
    <name>ScaleDialog</name>
    <message>
        <source>Scale</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>Scale of “%1”</source>
        <translation>Barème de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>A task earns its points if it passes every test. The whole move must also use only the pupil’s own functions. Leave a box empty for a task that you did not set.</source>
        <translation>Une tâche rapporte ses points si elle réussit tous les tests. Le coup entier doit en plus n’utiliser que les fonctions de l’élève. Laissez vide la case d’une tâche non demandée.</translation>
    </message>
    <message>
        <source>From an assignment</source>
        <translation>Depuis un devoir</translation>
    </message>
    <message>
        <source>Open an assignment</source>
        <translation>Ouvrir un devoir</translation>
    </message>
    <message>
        <source>Standard scale</source>
        <translation>Barème standard</translation>
    </message>
</context>
<context>
    <name>ScaleGrid</name>
    <message>
        <source>Mark out of</source>
        <translation>Note sur</translation>
    </message>
    <message>
        <source>%1 points make a mark of</source>
        <translation>%1 points, ramenés sur</translation>
    </message>
</context>
<context>
    <name>SideBySideDialog</name>
    <message>
        <source>Same program</source>
        <translation>Même programme</translation>
    </message>
    <message>
        <source>These programs differ only by names, comments and layout. That says nothing of why, and it changes no mark.</source>
        <translation>Ces programmes ne diffèrent que par les noms, les commentaires et la mise en page. Cela n’en dit pas la raison et ne change aucune note.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Élève suivant</translation>
    </message>
</context>
<context>
    <name>Skipped</name>
    <message>
        <source>“%1” is not marked. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas corrigé. %2</translation>
    </message>
</context>
<context>
    <name>StarterFields</name>
    <message>
        <source>Each pupil gets a copy of this code to work in. Leave it empty for the workshop’s usual first lines.</source>
        <translation>Chaque élève travaille dans une copie de ce code. Laissez-le vide pour garder les premières lignes habituelles de l’atelier.</translation>
    </message>
    <message>
        <source>Starter in %1</source>
        <translation>Code de départ en %1</translation>
    </message>
    <message>
        <source>Take it from a file</source>
        <translation>Le prendre dans un fichier</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Stop stepping</source>
        <translation>Quitter le pas à pas</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Step over</source>
        <translation>Enjamber</translation>
    </message>
    <message>
        <source>Run this line, without entering the functions that it calls</source>
        <translation>Exécuter cette ligne sans entrer dans les fonctions qu’elle appelle</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>Ressortir</translation>
    </message>
    <message>
        <source>Run to the end of this function</source>
        <translation>Aller jusqu’à la fin de cette fonction</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Commonest mistakes:</source>
        <translation>Erreurs les plus fréquentes&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Send the zeros of a row to its end, keeping the tiles in order, and return the row.</source>
        <translation>Déplacez tous les zéros en fin de ligne, sans changer l’ordre des tuiles, puis renvoyez la ligne.</translation>
    </message>
    <message>
        <source>When you take a cell out of a list, what happens to the indices of the cells after it?</source>
        <translation>Quand vous retirez une case d’une liste, que deviennent les indices des cases suivantes&#xa0;?</translation>
    </message>
    <message>
        <source>Going from right to left, taking a zero out only moves cells that you have already seen.</source>
        <translation>En allant de droite à gauche, retirer un zéro ne déplace que des cases déjà vues.</translation>
    </message>
    <message>
        <source>splice(i, 1) takes out the cell at index i, and push adds a value at the end.</source>
        <translation>splice(i, 1) retire la case d’indice i, et push ajoute une valeur à la fin.</translation>
    </message>
    <message>
        <source>pop(i) takes out the cell at index i, and append adds a value at the end. A range can count down, and never reaches its bound.</source>
        <translation>pop(i) retire la case d’indice i, et append ajoute une valeur à la fin. Un range peut compter à rebours, et n’atteint jamais sa borne.</translation>
    </message>
    <message>
        <source>In a shifted row, merge equal neighbours from the left: the sum goes in the first cell and a zero in the second. Return the row, holes included.</source>
        <translation>Dans une ligne décalée, fusionnez les voisines égales en partant de la gauche&#xa0;: la somme va dans la première case, un zéro dans la seconde. Renvoyez la ligne, trous compris.</translation>
    </message>
    <message>
        <source>How many pairs of neighbours are there in a row of four cells?</source>
        <translation>Combien y a-t-il de paires de voisines dans une ligne de quatre cases&#xa0;?</translation>
    </message>
    <message>
        <source>The zero that a merge leaves keeps a tile from merging twice. Mind the order of the two assignments.</source>
        <translation>Le zéro laissé par une fusion empêche une tuile de fusionner deux fois. Attention à l’ordre des deux affectations.</translation>
    </message>
    <message>
        <source>Return a new grid: grille after a quarter turn clockwise.</source>
        <translation>Renvoyez une nouvelle grille, obtenue en faisant tourner grille d’un quart de tour dans le sens horaire.</translation>
    </message>
    <message>
        <source>Turn a sheet of paper clockwise. Where does its top row go?</source>
        <translation>Tournez une feuille dans le sens des aiguilles d’une montre. Où va sa première ligne&#xa0;?</translation>
    </message>
    <message>
        <source>Write into a second grid, with four rows of its own, or you will overwrite tiles that you have yet to read.</source>
        <translation>Écrivez dans une seconde grille, faite de quatre nouvelles lignes, sinon vous écraserez des tuiles qu’il vous reste à lire.</translation>
    </message>
    <message>
        <source>Each pair of square brackets makes a new array. fill puts the very same one everywhere.</source>
        <translation>Chaque paire de crochets crée un nouveau tableau. fill place partout un seul et même tableau.</translation>
    </message>
    <message>
        <source>A list comprehension makes a new row each time. Multiplying a list of rows repeats the very same one.</source>
        <translation>Une liste en compréhension crée une nouvelle ligne à chaque fois. Multiplier une liste de lignes répète une seule et même ligne.</translation>
    </message>
    <message>
        <source>Make a whole move on grille, with no new tile. The direction is 0 for left, 1 for down, 2 for right and 3 for up.</source>
        <translation>Jouez un coup entier sur grille, sans nouvelle tuile. La direction vaut 0 pour la gauche, 1 pour le bas, 2 pour la droite et 3 pour le haut.</translation>
    </message>
    <message>
        <source>You can already move a row to the left. How can every move become a move to the left?</source>
        <translation>Vous savez déjà pousser une ligne vers la gauche. Comment ramener chaque coup à un coup vers la gauche&#xa0;?</translation>
    </message>
    <message>
        <source>The turns before and after the rows add up to a full turn. Keep what each function returns.</source>
        <translation>Les rotations faites avant et après le traitement des lignes forment un tour complet. Récupérez la valeur que renvoie chaque fonction.</translation>
    </message>
    <message>
        <source>A counter declared with let belongs to its loop. Undeclared, it is shared with the functions that you call.</source>
        <translation>Un compteur déclaré avec let appartient à sa boucle. Non déclaré, il est partagé avec les fonctions que vous appelez.</translation>
    </message>
    <message>
        <source>A function that gives grille a new value must first declare it global.</source>
        <translation>Une fonction qui donne une nouvelle valeur à grille doit d’abord la déclarer global.</translation>
    </message>
    <message>
        <source>Return the largest tile in grille, never less than 2.</source>
        <translation>Renvoyez la plus grande valeur de grille, ou 2 si la grille est vide.</translation>
    </message>
    <message>
        <source>If you were shown the tiles one at a time, what would you have to remember?</source>
        <translation>Si l’on vous montrait les tuiles une par une, que devriez-vous retenir&#xa0;?</translation>
    </message>
    <message>
        <source>Set your record once, before both loops, and return it after both.</source>
        <translation>Initialisez votre record une seule fois, avant les deux boucles, et renvoyez-le après.</translation>
    </message>
    <message>
        <source>for … of visits each row of a grid, or each tile of a row.</source>
        <translation>for … of parcourt chaque ligne d’une grille, ou chaque tuile d’une ligne.</translation>
    </message>
    <message>
        <source>for … in visits each row of a grid, or each tile of a row.</source>
        <translation>for … in parcourt chaque ligne d’une grille, ou chaque tuile d’une ligne.</translation>
    </message>
    <message>
        <source>Put a new tile in an empty cell of grille, drawn at random: a 2 four times in five, or else a 4.</source>
        <translation>Placez une nouvelle tuile dans une case vide de grille, tirée au hasard&#xa0;: un 2 quatre fois sur cinq, sinon un 4.</translation>
    </message>
    <message>
        <source>What should happen when the cell that you draw is taken?</source>
        <translation>Que faut-il faire quand la case tirée est occupée&#xa0;?</translation>
    </message>
    <message>
        <source>You cannot know how many draws you will need: that calls for a while loop.</source>
        <translation>Vous ne savez pas combien de tirages il faudra&#xa0;: c’est le rôle d’une boucle while.</translation>
    </message>
    <message>
        <source>Math.random() is at least 0 and less than 1. Math.floor rounds down.</source>
        <translation>Math.random() renvoie un nombre entre 0 inclus et 1 exclu. Math.floor arrondit à l’entier inférieur.</translation>
    </message>
    <message>
        <source>After import random, random.randint includes both its bounds, and random.choice picks from a list.</source>
        <translation>Après import random, random.randint inclut ses deux bornes, et random.choice tire dans une liste.</translation>
    </message>
    <message>
        <source>Return true if no move is left in grille, and false otherwise.</source>
        <translation>Renvoyez vrai si plus aucun coup n’est possible dans grille, et faux sinon.</translation>
    </message>
    <message>
        <source>Which three things can each keep a game alive?</source>
        <translation>Dans quels cas peut-on encore jouer&#xa0;? Il y en a trois.</translation>
    </message>
    <message>
        <source>One find is enough to answer false. To answer true, you must have looked everywhere.</source>
        <translation>Un seul coup possible suffit pour renvoyer faux. Pour renvoyer vrai, il faut avoir parcouru toute la grille.</translation>
    </message>
    <message>
        <source>return leaves the function at once, even from inside two loops.</source>
        <translation>return quitte la fonction aussitôt, même depuis l’intérieur de deux boucles.</translation>
    </message>
    <message>
        <source>return leaves the function at once. True and False start with a capital.</source>
        <translation>return quitte la fonction aussitôt. True et False prennent une majuscule.</translation>
    </message>
    <message>
        <source>Start a new game: empty grille, then place two tiles.</source>
        <translation>Commencez une partie&#xa0;: videz grille, puis placez deux tuiles.</translation>
    </message>
    <message>
        <source>Which of the functions that you have written does half of this work?</source>
        <translation>Laquelle des fonctions que vous avez écrites fait la moitié de ce travail&#xa0;?</translation>
    </message>
    <message>
        <source>It is the game’s own grid that must be emptied, and its four rows must stay four different lists.</source>
        <translation>C’est la grille du jeu elle-même qu’il faut vider, et ses quatre lignes doivent rester quatre listes distinctes.</translation>
    </message>
    <message>
        <source>Inside a function, let and var make a new variable that hides the outer one.</source>
        <translation>Dans une fonction, let et var créent une nouvelle variable, qui masque celle de l’extérieur.</translation>
    </message>
    <message>
        <source>Your code goes here.</source>
        <translation>Écrivez votre code ici.</translation>
    </message>
    <message>
        <source>The row returned is not the one expected.</source>
        <translation>La ligne renvoyée n’est pas celle qui est attendue.</translation>
    </message>
    <message>
        <source>The answer is right, but the function changes the grid, which it should only read.</source>
        <translation>La réponse est juste, mais la fonction modifie la grille, qu’elle devrait seulement lire.</translation>
    </message>
    <message>
        <source>The answer is not the one expected.</source>
        <translation>La réponse n’est pas celle qui est attendue.</translation>
    </message>
    <message>
        <source>The grid is not the one expected.</source>
        <translation>La grille n’est pas celle qui est attendue.</translation>
    </message>
    <message>
        <source>In hundreds of draws on an empty grid, some cells never got a tile.</source>
        <translation>Sur des centaines de tirages dans une grille vide, certaines cases n’ont jamais reçu de tuile.</translation>
    </message>
    <message>
        <source>In hundreds of draws, the new tile always had the same value.</source>
        <translation>Sur des centaines de tirages, la nouvelle tuile a toujours eu la même valeur.</translation>
    </message>
    <message>
        <source>The odds are uneven: some cells get the new tile much more often than others.</source>
        <translation>Les chances sont inégales&#xa0;: certaines cases reçoivent la nouvelle tuile bien plus souvent que d’autres.</translation>
    </message>
    <message>
        <source>A 4 should come about 1 time in 5; here its share is far from that.</source>
        <translation>Un 4 devrait sortir environ 1 fois sur 5&#xa0;; la fréquence observée en est loin.</translation>
    </message>
    <message>
        <source>Exactly one empty cell should get a 2 or a 4, and nothing else should change.</source>
        <translation>Une seule case vide doit recevoir un 2 ou un 4, et rien d’autre ne doit changer.</translation>
    </message>
    <message>
        <source>Every new game starts with its tiles in the same cells.</source>
        <translation>Chaque nouvelle partie commence avec ses tuiles dans les mêmes cases.</translation>
    </message>
    <message>
        <source>The grid should hold exactly two tiles, each a 2 or a 4.</source>
        <translation>La grille doit contenir exactement deux tuiles, chacune un 2 ou un 4.</translation>
    </message>
    <message>
        <source>With tiles above 2048 the code stops on an error (%1). A game that goes on after the win would meet it.</source>
        <translation>Avec des tuiles supérieures à 2048, le code s’arrête sur une erreur (%1). Une partie poursuivie après la victoire la rencontrerait.</translation>
    </message>
    <message>
        <source>“%1”, on line %2, is a method of a class. Only functions outside any class are judged.</source>
        <translation>«&#xa0;%1&#xa0;», à la ligne %2, est une méthode d’une classe. Seules les fonctions écrites hors de toute classe sont évaluées.</translation>
    </message>
    <message>
        <source>“%1”, on line %2, looks like it. Give it the exact name to have it judged.</source>
        <translation>«&#xa0;%1&#xa0;», à la ligne %2, lui ressemble. Donnez-lui le nom exact pour qu’elle soit évaluée.</translation>
    </message>
    <message>
        <source>The function is named “%1” here. The lesson calls it “%2”.</source>
        <translation>La fonction s’appelle ici «&#xa0;%1&#xa0;». Le cours la nomme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>It is “%1”, on lines %2. Declare it with let in each function.</source>
        <translation>Il s’agit de «&#xa0;%1&#xa0;», aux lignes %2. Déclarez-la avec let dans chaque fonction.</translation>
    </message>
    <message>
        <source>It is “%1”, on lines %2. Do not declare it global.</source>
        <translation>Il s’agit de «&#xa0;%1&#xa0;», aux lignes %2. Ne la déclarez pas avec global.</translation>
    </message>
    <message>
        <source>For this grid, the answer is neither true nor false.</source>
        <translation>Pour cette grille, la réponse n’est ni vrai ni faux.</translation>
    </message>
    <message>
        <source>The function finds a move where there is none: this grid is full, with no equal neighbours.</source>
        <translation>La fonction trouve un coup alors qu’il n’y en a pas&#xa0;: cette grille est pleine, sans voisines égales.</translation>
    </message>
    <message>
        <source>The game is called over, though this grid has an empty cell.</source>
        <translation>La partie est déclarée finie, alors que cette grille a une case vide.</translation>
    </message>
    <message>
        <source>The game is called over, though two equal neighbours can still merge.</source>
        <translation>La partie est déclarée finie, alors que deux voisines égales peuvent encore fusionner.</translation>
    </message>
    <message>
        <source>For this grid, the answer is not a number.</source>
        <translation>Pour cette grille, la réponse n’est pas un nombre.</translation>
    </message>
    <message>
        <source>The answer is %1 whatever the grid holds.</source>
        <translation>La réponse est %1, quel que soit le contenu de la grille.</translation>
    </message>
    <message>
        <source>The answer is larger than any tile of this grid.</source>
        <translation>La réponse est plus grande que toutes les tuiles de cette grille.</translation>
    </message>
    <message>
        <source>The largest tile, at grille[%1][%2], is missed or forgotten.</source>
        <translation>La plus grande tuile, en grille[%1][%2], est manquée ou oubliée.</translation>
    </message>
    <message>
        <source>The result is not a grid of four rows of four numbers.</source>
        <translation>Le résultat n’est pas une grille de quatre lignes de quatre nombres.</translation>
    </message>
    <message>
        <source>A cell gets something other than a 2 or a 4.</source>
        <translation>Une case reçoit autre chose qu’un 2 ou un 4.</translation>
    </message>
    <message>
        <source>The new tile replaces one that was there.</source>
        <translation>La nouvelle tuile en remplace une autre.</translation>
    </message>
    <message>
        <source>This time, %1 tiles are placed instead of one.</source>
        <translation>Cette fois, le nombre de tuiles placées est %1, au lieu de 1.</translation>
    </message>
    <message>
        <source>Two rows of the grid are one and the same list.</source>
        <translation>Deux lignes de la grille sont une seule et même liste.</translation>
    </message>
    <message>
        <source>This game starts with %1 tiles instead of two.</source>
        <translation>Le nombre de tuiles au début de cette partie est %1, au lieu de 2.</translation>
    </message>
    <message>
        <source>For this input, the function returns nothing.</source>
        <translation>Pour cette entrée, la fonction ne renvoie rien.</translation>
    </message>
    <message>
        <source>The result is not a row of four numbers.</source>
        <translation>Le résultat n’est pas une ligne de quatre nombres.</translation>
    </message>
    <message>
        <source>Here nothing changes, though it should.</source>
        <translation>Ici rien ne change, alors qu’il le faudrait.</translation>
    </message>
    <message>
        <source>A tile is lost: the tiles add up to %1 instead of %2.</source>
        <translation>Une tuile est perdue&#xa0;: la somme des tuiles vaut %1 au lieu de %2.</translation>
    </message>
    <message>
        <source>A tile is doubled or made up: the tiles add up to %1 instead of %2.</source>
        <translation>Une tuile est dupliquée ou inventée&#xa0;: la somme des tuiles vaut %1 au lieu de %2.</translation>
    </message>
    <message>
        <source>Too many tiles merge: a tile merges twice, or with one that it should not meet.</source>
        <translation>Trop de tuiles fusionnent&#xa0;: une tuile fusionne deux fois, ou avec une autre qu’elle ne devrait pas rencontrer.</translation>
    </message>
    <message>
        <source>Two tiles that should merge stay apart.</source>
        <translation>Deux tuiles qui devraient fusionner restent séparées.</translation>
    </message>
    <message>
        <source>The tiles are the right ones, but not in the right cells.</source>
        <translation>Les tuiles sont les bonnes, mais pas dans les bonnes cases.</translation>
    </message>
    <message>
        <source>The wrong tiles merge.</source>
        <translation>Ce ne sont pas les bonnes tuiles qui fusionnent.</translation>
    </message>
    <message>
        <source>It goes wrong only when the direction is %1 (0 is left, 1 down, 2 right and 3 up).</source>
        <translation>L’erreur ne se produit que si la direction vaut %1 (0 pour la gauche, 1 pour le bas, 2 pour la droite et 3 pour le haut).</translation>
    </message>
    <message>
        <source>Only the row at index %1 is ever wrong.</source>
        <translation>Seule la ligne d’indice %1 est parfois fausse.</translation>
    </message>
    <message>
        <source>Only the column at index %1 is ever wrong.</source>
        <translation>Seule la colonne d’indice %1 est parfois fausse.</translation>
    </message>
    <message>
        <source>Only the cell at index %1 is ever wrong.</source>
        <translation>Seule la case d’indice %1 est parfois fausse.</translation>
    </message>
    <message>
        <source>It goes wrong only with a tile of %1 or more.</source>
        <translation>L’erreur ne se produit qu’avec une tuile de %1 ou plus.</translation>
    </message>
    <message>
        <source>The function also alters the grid that it is reading.</source>
        <translation>La fonction modifie aussi la grille qu’elle est en train de lire.</translation>
    </message>
    <message>
        <source>The row returned has a length of %1 instead of 4.</source>
        <translation>La ligne renvoyée est de longueur %1, au lieu de 4.</translation>
    </message>
    <message>
        <source>The code asks for the id “%1”. The cells have the ids 0 to 15.</source>
        <translation>Le code demande l’id «&#xa0;%1&#xa0;». Les cases ont les id 0 à 15.</translation>
    </message>
    <message>
        <source>It draws grille[x][y] in the cell y*4+x, so the page numbers its cells by column. On a page numbered by row, left would look like up.</source>
        <translation>Elle dessine grille[x][y] dans la case y*4+x&#xa0;: la page numérote donc ses cases par colonne. Sur une page numérotée par ligne, la gauche ressemblerait au haut.</translation>
    </message>
    <message>
        <source>A tile of 4096 is not drawn. A game that goes on after the win would meet it.</source>
        <translation>Une tuile 4096 n’est pas dessinée. Une partie qui continue après la victoire la rencontrerait.</translation>
    </message>
    <message>
        <source>Show grille in the page: each of the 16 cells shows its tile, or nothing if it is empty.</source>
        <translation>Affichez grille dans la page&#xa0;: chacune des 16 cases montre sa tuile, ou rien si elle est vide.</translation>
    </message>
    <message>
        <source>Which cell of the page stands for row 2, column 1? And what should become of a cell whose tile has just left?</source>
        <translation>Quelle case de la page correspond à la ligne 2, colonne 1&#xa0;? Et que doit devenir une case dont la tuile vient de partir&#xa0;?</translation>
    </message>
    <message>
        <source>Two loops, one inside the other, reach every cell. The page keeps what was last drawn, so the empty cells must be written too.</source>
        <translation>Deux boucles, l’une dans l’autre, atteignent toutes les cases. La page garde le dernier dessin&#xa0;: il faut donc écrire aussi dans les cases vides.</translation>
    </message>
    <message>
        <source>The cells have the ids 0 to 15, row by row. document.getElementById(5).textContent = 8 writes 8 in cell 5.</source>
        <translation>Les cases ont les id 0 à 15, ligne par ligne. document.getElementById(5).textContent = 8 écrit 8 dans la case 5.</translation>
    </message>
    <message>
        <source>cases[row][column] is a Tkinter label. cases[1][1][&quot;text&quot;] = 8 writes 8 in one.</source>
        <translation>cases[ligne][colonne] est un label Tkinter. cases[1][1][&quot;text&quot;] = 8 écrit 8 dans l’un d’eux.</translation>
    </message>
    <message>
        <source>The page does not show the grid.</source>
        <translation>La page ne montre pas la grille.</translation>
    </message>
    <message>
        <source>A lost game is noticed one key late: the end is looked for before the new tile is placed.</source>
        <translation>Une partie perdue est signalée une touche trop tard&#xa0;: la fin est cherchée avant le placement de la nouvelle tuile.</translation>
    </message>
    <message>
        <source>The next game can start with three tiles: one more is placed after commence_jeu.</source>
        <translation>La partie suivante peut commencer avec trois tuiles&#xa0;: une de plus est placée après commence_jeu.</translation>
    </message>
    <message>
        <source>Once 2048 is reached, the question comes back at every key.</source>
        <translation>Une fois 2048 atteint, la question revient à chaque touche.</translation>
    </message>
    <message>
        <source>A key that is not an arrow, such as F12, causes an error.</source>
        <translation>Une touche autre qu’une flèche, comme F12, provoque une erreur.</translation>
    </message>
    <message>
        <source>A key that is not an arrow, such as F12, plays a move.</source>
        <translation>Une touche autre qu’une flèche, comme F12, joue un coup.</translation>
    </message>
    <message>
        <source>Without event.preventDefault(), the arrow keys also scroll a long page.</source>
        <translation>Sans event.preventDefault(), les flèches font aussi défiler une page longue.</translation>
    </message>
    <message>
        <source>Play one arrow key: move, place a tile only if something moved, and draw. At a win or a loss, ask with confirm whether to start again.</source>
        <translation>Jouez une flèche&#xa0;: déplacez, placez une tuile seulement si quelque chose a bougé, puis dessinez. En cas de victoire ou de défaite, demandez avec confirm s’il faut recommencer.</translation>
    </message>
    <message>
        <source>How can the code tell that a move has moved nothing?</source>
        <translation>Comment le code peut-il savoir qu’un coup n’a rien déplacé&#xa0;?</translation>
    </message>
    <message>
        <source>Keep the grid as text before the move, and compare afterwards. A second name for the same grid would change along with it.</source>
        <translation>Gardez la grille sous forme de texte avant le coup, puis comparez après. Un second nom pour la même grille changerait avec elle.</translation>
    </message>
    <message>
        <source>event.key names the key, such as &quot;ArrowLeft&quot;. String(grille) is the grid as text. confirm(&quot;Again?&quot;) gives true or false.</source>
        <translation>event.key nomme la touche, par exemple &quot;ArrowLeft&quot;. String(grille) est la grille en texte. confirm(&quot;Rejouer ?&quot;) donne true ou false.</translation>
    </message>
    <message>
        <source>event.keysym names the key, such as &quot;Left&quot;. str(grille) is the grid as text. confirm(&quot;Again?&quot;) gives True or False.</source>
        <translation>event.keysym nomme la touche, par exemple &quot;Left&quot;. str(grille) est la grille en texte. confirm(&quot;Rejouer ?&quot;) donne True ou False.</translation>
    </message>
    <message>
        <source>After this key, the grid and the page should hold the moved tiles and one new tile.</source>
        <translation>Après cette touche, la grille et la page doivent contenir les tuiles déplacées et une nouvelle tuile.</translation>
    </message>
    <message>
        <source>Two signs, ==, compare; one, =, assigns. Braces group several lines under one if.</source>
        <translation>Le signe == compare, le signe = affecte. Les accolades regroupent plusieurs lignes sous un même if.</translation>
    </message>
    <message>
        <source>Two signs, ==, compare; one, =, assigns. range(k) goes from 0 to k − 1.</source>
        <translation>Le signe == compare, le signe = affecte. range(k) va de 0 à k − 1.</translation>
    </message>
</context>
<context>
    <name>TaskPane</name>
    <message>
        <source>Task: %1</source>
        <translation>Exercice&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TaskStrip</name>
    <message>
        <source>%1: passed</source>
        <translation>%1&#xa0;: réussi</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1&#xa0;: échec</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>true</source>
        <translation>vrai</translation>
    </message>
    <message>
        <source>false</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Not run again, since %1 had to be stopped.</source>
        <translation>Non relancé, car il a fallu arrêter %1.</translation>
    </message>
    <message>
        <source>%1 already fails alone.</source>
        <translation>%1 échoue déjà seule.</translation>
    </message>
    <message>
        <source>Supplied by the workshop: %1.</source>
        <translation>Fonctions fournies par l’atelier&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>Given</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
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
        <source>One right result</source>
        <translation>Attendu, par ex.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Got</source>
        <translation>Obtenu</translation>
    </message>
    <message>
        <source>Python cannot be confined on this computer: the code could read or change your files and use the network.</source>
        <translation>Python ne peut pas être isolé sur cet ordinateur&#xa0;: le code pourrait lire ou modifier vos fichiers et utiliser le réseau.</translation>
    </message>
</context>
<context>
    <name>Versions</name>
    <message>
        <source>None of the lesson’s functions is written in it.</source>
        <translation>Aucune fonction de la leçon n’y est écrite.</translation>
    </message>
    <message>
        <source>It holds the same code as “%1”.</source>
        <translation>Il contient le même code que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It has the most functions of the lesson.</source>
        <translation>C’est celle qui a le plus de fonctions de la leçon.</translation>
    </message>
    <message>
        <source>It is the newest of the most complete.</source>
        <translation>C’est la plus récente des plus complètes.</translation>
    </message>
    <message>
        <source>Their functions and dates do not tell them apart, so the choice went by name.</source>
        <translation>Ni leurs fonctions ni leurs dates ne les départagent&#xa0;: le choix s’est fait sur le nom.</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>--answers-file needs the name of a file.</source>
        <translation>--answers-file attend un nom de fichier.</translation>
    </message>
    <message>
        <source>Worksheet written to %1</source>
        <translation>Fiche enregistrée sous %1</translation>
    </message>
    <message>
        <source>Answer key written to %1</source>
        <translation>Corrigé écrit dans %1</translation>
    </message>
    <message>
        <source>--seed N --output FILE.pdf [options]</source>
        <translation>--seed N --output FICHIER.pdf [options]</translation>
    </message>
    <message>
        <source>Write a sheet of exercises as an A4 PDF.</source>
        <translation>Créer une fiche d’exercices en PDF, au format A4.</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Le PDF à créer</translation>
    </message>
    <message>
        <source>The number of exercises, from 1 to 200 (default: 10)</source>
        <translation>Le nombre d’exercices, de 1 à 200 (10 par défaut)</translation>
    </message>
    <message>
        <source>Only level 1, 2 or 3 (default: all three, in order)</source>
        <translation>Seulement le niveau 1, 2 ou 3 (par défaut les trois, dans l’ordre)</translation>
    </message>
    <message>
        <source>Add the answer key, on pages of its own</source>
        <translation>Ajouter le corrigé, sur des pages à part</translation>
    </message>
    <message>
        <source>Write the answer key to this PDF instead</source>
        <translation>Écrire plutôt le corrigé dans ce PDF</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>The sheet’s title, of up to 80 characters</source>
        <translation>Le titre de la fiche, 80 caractères au plus</translation>
    </message>
    <message>
        <source>Write versions A and B, with different exercises</source>
        <translation>Écrire les sujets A et B, aux exercices différents</translation>
    </message>
    <message>
        <source>Add up to 12 exercises on code; --count may then be 0</source>
        <translation>Ajouter jusqu’à 12 exercices sur le code&#xa0;; --count peut alors valoir 0</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>pseudo (default), javascript or python</source>
        <translation>pseudo (par défaut), javascript ou python</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
</context>
<context>
    <name>WorkshopPage</name>
    <message>
        <source>Workshop activity</source>
        <translation>Activité de l’atelier</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mon jeu</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Play with my code</source>
        <translation>Jouer avec mon code</translation>
    </message>
</context>
<context>
    <name>WritePane</name>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Test all</source>
        <translation>Tout tester</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Enter</source>
        <translation>Ctrl+Maj+Entrée</translation>
    </message>
    <message>
        <source>Step through my code</source>
        <translation>Mon code pas à pas</translation>
    </message>
    <message>
        <source>Insert the skeleton</source>
        <translation>Insérer le squelette</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
    <message>
        <source>F5 or Ctrl+Enter</source>
        <translation>F5 ou Ctrl+Entrée</translation>
    </message>
</context>
<context>
    <name>Zip</name>
    <message>
        <source>The zip is encrypted. Ask for one without a password.</source>
        <translation>Le zip est chiffré. Demandez-en un sans mot de passe.</translation>
    </message>
    <message>
        <source>The zip is compressed in a way that cannot be read. Unpack it, or ask for an ordinary zip.</source>
        <translation>Le zip est compressé d’une façon qui ne peut pas être lue. Décompressez-le, ou demandez un zip ordinaire.</translation>
    </message>
    <message>
        <source>The zip is damaged or incomplete, or is not a zip.</source>
        <translation>Le zip est abîmé ou incomplet, ou ce n’est pas un zip.</translation>
    </message>
    <message>
        <source>The zip holds too many files: the limit is %1.</source>
        <translation>Le zip contient trop de fichiers&#xa0;: la limite est de %1.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::AssignmentForm</name>
    <message>
        <source>The assignment is saved in “%1”. Give this file to your pupils.</source>
        <translation>Le devoir est enregistré dans «&#xa0;%1&#xa0;». Donnez ce fichier à vos élèves.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::ClassExport</name>
    <message>
        <source>The table is saved in “%1”.</source>
        <translation>Le tableau est enregistré dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 - feedback</source>
        <translation>%1 - bilans</translation>
    </message>
    <message>
        <source>“%1” already holds feedback. Files that would be replaced: %2.</source>
        <translation>«&#xa0;%1&#xa0;» contient déjà des bilans. Fichiers qui seraient remplacés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The feedback is in “%1”.</source>
        <translation>Les bilans sont dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Stopped: only some pupils’ feedback is written in “%1”.</source>
        <translation>Interrompu&#xa0;: seuls certains bilans sont écrits dans «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::ClassMarks</name>
    <message>
        <source>pass, with supplied functions</source>
        <translation>réussi, avec des fonctions fournies</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::CodeStepper</name>
    <message>
        <source>result</source>
        <translation>résultat</translation>
    </message>
    <message>
        <source>Running your code…</source>
        <translation>Exécution de votre code…</translation>
    </message>
    <message>
        <source>Line %1 is about to run.</source>
        <translation>La ligne %1 va s’exécuter.</translation>
    </message>
    <message>
        <source>The call has ended, with a right result for this input.</source>
        <translation>L’appel est terminé, avec un résultat juste pour cette entrée.</translation>
    </message>
    <message>
        <source>None of your lines ran in this call.</source>
        <translation>Aucune de vos lignes ne s’est exécutée dans cet appel.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::ExpressionConsole</name>
    <message>
        <source>Your code has changed, so it was loaded again.</source>
        <translation>Votre code a changé&#xa0;: il a été rechargé.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::GameExporter</name>
    <message>
        <source>my-game</source>
        <translation>mon-jeu</translation>
    </message>
    <message>
        <source>Your file is not saved. Save it elsewhere first.</source>
        <translation>Votre fichier n’est pas enregistré. Enregistrez-le d’abord ailleurs.</translation>
    </message>
    <message>
        <source>This folder already holds %1. Replace the game’s files?</source>
        <translation>Ce dossier contient déjà %1. Remplacer les fichiers du jeu&#xa0;?</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::LinePuzzle</name>
    <message>
        <source>These lines pass every test. Now write the function in your own file.</source>
        <translation>Ces lignes passent tous les tests. Écrivez maintenant la fonction dans votre propre fichier.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::OpenAssignment</name>
    <message>
        <source>Your assignment could not be taken up. Open its file again. %1</source>
        <translation>Votre devoir n’a pas pu être repris. Ouvrez de nouveau son fichier. %1</translation>
    </message>
    <message>
        <source>You will have to open this assignment again next time. %1</source>
        <translation>Il faudra rouvrir ce devoir la prochaine fois. %1</translation>
    </message>
    <message>
        <source>The assignment is closed. Open it again to go on with your work on it.</source>
        <translation>Le devoir est fermé. Rouvrez-le pour reprendre votre travail.</translation>
    </message>
    <message>
        <source>The assignment will be open again next time: “%1” could not be removed.</source>
        <translation>Le devoir sera de nouveau ouvert la prochaine fois&#xa0;: «&#xa0;%1&#xa0;» n’a pas pu être supprimé.</translation>
    </message>
    <message>
        <source>That is right. %1</source>
        <translation>C’est juste. %1</translation>
    </message>
    <message>
        <source>That is not it. Try another answer.</source>
        <translation>Ce n’est pas cela. Essayez une autre réponse.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::PupilGameController</name>
    <message>
        <source>Game over · Moves: %1 · Largest: %2</source>
        <translation>Partie finie · Coups&#xa0;: %1 · Maximum&#xa0;: %2</translation>
    </message>
    <message>
        <source>Moves: %1 · Largest: %2</source>
        <translation>Coups&#xa0;: %1 · Maximum&#xa0;: %2</translation>
    </message>
    <message>
        <source>This board runs on your code alone.</source>
        <translation>Ce jeu n’utilise que votre code.</translation>
    </message>
    <message>
        <source>Your file has none of the lesson’s functions yet, so all are supplied.</source>
        <translation>Votre fichier ne contient encore aucune fonction du cours&#xa0;: toutes sont fournies.</translation>
    </message>
    <message>
        <source>This board runs on your %1. The other functions are supplied.</source>
        <translation>Ce jeu utilise votre version de %1. Les autres fonctions sont fournies.</translation>
    </message>
    <message>
        <source>This move differs from the rules.</source>
        <translation>Ce coup ne respecte pas les règles.</translation>
    </message>
    <message>
        <source>%1 differs from the rules.</source>
        <translation>%1 ne respecte pas les règles.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::PupilPage</name>
    <message>
        <source>This page runs on your code alone.</source>
        <translation>Cette page tourne uniquement avec votre code.</translation>
    </message>
    <message>
        <source>This page runs on your %1. The other functions are supplied.</source>
        <translation>Cette page tourne avec vos fonctions %1. Les autres sont fournies.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::PupilReview</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Give a mark from 0 to %1.</source>
        <translation>Donnez une note de 0 à %1.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::WorkFile</name>
    <message>
        <source>“%1” was changed elsewhere, so it was left alone. Your work is now saved in “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié ailleurs&#xa0;: il est resté intact. Votre travail est désormais enregistré dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot be written. Your work is now saved in “%2”.</source>
        <translation>Impossible d’écrire dans «&#xa0;%1&#xa0;». Votre travail est désormais enregistré dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” could not be opened. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas pu être ouvert. %2</translation>
    </message>
    <message>
        <source>Save your work elsewhere first.</source>
        <translation>Enregistrez d’abord votre travail ailleurs.</translation>
    </message>
    <message>
        <source>Your work is now saved in “%1”.</source>
        <translation>Votre travail est désormais enregistré dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This change was not made. %1</source>
        <translation>Cette modification n’a pas été faite. %1</translation>
    </message>
    <message>
        <source>“%1” is now saved in UTF-8: its encoding could not hold your text.</source>
        <translation>«&#xa0;%1&#xa0;» est désormais enregistré en UTF-8&#xa0;: son encodage ne pouvait pas contenir votre texte.</translation>
    </message>
    <message>
        <source>Your work is saved as you type, in “%1”.</source>
        <translation>Votre travail est enregistré au fil de la frappe, dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The assignment is to be written in %1.</source>
        <translation>Le devoir est à écrire en %1.</translation>
    </message>
    <message>
        <source>Hand in the file “%1” to your teacher.</source>
        <translation>Rendez le fichier «&#xa0;%1&#xa0;» à votre professeur.</translation>
    </message>
</context>
<context>
    <name>atelier::workshop::Workbench</name>
    <message>
        <source>%1 passes all %2 tests.</source>
        <translation>%1 passe les %2 tests.</translation>
    </message>
    <message>
        <source>There is no function named %1 in your file yet.</source>
        <translation>Votre fichier ne contient pas encore de fonction nommée %1.</translation>
    </message>
    <message>
        <source>Your file has none of the lesson’s functions yet.</source>
        <translation>Votre fichier ne contient encore aucune fonction du cours.</translation>
    </message>
    <message>
        <source>Whole move</source>
        <translation>Coup entier</translation>
    </message>
    <message>
        <source>Functions that pass alone can still get in each other’s way. This test makes whole moves with all of yours at once.</source>
        <translation>Des fonctions justes séparément peuvent se gêner entre elles. Ce test joue des coups entiers avec toutes les vôtres à la fois.</translation>
    </message>
    <message>
        <source>Not judged. %1</source>
        <translation>Fonction non évaluée. %1</translation>
    </message>
    <message>
        <source>The whole move works. %1</source>
        <translation>Le coup entier fonctionne. %1</translation>
    </message>
    <message>
        <source>All your functions pass, alone and together. The game is yours: play with it!</source>
        <translation>Toutes vos fonctions réussissent, seules et ensemble. Le jeu est à vous&#xa0;: jouez&#xa0;!</translation>
    </message>
    <message>
        <source>Functions that pass: %1 of %2.</source>
        <translation>Fonctions réussies&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Everything that you have written passes: %1 of the %2 functions.</source>
        <translation>Tout ce que vous avez écrit est juste&#xa0;: %1 sur %2 fonctions.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 pts</source>
        <translation>%1 pts</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <translation>%1 pt</translation>
    </message>
    <message>
        <source>%1 is not part of the assignment that is open.</source>
        <translation>%1 ne fait pas partie du devoir ouvert.</translation>
    </message>
    <message>
        <source>Tasks of the assignment that pass: %1 of %2.</source>
        <translation>Tâches du devoir réussies&#xa0;: %1 sur %2.</translation>
    </message>
</context>
</TS>
