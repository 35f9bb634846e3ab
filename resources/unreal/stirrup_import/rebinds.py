"""The player-mappable name of an action or a mapping, in both of Unreal's generations. The rest of those settings,
such as the display name, is never touched."""

from __future__ import annotations

from typing import Any

import unreal

from .library import has, optional

SETTINGS = "player_mappable_key_settings"
OPTIONS = "player_mappable_options"


def is_supported(owner: Any) -> bool:
    return has(owner, SETTINGS) or has(owner, OPTIONS)


def read_name(owner: Any) -> str:
    holder = optional(owner, SETTINGS)
    if holder is None and optional(owner, "is_player_mappable"):
        holder = owner.get_editor_property(OPTIONS)
    name = "None" if holder is None else str(holder.get_editor_property("name"))
    return "" if name == "None" else name


def write_name(owner: Any, name: str, asset: Any) -> None:
    if read_name(owner) == name:
        return
    if not has(owner, SETTINGS):
        options = owner.get_editor_property(OPTIONS)
        options.set_editor_property("name", name or "None")
        owner.set_editor_property(OPTIONS, options)
        owner.set_editor_property("is_player_mappable", bool(name))
        return
    settings = owner.get_editor_property(SETTINGS)
    if settings is None:
        settings = unreal.new_object(unreal.PlayerMappableKeySettings, outer=asset)
        owner.set_editor_property(SETTINGS, settings)
    settings.set_editor_property("name", name or "None")
    if has(owner, "setting_behavior"):
        behaviors = unreal.PlayerMappableKeySettingBehaviors
        behavior = behaviors.OVERRIDE_SETTINGS if name else behaviors.INHERIT_SETTINGS_FROM_ACTION
        owner.set_editor_property("setting_behavior", behavior)
