"""What the tests share: a project and an export in a temporary folder, the real program, and an editor."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from stand_in.editor import Editor
from stand_in.packages import package_bytes

SOURCE = Path(__file__).resolve().parents[2]
CORPUS = SOURCE.parent / "shared" / "corpus"
INPUT = "/Game/Stirrup/Input/"
TABLES = "/Game/Stirrup/Tables/"


def assign(owner: Any, **values: Any) -> Any:
    """As a person does in the editor."""
    for name, value in values.items():
        getattr(owner, "edit_by_hand", owner.set_editor_property)(name, value)
    return owner


def mappings_in(saved: Any) -> Any:
    return saved.get("default_key_mappings", saved)["mappings"]


class ExchangeCase(unittest.TestCase):
    version = "5.7"
    # Whether the game is built with each header.
    has_code = True
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.project = self.folder / "project"
        self.out = self.folder / "out"
        self.editor = Editor(self.version)
        self.u = self.editor.unreal

    @property
    def log(self) -> str:
        return "\n".join(self.editor.log)

    def stirrup(self, *arguments: Any, status: int = 0) -> str:
        command = [os.environ["STIRRUP"], *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout + done.stderr

    def file_of(self, name: str) -> Path:
        return next((file for file in self.project.rglob("*.json") if file.stem == name), self.project / f"{name}.json")

    def read(self, name: str) -> Any:
        return json.loads(self.file_of(name).read_text(encoding="utf-8"))

    def write(self, name: str, /, **fields: Any) -> None:
        """Makes an asset, or changes some of its fields."""
        if not self.project.exists():
            self.project.mkdir()
            self.write("project", type="project")
        tree = self.read(name) if self.file_of(name).exists() else {}
        self.file_of(name).write_text(json.dumps({**tree, **fields}), encoding="utf-8")

    def rename(self, old: str, new: str) -> None:
        """References follow by the former name."""
        self.write(old, formerNames=[name for name in self.read(old).get("formerNames", []) if name != new] + [old])
        self.file_of(old).rename(self.file_of(old).with_stem(new))

    def export(self) -> str:
        """Gives the report."""
        self.stirrup("export", self.project, "--to", "unreal", "--out", self.out)
        return (self.out / "report.txt").read_text(encoding="utf-8")

    def apply(self, *arguments: str) -> None:
        self.export()
        if self.has_code and (self.out / "StirrupRows.h").exists():
            self.editor.compile(self.out / "StirrupRows.h")
        try:
            self.editor.run(self.out, *arguments)
        except RuntimeError as error:
            raise RuntimeError(f"{error}\n{self.log}") from error

    def import_from_editor(self, *flags: str) -> str:
        for path, asset in self.editor.assets.items():
            self.editor.save(asset)
            file = self.folder / f"Content{path.removeprefix('/Game')}.uasset"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(package_bytes(asset))
        return self.stirrup("import", self.folder / "Content", self.project, *flags)

    def inner(self, asset: Any, kind: Any, /, **values: Any) -> Any:
        return assign(self.u.new_object(getattr(self.u, kind) if isinstance(kind, str) else kind, asset), **values)

    def mapping(self, action: Any, key: str, **values: Any) -> Any:
        values["key"] = assign(self.u.Key(), key_name=key)
        return assign(self.u.EnhancedActionKeyMapping(), action=action, **values)

    def set_mappings(self, context: Any, mappings: list[Any]) -> None:
        if self.version == "5.7":
            assign(context, default_key_mappings=assign(self.u.InputMappingContextMappingData(), mappings=mappings))
        else:
            assign(context, mappings=mappings)

    def mappable(self, context: Any, name: str, display_name: str) -> dict[str, Any]:
        """What makes a mapping one that players can change."""
        if self.version == "5.1":
            options = assign(self.u.PlayerMappableKeyOptions(), name=name, display_name=display_name)
            return {"is_player_mappable": True, "player_mappable_options": options}
        settings = self.inner(context, "PlayerMappableKeySettings", name=name, display_name=display_name)
        behavior = self.u.PlayerMappableKeySettingBehaviors.OVERRIDE_SETTINGS
        return {"player_mappable_key_settings": settings, "setting_behavior": behavior}
