"""Writes a fitted form into an action or a context. What the form does not mention stays as it is."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import unreal

from . import curves, rebinds
from .fingerprint import spell
from .fitting import find_class
from .inner_objects import editing
from .library import Record, has
from .reading import MAPPING_DATA, holder_of


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


@dataclass
class Writer:
    classes: dict[str, dict[str, Record]]
    actions: dict[str, Any]
    asset: Any
    warnings: list[str]

    def record(self, live: Any, form: Record) -> Any:
        for name, described in self.classes.get(form["class"], {}).items():
            holder = holder_of(live, name)
            kind, value = described["kind"], form.get(name, described["default"])
            if kind == "rebind":
                rebinds.write(live, form, self.asset)
            elif kind == "curve":
                points = form.get("properties", {}).get(name, [])
                live.set_editor_property(name, curves.find_or_make(value, points) if value else None)
            elif kind != "setting" and has(holder, name):
                self._property(holder, name, kind, value)
                if holder is not live:
                    live.set_editor_property(MAPPING_DATA, holder)
        return live

    def _property(self, owner: Any, name: str, kind: str, value: Any) -> None:
        present = owner.get_editor_property(name)
        if kind == "text" and spell(str(present)) == spell(value):
            return  # Setting it would lose its translations.
        if kind == "objects":
            value = [self._object(item) for item in value]
        elif kind == "profiles":
            value = {item["profile"]: self.record(self._struct_for(item), item) for item in value}
        elif kind == "structs":
            value = [self.record(self._struct_for(item), item) for item in value]
            if name == "mappings":  # Stirrup never sees these, so it is not Stirrup's to remove them.
                value += [item.copy() for item in present if item.get_editor_property("action") is None]
        elif kind == "action":
            value = self.actions[value]
        elif kind == "key":
            key = unreal.Key()
            key.set_editor_property("key_name", value)
            value = key
        elif kind == "vector":
            value = unreal.Vector(*value)
        elif kind == "enum":
            value = getattr(type(present), value)
        elif kind == "float":
            value = float(value)
        owner.set_editor_property(name, value)

    @staticmethod
    def _struct_for(form: Record) -> Any:
        # A struct that Unreal hands out is a view into its array, which is about to be replaced.
        return find_class(form["class"])() if form["live"] is None else form["live"].copy()

    def _object(self, form: Record) -> Any:
        if form["live"] is not None and spell(form.get("was", form)) == spell(form):
            return form["live"]
        item = unreal.new_object(find_class(form["class"])) if form["live"] is None else form["live"]
        with editing(item, self.asset):
            if form["live"] is None and form["class"].startswith("/"):
                self._fill_own_class(item, form)
            return self.record(item, form)

    def _fill_own_class(self, made: Any, form: Record) -> None:
        properties = form.get("properties")
        for name, value in properties.items() if isinstance(properties, dict) else ():
            try:
                self._stored_property(made, name, value)
            except Exception as error:
                self.warnings.append(f"set {name} of the new {form['class']} yourself: {error}")

    @staticmethod
    def _stored_property(owner: Any, stored_name: str, value: Any) -> None:
        """Takes a name and a value as a package stores them. Python renames C++ properties, but not a Blueprint's."""
        if value is None:
            raise ValueError("its value was not imported")
        name = _snake_case(re.sub(r"^b(?=[A-Z])", "", stored_name))
        name = stored_name if has(owner, stored_name) else name
        present = owner.get_editor_property(name)
        if isinstance(present, unreal.EnumBase):
            value = getattr(type(present), _snake_case(value.rpartition(":")[2]).upper())
        elif isinstance(present, unreal.Vector):
            value = unreal.Vector(*value)
        elif isinstance(value, dict) and "$package" in value:
            value = unreal.load_object(None, f"{value['$package']}.{value['$name']}")
        owner.set_editor_property(name, value)
