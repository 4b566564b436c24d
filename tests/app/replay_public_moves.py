"""Checks `trace` against moves and end checks gathered from public test suites.

usage: replay_public_moves.py PROGRAM CASES.json
"""
import json
import subprocess
import sys
from pathlib import Path


def agrees(program, case):
    trace = json.loads(subprocess.check_output([program, "trace", "--json", "--board", json.dumps(case["board"]),
                                                "--move", case.get("move", "left")]))
    if "over" in case:
        return trace["over"] == case["over"]
    return trace["after"] == case["after"] and case["score"] in (None, trace["gained"])


def main(program, path):
    cases = json.loads(Path(path).read_text())
    failures = [case for case in cases if not agrees(program, case)]
    for case in failures:
        print("differs:", case)
    print(f"public-moves: {len(cases) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures or not cases else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
