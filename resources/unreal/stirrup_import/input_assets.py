"""Decides what becomes of each action and context, and does it."""

from __future__ import annotations

from typing import Any

import unreal

from . import library
from .fingerprint import differences, fingerprint
from .fitting import Fitter
from .library import FINGERPRINT_TAG, Failure, Job, Record
from .reading import Reader
from .writing import Writer

# On an action: what the fingerprints of the last export called it.
ID_TAG = "Stirrup.Id"


class InputAssets:
    def __init__(self, data: Record) -> None:
        self.classes = data["classes"]
        self.actions = [Job(entry) for entry in data["actions"]]
        self.contexts = [Job(entry) for entry in data["contexts"]]
        self.jobs = self.actions + self.contexts
        self._fitted: dict[int, Record] = {}
        self._ids: dict[str, str] = {}
        self._live: dict[str, Any] = {}
        self._usable: set[str] = set()

    @staticmethod
    def locate(job: Job) -> None:
        library.locate(job, getattr(unreal, job.entry["form"]["class"]))

    def index_actions(self) -> None:
        """Call it whenever actions have been found, made or moved."""
        self._live = {job.entry["id"]: job.asset for job in self.actions if job.asset is not None}
        self._ids = {library.package_of(asset): name for name, asset in self._live.items()}
        self._usable = set(self._live) | {job.entry["id"] for job in self.actions if not job.is_stopped}

    def _id_now(self, action: Any) -> str:
        path = library.package_of(action)
        return self._ids.get(path, path)

    def _id_then(self, action: Any) -> str:
        """It differs for an action that Stirrup has since deleted or given a path."""
        return library.tag_of(action, ID_TAG) or self._id_now(action)

    def plan(self, job: Job, is_forced: bool) -> None:
        form = job.entry["form"]
        present = None if job.asset is None else Reader(self.classes, self._id_now).record(job.asset, form["class"])
        fitted = self._fitted[id(job)] = Fitter(self.classes, self._usable, job.warnings).record(form, present)
        if present is None:
            if job.entry["importedFingerprint"] and job.entry["id"].startswith("/"):
                job.warnings.append("it is no longer where it was imported from. If it was moved, set its enginePath")
            return
        changes = differences(present, fitted)
        job.lines += changes
        job.verdict = "update" if changes or job.moves else "unchanged"
        if changes and not is_forced:
            exchanged = {library.tag_of(job.asset, FINGERPRINT_TAG), job.entry["importedFingerprint"]} - {""}
            as_then = Reader(self.classes, self._id_then).record(job.asset, form["class"])
            if not exchanged & {fingerprint(present), fingerprint(as_then)}:
                job.stop_at_conflict(bool(exchanged))

    @staticmethod
    def place(job: Job) -> None:
        if job.asset is not None:
            library.move(job)
            return
        name = job.entry["form"]["class"]
        library.create(job, getattr(unreal, name), getattr(unreal, f"{name}_Factory")())

    def write(self, job: Job) -> None:
        fitted = self._fitted[id(job)]
        tags = {FINGERPRINT_TAG: fingerprint(fitted), ID_TAG: job.entry["id"]}
        if job.verdict == "unchanged" and self._is_recorded(job, tags):
            return
        if job.verdict != "unchanged":
            Writer(self.classes, self._live, job.asset, job.warnings).record(job.asset, fitted)
        saved = library.save(job.asset, tags)
        mismatches = differences(Reader(self.classes, self._id_now).record(saved, fitted["class"]), fitted)
        if mismatches:
            raise Failure("it does not read back as it was written: " + "; ".join(mismatches))

    @staticmethod
    def _is_recorded(job: Job, tags: dict[str, str]) -> bool:
        """An asset that is still as it was imported needs no tags, and so no check-out."""
        present = {name: library.tag_of(job.asset, name) for name in tags}
        if not any(present.values()):
            return bool(job.entry["importedFingerprint"] == tags[FINGERPRINT_TAG])
        return present == tags and not library.is_unsaved(job.asset)
