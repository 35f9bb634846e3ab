"""The script never destroys work done in Unreal."""

from __future__ import annotations

import copy
import shutil
from typing import Any
from unittest import mock

from exchange_case import ExchangeCase, assign, mappings_in
from stand_in.editor import Editor
from stand_in.reflection import Property, Text, plain

JUMP, FIRE, FOOT = "/Game/In/IA_Jump", "/Game/In/IA_Fire", "/Game/In/IMC_Foot"


class Care(ExchangeCase):
    def setUp(self) -> None:
        super().setUp()
        u = self.u
        self.jump, self.fire = self.editor.add(JUMP, u.InputAction), self.editor.add(FIRE, u.InputAction)
        self.foot = self.editor.add(FOOT, u.InputMappingContext)
        self.hold = self.inner(self.jump, "InputTriggerHold", affected_by_time_dilation=True)
        assign(self.jump, triggers=[self.hold], reserve_all_mappings=True, action_description=Text("Up", key="K1"))
        self.assist = self.inner(self.foot, self.add_own_class(self.editor), aim_strength=2.5, is_sticky=True)
        self.set_mappings(
            self.foot,
            [
                self.mapping(self.jump, "SpaceBar", **self.mappable(self.foot, "Jump", "Leap")),
                self.mapping(self.fire, "F", modifiers=[self.assist]),
                self.mapping(None, "G"),
            ],
        )
        self.import_from_editor()

    @staticmethod
    def add_own_class(editor: Editor) -> Any:
        return editor.add_class(
            "/Script/MyGame.AimAssist",
            editor.unreal.InputModifier,
            aim_strength=Property("float", 1, "AimStrength"),
            is_sticky=Property(bool, False, "bIsSticky"),
        )

    def hold_for(self, seconds: float, name: str = "IA_Jump") -> None:
        self.write(name, triggers=[{"type": "hold", "holdTimeThreshold": seconds}])

    def saved_hold_time(self, path: str = JUMP) -> Any:
        return self.editor.disk[path]["triggers"][0]["hold_time_threshold"]

    def test_edits_go_to_the_imported_asset_again_and_again(self) -> None:
        for seconds in (0.25, 0.5):
            self.hold_for(seconds)
            self.apply()
            self.assertEqual(self.saved_hold_time(), seconds)
            self.assertEqual(self.editor.saves, [JUMP])
        self.assertIs(self.editor.assets[JUMP], self.jump)

    def test_what_an_earlier_release_did_not_import_is_kept(self) -> None:
        # It knew no extra properties, so its fingerprint is that of the asset without them.
        assign(self.jump, reserve_all_mappings=False)
        assign(self.hold, affected_by_time_dilation=False)
        self.import_from_editor("--update")
        assign(self.jump, reserve_all_mappings=True)
        assign(self.hold, affected_by_time_dilation=True)
        self.hold_for(3)
        self.apply()
        self.write("IA_Jump", triggers=[{"type": "pressed"}, {"type": "hold", "holdTimeThreshold": 2}])
        self.apply()
        self.assertTrue(self.editor.disk[JUMP]["reserve_all_mappings"])
        self.assertTrue(self.editor.disk[JUMP]["triggers"][1]["affected_by_time_dilation"])
        self.assertEqual(self.jump.get_editor_property("action_description").key, "K1")

    def test_an_extra_setting_can_be_cleared_but_not_over_a_change_in_unreal(self) -> None:
        self.write("IA_Jump", reserveAllMappings=False)
        self.apply()
        self.assertFalse(self.editor.disk[JUMP]["reserve_all_mappings"])
        jump, fire = self.read("IMC_Foot")["mappings"]
        self.assertEqual(jump["displayName"], "Leap")
        theirs = self.mapping(self.jump, "SpaceBar", **self.mappable(self.foot, "Jump", "Bound"))
        self.set_mappings(self.foot, [theirs, self.mapping(self.fire, "F", modifiers=[self.assist])])
        self.write("IMC_Foot", mappings=[{**jump, "key": "J"}, fire])
        self.assertRaisesRegex(RuntimeError, f"conflict {FOOT}", self.apply)

    def test_an_asset_that_a_failure_left_half_made_is_finished_by_the_next_run(self) -> None:
        self.write("IA_New", type="inputAction", valueType="axis1d", modifiers=[{"type": "negate", "x": False}])
        with mock.patch.object(self.u.InputModifierNegate, "set_editor_property", side_effect=OSError("no")):
            self.assertRaisesRegex(RuntimeError, "failed /Game/Stirrup/Input/IA_New", self.apply)
        self.apply()
        self.assertFalse(self.editor.disk["/Game/Stirrup/Input/IA_New"]["modifiers"][0]["x"])

    def test_what_is_lost_in_saving_is_noticed(self) -> None:
        self.hold_for(2)
        with mock.patch("stand_in.editor.snapshot", return_value=self.editor.snapshots[self.jump.outer]):
            self.assertRaisesRegex(RuntimeError, "does not read back", self.apply)

    def test_nothing_is_touched_during_play(self) -> None:
        self.hold_for(2)
        self.editor.game.set_playing(True)
        self.assertRaisesRegex(RuntimeError, "Stop play, or add --watch", self.apply)
        self.assertEqual(self.hold.get_editor_property("hold_time_threshold"), 1)

    def test_settings_and_own_classes_follow_their_mapping_to_a_new_key_and_place(self) -> None:
        assign(self.assist, aim_strength=4)
        jump, fire = self.read("IMC_Foot")["mappings"]
        self.write("IMC_Foot", mappings=[{**fire, "key": "E"}, {**jump, "key": "J", "rebindName": "Hop"}])
        self.apply()
        fire, jump, unfinished = mappings_in(self.editor.disk[FOOT])
        self.assertEqual([mapping["key"]["key_name"] for mapping in (fire, jump, unfinished)], ["E", "J", "G"])
        self.assertEqual(fire["modifiers"], [{"class": "AimAssist", "aim_strength": 4, "is_sticky": True}])
        settings = jump.get("player_mappable_key_settings") or jump["player_mappable_options"]
        self.assertEqual((settings["name"], settings["display_name"]), ("Hop", "Leap"))

    def test_an_own_class_is_made_anew_from_its_imported_properties(self) -> None:
        self.editor = Editor(self.version)
        with self.assertRaisesRegex(RuntimeError, "needs the class /Script/MyGame.AimAssist"):
            self.apply()
        self.assertNotIn(FOOT, self.editor.assets)
        self.add_own_class(self.editor)
        self.apply()
        self.assertEqual(mappings_in(self.editor.disk[FOOT])[1]["modifiers"], [plain(self.assist)])

    def test_an_asset_changed_in_unreal_is_left_alone_and_the_rest_goes_on(self) -> None:
        assign(self.hold, hold_time_threshold=3)
        self.hold_for(0.25)
        self.write("IA_Fire", triggerWhenPaused=True)
        with self.assertRaisesRegex(RuntimeError, f"(?s)conflict {JUMP}.*changed in Unreal.*3 -> 0.25"):
            self.apply()
        self.assertEqual(self.hold.get_editor_property("hold_time_threshold"), 3)
        self.assertEqual(self.editor.saves, [FIRE])

    def test_another_action_on_a_key_is_a_change(self) -> None:
        self.write("IMC_Foot", mappings=[{"key": "F", "action": "IA_Fire"}])
        self.apply()
        self.set_mappings(self.foot, [self.mapping(self.jump, "F")])
        with self.assertRaisesRegex(RuntimeError, f"conflict {FOOT}"):
            self.apply()

    def test_force_overwrites_the_named_assets_or_all(self) -> None:
        assign(self.hold, hold_time_threshold=3)
        assign(self.fire, consume_input=False)
        with self.assertRaisesRegex(RuntimeError, "log: IA_Fire\n"):
            self.apply("--force", "IA_Jump")
        self.assertEqual((self.editor.saves, self.saved_hold_time()), ([JUMP], 1))
        self.apply("--force")
        self.assertTrue(self.fire.get_editor_property("consume_input"))
        with self.assertRaisesRegex(RuntimeError, "IA_Jmup, which the export does not have"):
            self.apply("--force", "IA_Jmup")

    def test_an_asset_that_stirrup_never_saw_is_not_taken_over(self) -> None:
        theirs = assign(self.editor.add("/Game/Stirrup/Input/IA_New", self.u.InputAction), consume_input=False)
        self.write("IA_New", type="inputAction")
        with self.assertRaisesRegex(RuntimeError, "was not made by Stirrup"):
            self.apply()
        self.assertFalse(theirs.get_editor_property("consume_input"))

    def test_an_asset_of_another_class_is_left_alone_even_by_force(self) -> None:
        curve = self.editor.add("/Game/Stirrup/Input/IA_New", self.u.CurveFloat)
        self.write("IA_New", type="inputAction")
        self.write("IMC_Foot", mappings=[{"key": "N", "action": "IA_New"}])
        with self.assertRaisesRegex(RuntimeError, "(?s)class CurveFloat.*uses the action IA_New"):
            self.apply("--force")
        self.assertEqual((self.editor.saves, self.editor.load("/Game/Stirrup/Input/IA_New")), ([], curve))

    def test_a_dry_run_lists_its_changes_and_makes_none(self) -> None:
        before = copy.deepcopy(self.editor.disk)
        self.hold_for(0.25)
        self.rename("IA_Fire", "IA_Shoot")
        self.write("IA_New", type="inputAction")
        self.write("IMC_Foot", mappings=[*self.read("IMC_Foot")["mappings"], {"key": "N", "action": "IA_New"}])
        self.write("Rifle", type="weapon")
        self.apply("--dry-run")
        for line in (
            "triggers[0].hold_time_threshold: 1 -> 0.25",
            "rename to /Game/In/IA_Shoot",
            "create /Game/Stirrup/Input/IA_New",
            "mappings: add N for IA_New",
            "create /Game/Stirrup/Tables/DT_Weapons",
        ):
            self.assertIn(line, self.log)
        self.assertEqual({path: plain(asset) for path, asset in self.editor.assets.items()}, before)
        self.assertEqual((self.editor.saves, self.editor.tags), ([], {}))

    def test_a_rename_moves_the_asset_and_is_no_change_to_its_users(self) -> None:
        for old, new in (("IA_Jump", "IA_Leap"), ("IA_Leap", "IA_Hop"), ("IA_Hop", "IA_Jump")):
            self.rename(old, new)
            self.write("IMC_Foot", description=new)
            self.apply()
            self.assertIs(self.editor.assets[f"/Game/In/{new}"], self.jump)
            self.assertEqual(mappings_in(self.editor.disk[FOOT])[0]["action"], f"/Game/In/{new}")
            self.editor.redirectors.clear()
        self.assertEqual(len(self.editor.assets), 3)

    def test_an_action_made_in_stirrup_can_be_renamed_back_and_deleted(self) -> None:
        self.write("IA_A", type="inputAction")
        self.write("IMC_Foot", mappings=[{"key": "N", "action": "IA_A"}])
        self.apply()
        made = self.editor.assets["/Game/Stirrup/Input/IA_A"]
        for old, new, key in (("IA_A", "IA_B", "B"), ("IA_B", "IA_A", "A")):
            self.rename(old, new)
            self.write("IMC_Foot", mappings=[{"key": key, "action": new}])
            self.apply()
            self.assertIs(self.editor.assets["/Game/Stirrup/Input/IA_B"], made)
        self.assertIn("or a redirector is at /Game/Stirrup/Input/IA_A", self.log)
        self.editor.redirectors.clear()
        self.apply()
        self.assertIs(self.editor.assets["/Game/Stirrup/Input/IA_A"], made)
        self.file_of("IA_A").unlink()
        self.write("IMC_Foot", mappings=[])
        self.apply()
        self.assertEqual([mapping["action"] for mapping in mappings_in(self.editor.disk[FOOT])], [None])
        self.assertIn(made, self.editor.assets.values())

    def test_a_rename_never_replaces_another_asset(self) -> None:
        other = self.editor.add("/Game/In/IA_Leap", self.u.InputAction)
        self.rename("IA_Jump", "IA_Leap")
        self.hold_for(2, "IA_Leap")
        self.apply()
        self.assertEqual((self.saved_hold_time(), other.get_editor_property("triggers")), (2, []))
        self.assertIn("cannot be renamed", self.log)

    def test_an_asset_moved_in_unreal_is_updated_where_it_is(self) -> None:
        self.editor.rename(self.jump, "/Game/Moved/IA_Up")
        self.hold_for(2)
        self.write("IMC_Foot", description="Edited")
        self.apply()
        self.assertEqual(self.saved_hold_time("/Game/Moved/IA_Up"), 2)
        self.assertEqual(set(self.editor.assets), {"/Game/Moved/IA_Up", FIRE, FOOT})

    def test_a_dry_run_warns_of_an_imported_asset_that_has_gone(self) -> None:
        self.editor.rename(self.fire, "/Game/Moved/IA_Fire")
        self.editor.redirectors.clear()
        with self.assertRaisesRegex(RuntimeError, f"{FIRE}: it is no longer where it was imported from"):
            self.apply("--dry-run")

    def test_a_copy_does_not_write_over_its_original(self) -> None:
        shutil.copy(self.file_of("IA_Jump"), self.project / "IA_Copy.json")
        self.hold_for(2, "IA_Copy")
        self.apply()
        self.assertEqual((self.saved_hold_time(), self.saved_hold_time("/Game/Stirrup/Input/IA_Copy")), (1, 2))

    def test_a_failed_save_is_loud_and_the_next_run_makes_up_for_it(self) -> None:
        self.editor.read_only.add(JUMP)
        self.hold_for(2)
        with self.assertRaisesRegex(RuntimeError, "could not be saved"):
            self.apply()
        self.editor.read_only.clear()
        self.apply()
        self.assertEqual(self.saved_hold_time(), 2)

    def test_a_value_that_the_engine_does_not_take_is_loud(self) -> None:
        self.u.InputTriggerHold.set_editor_property = lambda *ignored: None
        self.hold_for(2)
        with self.assertRaisesRegex(RuntimeError, "does not read back.*hold_time_threshold: 1 -> 2"):
            self.apply()


class CareBefore57(Care):
    version = "5.5"


class CareWithOldMappableOptions(Care):
    version = "5.1"
