"""The script's command line."""

from __future__ import annotations

import argparse
from pathlib import Path

import unreal

from . import game, ticking
from .apply import Choices, apply
from .library import StirrupError
from .recording import record
from .watching import watch


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="import_stirrup.py", allow_abbrev=False)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--dry-run", action="store_true", help="list the changes, and make none")
    job.add_argument("--watch", action="store_true", help="stay, and apply each export, also to the running game")
    job.add_argument("--record", nargs="+", metavar="TAKE", help="play these takes, and write their traces")
    job.add_argument("--calibrate", action="store_true", help="record all the calibration takes")
    job.add_argument("--stop", action="store_true", help="end watching and recording")
    parser.add_argument("--force", nargs="*", metavar="NAME", help="overwrite these assets, or all, though changed")
    parser.add_argument("--skip-tables", action="store_true", help="apply only the input and the characters")
    parser.add_argument("--teleport", action="store_true", help="record from the take's own place in the map")
    return parser.parse_args(arguments)


def run(folder: Path, arguments: list[str]) -> None:
    options = _parse(arguments)
    choices = Choices(options.dry_run, options.force, options.skip_tables)
    if options.stop:
        stopped = [name for name in ("watching", "recording") if ticking.stop(name)]
        unreal.log(f"Stirrup: stopped {' and '.join(stopped)}" if stopped else "Stirrup: nothing was running")
    elif options.record or options.calibrate:
        ticking.start("recording", record(folder, options.record or [], options.teleport))
    elif options.watch:
        ticking.start("watching", watch(folder, choices))
    elif game.is_playing():
        raise StirrupError("Unreal saves no assets during play. Stop play, or add --watch to change the running game")
    else:
        apply(folder, choices)
