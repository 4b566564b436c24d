"""Windows gives the same games and the same verdicts as Linux."""
import json
import os
import subprocess

import page_samples
from checking import PROGRAM, SAMPLES, CheckCase
from computer import LINUX_PROGRAM
from python_samples import programs, slips
from test_javascript import CluesTest as _JavaScriptClues
from test_judging import samples

JAVASCRIPT_SLIPS = [code for code, _, _ in _JavaScriptClues.slips()]
del _JavaScriptClues


def without_messages(report):
    return {key: without_messages(value) if isinstance(value, dict) else value
            for key, value in report.items() if key != "message"}


class Sameness(CheckCase):
    maxDiff = None

    def both(self, *words):
        """The two answers, worked out side by side."""
        runs = [subprocess.Popen([program, *map(str, words), "--json", "--lang", "en"], cwd=self.folder,
                                 stdout=open(self.folder / f"{rank}.json", "w"))
                for rank, program in enumerate((LINUX_PROGRAM, PROGRAM))]
        self.assertEqual(*(run.wait() for run in runs))
        return [json.loads((self.folder / f"{rank}.json").read_text()) for rank in range(2)]

    def judge(self, extension, codes, compared=dict):
        names = [f"{rank}/jeu.{extension}" for rank in range(len(codes))]
        for name, code in zip(names, codes):
            self.write(f"class/{name}", code)
        for code, linux, windows in zip(codes, *self.both("check", "class"), strict=True):
            with self.subTest(code=code):
                self.assertEqual(compared(windows), compared(linux))
        print(f"{len(codes)} files ", end="", flush=True)

    def test_games(self):
        for seed, size, odds in (0, 4, "lesson"), (2048, 3, "classic"), (4294967295, 8, "lesson"):
            game = "--seed", seed, "--size", size, "--odds", odds
            self.assertEqual(*self.both("replay", *game, "--moves", "LDRU" * 300))
            self.assertEqual(*self.both("review", *game, "--moves", "LDRU" * 5))
        for level, tile in ("fast", 2048), ("strong", 256):
            linux, windows = self.both("autoplay", "--games", 2, "--seed", 7, "--level", level, "--until", tile)
            self.assertEqual(windows["games"], linux["games"])

    def test_javascript(self):
        self.judge("js", [code for _, code in samples("javascript.txt", "js").values()] + JAVASCRIPT_SLIPS)

    def test_python(self):
        # NumPy is not shipped, and Linux may have it.
        codes = [code for _, code in samples("python.txt", "py").values()] + [sample.code for sample in programs()]
        codes = [code for code in codes if "numpy" not in code] + [code for _, _, code in slips()]
        # A message may hold a path, or a detail that only some versions of Python give.
        self.judge("py", codes, without_messages)

    def test_whole_games_and_pages(self):
        for path in filter(os.path.isfile, SAMPLES.rglob("*.[jp][sy]")):
            self.write(f"class/{path.name}", path.read_bytes())
        self.write("class/page.js", page_samples.JAVASCRIPT)
        self.write("class/page.py", page_samples.PYTHON)
        self.assertEqual(*self.both("check", "class", "--page", "--clues"))
