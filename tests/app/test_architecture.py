"""The architecture page and the CMake targets tell the truth about the code."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
LISTS = [path for top in ("core", "app") for path in (ROOT / top).glob("*/**/CMakeLists.txt")]


def targets_in(path):
    return set(re.findall(r"(?:add_library|atelier_feature)\((atelier_\w+)", path.read_text()))


OWNERS = {target: path for path in LISTS for target in targets_in(path)}


def reachable(path):
    """The lists of the targets that those of `path` use, directly or not."""
    found, waiting = set(), [path]
    while waiting:
        if (current := waiting.pop()) not in found:
            found.add(current)
            waiting += [OWNERS[name] for name in re.findall(r"atelier_\w+", current.read_text()) if name in OWNERS]
    return found


def sources_of(path):
    """The files under this list that no list with a target of its own is nearer to."""
    folders = {each.parent for each in OWNERS.values()}
    return [source for pattern in ("*.cpp", "*.h") for source in path.parent.rglob(pattern)
            if next(folder for folder in source.parents if folder in folders) == path.parent]


class Architecture(unittest.TestCase):
    def test_a_folder_includes_only_what_its_target_uses(self):
        checked = 0
        for path in set(OWNERS.values()):
            allowed = {each.parent for each in reachable(path)}
            for source in sources_of(path):
                for header in re.findall(r'#include "((?:core|app)/.*)"', source.read_text()):
                    checked += 1
                    with self.subTest(source=str(source.relative_to(ROOT)), header=header):
                        self.assertTrue(allowed & set((ROOT / header).parents))
        self.assertGreater(checked, 300)

    def test_the_core_never_uses_the_app(self):
        for path in ROOT.glob("core/**/CMakeLists.txt"):
            self.assertEqual([each for each in reachable(path) if each.is_relative_to(ROOT / "app")], [], path)

    def test_the_page_names_every_folder(self):
        page = (ROOT / "resources/docs/developers/architecture.md").read_text()
        for path in LISTS:
            top, name, *inner = path.parent.relative_to(ROOT).parts
            self.assertRegex(page, f"`{top}/{name}`" + "".join(f".*`{each}`" for each in inner))
