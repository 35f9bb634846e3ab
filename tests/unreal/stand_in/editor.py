"""One open project: its assets, what is on its disk, its log, and the `unreal` module that reaches them."""

from __future__ import annotations

import re
import runpy
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest import mock

from .classes import add_enhanced_input, define
from .reflection import Class, EnumBase, Name, Object, Package, Property, StructBase, Vector, plain
from .rows import Header, as_exported


class Editor:
    def __init__(self, version: str) -> None:
        self.version = version
        self.assets: dict[str, Any] = {}
        self.redirectors: dict[str, str] = {}
        # Each asset as it was when it was last saved.
        self.disk: dict[str, Any] = {}
        self.saves: list[str] = []
        self.read_only: set[str] = set()
        self.log: list[str] = []
        self.tags: dict[Any, dict[str, str]] = {}
        self.own_classes: dict[str, Any] = {}
        self.header = Header("")
        self.unreal: Any = ModuleType("unreal")
        self._fill_module()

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
            self.saves.append(package.path)
            package.is_dirty = False
        return True

    def _create_asset(self, asset_name: str, package_path: str, asset_class: Any, factory: Any) -> Any:
        if factory.makes is not asset_class:
            raise TypeError(f"a {type(factory).__name__} makes no {asset_class.__name__}")
        asset = self.add(f"{package_path}/{asset_name}", asset_class)
        if asset_class is self.unreal.DataTable:
            asset.values.update(row_struct=factory.get_editor_property("struct"), rows={})
        return asset

    @staticmethod
    def _new_object(type: Any, outer: Any) -> Any:
        kind = type.python_type if isinstance(type, Class) else type
        if not kind.is_instanced or not isinstance(outer, Object):
            raise TypeError(f"a {kind.__name__} cannot be made inside {outer!r}")
        return kind(outer)

    def _load_class(self, outer: None, name: str) -> Any:
        return Class(self.own_classes[name]) if name in self.own_classes else None

    def _fill_table(self, table: Any, text: str, is_json: bool = False) -> bool:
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
        u.EnumBase, u.StructBase, u.Vector = EnumBase, StructBase, Vector
        u.log = u.log_warning = u.log_error = self.log.append
        u.new_object = self._new_object
        u.get_default_object = lambda kind: kind()
        u.load_asset = self.load
        u.load_class = self._load_class
        u.load_object = lambda outer, name: self.load(name.partition(".")[0])
        u.AssetToolsHelpers = SimpleNamespace(get_asset_tools=lambda: SimpleNamespace(create_asset=self._create_asset))
        u.EditorAssetLibrary = SimpleNamespace(
            rename_loaded_asset=self.rename,
            save_loaded_asset=lambda asset, only_if_is_dirty=True: self.save(asset, only_if_is_dirty),
            get_metadata_tag=lambda asset, tag: self.tags.get(asset, {}).get(tag, ""),
            set_metadata_tag=lambda asset, tag, value: self.tags.setdefault(asset, {}).update({tag: value + ""}),
        )
        u.EditorLoadingAndSavingUtils = SimpleNamespace(
            get_dirty_content_packages=lambda: [asset.outer for asset in self.assets.values() if asset.outer.is_dirty]
        )
        u.DataTableFunctionLibrary = SimpleNamespace(
            fill_data_table_from_csv_string=self._fill_table,
            fill_data_table_from_json_string=lambda table, text: self._fill_table(table, text, is_json=True),
            get_data_table_row_names=lambda table: [Name(name) for name in table.values["rows"]],
            get_data_table_column_as_string=self._column,
        )
