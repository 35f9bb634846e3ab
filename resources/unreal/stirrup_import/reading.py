"""A live action or context as a form: the same records that the export holds, each with its object as "live"."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Callable

from . import rebinds
from .fingerprint import spell
from .library import Record, has, package_of

ENGINE_PREFIX = "/Script/EnhancedInput."
# From 5.7 a context's mappings are inside this struct, and its own `mappings` is no longer used.
MAPPING_DATA = "default_key_mappings"


def holder_of(owner: Any, name: str) -> Any:
    """The object or the struct that has the property."""
    return owner.get_editor_property(MAPPING_DATA) if name == "mappings" and has(owner, MAPPING_DATA) else owner


@dataclass
class Reader:
    classes: dict[str, dict[str, Record]]
    id_of: Callable[[Any], str]

    def record(self, live: Any, class_name: str) -> Record:
        form: Record = {"class": class_name, "live": live}
        for name, described in self.classes.get(class_name, {}).items():
            value = self._property(holder_of(live, name), name, described)
            if not described["isExtra"] or spell(value) != spell(described["default"]):
                form[name] = value
        return form

    def _property(self, owner: Any, name: str, described: Record) -> Any:
        kind = described["kind"]
        if kind == "rebind":
            return rebinds.read_name(owner)
        if kind == "setting":
            return rebinds.read_text(owner, name)
        if not has(owner, name):
            return described["default"]
        value = owner.get_editor_property(name)
        if kind == "objects":
            return self._complete([self.record(item, self._class_of(item)) for item in value if item is not None])
        if kind == "structs":
            return self._complete([self.record(item, described["struct"]) for item in value])
        if kind == "profiles":
            named = sorted(((str(profile), data) for profile, data in value.items()), key=lambda pair: pair[0])
            return [{**self.record(data, described["struct"]), "profile": profile} for profile, data in named]
        if kind == "curve":
            return "" if value is None else package_of(value)
        if kind == "action":
            return None if value is None else self.id_of(value)
        if kind == "key":
            return str(value.get_editor_property("key_name"))
        if kind == "vector":
            return [value.x, value.y, value.z]
        if kind == "enum":
            return value.name
        return str(value) if kind == "text" else value

    def _class_of(self, item: Any) -> str:
        """The name of one that Stirrup knows, or else the whole path."""
        path = str(item.get_class().get_path_name())
        name = path.removeprefix(ENGINE_PREFIX)
        return name if name in self.classes else path

    @staticmethod
    def _complete(records: list[Record]) -> list[Record]:
        """Like Stirrup's import, it passes over a mapping, a chord or a step that has no action."""
        return [record for record in records if all(value is not None for value in record.values())]
