"""Holds this build to what earlier releases left in tests/fixtures/released. Give it the stirrup program.

With --list after that, it prints this build's interface, to be kept as a new release's interface.txt.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

RELEASES = sorted((Path(__file__).resolve().parents[1] / "fixtures/released").glob("version*"))
STIRRUP = sys.argv.pop(1)


def stirrup(*arguments):
    run = subprocess.run([STIRRUP, *arguments], capture_output=True, text=True)
    assert run.returncode == 0, f"{arguments}: {run.stdout}{run.stderr}"
    return run.stdout


def fields_of(schema, place):
    """Each field with its default, and each choice. Files leave defaults out, so a changed one changes them."""
    if isinstance(schema, list):
        for item in schema:
            yield from fields_of(item, place)
    elif isinstance(schema, dict):
        properties = schema.get("properties", {})
        place += f"/{properties['type']['const']}" if "const" in properties.get("type", {}) else ""
        yield from (f"choice {place} {choice}" for choice in schema.get("enum", []))
        for name, field in properties.items():
            if isinstance(field, dict) and name not in ("type", "version", "$schema", "formerNames"):
                yield f"field {place}/{name} {json.dumps(field.get('default'))}"
                yield from fields_of(field, f"{place}/{name}")
        for name, inner in schema.get("definitions", {}).items():
            yield from [] if name.endswith("Name") else fields_of(inner, name)
        for word in ("items", "allOf", "anyOf", "oneOf", "then", "additionalProperties"):
            yield from fields_of(schema.get(word), place)


def places_in(value, place):
    """The fields of a trace, with * for an index or a name of the project's."""
    if isinstance(value, dict):
        place += f":{value['type']}" if place == "/events/*" else ""
        for name, inner in value.items():
            yield from places_in(inner, place + ("/*" if name[0].isupper() else f"/{name}"))
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        for inner in value:
            yield from places_in(inner, place + "/*")
    elif value != []:
        yield f"trace {place}"


def interface(project):
    lines = set()
    for command in re.findall(r"^  ([a-z]+) ", stirrup("--help"), re.MULTILINE):
        lines |= {f"flag {command} {flag}" for flag in re.findall(r"(?:^  |,)(--[a-z-]+)", stirrup(command, "--help"), re.M)}
    with tempfile.TemporaryDirectory() as out:
        stirrup("export", project, "--to", "schemas", "--out", out)
        for path in Path(out).glob("*.json"):
            lines.update([] if path.name.startswith("asset.") else fields_of(json.loads(path.read_bytes()), ""))
    for take in (project / "takes").iterdir():
        for line in stirrup("play", project, take).splitlines():
            lines.update(places_in(json.loads(line), ""))
    return lines


def values_of(folder):
    assets = {path.relative_to(folder): json.loads(path.read_bytes()) for path in folder.rglob("*.json")}
    return {path: {**asset, "version": None} for path, asset in assets.items()}


class Released(unittest.TestCase):
    def setUp(self):
        self.assertTrue(RELEASES)

    def test_projects_open_without_a_problem_and_their_takes_hold(self):
        for release in RELEASES:
            problems = json.loads(stirrup("check", release / "project", "--json"))
            self.assertEqual([one for one in problems if one["severity"] == "error" or "unknown" in one["code"]], [])
            stirrup("test", release / "project")

    def test_saving_them_keeps_every_value(self):
        for release in RELEASES:
            with tempfile.TemporaryDirectory() as copy:
                shutil.copytree(release / "project", copy, dirs_exist_ok=True)
                stirrup("format", copy)
                self.assertEqual(values_of(Path(copy)), values_of(release / "project"))

    def test_bundles_play_as_their_projects_do(self):
        for release in RELEASES:
            for take in (release / "project/takes").iterdir():
                from_bundle = stirrup("play", release / "project.bundle.json", take)
                self.assertTrue(from_bundle == stirrup("play", release / "project", take), take)

    def test_no_field_default_choice_flag_or_trace_field_has_gone(self):
        for release in RELEASES:
            promised = set((release / "interface.txt").read_text().splitlines())
            self.assertGreater(len(promised), 500)
            now = interface(release / "project")
            # A text that had to be given has no default. It may become one that can be left empty.
            now |= {line.removesuffix('""') + "null" for line in now if line.endswith(' ""')}
            self.assertEqual(promised - now, set())


if __name__ == "__main__":
    if sys.argv[1:] == ["--list"]:
        print("\n".join(sorted(interface(RELEASES[-1] / "project"))))
    else:
        unittest.main()
