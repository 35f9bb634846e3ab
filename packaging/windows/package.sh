#!/usr/bin/env bash
# Cross-builds Stirrup for Windows, and packs it. GODOT may name the engine, which writes its extensions' header.
# Run again, it goes on where it stopped. The command line and the library come first, since Qt takes longest.
set -euo pipefail
cd "$(dirname "$0")/../.."
top=$PWD/build-mingw

packaging/windows/libraries.sh
has_qt=$([ -f "$top/done/qt_3d" ] && echo ON || echo OFF)
cmake --preset mingw -DSTIRRUP_STUDIO="$has_qt" >/dev/null
cmake --build "$top/stirrup" -j "$(nproc)" --target stirrup
echo "stirrup.exe and libstirrup.dll are in build-mingw/stirrup/bin." >&2

if [ -z "${GODOT:-}" ]; then
    tests/engines/get_godot.sh build-godot/engine
    GODOT=$PWD/build-godot/engine/godot
fi
cmake -S resources/godot/addons/stirrup/source -B "$top/godot" -G Ninja --toolchain "$PWD/packaging/windows/toolchain.cmake" \
    -DGODOT="$GODOT" -DSTIRRUP_HEADERS="$PWD/core/api/include" -DSTIRRUP_BINARIES="$top/stirrup/bin" -Wno-dev \
    --no-warn-unused-cli >/dev/null
cmake --build "$top/godot" -j "$(nproc)"

packaging/windows/qt.sh
cmake --preset mingw -DSTIRRUP_STUDIO=ON >/dev/null
cmake --build "$top/stirrup" -j "$(nproc)" --target stirrup-studio
/usr/bin/python3 -B packaging/windows_package.py "$top"
