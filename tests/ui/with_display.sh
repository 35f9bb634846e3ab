#!/usr/bin/env bash
# Runs a command on a private X server under openbox: focus faults only show with a window manager.
set -euo pipefail

home=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY

if [ -z "${STIRRUP_HAS_DISPLAY:-}" ]; then
    # The server picks a free number itself, so that several can start at once, and tells it when it is ready.
    mkfifo "$home/display"
    Xvfb -displayfd 3 -screen 0 "${STIRRUP_SCREEN:-1600x900}x24" -nolisten tcp -noreset 3>"$home/display" >"$home/log" 2>&1 &
    started+=($!)
    read -r number <"$home/display" || { cat "$home/log" >&2 && exit 1; }
    export DISPLAY=:$number STIRRUP_HAS_DISPLAY=1
fi

openbox --sm-disable >/dev/null 2>&1 &
started+=($!)
for _ in $(seq 100); do
    xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 'window id' && break
    sleep 0.1
done
"$@"
