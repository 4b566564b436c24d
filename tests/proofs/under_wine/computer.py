"""The Windows computer that the proof has set up under Wine: its disks, and how to run a program on it."""
import os
import subprocess
from pathlib import Path

DEVICES = Path(os.environ["WINEPREFIX"], "dosdevices")
UNZIPPED = Path(os.environ["ATELIER_UNZIPPED"])
STICK_FOLDER = f"E:\\{UNZIPPED.parent.name}\\{UNZIPPED.name}"
SHARE = r"\\serveur\classe"
# Wine 8 gives a program that starts from a UNC path a wrong path to itself.
SHARE_AS_DRIVE = "S:"
LINUX_PROGRAM = os.environ["ATELIER_LINUX_PROGRAM"]
SAMPLES = Path(__file__).parents[2] / "core/workshop/samples"


def on_linux(path):
    """Where a Windows path leads."""
    parts = path.replace("\\", "/")
    return DEVICES / (f"unc{parts[1:]}" if parts.startswith("//") else parts[0].lower() + parts[1:])


def put(path, content):
    on_linux(path).parent.mkdir(parents=True, exist_ok=True)
    on_linux(path).write_text(content, encoding="utf-8")
    return path


def wine(*words, **options):
    return subprocess.run(["wine", *map(str, words)], input="", capture_output=True, text=True, errors="replace",
                          timeout=600, **options)


def command(*words, **options):
    return wine(STICK_FOLDER + r"\atelier2048.com", *words, **options)
