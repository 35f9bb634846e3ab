#!/usr/bin/env bash
# Runs a command on a private X server under openbox: focus faults only show with a window manager.
set -euo pipefail
if [ -z "${STIRRUP_HAS_DISPLAY:-}" ]; then
    STIRRUP_HAS_DISPLAY=1 exec xvfb-run --auto-servernum --server-args "-screen 0 ${STIRRUP_SCREEN:-1600x900}x24" "$0" "$@"
fi

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY
openbox --sm-disable >/dev/null 2>&1 &
manager=$!
trap 'kill $manager 2>/dev/null; rm -rf "$home"' EXIT
for _ in $(seq 100); do
    xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 'window id' && break
    sleep 0.1
done
"$@"
