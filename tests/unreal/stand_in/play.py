"""Play in the editor: its frames, a pawn that a test moves, and the player's input."""

from __future__ import annotations

import re
from types import SimpleNamespace
from typing import Any, Callable, Optional

from .characters import Blueprint
from .classes import define, enum_property
from .reflection import TRANSIENT, Object, Rotator, StructBase, Vector


class Game:
    def __init__(self, u: Any) -> None:
        self.u = u
        self.has_window = True
        self.is_playing = False
        self.step = 1 / 60
        self.time = 0.0
        # What the player gets, and where.
        self.blueprint: Optional[Blueprint] = None
        self.start, self.start_yaw = Vector(0, 0, 90.15), 0.0
        self.pawn: Any = None
        self.pawns_made = 0
        self.location, self.velocity, self.facing, self.view = Vector(), Vector(), Rotator(), Rotator()
        self.keys: dict[str, str] = {}
        self.injected: list[tuple[Any, Vector]] = []
        self.flushes = 0
        # Moves the pawn, once in each frame of play.
        self.move: Callable[[], None] = lambda: None
        self.callbacks: dict[object, Callable[[float], None]] = {}
        self._wants_play = False
        self._fill_module()

    def set_playing(self, is_playing: bool) -> None:
        self.is_playing = self._wants_play = is_playing
        self.keys.clear()
        self.pawn = None
        if is_playing:
            self.respawn()

    def respawn(self) -> None:
        if self.blueprint is None:
            return

        def instance_of(template: Any) -> Any:
            made = type(template)(TRANSIENT)
            made.values.update(template.values)
            return made

        pawn = self.pawn = instance_of(self.blueprint.part(""))
        for name in ("character_movement", "capsule_component"):
            pawn.values[name] = instance_of(pawn.values[name])
        self.pawns_made += 1
        added = [instance_of(template) for template in self.blueprint.values["$added"]]
        pawn.__dict__.update(own_name=f"Pawn_{self.pawns_made}", added=added)
        self.location, self.velocity = self.start, Vector()
        self.facing = self.view = Rotator(yaw=self.start_yaw)

    def run(self, frames: int) -> None:
        for _ in range(frames):
            if self._wants_play != self.is_playing:
                self.set_playing(self._wants_play)
            elif self.is_playing:
                self.time += self.step
                self.move()
            self.injected.clear()
            for callback in list(self.callbacks.values()):
                callback(self.step)

    def _register(self, callable: Callable[[float], None]) -> object:
        handle = object()
        self.callbacks[handle] = callable
        return handle

    def _console(self, world_context_object: Any, command: str) -> None:
        number = r"-?\d+\.\d+"
        pressed = re.fullmatch(rf"Input\.\+key (\w+) ({number}|X={number} Y={number})", command)
        if world_context_object is not self or not (pressed or re.fullmatch(r"Input\.-key \w+", command)):
            raise ValueError(f"the console does not know: {command}")
        if pressed:
            self.keys[pressed[1]] = pressed[2]
        else:
            self.keys.pop(command.split()[1], None)

    def _rebuild(self, options: Any, rebuild_type: Any) -> None:
        self.flushes += rebuild_type.name == "REBUILD_WITH_FLUSH"

    def _teleport(self, new_location: Vector, new_rotation: Rotator, sweep: bool, teleport: bool) -> None:
        self.location, self.facing = new_location, new_rotation

    def _fill_module(self) -> None:
        u = self.u
        define(u, "ModifyContextOptions", StructBase)
        enum_property(u, "InputMappingRebuildType", "NONE REBUILD REBUILD_WITH_FLUSH", "")
        u.register_slate_post_tick_callback = self._register
        u.unregister_slate_post_tick_callback = lambda handle: self.callbacks.pop(handle)
        u.LevelEditorSubsystem = SimpleNamespace(
            is_in_play_in_editor=lambda: self.is_playing,
            editor_request_begin_play=lambda: setattr(self, "_wants_play", True),
            editor_request_end_play=lambda: setattr(self, "_wants_play", False),
        )
        u.UnrealEditorSubsystem = SimpleNamespace(get_game_world=lambda: self if self.is_playing else None)
        u.get_editor_subsystem = lambda subsystem: subsystem if self.has_window else None
        u.Controller = SimpleNamespace(
            get_control_rotation=lambda: self.view,
            set_control_rotation=lambda new_rotation: setattr(self, "view", new_rotation),
        )
        u.GameplayStatics = SimpleNamespace(
            get_player_pawn=lambda world_context_object, player_index: world_context_object.pawn,
            get_player_controller=lambda world_context_object, player_index: u.Controller,
            get_time_seconds=lambda world_context_object: world_context_object.time,
        )
        u.SystemLibrary.execute_console_command = self._console
        u.Character.get_actor_location = lambda pawn: self.location
        u.Character.get_actor_rotation = lambda pawn: self.facing
        u.Character.get_velocity = lambda pawn: self.velocity
        u.Character.set_actor_location_and_rotation = staticmethod(self._teleport)
        u.Character.get_component_by_class = lambda pawn, component_class: next(
            (one for one in pawn.added if isinstance(one, component_class)), None
        )

        player_input = define(u, "EnhancedInputLocalPlayerSubsystem", Object)
        player_input.request_rebuild_control_mappings = staticmethod(self._rebuild)
        player_input.inject_input_vector_for_action = lambda _, action, value, modifiers, triggers: self.injected.append(
            (action, value)
        )
        # The iterator also finds the class's default object, which has no player.
        defaults = SimpleNamespace(get_name=lambda: "Default__EnhancedInputLocalPlayerSubsystem")
        u.ObjectIterator = lambda type: [defaults, *([type()] if self.is_playing else [])]
