"""Prints the processor time that each page uses in two seconds with no input. usage: idle.py PROGRAM"""
import sys
import time
from pathlib import Path

from driver import Driver

PAGES = {"Play": ["Left", "Down"], "My games": ["ctrl+g"], "Review": ["Return"],
         "Hints": ["ctrl+1", "ctrl+h"], "Teaching mode": ["ctrl+t", "Down", "Next"], "Lesson": ["ctrl+2", "Next"],
         "Workshop": ["ctrl+3"], "Settings": ["ctrl+comma"], "Help": ["Escape", "F1"]}


def processor_ms(pid):
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


with Driver() as driver:
    driver.start([sys.argv[1]])
    for page, keys in PAGES.items():
        driver.key(*keys)
        time.sleep(3)
        before = processor_ms(driver.app.pid)
        time.sleep(2)
        print(f"Idle on {page}: {max(0, processor_ms(driver.app.pid) - before):.1f} ms in 2 s")
