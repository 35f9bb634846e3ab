"""The game that runs in the editor, and what lasts from one run of the script to the next."""

from __future__ import annotations

from typing import Any

import unreal


def lasting(name: str) -> dict[str, Any]:
    """Each run loads these modules afresh, so this is kept on the one module that stays."""
    kept: dict[str, dict[str, Any]] = vars(unreal).setdefault("_stirrup", {})
    return kept.setdefault(name, {})


def level_editor() -> Any:
    """None in a commandlet."""
    return unreal.get_editor_subsystem(unreal.LevelEditorSubsystem)


def is_playing() -> bool:
    return level_editor() is not None and bool(level_editor().is_in_play_in_editor())


def world() -> Any:
    return unreal.get_editor_subsystem(unreal.UnrealEditorSubsystem).get_game_world() if is_playing() else None


def pawn() -> Any:
    return None if world() is None else unreal.GameplayStatics.get_player_pawn(world(), 0)


def input_subsystems() -> list[Any]:
    """Those of the players. Python cannot ask a player for its own."""
    found = unreal.ObjectIterator(unreal.EnhancedInputLocalPlayerSubsystem)
    return [one for one in found if not one.get_name().startswith("Default__")]


def rebuild_input() -> None:
    """Without the flush, the players would keep their copies of the old modifiers."""
    for subsystem in input_subsystems():
        subsystem.request_rebuild_control_mappings(
            unreal.ModifyContextOptions(), unreal.InputMappingRebuildType.REBUILD_WITH_FLUSH
        )
