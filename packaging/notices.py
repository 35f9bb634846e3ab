"""Lists the libraries in a package, and gathers their licences."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

COMMON_LICENCES = Path("/usr/share/common-licenses")


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    licence: str
    text: str
    is_in_runtime: bool = False
    """Whether libstirrup holds or loads it, so that a game must ship its notice."""

    def notice(self) -> str:
        return f"{self.name} {self.version}\n{'=' * 72}\n\n{self.text.strip()}\n"


def read(*files: Path) -> str:
    return "\n\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files)


def debian_library(package: str, licence: str = "", is_in_runtime: bool = False) -> Library:
    """An installed package, by its source's name. Unless it is given, the licence is what Debian's notice names."""
    query = ["dpkg-query", "-W", "-f", "${source:Package} ${source:Version}", package]
    name, version = subprocess.run(query, check=True, capture_output=True, text=True).stdout.split()
    text = read(Path("/usr/share/doc", package.partition(":")[0], "copyright"))
    named = dict.fromkeys(re.findall(r"^License: *(\S.*?) *$", text, re.MULTILINE))
    referred = sorted({found.rstrip(".") for found in re.findall(r"common-licenses/([\w.+-]+)", text)})
    full_texts = read(*(COMMON_LICENCES / file for file in referred if (COMMON_LICENCES / file).is_file()))
    return Library(name, version, licence or "; ".join(named) or "see its notice", f"{text}\n\n{full_texts}", is_in_runtime)


def header_libraries() -> list[Library]:
    """Those that are compiled into Stirrup on every system."""
    return [
        debian_library("libglm-dev", "MIT", is_in_runtime=True),
        debian_library("nlohmann-json3-dev", "MIT", is_in_runtime=True),
        debian_library("libcli11-dev", "BSD-3-Clause"),
        debian_library("libstb-dev", "MIT or public domain"),
    ]


def write_notices(prefix: Path, system: str, libraries: list[Library]) -> None:
    """Into the manual's folder, and for libstirrup into the folder that exports carry."""
    by_name = {library.name: library for library in sorted(libraries, key=lambda library: library.is_in_runtime)}
    ordered = sorted(by_name.values(), key=lambda library: library.name.lower())
    folder = prefix / "share/doc/stirrup/licences"
    folder.mkdir(parents=True, exist_ok=True)
    lines = [
        "The libraries in this package. Each one's notice is in the folder licences.",
        "Their sources are Debian's, at these versions: see https://sources.debian.org and https://snapshot.debian.org.",
        "",
    ]
    for library in ordered:
        (folder / f"{library.name}.txt").write_text(library.notice(), encoding="utf-8")
        lines.append(f"{library.name:<22} {library.version:<32} {library.licence}")
    (folder.parent / "LIBRARIES.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")

    runtime = prefix / f"share/stirrup/runtime/libstirrup-notices-{system}.txt"
    runtime.parent.mkdir(parents=True, exist_ok=True)
    parts = ["libstirrup uses these libraries. Ship this file with your game.\n"]
    runtime.write_text("\n\n".join(parts + [each.notice() for each in ordered if each.is_in_runtime]), encoding="utf-8")
