#!/usr/bin/env bash
# Gets packages and sources of a Debian suite into a folder. Nothing is installed on the system.
#   debian_suite.sh SUITE DIR unpack PACKAGE...   unpacks them, and all that they need, into DIR/root
#   debian_suite.sh SUITE DIR source NAME TO      unpacks the makers' archive of the source package NAME as TO,
#                                                 and prints its version
#   debian_suite.sh SUITE DIR mirror              prints the mirror, which is this system's own
set -euo pipefail
suite=$1 verb=$3
mkdir -p "$2"
dir=$(realpath "$2")
shift 3

apt=(apt-get -qq -y -o Dir::Etc::sourcelist="$dir/apt/sources.list" -o Dir::Etc::sourceparts="$dir/apt/none"
    -o Dir::State::lists="$dir/apt/lists" -o Dir::State::status="$dir/apt/status" -o Dir::Cache="$dir/apt"
    -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)")

mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 2>/dev/null | grep -m1 -E '/debian/?$' || true)
mirror=${mirror:-http://deb.debian.org/debian}
if [ "$verb" = mirror ]; then
    echo "$mirror"
    exit
fi

read_lists() {
    mkdir -p "$dir"/apt/{lists/partial,archives/partial,none}
    : >"$dir/apt/status"
    printf "%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main\n" \
        deb deb-src >"$dir/apt/sources.list"
    "${apt[@]}" update --error-on=any
}

unpack() {
    local package
    "${apt[@]}" install --download-only --no-install-recommends "$@"
    for package in "$dir"/apt/archives/*.deb; do
        dpkg-deb -x "$package" "$dir/root"
        rm "$package"
    done
}

# Only the makers' own archive is fetched, and checked against the sum that the signed lists give for it.
unpack_source() {
    local address name sum tops
    read -r address name _ sum < <("${apt[@]}" source --print-uris "$1" | grep -m1 -E "\.orig\.tar\.[a-z0-9]+' ")
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file "${address//\'/}" "$dir/$name" "$sum" >/dev/null
    rm -rf "$2"
    mkdir -p "$2"
    # Most archives hold one folder, which is left out.
    tops=$(tar -tf "$dir/$name" | cut -d/ -f1 | sort -u | wc -l)
    tar -xf "$dir/$name" -C "$2" --no-same-owner --strip-components=$((tops == 1))
    rm "$dir/$name"
    name=${name#*_}
    echo "${name%.orig.tar.*}"
}

# Lists that are a day old may name versions that the mirror has dropped.
if [ -z "$(find "$dir/apt/read" -mtime -1 2>/dev/null)" ]; then
    read_lists
    touch "$dir/apt/read"
fi
case $verb in
    unpack) unpack "$@" ;;
    source) unpack_source "$@" ;;
esac
