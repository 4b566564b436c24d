// Un jeu complet, tel qu'un élève le rend avec sa page.
let grille = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
const choix = [2, 2, 2, 2, 4];
const touches = { ArrowLeft: 0, ArrowDown: 1, ArrowRight: 2, ArrowUp: 3 };
const plateau = document.getElementById("plateau");
let record = Number(localStorage.getItem("record")) || 0;

function dessine_grille() {
    while (plateau.firstChild) plateau.removeChild(plateau.firstChild);
    for (const tuile of grille.flat()) plateau.appendChild(document.createElement("div")).textContent = tuile || "";
}

function decale_zeros(ligne) {
    for (n = 2; n >= 0; n--) {
        if (ligne[n] == 0) {
            ligne.splice(n, 1);
            ligne.push(0);
        }
    }
    return ligne;
}

function addition(ligne) {
    for (n = 0; n < 3; n++) {
        if (ligne[n] == ligne[n + 1]) {
            ligne[n] += ligne[n + 1];
            ligne[n + 1] = 0;
        }
    }
    return ligne;
}

function rotation_matrice() {
    const tournée = [[], [], [], []];
    for (x = 0; x < 4; x++)
        for (y = 0; y < 4; y++) tournée[y][3 - x] = grille[x][y];
    return tournée;
}

function deplace_tuiles(direction) {
    for (t = 0; t < direction; t++) grille = rotation_matrice();
    for (i = 0; i < 4; i++) grille[i] = decale_zeros(addition(decale_zeros(grille[i])));
    for (t = 0; t < (4 - direction) % 4; t++) grille = rotation_matrice();
}

const maximum = () => Math.max(2, ...grille.flat());

function place_tuile_aleatoire() {
    do {
        x = Math.floor(Math.random() * 4);
        y = Math.floor(Math.random() * 4);
    } while (grille[x][y] != 0);
    grille[x][y] = choix[Math.floor(Math.random() * choix.length)];
}

function verifie_fin() {
    for (x = 0; x < 4; x++)
        for (y = 0; y < 3; y++)
            if (grille[x][y] == grille[x][y + 1] || grille[y][x] == grille[y + 1][x]) return false;
    return !grille.flat().includes(0);
}

function commence_jeu() {
    grille = grille.map(() => [0, 0, 0, 0]);
    place_tuile_aleatoire();
    place_tuile_aleatoire();
    dessine_grille();
}

window.addEventListener("keydown", event => {
    const avant = String(grille);
    deplace_tuiles(touches[event.key]);
    if (String(grille) != avant) place_tuile_aleatoire();
    dessine_grille();
    if (verifie_fin() && confirm("Rejouer ?")) commence_jeu();
});
alert("À vous de jouer, c’est parti !");
commence_jeu();
