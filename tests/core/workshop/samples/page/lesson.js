var grille = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
var sens = {"ArrowLeft": 0, "ArrowDown": 1, "ArrowRight": 2, "ArrowUp": 3};
function dessine_grille() {
    for (x = 0; x < 4; x++)
        for (y = 0; y < 4; y++)
            document.getElementById(y * 4 + x).innerHTML =
                '<img src="img/' + grille[x][y] + '.png" alt="' + grille[x][y] + '">';
}
function detection_touches(event) {
    event.preventDefault();
    var avant = grille.toString();
    deplace_tuiles(sens[event.key]);
    if (maximum() == 2048 && confirm("Gagné. Encore ?")) commence_jeu();
    if (verifie_fin() && confirm("Perdu. Encore ?")) commence_jeu();
    if (grille.toString() != avant) place_tuile_aleatoire();
    dessine_grille();
}
document.addEventListener("keydown", detection_touches);
commence_jeu();
