"""Import, then export, gives back what Unreal had."""

from __future__ import annotations

import json
import struct
import unittest
from pathlib import Path
from typing import Any

from exchange_case import CORPUS, ExchangeCase, assign, mappings_in
from stand_in.editor import Editor


class RoundTrip(ExchangeCase):
    def make_one_of_everything(self) -> None:
        u = self.u
        move, shift, dash = (self.editor.add(f"/Game/In/Sub/{name}", u.InputAction) for name in ("Move", "Shift", "Go"))
        context = self.editor.add("/Game/In/IMC_Foot", u.InputMappingContext)
        smoothing = u.NormalizeInputSmoothingType.INTERP_EASE_IN_OUT
        modifiers: dict[str, dict[str, Any]] = {
            "DeadZone": {"type": u.DeadZoneType.AXIAL, "lower_threshold": 0.1, "upper_threshold": 0.9},
            "Negate": {"x": False},
            "Scalar": {"scalar": u.Vector(0.1, -2, 0)},
            "SwizzleAxis": {"order": u.InputAxisSwizzle.ZXY},
            "ResponseCurveExponential": {"curve_exponent": u.Vector(2, 2.2, 1)},
            "FOVScaling": {"fov_scale": 0.7},
            "SmoothDelta": {"speed": 3, "smoothing_method": smoothing, "easing_exponent": 2.5},
            "ScaleByDeltaTime": {},
            "Smooth": {},
            "ToWorldSpace": {},
        }
        triggers: dict[str, dict[str, Any]] = {
            "Down": {"actuation_threshold": 0.3},
            "Pressed": {},
            "Released": {},
            "Hold": {"hold_time_threshold": 0.35, "is_one_shot": True},
            "HoldAndRelease": {"hold_time_threshold": 0.7},
            "Tap": {"tap_release_time_threshold": 0.15, "affected_by_time_dilation": True},
            "Pulse": {"interval": 0.1, "trigger_on_start": False, "trigger_limit": 3},
            "Combo": {"combo_actions": [assign(u.InputComboStepData(), combo_step_action=move, time_to_press_key=0.3)]},
        }
        ignoring = {}
        if self.version != "5.1":
            assign(triggers["Combo"]["combo_actions"][0], combo_step_completion_states=18)
            cancel = assign(u.InputCancelAction(), cancel_action=shift, cancellation_states=12)
            triggers["Combo"]["input_cancel_actions"] = [cancel]
            assign(move, accumulation_behavior=u.InputActionAccumulationBehavior.CUMULATIVE)
            settings = self.inner(dash, "PlayerMappableKeySettings", name="Dash", display_category="Moves")
            assign(dash, player_mappable_key_settings=settings)
            ignoring["setting_behavior"] = u.PlayerMappableKeySettingBehaviors.IGNORE_SETTINGS
        if self.version == "5.7":
            triggers["RepeatedTap"] = {"number_of_taps_which_trigger_repeat": 3, "repeat_delay": 0.3}
            assign(context, registration_tracking_mode=u.MappingContextRegistrationTrackingMode.COUNT_REGISTRATIONS)
            assign(context, input_mode_filter_options=u.MappingContextInputModeFilterOptions.DO_NOT_FILTER)
            other = self.mapping(move, "Up", modifiers=[self.inner(context, "InputModifierNegate", y=False)])
            lefty = assign(u.InputMappingContextMappingData(), mappings=[other])
            assign(context, mapping_profile_overrides={"Lefty": lefty})
        assign(move, value_type=u.InputActionValueType.AXIS2D, consume_input=False, action_description='Say "go"\n')
        assign(move, modifiers=[self.inner(move, f"InputModifier{kind}", **modifiers[kind]) for kind in modifiers])
        assign(dash, triggers=[self.inner(dash, f"InputTrigger{kind}", **triggers[kind]) for kind in triggers])
        assign(shift, trigger_when_paused=True, reserve_all_mappings=True)
        assign(context, context_description="On foot")
        swizzle = self.inner(context, "InputModifierSwizzleAxis")
        chord = self.inner(context, "InputTriggerChordAction", chord_action=shift)
        self.set_mappings(
            context,
            [
                self.mapping(move, "W", modifiers=[swizzle], **self.mappable(context, "Forward", "Ahead")),
                self.mapping(shift, "LeftShift", **ignoring),
                self.mapping(dash, "Vive_Left_Trigger_Click", triggers=[chord]),
            ],
        )

    def test_an_empty_project_gets_the_same_assets_at_the_same_paths(self) -> None:
        self.make_one_of_everything()
        self.import_from_editor()
        original, self.editor = self.editor, Editor(self.version)
        self.apply()
        self.assertEqual(self.editor.disk, original.disk)

    def test_the_script_and_the_import_compute_the_same_fingerprints(self) -> None:
        self.make_one_of_everything()
        self.import_from_editor()
        self.editor = Editor(self.version)
        self.apply()
        tags = {path: self.editor.tags[asset]["Stirrup.Fingerprint"] for path, asset in self.editor.assets.items()}
        self.assertEqual(tags, {path: self.read(Path(path).name)["engineFingerprint"] for path in tags})
        self.assertEqual(len(set(tags.values())), 4)

    def test_the_project_that_it_came_from_is_not_touched(self) -> None:
        self.make_one_of_everything()
        self.import_from_editor()
        self.apply()
        self.assertEqual(self.editor.saves, [])
        self.assertEqual(self.log, "Stirrup: unchanged 4")


