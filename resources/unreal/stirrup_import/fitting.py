"""Fits an exported form to this version of the engine and to the asset as it is, without changing anything."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Callable, Optional

import unreal

from . import rebinds
from .fingerprint import spell
from .library import Failure, Record, has, optional
from .reading import holder_of

# How a record finds its former self, from the surest sign to the weakest. That keeps whatever Stirrup does not know
# of, such as a mapping's metadata, when its key changes or the list is reordered.
_SIGNS: list[Callable[[Record], Any]] = [
    spell,
    lambda record: record.get("profile"),
    lambda record: "key" in record and (record["action"], record["key"]),
    lambda record: record.get("rebind_name"),
    lambda record: record.get("action"),
    lambda record: record.get("key", record["class"]),
]


def pair(wanted: list[Record], present: list[Record]) -> list[Optional[Record]]:
    pairs: list[Optional[Record]] = [None] * len(wanted)
    for sign in _SIGNS:
        taken = set(map(id, pairs))
        free: dict[Any, list[Record]] = {}
        for record in present:
            if id(record) not in taken and sign(record):
                free.setdefault(sign(record), []).append(record)
        for i, record in enumerate(wanted):
            if pairs[i] is None and free.get(sign(record)):
                pairs[i] = free[sign(record)].pop(0)
    return pairs


def find_class(name: str) -> Any:
    return unreal.load_class(None, name) if name.startswith("/") else getattr(unreal, name, None)


@dataclass
class Fitter:
    classes: dict[str, dict[str, Record]]
    usable_actions: set[str]
    warnings: list[str]
    # Whether the last exchange knew the asset's extra properties. If not, those that Stirrup has not set are kept.
    knows_extras: bool
    has_kept_extras: bool = False
    # Such properties that Stirrup has set otherwise.
    clashes: list[str] = field(default_factory=list)

    def record(self, wanted: Record, present: Optional[Record]) -> Record:
        """What is to be written, with the object or the struct to reuse as "live"."""
        fitted = {**wanted, "live": present["live"] if present else None, "was": present}
        for name, described in self.classes.get(wanted["class"], {}).items():
            fitted[name] = self._value(fitted, present or {}, name, described)
            if described["isExtra"] and spell(fitted[name]) == spell(described["default"]):
                del fitted[name]
        return fitted

    def _value(self, wanted: Record, present: Record, name: str, described: Record) -> Any:
        class_name, kind, default = wanted["class"], described["kind"], described["default"]
        value, there = wanted.get(name, default), present.get(name, default)
        if kind == "setting":
            if not rebinds.is_real(wanted["rebind_name"]):
                return default
        elif not self._can_hold(class_name, name, described, value):
            if spell(value) != spell(default):
                shown = "its overrides" if kind == "profiles" else repr(value)
                self.warnings.append(f"this engine cannot set {name} of {class_name} to {shown}")
            return there
        if name in present and described["isExtra"] and not self.knows_extras:
            if name not in wanted:
                self.has_kept_extras = True
                return there
            if spell(value) != spell(there):
                self.clashes.append(name)
        if kind == "action" and value not in self.usable_actions:
            raise Failure(f"it uses the action {value}, which is not there")
        if name == "input_mode_filter_options" and value == "USE_CUSTOM_QUERY" and there != value:
            self.warnings.append("set its query of input modes yourself, since Stirrup does not hold one")
        return self._items(value, there) if kind in ("objects", "structs", "profiles") else value

    @staticmethod
    def _can_hold(class_name: str, name: str, described: Record, value: Any) -> bool:
        kind = find_class(class_name)
        sample = holder_of(kind() if issubclass(kind, unreal.StructBase) else unreal.get_default_object(kind), name)
        if described["kind"] == "rebind":
            return rebinds.can_hold(sample, value)
        return has(sample, name) and (described["kind"] != "enum" or hasattr(type(optional(sample, name)), value))

    def _items(self, wanted: list[Record], present: list[Record]) -> list[Record]:
        wanted = [self._available(record) for record in wanted]
        items = []
        for record, old in zip(wanted, pair(wanted, present)):
            if old is None and record["class"] == "InputModifierResponseCurveUser" and "properties" not in record:
                self.warnings.append("a user curve is left out, since its points were never imported. Import it again")
            elif old is None and find_class(record["class"]) is None:
                raise Failure(f"it needs the class {record['class']}, which this project does not have")
            else:
                items.append(self.record(record, old))
        return items

    def _available(self, record: Record) -> Record:
        if record["class"] != "InputTriggerRepeatedTap" or find_class(record["class"]) is not None:
            return record
        self.warnings.append("this engine has no InputTriggerRepeatedTap, so a single tap stands in for it")
        shared = {name: value for name, value in record.items() if name in self.classes["InputTriggerTap"]}
        return {"class": "InputTriggerTap", **shared}
