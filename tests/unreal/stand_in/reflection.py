"""Objects, structs and typed properties, as strict as Unreal's or more so."""

from __future__ import annotations

import enum
import struct
from dataclasses import dataclass, field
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
class Property:
    # A class, a list of one class, a dictionary from `str` to one, or "float" for 32 bits.
    kind: Any
    default: Any = None
    # Its name in a package, for one that a test writes to a file.
    stored: str = ""


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return [_copied(item) for item in value]
    if isinstance(value, dict):
        return {name: _copied(item) for name, item in value.items()}
    return value.copy() if isinstance(value, StructBase) else value


def _converted(kind: Any, value: Any) -> Any:
    if isinstance(kind, list) and isinstance(value, list):
        return [_converted(kind[0], item) for item in value]
    if isinstance(kind, dict) and isinstance(value, dict):
        return {name + "": _converted(kind[str], item) for name, item in value.items()}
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
        if isinstance(described.kind, (list, dict)):
            return type(described.kind)()
        if described.default is None and isinstance(described.kind, type) and issubclass(described.kind, StructBase):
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


class Numbers(StructBase):
    """A struct that is stored raw, and whose members can be read as attributes."""

    def __init__(self, *values: float, **named: float) -> None:
        super().__init__()
        for name, value in {**dict(zip(self.properties, values)), **named}.items():
            self.set_editor_property(name, value)

    def __getattr__(self, name: str) -> Any:
        if name not in self.properties:
            raise AttributeError(name)
        return self.values[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.values == other.values


class Vector(Numbers):
    properties = dict.fromkeys("xyz", Property(float, 0))


class Rotator(Numbers):
    """Python's has this order, and a package has pitch, yaw and roll."""

    properties = dict.fromkeys(("roll", "pitch", "yaw"), Property(float, 0))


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
    inner_names: set[str] = field(default_factory=set)


TRANSIENT = Package("/Engine/Transient")


class Object(Reflected):
    script: ClassVar[str] = "/Script/EnhancedInput"
    # It lives inside the asset that uses it.
    is_instanced: ClassVar[bool] = False
    # Its properties can be edited only on an instance, which nothing inside an asset counts as.
    is_instance_only: ClassVar[bool] = False
    outer: Any
    own_name: str

    def __init__(self, outer: Any = TRANSIENT) -> None:
        super().__init__()
        self.__dict__.update(outer=outer, own_name=f"{type(self).__name__}_0")

    def get_class(self) -> Class:
        return Class(type(self))

    def get_name(self) -> str:
        is_asset = isinstance(self.outer, Package) and self.outer is not TRANSIENT
        return str(self.outer.path.rpartition("/")[2]) if is_asset else self.own_name

    def get_outer(self) -> Any:
        return self.outer

    def get_outermost(self) -> Any:
        return self.outer.get_outermost() if isinstance(self.outer, Object) else self.outer

    def get_path_name(self) -> str:
        return f"{self.get_outermost().path}.{self.get_name()}"

    def rename(self, name: Optional[str] = None, outer: Any = None) -> bool:
        name, outer = name or self.own_name, outer or self.outer
        names = outer.get_outermost().inner_names if isinstance(outer, Object) else set()
        if name in names:
            raise Exception(f"Cannot rename: an object named {name} is already there")
        self.get_outermost().inner_names.discard(self.own_name)
        names.add(name)
        self.__dict__.update(outer=outer, own_name=name)
        return True

    def set_editor_property(self, name: str, value: Any) -> None:
        if self.is_instance_only and self.get_outermost() is not TRANSIENT:
            self._described(name)
            raise Exception(f"Property '{name}' on '{type(self).__name__}' cannot be edited on templates")
        self.edit_by_hand(name, value)

    def edit_by_hand(self, name: str, value: Any) -> None:
        """As in the details panel."""
        self._check_outers(value)
        super().set_editor_property(name, value)
        self.get_outermost().is_dirty = True

    def _check_outers(self, value: Any) -> None:
        for item in _held_by(value):
            if item.is_instanced and item.outer is not self:
                raise ValueError(f"the outer of a {type(item).__name__} must be the asset that holds it")


def _held_by(value: Any) -> list[Object]:
    if isinstance(value, (list, dict, StructBase)):
        items = value.values if isinstance(value, StructBase) else value
        return [held for item in (items.values() if isinstance(items, dict) else items) for held in _held_by(item)]
    return [value] if isinstance(value, Object) else []


def snapshot(owner: Object) -> list[tuple[Object, dict[str, Any]]]:
    """The values of an object, and of each that lives inside it."""
    inner = [item for item in _held_by(owner.values) if item.is_instanced and item.outer is owner]
    return [(owner, _copied(owner.values)), *(entry for item in inner for entry in snapshot(item))]


def plain(value: Any, is_root: bool = True) -> Any:
    """For comparing: dictionaries and lists, with another asset as its path."""
    if isinstance(value, Object) and not value.is_instanced and not is_root:
        return value.outer.path
    if isinstance(value, Numbers):
        return list(value.values.values())
    if isinstance(value, Reflected):
        return {"class": type(value).__name__, **plain(value.values)}
    if isinstance(value, dict):
        return {name: plain(item, False) for name, item in value.items()}
    if isinstance(value, list):
        return [plain(item, False) for item in value]
    return value.name if isinstance(value, EnumBase) else str(value) if isinstance(value, (Name, Text)) else value
