"""Objects, structs and typed properties, as strict as Unreal's or more so."""

from __future__ import annotations

import enum
import struct
from dataclasses import dataclass
from typing import Any, ClassVar, Optional


class EnumBase(enum.Enum):
    pass


@dataclass(frozen=True)
class Name:
    """Not a `str`, as in Unreal."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Text:
    text: str
    # What its translations are found by. A text that is made from a string has none.
    key: str = ""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Vector:
    x: float
    y: float
    z: float


@dataclass(frozen=True)
class Property:
    # A class, a list of one class, or "float" for 32 bits.
    kind: Any
    default: Any = None
    # Its name in a package, for one that a test writes to a file.
    stored: str = ""


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return [_copied(item) for item in value]
    return value.copy() if isinstance(value, StructBase) else value


def _converted(kind: Any, value: Any) -> Any:
    if isinstance(kind, list) and isinstance(value, list):
        return [_converted(kind[0], item) for item in value]
    if kind in ("float", float) and type(value) in (int, float):
        return float(value) if kind is float else struct.unpack("f", struct.pack("f", value))[0]
    if kind in (Name, Text) and isinstance(value, str):
        return kind(value or "None") if kind is Name else kind(value)
    if isinstance(kind, type) and issubclass(kind, Object) and (value is None or isinstance(value, kind)):
        return value
    if type(value) is kind:
        return _copied(value)
    raise TypeError(f"cannot convert {value!r} to {kind}")


class Reflected:
    properties: ClassVar[dict[str, Property]] = {}
    values: dict[str, Any]

    def __init__(self) -> None:
        self.__dict__["values"] = {name: self.default_of(name) for name in self.properties}

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError(f"{name} must be set with set_editor_property")

    @classmethod
    def default_of(cls, name: str) -> Any:
        described = cls.properties[name]
        if isinstance(described.kind, list):
            return []
        if isinstance(described.kind, type) and issubclass(described.kind, StructBase):
            return described.kind()
        return _converted(described.kind, described.default)

    def _described(self, name: str) -> Property:
        if name not in self.properties:
            raise Exception(f"Failed to find property '{name}' on '{type(self).__name__}'")
        return self.properties[name]

    def get_editor_property(self, name: str) -> Any:
        self._described(name)
        return _copied(self.values[name])

    def set_editor_property(self, name: str, value: Any) -> None:
        self.values[name] = _converted(self._described(name).kind, value)


class StructBase(Reflected):
    def copy(self) -> Any:
        twin = type(self)()
        twin.values.update({name: _copied(value) for name, value in self.values.items()})
        return twin


@dataclass(frozen=True)
class Class:
    python_type: Any

    def get_name(self) -> str:
        return str(self.python_type.__name__)

    def get_path_name(self) -> str:
        return f"{self.python_type.script}.{self.get_name()}"


@dataclass(eq=False)
class Package:
    path: str
    is_dirty: bool = True


class Object(Reflected):
    script: ClassVar[str] = "/Script/EnhancedInput"
    # It lives inside the asset that uses it.
    is_instanced: ClassVar[bool] = False
    outer: Any

    def __init__(self, outer: Optional[Any] = None) -> None:
        super().__init__()
        self.__dict__["outer"] = outer

    def get_class(self) -> Class:
        return Class(type(self))

    def get_outermost(self) -> Any:
        return self.outer.get_outermost() if isinstance(self.outer, Object) else self.outer

    def get_path_name(self) -> str:
        return f"{self.outer.path}.{self.outer.path.rpartition('/')[2]}"

    def set_editor_property(self, name: str, value: Any) -> None:
        self._check_outers(value)
        super().set_editor_property(name, value)
        if self.get_outermost():
            self.get_outermost().is_dirty = True

    def _check_outers(self, value: Any) -> None:
        if isinstance(value, (list, StructBase)):
            for item in value if isinstance(value, list) else value.values.values():
                self._check_outers(item)
        elif isinstance(value, Object) and value.is_instanced and value.outer is not self:
            raise ValueError(f"the outer of a {type(value).__name__} must be the asset that holds it")


def plain(value: Any, is_root: bool = True) -> Any:
    """For comparing: dictionaries and lists, with another asset as its path."""
    if isinstance(value, Object) and not value.is_instanced and not is_root:
        return value.outer.path
    if isinstance(value, Reflected):
        return {"class": type(value).__name__, **{name: plain(item, False) for name, item in value.values.items()}}
    if isinstance(value, list):
        return [plain(item, False) for item in value]
    if isinstance(value, Vector):
        return [value.x, value.y, value.z]
    return value.name if isinstance(value, EnumBase) else str(value) if isinstance(value, (Name, Text)) else value
