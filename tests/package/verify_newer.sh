#!/usr/bin/env bash
# Sets up a bare newer system in build-newer/SUITE, and there has ./dev install what it needs and build. Then every take
# of the samples must give the trace that it gives here, and the studio must play one. It needs root, for chroot.
# SUITE is trixie (Debian 13), noble (Ubuntu 24.04), or sid, which gets fmt from Debian's experimental suite.
set -euo pipefail
cd "$(dirname "$0")/../.."
suite=$1
system=$PWD/build-newer/$suite

# The mounts are private, and so end with the command.
inside() {
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$system" env -i -C /stirrup PATH=/usr/sbin:/usr/bin HOME=/root LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}

if [ ! -f "$system/stirrup/ready" ]; then
    mkdir -p "$system/stirrup"
    if [ "$suite" = noble ]; then
        packaging/debian_suite.sh trixie build-newer/keys unpack ubuntu-archive-keyring # Debian 12 has none.
        debootstrap --variant=minbase --components=main,universe \
            --keyring="$PWD/build-newer/keys/root/usr/share/keyrings/ubuntu-archive-keyring.gpg" \
            "$suite" "$system" http://archive.ubuntu.com/ubuntu gutsy >/dev/null
    else
        debootstrap --variant=minbase "$suite" "$system" "$(packaging/debian_suite.sh "$suite" build-newer mirror)" >/dev/null
    fi
    if [ "$suite" = sid ]; then
        sed -n 's/ sid / experimental /p' "$system/etc/apt/sources.list" >"$system/etc/apt/sources.list.d/experimental.list"
        printf 'Package: src:fmtlib\nPin: release a=experimental\nPin-Priority: 900\n' >"$system/etc/apt/preferences.d/fmt"
    fi
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/quick"
    touch "$system/stirrup/ready"
fi

# It reaches the mirror as this system does.
apt-config dump | { grep -E '^Acquire::(https?::|Check-)' || true; } >"$system/etc/apt/apt.conf.d/mirror"
git ls-files --cached --others --exclude-standard -z | rsync -a --from0 --files-from=- --ignore-missing-args . "$system/stirrup"
# Unoptimised, since that builds three times as fast. ./dev verify traces shows that the optimiser changes nothing.
inside STIRRUP_CMAKE="-DCMAKE_CXX_FLAGS_RELEASE=-O0" ./dev build
inside dpkg-query -W g++ qt6-base-dev libfmt-dev libassimp-dev
if [ "$suite" = sid ]; then
    inside pkg-config --print-errors --exists 'fmt >= 12, assimp >= 6, Qt6Core >= 6.8'
fi

takes=0
for take in samples/*/takes/*.json; do
    inside build/bin/stirrup play "${take%/takes/*}" "$take" | cmp - <(build/bin/stirrup play "${take%/takes/*}" "$take")
    takes=$((takes + 1))
done
inside apt-get install -y -qq --no-install-recommends xvfb openbox x11-utils >/dev/null
inside tests/ui/with_display.sh ./dev run --play WalkTurnJump --trace trace --screenshot studio.png
build/bin/stirrup play samples/frontier WalkTurnJump | cmp - "$system/stirrup/trace"
echo "On $suite, $takes takes give the same traces, and the studio plays. See $system/stirrup/studio.png."
