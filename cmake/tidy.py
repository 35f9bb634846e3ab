"""Runs clang-tidy on sources, several to a translation unit.

Nine tenths of its time go on the same library headers for every file, so the files of a target are joined end to
end. Where a joined unit does not compile, which a private name that two files share also causes, its halves are tried.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

MOST_IN_A_UNIT = 18
TIDY = ["clang-tidy", "--quiet", "--config-file=.clang-tidy", "--extra-arg=-fno-caret-diagnostics"]

Flags = tuple[str, ...]


def flags_by_file(build: Path) -> dict[Path, tuple[str, Flags]]:
    """With each file's target. Only what this platform builds has a compile command."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        target = words[words.index("-o") + 1].partition(".dir/")[0]
        known_to_clang = tuple(word for word in words[1 : words.index("-o")] if word != "-Wshadow=local")
        flags[Path(entry["file"]).resolve()] = (target, known_to_clang)
    return flags


def located(report: str, unit: str, files: list[Path]) -> str:
    """With each line of the joined unit given as the line of its file."""
    places = [f"{file}:{line + 1}" for file in files for line in range(file.read_bytes().count(b"\n"))]
    return re.sub(rf"{re.escape(unit)}:(\d+)", lambda found: places[min(int(found[1]), len(places)) - 1], report)


def findings(files: list[Path], flags: Flags) -> str:
    with tempfile.NamedTemporaryFile(suffix=files[0].suffix) as unit:
        unit.write(b"".join(file.read_bytes() for file in files))
        unit.flush()
        source = str(files[0]) if len(files) == 1 else unit.name
        run = subprocess.run([*TIDY, source, "--", *flags], capture_output=True, text=True, check=False)
    if run.returncode == 0:
        return ""
    if len(files) == 1:
        return run.stdout or f"{files[0]}: clang-tidy ended with {run.returncode}\n{run.stderr}"
    if run.stdout and "[clang-diagnostic-error]" not in run.stdout:
        return located(run.stdout, source, files)
    cause = next((line for line in run.stdout.splitlines() if "error: " in line), "").partition("error: ")[2]
    print(f"Splitting {files[0].name} to {files[-1].name}, which is slower: {cause}", file=sys.stderr, flush=True)
    half = len(files) // 2
    return findings(files[:half], flags) + findings(files[half:], flags)


def main(build: str, *names: str) -> int:
    known = flags_by_file(Path(build))
    groups: dict[tuple[str, Flags], list[Path]] = {}
    for file in sorted({Path(name).resolve() for name in names} & known.keys()):
        groups.setdefault(known[file], []).append(file)
    units = []
    for (_, flags), files in groups.items():
        count = -(-len(files) // MOST_IN_A_UNIT)
        units += [(files[len(files) * i // count : len(files) * (i + 1) // count], flags) for i in range(count)]
    status = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for found in pool.map(lambda unit: findings(*unit), sorted(units, key=lambda unit: -len(unit[0]))):
            print(found, end="", flush=True)
            status = 1 if found else status
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
