"""Drives the window under Wine, with the tree that TreePlugin gives on the program's standard streams."""
import json
import os
import subprocess

from driver import Driver, wait_for
from readers import PluginNode


class StreamReader:
    def window(self, process):
        return next(iter(self.nodes(process)), None)

    def nodes(self, process):
        def ask(request):
            print(request, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline() or "[]")
        return [PluginNode(fields, ask) for fields in ask("tree")]


class WineDriver(Driver):
    def open_desktop(self):
        self._start_desktop()
        self._reader = StreamReader()
        self.env = {name: value for name, value in {**os.environ, **self.env}.items() if not name.startswith("QT_")}
        self.log = os.path.join(self.home, "app.log")
        self._run("wineboot")

    def spawn(self, *words):
        return self._spawn(["wine", *words])

    def start(self, argv):
        # Wine drops the variables that begin with QT_, and takes WINE off these.
        tree = {"WINEQT_PLUGIN_PATH": "Z:" + os.environ["ATELIER_TREE_PLUGINS"], "WINEQT_QPA_GENERIC_PLUGINS": "tree",
                "WINEQT_FORCE_STDERR_LOGGING": "1"}
        with open(self.log, "w") as log:
            self.app = self._spawn(["wine", *argv], tree, subprocess.PIPE, log, stdin=subprocess.PIPE)
        wait_for(self._is_active, "the window to get the keyboard", 90)

    def title(self):
        """Of the window that has the keyboard, which may be one of Windows' own."""
        return subprocess.run(["xdotool", "getactivewindow", "getwindowname"], env=self.env, capture_output=True,
                              text=True).stdout.strip()

    def picture(self, name):
        self._run("import", "-window", "root", f"{os.environ['ATELIER_PICTURES']}/{name}.png")
