"""An asset's tags, and saving it. Unreal refuses both during play, so they wait here until that is over."""

from __future__ import annotations

from typing import Any

import unreal

from .game import is_playing, lasting
from .library import Failure, Job, package_of


def tag_of(asset: Any, name: str) -> str:
    path = package_of(asset)
    seen = lasting("seen tags").setdefault(path, {})
    if not is_playing():
        seen[name] = str(unreal.EditorAssetLibrary.get_metadata_tag(asset, name))
    return str({**seen, **lasting("waiting tags").get(path, {})}.get(name, ""))


def set_tags(asset: Any, tags: dict[str, str]) -> None:
    path = package_of(asset)
    lasting("waiting tags").setdefault(path, {}).update(tags)
    if is_playing():
        return
    for name, value in lasting("waiting tags").pop(path).items():
        unreal.EditorAssetLibrary.set_metadata_tag(asset, name, value)
        tag_of(asset, name)


def save(job: Job, tags: dict[str, str]) -> None:
    set_tags(job.asset, tags)
    if is_playing():
        return
    if not unreal.EditorAssetLibrary.save_loaded_asset(job.asset, only_if_is_dirty=False):
        raise Failure("it could not be saved. Check it out or make it writable, and run this again")
    job.is_saved = True


def is_unsaved(asset: Any) -> bool:
    dirty = unreal.EditorLoadingAndSavingUtils.get_dirty_content_packages()
    return package_of(asset) in lasting("waiting tags") or asset.get_outermost() in dirty


def reload(jobs: list[Job]) -> None:
    """Loading alone gives the object in memory, which says nothing of what was saved."""
    saved = [(job, package_of(job.asset)) for job in jobs if job.is_saved]
    if saved:
        unreal.EditorLoadingAndSavingUtils.reload_packages(
            [job.asset.get_outermost() for job, _ in saved], unreal.ReloadPackagesInteractionMode.ASSUME_POSITIVE
        )
    for job, path in saved:
        job.asset = unreal.load_asset(path)
