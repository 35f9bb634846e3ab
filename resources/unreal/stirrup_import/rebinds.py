"""The player-mappable name of an action or a mapping, with its display name and category, in both of Unreal's
generations. The rest of those settings is never touched."""

from __future__ import annotations

from typing import Any

import unreal

from .fingerprint import spell
from .inner_objects import editing
from .library import Record, has, optional

SETTINGS = "player_mappable_key_settings"
OPTIONS = "player_mappable_options"
BEHAVIOR = "setting_behavior"
# The name of a mapping that players cannot change, whatever its action's.
IGNORED = "None"
TEXTS = ("display_name", "display_category")


def can_hold(owner: Any, name: str) -> bool:
    return has(owner, BEHAVIOR) if name == IGNORED else has(owner, SETTINGS) or has(owner, OPTIONS)


def is_real(name: str) -> bool:
    return name not in ("", IGNORED)


def _behavior(owner: Any) -> str:
    return str(owner.get_editor_property(BEHAVIOR).name) if has(owner, BEHAVIOR) else ""


def _in_force(owner: Any) -> Any:
    """A mapping that is set back to inherit keeps the settings that it had."""
    if optional(owner, SETTINGS) is not None and _behavior(owner) != "INHERIT_SETTINGS_FROM_ACTION":
        return owner.get_editor_property(SETTINGS)
    return owner.get_editor_property(OPTIONS) if optional(owner, "is_player_mappable") else None


def read_name(owner: Any) -> str:
    name = "" if _in_force(owner) is None else str(_in_force(owner).get_editor_property("name"))
    if is_real(name) and _behavior(owner) != "IGNORE_SETTINGS":
        return name
    return IGNORED if _behavior(owner) in ("IGNORE_SETTINGS", "OVERRIDE_SETTINGS") else ""


def read_text(owner: Any, name: str) -> str:
    return str(_in_force(owner).get_editor_property(name)) if is_real(read_name(owner)) else ""


def _fill(holder: Any, form: Record) -> None:
    name = form["rebind_name"]
    holder.set_editor_property("name", name or "None")
    for text in TEXTS if is_real(name) else ():
        if spell(str(holder.get_editor_property(text))) != spell(form.get(text, "")):  # Or its translations would go.
            holder.set_editor_property(text, form.get(text, ""))


def write(owner: Any, form: Record, asset: Any) -> None:
    name = form["rebind_name"]
    if read_name(owner) == name and all(spell(read_text(owner, one)) == spell(form.get(one, "")) for one in TEXTS):
        return
    if not has(owner, SETTINGS):
        options = owner.get_editor_property(OPTIONS)
        _fill(options, form)
        owner.set_editor_property(OPTIONS, options)
        owner.set_editor_property("is_player_mappable", bool(name))
        return
    if optional(owner, "is_player_mappable"):
        owner.set_editor_property("is_player_mappable", False)
    if has(owner, BEHAVIOR):
        behavior = {"": "INHERIT_SETTINGS_FROM_ACTION", IGNORED: "IGNORE_SETTINGS"}.get(name, "OVERRIDE_SETTINGS")
        owner.set_editor_property(BEHAVIOR, getattr(unreal.PlayerMappableKeySettingBehaviors, behavior))
        if not is_real(name):
            return
    settings = owner.get_editor_property(SETTINGS)
    if settings is None:
        settings = unreal.new_object(unreal.PlayerMappableKeySettings)
    with editing(settings, asset):
        _fill(settings, form)
    owner.set_editor_property(SETTINGS, settings)
