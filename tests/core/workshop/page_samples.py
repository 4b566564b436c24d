"""The page's two functions, written rightly in each language, and other ways of drawing."""
JAVASCRIPT = """function dessine_grille() {
    for (let x = 0; x < 4; x++)
        for (let y = 0; y < 4; y++)
            document.getElementById(x * 4 + y).textContent = grille[x][y] || "";
}
function detection_touches(event) {
    const direction = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"].indexOf(event.key);
    if (direction < 0) return;
    event.preventDefault();
    const avant = String(grille), record = maximum();
    deplace_tuiles(direction);
    if (String(grille) != avant) place_tuile_aleatoire();
    dessine_grille();
    if (record < 2048 && maximum() == 2048 || verifie_fin()) { if (confirm("Encore ?")) commence_jeu(); }
}
"""
PYTHON = """def dessine_grille():
    for x in range(4):
        for y in range(4):
            cases[x][y].config(text=grille[x][y] or "")
def detection_touches(event):
    sens = {"Left": 0, "Down": 1, "Right": 2, "Up": 3}
    if event.keysym not in sens: return
    avant, record = str(grille), maximum()
    deplace_tuiles(sens[event.keysym])
    if str(grille) != avant: place_tuile_aleatoire()
    dessine_grille()
    if record < 2048 and maximum() == 2048 or verifie_fin():
        if confirm("Encore ?"): commence_jeu()
"""
OWN_WINDOW = """import tkinter as tk
from tkinter import messagebox
fenetre = tk.Tk()
cases = [[tk.Label(fenetre, width=5, height=2) for y in range(4)] for x in range(4)]
for n in range(16):
    cases[n // 4][n % 4].grid(row=n // 4, column=n % 4)
""" + PYTHON.replace('confirm("', 'messagebox.askyesno("2048", "') + """fenetre.bind("<Key>", detection_touches)
commence_jeu()
fenetre.mainloop()
"""


def drawing(body):
    """`body` draws the tile `t` in the cell `c`, whose id is `n`."""
    return f"""function dessine_grille() {{
    grille.flat().forEach((t, n) => {{ const c = document.getElementById(n); {body} }});
}}"""


RIGHT_DRAWINGS = [drawing(body) for body in (
    "c.innerText = t; c.style.backgroundColor = 'red'; c.dataset.valeur = t; c.classList.toggle('vide', !t)",
    "c.innerHTML = t ? `<b class='t${t}'>${t}</b>` : '&nbsp;'",
    "c.replaceChildren(); if (t) { const i = new Image(); i.src = `img/${t}.png`; i.alt = t; c.append(i) }",
    "while (c.firstChild) c.removeChild(c.firstChild); c.appendChild(document.createTextNode(t))",
    "document.querySelectorAll('td')[n].textContent = t; document.getElementById('score').textContent = 0",
    "document.querySelector('table').rows[n >> 2].cells[n % 4].textContent = t",
    "[...document.getElementsByClassName('case')][n].textContent = t")]
WRONG_DRAWINGS = {
    "old-tiles-left": drawing("if (t) c.textContent = t"),
    "tiles-pile-up": drawing("if (t) c.innerHTML += `<b>${t}</b>`"),
    "one-row-only": drawing("if (n < 4) c.textContent = t"),
    "one-column-only": drawing("if (n % 4 == 0) c.textContent = t"),
    "cells-left-out": drawing("if (n < 12) c.textContent = t"),
    "wrong-id": drawing("document.getElementById((n >> 2) + n % 4).textContent = t"),
    "draws-nothing": drawing("c.innerHtml = t"),
}
