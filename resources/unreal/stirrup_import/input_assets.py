"""Decides what becomes of each action and context, and does it."""

from __future__ import annotations

from typing import Any

import unreal

from . import curves, library, saving
from .fingerprint import differences, fingerprint, without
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
        self._extras = {name for one in self.classes.values() for name in one if one[name]["isExtra"]}
        self._fingerprints: dict[int, str] = {}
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
        return saving.tag_of(action, ID_TAG) or self._id_now(action)

    def _present(self, job: Job) -> Record:
        return Reader(self.classes, self._id_now).record(job.asset, job.entry["form"]["class"])

    def plan(self, job: Job, is_forced: bool) -> None:
        form = job.entry["form"]
        present = None if job.asset is None else self._present(job)
        forms, exchanged = [], set()
        if present is not None:
            forms = [present, Reader(self.classes, self._id_then).record(job.asset, form["class"])]
            exchanged = {saving.tag_of(job.asset, FINGERPRINT_TAG), job.entry["importedFingerprint"]} - {""}
        is_known_whole = bool(exchanged & {fingerprint(one) for one in forms})
        is_known = is_known_whole or bool(exchanged & {fingerprint(without(one, self._extras)) for one in forms})

        fitter = Fitter(self.classes, self._usable, job.warnings, is_known_whole)
        fitted = self._fitted[id(job)] = fitter.record(form, present)
        # With what it has only kept, the next run would take that for Stirrup's own, and clear it.
        self._fingerprints[id(job)] = fingerprint(without(fitted, self._extras if fitter.has_kept_extras else set()))
        if present is None:
            if job.entry["importedFingerprint"] and job.entry["id"].startswith("/"):
                job.warnings.append("it is no longer where it was imported from. If it was moved, set its enginePath")
            return
        changes = differences(present, fitted)
        job.lines += changes
        job.verdict = "update" if changes or job.moves else "unchanged"
        if changes and not is_forced and (not is_known or fitter.clashes):
            job.stop_at_conflict(bool(exchanged))

    def place(self, job: Job) -> None:
        if job.asset is not None:
            library.move(job)
            return
        name = job.entry["form"]["class"]
        library.create(job, getattr(unreal, name), getattr(unreal, f"{name}_Factory")())
        self._own_as_it_is(job)

    def _own_as_it_is(self, job: Job) -> None:
        """So that the next run does not take an asset that this one left half made for someone else's work."""
        saving.set_tags(job.asset, {FINGERPRINT_TAG: fingerprint(without(self._present(job), self._extras))})

    def write(self, job: Job) -> None:
        tags = {FINGERPRINT_TAG: self._fingerprints[id(job)], ID_TAG: job.entry["id"]}
        if job.verdict == "unchanged" and self._is_recorded(job, tags):
            return
        try:
            if job.verdict != "unchanged":
                Writer(self.classes, self._live, job.asset, job.warnings).record(job.asset, self._fitted[id(job)])
            curves.save_new()
        except Exception:
            self._own_as_it_is(job)
            raise
        saving.save(job, tags)

    def check(self, job: Job) -> None:
        mismatches = differences(self._present(job), self._fitted[id(job)])
        if mismatches:
            self._own_as_it_is(job)
            raise Failure("it does not read back as it was written: " + "; ".join(mismatches))

    @staticmethod
    def _is_recorded(job: Job, tags: dict[str, str]) -> bool:
        """An asset that is still as it was imported needs no tags, and so no check-out."""
        present = {name: saving.tag_of(job.asset, name) for name in tags}
        if not any(present.values()):
            return bool(job.entry["importedFingerprint"] == tags[FINGERPRINT_TAG])
        return present == tags and not saving.is_unsaved(job.asset)
