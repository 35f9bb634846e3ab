"""What has no counterpart is reported, and the files are the same each time."""

from __future__ import annotations

import json
import shutil

from exchange_case import INPUT, SOURCE, ExchangeCase


class Report(ExchangeCase):
    version = "5.5"

    def test_every_asset_of_the_sample_is_accounted_for_and_applies(self) -> None:
        shutil.copytree(SOURCE / "samples" / "frontier", self.project)
        report = self.export()
        for file in self.project.rglob("*.json"):
            if f"every other asset of the type {json.loads(file.read_text())['type']}." not in report:
                self.assertIn(f"{file.relative_to(self.project).as_posix()}:", report)
        self.apply()
        self.assertIn(f"{INPUT}IMC_Default", self.editor.saves)
        self.apply()
        self.assertEqual(self.editor.saves, [])

    def test_the_files_do_not_depend_on_the_run_or_on_the_folder(self) -> None:
        exports = []
        for name in ("one", "two"):
            self.project, self.out = self.folder / name / "game", self.folder / name / "out"
            shutil.copytree(SOURCE / "samples" / "frontier", self.project)
            self.export()
            exports.append({file.relative_to(self.out): file.read_bytes() for file in self.out.rglob("*.*")})
        self.assertEqual(*exports)
        self.assertNotIn("type", json.loads((self.out / "stirrup_data.json").read_bytes()))

    def test_modifiers_of_stirrup_alone_are_approximated_or_left_out(self) -> None:
        kinds = ["cameraRelative", "smooth", "clamp", "wobble", "negate"]
        self.write("IA_Move", type="inputAction", valueType="axis2d", modifiers=[{"type": kind} for kind in kinds])
        report = self.export()
        for number, words in enumerate(["left out", "half-life", "left out", "left out"], 1):
            self.assertRegex(report, f"warning: modifier {number}: .*{words}")
        self.assertNotRegex(report, "IA_Move.*exact")
        self.apply()
        saved = self.editor.disk[f"{INPUT}IA_Move"]["modifiers"]
        self.assertEqual([item["class"] for item in saved], ["InputModifierSmooth", "InputModifierNegate"])

    def test_what_an_older_engine_lacks_is_approximated_with_a_warning(self) -> None:
        self.write(
            "IA_Dodge",
            type="inputAction",
            modifiers=[{"type": "deadZone", "shape": "unscaledRadial"}],
            triggers=[{"type": "repeatedTap", "tapReleaseTimeThreshold": 0.25}],
        )
        self.write("IMC_A", type="mappingContext", registration="counted")
        self.apply()
        (tap,) = self.editor.disk[f"{INPUT}IA_Dodge"]["triggers"]
        self.assertEqual((tap["class"], tap["tap_release_time_threshold"]), ("InputTriggerTap", 0.25))
        for name in ("InputTriggerRepeatedTap", "UNSCALED_RADIAL", "registration_tracking_mode"):
            self.assertIn(name, self.log)
        self.apply()
        self.assertEqual(self.editor.saves, [])

    def test_triggers_on_both_a_mapping_and_its_action_are_reported(self) -> None:
        self.write("IA_Fire", type="inputAction", triggers=[{"type": "pressed"}])
        plain = {"key": "E", "action": "IA_Fire"}
        self.write("IMC_A", type="mappingContext", mappings=[plain, {**plain, "triggers": [{"type": "down"}]}])
        report = self.export()
        self.assertIn("mapping 2: it and its action both have triggers", report)
        self.assertNotIn("mapping 1", report)

    def test_two_assets_with_one_engine_path_are_refused(self) -> None:
        for name in ("IA_A", "IA_B"):
            self.write(name, type="inputAction", enginePath="/Game/IA_C")
        messages = self.stirrup("export", self.project, "--to", "unreal", "--out", self.out, status=1)
        self.assertIn('another asset has the enginePath "/Game/IA_C"', messages)
        self.assertFalse(self.out.exists())

    def test_awkward_names_stay_text(self) -> None:
        text = "\"); import os #'\\\n{0} */"
        names = ["IA 'x'", "IA__x_", "IA..up", "Прыжок", "None"]
        for name in names:
            self.write(name, type="inputAction", description=name + text, rebindName=text)
        self.write("IA_Out", type="inputAction", enginePath="/Game/../../Out")
        self.write("IMC_A", type="mappingContext", mappings=[{"key": "A", "action": name} for name in names])
        self.assertIn('enginePath "/Game/../../Out" is not a package', self.export())
        self.apply()
        paths = [mapping["action"] for mapping in self.editor.disk[f"{INPUT}IMC_A"]["mappings"]]
        self.assertEqual(paths, [INPUT + name for name in ("IA__x__2", "IA__x_", "IA__up", "Прыжок", "None_")])
        self.assertEqual([self.editor.disk[path]["action_description"] for path in paths], [n + text for n in names])
        self.assertIn(f"{INPUT}IA_Out", self.editor.disk)
        for script in self.out.rglob("*.py"):
            original = SOURCE / "resources" / "unreal" / script.relative_to(self.out)
            self.assertEqual(script.read_bytes(), original.read_bytes())
