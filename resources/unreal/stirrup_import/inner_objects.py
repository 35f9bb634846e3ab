"""Modifiers, triggers and key settings. Python refuses to edit one while it is inside an asset."""

from __future__ import annotations

import uuid
from contextlib import contextmanager
from typing import Any, Iterator

import unreal


def _free_name(item: Any) -> str:
    return f"{item.get_class().get_name()}_{uuid.uuid4().hex[:8]}S"


@contextmanager
def editing(item: Any, asset: Any) -> Iterator[None]:
    """Keeps it outside the asset meanwhile. A new one, made with no outer, moves in afterwards."""
    is_inside = item.get_outermost() == asset.get_outermost()
    name, outer = (item.get_name(), item.get_outer()) if is_inside else (_free_name(item), asset)
    if is_inside:
        item.rename(_free_name(item), unreal.new_object(unreal.InputModifierNegate).get_outer())
    try:
        yield
    finally:
        item.rename(name, outer)
