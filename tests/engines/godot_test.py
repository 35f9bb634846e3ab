"""The add-on in the real engine, which GODOT names. `./dev verify godot` runs it."""

import json
import os
import re
import shutil
import unittest

from replays import HERE, ROOT, SAMPLES, EngineCase, offline_takes, run, stirrup

CORPUS = ROOT.parent / "shared/corpus/godot"
SPECIAL = 4194304


def every_key_project():
    """An action for each key, button and half axis that the import knows."""
    codes = [*b" `-=[]\\;',./", *range(48, 58), *range(65, 91)]
    codes += [SPECIAL + place for place in (1, 2, 4, 5, 7, 8, 9, *range(13, 40), *range(129, 144))]
    events = [f'InputEventKey,"physical_keycode":{code}' for code in codes]
    events += [f'InputEventKey,"physical_keycode":{code},"shift_pressed":true' for code in b"QSZ"]
    events += [f'InputEventMouseButton,"button_index":{index}' for index in (1, 2, 3, 8, 9)]
    events += [f'InputEventJoypadButton,"button_index":{index}' for index in range(15) if index != 5]
    events += [f'InputEventJoypadMotion,"axis":{axis},"axis_value":{sign}' for axis in range(6) for sign in (-1.0, 1.0)]
    actions = [f'a{i}={{"deadzone": 0.{i % 9}, "events": [Object({event},"device":-1)]}}' for i, event in enumerate(events)]
    return "\n".join(["config_version=5", "[input]", *actions, ""])


class AddOn(EngineCase):
    def godot(self, *words, errors=()):
        said = run(os.environ["GODOT"], "--headless", "--path", self.game, *words, env={**os.environ, "HOME": str(self.folder)})
        lines = [line for line in said.stderr.splitlines() if re.match("(SCRIPT )?ERROR|WARNING", line)]
        self.assertEqual([line for line in lines if not any(error in line for error in errors)], [], said.stderr[-3000:])
        return said.stderr

    def export(self, project, settings=None):
        self.game = self.folder / f"{project.name} in Godot"
        self.game.mkdir()
        if settings:
            (self.game / "project.godot").write_text(settings, encoding="utf-8")
        stirrup("export", project, "--to", "godot", "--out", self.game)
        shutil.copytree(HERE / "godot", self.game / "checks")
        # Godot crashes on leaving a headless import that has found any extension for the first time: its issue 111048.
        (self.game / ".godot").mkdir()
        (self.game / ".godot/extension_list.cfg").write_text("res://addons/stirrup/stirrup.gdextension\n")
        self.godot("--import")

    def check(self, script, plan, errors=()):
        (self.game / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
        self.said = self.godot("--fixed-fps", "60", "--quit-after", "400000", "--script", f"checks/{script}.gd", errors=errors)
        return [json.loads(line) for line in (self.game / "results.jsonl").read_text(encoding="utf-8").splitlines()]

    def test_the_demo_runs(self):
        self.export(ROOT / "samples/frontier")
        self.godot("--fixed-fps", "60", "--quit-after", "120")

    def test_every_offline_take_plays_as_in_the_preview(self):
        for sample in SAMPLES:
            self.export(sample)
            takes = list(offline_takes(sample))
            played = iter(self.check("takes", [plan for plan, _ in takes]))
            for plan, trace in takes:
                with self.subTest(plan["name"]):
                    ticks = [{**tick, "trace": json.loads(tick["trace"])} for _, tick in zip(trace, played)]
                    self.assert_plays_as(ticks, trace, tolerance=0.002)  # A node's position has single precision.

    def test_imported_actions_have_the_engines_strengths(self):
        files = {file.parent.name: file.read_text(encoding="utf-8") for file in CORPUS.glob("*/project.godot")}
        for name, text in {"every key": every_key_project(), **files}.items():
            with self.subTest(name):
                section = re.search(r"^\[input\]$(.*?)(^\[\w+\]$|\Z)", text, re.M | re.S)[1]
                (self.folder / "project.godot").write_text(text, encoding="utf-8")
                stirrup("import", self.folder / "project.godot", self.folder / name)
                self.export(self.folder / name, f"config_version=5\n[input]\n{section}")
                steps = self.check("strengths", re.findall(r"^(\w+)=\{", section, re.M))
                self.assertGreater(sum(0 < engine < 1 for step in steps for engine, _ in step["pairs"].values()), 100)
                for step in steps:
                    for action, (engine, ours) in step["pairs"].items():
                        self.assertAlmostEqual(ours, engine, 5, f"{action} after {step['event']}")

    def test_the_nodes_in_a_scene(self):
        project = shutil.copytree(ROOT / "samples/duel", self.folder / "duel")
        self.export(project)
        hero = json.loads((project / "characters/Hero.json").read_text())
        exports = [self.folder / name / "project.bundle.json" for name in ("high", "broken", "low")]
        for file, speed in zip(exports, (900, 100, 300)):
            (project / "characters/Hero.json").write_text(json.dumps({**hero, "jumpZVelocity": speed, "gravityScale": 1}))
            stirrup("export", project, "--to", "runtime", "--out", file.parent)
        exports[1].write_bytes(exports[1].read_bytes()[:5000])
        plan = {"exports": list(map(str, exports)), "conditions": {"heldTime": 5}}
        shapes, fight, reloads, row = self.check("scene", plan, errors=["The last good export goes on"])
        self.assertEqual(shapes, [[2, "walking"]] * 10 + [[-3, "walking"]])
        expected = ["plays Idle", "started IA_Move", "plays Run", "GA_Light", "plays Jab", "hit Post", "hurt"]
        self.assertEqual([what for what in dict.fromkeys(fight["told"]) if what in expected][:3], expected[:3])
        self.assertLessEqual(set(expected), set(fight["told"]))
        self.assertTrue(-3.4 < fight["z"] < -3, "it walks forward, up to the dummy")
        self.assertLess(fight["health"][0], 100)
        self.assertEqual((fight["health"][1], fight["stamina"]), (100, 100))
        self.assertEqual(reloads, [[1, 9], [1, 9], [1, 3]])
        self.assertEqual(row["section"], "Full")

    def test_nodes_that_come_and_go(self):
        self.export(ROOT / "samples/duel")
        expected = {"on_csg": 1.5, "respawn": 50, "rollback": [10, 20, True], "objects": [70, 100, False]}
        expected |= {"platform": [52, 1.1], "pause": [0, 1], "hit_stop": [True, True]}
        self.assertEqual(self.check("changes", {}, errors=["is left out. Correct its Fields"]), [expected])
        self.assertIn("helth", self.said)

    def test_both_kinds_of_crowd_run_about(self):
        """It prints the benchmark's figures."""
        stirrup("new", self.folder / "starter")
        for physics in ("GodotPhysics3D", "Jolt Physics"):
            shutil.rmtree(self.folder / "starter in Godot", ignore_errors=True)
            self.export(self.folder / "starter", f'config_version=5\n[physics]\n3d/physics_engine="{physics}"\n')
            empty, ours, theirs = self.check("crowd", {})
            ours["time"] -= empty["time"]
            theirs["time"] -= empty["time"]
            print(f"\n200 characters: {ours['time']:.2f} ms a frame, against {theirs['time']:.2f} with {physics}.", end=" ")
            print(f"That is {ours['time'] / theirs['time']:.2f} of their time (target: at most 0.3).")
            self.assertGreater(min(ours["speed"], theirs["speed"]), 3)


if __name__ == "__main__":
    unittest.main()
