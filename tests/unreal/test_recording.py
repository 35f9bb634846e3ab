"""With --record and --calibrate, the game's own traces come back to be compared."""

from __future__ import annotations

import json
from typing import Any, Iterator

from character_case import CharacterCase
from exchange_case import INPUT


class Recording(CharacterCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("IA_Move", type="inputAction", valueType="axis1d")
        self.write("IMC", type="mappingContext", mappings=[{"key": "W", "action": "IA_Move"}])
        self.write("project", contexts=[{"context": "IMC"}], bindings=[{"action": "IA_Move", "command": "moveForward"}])
        events = [{"tick": 0, "key": "W"}, {"tick": 20, "key": "W", "value": 0}]
        self.write("Walk", type="take", ticks=40, players=[{"position": [100, 0, 0]}], events=events)
        self.apply()
        self.trace = self.out / "Traces" / "Walk.jsonl"
        self.game.start, self.game.start_yaw = self.u.Vector(-500, 700, 300), 90

    def record(self, *arguments: str, frames: int = 100) -> None:
        self.apply(*arguments)
        self.game.run(frames)

    def move_as_the_preview_does(self, stretch: float) -> None:
        """From the first press on, at the game's own start, and turned to the right."""
        lines = self.stirrup("play", self.project, "Walk").splitlines()
        ticks: Iterator[Any] = (json.loads(line)["players"][0] for line in lines if line.startswith("{"))
        started = False

        def move() -> None:
            nonlocal started
            started = started or "W" in self.game.keys
            player = next(ticks, None) if started else None
            if player:
                self.game.location = self.u.Vector(-500, 700 + (player["position"][0] - 100) * stretch, 300)
                self.game.velocity = self.u.Vector(0, player["velocity"][0], 0)

        self.game.move = move

    def test_a_game_that_moves_as_the_preview_does_has_no_difference(self) -> None:
        self.move_as_the_preview_does(1)
        self.record("--record", "walk")
        self.assertEqual(self.stirrup("compare", self.project, self.trace, "Walk"), "No difference in 40 ticks.\n")
        self.assertEqual((self.game.is_playing, self.game.callbacks), (False, {}))

    def test_one_that_goes_farther_is_told_where(self) -> None:
        self.move_as_the_preview_does(1.1)
        self.record("--record", "Walk")
        said = self.stirrup("compare", self.project, self.trace, "Walk", status=1)
        self.assertRegex(said, r"From tick \d+: /players/0/position is")
        self.assertNotIn("velocity", said)

    def test_each_frame_has_its_ticks_input(self) -> None:
        events = [
            {"tick": 0, "key": "Gamepad_Left2D", "value": [0.5, -1]},
            {"tick": 1, "key": "MouseX", "value": 30},
            {"tick": 2, "action": "IA_Move", "value": 0.5},
            {"tick": 3, "key": "Gamepad_Left2D", "value": [0, 0]},
        ]
        self.write("Walk", ticks=4, events=events)
        frames: list[Any] = []
        self.game.move = lambda: frames.append((dict(self.game.keys), list(self.game.injected)))
        self.record("--record", "Walk", "--teleport")
        stick = {"Gamepad_Left2D": "X=0.500000 Y=-1.000000"}
        fed = [(self.editor.assets[f"{INPUT}IA_Move"], self.u.Vector(0.5))]
        self.assertEqual(frames[-4:], [(stick, []), ({**stick, "MouseX": "30.000000"}, []), (stick, fed), ({}, fed)])
        self.assertAlmostEqual(self.game.location.z, 90.15)

    def test_one_command_says_where_the_calibration_takes_part(self) -> None:
        self.record("--calibrate", frames=1200)
        self.assertIn("stirrup calibrate", self.log)
        said = self.stirrup("calibrate", self.project, self.trace.parent, status=1)
        self.assertRegex(said, "CalibrateWalk .*They first differ at tick 0")
        self.assertRegex(said, "CalibrateLook .*Not tried")

    def test_a_failure_leaves_no_trace_and_no_game(self) -> None:
        def assert_stopped(cause: str) -> None:
            self.assertRegex(self.log, f"Walk was not recorded, since .*{cause}")
            self.assertEqual((self.trace.exists(), self.game.is_playing, self.game.callbacks), (False, False, {}))

        self.record("--record", "Walk", frames=25)
        self.game.set_playing(False)
        self.game.run(5)
        assert_stopped("play ended")
        self.game.step = 1 / 55
        self.record("--record", "Walk")
        assert_stopped("-UseFixedTimeStep -FPS=60")
        self.game.blueprint = None
        self.record("--record", "Walk", frames=4000)
        assert_stopped("no pawn")

    def test_what_cannot_be_played_is_refused_at_once(self) -> None:
        self.write("Two", type="take", ticks=5, players=[{}, {}])
        self.assertRaisesRegex(RuntimeError, "several players", self.apply, "--record", "Two")
        self.assertRaisesRegex(RuntimeError, "no take named Run.*Walk", self.apply, "--record", "Run")
        self.game.set_playing(True)
        self.assertRaisesRegex(RuntimeError, "Stop play", self.apply, "--record", "Walk")
