"""Correct code passes in every style, and each known mistake gets its name and no other."""
import collections
import re

from checking import SAMPLES, CheckCase


def samples(name, extension):
    parts = re.split(r"^== (.*)\n", (SAMPLES / name).read_text(encoding="utf-8"), flags=re.M)[1:]
    return {f"{rank}.{extension}": (parts[rank].split(), parts[rank + 1]) for rank in range(0, len(parts), 2)}


class SamplesTest(CheckCase):
    def judge(self, all_samples):
        reports = self.reports({name: code for name, (_, code) in all_samples.items()})
        for name, ((function, outcome, *rows), code) in all_samples.items():
            report = reports[name]
            verdict = report["together"] if function == "together" else report["functions"][function]
            with self.subTest(code=code, verdict=verdict):
                self.assertIsNone(report["error"])
                if outcome in ("pass", "uneven"):
                    self.assertEqual(verdict["status"], "pass")
                    self.assertEqual("remark" in verdict, outcome == "uneven")
                    self.assertNotEqual(report["together"]["status"], "fail", report["together"])
                    continue
                self.assertEqual(verdict["status"], "fail")
                self.assertEqual(verdict["mistake"] or "unnamed", outcome)
                self.assertNotEqual(verdict["got"], verdict["expected"])
                for key, digits in zip(("input", "got"), rows):
                    self.assertEqual(verdict[key], [int(digit) for digit in digits])
        correct = collections.Counter(head[0] for head, _ in all_samples.values() if head[1] == "pass")
        for function in report["functions"]:
            self.assertGreaterEqual(correct[function], 5 if function in ("decale_zeros", "addition") else 3, function)

    def test_javascript(self):
        self.judge(samples("javascript.txt", "js"))

    def test_python(self):
        self.judge(samples("python.txt", "py"))


class WholeFileTest(CheckCase):
    def test_whole_games_pass_however_they_were_saved(self):
        files = {}
        for extension in ("js", "py"):
            text = (SAMPLES / f"game.{extension}").read_text(encoding="utf-8").replace("\n", "\r\n")
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
                files[f"Élève {encoding}.{extension.upper()}"] = text.encode(encoding)
        files["declared.py"] = b"# coding: cp1252\r\n" + files["Élève cp1252.PY"]
        for name, report in self.reports(files).items():
            with self.subTest(name):
                self.assertAllPass(report)
                self.assertEqual(report["remarks"], [])

    def test_errors_name_their_line_and_cause(self):
        cases = {
            "brace.js": ("function addition(l) {\n  return l;\n", 2, "still open"),
            "token.js": ("\n\nfunction addition(l) { if l { } }", 3, "Syntax error"),
            "quotes.js": ("\nconsole.log(“a”)", 2, "curly quotes"),
            "pattern.js": ("function addition(l) {\n\n  return /(?<=a)b/.test(l) }", 3, "valid JavaScript"),
            "colon.py": ("\ndef addition(l)\n    return l", 2, "colon"),
            "equals.py": ("def addition(l):\n    if l[0] = 0:\n        pass", 2, "single ="),
            "indent.py": ("def addition(l):\n    a = 1\n      return l", 3, "indentation"),
            "space.py": ("def addition(l):\n\u00a0\u00a0return l", 2, "no-break space"),
            "quotes.py": ("\nprint(‘a’)", 2, "curly quotes"),
            "module.py": ("import absent as a\ndef addition(l):\n    return a.f(l)", 3, "“absent” is not installed"),
        }
        for name, report in self.reports({name: case[0] for name, case in cases.items()}).items():
            with self.subTest(name, report=report):
                self.assertEqual(report["error"]["line"], cases[name][1])
                self.assertIn(cases[name][2], report["error"]["message"])
                self.assertEqual({each["status"] for each in report["functions"].values()}, {"missing"})

    def test_run_time_errors_name_their_line_and_cause(self):
        cases = {
            "name.js": ("function addition(l) {\n  decale_zeros(l)\n  return lgine\n}", 3, "“lgine” is unknown"),
            "method.js": ("function addition(l) {\n  l.append(0)\n}", 2, "“append”"),
            "throw.js": ("function addition(l) {\n  throw 3\n}", 2, "(3)"),
            "caller.js": ("function f() {\n  return\n}\nfunction addition(l) {\n  return f().x\n}", 5, "“x”"),
            "name.py": ("def addition(l):\n\n    return lgine", 3, "“lgine” is unknown"),
            "index.py": ("def addition(l):\n    return l[len(l) + 3]", 2, "Index 7"),
            "local.py": ("def addition(l):\n    grille = grille[:]", 2, "declared global"),
        }
        for name, report in self.reports({name: case[0] for name, case in cases.items()}).items():
            verdict = report["functions"]["addition"]
            with self.subTest(name, verdict=verdict):
                self.assertEqual((verdict["line"], verdict["mistake"]), (cases[name][1], None))
                self.assertIn(cases[name][2], verdict["message"])

    def test_javascript_with_no_break_spaces_passes_with_a_remark(self):
        report = self.reports({"a.js": "// a\u00a0b\nconst maximum =\u00a0g => Math.max(...g.flat())"})["a.js"]
        self.assertEqual(report["functions"]["maximum"], {"status": "pass"})
        self.assertIn("Line 2 has a no-break space", report["remarks"][0])
