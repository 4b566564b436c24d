"""The Class page, from a platform's zip to the feedback."""
import subprocess
import zipfile
from pathlib import Path

from window_case import WindowCase

GAME = (Path(__file__).parent.parent / "core/workshop/samples/game.js").read_text(encoding="utf-8")
WORK = {"Élève A_1_assignsubmission_file_/jeu.js": GAME.replace("n >= 0", "n > 0"),
        "Élève B_2_assignsubmission_file_/photo.png": "picture",
        "Élève C_3_assignsubmission_file_/jeu.py": "import absent\ndef maximum(): return absent.f()\n"
                                                   "decale_zeros = lambda l: sorted(l, key=lambda t: not t)"}


class ClassroomTest(WindowCase):
    def choose(self, path, field="File name"):
        self.expect(lambda: field in self.app.focused(), True)
        self.app.type(f"{path}\r")

    def test_a_zip_becomes_marks_and_feedback(self):
        with zipfile.ZipFile(self.folder / "tp.zip", "w") as archive:
            for name, content in WORK.items():
                archive.writestr(name, content)
        self.start("--lang", "en")
        self.app.key("ctrl+3")
        self.app.click("Class")
        self.app.click("Mark a zip")
        self.choose(self.folder / "tp.zip")
        self.app.find("Marked: 3 of 3", "progress bar")
        self.app.find("Élève B: no mark, to check")
        self.app.find("Élève C, maximum: not judged")
        self.app.find("Élève C, Whole move: pass, with supplied functions")
        self.expect_text("1 × decale_zeros. The loop stops before index 0")
        self.app.click("Élève A, decale_zeros: fail")
        self.app.find("Got 0, 2, 0, 0")
        self.app.click("Your mark")
        self.app.type("15,5\tNearly")
        self.app.find("Mark: 15.5 / 20")
        self.app.click("Back to the class")
        self.app.click("Save as CSV")
        self.choose(self.folder / "results")
        results = self.folder / "results.csv"
        self.expect(lambda: results.exists() and "jeu.js,javascript,fail,pass" in results.read_text("utf-8"), True)
        self.app.click("Gradebook")
        self.choose(self.folder / "marks")
        marks = self.folder / "marks.csv"
        self.expect(lambda: marks.exists() and "Élève A,15.5,20,Nearly" in marks.read_text("utf-8"), True)
        self.app.click("Feedback")
        self.choose(self.folder, "Folder name")
        feedback = self.folder / "tp - feedback"
        self.expect(lambda: len(list(feedback.glob("*.pdf"))), 4)
        page = subprocess.run(["pdftotext", feedback / "Élève A.pdf", "-"], capture_output=True, text=True).stdout
        self.assertIn("15.5 / 20", page)
        self.assertIn("Nearly", page)
