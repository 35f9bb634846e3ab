#!/usr/bin/env bash
# Puts Godot 4 into DIR, as DIR/godot. Debian 12 has only Godot 3, so it comes from sid, with its own C library and
# loader. Nothing is installed on the system.
set -euo pipefail
mkdir -p "$1"
dir=$(realpath "$1")
[ ! -x "$dir/godot" ] || exit 0

mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | head -1)
[ -n "$mirror" ] || { echo "No Debian mirror is set up here. Install Godot 4, and set GODOT to its program." >&2 && exit 1; }
mkdir -p "$dir"/apt/{lists/partial,archives/partial,none}
: >"$dir/apt/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$dir/apt/sources.list"
apt=(apt-get -qq -y -o Dir::Etc::sourcelist="$dir/apt/sources.list" -o Dir::Etc::sourceparts="$dir/apt/none"
    -o Dir::State::lists="$dir/apt/lists" -o Dir::State::status="$dir/apt/status" -o Dir::Cache="$dir/apt"
    -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)")
echo "Getting Godot from Debian sid." >&2
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends godot libgl1 libgl1-mesa-dri libxcursor1 libxinerama1 \
    libxi6 libxrandr2 libxkbcommon0 libfontconfig1
for package in "$dir"/apt/archives/*.deb; do
    dpkg-deb -x "$package" "$dir/root"
done
rm -r "$dir/apt"

cat >"$dir/godot" <<'SCRIPT'
#!/usr/bin/env bash
root=$(dirname "$(realpath "$0")")/root
libraries=$root/usr/lib/$(uname -m)-linux-gnu
export LIBGL_DRIVERS_PATH=$libraries/dri
exec "$libraries"/ld-linux*.so.* --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
SCRIPT
chmod +x "$dir/godot"
