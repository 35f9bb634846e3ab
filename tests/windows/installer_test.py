"""The installer, the zip, and what they hold."""

import re
import subprocess
import zipfile

from wine import BUILT, DRIVE, SETUP, WineTest, files_in, run_installer, stirrup, wine

SETTINGS = r"HKCU\Software\Stirrup\Studio"


class Installer(WineTest):
    def test_upgrading_and_removing_leave_projects_and_settings(self):
        place = self.folder / "Stirrup"
        self.assertEqual(run_installer(SETUP, "/D", place), 0)
        shortcut = next(DRIVE.glob("users/**/Programs/Stirrup.lnk"))
        ours = set(files_in(place))
        for inside in ("game", "bin/game", "share/doc/stirrup/game"):
            self.succeeds(stirrup("new", place / inside))
        theirs = {name: data for name, data in files_in(place).items() if name not in ours}
        journal = next(DRIVE.glob("users/*/AppData/Local")) / "Stirrup/Studio/journal/kept.txt"
        journal.parent.mkdir(parents=True, exist_ok=True)
        journal.write_text("unsaved")
        self.succeeds(wine("reg", "add", SETTINGS, "/v", "kept", "/d", "tuned", "/f"))

        self.assertEqual(run_installer(SETUP, "/D", place), 0)
        self.assertEqual(set(files_in(place)), ours | set(theirs))
        self.succeeds(wine(place / "uninstall-stirrup.exe", "/S"))
        self.wait_until("it has gone", lambda: not shortcut.exists())
        self.assertEqual(files_in(place), theirs)
        self.assertEqual(journal.read_text(), "unsaved")
        self.assertIn("tuned", self.succeeds(wine("reg", "query", SETTINGS, "/v", "kept")))

    def test_the_zip_is_the_folder(self):
        with zipfile.ZipFile(str(SETUP).replace("-setup.exe", ".zip")) as archive:
            archive.extractall(self.folder)
        self.assertTrue(files_in(self.folder) == files_in(BUILT / "package"))

    def test_only_the_command_line_opens_a_console(self):
        for name, kind in (("stirrup.exe", "CUI"), ("stirrup-studio.exe", "GUI")):
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", BUILT / "package/bin" / name], text=True)
            self.assertEqual(re.findall(r"^Subsystem.*Windows (\w+)", headers, re.MULTILINE), [kind])
