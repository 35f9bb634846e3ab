"""The installed studio, worked through the X server as a designer would. Its screenshots go to build-mingw/screenshots."""

import json
import subprocess
import time

from offscreen import hidden_view
from wine import BUILT, DRIVE, ENVIRONMENT, INSTALLED, WineTest, command, files_in, on_linux, wine

STUDIO = INSTALLED / "bin/stirrup-studio.exe"
SCREENSHOTS = BUILT / "screenshots"
SCREENSHOTS.mkdir(exist_ok=True)


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True).stdout


def colours_in(pixels):
    return {pixels[at : at + 3] for at in range(0, len(pixels), 3)}


class Studio(WineTest):
    def setUp(self):
        super().setUp()
        self.project = self.new_project()
        self.trace = self.folder / "след.jsonl"

    def open(self, **environment):
        self.trace.unlink(missing_ok=True)
        self.studio = subprocess.Popen(command(STUDIO, self.project, "--trace", self.trace), env=ENVIRONMENT | environment,
                                       stderr=subprocess.DEVNULL)
        self.addCleanup(self.studio.wait)
        self.addCleanup(self.studio.kill)
        self.wait_until("it ticks", lambda: len(self.ticks()) > 60)
        self.window = xdotool("getactivewindow").strip()

    def ticks(self):
        return self.trace.read_bytes().split(b"\n")[:-1] if self.trace.exists() else []

    def player(self):
        return json.loads(self.ticks()[-1])["players"][0]

    def send(self, *words):
        """And waits until the studio has played on, by when it has dealt with them."""
        xdotool(*words)
        time.sleep(0.3)
        played = len(self.ticks())
        self.wait_until("it plays on", lambda: len(self.ticks()) > played + 20)

    def pick(self, search):
        self.send("key", "ctrl+p")
        self.send("type", search)
        self.send("key", "Return")

    def click(self, x, y):
        self.send("mousemove", "--window", self.window, x, y, "sleep", 0.2, "click", 1)

    def title(self):
        return xdotool("getwindowname", self.window)

    def look(self, name):
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "x11grab", "-i", ENVIRONMENT["DISPLAY"], "-frames:v", "1",
                        SCREENSHOTS / f"{name}.png"], check=True)

    def set_walk_speed(self, speed):
        self.pick("hero")
        self.pick("max walk speed")
        self.send("type", speed)
        self.send("key", "Return")
        self.wait_until("it is unsaved", lambda: "*" in self.title())

    def saved_walk_speed(self):
        return json.loads((self.project / "characters/Hero.json").read_bytes())["maxWalkSpeed"]

    def save(self):
        self.send("key", "ctrl+s")
        self.wait_until("it is saved", lambda: "*" not in self.title())

    def walks(self):
        start = self.player()["position"]
        xdotool("keydown", "w")
        self.addCleanup(xdotool, "keyup", "w")
        self.wait_until("W walks", lambda: self.player()["position"][0] > start[0] + 100)
        self.send("keyup", "w")

    def test_duel_plays_from_real_keys_and_the_mouse(self):
        self.open()
        self.walks()
        self.send("key", "space")
        self.assertTrue(any(json.loads(tick)["players"][0]["mode"] == "falling" for tick in self.ticks()[60:]))

        self.click(1000, 150)
        self.send("mousemove_relative", 1, 0)
        yaw = self.player()["yaw"]
        for _ in range(4):
            self.send("mousemove_relative", 25, 0)
        self.assertAlmostEqual(self.player()["yaw"] - yaw, 17.5, places=3)
        self.send("click", 1)
        self.assertIn(b"GA_Light", b"".join(self.ticks()))
        self.look("playing")
        width, height, pixels = hidden_view()
        (SCREENSHOTS / "view.ppm").write_bytes(b"P6 %d %d 255\n" % (width, height) + pixels)
        self.assertGreater(len(colours_in(pixels)), 500)
        self.send("key", "Escape")
        self.send("mousemove_relative", 50, 0)
        self.assertAlmostEqual(self.player()["yaw"] - yaw, 17.5, places=3)

    def test_an_edit_is_saved_and_exported(self):
        settings = json.loads((self.project / "project.json").read_bytes())
        settings["exports"] = [{"to": "unity", "folder": "../Игра", "onSave": True}]
        (self.project / "project.json").write_text(json.dumps(settings))
        self.open()
        self.set_walk_speed("640")
        self.save()
        self.assertEqual(self.saved_walk_speed(), 640)
        self.wait_until("it is exported", (self.folder / "Игра/Plugins/x86_64/stirrup.dll").exists)
        self.send("key", "ctrl+shift+e")
        self.look("exported")
        on_linux("export", self.project, "--to", "runtime", "--out", self.folder / "linux")
        self.assertTrue(files_in(self.folder / "linux")["project.bundle.json"] == files_in(self.folder / "Игра")["project.bundle.json"])

    def test_a_rename_that_changes_only_letter_case_is_saved(self):
        self.open()
        self.pick("hero")
        self.pick("rename")
        self.send("type", "HERO")
        self.send("key", "Return")
        self.save()
        self.assertEqual(list(files_in(self.project / "characters")), ["HERO.json"])
        on_linux("test", self.project)

    def test_an_edit_is_restored_after_a_kill(self):
        self.open()
        self.set_walk_speed("333")
        self.wait_until("it is in the journal", lambda: any(b"333" in file.read_bytes() for file in DRIVE.glob("users/*/AppData/Local/Stirrup/**/edits.cbor")))
        self.studio.kill()
        self.studio.wait()
        self.assertEqual(self.saved_walk_speed(), 500)
        self.open()
        self.look("recovering")
        self.click(1200, 75)
        self.wait_until("it is restored", lambda: "*" in self.title())
        self.save()
        self.assertEqual(self.saved_walk_speed(), 333)

    def test_without_opengl_the_editors_work(self):
        self.open(MESA_GL_VERSION_OVERRIDE="1.1")  # What Windows has with no driver.
        self.set_walk_speed("410")
        self.save()
        self.look("no-opengl")
        self.assertEqual(self.saved_walk_speed(), 410)
        xdotool("key", "ctrl+q")
        self.assertEqual(self.studio.wait(60), 0)

    def test_a_screenshot_holds_the_view(self):
        shot = SCREENSHOTS / "take.png"
        self.succeeds(wine(STUDIO, self.project, "--play", "ChargeFull", "--screenshot", shot))
        view = subprocess.check_output(["ffmpeg", "-v", "error", "-i", shot, "-vf", "crop=300:330:850:100", "-pix_fmt", "rgb24",
                                        "-f", "rawvideo", "-"])
        self.assertGreater(len(colours_in(view)), 500)
        self.assertLess(view.count(b"\0\0\0" * 10), 5, "the shade under the feet is no black square")

    def test_play_has_the_keys_after_a_file_dialog(self):
        self.open()
        self.set_walk_speed("640")
        xdotool("key", "ctrl+o")
        self.wait_until("the dialog opens", lambda: xdotool("getactivewindow").strip() != self.window)
        self.send("key", "Escape")
        self.send("windowactivate", self.window)  # Wine leaves no X window active.
        self.walks()

    def test_it_answers_a_terminal(self):
        self.assertEqual(self.succeeds(wine(STUDIO, "--version")).encode(), on_linux("--version"))
        refused = wine(STUDIO, self.folder)
        self.assertEqual(refused.returncode, 1)
        self.assertIn("马镫 é", refused.stderr.decode())
