"""The `check` command as a teacher's script sees it."""
import csv
import io
import json
import os

from checking import CheckCase

RIGHT = "const maximum = () => Math.max(...grille.flat())"
WRONG = "const decale_zeros = l => l.sort((a, b) => b - a)"


class CheckCommandTest(CheckCase):
    def test_exit_status(self):
        self.assertEqual(self.check(self.write("right.js", RIGHT), self.write("empty.py", "")).returncode, 0)
        self.assertEqual(self.check(self.write("wrong.js", WRONG)).returncode, 1)
        self.assertEqual(self.check(self.write("broken.js", "(")).returncode, 1)
        (self.folder / "nobody").mkdir()
        for words in ([], ["absent.js"], ["nobody"], [self.write("notes.txt", "")], ["--json", "--csv", "right.js"]):
            done = self.check(*words, cwd=self.folder)
            self.assertEqual((done.returncode, done.stdout), (2, b""), words)
            self.assertTrue(done.stderr)

    def test_a_failure_has_every_field(self):
        report = self.reports({"a.js": WRONG})["a.js"]
        self.assertEqual(report["functions"]["decale_zeros"], {
            "status": "fail", "input": [2, 4, 0, 0], "expected": [2, 4, 0, 0], "got": [4, 2, 0, 0], "line": None,
            "mistake": "sorts-by-value", "message": "The tiles are sorted by value, so they lose their order."})
        self.assertEqual(report["functions"]["addition"], {"status": "missing"})
        self.assertEqual((report["language"], set(report["together"]["input"])), ("javascript", {"board", "direction"}))

    def test_one_bad_file_never_stops_the_others(self):
        for name in ("élève 10.js", "élève 2/jeu.Js", "__MACOSX/a.js", "._a.js", "notes.txt"):
            self.write(name, RIGHT)
        self.write("big.js", " " * (256 * 1024 + 1))
        self.write("binary.py", b"PK\x03\x04\0\0\xff" + bytes(range(256)))
        os.mkfifo(self.folder / "pipe.py")
        (self.folder / "gone.js").symlink_to("nowhere")
        (self.folder / "loop").symlink_to(".")
        reports = json.loads(self.check("--json", self.folder).stdout)
        self.assertEqual([(os.path.relpath(each["file"], self.folder), bool(each["error"])) for each in reports],
                         [("big.js", True), ("binary.py", True), ("élève 2/jeu.Js", False), ("élève 10.js", False),
                          ("gone.js", True), ("pipe.py", True)])
        self.assertIn("256 KiB", reports[0]["error"]["message"])

    def test_csv_suits_each_spreadsheet_and_holds_no_formula(self):
        names = ['=1+1;"a",b.js', "@é.js"]
        self.write(names[0], WRONG)
        self.write(names[1], "function addition() { throw '=1\\n=2' }")
        for lang, separator, failed in (("en", ",", "fail"), ("fr", ";", "échec")):
            output = self.check("--csv", *names, lang=lang, cwd=self.folder).stdout
            self.assertTrue(output.startswith(b"\xef\xbb\xbf"))
            header, *rows = csv.reader(io.StringIO(output.decode("utf-8-sig"), newline=""), delimiter=separator)
            self.assertEqual([row[0] for row in rows], ["'" + name for name in names])
            self.assertEqual({len(row) for row in rows}, {len(header)})
            self.assertEqual(rows[0][header.index("decale_zeros")], failed)

    def test_text_gives_the_commonest_mistakes_and_no_control_character(self):
        for name, code in (("a.js", WRONG), ("b.js", WRONG), ("c.js", "function addition() { throw '\\x1b[2J' }")):
            self.write(name, code)
        text = self.check(self.folder).stdout.decode()
        self.assertIn("Given: [2, 4, 0, 0]", text)
        self.assertIn("2 × decale_zeros: The tiles are sorted", text)
        self.assertNotIn("\x1b", text)
        self.assertIn("triées", self.check(self.folder, lang="fr").stdout.decode())
