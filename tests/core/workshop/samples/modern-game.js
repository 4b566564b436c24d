// Un jeu complet, écrit avec le JavaScript d’aujourd’hui.
import "./style.css";

class Partie {
    static #nombre = 0;
    static COTE;
    static { Partie.COTE = 4; }
    #score = 0;
    options = { anime: true, ...JSON.parse(localStorage.getItem("options") ?? "{}") };
    constructor() { Partie.#nombre++; }
    get score() { return this.#score; }
    gagne(points) { this.#score += points; this.#note(); }
    #note() { localStorage.record = Math.max(localStorage.record ?? 0, this.#score); }
}

let partie = new Partie(), { COTE, ...autres } = Partie;
let grille = Array.from({ length: COTE }, () => new Array(COTE).fill(0));
const pause = duree => new Promise(suite => setTimeout(suite, duree));
const muet = document.querySelector("#muet");
for (var essai = 0; essai < 2; essai++) var { prêt = true } = autres;

export function decale_zeros(ligne) {
    const tuiles = ligne.filter(Boolean);
    for (let i = 0; i < COTE; i++) tuiles[i] ??= 0;
    return prêt && tuiles;
}

export const addition = ligne => {
    if (ligne.length) {
        function fusionne(i) { [ligne[i], ligne[i + 1]] = [ligne[i] * 2, 0]; partie.gagne(ligne[i]); }
    }
    ligne.forEach((tuile, i) => tuile && tuile === ligne[i + 1] && fusionne(i));
    return ligne;
};

function rotation_matrice() {
    return grille[0].map((_, y) => grille.map(ligne => ligne[y]).toReversed());
}

async function deplace_tuiles(direction) {
    for (let tour = 0; tour < 4; tour++) {
        if (tour === direction) {
            await pause(1_000);
            grille = grille.map(ligne => decale_zeros(addition(decale_zeros(ligne))));
        }
        grille = rotation_matrice();
    }
    if (!muet.checked) await new Audio("glisse.mp3").play();
    points.textContent = partie.score.toLocaleString("fr-FR");
}

const maximum = () => Int32Array.from(grille.flat()).sort().at(-1);

function place_tuile_aleatoire() {
    const libres = grille.flatMap((ligne, x) => ligne.flatMap((tuile, y) => tuile ? [] : { x, y }));
    const { x, y, valeur } = { ...libres[Math.floor(Math.random() * libres.length)], valeur: Math.random() < 0.8 ? 2 : 4 };
    grille[x][y] ||= valeur;
    [...document.querySelectorAll(".case")][x * COTE + y].classList.add("neuve");
}

function verifie_fin() {
    return grille.every((ligne, x) => ligne.every((tuile, y) => tuile && tuile !== ligne[y + 1] && tuile !== grille[x + 1]?.[y]));
}

function commence_jeu() {
    try { partie.options = JSON.parse("{"); } catch { partie = new Partie(); }
    const anciennes = document.getElementsByClassName("tuile");
    while (anciennes.length > 0) anciennes[0].remove();
    grille = grille.map(ligne => ligne.map(() => 0));
    place_tuile_aleatoire();
    place_tuile_aleatoire();
}

await pause(10);
commence_jeu();
export default { commence_jeu };
