"""The curve assets of a user's response curve. One that is there is never changed."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

import unreal

from .game import is_playing, lasting
from .library import Failure


def _import(path: str, points: list[list[float]]) -> None:
    """Python has no call for a curve's keys."""
    settings = unreal.CSVImportSettings()
    settings.set_editor_property("import_type", unreal.CSVImportType.ECSV_CURVE_FLOAT)
    factory = unreal.CSVImportFactory()
    factory.set_editor_property("automated_import_settings", settings)
    place, _, name = path.rpartition("/")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / f"{name}.csv"
        file.write_text("".join(f"{x:.9f},{y:.9f}\n" for x, y in sorted(points)), encoding="utf-8")
        task = unreal.AssetImportTask()
        values = {"filename": str(file), "destination_path": place, "destination_name": name, "factory": factory}
        for key, value in {**values, "automated": True}.items():
            task.set_editor_property(key, value)
        unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])


def _follows(curve: Any, points: list[list[float]]) -> bool:
    places = [x for x, _ in points]
    return all(abs(curve.get_float_value(x) - y) <= 1e-3 * max(1, abs(y)) for x, y in points if places.count(x) == 1)


def find_or_make(path: str, points: list[list[float]]) -> Any:
    curve = unreal.load_asset(path)
    if curve is None:
        _import(path, points)
        curve = lasting("new curves")[path] = unreal.load_asset(path)
        if not isinstance(curve, unreal.CurveFloat) or not _follows(curve, points):
            raise Failure(f"the curve {path} could not be made. Make it by hand, through the points {points}")
    if not isinstance(curve, unreal.CurveFloat):
        raise Failure(f"{path} is no float curve. Move it")
    return curve


def save_new() -> None:
    """Those that this has made, now or during play."""
    for path, curve in [] if is_playing() else list(lasting("new curves").items()):
        if curve is not None and not unreal.EditorAssetLibrary.save_loaded_asset(curve, only_if_is_dirty=False):
            raise Failure(f"the curve {path} could not be saved. Check that its folder is writable")
        del lasting("new curves")[path]
