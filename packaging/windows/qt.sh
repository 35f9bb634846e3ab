#!/usr/bin/env bash
# Builds the parts of Qt that the studio uses, for Windows, from Debian 13's sources. They are DLLs, so that a user can
# put other builds in their place, as Qt's licence asks.
set -euo pipefail
. "$(dirname "$0")/steps.sh"

qt_options=(-DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_GENERATE_SBOM=OFF
    "-DCMAKE_"{EXE,MODULE,SHARED}"_LINKER_FLAGS=-fstack-protector")

# Debian 13's programs need its C library, so each becomes a script that starts it on that library's loader.
build_qt_tools() {
    local root=$top/debian/trixie/root tool
    rm -rf "$root"
    debian trixie unpack qt6-base-dev qt6-base-dev-tools
    for tool in moc rcc uic syncqt cmake_automoc_parser qlalr qvkgen; do
        mv "$root/usr/lib/qt6/libexec/$tool"{,.program}
        cat >"$root/usr/lib/qt6/libexec/$tool" <<'SCRIPT'
#!/bin/sh
libraries=$(dirname "$0")/../../$(uname -m)-linux-gnu
exec "$libraries"/ld-linux*.so.* --library-path "$libraries" "$0.program" "$@"
SCRIPT
        chmod +x "$root/usr/lib/qt6/libexec/$tool"
    done
}

# Qt 3D links Network and Concurrent. Of Network it needs none of the protocols.
# Its fonts need Direct2D. MinGW's GCC 12 crashes on large frames with stack clash protection.
build_qt_base() {
    fetch trixie qt6-base
    # What screen readers use is incomplete in Debian 12's MinGW, so those headers are Debian 13's.
    debian trixie unpack mingw-w64-common
    cp -p "$top"/debian/trixie/root/usr/share/mingw-w64/include/uiautomation*.h "$top/sources/qt6-base/src/plugins/platforms/windows"
    # The studio has its own style, and Windows' needs parts that are left out.
    drop_lines modernwindows "$top/sources/qt6-base/src/plugins/styles/CMakeLists.txt"
    cross qt6-base "$top/sources/qt6-base" "${qt_options[@]}" -DINPUT_opengl=dynamic -DINPUT_openssl=no \
        -DFEATURE_stack_clash_protection=OFF -DFEATURE_direct2d=ON \
        -DFEATURE_{sql,dbus,testlib,printsupport,xml,vulkan,freetype,direct2d1_1,tuiotouch,tabletevent,gif,pdf}=OFF \
        -DFEATURE_{graphicsview,mdiarea,wizard,calendarwidget,lcdnumber,dial,columnview,textodfwriter}=OFF \
        -DFEATURE_{schannel,ssl,sspi,dnslookup,networkdiskcache,networklistmanager,androiddeployqt,icu}=OFF \
        -DFEATURE_system_{zlib,png,jpeg,pcre2,harfbuzz,doubleconversion}=OFF
}

build_qt_svg() {
    fetch trixie qt6-svg
    cross qt6-svg "$top/sources/qt6-svg" "${qt_options[@]}"
}

build_qt_3d() {
    fetch trixie qt6-3d
    cross qt6-3d "$top/sources/qt6-3d" "${qt_options[@]}" -DFEATURE_qt3d_{animation,assimp,rhi_renderer,vulkan,fbxsdk}=OFF
}

step qt_tools
step qt_base
step qt_svg
step qt_3d
