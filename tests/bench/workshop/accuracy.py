#!/usr/bin/env python3
"""Scores the verdicts and the clues on the model-labelled functions in samples/. Exits with 1 if a target is missed.

usage: accuracy.py PROGRAM [FOLDER_OF_SAMPLES]
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HEADER = re.compile(r"^== (\w+) (right|wrong|slip)(?: ([\d,]+))?(?: \| (.*))?\n", re.M)


def judged(program, folder):
    """Each sample's label, with the verdict on its function."""
    with tempfile.TemporaryDirectory() as scratch:
        labels = {}
        for name, extension in (("javascript", "js"), ("python", "py")):
            parts = HEADER.split((folder / f"{name}.txt").read_text(encoding="utf-8"))[1:]
            for rank in range(len(parts) // 5):
                function, kind, lines, fault, code = parts[5 * rank:5 * rank + 5]
                path = Path(scratch, f"{rank + 1}.{extension}")
                path.write_text(code, encoding="utf-8")
                labels[path.name] = function, kind, [int(line) for line in lines.split(",")] if lines else [], fault
        done = subprocess.run([program, "check", "--json", "--clues", "--lang", "en", scratch], capture_output=True)
    for report in json.loads(done.stdout):
        name = Path(report["file"]).name
        yield name, *labels[name], report["functions"][labels[name][0]]


def main():
    folder = Path(sys.argv[2]) if len(sys.argv) > 2 else Path(__file__).parent / "samples"
    scores = {"Right verdicts": [], "Wrong functions with a named mistake or a line": [],
              "One-slip functions with the right line": []}
    verdicts, explained, located = scores.values()
    for name, function, kind, lines, fault, verdict in judged(sys.argv[1], folder):
        line = (verdict.get("clue") or verdict).get("line")
        marks = [(verdicts, verdict["status"] == ("pass" if kind == "right" else "fail"))]
        if kind != "right":
            marks.append((explained, bool(verdict.get("mistake") or line)))
        if kind == "slip":
            marks.append((located, line in lines))
        for score, met in marks:
            score.append(met)
        if kind != "right" or verdict["status"] != "pass":
            print("  " if all(met for _, met in marks) else "!!", name, function, lines or "", fault or "right", "→",
                  verdict["status"], verdict.get("mistake") or verdict.get("reason", ""), line or "")
    missed = False
    for (title, score), target in zip(scores.items(), (1, 0.85, 0.9)):
        missed |= sum(score) < target * len(score)
        print(f"{title}: {sum(score)} of {len(score)} (target {target:.0%})")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
