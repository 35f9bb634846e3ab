"""Work that goes on after the script has returned, a step on each of the editor's frames."""

from __future__ import annotations

from inspect import GEN_RUNNING, getgeneratorstate
from typing import Generator

import unreal

from .game import lasting, level_editor
from .library import StirrupError

# Each yield waits for the next frame, and is given its length in seconds.
Steps = Generator[None, float, None]


def is_running(name: str) -> bool:
    return name in lasting("ticking")


def stop(name: str) -> bool:
    """Gives whether it was running."""
    if not is_running(name):
        return False
    handle, steps = lasting("ticking").pop(name)
    unreal.unregister_slate_post_tick_callback(handle)
    steps.close()
    return True


def start(name: str, steps: Steps) -> None:
    """It takes the place of any earlier one of that name."""
    if level_editor() is None:
        raise StirrupError(f"{name} needs the editor's window, and cannot run in a commandlet")
    stop(name)
    next(steps)

    def tick(seconds: float) -> None:
        if getgeneratorstate(steps) == GEN_RUNNING:  # A progress dialog ticks Slate from inside a step.
            return
        try:
            steps.send(seconds)
        except StopIteration:
            stop(name)
        except Exception as error:
            unreal.log_error(f"Stirrup: {name} has stopped: {error}")
            stop(name)

    lasting("ticking")[name] = unreal.register_slate_post_tick_callback(tick), steps
