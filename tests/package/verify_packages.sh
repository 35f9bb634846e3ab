#!/usr/bin/env bash
# Builds the last commit from a clone, deletes the clone, and then uses both its install and its .deb.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
git clone -q "$root" clone
(cd clone && cmake --preset default -DSTIRRUP_TESTS=OFF >/dev/null && cmake --build --preset default >/dev/null)
cmake --install clone/build --prefix "$work/installed" >/dev/null
cpack --config clone/build/CPackConfig.cmake -B "$work" >/dev/null
rm -rf clone

apt-get install --simulate ./stirrup_*.deb >/dev/null
dpkg-deb --field stirrup_*.deb Depends
dpkg-deb --extract stirrup_*.deb unpacked
desktop-file-validate unpacked/usr/share/applications/stirrup-studio.desktop
for prefix in installed unpacked/usr; do
    project=$(mktemp -d -p .)
    $prefix/bin/stirrup new "$project" --template frontier
    "$root/tests/ui/with_display.sh" $prefix/bin/stirrup-studio "$project" --play WalkTurnJump --trace trace --screenshot shot.png
    $prefix/bin/stirrup play "$project" WalkTurnJump | cmp - trace
    echo "From $prefix, a new project opens in the studio and plays its take."
done
