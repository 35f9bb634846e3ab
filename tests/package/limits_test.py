"""Goes past each limit with 1 GB of memory, and prints how long each refusal took. Give it the stirrup program."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

STIRRUP = sys.argv.pop(1)
GIGABYTE = 1 << 30


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE))
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))  # Only so that a hang ends.


class Limits(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="limits é 跳 ")
        self.addCleanup(folder.cleanup)
        self.project = Path(folder.name)
        subprocess.run([STIRRUP, "new", self.project], check=True, capture_output=True)

    def file(self, name, text="", size=None):
        path = self.project / name
        path.write_text(text)
        if size:
            os.truncate(path, size)
        return path

    def run_capped(self, *arguments):
        start = time.monotonic()
        run = subprocess.run([STIRRUP, *arguments], capture_output=True, text=True, preexec_fn=cap_memory)
        print(f"{time.monotonic() - start:5.2f} s  {self.id().split('.')[-1]}: {arguments[0]}")
        return run.returncode, run.stdout + run.stderr

    def assert_refused(self, words, *arguments):
        status, output = self.run_capped(*arguments)
        self.assertEqual(status, 1, output[:500])
        self.assertIn(words, output[:2000])

    def assert_refused_as_asset_and_take(self, words, *content, **size):
        path = self.file("Large.json", *content, **size)
        self.assert_refused(words, "check", self.project)
        self.assert_refused(words, "play", self.project, path.rename(self.project / ".take.json"))

    def test_bytes(self):
        self.assert_refused_as_asset_and_take("32 MB", size=3 * GIGABYTE)
        for name in ["DT_Large.csv", "DefaultInput.ini"]:
            self.assert_refused("32 MB", "import", self.file(name, size=3 * GIGABYTE), self.project)

    def test_values(self):
        for item in ["0,", "[],", '{"a":""},']:
            self.assert_refused_as_asset_and_take("2 million", '{"type":"take","events":[' + item * 3_000_000 + "]}")
        fields = ",".join(f'"{number}":0' for number in range(2_100_000))
        self.assert_refused_as_asset_and_take("2 million", '{"type":"take",' + fields + "}")

    def test_values_just_within_the_limit(self):
        self.file("Large.json", '{"type":"mappingContext","mappings":[' + "0," * 1_999_000 + "]}")
        self.assert_refused("Large.json:1: error", "check", self.project)

    def test_nesting(self):
        self.assert_refused_as_asset_and_take("64 levels", "[" * 30_000_000)
        self.assert_refused("64 levels", "play", self.file("a.bundle.json", "[" * 30_000_000), "Any")

    def test_assets(self):
        for number in range(100_001):
            (self.project / f"{number}.json").touch()
        self.assert_refused("100,000", "check", self.project)

    def test_ticks(self):
        for fields in ['"ticks":10000001', '"events":[{"tick":900000000,"key":"W"}]']:
            self.assert_refused_as_asset_and_take("10000000", '{"type":"take",' + fields + "}")

    def test_players(self):
        self.assert_refused_as_asset_and_take("at most 64", '{"type":"take","players":[' + "{}," * 500_000 + "]}")

    def assert_level_refused(self, limit, item, count):
        """Also where it is the project's own level, which is made ready to play as the project opens."""
        self.file("Large.json", '{"type":"level","objects":[' + ",".join([item] * count) + "]}")
        settings = self.project / "project.json"
        settings.write_text(json.dumps(json.loads(settings.read_text()) | {"level": "Large"}))
        status, output = self.run_capped("check", self.project)
        self.assertEqual(status, 1, output[:500])
        self.assertRegex(output, f"Large.json:1: error: .*{limit}")

    def test_objects_of_a_level(self):
        self.assert_level_refused("200,000", '{"type":"box"}', 990_000)

    def test_steps_of_stairs(self):
        self.assert_level_refused("400,000", '{"type":"stairs","steps":900}', 20_000)

    def test_beings_of_a_level(self):
        self.assert_level_refused("4,000", '{"type":"dummy"}', 100_000)
        for kind in ["horse", "door", "airDrop"]:
            self.assert_level_refused("10,000", f'{{"type":"{kind}"}}', 100_000)

    def test_nodes_of_meshes(self):
        triangles = (f"o t{n}\nv {n} 0 0\nv {n} 1 0\nv {n} 0 1\nf -3 -2 -1\n" for n in range(2000))
        self.file("many.obj", "".join(triangles))
        self.assert_level_refused("2,000,000", '{"type":"mesh","file":"many.obj","units":"centimetres"}', 10_000)

    def test_rows_of_a_sheet(self):
        sheet = self.file("DT_Large.csv", "name,direction,section\n" + "a,left,b\n" * 3_000_000)
        self.assert_refused("100,000", "import", sheet, self.project)

    def test_a_bundle_that_does_not_fit(self):
        self.assert_refused("not enough memory", "play", self.file("a.bundle.json", size=3 * GIGABYTE), "Any")


if __name__ == "__main__":
    unittest.main()
