"""A character goes back into its Blueprint, one property at a time."""

from __future__ import annotations

import json
import math
import shutil
import unittest
from typing import Any

from character_case import HERO, CharacterCase
from exchange_case import CORPUS, ExchangeCase, assign
from stand_in.characters import make_blueprint, python_name
from stand_in.reflection import plain


def changed(before: Any, after: Any, place: str = "") -> dict[str, Any]:
    """The new values, by the name of their property."""
    if isinstance(before, dict):
        return {key: value for name in before for key, value in changed(before[name], after[name], name).items()}
    if isinstance(before, list) and before and isinstance(before[0], dict):
        return {key: value for pair in zip(before, after) for key, value in changed(*pair).items()}
    return {} if before == after else {place: after}


class Characters(CharacterCase):
    def changes_of(self, **fields: Any) -> dict[str, Any]:
        before = plain(self.hero)
        self.write("BP_Hero", **fields)
        self.apply()
        self.assertEqual(self.editor.disk[HERO], plain(self.hero))
        return changed(before, plain(self.hero))

    def test_as_it_came_it_is_not_touched(self) -> None:
        self.assertEqual(self.changes_of(), {})
        self.assertEqual((self.editor.saves, self.hero.compiled), ([], 0))

    def test_a_changed_speed_changes_only_that_property_again_and_again(self) -> None:
        for speed in (650, 700, 500):
            self.assertEqual(self.changes_of(maxWalkSpeed=speed), {"max_walk_speed": speed})
        self.assertEqual(self.hero.compiled, 3)

    def test_values_that_unreal_keeps_in_other_forms(self) -> None:
        camera = self.read("BP_Hero")["thirdPersonCamera"]
        self.assertEqual(camera, {"armLength": 350, "shoulderOffset": 40, "height": -44})
        lag = math.log(2) / 8
        camera.update(shoulderOffset=-30, height=0, lag=lag, fieldOfView=70)
        fields = {"rotationRate": -1, "planeConstraint": [0, 1, 0], "defaultLandMovementMode": "navWalking"}
        self.assertEqual(
            self.changes_of(thirdPersonCamera=camera, jumpMaxCount=2, **fields),
            {
                "socket_offset": [5, -30, 20],
                "relative_location": [0, 0, 44],
                "enable_camera_lag": True,
                "camera_lag_speed": 8,
                "field_of_view": 70,
                "jump_max_count": 2,
                "rotation_rate": [0, 0, -1],
                "constrain_to_plane": True,
                "plane_constraint_normal": [0, 1, 0],
                "default_land_movement_mode": "MOVE_NAV_WALKING",
            },
        )
        self.assertIn("Up to date: 1.", self.import_from_editor())

    def test_crouching_is_turned_on_only_for_a_character_that_was_made_here(self) -> None:
        self.write("IA_Crouch", type="inputAction")
        self.write("project", bindings=[{"action": "IA_Crouch", "command": "toggleCrouch"}])
        self.assertEqual(self.changes_of(), {})
        self.assertIn("Can Crouch is off", self.log)
        other = make_blueprint(self.u, self.editor.add("/Game/BP_Other", self.u.Blueprint))
        before = plain(other)
        self.write("Mine", type="character", enginePath="/Game/BP_Other")
        self.write("project", character="Mine")
        self.apply("--force", "Mine")
        self.assertTrue(changed(before, plain(other))["can_crouch"])

    def test_unsaved_edits_in_unreal_are_not_saved_by_an_export_that_changes_nothing(self) -> None:
        self.changes_of(maxWalkSpeed=650)
        self.editor.saves.clear()
        assign(self.movement, mass=5)
        self.apply()
        self.assertEqual(self.editor.saves, [])

    def test_an_edit_counts_again_after_an_import_took_it_back(self) -> None:
        self.changes_of(maxWalkSpeed=650)
        assign(self.movement, max_walk_speed=500)
        self.import_from_editor("--replace")
        shutil.rmtree(self.project / ".stirrup")
        self.assertEqual(self.changes_of(maxWalkSpeed=650), {"max_walk_speed": 650})

    def test_changes_of_different_values_on_both_sides_are_merged(self) -> None:
        self.write("BP_Hero", maxWalkSpeed=650)
        assign(self.movement, jump_z_velocity=900)
        self.import_from_editor("--update")
        self.assertEqual([self.read("BP_Hero")[name] for name in ("maxWalkSpeed", "jumpZVelocity")], [650, 900])
        self.assertEqual(self.changes_of(), {"max_walk_speed": 650})

    def test_another_blueprint_needs_force_though_the_character_was_imported(self) -> None:
        make_blueprint(self.u, self.editor.add("/Game/BP_Other", self.u.Blueprint))
        self.write("BP_Hero", enginePath="/Game/BP_Other", jumpZVelocity=800)
        self.assertRaisesRegex(RuntimeError, "was not made by Stirrup", self.apply)

    def test_a_change_in_unreal_stays_and_stops_an_edit_of_the_same_value(self) -> None:
        assign(self.movement, max_walk_speed=450)
        self.assertEqual(self.changes_of(jumpZVelocity=600), {"jump_z_velocity": 600})
        self.assertIn("max_walk_speed has become 450 in Unreal", self.log)
        self.write("BP_Hero", maxWalkSpeed=650)
        self.assertRaisesRegex(RuntimeError, f"(?s)conflict {HERO}.*450 -> 650", self.apply)
        self.apply("--dry-run", "--force")
        self.assertEqual(self.speed(), 450)
        self.apply("--force", "BP_Hero")
        self.assertEqual(self.speed(), 650)

    def test_a_new_import_takes_the_change_and_keeps_what_unreal_lacks(self) -> None:
        self.changes_of(maxWalkSpeed=650, maxSprintSpeed=1200)
        self.import_from_editor()
        assign(self.movement, max_walk_speed=450)
        self.import_from_editor("--update")
        self.assertEqual([self.read("BP_Hero")[name] for name in ("maxWalkSpeed", "maxSprintSpeed")], [450, 1200])
        self.assertEqual(self.changes_of(maxWalkSpeed=650), {"max_walk_speed": 650})

    def test_a_blueprint_that_was_never_imported_needs_force_once(self) -> None:
        other = make_blueprint(self.u, self.editor.add("/Game/BP_Other", self.u.Blueprint), has_camera=False)
        self.write("Mine", type="character", enginePath="/Game/BP_Other", maxWalkSpeed=300)
        self.assertRaisesRegex(RuntimeError, "was not made by Stirrup", self.apply)
        self.apply("--force", "Mine")
        self.assertIn("arm.target_arm_length is left out", self.log)
        self.write("Mine", maxWalkSpeed=320)
        self.apply()
        self.assertEqual(other.part("CharacterMovement").get_editor_property("max_walk_speed"), 320)

    def test_a_missing_or_locked_blueprint_is_loud(self) -> None:
        self.editor.read_only.add(HERO)
        self.write("BP_Hero", maxWalkSpeed=650)
        self.assertRaisesRegex(RuntimeError, "could not be saved", self.apply)
        self.editor.read_only.clear()
        self.apply()
        self.assertEqual(self.editor.saves, [HERO])
        self.write("BP_Hero", enginePath="/Game/Gone")
        self.assertRaisesRegex(RuntimeError, "no Blueprint there", self.apply)


