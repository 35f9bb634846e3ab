"""A fresh Wine, with the package installed in it. It ends with the process that imports this."""

import atexit
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILT = ROOT / "build-mingw"
SETUP = max(BUILT.glob("stirrup-*-setup.exe"), key=lambda file: file.stat().st_mtime)
HOME = Path(tempfile.mkdtemp(prefix="stirrup-wine-"))
DRIVE = HOME / "wine/drive_c"
INSTALLED = DRIVE / "Мои программы/Stirrup"
ENVIRONMENT = os.environ | {
    "HOME": str(HOME),
    "WINEPREFIX": str(HOME / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "LC_ALL": "C.UTF-8",
}


def on_windows(path):
    """The name that a Windows program knows it by."""
    drive, inside = ("C:", path.relative_to(DRIVE)) if path.is_relative_to(DRIVE) else ("Z:", path.relative_to("/"))
    return drive + "\\" + str(inside).replace("/", "\\")


def command(program, *arguments):
    return ["wine", program, *(on_windows(word) if isinstance(word, Path) else word for word in arguments)]


def wine(*words, cwd=None, **environment):
    return subprocess.run(command(*words), env=ENVIRONMENT | environment, cwd=cwd, capture_output=True, timeout=1800)


def stirrup(*arguments, **options):
    return wine(INSTALLED / "bin/stirrup.exe", *arguments, **options)


def on_linux(*arguments):
    return subprocess.run([ROOT / "build/bin/stirrup", *arguments], capture_output=True, check=True).stdout


def run_installer(program, option, folder):
    """NSIS takes no quotes around the folder, which Wine would add to an argument with a space."""
    return wine(program, "/S", *f"{option}={on_windows(folder)}".split(" ")).returncode


def files_in(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


class WineTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="马镫 é ", dir=DRIVE)))

    def succeeds(self, run):
        self.assertEqual(run.returncode, 0, (run.stdout + run.stderr).decode(errors="replace")[-6000:])
        return run.stdout.decode()

    def new_project(self, template="duel"):
        project = self.folder / "Дуэль"
        self.succeeds(stirrup("new", project, "--template", template))
        return project

    def wait_until(self, what, condition):
        deadline = time.monotonic() + 45
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, f"waited in vain until {what}")
            time.sleep(0.1)
        return result


@atexit.register
def end():
    subprocess.run(["wineserver", "-k"], env=ENVIRONMENT)
    subprocess.run(["wineserver", "-w"], env=ENVIRONMENT)
    shutil.rmtree(HOME, ignore_errors=True)


# Wine's own services start first, and stay, so that they hold no test's pipes.
(HOME / "wine").mkdir()
for start in (["wineserver", "-p"], ["wineboot", "--init"], ["winecfg", "-v", "win10"]):
    subprocess.run(start, env=ENVIRONMENT, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
if run_installer(SETUP, "/D", INSTALLED) != 0 or not INSTALLED.exists():
    raise RuntimeError(f"{SETUP} has not installed it")
