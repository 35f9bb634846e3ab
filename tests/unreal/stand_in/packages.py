"""Writes an asset of the stand-in as the .uasset that 5.4 would save, so that Stirrup can import it."""

from __future__ import annotations

import struct
from typing import Any

from .reflection import EnumBase, Name, Object, Reflected, StructBase, Text, Vector

_SUMMARY_SIZE = 300
_EXPORT_SIZE = 112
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

    def export(self, owner: Object, name: str) -> int:
        body = b"\0" + self.properties(owner) + _ints(0)
        start = _ints(self.refer(owner.get_class().get_path_name())) + bytes(12) + self.name(name) + bytes(4)
        self.exports.append((start, body))
        return len(self.exports)

    def properties(self, owner: Reflected) -> bytes:
        """An object leaves out its defaults, and a struct does not."""
        written = b""
        for name, value in owner.values.items():
            if isinstance(owner, Object) and value == owner.default_of(name):
                continue
            described = owner.properties[name]
            data = self.value(described.kind, value)
            written += self.name(described.stored) + self.type_tree(described.kind) + _ints(len(data))
            written += (b"\x10" if value is True else b"\x08" if isinstance(value, Vector) else b"\0") + data
        return written + self.name("None")

    def type_tree(self, kind: Any) -> bytes:
        if isinstance(kind, list):
            return self.name("ArrayProperty") + _ints(1) + self.type_tree(kind[0])
        if kind in _SCALARS:
            return self.name(_SCALARS[kind][0]) + _ints(0)
        if issubclass(kind, (StructBase, Vector)):
            return self.name("StructProperty") + _ints(1) + self.name(kind.__name__) + _ints(0)
        stems = {bool: "Bool", Name: "Name", Text: "Text", EnumBase: "Enum", Object: "Object"}
        return self.name(next(stem for base, stem in stems.items() if issubclass(kind, base)) + "Property") + _ints(0)

    def value(self, kind: Any, value: Any) -> bytes:
        if isinstance(kind, list):
            return _ints(len(value)) + b"".join(self.value(kind[0], item) for item in value)
        if kind in _SCALARS:
            return struct.pack(_SCALARS[kind][1], value)
        if isinstance(value, Object):
            return _ints(self.export(value, "Inner") if value.is_instanced else self.refer(value.get_path_name()))
        if isinstance(value, StructBase):
            return self.properties(value)
        if isinstance(value, Vector):
            return struct.pack("<3d", value.x, value.y, value.z)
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
