"""What the packages that bring their own libraries share."""

import re
import shutil
import subprocess
from pathlib import Path

from notices import Library, debian_library


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def version_of(build: Path) -> str:
    version: str = re.findall(r"CMAKE_PROJECT_VERSION:STATIC=(.*)", (build / "CMakeCache.txt").read_text())[0]
    return version


def install_afresh(build: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    output_of("cmake", "--install", build, "--prefix", folder, "--strip")


def copy_into(folder: Path, file: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(file, folder))


def add_font(prefix: Path) -> Library:
    """The studio's layouts are made for it."""
    for style in ("Regular", "Italic", "Medium", "SemiBold", "Bold"):
        copy_into(prefix / "share/stirrup/fonts", Path(f"/usr/share/fonts/opentype/inter/Inter-{style}.otf"))
    return debian_library("fonts-inter", "OFL-1.1")
