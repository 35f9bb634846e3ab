"""The hash by which a change on either side is noticed. Stirrup computes the same one from its own assets."""

from __future__ import annotations

import struct
from typing import Any

# A record's "properties" only fill a new object, "live" is its object in the editor, and "was" is that object's record.
UNHASHED = ("properties", "live", "was")


def spell(value: Any) -> bytes:
    """Equal for values that Unreal cannot tell apart."""
    if value is None:
        return b"0"
    if isinstance(value, bool):
        return b"t" if value else b"f"
    if isinstance(value, (int, float)):
        (single,) = struct.unpack(">f", struct.pack(">f", value))
        return b"n" + struct.pack(">f", single or 0.0).hex().encode()
    if isinstance(value, list):
        return b"[" + b"".join(map(spell, value)) + b"]"
    if isinstance(value, dict):
        names = sorted(name for name in value if name not in UNHASHED)
        return b"{" + b"".join(spell(name) + spell(value[name]) for name in names) + b"}"
    text = str(value).strip(" \t\r\n").encode()
    return b"s%d:%s" % (len(text), text)


def fingerprint(form: Any) -> str:
    """64-bit FNV-1a."""
    state = 0xCBF29CE484222325
    for byte in spell(form):
        state = (state ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    return f"{state:016x}"


def without(form: Any, names: set[str]) -> Any:
    if isinstance(form, dict):
        return {name: without(value, names) for name, value in form.items() if name not in (*names, *UNHASHED)}
    return [without(item, names) for item in form] if isinstance(form, list) else form


def differences(old: Any, new: Any, place: str = "") -> list[str]:
    """A line for each change that would make one form of the other."""
    if spell(old) == spell(new):
        return []
    if isinstance(old, dict) and isinstance(new, dict) and old["class"] == new["class"]:
        pairs = [(name, old.get(name), new.get(name)) for name in {**new, **old} if name not in UNHASHED]
        return [line for name, *pair in pairs for line in differences(pair[0], pair[1], f"{place}.{name}".lstrip("."))]
    if isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old + new):
        if len(old) == len(new):
            return [line for i, pair in enumerate(zip(old, new)) for line in differences(*pair, f"{place}[{i}]")]
        before, after = set(map(spell, old)), set(map(spell, new))
        lines = [f"{place}: remove {_brief(item)}" for item in old if spell(item) not in after]
        lines += [f"{place}: add {_brief(item)}" for item in new if spell(item) not in before]
        return lines or [f"{place}: {len(old)} items -> {len(new)}"]
    return [f"{place}: {_brief(old)} -> {_brief(new)}"]


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_brief, value))}]"
    if isinstance(value, dict):
        return f"{value['key']} for {value['action']}" if "key" in value else str(value["class"])
    if value is None:
        return "the default"
    return f"{value:.7g}" if isinstance(value, float) else repr(value)
