"""Every sentence in the sources has its French, with the same placeholders."""
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

RESOURCES = Path(__file__).parents[2] / "resources"


class Translations(unittest.TestCase):
    def test_nothing_is_left_to_translate(self):
        with tempfile.TemporaryDirectory() as folder:
            catalogues = [shutil.copy(path, folder) for path in (RESOURCES / "translations").glob("*.ts")]
            subprocess.run([RESOURCES / "translations/update", folder], check=True)
            messages = [message for path in catalogues for message in ElementTree.parse(path).iter("message")]
        self.assertGreater(len(messages), 400)
        for message in messages:
            source, french = message.findtext("source"), message.find("translation")
            with self.subTest(source):
                self.assertTrue(french.text and french.get("type") is None)
                self.assertEqual(set(re.findall(r"%\d", source)), set(re.findall(r"%\d", french.text)))

    def test_the_manuals_links_lead_somewhere(self):
        pages = {path.name for path in (RESOURCES / "docs/en").glob("*.md")}
        for page in RESOURCES.glob("docs/*/*.md"):
            links = set(re.findall(r"\]\((?:\.\./en/)?([\w-]+\.md)", page.read_text()))
            self.assertLessEqual(links | {page.name}, pages, page)
