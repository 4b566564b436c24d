"""Un jeu complet, tel qu'un élève le rend : c’est lui qui lit les touches."""
import random
from tkinter import *

fenetre = Tk()
toile = Canvas(fenetre, width=400, height=400)
toile.pack(side=LEFT)
grille = [[0] * 4 for _ in range(4)]


def dessine_grille():
    toile.delete(ALL)
    for ligne in grille:
        print(*ligne)


def decale_zeros(ligne):
    for n in range(2, -1, -1):
        if ligne[n] == 0:
            del ligne[n]
            ligne.append(0)
    return ligne


def addition(ligne):
    for n in range(3):
        if ligne[n] == ligne[n + 1]:
            ligne[n] += ligne[n + 1]
            ligne[n + 1] = 0
    return ligne


def rotation_matrice():
    tournée = [[0] * 4 for _ in range(4)]
    for x in range(4):
        for y in range(4):
            tournée[y][3 - x] = grille[x][y]
    return tournée


def deplace_tuiles(direction):
    global grille
    for _ in range(direction):
        grille = rotation_matrice()
    for i in range(4):
        grille[i] = decale_zeros(addition(decale_zeros(grille[i])))
    for _ in range((4 - direction) % 4):
        grille = rotation_matrice()


def maximum():
    return max(2, *map(max, grille))


def place_tuile_aleatoire():
    x, y = random.choice([(x, y) for x in range(4) for y in range(4) if grille[x][y] == 0])
    grille[x][y] = random.choice([2, 2, 2, 2, 4])


def verifie_fin():
    for x in range(4):
        for y in range(3):
            if grille[x][y] == grille[x][y + 1] or grille[y][x] == grille[y + 1][x]:
                return False
    return all(map(all, grille))


def commence_jeu():
    global grille
    grille = [[0] * 4 for _ in range(4)]
    place_tuile_aleatoire()
    place_tuile_aleatoire()
    dessine_grille()


commence_jeu()
while not verifie_fin():
    try:
        deplace_tuiles(int(input("Direction ? ")))
    except:
        continue
    place_tuile_aleatoire()
fenetre.mainloop()
