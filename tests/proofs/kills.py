"""Kills the program at random moments, and looks at what the next launch finds."""
import os
import random
import time

from window_case import KEYS, WindowCase, command

ROUNDS = int(os.environ.get("ATELIER_KILLS", 200))
OLDEST_SECONDS = 0.5


class Kills(WindowCase):
    def setUp(self):
        super().setUp()
        self.random = random.Random(2048)
        self.ages = []

    def press_then_kill(self, keys):
        """Returns, for each key pressed, how long before the kill that was."""
        end = time.monotonic() + self.random.uniform(0.05, 1.2)
        moments = []
        for key in keys:
            moments.append(time.monotonic())
            self.app.key("--delay", "0", key)
            time.sleep(self.random.uniform(0, 0.05))
            if time.monotonic() > end:
                break
        killed = time.monotonic()
        self.kill()
        return [killed - moment for moment in moments]

    def record_loss(self, ages_of_lost_keys):
        self.ages.append(max(ages_of_lost_keys, default=0))
        self.assertEqual(list(self.data.rglob("*.kept-*")), [])

    def conclude(self):
        print(f"\n{len(self.ages)} kills; the oldest key lost was {max(self.ages) * 1000:.0f} ms old.")
        self.assertLessEqual(max(self.ages), OLDEST_SECONDS)

    def test_a_game(self):
        def replay(letters):
            return command("replay", "--seed", 7, "--size", 8, "--moves", letters)

        # The largest board, so that one game lasts through every round.
        opening = replay("L")
        self.store("game.json", size=8, odds="lesson", seed=7, start=None, moves="L", cursor=1, board=opening["board"],
                   score=opening["score"], winSeen=True, assisted=False)
        for _ in range(ROUNDS):
            before = self.reopen()
            letters = "".join(self.random.choices("LDRU", k=200))
            ages = self.press_then_kill(KEYS[letter] for letter in letters)
            after = self.stored("game.json")
            self.assertTrue(after["moves"].startswith(before["moves"]))
            # A key that moves nothing leaves no letter, so the longest run of keys that gives this board is sought.
            kept = next((count for count in range(len(ages), -1, -1)
                         if replay(before["moves"] + letters[:count])["board"] == after["board"]), None)
            self.assertIsNotNone(kept, "the saved board was never played")
            self.record_loss(ages[kept:])
        self.assertGreater(self.reopen()["cursor"], ROUNDS)
        self.conclude()

    def test_a_pupils_file(self):
        work = self.data / "workshop/2048.js"
        work.parent.mkdir(parents=True)
        work.write_text("// ")
        for _ in range(ROUNDS):
            before = self.reopen_code(work)
            letters = "".join(self.random.choices("abcdefgh", k=200))
            ages = self.press_then_kill(letters)
            after = work.read_text()
            self.assertTrue(after.startswith(before) and (before + letters).startswith(after))
            self.record_loss(ages[len(after) - len(before):])
        self.assertGreater(len(self.reopen_code(work)), ROUNDS)
        self.assertEqual(list(work.parent.glob("*.js")), [work])
        self.conclude()

    def reopen_code(self, work):
        self.start()
        self.app.key("ctrl+3")
        self.expect(lambda: "Your code" in self.app.focused(), True)
        self.app.key("ctrl+End")
        self.assertEqual(self.app.text("Your code"), work.read_text())
        return work.read_text()

    def reopen(self):
        saved = self.stored("game.json")
        self.start()
        self.expect_board(saved["board"])
        self.assertEqual([name for name in self.app.names() if "save" in name.lower()], [])
        return saved
