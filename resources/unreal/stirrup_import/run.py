"""Plans every asset before it changes any, then reports."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Callable, Iterable

import unreal

from .input_assets import InputAssets
from .library import Failure, Job, package_of
from .tables import Tables

DATA_FORMAT = 1


class StirrupError(RuntimeError):
    """Some assets do not match the export. Raising it is what fails a commandlet."""


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="import_stirrup.py", allow_abbrev=False)
    parser.add_argument("--dry-run", action="store_true", help="list the changes, and make none")
    parser.add_argument("--force", nargs="*", metavar="NAME", help="overwrite these assets, or all, though changed")
    parser.add_argument("--skip-tables", action="store_true", help="apply only the actions and contexts")
    return parser.parse_args(arguments)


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


def run(folder: Path, arguments: list[str]) -> None:
    options = _parse(arguments)
    data = json.loads((folder / "stirrup_data.json").read_text(encoding="utf-8"))
    if data.get("format") != DATA_FORMAT:
        raise StirrupError("stirrup_data.json is from another version of Stirrup than this script. Export again")
    inputs = InputAssets(data)
    tables = Tables({"tables": []} if options.skip_tables else data, folder)
    jobs = inputs.jobs + tables.jobs
    unknown = set(options.force or []) - {job.entry["name"] for job in jobs}
    if unknown:
        raise StirrupError(f"--force names {', '.join(sorted(unknown))}, which the export does not have")

    def is_forced(job: Job) -> bool:
        return options.force == [] or job.entry["name"] in (options.force or [])

    _each(inputs.jobs, inputs.locate)
    _each(tables.jobs, tables.locate)
    _stop_second_claims(jobs)
    inputs.index_actions()
    _each(inputs.actions, lambda job: inputs.plan(job, is_forced(job)))
    inputs.index_actions()
    _each(inputs.contexts, lambda job: inputs.plan(job, is_forced(job)))
    _each(tables.jobs, lambda job: tables.plan(job, is_forced(job)))

    if not options.dry_run:
        _each(inputs.jobs, inputs.place)  # All actions first, since they can refer to each other.
        inputs.index_actions()
        _each(inputs.jobs, inputs.write)
        _each(tables.jobs, tables.place)
        _each(tables.jobs, tables.write)

    _report(jobs, options.dry_run)
    stopped = [job.entry["name"] for job in jobs if job.is_stopped]
    if stopped:
        raise StirrupError(f"these do not match the export, for the reasons in the log: {', '.join(stopped)}")
