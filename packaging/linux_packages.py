"""Makes the .deb, or the portable folder for other Linux systems, of a finished build: deb|portable BUILD."""

import os
import re
import shutil
import sys
from pathlib import Path

from bundling import add_font, copy_into, install_afresh, output_of, version_of
from notices import Library, debian_library, header_libraries, write_notices

# These are the desktop's own. The graphics and sound drivers load them too, and may need newer ones than ours.
OF_THE_SYSTEM = re.compile(
    r"(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z|GL|GLX|EGL|OpenGL|drm|gbm|X11|X11-xcb|xcb"
    r"|wayland-(client|cursor|egl)|fontconfig|freetype|harfbuzz|glib-2\.0|dbus-1|udev|asound|pulse))\.so.*"
)
QT_PLUGINS = (
    "platforms/libqxcb.so",
    "platforms/libqwayland-*.so",
    "xcbglintegrations/*",
    "wayland-shell-integration/libxdg-shell.so",
    "wayland-decoration-client/*",
    "wayland-graphics-integration-client/libqt-plugin-wayland-egl.so",
    "platforminputcontexts/*",
    "iconengines/libqsvgicon.so",
    "imageformats/libq[sjg]*.so",
    "renderers/libopenglrenderer.so",
)


def needs_of(file: Path) -> set[Path]:
    """The libraries that it loads, and theirs, but for the system's own and what only those load."""
    places = dict(re.findall(r"(\S+) => (/\S+)", output_of("ldd", file)))
    found: set[Path] = set()
    waiting = [file]
    while waiting:
        for name in output_of("patchelf", "--print-needed", waiting.pop()).split():
            if not OF_THE_SYSTEM.fullmatch(name) and not name.startswith("libstirrup"):
                if (library := Path(places[name])) not in found:
                    found.add(library)
                    waiting.append(library)
    return found


def library_of(file: Path, is_in_runtime: bool) -> Library:
    # dpkg knows some files by /lib and some by /usr/lib, which are one folder.
    package = output_of("dpkg-query", "-S", "*" + str(file.resolve()).removeprefix("/usr")).partition(": ")[0]
    return debian_library(package, is_in_runtime=is_in_runtime)


def make_deb(build: Path) -> None:
    """It holds only what is compiled in. The rest are packages that it depends on."""
    shutil.rmtree(build / "notices", ignore_errors=True)
    write_notices(build / "notices", "linux", [*header_libraries(), debian_library("libfmt-dev", "MIT", is_in_runtime=True)])
    print(output_of("cpack", "--config", build / "CPackConfig.cmake", "-B", build), end="")


def make_portable(build: Path) -> None:
    folder = build / f"stirrup-{version_of(build)}-linux-{os.uname().machine}"
    install_afresh(build, folder)
    private = folder / "lib/stirrup"
    programs = list((folder / "bin").iterdir())
    runtime = next(folder.glob("lib*/**/libstirrup.so.1"))
    all_plugins = Path(output_of("qmake6", "-query", "QT_INSTALL_PLUGINS").strip())
    plugins = [file for pattern in QT_PLUGINS for file in all_plugins.glob(pattern)]
    for_runtime = needs_of(runtime)
    needed = for_runtime.union(*map(needs_of, programs + plugins))

    own_files = [copy_into(private, file) for file in needed]
    own_files += [copy_into(private / "plugins" / file.parent.name, file) for file in plugins]
    for file in programs + own_files:
        output_of("patchelf", "--set-rpath", f"$ORIGIN/{os.path.relpath(private, file.parent)}", file)
    # In an export, libstirrup finds its libraries beside it.
    output_of("patchelf", "--set-rpath", f"$ORIGIN:$ORIGIN/{os.path.relpath(private, runtime.parent)}", runtime)
    for file in for_runtime:
        copy_into(folder / "share/stirrup/runtime", private / file.name)
    (folder / "bin/qt.conf").write_text("[Paths]\nPrefix = ../lib/stirrup\nPlugins = plugins\n")

    libraries = [library_of(file, file in for_runtime) for file in [*needed, *plugins]]
    write_notices(folder, "linux", [*libraries, *header_libraries(), add_font(folder)])
    output_of("tar", "--owner=0", "--group=0", "-C", build, "-czf", f"{folder}.tar.gz", folder.name)
    print(f"Made {folder} and {folder}.tar.gz.")


if __name__ == "__main__":
    {"deb": make_deb, "portable": make_portable}[sys.argv[1]](Path(sys.argv[2]))
