"""Plays the studio under Weston, which runs in a window of this display. Give it the folder of the programs."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAMS = Path(sys.argv.pop(1))


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


class Wayland(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *command, **environment):
        process = subprocess.Popen(command, env=os.environ | environment, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def lines_of(self, name):
        """Only the whole ones."""
        file = self.folder / name
        return file.read_text().split("\n")[:-1] if file.exists() else []

    def player(self):
        return json.loads(self.lines_of("trace")[-1])["players"][0]

    def wait_until(self, what, condition, step=lambda: None):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waited in vain until {what}")
            step()
            time.sleep(0.1)

    def play(self, *options):
        socket = self.folder.name
        self.start("weston", "--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman", "--width=1400",
                   "--height=800", f"--socket={socket}", f"--log={self.folder / 'log'}", *options)
        ready = r"listening on display (:\d+)" if options else r"()kiosk-shell"
        found = lambda: re.search(ready, "\n".join(self.lines_of("log")))
        self.wait_until("Weston is ready", lambda: found() and Path(os.environ["XDG_RUNTIME_DIR"], socket).exists())
        subprocess.run([PROGRAMS / "stirrup", "new", self.folder / "game"], check=True, capture_output=True)
        self.start(PROGRAMS / "stirrup-studio", self.folder / "game", "--trace", self.folder / "trace",
                   WAYLAND_DISPLAY=socket, DISPLAY=found().group(1), QT_QPA_PLATFORM="")
        self.wait_until("it ticks", lambda: len(self.lines_of("trace")) > 30)

        def click_the_view_and_look():
            # Weston learns where the pointer is only as it comes in.
            xdotool("mousemove", 2, 2, "sleep", 0.1, "mousemove", 1150, 280, "sleep", 0.1, "click", 1)
            for _ in range(5):
                xdotool("sleep", 0.1, "mousemove_relative", 15, 0)

        self.wait_until("the mouse looks", lambda: self.player()["yaw"] != 0, click_the_view_and_look)
        xdotool("keydown", "w")
        self.addCleanup(xdotool, "keyup", "w")
        self.wait_until("W walks", lambda: sum(map(abs, self.player()["position"][:2])) > 100)

    def test_keys_and_mouse_play_through_xwayland(self):
        self.play("--xwayland")

    def test_keys_and_mouse_play_without_it(self):
        self.play()


if __name__ == "__main__":
    unittest.main()
