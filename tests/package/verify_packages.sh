#!/usr/bin/env bash
# Builds the last commit from a clone, deletes the clone, and then uses its install, its .deb and its portable folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
git clone -q "$root" clone
(cd clone && cmake --preset default -DSTIRRUP_TESTS=OFF >/dev/null && cmake --build --preset default >/dev/null)
cmake --install clone/build --prefix "$work/installed" >/dev/null
for kind in deb portable; do
    /usr/bin/python3 -B clone/packaging/linux_packages.py $kind clone/build >/dev/null
done
mv clone/build/stirrup_*.deb .
mkdir portable
tar -xf clone/build/stirrup-*.tar.gz -C portable --strip-components=1
rm -rf clone

apt-get install --simulate ./stirrup_*.deb >/dev/null
dpkg-deb --field stirrup_*.deb Depends
dpkg-deb --extract stirrup_*.deb unpacked
desktop-file-validate unpacked/usr/share/applications/stirrup-studio.desktop
grep -q '^glm ' unpacked/usr/share/doc/stirrup/LIBRARIES.txt
grep -q '^qt6-base ' portable/share/doc/stirrup/LIBRARIES.txt
for prefix in installed unpacked/usr portable; do
    project=$(mktemp -d -p .)
    $prefix/bin/stirrup new "$project" --template frontier
    "$root/tests/ui/with_display.sh" $prefix/bin/stirrup-studio "$project" --play WalkTurnJump --trace trace --screenshot shot.png
    $prefix/bin/stirrup play "$project" WalkTurnJump | cmp - trace
    echo "From $prefix, a new project opens in the studio and plays its take."
done
