"""Finding, moving and making assets, and saying what became of each."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import unreal

from .game import is_playing

Record = dict[str, Any]

FINGERPRINT_TAG = "Stirrup.Fingerprint"


class StirrupError(RuntimeError):
    """What was asked for was not done, or not all of it. Raising it is what fails a commandlet."""


class Failure(Exception):
    """One asset cannot be made to match the export. The others go on."""


@dataclass
class Job:
    """One asset of the export, and what is to become of it."""

    entry: Record
    asset: Any = None
    # "create", "update", "unchanged", "conflict" or "failed".
    verdict: str = "create"
    moves: bool = False
    is_saved: bool = False
    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def is_stopped(self) -> bool:
        return self.verdict in ("conflict", "failed")

    def stop(self, verdict: str, reason: str) -> None:
        self.verdict = verdict
        self.lines.insert(0, reason)

    def stop_at_conflict(self, was_exchanged: bool) -> None:
        cause = "has changed in Unreal since the last exchange" if was_exchanged else "was not made by Stirrup"
        self.stop("conflict", f"it {cause}, and is left alone. Import it into Stirrup, or overwrite it with --force")


def package_of(asset: Any) -> str:
    return str(asset.get_path_name()).partition(".")[0]


def locate(job: Job, kind: Any) -> None:
    """Finds the asset where it belongs or under a former name. One that was moved in Unreal stays where it is."""
    path = job.entry["path"]
    # Loading follows redirectors, and does not wait for the asset registry, which a commandlet may not have filled.
    present = unreal.load_asset(path)
    for former in job.entry["formerPaths"]:
        asset = unreal.load_asset(former)
        if not isinstance(asset, kind):
            continue
        is_under_former_name = package_of(asset).lower() == former.lower()
        if asset == present and not is_under_former_name:
            continue
        job.asset = asset
        if present is not None:
            job.warnings.append(f"it cannot be renamed while another asset or a redirector is at {path}")
        elif is_under_former_name:
            job.moves = True
            job.lines.append(f"rename to {path}")
        return
    if present is not None and not isinstance(present, kind):
        raise Failure(f"{path} is an asset of the class {present.get_class().get_name()}. Move it, or rename this one")
    job.asset = present


def move(job: Job) -> None:
    """Unreal renames nothing during play, so then it is left for the run after that."""
    if not job.moves or is_playing():
        return
    if not unreal.EditorAssetLibrary.rename_loaded_asset(job.asset, job.entry["path"]):
        raise Failure(f"it could not be renamed to {job.entry['path']}. Check it out, and run this again")


def create(job: Job, kind: Any, factory: Any) -> None:
    folder, _, name = job.entry["path"].rpartition("/")
    job.asset = unreal.AssetToolsHelpers.get_asset_tools().create_asset(name, folder, kind, factory)
    if job.asset is None:
        raise Failure(f"it could not be created. Check that {folder} is in the project or one of its plugins")


def optional(owner: Any, name: str) -> Any:
    """None also for a property that this version of the engine lacks, for which Unreal raises a plain Exception."""
    try:
        return owner.get_editor_property(name)
    except Exception:
        return None


def has(owner: Any, name: str) -> bool:
    try:
        owner.get_editor_property(name)
    except Exception:
        return False
    return True
