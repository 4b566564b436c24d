"""The base of the tests that drive the real program: one desktop a module, one empty data folder a test."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import Driver, wait_for

PROGRAM = os.environ["ATELIER_PROGRAM"]
EXAMPLE = "2 2 0 4/4 2 0 2/4 0 0 8/0 4 4 0"
KEYS = {"L": "Left", "D": "Down", "R": "Right", "U": "Up"}
CELL = re.compile(r"(?:Row|Ligne) (\d), (?:column|colonne) (\d)\s?: (\w+)")


def command(*arguments):
    return json.loads(subprocess.run([PROGRAM, *map(str, arguments), "--json"], capture_output=True, check=True).stdout)


def rows(text):
    return [[int(cell) for cell in row.split()] for row in text.split("/")]


class WindowCase(unittest.TestCase):
    """libatspi connects once a process, so a module has only one such class."""

    driver = Driver

    @classmethod
    def setUpClass(cls):
        cls.app = cls.driver()
        cls.addClassCleanup(cls.app.stop)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.data = self.folder / "data"

    def tearDown(self):
        self.kill()

    def start(self, *arguments, env=None):
        self.kill()
        self.app.start([PROGRAM, "--data-dir", str(self.data), *map(str, arguments)], env)

    def warnings(self):
        return Path(self.app.log).read_text().splitlines()

    def kill(self):
        """Any warning that the program has printed fails the test."""
        if self.app.app:
            self.app.kill()
            self.assertEqual(self.warnings(), [])

    def store(self, name, **values):
        self.data.mkdir(exist_ok=True)
        (self.data / name).write_text(json.dumps({"format": 1, **values}))

    def stored(self, name):
        return json.loads((self.data / name).read_text()) if (self.data / name).exists() else {}

    def board(self):
        cells = {(int(m[1]), int(m[2])): int(m[3]) if m[3].isdigit() else 0
                 for m in map(CELL.fullmatch, self.app.names("table cell")) if m}
        span = range(1, round(len(cells) ** 0.5) + 1)
        return [[cells.get((row, column)) for column in span] for row in span]

    def play(self, letters):
        self.app.key(*(KEYS[letter] for letter in letters))

    def expect(self, read, wanted):
        try:
            wait_for(lambda: read() == wanted)
        except TimeoutError:
            self.assertEqual(read(), wanted)

    def expect_board(self, wanted):
        self.expect(self.board, wanted)

    def shows(self, words):
        return any(words in name for name in self.app.names())

    def expect_text(self, words):
        try:
            wait_for(lambda: self.shows(words))
        except TimeoutError:
            self.fail(f"{words!r} is not among {self.app.names()}")

    def expect_no_text(self, words):
        self.expect(lambda: self.shows(words), False)
