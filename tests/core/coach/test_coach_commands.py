"""The hint and autoplay commands, as a script sees them."""

import json
import os
import pty
import subprocess
import unittest

PROGRAM = os.environ["ATELIER_PROGRAM"]
LAST_CHANCE = "8 32 8 64/16 8 16 128/4 16 64 32/4096 8 16 0"
DEAD = "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2"
SHORT_SERIES = ("autoplay", "--games", "6", "--seed", "7", "--level", "fast", "--until", "256")


def run(*words, **options):
    options.setdefault("stderr", subprocess.PIPE)
    return subprocess.run([PROGRAM, *words, "--lang", "en"], stdout=subprocess.PIPE, text=True, **options)


def answer(*words):
    return json.loads(run(*words, "--json", check=True).stdout)


class HintTest(unittest.TestCase):
    def test_gives_the_move_and_null_for_what_moves_nothing(self):
        hint = answer("hint", "--board", LAST_CHANCE)
        self.assertEqual(hint["move"], "right")
        self.assertGreater(hint["values"].pop("right"), 0)
        self.assertEqual(hint["values"], {"left": None, "down": 0, "up": None})
        self.assertEqual(hint["risks"]["down"], 1)

    def test_odds_change_the_risk(self):
        lesson, classic = (answer("hint", "--board", LAST_CHANCE, "--odds", odds) for odds in ("lesson", "classic"))
        self.assertEqual(lesson, answer("hint", "--board", LAST_CHANCE))
        self.assertGreaterEqual(classic["risks"]["right"], 0.9)
        self.assertLess(lesson["risks"]["right"], classic["risks"]["right"])

    def test_dead_board_has_no_move(self):
        hint = answer("hint", "--board", DEAD)
        self.assertIsNone(hint["move"])
        self.assertEqual(hint["values"], dict.fromkeys(["left", "down", "right", "up"]))
        self.assertIn("No move is possible.", run("hint", "--board", DEAD).stdout)

    def test_text_names_the_move_and_the_risks(self):
        text = run("hint", "--board-file", "-", input=LAST_CHANCE).stdout
        self.assertIn("Best move: right", text)
        self.assertRegex(text, r"down +0 +100% +0 +1\n")

    def test_says_why_it_is_off(self):
        rest = "/0 0 0 0/0 0 0 0/0 0 0 2"
        for board, cause in [("2 0 0/0 0 0/0 0 2", "3×3"), ("65536 0 0 0" + rest, "65536"),
                             ("32768 0 0 32768" + rest, "two 32768 tiles")]:
            with self.subTest(board):
                result = run("hint", "--board", board, "--json")
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(cause, result.stderr)


class AutoplayTest(unittest.TestCase):
    def test_repeats_whatever_the_threads(self):
        games = answer(*SHORT_SERIES, "--threads", "1")["games"]
        self.assertEqual([game["largest"] for game in games], [256] * 6)
        self.assertEqual(len({game["seed"] for game in games}), 6)
        for threads in ("2", "100"):
            self.assertEqual(answer(*SHORT_SERIES, "--threads", threads)["games"], games)

    def test_a_game_repeats_alone_from_its_seed(self):
        game = answer(*SHORT_SERIES)["games"][-1]
        self.assertEqual(answer(*SHORT_SERIES, "--games", "1", "--seed", str(game["seed"]))["games"], [game])

    def test_fast_level_wins(self):
        games = answer("autoplay", "--games", "10", "--seed", "1", "--level", "fast", "--odds", "classic")["games"]
        self.assertGreaterEqual(sum(game["largest"] >= 2048 for game in games), 9)

    def test_text_counts_the_tiles_reached(self):
        result = run(*SHORT_SERIES)
        self.assertRegex(result.stdout, r" 256 +6 +100%\n")
        self.assertEqual(result.stderr, "")

    def test_shows_progress_on_a_terminal(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        result = run(*SHORT_SERIES, "--json", stderr=terminal)
        self.assertEqual(len(json.loads(result.stdout)["games"]), 6)
        os.set_blocking(screen, False)
        self.assertIn(b"Games played: 0 of 6\r", os.read(screen, 4096))

    def test_names_a_bad_option(self):
        for option, value in [("--games", "0"), ("--seed", "-1"), ("--until", "1000"), ("--until", "x"),
                              ("--level", "slow"), ("--threads", "0"), ("--odds", "even")]:
            with self.subTest(option):
                result = run(*SHORT_SERIES, option, value)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(option, result.stderr)
