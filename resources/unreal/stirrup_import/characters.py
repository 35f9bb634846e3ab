"""Sets a character's Blueprint. Each property is weighed alone, since Stirrup has only a few of them, and had to guess
those that the game's C++ sets."""

from __future__ import annotations

import json
from typing import Any

import unreal

from . import character_parts as parts
from . import game, library, saving
from .character_parts import is_same
from .fingerprint import fingerprint
from .library import FINGERPRINT_TAG, Failure, Job, Record

CAN_CROUCH = "movement.nav_agent_props.can_crouch"


def _shown(value: Any) -> str:
    return f"{value:.7g}" if isinstance(value, float) else str(value)


class Characters:
    def __init__(self, data: Record) -> None:
        self.jobs = [Job(entry) for entry in data["characters"]]
        self._changes: dict[int, Record] = {}
        self._exported: dict[int, Record] = {}

    @staticmethod
    def locate(job: Job) -> None:
        library.locate(job, unreal.Blueprint)
        if job.asset is None:
            raise Failure("there is no Blueprint there. Make one, or correct the enginePath in Stirrup")

    @staticmethod
    def _import_of(job: Job) -> str:
        return fingerprint([job.entry["known"], job.entry["guessed"], job.entry["updates"]])

    def _last_exported(self, job: Job) -> Record:
        """A later import outdates it."""
        tag = json.loads(saving.tag_of(job.asset, FINGERPRINT_TAG) or "{}")
        return dict(tag["values"]) if tag.get("import") == self._import_of(job) else {}

    def plan(self, job: Job, is_forced: bool) -> None:
        live = parts.parts_of_blueprint(job.asset)
        exported = self._exported[id(job)] = self._last_exported(job)
        agreed = {**job.entry["known"], **exported}
        guessed = job.entry["guessed"]
        was_exchanged = bool(agreed or guessed)
        changes = self._changes[id(job)] = {}
        has_clash = not was_exchanged
        if job.entry["crouches"] and not (job.entry["known"] or guessed):
            job.entry["values"][CAN_CROUCH] = True
        elif job.entry["crouches"] and parts.read(live, CAN_CROUCH) is False:
            job.warnings.append("it crouches in Stirrup, but Can Crouch is off in its movement component. Turn it on")
        for path, wanted in job.entry["values"].items():
            present = parts.read(live, path)
            is_edited = not is_same(wanted, agreed.get(path, guessed.get(path)))
            if present is None:
                if is_edited:
                    job.warnings.append(f"{path} is left out, since the Blueprint or this engine does not have it")
            elif is_same(present, wanted):
                exported.update({path: wanted} if is_edited else {})
            elif is_edited or (is_forced and path in agreed):
                changes[path] = wanted
                job.lines.append(f"{path}: {_shown(present)} -> {_shown(wanted)}")
                has_clash = has_clash or (path in agreed and not is_same(present, agreed[path]))
            elif path in agreed:
                job.warnings.append(f"{path} has become {_shown(present)} in Unreal, and stays so. Import it again")
        job.verdict = "update" if changes else "unchanged"
        if changes and has_clash and not is_forced:
            job.stop_at_conflict(was_exchanged)

    def write(self, job: Job) -> None:
        changes, exported = self._changes[id(job)], self._exported[id(job)]
        if game.is_playing():  # Compiling would replace the pawn under the player.
            self._write_to_pawn(job, changes)
            return
        unsaved = game.lasting("unsaved characters")  # By this script: a designer's own edits are theirs to save.
        if not changes and exported == self._last_exported(job) and job.entry["path"] not in unsaved:
            return
        unsaved[job.entry["path"]] = True
        live = parts.parts_of_blueprint(job.asset)
        try:
            for path, value in changes.items():
                parts.write(live, path, value)
                exported[path] = value
        finally:  # Also what a failure leaves is Stirrup's own.
            tag = json.dumps({"import": self._import_of(job), "values": exported})
            saving.set_tags(job.asset, {FINGERPRINT_TAG: tag})
        unreal.BlueprintEditorLibrary.compile_blueprint(job.asset)
        saving.save(job, {})
        del unsaved[job.entry["path"]]

    @staticmethod
    def _write_to_pawn(job: Job, changes: Record) -> None:
        pawn = game.pawn()
        if pawn is None or pawn.get_class() != job.asset.generated_class():
            job.warnings += ["the player's pawn is not of this Blueprint, which is set after play"] if changes else []
            return
        # A value that is dragged back to the Blueprint's is no longer among the changes.
        touched = game.lasting("on the pawn").setdefault(job.entry["path"], set())
        touched.update(changes)
        live = parts.parts_of_pawn(pawn)
        for path in sorted(touched & job.entry["values"].keys()):
            if parts.read(live, path) is not None and not is_same(parts.read(live, path), job.entry["values"][path]):
                parts.write(live, path, job.entry["values"][path])

    def check(self, job: Job) -> None:
        live = parts.parts_of_blueprint(job.asset)
        lost = [path for path, value in self._changes[id(job)].items() if not is_same(parts.read(live, path), value)]
        if lost:
            raise Failure("it does not read back as it was written: " + ", ".join(lost))
