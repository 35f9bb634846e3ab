"""A game with no code, whose character has been imported."""

from __future__ import annotations

from exchange_case import ExchangeCase, assign
from stand_in.characters import make_blueprint

HERO = "/Game/BP_Hero"


class CharacterCase(ExchangeCase):
    has_code = False
    parent = "/Script/Engine.Character"

    def setUp(self) -> None:
        super().setUp()
        self.game = self.editor.game
        self.hero = self.game.blueprint = make_blueprint(self.u, self.editor.add(HERO, self.u.Blueprint))
        self.hero.__dict__["parent"] = self.parent
        self.movement = assign(self.hero.part("CharacterMovement"), max_walk_speed=500, mass=80)
        self.arm = assign(self.hero.part("SpringArm"), target_arm_length=350, socket_offset=self.u.Vector(5, 40, 20))
        self.report = self.import_from_editor()

    def speed(self) -> float:
        return float(self.movement.get_editor_property("max_walk_speed"))
