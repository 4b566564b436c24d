"""Reads samples/python-programs.txt, for the tests and for the proof on several versions of Python."""
import collections
import pathlib
import re

Sample = collections.namedtuple("Sample", "function status line words code")
ADDITION = """def addition(l):
    for n in range(3):
        if l[n] and l[n] == l[n + 1]:
            l[n:n + 2] = 2 * l[n], 0
            {}
    return l"""


def programs():
    text = (pathlib.Path(__file__).parent / "samples/python-programs.txt").read_text(encoding="utf-8")
    parts = re.split(r"^== (.*)\n", text, flags=re.M)[1:]
    samples = []
    for head, code in zip(parts[::2], parts[1::2]):
        function, status, line, words = [*map(str.strip, head.split("|")), "", ""][:4]
        code = re.sub(r"^\$ (.*)", lambda match: ADDITION.format(match[1]), code, flags=re.M)
        samples.append(Sample(function, status, int(line) if line else None, words, code))
    return samples


def status_of(verdict):
    return "not-judged" if "reason" in verdict else verdict["status"]
