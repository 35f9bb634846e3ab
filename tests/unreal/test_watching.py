"""With --watch, each export reaches the editor, and the game that runs in it."""

from __future__ import annotations

from typing import Any

from character_case import HERO, CharacterCase
from exchange_case import INPUT, assign

LOOK = f"{INPUT}IA_Look"


class Watching(CharacterCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("IA_Look", type="inputAction", valueType="axis2d", modifiers=[{"type": "negate"}])
        self.apply("--watch")

    def save(self, name: str, **fields: Any) -> None:
        self.write(name, **fields)
        self.export()
        self.editor.saves.clear()
        self.game.run(30)

    def pawns_speed(self) -> float:
        return float(self.game.pawn.values["character_movement"].get_editor_property("max_walk_speed"))

    def test_an_export_is_applied_once_and_saved(self) -> None:
        self.assertIn(LOOK, self.editor.disk)
        self.save("BP_Hero", maxWalkSpeed=650)
        self.game.run(120)
        self.assertEqual((self.speed(), self.editor.saves), (650, [HERO]))

    def test_during_play_the_game_changes_and_the_assets_are_saved_after_it(self) -> None:
        self.game.set_playing(True)
        for speed, flips in ((650, False), (500, True), (700, False)):
            self.write("IA_Look", modifiers=[{"type": "negate", "x": flips}])
            self.save("BP_Hero", maxWalkSpeed=speed)
            (negate,) = self.editor.assets[LOOK].get_editor_property("modifiers")
            self.assertEqual((self.pawns_speed(), negate.get_editor_property("x")), (speed, flips))
        self.save("IA_New", type="inputAction")
        self.assertEqual((self.game.flushes, self.editor.saves, self.speed()), (4, [], 500))
        self.game.respawn()
        self.game.run(30)
        self.assertEqual(self.pawns_speed(), 700)

        self.game.set_playing(False)
        self.game.run(30)
        self.assertCountEqual(self.editor.saves, [HERO, LOOK, f"{INPUT}IA_New"])
        self.assertEqual((self.speed(), self.editor.disk[LOOK]["modifiers"][0]["x"]), (700, False))
        self.assertNotRegex(self.log, "play mode|conflict|failed")

    def test_a_change_in_unreal_is_respected_during_play_too(self) -> None:
        assign(self.editor.assets[LOOK], consume_input=False)
        self.game.set_playing(True)
        self.save("IA_Look", triggerWhenPaused=True)
        self.assertIn(f"conflict {LOOK}", self.log)
        self.assertFalse(self.editor.assets[LOOK].get_editor_property("trigger_when_paused"))

    def test_a_bad_export_is_logged_and_the_next_one_is_applied(self) -> None:
        data = self.out / "stirrup_data.json"
        good = data.read_bytes()
        data.write_bytes(good[:100])
        self.game.run(60)
        self.assertEqual(self.log.count("Stirrup: Unterminated") + self.log.count("Stirrup: Expecting"), 1, self.log)
        data.unlink()
        self.game.run(30)
        data.write_bytes(good)
        self.save("BP_Hero", maxWalkSpeed=650)
        self.assertEqual(self.speed(), 650)

    def test_there_is_one_watcher_and_it_can_be_stopped(self) -> None:
        self.apply("--watch")
        self.assertEqual(len(self.game.callbacks), 1)
        self.apply("--stop")
        self.save("BP_Hero", maxWalkSpeed=650)
        self.assertEqual((self.game.callbacks, self.speed()), ({}, 500))
        self.game.has_window = False
        self.assertRaisesRegex(RuntimeError, "commandlet", self.apply, "--watch")
