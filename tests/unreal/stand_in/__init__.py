"""A strict stand-in for the `unreal` module of the editor. It has only what the script and its tests use."""
