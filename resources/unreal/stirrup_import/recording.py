"""Plays takes in the editor, and writes what the player's pawn does as Stirrup's trace."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

import unreal

from . import game
from .library import Failure, Record, StirrupError
from .take_input import TakeInput
from .ticking import Steps

# In frames, since a fixed step makes the editor's clock no measure of waiting.
LONGEST_WAIT = 3600
FRAMES_TO_SETTLE = 10
_MODES = {"MOVE_NAV_WALKING": "navWalking"}


def _wrapped(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


def _turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return x * cosine - y * sine, x * sine + y * cosine


def _pawn() -> Any:
    pawn = game.pawn()
    if pawn is None:
        raise Failure("play ended, or the player lost their pawn, before the take was over")
    if not isinstance(pawn, unreal.Character):
        raise Failure("the player's pawn is no Character. Open a map whose game mode gives the player yours")
    return pawn


def _controller() -> Any:
    return unreal.GameplayStatics.get_player_controller(game.world(), 0)


def _half_height() -> float:
    return float(_pawn().get_editor_property("capsule_component").get_scaled_capsule_half_height())


def _feet() -> list[float]:
    middle = _pawn().get_actor_location()
    return [middle.x, middle.y, middle.z - _half_height()]


@dataclass
class _Frame:
    """Has the trace start where the take does, wherever in the map the pawn is."""

    origin: list[float]
    turn: float
    start: list[float]

    def player(self) -> Record:
        pawn = _pawn()
        x, y, z = (now - then for now, then in zip(_feet(), self.origin))
        velocity, view = pawn.get_velocity(), _controller().get_control_rotation()
        mode = pawn.get_editor_property("character_movement").get_editor_property("movement_mode").name
        return {
            "position": [moved + start for moved, start in zip((*_turned(x, y, self.turn), z), self.start)],
            "velocity": [*_turned(velocity.x, velocity.y, self.turn), velocity.z],
            "mode": _MODES.get(mode, mode.removeprefix("MOVE_").lower()),
            "crouched": bool(pawn.get_editor_property("is_crouched")),
            "facing": _wrapped(pawn.get_actor_rotation().yaw + self.turn),
            "yaw": _wrapped(view.yaw + self.turn),
            "pitch": _wrapped(view.pitch),
        }


def _wait_until(is_so: Callable[[], bool], otherwise: str, frames: int = 1) -> Steps:
    """Until it has been so for that many frames."""
    run = 0
    for _ in range(LONGEST_WAIT):
        yield
        run = run + 1 if is_so() else 0
        if run >= frames:
            return
    raise Failure(otherwise)


def _is_at_rest() -> bool:
    velocity = _pawn().get_velocity()
    return math.hypot(velocity.x, velocity.y, velocity.z) < 0.01


def _get_ready(take: Record, teleports: bool) -> Steps:
    game.level_editor().editor_request_begin_play()
    yield from _wait_until(lambda: game.pawn() is not None, "the player got no pawn. Check the map's game mode")
    if teleports:
        x, y, z = take["position"]
        place = unreal.Vector(x, y, z + _half_height())
        _pawn().set_actor_location_and_rotation(place, unreal.Rotator(yaw=take["yaw"]), False, True)
    _controller().set_control_rotation(unreal.Rotator(pitch=take["pitch"], yaw=_pawn().get_actor_rotation().yaw))
    yield from _wait_until(_is_at_rest, "the pawn never came to rest. Start it over a floor", FRAMES_TO_SETTLE)


def _play(name: str, take: Record, teleports: bool, lines: list[Record]) -> Steps:
    yield from _get_ready(take, teleports)
    frame = _Frame(_feet(), take["yaw"] - _controller().get_control_rotation().yaw, take["position"])
    keys, rate = TakeInput(take["events"]), take["tickRate"]
    try:
        for tick in range(take["ticks"]):
            keys.give(tick)
            before = unreal.GameplayStatics.get_time_seconds(game.world())
            yield
            lines.append({"tick": tick, "tickRate": rate, "take": name, "players": [frame.player()]})
            length = unreal.GameplayStatics.get_time_seconds(game.world()) - before
            if abs(length * rate - 1) > 0.005:
                raise Failure(
                    f"tick {tick} lasted {length:.4f} s, and not {1 / rate:.4f}. Start the editor with "
                    f"-UseFixedTimeStep -FPS={rate}, and do not pause or slow the game"
                )
    finally:
        keys.release()


def _record_all(takes: dict[str, Record], folder: Path, teleports: bool) -> Steps:
    yield
    for name, take in takes.items():
        lines: list[Record] = []
        file = folder / f"{name}.jsonl"
        try:
            yield from _play(name, take, teleports, lines)
        except Failure as failure:
            raise Failure(f"{name} was not recorded, since {failure}") from failure
        finally:
            if game.is_playing():
                game.level_editor().editor_request_end_play()
        folder.mkdir(exist_ok=True)
        partial = file.with_suffix(".partial")
        partial.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
        partial.replace(file)
        unreal.log(f"Stirrup: recorded {file}")
        yield from _wait_until(lambda: not game.is_playing(), "play did not end")
    if all(take.get("calibrates") for take in takes.values()) and len(takes) > 1:
        unreal.log(f'Stirrup: now run: stirrup calibrate YOUR_PROJECT "{folder}"')
    else:
        unreal.log(f'Stirrup: now run: stirrup compare YOUR_PROJECT "{file}" "{name}"')


def record(folder: Path, names: list[str], teleports: bool) -> Steps:
    """With no names, the calibration takes. It refuses at once what it could not play."""
    known = json.loads((folder / "stirrup_takes.json").read_text(encoding="utf-8"))
    by_folded_name = {name.casefold(): name for name in known}
    takes = {}
    for given in names or [name for name in known if known[name].get("calibrates")]:
        name = by_folded_name.get(given.casefold())
        if name is None:
            raise StirrupError(f"the export has no take named {given}. It has: {', '.join(known)}")
        if "problem" in known[name]:
            raise StirrupError(f"{name} cannot be recorded, since {known[name]['problem']}")
        takes[name] = known[name]
    if game.is_playing():
        raise StirrupError("each take starts the game afresh. Stop play, and run this again")
    if not hasattr(game.level_editor(), "editor_request_begin_play"):
        raise StirrupError("Python cannot start play here. It needs the window of a newer editor")
    return _record_all(takes, folder / "Traces", teleports)
