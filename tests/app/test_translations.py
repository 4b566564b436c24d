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

    def test_the_users_pages_are_alike_in_both_languages(self):
        def outline(language):
            return {path.name: [line[:2] for line in path.read_text().splitlines() if line.startswith(("#", "|"))]
                    for path in (RESOURCES / "docs" / language).glob("*.md")}
        english, french = outline("en"), outline("fr")
        self.assertEqual(english.keys(), french.keys())
        self.assertEqual([name for name in english if english[name] != french[name]], [])

    def test_the_manuals_links_lead_somewhere(self):
        for page in [*RESOURCES.glob("docs/*/*.md"), RESOURCES.parent / "README.md"]:
            for link in re.findall(r"\]\(([\w./-]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), (page, link))
                # The help window holds only the users' pages of one language.
                self.assertFalse(page.parent.name in ("en", "fr") and "/" in link, (page, link))
