"""The objects that hold a character's values, and those values by a path such as "movement.rotation_rate.yaw"."""

from __future__ import annotations

from typing import Any

import unreal

from .library import Failure, Record, optional


def _parts(character: Any, components: list[Any]) -> Record:
    def first(kind: Any) -> Any:
        return next((component for component in components if isinstance(component, kind)), None)

    return {
        "pawn": character,
        "movement": character.get_editor_property("character_movement"),
        "capsule": character.get_editor_property("capsule_component"),
        "arm": first(unreal.SpringArmComponent),
        "camera": first(unreal.CameraComponent),
    }


def parts_of_blueprint(blueprint: Any) -> Record:
    character = unreal.get_default_object(blueprint.generated_class())
    if not isinstance(character, unreal.Character):
        raise Failure("it is not the Blueprint of a Character. Correct the enginePath in Stirrup")
    functions = unreal.SubobjectDataBlueprintFunctionLibrary
    # An engine without this call can only give a parent's own component, which must not be changed for a child.
    if not hasattr(functions, "get_object_for_blueprint"):
        return _parts(character, [])
    subsystem = unreal.get_engine_subsystem(unreal.SubobjectDataSubsystem)
    found = map(functions.get_data, subsystem.k2_gather_subobject_data_for_blueprint(blueprint))
    return _parts(character, [functions.get_object_for_blueprint(data, blueprint) for data in found])


def parts_of_pawn(pawn: Any) -> Record:
    kinds = (unreal.SpringArmComponent, unreal.CameraComponent)
    return _parts(pawn, [pawn.get_component_by_class(kind) for kind in kinds])


def read(parts: Record, path: str) -> Any:
    """None if the character lacks that part, or this engine that property."""
    part, *names = path.split(".")
    value = parts[part]
    for name in names:
        value = optional(value, name)
    return value.name if isinstance(value, unreal.EnumBase) else value


def _set(owner: Any, names: list[str], value: Any) -> None:
    present = owner.get_editor_property(names[0])
    if len(names) > 1:
        present = present.copy()
        _set(present, names[1:], value)
        value = present
    elif isinstance(present, unreal.EnumBase):
        value = getattr(type(present), value)
    owner.set_editor_property(names[0], float(value) if isinstance(present, float) else value)


def write(parts: Record, path: str, value: Any) -> None:
    part, *names = path.split(".")
    _set(parts[part], names, value)


def is_same(one: Any, other: Any) -> bool:
    """Within what a 32-bit float, and the rounding of a default such as the walkable angle, leave of a number."""
    if isinstance(one, (int, float)) and isinstance(other, (int, float)):
        return abs(one - other) <= 2e-6 + 1e-5 * abs(other)
    return bool(one == other)
