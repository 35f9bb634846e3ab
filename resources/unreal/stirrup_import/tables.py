"""Decides what becomes of each DataTable, and does it."""

from __future__ import annotations

import csv
import hashlib
import io
import json
import re
from decimal import Decimal
from pathlib import Path
from typing import Any

import unreal

from . import library, saving
from .library import FINGERPRINT_TAG, Failure, Job, Record

# The hash of the text that filled it.
SOURCE_TAG = "Stirrup.Source"
ROW_NAMES = "---"


def _hash(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _read_columns(table: Any, names: list[str]) -> dict[str, list[str]]:
    functions = unreal.DataTableFunctionLibrary
    return {
        name: [
            str(cell)
            for cell in (
                functions.get_data_table_row_names(table)
                if name == ROW_NAMES
                else functions.get_data_table_column_as_string(table, name)
            )
        ]
        for name in names
    }


def _agrees(written: str, read: str) -> bool:
    """Unreal respells paths, enums, lists and structs, so only numbers and flags can be compared."""
    if re.fullmatch(r"-?\d+(\.\d+)?", written) and re.fullmatch(r"-?\d+(\.\d+)?", read):
        return abs(Decimal(written) - Decimal(read)) <= Decimal("1e-6")  # A mask has more bits than a float.
    return written not in ("True", "False") or written.lower() == read.lower()


def _is_json(text: str) -> bool:
    return not text.startswith(ROW_NAMES)


def _cells(text: str) -> list[list[str]]:
    """The header, and then the rows. A table in JSON has at least one."""
    if not _is_json(text):
        return list(csv.reader(io.StringIO(text, newline="")))
    rows = json.loads(text, parse_float=lambda digits: format(Decimal(digits), "f"))
    return [[ROW_NAMES, *list(rows[0])[1:]], *([str(cell) for cell in row.values()] for row in rows)]


def _differences(text: str, table: Any) -> list[str]:
    header, *rows = _cells(text)
    live = _read_columns(table, header)
    places = {name.lower(): i for i, name in enumerate(live[ROW_NAMES])}
    kept = {row[0].lower() for row in rows}
    lines = [f"remove row {name}" for name in live[ROW_NAMES] if name.lower() not in kept]
    for row in rows:
        if row[0].lower() not in places:
            lines.append(f"add row {row[0]}")
            continue
        for column, written in zip(header[1:], row[1:]):
            read = live[column][places[row[0].lower()]] if live[column] else None
            if read is None or not _agrees(written, read):
                lines.append(f"{row[0]}.{column}: {read} -> {written}")
    return lines


class Tables:
    def __init__(self, data: Record, folder: Path) -> None:
        self.jobs = [Job(entry) for entry in data["tables"]]
        self._folder = folder

    def has_header(self) -> bool:
        return any(hasattr(unreal, job.entry["struct"]) for job in self.jobs)

    def _text(self, job: Job) -> str:
        return (self._folder / str(job.entry["file"])).read_bytes().decode()

    def _column_hashes(self, job: Job) -> dict[str, str]:
        """One for each column, so that a new or a removed one is not taken for an edit."""
        header = _cells(self._text(job))[0]
        return {name: _hash(cells) for name, cells in _read_columns(job.asset, header).items()}

    @staticmethod
    def _struct(job: Job) -> Any:
        name = job.entry["struct"]
        if not hasattr(unreal, name):
            raise Failure(f"the struct F{name} is not there. Build with the new StirrupRows.h, or use --skip-tables")
        return getattr(unreal, name).static_struct()

    @staticmethod
    def locate(job: Job) -> None:
        library.locate(job, unreal.DataTable)

    def plan(self, job: Job, is_forced: bool) -> None:
        struct = self._struct(job)
        if job.asset is None:
            return
        if job.asset.get_editor_property("row_struct") != struct:
            raise Failure(f"its rows are not F{job.entry['struct']}. Move it or delete it")
        then = json.loads(saving.tag_of(job.asset, FINGERPRINT_TAG) or "{}")
        now = self._column_hashes(job)
        is_untouched = bool(then) and all(then.get(name, value) == value for name, value in now.items())
        is_current = saving.tag_of(job.asset, SOURCE_TAG) == _hash(self._text(job))
        if is_untouched and is_current and not job.moves and not saving.is_unsaved(job.asset):
            job.verdict = "unchanged"
            return
        job.verdict = "update"
        job.lines += [f"refill from {job.entry['file']}", *_differences(self._text(job), job.asset)]
        # One with no rows holds no work, and is what a failed first run leaves.
        is_empty = not then and now[ROW_NAMES] == _hash([])
        if not (is_untouched or is_empty or is_forced):
            job.stop_at_conflict(bool(then))

    def place(self, job: Job) -> None:
        if job.asset is not None:
            library.move(job)
            return
        factory = unreal.DataTableFactory()
        factory.set_editor_property("struct", self._struct(job))
        library.create(job, unreal.DataTable, factory)

    def write(self, job: Job) -> None:
        if job.verdict == "unchanged":
            return
        text = self._text(job)
        functions = unreal.DataTableFunctionLibrary
        fill = functions.fill_data_table_from_csv_string
        if _is_json(text):
            fill = functions.fill_data_table_from_json_string
        # Without the struct, Unreal asks for it in a dialog. 5.0 does not take one.
        is_first_release = str(unreal.SystemLibrary.get_engine_version()).startswith("5.0.")
        is_filled = fill(job.asset, text, *([] if is_first_release else [self._struct(job)]))
        # Also what a refusal has left is Stirrup's own.
        tags = {FINGERPRINT_TAG: json.dumps(self._column_hashes(job)), SOURCE_TAG: _hash(text) if is_filled else ""}
        if not is_filled:
            saving.set_tags(job.asset, tags)
            raise Failure("Unreal refused its rows, and it is not saved. Build with this export's StirrupRows.h")
        saving.save(job, tags)

    def check(self, job: Job) -> None:
        mismatches = _differences(self._text(job), job.asset)
        if mismatches:
            raise Failure("it does not read back as it was written: " + "; ".join(mismatches[:10]))
