"""The tour, in a Wayland session that shows the program no X server."""
from pathlib import Path

import tour
from driver import Driver, wait_for
from window_case import EXAMPLE, command


class WaylandDriver(Driver):
    def start(self, argv, env=None):
        # The platform is left for Qt to choose, as on a desktop.
        session = ["env", "-u", "DISPLAY", "-u", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY=weston",
                   "XDG_SESSION_TYPE=wayland"]
        return super().start([*session, *argv], env)

    def screenshot(self, path):
        """A Wayland window does not know where it is."""
        self._run("import", "-window", "root", path)

    def _start_desktop(self):
        super()._start_desktop()
        self._spawn(["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=weston",
                     "--width=1260", "--height=770", "--idle-time=0"])
        wait_for(Path(self.home, "weston").exists, "Weston")


class WaylandTour(tour.Tour):
    driver = WaylandDriver

    def test_the_window_is_waylands_and_letters_move_tiles(self):
        self.start("--board", EXAMPLE, "--seed", 1)
        self.assertIn("libQt6WaylandClient", Path(f"/proc/{self.app.app.pid}/maps").read_text())
        self.app.key("a", "s", "d", "w")
        self.expect_board(command("replay", "--board", EXAMPLE, "--seed", 1, "--moves", "LDRU")["board"])

    def test_code_is_typed_copied_and_pasted(self):
        self.start("--lang", "en")
        self.app.key("ctrl+3")
        self.expect(lambda: "Your code" in self.app.focused(), True)
        self.app.key("ctrl+a")
        self.app.type("x = 2;")
        self.app.key("ctrl+a", "ctrl+c", "End", "ctrl+v")
        self.expect(lambda: self.app.text("Your code"), "x = 2;" * 2)
