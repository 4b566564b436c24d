"""An assignment, from the teacher's dialog to the pupil's workshop."""
import subprocess

from window_case import PROGRAM, WindowCase


class AssignmentTest(WindowCase):
    def test_what_the_teacher_sets_is_what_the_pupil_gets(self):
        path = self.folder / "tp.a2048"
        self.start("--lang", "en")
        self.app.key("ctrl+3")
        self.app.click("Class")
        self.app.click("Set an assignment")
        self.app.click("Save the assignment")
        self.expect_text("The assignment has no title.")
        self.app.click("Title")
        self.app.type("<b>TP\tShift.")
        self.expect_no_text("The assignment has no title.")
        self.app.click("Solutions hidden")
        self.app.click("Questions")
        self.app.click("Add a question")
        self.app.click("Choice 1")
        self.app.key("shift+Tab")
        self.app.type("2 and 2?\tFour")
        self.app.click("Choice 2")
        self.app.type("Two")
        self.app.click("Right answer: Choice 1")
        self.app.click("Save the assignment")
        self.expect(lambda: "File name" in self.app.focused(), True)
        self.app.type(f"{path}\r")
        self.expect(path.exists, True)

        self.start("--lang", "en", "--teach", "--assignment", path)
        self.app.find("Assignment: <b>TP")
        self.app.click("Questions 0/1")
        self.app.click("Four")
        self.expect_text("That is right.")
        self.app.key("Escape")
        self.app.find("Questions 1/1")
        self.app.click("Your code")
        self.app.type("// mine")
        self.app.click("Hand in…")
        self.expect(lambda: "File name" in self.app.focused(), True)
        self.app.type(f"{self.folder}/copy\r")
        self.expect_text("to your teacher")
        self.assertIn("// mine", (self.folder / "copy.js").read_text())
        self.app.key("ctrl+1")
        self.app.click("Code")
        self.app.find("Pseudo-code")
        self.assertNotIn("Python", self.app.names())
        self.app.key("ctrl+3")
        self.app.click("Close the assignment")
        self.expect_no_text("<b>TP")

    def test_a_bad_file_is_refused_before_the_window_opens(self):
        path = self.folder / "tp.a2048"
        path.write_text("{}")
        done = subprocess.run([PROGRAM, "--lang", "en", "--assignment", path], capture_output=True, text=True,
                              timeout=20)
        self.assertEqual(done.returncode, 2)
        self.assertIn("This is not an assignment", done.stderr)
