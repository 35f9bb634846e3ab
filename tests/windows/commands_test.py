"""The installed stirrup.exe and libstirrup.dll."""

import json
import subprocess

from wine import HOME, INSTALLED, ROOT, WineTest, files_in, on_linux, on_windows, stirrup, wine


class Commands(WineTest):
    def test_every_take_gives_the_linux_trace_bit_for_bit(self):
        takes = sorted(ROOT.glob("samples/*/takes/*.json"))
        self.assertGreater(len(takes), 30)
        for take in takes:
            with self.subTest(take.name):
                played = stirrup("play", take.parents[1], take)
                self.succeeds(played)
                self.assertTrue(played.stdout == on_linux("play", take.parents[1], take))
        print(len(takes), "takes", end=" ", flush=True)

    def test_projects_and_exports_have_the_linux_bytes(self):
        project = self.new_project("frontier")
        self.assertEqual(files_in(project), files_in(ROOT / "samples/frontier"))
        for kind in ("runtime", "unreal", "csv"):
            with self.subTest(kind):
                self.succeeds(stirrup("export", project, "--to", kind, "--out", self.folder / "windows" / kind))
                on_linux("export", project, "--to", kind, "--out", self.folder / "linux" / kind)
                self.assertTrue(files_in(self.folder / "windows" / kind) == files_in(self.folder / "linux" / kind))

    def test_messages_name_files_in_any_script(self):
        project = self.new_project()
        (project / "input/跳ぶ.json").write_text("{")
        checked = stirrup("check", ".", cwd=project)
        self.assertEqual(checked.returncode, 1)
        self.assertIn("input/跳ぶ.json:1: error", (checked.stdout + checked.stderr).decode())

    def test_a_quoted_folder_may_end_in_a_backslash(self):
        program = on_windows(INSTALLED / "bin")
        (self.folder / "make.bat").write_text('@stirrup new "My Game\\"\r\n@stirrup export "My Game\\" --to runtime --out "My Out\\"\r\n')
        self.succeeds(wine("cmd", "/c", "make.bat", cwd=self.folder, WINEPATH=program))
        self.assertTrue((self.folder / "My Out/project.bundle.json").exists())

    def test_a_model_in_another_letter_case_is_missed_as_on_linux(self):
        project = self.new_project()
        (project / "Bot.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
        (project / "Bot.json").write_text('{"type": "level", "objects": [{"type": "mesh", "file": "bot.obj"}]}')
        checked = stirrup("check", project)
        self.assertIn("letter case", (checked.stdout + checked.stderr).decode())

    def test_a_read_only_file_is_left_alone(self):
        project = self.new_project()
        self.succeeds(wine("attrib", "+r", project / "characters/Hero.json"))
        before = files_in(project)
        solved = stirrup("solve", project, "--want", "jump.height=120", "--write")
        self.assertEqual(solved.returncode, 1)
        self.assertIn("read-only", solved.stderr.decode())
        self.assertEqual(files_in(project), before)

    def test_a_project_on_a_server_is_read_and_written_there(self):
        (HOME / "wine/dosdevices/unc/studio").mkdir(parents=True)
        (HOME / "wine/dosdevices/unc/studio/art").symlink_to(self.folder)
        project = r"\\studio\art\game"
        self.succeeds(stirrup("new", project, "--template", "duel"))
        self.succeeds(stirrup("test", project))
        self.succeeds(stirrup("solve", project, "--want", "jump.height=120", "--write"))
        self.succeeds(stirrup("export", project, "--to", "runtime", "--out", r"\\studio\art\out"))
        self.assertAlmostEqual(json.loads(on_linux("feel", self.folder / "game"))["jump.height"], 120, delta=1)
        self.assertTrue((self.folder / "out/project.bundle.json").exists())

    def test_exports_carry_the_dll_and_keep_a_teammates_library(self):
        project = self.new_project()
        dll = (INSTALLED / "bin/libstirrup.dll").read_bytes()
        for kind, folder, windows, linux in (
            ("unity", "Plugins/x86_64", "stirrup.dll", "libstirrup.so"),
            ("godot", "addons/stirrup/bin", "libstirrup.dll", "libstirrup.so.1"),
        ):
            out = self.folder / kind
            on_linux("export", project, "--to", kind, "--out", out)
            self.succeeds(stirrup("export", project, "--to", kind, "--out", out))
            self.assertTrue((out / folder / linux).exists())
            on_linux("export", project, "--to", kind, "--out", out)
            self.assertTrue((out / folder / windows).read_bytes() == dll)
            self.assertIn("sleef", (out / folder / "libstirrup-notices-windows.txt").read_text())

    def test_a_program_of_msvcs_kind_calls_the_library_and_loads_the_godot_extension(self):
        self.succeeds(stirrup("export", self.new_project(), "--to", "godot", "--out", self.folder))
        beside = self.folder / "addons/stirrup/bin"
        subprocess.run(["clang", "--target=x86_64-pc-windows-msvc", "-ffreestanding", "-nostdlib", "-fuse-ld=lld", "-Wall",
                        "-Werror", "-I", INSTALLED / "include", ROOT / "tests/windows/msvc_caller.c", "-o", beside / "caller.exe",
                        "-Wl,/entry:start,/subsystem:console", f"-Wl,{INSTALLED / 'lib/libstirrup.lib'}",
                        "-Wl,/usr/x86_64-w64-mingw32/lib/libkernel32.a"], check=True)
        self.assertEqual(wine(beside / "caller.exe", cwd=beside).returncode, 42)
