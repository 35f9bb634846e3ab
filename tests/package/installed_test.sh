#!/usr/bin/env bash
# Installs a build, and builds and runs the C example against that as a game would. Give it the build's folder.
set -euo pipefail
released=$(cd "$(dirname "$0")/../fixtures/released" && pwd)
work=$(mktemp -d)
example=
trap '[ -z "$example" ] || kill "$example" 2>/dev/null; rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/elsewhere" >/dev/null
cd "$work"
mv elsewhere prefix
stirrup=prefix/bin/stirrup
library=$(find "$work/prefix" -name libstirrup.so)

if nm -D --defined-only "$library" | grep -v ' T stirrup[A-Z]' || ldd "$library" | grep -E 'Qt|SDL|assimp'; then
    echo "The library has more than its interface, or needs more than it should." >&2
    exit 1
fi

$stirrup new game --template frontier
$stirrup export game --to runtime --out out >/dev/null
cp -r prefix/share/doc/stirrup/samples/runtime example
cmake -S example -B built -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix" -DCMAKE_C_FLAGS="-std=c99 -Wall -Wextra -Werror" >/dev/null
cmake --build built

read -ra flags < <(PKG_CONFIG_PATH=$(dirname "$library")/pkgconfig pkg-config --cflags --libs stirrup)
cat >ids.c <<'END'
#include "out/stirrup_ids.h"
#include <stirrup/world.h>
int main(void) { return stirrupId("IA_Jump") != STIRRUP_INPUT_ACTION_IA_Jump || stirrupId("W") != STIRRUP_KEY_W; }
END
cc -std=c99 -Wall -Wextra -Wpedantic -Werror ids.c "${flags[@]}" -o ids
LD_LIBRARY_PATH=$(dirname "$library") ./ids
for release in "$released"/version*; do
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$release/program.c" "${flags[@]}" -o program
    LD_LIBRARY_PATH=$(dirname "$library") ./program "$release/project.bundle.json"
done
echo '#include <stirrup/world.hpp>' | c++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only "${flags[0]}" -x c++ -

wait_for() {
    for _ in $(seq 300); do
        ! grep -q "$1" log || return 0
        sleep 0.1
    done
    cat log
    echo "The example never said: $1" >&2
    exit 1
}
built/runtime_example out/project.bundle.json 90 >log &
example=$!
wait_for "IA_Jump started"
wait_for "plays Roll"
sed -i 's/"section": "Roll"/"section": "Leap"/' game/tables/DT_Dismount.json
$stirrup export game --to runtime --out out >/dev/null
wait_for "Picked up a new export"
wait_for "plays Leap"
