"""Holds every sample and template against the exported schemas, with a real validator. Give it the stirrup program."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
STIRRUP = sys.argv.pop(1)


class Schemas(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as out:
            command = [STIRRUP, "export", ROOT / "samples/frontier", "--to", "schemas", "--out", out]
            subprocess.run(command, check=True, capture_output=True)
            cls.schemas = {path.name.split(".")[0]: json.loads(path.read_bytes()) for path in Path(out).iterdir()}

    def places_of_errors(self, asset, schema):
        return ["/".join(map(str, error.path)) for error in Draft7Validator(self.schemas[schema]).iter_errors(asset)]

    def test_each_is_a_valid_schema(self):
        for schema in self.schemas.values():
            Draft7Validator.check_schema(schema)

    def test_every_sample_is_valid(self):
        paths = [*ROOT.glob("samples/frontier/**/*.json"), *ROOT.glob("resources/templates/**/*.json")]
        self.assertGreater(len(paths), 50)
        for path in paths:
            asset = json.loads(path.read_bytes())
            for schema in ("asset", asset["type"]):
                self.assertEqual(self.places_of_errors(asset, schema), [], path)

    def test_a_mistake_is_found_at_its_place(self):
        for asset, place in [
            ({"type": "inputAction", "valueType": "axis4d"}, "valueType"),
            ({"type": "inputAction", "consumesInput": False}, ""),
            ({"type": "inputAction", "triggers": [{"type": "hold", "holdTimeThreshold": -1}]}, "triggers/0/holdTimeThreshold"),
            ({"type": "inputAction", "modifiers": [{"type": "deadzon"}]}, "modifiers/0/type"),
            ({"type": "mappingContext", "mappings": [{"key": "Space", "action": "A"}]}, "mappings/0/key"),
            ({"type": "mappingContext", "mappings": [{"key": "W"}]}, "mappings/0"),
            ({"type": "airDrop", "size": [1, 2]}, "size"),
        ]:
            self.assertEqual(self.places_of_errors(asset, "asset"), [place], asset)

    def test_references_are_completed(self):
        self.assertIn("IA_Jump", self.schemas["mappingContext"]["definitions"]["inputActionName"]["examples"])


unittest.main()