class WithAParentInCode(CharacterCase):
    parent = "/Script/MyGame.MyCharacter"

    def test_a_guess_never_replaces_what_the_code_sets_until_it_is_edited(self) -> None:
        self.assertRegex(self.report, "MyCharacter is in C\\+\\+.*unknown.*jumpZVelocity")
        self.assertNotRegex(self.report, "unknown.*maxWalkSpeed,")
        assign(self.movement, jump_z_velocity=700)
        self.write("BP_Hero", maxWalkSpeed=650)
        self.apply("--force")
        self.assertEqual((self.speed(), self.movement.get_editor_property("jump_z_velocity")), (650, 700))
        for speed in (800, 420):
            self.write("BP_Hero", jumpZVelocity=speed)
            self.apply()
            self.assertEqual(self.movement.get_editor_property("jump_z_velocity"), speed)

    def test_typing_in_what_the_code_sets_changes_nothing(self) -> None:
        assign(self.hero.part("Capsule"), capsule_half_height=96)
        before = plain(self.hero)
        self.write("BP_Hero", capsuleHalfHeight=96)
        self.apply()
        self.assertEqual(changed(before, plain(self.hero)), {})


@unittest.skipUnless(CORPUS.is_dir(), "there is no corpus beside the source folder")
class Corpus(ExchangeCase):
    has_code = False

    def make_as_expected(self, path: str, expected: dict[str, dict[str, Any]]) -> Any:
        blueprint = make_blueprint(self.u, self.editor.add(path, self.u.Blueprint))
        assign(blueprint.part(""), use_controller_rotation_yaw=False)  # The lists have only the components.
        for name, values in expected.items():
            part = blueprint.part({"CollisionCylinder": "Capsule", "CharMoveComp": "CharacterM"}.get(name, "SpringArm"))
            for stored, value in values.items():
                if isinstance(value, list):
                    is_rate = stored == "RotationRate"
                    value = self.u.Rotator(value[2], *value[:2]) if is_rate else self.u.Vector(*value)
                assign(part, **({python_name(stored): value} if python_name(stored) in part.properties else {}))
        return blueprint

    def test_each_imports_as_expected_and_goes_back_unchanged(self) -> None:
        folders = sorted(folder for folder in (CORPUS / "characters").iterdir() if folder.is_dir())
        self.assertTrue(folders)
        for folder in folders:
            with self.subTest(folder.name):
                self.setUp()
                expected = json.loads(folder.with_name(f"{folder.name}.expected.json").read_text(encoding="utf-8"))
                self.stirrup("import", folder, self.project)
                name = self.read("project")["character"]
                blueprint = self.make_as_expected(self.read(name)["enginePath"], expected)
                before = plain(blueprint)
                self.apply("--force")  # It would write any value that came in wrong.
                self.assertEqual((self.editor.saves, plain(blueprint)), ([], before))
                known = self.read(name)["engineValues"]["known"]
                for stored in ("JumpZVelocity", "AirControl", "PerchRadiusThreshold", "BrakingDecelerationWalking"):
                    self.assertEqual(known[f"movement.{python_name(stored)}"], expected["CharMoveComp"][stored])
                self.write(name, maxWalkSpeed=777)
                self.apply()
                self.assertEqual(changed(before, plain(blueprint)), {"max_walk_speed": 777})
