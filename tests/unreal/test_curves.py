"""A user's response curve comes in and goes out, and the team's curve assets are never changed."""

from __future__ import annotations

from typing import Any

from exchange_case import ExchangeCase, assign
from stand_in.editor import Editor

KEYS = [(0.0, 0.0), (0.5, 0.25), (1.0, 1.0)]


class Curves(ExchangeCase):
    def setUp(self) -> None:
        super().setUp()
        self.look = self.editor.add("/Game/IA_Look", self.u.InputAction)
        self.curve = self.editor.add("/Game/C_Look", self.u.CurveFloat)
        self.curve.__dict__["keys"] = KEYS
        assign(self.look, modifiers=[self.inner(self.look, "InputModifierResponseCurveUser", response_x=self.curve)])
        self.import_from_editor()
        (self.modifier,) = self.read("IA_Look")["modifiers"]

    def saved_curve(self, axis: str) -> Any:
        return self.editor.load(self.editor.disk["/Game/IA_Look"]["modifiers"][-1][f"response_{axis}"] or "")

    def test_it_comes_in_with_its_points_and_keeps_its_asset(self) -> None:
        self.assertEqual((self.modifier["x"], self.modifier.get("y")), ([list(key) for key in KEYS], None))
        self.write("IA_Look", modifiers=[{"type": "negate"}, self.modifier])
        self.apply()
        self.assertEqual((self.saved_curve("x"), self.saved_curve("y")), (self.curve, None))

    def test_edited_points_become_a_new_asset(self) -> None:
        self.write("IA_Look", modifiers=[{**self.modifier, "x": [[1, 2], [0, 0]]}])
        self.apply()
        made = self.saved_curve("x")
        self.assertEqual((made.keys, self.curve.keys), ([(0, 0), (1, 2)], KEYS))
        self.assertIn(made.outer.path, self.editor.disk)
        self.apply()
        self.assertEqual(self.editor.saves, [])

    def test_new_keys_in_unreal_are_news_though_the_action_was_edited_here(self) -> None:
        self.write("IA_Look", modifiers=[{"type": "negate"}, self.modifier])
        self.apply()
        self.curve.__dict__["keys"] = [(0, 0), (1, 3)]
        self.assertRaisesRegex(AssertionError, "changed both here and in Unreal", self.import_from_editor)

    def test_an_empty_project_gets_the_curve_too(self) -> None:
        self.editor = Editor(self.version)
        self.apply()
        self.assertEqual((self.saved_curve("x").outer.path, self.saved_curve("x").keys), ("/Game/C_Look", KEYS))

    def test_the_straight_lines_of_an_earlier_release_replace_nothing(self) -> None:
        line = [[-1, -1], [1, 1]]
        stand_in = {"type": "responseCurveUser", "x": line, "y": line, "z": line}
        self.write("IA_Look", modifiers=[{"type": "negate"}, stand_in], engineFingerprint="")
        self.apply("--force")
        self.assertEqual((self.saved_curve("x"), self.saved_curve("y")), (self.curve, None))
