"""The Unity package under Mono. Its components are only compiled, against a stand-in for Unity's names."""

import json
import re
import unittest

from replays import HERE, ROOT, SAMPLES, EngineCase, offline_takes, run, stirrup


class UnityPackage(EngineCase):
    def build(self, sample):
        package = self.folder / sample.name
        stirrup("export", sample, "--to", "unity", "--out", package)
        self.program = package / "Plugins/x86_64/Checks.exe"  # Mono looks for the library beside it.
        sources = [*(package / "Runtime").rglob("*.cs"), *(HERE / "unity").glob("*.cs")]
        run("mcs", "-warnaserror", "-nowarn:649", "-define:STIRRUP_INPUT_SYSTEM", f"-out:{self.program}", *sources)
        self.bundle = package / "project.bundle.json"

    def test_every_offline_take_plays_as_in_the_preview(self):
        for sample in SAMPLES:
            self.build(sample)
            takes = list(offline_takes(sample))
            lines = []
            for plan, _ in takes:
                lines.append(f"world {plan['tickRate']} {plan['seed']}")
                lines += [f"player {json.dumps(start)}" for start in plan["players"]]
                for tick in range(plan["ticks"]):
                    lines += ["key {1} {2} {3} {4}".format(*key) for key in plan["keys"] if key[0] == tick] + ["tick"]
            played = iter(run("mono", self.program, "replay", self.bundle, input="\n".join(lines)).stdout.splitlines())
            for plan, trace in takes:
                with self.subTest(plan["name"]):
                    self.assert_plays_as([json.loads(next(played)) for _ in trace], trace)

    def test_its_calls_work_and_a_tick_makes_no_garbage(self):
        self.build(ROOT / "samples/duel")
        self.assertEqual(run("mono", self.program, "calls", self.bundle).stdout.strip(), "garbage 0")

    def test_its_structs_are_as_large_as_the_headers(self):
        self.build(ROOT / "samples/duel")
        sizes = re.findall(r"(\w+) (\d+)", run("mono", self.program, "sizes", self.bundle).stdout)
        self.assertGreater(len(sizes), 15)
        names = {"InputAction": "Action", "WorldEvent": "Event", "GroundData": "Ground"}
        checks = [f'_Static_assert(sizeof(Stirrup{names.get(name, name)}) == {size}, "");' for name, size in sizes]
        source = "\n".join(["#include <stirrup/world.h>", *checks])
        run("cc", "-fsyntax-only", f"-I{ROOT}/core/api/include", "-x", "c", "-", input=source)


if __name__ == "__main__":
    unittest.main()
