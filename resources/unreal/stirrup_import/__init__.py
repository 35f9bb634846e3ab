"""Applies a Stirrup export inside the Unreal editor. Start it with import_stirrup.py."""
