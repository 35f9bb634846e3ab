"""Gives a take's input to the running game."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import unreal

from . import game
from .library import Failure, Record

# These give a tick's travel, and so last one tick.
_MOUSE_AXES = ("MouseX", "MouseY", "Mouse2D", "MouseWheelAxis")


def _asset(path: str) -> Any:
    asset = unreal.load_asset(path)
    if asset is None:
        raise Failure(f"it uses {path}, which is not there. Apply the export first")
    return asset


class TakeInput:
    def __init__(self, events: list[Record]) -> None:
        self._by_tick: dict[int, list[Record]] = defaultdict(list)
        for event in events:
            self._by_tick[event["tick"]].append(event)
        self._down: set[str] = set()
        self._fed: dict[str, list[float]] = {}

    def _set_key(self, key: str, value: list[float]) -> None:
        x, y, _ = value
        if x == y == 0:
            command = f"Input.-key {key}"
            self._down.discard(key)
        else:
            command = f"Input.+key {key} " + (f"X={x:f} Y={y:f}" if key.endswith("2D") else f"{x:f}")
            self._down.add(key)
        unreal.SystemLibrary.execute_console_command(game.world(), command)

    def give(self, tick: int) -> None:
        """Before that tick's frame."""
        for key in sorted(self._down.intersection(_MOUSE_AXES)):
            self._set_key(key, [0, 0, 0])
        for event in self._by_tick.get(tick, []):
            if "key" in event:
                self._set_key(event["key"], event["value"])
            elif "action" in event:
                self._fed[event["action"]] = event["value"]
            for subsystem in game.input_subsystems():
                options = unreal.ModifyContextOptions()
                if "addContext" in event:
                    subsystem.add_mapping_context(_asset(event["addContext"]), event["priority"], options)
                elif "removeContext" in event:
                    subsystem.remove_mapping_context(_asset(event["removeContext"]), options)
        for path, value in self._fed.items():
            for subsystem in game.input_subsystems() if any(value) else []:
                subsystem.inject_input_vector_for_action(_asset(path), unreal.Vector(*value), [], [])

    def release(self) -> None:
        for key in sorted(self._down) if game.world() is not None else []:
            self._set_key(key, [0, 0, 0])
