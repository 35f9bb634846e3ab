"""Makes the Windows folder, its zip and its installer, of what packaging/windows/package.sh has built in TOP."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from bundling import add_font, copy_into, install_afresh, output_of, version_of
from notices import Library, debian_library, header_libraries, read, write_notices

MINGW = "x86_64-w64-mingw32-"
QT_PLUGINS = (
    "platforms/qwindows",
    "iconengines/qsvgicon",
    "imageformats/qsvg",
    "imageformats/qjpeg",
    "renderers/openglrenderer",
)
# Source, licence, the files that hold it, and whether it is in libstirrup.
SOURCES = (
    ("fmtlib", "MIT", "LICENSE*", True),
    ("xxhash", "BSD-2-Clause", "LICENSE", True),
    ("utf8proc", "MIT; Unicode", "LICENSE.md", True),
    ("sleef", "BSL-1.0", "LICENSE.txt", True),
    ("icu", "Unicode", "LICENSE", False),
    ("nlopt", "LGPL-2.1-or-later; MIT", "COPYING src/algs/*/COPY*", False),
    ("libzip", "BSD-3-Clause", "LICENSE", False),
    ("pugixml", "MIT", "LICENSE.md", False),
    ("assimp", "BSD-3-Clause; MIT", "LICENSE contrib/rapidjson/license.txt contrib/poly2tri/LICENSE", False),
    ("libsdl2", "Zlib", "LICENSE.txt src/hidapi/LICENSE-bsd.txt", False),
    ("qt6-base", "LGPL-3.0-only", "LICENSES/LGPL-3.0-only.txt LICENSES/GPL-3.0-only.txt", False),
    ("qt6-svg", "LGPL-3.0-only", "LICENSES/LGPL-3.0-only.txt", False),
    ("qt6-3d", "LGPL-3.0-only", "LICENSES/LGPL-3.0-only.txt", False),
)
NOT_BUILT = re.compile("android|cocoa|dbus|forkfd|freetype|gradle|sql|testlib|vulkan|wasm|xcb|assimp|tests|examples", re.I)


def add_needed_dlls(file: Path, folder: Path, places: list[Path]) -> None:
    """One that is in none of the places is Windows' own."""
    for name in re.findall(r"DLL Name: (\S+)", output_of(MINGW + "objdump", "-p", file)):
        found = next((place / name for place in places if (place / name).exists()), None)
        if found and not (folder / name).exists():
            add_needed_dlls(copy_into(folder, found), folder, places)


def add_msvc_library(folder: Path, work: Path) -> None:
    """CMake's package names it too, since MinGW's linker reads both kinds."""
    names = re.findall(r"\] (stirrup\w+)$", output_of(MINGW + "objdump", "-p", folder / "bin/libstirrup.dll"), re.MULTILINE)
    (work / "libstirrup.def").write_text("\n".join(["LIBRARY libstirrup.dll", "EXPORTS", *names, ""]))
    output_of("llvm-dlltool", "-m", "i386:x86-64", "-d", work / "libstirrup.def", "-l", folder / "lib/libstirrup.lib")
    config = folder / "lib/cmake/Stirrup/StirrupConfig-release.cmake"
    config.write_text(config.read_text().replace("libstirrup.dll.a", "libstirrup.lib"))


def parts_of_qt(source: Path) -> str:
    """The notices of others' code in a Qt module, from Qt's own records of it."""
    notices = []
    for file in sorted(source.glob("src/**/qt_attribution.json")):
        if NOT_BUILT.search(str(file.relative_to(source))):
            continue
        records = json.loads(read(file), strict=False)
        for part in records if isinstance(records, list) else [records]:
            holders = part.get("Copyright", [])
            files = [part[key] for key in ("CopyrightFile", "LicenseFile") if key in part] + part.get("LicenseFiles", [])
            texts = [file.parent / name for name in files] or [source / "LICENSES" / f"{part.get('LicenseId')}.txt"]
            notices += [f"It holds {part['Name']} ({part['License']}).", *([holders] if isinstance(holders, str) else holders)]
            notices.append(read(*filter(Path.is_file, texts)) + "\n")
    return "\n".join(notices)


def libraries_in(sources: Path) -> list[Library]:
    libraries = [
        *header_libraries(),
        debian_library("libutfcpp-dev", "BSL-1.0"),
        debian_library("libz-mingw-w64", "Zlib"),
        debian_library("gcc-mingw-w64-base", "GPL-3.0 with the GCC Runtime Library Exception", is_in_runtime=True),
        debian_library("mingw-w64-common", "ZPL-2.1; MIT; public domain", is_in_runtime=True),
    ]
    for name, licence, patterns, is_in_runtime in SOURCES:
        files = [file for pattern in patterns.split() for file in sorted((sources / name).glob(pattern))]
        if not files:
            sys.exit(f"{sources / name} has no {patterns}. Correct SOURCES in {__file__}.")
        version = read(sources / f"{name}.version").strip()
        libraries.append(Library(name, version, licence, f"{read(*files)}\n\n{parts_of_qt(sources / name)}", is_in_runtime))
    return libraries


def write_removals(folder: Path, script: Path) -> None:
    """The uninstaller names each file that it removes, and removes a folder only if that leaves it empty."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        inside = str(path.relative_to(folder)).replace("/", "\\")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{inside}"\n')
    script.write_text("".join(lines))


def main(top: Path) -> None:
    folder, build = top / "package", top / "stirrup"
    programs = folder / "bin"
    install_afresh(build, folder)
    copy_into(programs, build / "bin/libstirrup_godot.dll")
    for plugin in QT_PLUGINS:
        copy_into((programs / plugin).parent, top / f"prefix/plugins/{plugin}.dll")
    compilers = Path(output_of(MINGW + "g++-posix", "-print-libgcc-file-name").strip()).parent
    for file in [*programs.rglob("*.exe"), *programs.rglob("*.dll")]:
        add_needed_dlls(file, programs, [top / "prefix/bin", compilers, Path("/usr/x86_64-w64-mingw32/lib")])
    output_of(MINGW + "strip", "--strip-unneeded", *programs.rglob("*.dll"))
    add_msvc_library(folder, top)
    write_notices(folder, "windows", [*libraries_in(top / "sources"), add_font(folder)])

    version = version_of(build)
    stem = top / f"stirrup-{version}-windows"
    shutil.make_archive(str(stem), "zip", folder)
    write_removals(folder, top / "removals.nsh")
    defines = {"VERSION": version, "FOLDER": folder, "REMOVALS": top / "removals.nsh", "OUT": f"{stem}-setup.exe"}
    script = Path(__file__).parent / "windows/installer.nsi"
    subprocess.run(["makensis", "-V2", "-WX", *(f"-D{name}={value}" for name, value in defines.items()), script], check=True)
    print(f"Made {folder}, {stem}.zip and {stem}-setup.exe.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
