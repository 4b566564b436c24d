"""Teaching mode and the guided lesson in the real window."""
import json
import subprocess
from pathlib import Path

from window_case import EXAMPLE, WindowCase, command, rows

CHAPTERS = sorted((Path(__file__).parents[2] / "resources/lesson/chapters").glob("*.json"))


class Teaching(WindowCase):
    def open_chapter(self, chapter, scene=0):
        self.store("progress.json", **{"lesson/chapter": chapter, "lesson/scene": scene})
        self.start()
        self.app.key("ctrl+2")

    def test_each_step_shows_the_traced_board(self):
        self.start("--board", EXAMPLE, "--seed", 1, "--teach")
        self.expect_board(rows(EXAMPLE))
        self.app.key("Down")
        self.app.find("Step 0 of 18")
        self.assertEqual(self.board(), rows(EXAMPLE))
        steps = command("trace", "--board", EXAMPLE, "--move", "down")["steps"]
        for number, step in enumerate(steps, 1):
            self.app.key("Next")
            self.app.find(f"Step {number} of 18")
            self.assertEqual(self.board(), step["board"])
        self.app.click("Previous step")
        self.expect_board(steps[-2]["board"])
        self.app.key("Left")
        self.app.find("Step 0 of 14")
        self.expect_board(command("replay", "--board", EXAMPLE, "--seed", 1, "--moves", "D")["board"])
        self.app.key("ctrl+t")
        self.expect_board(command("replay", "--board", EXAMPLE, "--seed", 1, "--moves", "DL")["board"])

    def test_the_last_move_is_offered_and_plays_by_itself(self):
        self.store("settings.json", speed="none")
        self.start("--board", EXAMPLE)
        self.app.key("Left")
        self.app.click("Teaching mode")
        self.app.find("Step 14 of 14")
        self.app.click("Row 3 · Add")
        self.app.find("Step 11 of 14")
        self.app.click("Play the steps")
        self.app.find("Step 14 of 14")
        self.app.key("ctrl+z")
        self.expect_board(rows(EXAMPLE))

    def test_code_follows_line_by_line_and_the_steps_make_a_picture(self):
        self.start("--board", EXAMPLE, "--teach")
        self.app.key("Left")
        self.app.click("Line by line")
        self.app.click("JavaScript")
        self.app.key(*["Next"] * 5)
        for name in "deplace_tuiles › decale_zeros", "n = 2", "ligne = [2,2,4]", "      ligne.splice(n, 1);":
            self.app.find(name)
        picture = self.folder / "slide.png"
        picture.write_text("precious")
        self.app.click("Save the steps as a picture")
        self.app.type(f"{self.folder}/slide\n")
        self.expect_text("already exists")
        self.assertEqual(picture.read_text(), "precious")
        self.app.click("Replace")
        self.expect_text("Picture saved")
        self.assertIn(b"PNG 1920x1080", subprocess.check_output(["identify", picture]))

    def test_a_prediction_is_diagnosed_then_mended(self):
        self.start("--board", "2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0", "--teach")
        self.app.click("Predict")
        self.app.key("Left")
        self.app.type("2 2 4\n")
        self.app.find("Step 1 of 14")
        self.app.type("8\n")
        self.expect_text("You merged twice")
        self.app.type("4 0 4\n")
        self.app.find("Step 2 of 14")
        self.app.key("Escape", "Right")
        self.app.find("Step 0 of 18")

    def test_a_clicker_walks_every_chapter_to_its_end(self):
        self.store("settings.json", speed="none")
        self.start("--projector", "--lang", "fr")
        saved = self.stored("game.json")
        seen = []
        while not self.shows("Cours terminé"):
            self.assertLess(len(seen), 200, "Page Down has stopped working")
            seen.append(self.app.names("heading")[0])
            self.app.key("Next", "Next", "Next")
        titles = [json.loads(path.read_text())["title"]["fr"].replace("'", "’") for path in CHAPTERS]
        self.assertEqual([title.replace("\u00a0", " ") for title in dict.fromkeys(seen)],
                         [f"{number}. {title}" for number, title in enumerate(titles, 1)])
        self.app.key(*["Prior"] * 250)
        self.expect_text("Jouez quelques coups")
        self.expect(lambda: sum(key.startswith("lesson/done/") for key in self.stored("progress.json")), len(CHAPTERS))
        self.assertEqual(self.stored("game.json")["moves"], saved.get("moves", ""))

    def test_a_typed_grid_is_drawn_and_a_question_is_explained(self):
        self.open_chapter("grid")
        self.app.click("Your grille")
        self.app.key("ctrl+a")
        self.app.type("grille = [[2,0,0],[0,8,0],[0,0,4]]")
        self.expect_board(rows("2 0 0/0 8 0/0 0 4"))
        self.app.click("Continue")
        self.app.click("32", "push button")
        self.expect_text("the row comes first")
        self.app.click("Continue")
        self.app.find("Part 3 of 5")
        self.app.click("Continue")
        self.app.click("4*x + y", "push button")
        self.app.click("Continue")
        self.app.click("An 8 at each end.", "push button")
        self.app.click("Next chapter")
        self.app.click("Chapters")
        self.app.click("2. The grid")
        self.app.click("8", "push button")
        self.expect(lambda: self.stored("progress.json").get("lesson/done/grid"), True)

    def test_choosing_indices_moves_the_board(self):
        self.open_chapter("rotation")
        self.app.click("y")
        self.expect_text("tiles are lost")
        self.app.key("Next")
        self.expect_board(rows("2 32 0 0/4 0 0 0/8 0 64 0/16 0 0 0"))

    def test_a_bug_is_found_by_keyboard(self):
        self.open_chapter("practice", 3)
        self.app.click("Python")
        self.app.type("2 4\n")
        self.expect_text("gets this row right")
        self.app.key("Left")
        self.app.type("2 2\n")
        self.app.find("This code gives: 4, 2, 0, 0")
        self.app.key("Down", "Return")
        self.expect_text("Line 2 is right")
        self.app.key("Down", "Down", "Down", "Return")
        self.expect_text("the neighbour keeps its tile")

    def test_a_worksheet_is_saved_from_the_window(self):
        self.open_chapter("practice")
        self.app.invoke("Worksheet")
        self.app.click("With")
        self.app.key("Return")
        self.app.type(f"{self.folder}/absent/sheet\n")
        self.expect_text("its folder does not exist")
        self.app.click("Save as PDF…")
        self.app.type(f"{self.folder}/sheet\n")
        self.expect_text("Worksheet saved")
        self.assertIn(b"answer key", subprocess.check_output(["pdftotext", self.folder / "sheet.pdf", "-"]))
        self.app.invoke("Worksheet")
        self.app.click("Separate file")
        self.app.click("A and B")
        self.app.click("Save as PDF…")
        self.app.type(f"{self.folder}/test\n")
        self.app.find("Save the answer key")
        self.app.key("Return")
        self.expect_text("and its answer key as")
        self.assertIn(b"Version B", subprocess.check_output(["pdftotext", self.folder / "test-answers.pdf", "-"]))
