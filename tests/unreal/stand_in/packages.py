"""Writes an asset of the stand-in as the .uasset that 5.4 would save, so that Stirrup can import it."""

from __future__ import annotations

import struct
from typing import Any

from .characters import Blueprint
from .classes import CurveFloat
from .reflection import EnumBase, Name, Numbers, Object, Reflected, Rotator, StructBase, Text, plain

_SUMMARY_SIZE = 300
_EXPORT_SIZE = 112
_COMPONENT_NAMES = {"CharacterMovementComponent": "CharMoveComp", "CapsuleComponent": "CollisionCylinder"}
_SCALARS = {"float": ("FloatProperty", "<f"), float: ("DoubleProperty", "<d"), int: ("IntProperty", "<i")}


def _ints(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def _string(text: str) -> bytes:
    return _ints(len(text) + 1) + text.encode("ascii") + b"\0"


class _Writer:
    def __init__(self) -> None:
        self.names: list[str] = []
        self.imports: list[bytes] = []
        self.exports: list[tuple[bytes, bytes]] = []

    def name(self, text: str) -> bytes:
        if text not in self.names:
            self.names.append(text)
        return _ints(self.names.index(text), 0)

    def refer(self, path: str) -> int:
        package, _, name = path.partition(".")
        self.imports.append(bytes(20) + self.name(package) + bytes(12))
        self.imports.append(bytes(16) + _ints(-len(self.imports)) + self.name(name) + bytes(12))
        return -len(self.imports)

    def tag(self, name: str, types: bytes, data: bytes, flags: bytes = b"\0") -> bytes:
        return self.name(name) + types + _ints(len(data)) + flags + data

    def curve(self, curve: CurveFloat) -> bytes:
        def struct_type(name: str) -> bytes:
            return self.name("StructProperty") + _ints(1) + self.name(name) + _ints(0)

        keys = _ints(len(curve.keys)) + b"".join(bytes(3) + struct.pack("<2f", *key) + bytes(16) for key in curve.keys)
        inner = self.tag("Keys", self.name("ArrayProperty") + _ints(1) + struct_type("RichCurveKey"), keys, b"\x08")
        return self.tag("FloatCurve", struct_type("RichCurve"), inner + self.name("None")) + self.name("None")

    def blueprint(self, blueprint: Blueprint) -> bytes:
        self.export(blueprint.part(""), f"Default__{blueprint.get_name()}_C")
        for added in blueprint.values["$added"]:
            self.export(added, f"{type(added).__name__}_GEN_VARIABLE")
        return self.tag("ParentClass", self.type_tree(Object), _ints(self.refer(blueprint.parent))) + self.name("None")

    def export(self, owner: Object, name: str) -> int:
        if isinstance(owner, Blueprint):
            properties = self.blueprint(owner)
        else:
            properties = self.curve(owner) if isinstance(owner, CurveFloat) else self.properties(owner)
        body = b"\0" + properties + _ints(0)
        start = _ints(self.refer(owner.get_class().get_path_name())) + bytes(12) + self.name(name) + bytes(4)
        self.exports.append((start, body))
        return len(self.exports)

    def properties(self, owner: Reflected) -> bytes:
        """An object leaves out its defaults, and a struct does not."""
        written = b""
        for name, value in owner.values.items():
            if isinstance(owner, Object) and plain(value, False) == plain(owner.default_of(name), False):
                continue
            described = owner.properties[name]
            flags = b"\x10" if value is True else b"\x08" if isinstance(value, Numbers) else b"\0"
            data = self.value(described.kind, value)
            written += self.tag(described.stored, self.type_tree(described.kind), data, flags)
        return written + self.name("None")

    def type_tree(self, kind: Any) -> bytes:
        if isinstance(kind, list):
            return self.name("ArrayProperty") + _ints(1) + self.type_tree(kind[0])
        if isinstance(kind, dict):
            return self.name("MapProperty") + _ints(2) + self.name("StrProperty") + _ints(0) + self.type_tree(kind[str])
        if kind in _SCALARS:
            return self.name(_SCALARS[kind][0]) + _ints(0)
        if issubclass(kind, StructBase):
            return self.name("StructProperty") + _ints(1) + self.name(kind.__name__) + _ints(0)
        stems = {bool: "Bool", Name: "Name", Text: "Text", EnumBase: "Enum", Object: "Object"}
        return self.name(next(stem for base, stem in stems.items() if issubclass(kind, base)) + "Property") + _ints(0)

    def value(self, kind: Any, value: Any) -> bytes:
        if isinstance(kind, list):
            return _ints(len(value)) + b"".join(self.value(kind[0], item) for item in value)
        if isinstance(kind, dict):
            return _ints(0, len(value)) + b"".join(_string(name) + self.properties(value[name]) for name in value)
        if kind in _SCALARS:
            return struct.pack(_SCALARS[kind][1], value)
        if isinstance(value, Object):
            name = _COMPONENT_NAMES.get(type(value).__name__, "Inner")
            return _ints(self.export(value, name) if value.is_instanced else self.refer(value.get_path_name()))
        if isinstance(value, Numbers):
            order = ("pitch", "yaw", "roll") if isinstance(value, Rotator) else ("x", "y", "z")
            return struct.pack("<3d", *(value.values[name] for name in order))
        if isinstance(value, StructBase):
            return self.properties(value)
        if isinstance(value, EnumBase) and value.name.startswith("MOVE_"):
            return self.name("MOVE_" + value.name[5:].title().replace("_", ""))
        if isinstance(value, EnumBase):
            return self.name(f"E{kind.__name__}::{value.name.title().replace('_', '')}")
        if isinstance(value, Text):
            return _ints(0) + b"\0" + _string("") + _string(value.key) + _string(value.text)
        return self.name(value.text) if isinstance(value, Name) else _ints(0) if value is None else b""


def package_bytes(asset: Object) -> bytes:
    out = _Writer()
    out.export(asset, asset.outer.path.rpartition("/")[2])
    names = b"".join(_string(name) + bytes(4) for name in out.names)
    imports_at = _SUMMARY_SIZE + len(names)
    exports_at = imports_at + len(b"".join(out.imports))
    header_size = exports_at + _EXPORT_SIZE * len(out.exports)
    table = bodies = b""
    for number, (start, body) in enumerate(out.exports, 1):
        entry = start + struct.pack("<2q", len(body), header_size + len(bodies)) + bytes(24)
        table += (entry + _ints(number == len(out.exports))).ljust(_EXPORT_SIZE, b"\0")
        bodies += body
    summary = b"\xc1\x83\x2a\x9e" + _ints(-8, 864, 522, 1012, 0, 0, header_size) + _string(asset.outer.path)
    summary += _ints(0, len(out.names), _SUMMARY_SIZE) + bytes(8) + _string("") + bytes(8)
    summary += _ints(len(out.exports), exports_at, len(out.imports), imports_at)
    return summary.ljust(_SUMMARY_SIZE, b"\0") + names + b"".join(out.imports) + table + bodies