class RoundTripBefore57(RoundTrip):
    version = "5.5"


class RoundTripWithOldMappableOptions(RoundTrip):
    version = "5.1"


@unittest.skipUnless(CORPUS.is_dir(), "there is no corpus beside the source folder")
class Corpus(ExchangeCase):
    def sets(self, kind: str) -> list[Path]:
        found = sorted(folder for folder in (CORPUS / kind).iterdir() if folder.is_dir())
        self.assertTrue(found)
        return found

    def send_through(self, source: Path) -> dict[str, Any]:
        """Gives the saved assets by name."""
        self.setUp()
        self.stirrup("import", source, self.project)
        self.apply()
        return {Path(path).name: saved for path, saved in self.editor.disk.items()}

    def assert_stacks(self, saved: Any, expected: Any) -> None:
        def fold(name: str) -> str:
            return name.replace("_", "").lower()

        for stack, prefix in (("modifiers", "inputmodifier"), ("triggers", "inputtrigger")):
            classes = [prefix + fold(item["type"]) for item in expected[stack]]
            self.assertEqual([fold(item["class"]) for item in saved[stack]], classes)
            for item, wanted in zip(saved[stack], expected[stack]):
                properties = {fold(name): value for name, value in item.items()}
                for name in wanted.keys() - {"type"}:
                    value = wanted[name]
                    value = struct.unpack("f", struct.pack("f", value))[0] if isinstance(value, float) else value
                    self.assertEqual(properties[fold(name)], value, name)

    def test_packages_come_back_as_expected(self) -> None:
        for folder in self.sets("uasset"):
            with self.subTest(folder.name):
                expected = json.loads(folder.with_name(f"{folder.name}.expected.json").read_text(encoding="utf-8"))
                saved = self.send_through(folder)
                contexts = {mapping["context"] for mapping in expected["mappings"]}
                self.assertEqual(saved.keys(), expected["actions"].keys() | contexts)
                for name, action in expected["actions"].items():
                    self.assertEqual(saved[name]["value_type"], action["valueType"].upper())
                    self.assert_stacks(saved[name], action)
                for context in contexts:
                    wanted = [mapping for mapping in expected["mappings"] if mapping["context"] == context]
                    got = mappings_in(saved[context])
                    self.assertEqual(
                        [(Path(mapping["action"]).name, mapping["key"]["key_name"]) for mapping in got],
                        [(mapping["action"], mapping["key"]) for mapping in wanted],
                    )
                    for pair in zip(got, wanted):
                        self.assert_stacks(*pair)
                for path, asset in self.editor.assets.items():
                    imported = self.read(Path(path).name)
                    self.assertEqual(path, imported["enginePath"])
                    self.assertTrue((folder / "Content" / f"{path.split('/', 2)[2]}.uasset").is_file(), path)
                    if f"{path}: this engine cannot set" not in self.log:
                        self.assertEqual(self.editor.tags[asset]["Stirrup.Fingerprint"], imported["engineFingerprint"])

    def test_legacy_mappings_become_a_context(self) -> None:
        def letters(name: str) -> str:
            return "".join(filter(str.isalnum, name))

        for folder in self.sets("ini"):
            with self.subTest(folder.name):
                expected = json.loads(folder.with_name(f"{folder.name}.expected.json").read_text(encoding="utf-8"))
                saved = self.send_through(folder / "DefaultInput.ini")
                self.assertLessEqual(set(map(letters, expected["actions"])), set(map(letters, saved)))
                got = mappings_in(saved["IMC_DefaultInput"])
                self.assertLessEqual(
                    {(letters(mapping["action"]), mapping["key"]) for mapping in expected["mappings"]},
                    {(letters(Path(mapping["action"]).name), mapping["key"]["key_name"]) for mapping in got},
                )


class CorpusBefore57(Corpus):
    version = "5.5"
