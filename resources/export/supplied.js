/* global atelier2048, document, confirm */

atelier2048.supply(function decale_zeros(ligne) {
    const tuiles = ligne.filter(tuile => tuile !== 0);
    ligne.forEach((_, n) => ligne[n] = tuiles[n] || 0);
    return ligne;
});

atelier2048.supply(function addition(ligne) {
    for (let n = 0; n < 3; n++) {
        if (ligne[n] === ligne[n + 1]) {
            ligne[n] *= 2;
            ligne[n + 1] = 0;
        }
    }
    return ligne;
});

atelier2048.supply(function rotation_matrice(grille = atelier2048.grid) {
    return [0, 1, 2, 3].map(y => [3, 2, 1, 0].map(x => grille[x][y]));
});

atelier2048.supply(function deplace_tuiles(...valeurs) {
    const jeu = atelier2048;
    const direction = Number(valeurs.find(valeur => !Array.isArray(valeur)));
    const decale = ligne => jeu.onRow("decale_zeros", ligne);
    return jeu.within(valeurs.find(Array.isArray) || jeu.grid, () => {
        for (let t = 0; t < direction; t++)
            jeu.change("rotation_matrice");
        jeu.grid = jeu.grid.map(ligne => decale(jeu.onRow("addition", decale(ligne))));
        for (let t = 0; t < (4 - direction) % 4; t++)
            jeu.change("rotation_matrice");
    });
});

atelier2048.supply(function maximum(grille = atelier2048.grid) {
    return Math.max(2, ...grille.flat());
});

atelier2048.supply(function place_tuile_aleatoire(grille = atelier2048.grid) {
    const libres = [...Array(16).keys()].filter(n => grille[Math.floor(n / 4)][n % 4] === 0);
    const n = libres[Math.floor(Math.random() * libres.length)];
    if (libres.length > 0)
        grille[Math.floor(n / 4)][n % 4] = Math.random() < 0.8 ? 2 : 4;
    return grille;
});

atelier2048.supply(function verifie_fin(grille = atelier2048.grid) {
    return !grille.some((ligne, x) =>
        ligne.some((tuile, y) => tuile === 0 || tuile === ligne[y + 1] || x < 3 && tuile === grille[x + 1][y]));
});

atelier2048.supply(function commence_jeu() {
    const jeu = atelier2048;
    jeu.grid = jeu.emptyGrid();
    jeu.change("place_tuile_aleatoire");
    jeu.change("place_tuile_aleatoire");
    jeu.call("dessine_grille");
    return jeu.grid;
});

atelier2048.supply(function dessine_grille(grille = atelier2048.grid) {
    grille.flat().forEach((tuile, n) => document.getElementById(n).textContent = tuile || "");
});

atelier2048.supply(function detection_touches(event) {
    const jeu = atelier2048;
    const direction = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"].indexOf(event.key);
    if (direction < 0)
        return;
    event.preventDefault();
    const [avant, record] = [String(jeu.grid), jeu.call("maximum")];
    jeu.change("deplace_tuiles", direction);
    if (String(jeu.grid) === avant)
        return;
    jeu.change("place_tuile_aleatoire");
    jeu.call("dessine_grille");
    const gagne = record < 2048 && jeu.call("maximum") >= 2048;
    // The browser paints nothing while it asks.
    if (gagne || jeu.call("verifie_fin")) {
        document.defaultView.setTimeout(() => {
            if (confirm(gagne ? jeu.words.won : jeu.words.lost)) {
                jeu.change("commence_jeu");
                jeu.call("dessine_grille");
            }
        }, 50);
    }
});
