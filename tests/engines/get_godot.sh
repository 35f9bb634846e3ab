#!/usr/bin/env bash
# Puts Godot 4 into DIR, as DIR/godot. Debian 12 has only Godot 3, so it comes from sid, with its own C library and
# loader. Nothing is installed on the system.
set -euo pipefail
mkdir -p "$1"
dir=$(realpath "$1")
[ ! -x "$dir/godot" ] || exit 0

echo "Getting Godot from Debian sid." >&2
"$(dirname "$0")/../../packaging/debian_suite.sh" sid "$dir" unpack godot libgl1 libgl1-mesa-dri libxcursor1 libxinerama1 \
    libxi6 libxrandr2 libxkbcommon0 libfontconfig1
rm -r "$dir/apt"

cat >"$dir/godot" <<'SCRIPT'
#!/usr/bin/env bash
root=$(dirname "$(realpath "$0")")/root
libraries=$root/usr/lib/$(uname -m)-linux-gnu
export LIBGL_DRIVERS_PATH=$libraries/dri
exec "$libraries"/ld-linux*.so.* --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
SCRIPT
chmod +x "$dir/godot"
