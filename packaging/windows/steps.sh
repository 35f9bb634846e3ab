# shellcheck shell=bash
# What qt.sh and libraries.sh share: resumable steps that build a Debian source for Windows, into build-mingw/prefix.
packaging=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
top=$(dirname "$packaging")/build-mingw
prefix=$top/prefix
mkdir -p "$prefix"/{include,lib/pkgconfig} "$top"/{done,logs}

debian() { "$packaging/debian_suite.sh" "$1" "$top/debian/$1" "${@:2}"; }

# step NAME: runs the function build_NAME, unless it has finished before with the text that it has now.
step() {
    local recipe status
    recipe=$(declare -f "build_$1" | sha256sum)
    [ "$(cat "$top/done/$1" 2>/dev/null)" != "$recipe" ] || return 0
    echo "Building $1 for Windows. Its log is build-mingw/logs/$1.log." >&2
    set +e
    (set -e && "build_$1") >"$top/logs/$1.log" 2>&1
    status=$?
    set -e
    if [ $status -ne 0 ]; then
        tail -n 30 "$top/logs/$1.log" | cut -c1-240 >&2
        echo "$1 did not build. Run the same command again to go on from here." >&2
        exit 1
    fi
    echo "$recipe" >"$top/done/$1"
}

# fetch SUITE NAME: the source package NAME, as build-mingw/sources/NAME.
fetch() {
    [ ! -f "$top/sources/$2.version" ] || return 0
    debian "$1" source "$2" "$top/sources/$2" >"$top/logs/$2.version"
    mv "$top/logs/$2.version" "$top/sources/$2.version"
}

# drop_lines TEXT FILE. A file that has none is not touched, so that nothing is built again.
drop_lines() {
    ! grep -q "$1" "$2" || sed -i "/$1/d" "$2"
}

# cross NAME SOURCE [CMAKE OPTION...]: builds and installs. An interrupted build goes on where it stopped. It is not
# configured again, which would have Qt compile everything again.
cross() {
    if [ "$(cat "$top/libraries/$1/options" 2>/dev/null)" != "$*" ]; then
        cmake -S "$2" -B "$top/libraries/$1" -G Ninja --toolchain "$packaging/windows/toolchain.cmake" -Wno-dev \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_INSTALL_PREFIX="$prefix" \
            -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:3}"
        echo "$*" >"$top/libraries/$1/options"
    fi
    cmake --build "$top/libraries/$1" -j "$(nproc)" -- -k 0
    cmake --install "$top/libraries/$1"
}
