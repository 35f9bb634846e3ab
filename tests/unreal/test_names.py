"""Every name that the script and the stand-in use is one that the real editor's Python has."""

from __future__ import annotations

import ast
import inspect
import json
import unittest
from types import SimpleNamespace
from typing import Any

from exchange_case import CORPUS, SOURCE, ExchangeCase
from stand_in.reflection import EnumBase, Reflected

LIST = CORPUS / "unreal-python-5.5.json"
# The list has only 133 classes, and not these.
UNLISTED = {"EnumBase", "Vector", "Rotator"}
# What the stand-in adds for its tests.
OWN = {"makes", "keys", "part", "defaults", "properties", "script", "is_instanced", "is_instance_only"}


@unittest.skipUnless(LIST.is_file(), "there is no corpus beside the source folder")
class Names(ExchangeCase):
    version = "5.5"

    def setUp(self) -> None:
        super().setUp()
        self.real = json.loads(LIST.read_text(encoding="utf-8"))

    def members(self, name: str, kind: str) -> dict[str, Any]:
        described = self.real["classes"].get(name)
        return {**self.members(described.get("base"), kind), **described.get(kind, {})} if described else {}

    def test_the_stand_in_has_no_other(self) -> None:
        checked = 0
        for name, value in vars(self.u).items():
            if name.startswith("_") or name in UNLISTED:
                continue
            if name[0].islower():
                self.assertIn(name, self.real["functions"])
                continue
            self.assertIn(name, self.real["classes"])
            if inspect.isclass(value) and issubclass(value, EnumBase):
                self.assertLessEqual({one.name for one in value}, set(self.real["classes"][name]["values"]), name)
            elif inspect.isclass(value) or isinstance(value, SimpleNamespace):
                is_reflected = inspect.isclass(value) and issubclass(value, Reflected)
                used = {one for one in value.properties if not one.startswith("$")} if is_reflected else set()
                self.assertLessEqual(used, self.members(name, "properties").keys(), name)
                calls = {one for one in vars(value) if not one.startswith("_")} - OWN
                self.assertLessEqual(calls, self.members(name, "methods").keys(), name)
                checked += len(used) + len(calls)
        self.assertGreater(checked, 150)

    def test_the_script_uses_no_other(self) -> None:
        """Also in the branches that no test takes."""
        classes = self.real["classes"]
        nodes = [
            node
            for file in (SOURCE / "resources" / "unreal").rglob("*.py")
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        ]
        named = {tuple(ast.unparse(node).split(".")[1:]) for node in nodes if _is_of_the_module(node)}
        self.assertGreater(len(named), 50)
        for outer, *inner in named:
            self.assertIn(outer, {*classes, *self.real["functions"], *UNLISTED})
            if inner:
                self.assertIn(inner[0], {*self.members(outer, "methods"), *classes[outer].get("values", [])})

        arguments: dict[str, set[str]] = {}
        for described in classes.values():
            for method, names in described.get("methods", {}).items():
                arguments.setdefault(method, set()).update(names)
        for call in (node for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)):
            method = ast.unparse(call.func).rpartition(".")[2]
            if method in arguments and "_" in method:
                self.assertLessEqual({keyword.arg for keyword in call.keywords}, arguments[method], method)

    def test_a_character_has_every_exported_property(self) -> None:
        self.write("Hero", type="character", enginePath="/Game/BP", planeConstraint=[0, 1, 0])
        self.write("Hero", thirdPersonCamera={"lag": 0.1, "rotationLag": 0.1})
        self.export()
        (entry,) = json.loads((self.out / "stirrup_data.json").read_text(encoding="utf-8"))["characters"]
        owners = {"pawn": "Character", "movement": "CharacterMovementComponent", "capsule": "CapsuleComponent"}
        owners.update(arm="SpringArmComponent", camera="CameraComponent")
        self.assertGreater(len(entry["values"]), 50)
        for path in entry["values"]:
            part, name, *_ = path.split(".")
            self.assertIn(name, self.members(owners[part], "properties"))


def _is_of_the_module(node: ast.AST) -> bool:
    inner = node
    while isinstance(inner, ast.Attribute):
        inner = inner.value
    return inner is not node and isinstance(inner, ast.Name) and inner.id == "unreal"
