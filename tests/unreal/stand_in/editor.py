"""One open project: its assets, what is on its disk, its log, and the `unreal` module that reaches them."""

from __future__ import annotations

import re
import runpy
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, Callable
from unittest import mock

from .characters import add_characters
from .classes import add_enhanced_input, define, enum_property
from .play import Game
from .reflection import Class, EnumBase, Name, Object, Package, Property, Rotator, StructBase, Vector, plain, snapshot
from .rows import Header, as_exported


class Editor:
    def __init__(self, version: str) -> None:
        self.version = version
        self.assets: dict[str, Any] = {}
        self.redirectors: dict[str, str] = {}
        # Each asset as it was when it was last saved.
        self.disk: dict[str, Any] = {}
        self.snapshots: dict[Package, list[tuple[Object, dict[str, Any]]]] = {}
        self.saves: list[str] = []
        self.read_only: set[str] = set()
        self.log: list[str] = []
        self.tags: dict[Any, dict[str, str]] = {}
        self.own_classes: dict[str, Any] = {}
        self.header = Header("")
        self.unreal: Any = ModuleType("unreal")
        self._fill_module()
        self.game = Game(self.unreal)

    def run(self, folder: Path, *arguments: str) -> None:
        script = str(folder / "import_stirrup.py")
        self.log.clear()
        self.saves.clear()
        with mock.patch.dict(sys.modules, unreal=self.unreal), mock.patch.object(sys, "argv", [script, *arguments]):
            runpy.run_path(script, run_name="__main__")

    def compile(self, header: Path) -> None:
        self.header = Header(header.read_text(encoding="utf-8"))
        for name in self.header.structs:
            setattr(self.unreal, name[1:], SimpleNamespace(static_struct=lambda name=name: Name(name)))

    def add_class(self, path: str, base: Any, **properties: Property) -> Any:
        """One of the project's own, which the module does not name."""
        script, _, name = path.partition(".")
        made = self.own_classes[path] = define(SimpleNamespace(), name, base, **properties)
        made.script = script
        return made

    def add(self, path: str, kind: Any) -> Any:
        if not re.fullmatch(r"(/[^\\:*?\"<>|' ,.&!~@#/\n\r\t]+){2,}", path) or self.load(path):
            raise ValueError(f"{path} is taken, or cannot be a package")
        self.assets[path] = kind(Package(path))
        return self.assets[path]

    def load(self, path: str) -> Any:
        path = self.redirectors.get(path, path)
        return next((asset for known, asset in self.assets.items() if known.lower() == path.lower()), None)

    def rename(self, asset: Any, path: str) -> bool:
        old = asset.outer.path
        if path in self.assets or old in self.read_only:
            return False
        self.assets[path] = self.assets.pop(old)
        self.disk.pop(old, None)
        asset.outer.path = path
        self.redirectors.pop(path, None)
        self.redirectors = {**{name: path if to == old else to for name, to in self.redirectors.items()}, old: path}
        return self.save(asset)

    def save(self, asset: Any, only_if_is_dirty: bool = False) -> bool:
        package = asset.outer
        if package.path in self.read_only:
            return False
        if package.is_dirty or not only_if_is_dirty:
            self.disk[package.path] = plain(asset)
            self.snapshots[package] = snapshot(asset)
            self.saves.append(package.path)
            package.is_dirty = False
        return True

    def _reload(self, packages_to_reload: list[Package], interaction_mode: Any) -> None:
        """The real one makes new objects, and points Python's to those."""
        if interaction_mode.name == "INTERACTIVE":
            raise RuntimeError("a dialog is waiting for an answer")
        for package in packages_to_reload:
            for saved, values in self.snapshots[package]:
                saved.values.update(values)

    def _outside_play(self, call: Callable[..., Any], refusal: Any) -> Callable[..., Any]:
        def guarded(*arguments: Any, **named: Any) -> Any:
            if not self.game.is_playing:
                return call(*arguments, **named)
            self.log.append("The Editor is currently in a play mode.")
            return refusal

        return guarded

    def _compile(self, blueprint: Any) -> None:
        if self.game.is_playing:
            raise RuntimeError("a Blueprint was compiled under the running game")
        blueprint.__dict__["compiled"] += 1

    def _import_curves(self, import_tasks: list[Any]) -> None:
        for task in (one.values for one in import_tasks):
            settings = task["factory"].values["automated_import_settings"]
            if not task["automated"] or settings.values["import_type"].name != "ECSV_CURVE_FLOAT":
                raise RuntimeError("a dialog is waiting for an answer")
            rows = [line.split(",") for line in Path(task["filename"]).read_text(encoding="utf-8").splitlines()]
            curve = self.add(f"{task['destination_path']}/{task['destination_name']}", self.unreal.CurveFloat)
            curve.__dict__["keys"] = [(float(time), float(value)) for time, value in rows]

    def _create_asset(self, asset_name: str, package_path: str, asset_class: Any, factory: Any) -> Any:
        if factory.makes is not asset_class:
            raise TypeError(f"a {type(factory).__name__} makes no {asset_class.__name__}")
        asset = self.add(f"{package_path}/{asset_name}", asset_class)
        if asset_class is self.unreal.DataTable:
            asset.values.update(row_struct=factory.get_editor_property("struct"), rows={})
        return asset

    @staticmethod
    def _new_object(type: Any, outer: Any = None) -> Any:
        kind = type.python_type if isinstance(type, Class) else type
        if not kind.is_instanced or not (outer is None or isinstance(outer, Object)):
            raise TypeError(f"a {kind.__name__} cannot be made inside {outer!r}")
        return kind() if outer is None else kind(outer)

    def _load_class(self, outer: None, name: str) -> Any:
        return Class(self.own_classes[name]) if name in self.own_classes else None

    def _fill_table(self, table: Any, text: str, struct: Any, is_json: bool) -> bool:
        if struct != table.values["row_struct"]:
            raise RuntimeError("a dialog is waiting for an answer")
        parse = self.header.parse_json if is_json else self.header.parse
        try:
            table.values["rows"] = parse(str(table.values["row_struct"]), text)
        except ValueError as problem:
            self.log.append(str(problem))
            return False
        table.outer.is_dirty = True
        return True

    def _column(self, table: Any, name: str) -> list[str]:
        kind = self.header.structs[str(table.values["row_struct"])].get(name)
        return [as_exported(kind, row.get(name, "0")) for row in table.values["rows"].values()] if kind else []

    def _fill_module(self) -> None:
        u = self.unreal
        add_enhanced_input(u, self.version)
        define(u, "DataTable", Object, row_struct=Property(Name, "None"))
        define(u, "InputAction_Factory", Object).makes = u.InputAction
        define(u, "InputMappingContext_Factory", Object).makes = u.InputMappingContext
        define(u, "DataTableFactory", Object, struct=Property(Name, "None")).makes = u.DataTable
        kinds = enum_property(u, "CSVImportType", "ECSV_DATA_TABLE ECSV_CURVE_FLOAT", "")
        settings = define(u, "CSVImportSettings", StructBase, import_type=kinds)
        factory = define(u, "CSVImportFactory", Object, automated_import_settings=Property(settings))
        texts = dict.fromkeys(("filename", "destination_path", "destination_name"), Property(str, ""))
        define(u, "AssetImportTask", Object, factory=Property(factory), automated=Property(bool, False), **texts)
        enum_property(u, "ReloadPackagesInteractionMode", "INTERACTIVE ASSUME_POSITIVE", "")
        add_characters(u)
        u.EnumBase, u.StructBase, u.Vector, u.Rotator = EnumBase, StructBase, Vector, Rotator
        u.log = u.log_warning = u.log_error = lambda arg: self.log.append(arg)
        u.new_object = self._new_object
        u.get_default_object = lambda type: type.python_type.defaults if isinstance(type, Class) else type()
        u.load_asset = lambda name: self.load(name)
        u.load_class = self._load_class
        u.load_object = lambda outer, name: self.load(name.partition(".")[0])
        u.SystemLibrary = SimpleNamespace(get_engine_version=lambda: f"{self.version}.0-0+++UE5")
        u.BlueprintEditorLibrary = SimpleNamespace(compile_blueprint=self._compile)
        u.AssetTools = SimpleNamespace(create_asset=self._create_asset, import_asset_tasks=self._import_curves)
        u.AssetToolsHelpers = SimpleNamespace(get_asset_tools=lambda: u.AssetTools)
        u.EditorAssetLibrary = SimpleNamespace(
            rename_loaded_asset=self._outside_play(self.rename, False),
            save_loaded_asset=self._outside_play(self.save, False),
            get_metadata_tag=self._outside_play(lambda asset, tag: self.tags.get(asset, {}).get(tag, ""), ""),
            set_metadata_tag=self._outside_play(
                lambda asset, tag, value: self.tags.setdefault(asset, {}).update({tag: value + ""}), None
            ),
        )
        u.EditorLoadingAndSavingUtils = SimpleNamespace(
            get_dirty_content_packages=lambda: [asset.outer for asset in self.assets.values() if asset.outer.is_dirty],
            reload_packages=self._reload,
        )
        u.DataTableFunctionLibrary = SimpleNamespace(
            fill_data_table_from_csv_string=lambda data_table, csv_string, import_row_struct=None: self._fill_table(
                data_table, csv_string, import_row_struct, False
            ),
            fill_data_table_from_json_string=lambda data_table, json_string, import_row_struct=None: self._fill_table(
                data_table, json_string, import_row_struct, True
            ),
            get_data_table_row_names=lambda table: [Name(name) for name in table.values["rows"]],
            get_data_table_column_as_string=lambda data_table, property_name: self._column(data_table, property_name),
        )
