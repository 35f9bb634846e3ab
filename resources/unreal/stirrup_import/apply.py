"""Applies an export: plans every asset before it changes any, then reports."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterable, Optional

import unreal

from . import game, saving
from .characters import Characters
from .input_assets import InputAssets
from .library import Failure, Job, StirrupError, package_of
from .tables import Tables

DATA_FILE = "stirrup_data.json"
DATA_FORMAT = 2


@dataclass
class Choices:
    is_dry: bool = False
    # The names to overwrite though they have changed. With none listed, all.
    forced: Optional[list[str]] = None
    skips_tables: bool = False

    def forces(self, job: Job) -> bool:
        return self.forced is not None and (not self.forced or job.entry["name"] in self.forced)


def _each(jobs: Iterable[Job], step: Callable[[Job], None]) -> None:
    for job in jobs:
        if job.is_stopped:
            continue
        try:
            step(job)
        except Failure as failure:
            job.stop("failed", str(failure))
        except Exception as error:  # Unreal's own have no class to tell them by.
            job.stop("failed", f"{type(error).__name__}: {error}")


def _stop_second_claims(jobs: list[Job]) -> None:
    """Redirectors can lead two assets of the export to one in Unreal. The one that belongs there keeps it."""
    owners: dict[str, Job] = {}
    found = [job for job in jobs if job.asset is not None]
    for job in sorted(found, key=lambda job: package_of(job.asset) != str(job.entry["path"])):
        owner = owners.setdefault(package_of(job.asset), job)
        if owner is not job:
            job.stop("failed", f"a redirector leads it to the asset of {owner.entry['name']}. Fix up redirectors")
            job.asset = None


def _report(jobs: list[Job], is_dry: bool) -> None:
    for job in jobs:
        path = job.entry["path"] if job.asset is None else package_of(job.asset)
        log = unreal.log_error if job.is_stopped else unreal.log
        if job.verdict != "unchanged":
            log("\n    ".join([f"Stirrup: {job.verdict} {path}", *job.lines]))
        for warning in dict.fromkeys(job.warnings):
            unreal.log_warning(f"Stirrup: {path}: {warning}")
    counts = ", ".join(f"{verdict} {count}" for verdict, count in sorted(Counter(j.verdict for j in jobs).items()))
    unreal.log(f"Stirrup: {counts or 'no assets'}{' (dry run: nothing was changed)' if is_dry else ''}")


def _write(inputs: InputAssets, characters: Characters, tables: Tables) -> None:
    _each(inputs.jobs, inputs.place)  # All actions first, since they can refer to each other.
    inputs.index_actions()
    _each(inputs.jobs, inputs.write)
    _each(characters.jobs, characters.write)
    _each(tables.jobs, tables.place)
    _each(tables.jobs, tables.write)
    if game.is_playing() and any(job.verdict in ("create", "update") for job in inputs.jobs):
        game.rebuild_input()
    saving.reload(inputs.jobs + characters.jobs + tables.jobs)
    inputs.index_actions()
    for jobs, check in ((inputs.jobs, inputs.check), (characters.jobs, characters.check), (tables.jobs, tables.check)):
        _each([job for job in jobs if job.is_saved], check)


def apply(folder: Path, choices: Choices) -> None:
    data = json.loads((folder / DATA_FILE).read_text(encoding="utf-8"))
    if data.get("format") != DATA_FORMAT:
        raise StirrupError(f"{DATA_FILE} is from another version of Stirrup than this script. Export, and run it again")
    inputs, characters, tables = InputAssets(data), Characters(data), Tables(data, folder)
    unknown = set(choices.forced or []) - {job.entry["name"] for job in inputs.jobs + characters.jobs + tables.jobs}
    if unknown:
        raise StirrupError(f"--force names {', '.join(sorted(unknown))}, which the export does not have")
    if tables.jobs and not choices.skips_tables and not tables.has_header():
        unreal.log_warning("Stirrup: the DataTables are left out, since the game was not built with StirrupRows.h")
    if choices.skips_tables or not tables.has_header():
        tables.jobs = []
    jobs = inputs.jobs + characters.jobs + tables.jobs

    _each(inputs.jobs, inputs.locate)
    _each(characters.jobs, characters.locate)
    _each(tables.jobs, tables.locate)
    _stop_second_claims(jobs)
    inputs.index_actions()
    _each(inputs.actions, lambda job: inputs.plan(job, choices.forces(job)))
    inputs.index_actions()
    _each(inputs.contexts, lambda job: inputs.plan(job, choices.forces(job)))
    _each(characters.jobs, lambda job: characters.plan(job, choices.forces(job)))
    _each(tables.jobs, lambda job: tables.plan(job, choices.forces(job)))
    if not choices.is_dry:
        _write(inputs, characters, tables)

    _report(jobs, choices.is_dry)
    stopped = [job.entry["name"] for job in jobs if job.is_stopped]
    if stopped:
        raise StirrupError(f"these do not match the export, for the reasons in the log: {', '.join(stopped)}")
