from __future__ import annotations

import builtins
import random
from collections.abc import Callable
from typing import Any

game: Any = vars(builtins)["atelier2048"]
supply: Callable[[Callable[..., Any]], Callable[..., Any]] = game.supply


@supply
def decale_zeros(ligne: Any) -> Any:
    tuiles = [tuile for tuile in ligne if tuile != 0]
    ligne = list(ligne) if isinstance(ligne, tuple) else ligne
    ligne[:] = tuiles + [0] * (4 - len(tuiles))
    return ligne


@supply
def addition(ligne: Any) -> Any:
    ligne = list(ligne) if isinstance(ligne, tuple) else ligne
    for n in range(3):
        if ligne[n] == ligne[n + 1]:
            ligne[n], ligne[n + 1] = 2 * ligne[n], 0
    return ligne


@supply
def rotation_matrice(*valeurs: Any) -> Any:
    return game.like_grid([list(colonne) for colonne in zip(*game.grid_among(valeurs)[::-1])])


@supply
def deplace_tuiles(*valeurs: Any, **nommees: Any) -> Any:
    valeurs += tuple(nommees.values())
    direction = next(valeur for valeur in valeurs if not hasattr(valeur, "__len__"))
    decale, ajoute = game.function("decale_zeros"), game.function("addition")
    with game.within(game.grid_among(valeurs)) as grille:
        for _ in range(direction):
            game.change("rotation_matrice")
        game.grid = game.like_grid([list(decale(list(ajoute(list(decale(list(ligne))))))) for ligne in game.grid])
        for _ in range(-direction % 4):
            game.change("rotation_matrice")
    return grille


@supply
def maximum(*valeurs: Any) -> int:
    return max([2] + [int(tuile) for ligne in game.grid_among(valeurs) for tuile in ligne])


@supply
def place_tuile_aleatoire(*valeurs: Any) -> Any:
    grille = game.grid_among(valeurs)
    libres = [(x, y) for x in range(4) for y in range(4) if grille[x][y] == 0]
    if libres:
        x, y = random.choice(libres)
        grille[x][y] = random.choice([2, 2, 2, 2, 4])
    return grille


@supply
def verifie_fin(*valeurs: Any) -> bool:
    grille = game.grid_among(valeurs)
    return not any(0 in ligne or any(a == b for a, b in zip(ligne, ligne[1:])) for ligne in [*grille, *zip(*grille)])


@supply
def commence_jeu(*_valeurs: Any) -> Any:
    game.grid = game.like_grid([[0] * 4 for _ in range(4)])
    game.change("place_tuile_aleatoire")
    game.change("place_tuile_aleatoire")
    game.call("dessine_grille")
    return game.grid


@supply
def dessine_grille(*valeurs: Any) -> None:
    for ligne, etiquettes in zip(game.grid_among(valeurs), game.cases):
        for tuile, etiquette in zip(ligne, etiquettes):
            etiquette["text"] = tuile or ""


@supply
def detection_touches(event: Any) -> None:
    fleches = ["Left", "Down", "Right", "Up"]
    if event.keysym not in fleches:
        return
    avant, record = game.tiles(), game.call("maximum")
    game.change("deplace_tuiles", fleches.index(event.keysym))
    if game.tiles() == avant:
        return
    game.change("place_tuile_aleatoire")
    game.call("dessine_grille")
    gagne = record < 2048 <= game.call("maximum")
    if (gagne or game.call("verifie_fin")) and game.confirm(game.words["won" if gagne else "lost"]):
        game.restart()
