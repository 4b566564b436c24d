"""Right Python is never failed for what the workshop lacks, and slips get words that help."""
import json

from checking import CheckCase
from python_samples import programs, status_of


class ProgramsTest(CheckCase):
    def test_each_program_gets_its_verdict(self):
        samples = programs()
        reports = self.reports({f"{rank}/jeu.py": sample.code for rank, sample in enumerate(samples)})
        for sample, report in zip(samples, reports.values()):
            verdict = report["functions"][sample.function]
            with self.subTest(code=sample.code, verdict=verdict, error=report["error"]):
                self.assertEqual(status_of(verdict), sample.status)
                self.assertEqual(verdict.get("line"), sample.line)
                self.assertIn(sample.words, json.dumps(verdict, ensure_ascii=False))

    def test_a_syntax_error_is_reported_though_the_rest_is_judged(self):
        code = "def menu():\n\ndef maximum():\n    return max(map(max, grille))\n"
        report = self.reports({"a.py": code})["a.py"]
        self.assertEqual((report["error"]["line"], report["functions"]["maximum"]), (1, {"status": "pass"}))
