"""What Unreal's header tool and its DataTable import would make of the generated header and the tables."""

from __future__ import annotations

import csv
import io
import json
import re
from decimal import Decimal
from typing import Any

_NUMBER = r"-?\d+(?:\.\d+)?"
_TEXT = r'"(?:[^"\\\n]|\\.)*"'
_PATH = r"(?:(?:/[^/\s.'\"]+){2,}\.[^/\s.'\"]+)?"
_PATTERNS = {
    "bool": "True|False",
    "double": _NUMBER,
    "int32": r"-?\d+",
    "int64": r"-?\d+",
    "FVector": rf"\(X={_NUMBER},Y={_NUMBER},Z={_NUMBER}\)",
    "FVector2D": rf"\(X={_NUMBER},Y={_NUMBER}\)",
}
_VECTORS = {"FVector": dict.fromkeys("XYZ", "double"), "FVector2D": dict.fromkeys("XY", "double")}


def _require_unique(names: list[str]) -> None:
    if len({name.lower() for name in names}) != len(names):
        raise ValueError(f"names must differ by more than their case: {names}")


def read_csv(text: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(text, newline=""), strict=True))


class Header:
    def __init__(self, code: str) -> None:
        enums = re.findall(r"UENUM\(.*\)\nenum class (\w+) : uint8\n\{([^}]*)\}", code)
        structs = re.findall(r"USTRUCT\(BlueprintType\)\nstruct (\w+)(?: : public (\w+))?\n\{(.*?)\n\};", code, re.S)
        _require_unique([found[0][1:] for found in enums + structs])
        self.enums: dict[str, list[str]] = {name: re.findall(r"\w+", body) for name, body in enums}
        # Each one's members, with their types.
        self.structs: dict[str, dict[str, str]] = {}
        for name, base, body in structs:
            members = [*self.structs.get(base, {}).items()]
            members += [(member, kind) for kind, member in re.findall(r"UPROPERTY\(.*\)\n\t(\S+) (\w+)", body)]
            _require_unique([member for member, _ in members])
            self.structs[name] = dict(members)
        for values in self.enums.values():
            _require_unique([*values, "true", "false"])

    def _pattern(self, kind: str, is_inner: bool) -> str:
        if kind in self.enums:
            return "|".join(self.enums[kind])
        if kind in self.structs:
            members = [f"{name}=(?:{self._pattern(inner, True)})" for name, inner in self.structs[kind].items()]
            return rf"\({','.join(members)}\)"
        if kind.startswith("TArray<"):
            item = self._pattern(kind[7:-1], True)
            return rf"|\((?:{item})(?:,(?:{item}))*\)"
        if kind == "TMap<FString,double>":
            entry = rf"\({_TEXT},{_NUMBER}\)"
            return rf"|\({entry}(?:,{entry})*\)"
        if kind in ("FString", "FName"):
            return _TEXT if is_inner else "(?s:.*)"
        return (_TEXT if is_inner else _PATH) if "SoftObject" in kind else _PATTERNS[kind]

    def _as_cell(self, kind: str, value: Any, is_inner: bool) -> str:
        """A JSON value, as CSV has it."""
        members = self.structs.get(kind) or _VECTORS.get(kind)
        if members:
            if not isinstance(value, dict) or list(value) != list(members):
                raise ValueError(f"{value!r} is no {kind}")
            return "(" + ",".join(f"{name}={self._as_cell(members[name], value[name], True)}" for name in value) + ")"
        if kind.startswith("TArray<") and isinstance(value, list):
            return "(" + ",".join(self._as_cell(kind[7:-1], item, True) for item in value) + ")" if value else ""
        if kind == "TMap<FString,double>" and isinstance(value, dict):
            entries = [f"({json.dumps(name)},{self._as_cell('double', value[name], True)})" for name in value]
            return f"({','.join(entries)})" if value else ""
        if kind == "bool" and isinstance(value, bool):
            return str(value)
        if kind in ("double", "int32", "int64") and isinstance(value, Decimal):
            return format(Decimal(repr(float(value))).normalize(), "f")  # It is read as a double.
        if kind.startswith("TArray<") or kind in ("bool", "double", "int32") or not isinstance(value, str):
            raise ValueError(f"{value!r} is no {kind}")
        return json.dumps(value, ensure_ascii=False) if is_inner and kind not in self.enums else value

    def parse_json(self, struct: str, text: str) -> dict[str, dict[str, str]]:
        members = self.structs[struct]
        rows = []
        for row in json.loads(text, parse_float=Decimal, parse_int=Decimal):
            if list(row) != ["Name", *members]:
                raise ValueError(f"the fields are not those of {struct}")
            cells = {name: self._as_cell(kind, row[name], False) for name, kind in members.items()}
            rows.append({"---": row["Name"], **cells})
        return self._checked(members, rows)

    def parse(self, struct: str, text: str) -> dict[str, dict[str, str]]:
        members = self.structs[struct]
        if text.partition("\n")[0].split(",") != ["---", *members]:
            raise ValueError(f"the columns are not those of {struct}")
        return self._checked(members, read_csv(text))

    def _checked(self, members: dict[str, str], rows: list[dict[str, str]]) -> dict[str, dict[str, str]]:
        """Rows by name. Raises ValueError for anything that does not fit the struct."""
        _require_unique([*(row["---"] for row in rows), "None", ""])
        patterns = {name: re.compile(self._pattern(kind, False)) for name, kind in members.items()}
        for row in rows:
            if re.search(r"[\"', \n\r\t]", row["---"]):
                raise ValueError(f"{row['---']!r} cannot be a row's name")
            for name, pattern in patterns.items():
                if not pattern.fullmatch(row[name]):
                    raise ValueError(f"{row[name]!r} is no {members[name]}")
        return {row.pop("---"): row for row in rows}


def as_exported(kind: str, cell: str) -> str:
    """Unreal does not give a cell back as it was written."""
    if kind == "double":
        return f"{float(cell):f}"
    return "None" if "SoftObject" in kind and not cell else cell
