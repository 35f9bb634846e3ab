"""Applies each new export, also to the game that is running. It only looks at files."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import unreal

from . import game
from .apply import DATA_FILE, Choices, apply
from .ticking import Steps

SECONDS_BETWEEN_LOOKS = 0.1


def _stamps(folder: Path) -> list[tuple[str, int, int, int]]:
    try:
        found = [(file.name, file.stat()) for file in [folder / DATA_FILE, *sorted(folder.glob("Tables/*"))]]
    except OSError:  # An export is being written.
        return []
    return [(name, stamp.st_mtime_ns, stamp.st_size, stamp.st_ino) for name, stamp in found]


def _try_to_apply(folder: Path, choices: Choices) -> None:
    try:
        apply(folder, choices)
    except Exception as error:  # The next export may mend it.
        unreal.log_error(f"Stirrup: {error}")


def _pawn_name() -> str:
    """Holding the pawn itself would keep its world alive after play."""
    pawn = game.pawn()
    return "" if pawn is None else str(pawn.get_path_name())


def watch(folder: Path, choices: Choices) -> Steps:
    applied = seen = _stamps(folder)
    _try_to_apply(folder, choices)
    choices = replace(choices, forced=None)  # Later changes in Unreal are not what was meant.
    unreal.log(f"Stirrup: watching {folder}. Run the script with --stop to end that")
    # Whether an export has reached only the running game, and still has to be saved.
    is_waiting = game.is_playing()
    pawn = _pawn_name()
    while True:
        waited = 0.0
        while waited < SECONDS_BETWEEN_LOOKS:
            waited += yield
        before, seen = seen, _stamps(folder)
        if not seen or seen != before:  # Until all of its files are there.
            continue
        is_over = is_waiting and not game.is_playing()
        if seen != applied or is_over or (is_waiting and _pawn_name() not in (pawn, "")):
            applied, is_waiting, pawn = seen, game.is_playing(), _pawn_name()
            if not is_waiting:
                game.lasting("on the pawn").clear()
            _try_to_apply(folder, choices)
