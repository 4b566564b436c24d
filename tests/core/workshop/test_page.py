"""`check --page`: the two functions of the page."""
import pathlib

from checking import SAMPLES, CheckCase
from page_samples import JAVASCRIPT, OWN_WINDOW, PYTHON, RIGHT_DRAWINGS, WRONG_DRAWINGS, drawing

LISTINGS = pathlib.Path(__file__).parents[3] / "resources/listings"
PASS = {"status": "pass"}


class PageTest(CheckCase):
    def pages(self, files):
        return {name: report["page"] for name, report in self.reports(files, "--page").items()}

    def test_right_code_passes_without_a_remark(self):
        listing = (LISTINGS / "game.py").read_text().splitlines(keepends=True)
        files = {"a.js": JAVASCRIPT, "a.py": PYTHON, "window.py": OWN_WINDOW,
                 "listing.js": (LISTINGS / "game.js").read_text(),
                 "listing.py": "".join(line for line in listing if "The page gives" not in line),
                 "later.js": JAVASCRIPT.replace('if (confirm("Encore ?")) commence_jeu();',
                                                'setTimeout(() => confirm("?") && location.reload(), 100);')}
        for name, page in self.pages(files).items():
            self.assertEqual(page, {"dessine_grille": PASS, "detection_touches": PASS}, name)
        for name, page in self.pages({f"{rank}.js": text for rank, text in enumerate(RIGHT_DRAWINGS)}).items():
            self.assertEqual(page, {"dessine_grille": PASS, "detection_touches": {"status": "missing"}}, name)

    def test_the_lessons_version_passes_with_remarks(self):
        page = self.pages({"lesson.js": (SAMPLES / "page/lesson.js").read_bytes()})["lesson.js"]
        self.assertEqual([verdict["status"] for verdict in page.values()], ["pass", "pass"], page)
        self.assertIn("by column", page["dessine_grille"]["remark"])
        for defect in ("plays a move", "one key late", "three tiles", "at every key"):
            self.assertIn(defect, page["detection_touches"]["remark"])

    def test_mistakes_of_drawing_are_named(self):
        files = {f"{mistake}.js": text for mistake, text in WRONG_DRAWINGS.items()}
        files["wrong-id.2.js"] = drawing("document.getElementById(n + 1).textContent = t")
        files["rows-and-columns-swapped.py"] = PYTHON.replace("cases[x][y]", "cases[y][x]")
        files["old-tiles-left.py"] = PYTHON.replace("cases[x][y]", "if grille[x][y]: cases[x][y]")
        for name, page in self.pages(files).items():
            self.assertEqual(page["dessine_grille"].get("mistake"), name.split(".")[0], page)

    def test_mistakes_with_keys_are_named(self):
        edits = {"keys-mixed-up.js": ('"ArrowDown", "ArrowRight", "ArrowUp"', '"ArrowUp", "ArrowRight", "ArrowDown"'),
                 "key-does-nothing.js": ("direction < 0", "!direction"),
                 "tile-when-nothing-moved.js": ("String(grille) != avant", "true"),
                 "no-new-tile.js": ("String(grille) != avant", "false"),
                 "no-question-at-a-loss.js": (" || verifie_fin()", ""),
                 "asks-during-the-game.js": ("verifie_fin()", "verifie_fin"),
                 "no-question-at-a-win.py": ("== 2048", "== 4096"),
                 "ignores-the-answer.py": ("commence_jeu()", "pass"),
                 "does-not-draw.py": ("    dessine_grille()\n", "")}
        files = {name: (JAVASCRIPT if name.endswith(".js") else PYTHON).replace(*edit) for name, edit in edits.items()}
        for name, page in self.pages(files).items():
            self.assertEqual(page["detection_touches"].get("mistake"), name.split(".")[0], page)

    def test_code_that_needs_another_page_is_not_judged(self):
        files = {"a.js": "function dessine_grille() { document.getElementById('jeu').getContext('2d').fill() }",
                 "b.js": "function dessine_grille() { document.getElementById('jeu').innerHTML = grille }",
                 "a.py": "import tkinter\ntoile = tkinter.Canvas()\ndef dessine_grille(): toile.create_text(0, 0)\n"}
        for name, page in self.pages(files).items():
            self.assertEqual(page["dessine_grille"]["status"], "missing", name)
            self.assertIn("reason", page["dessine_grille"])

    def test_nothing_changes_without_the_option(self):
        path = self.write("a.js", "function dessine_grille() { while (true); }")
        self.assertEqual([self.check(path, *words).returncode for words in ([], ["--page"])], [0, 1])
        self.assertNotIn(b"dessine_grille", self.check(path, "--json").stdout)
        plain, longer = (self.check(path, "--csv", *words).stdout.splitlines()[0] for words in ([], ["--page"]))
        self.assertEqual(longer, plain + b",dessine_grille,detection_touches")
