#!/usr/bin/env bash
# Builds every library but Qt for Windows. They are static, and of the versions that Debian 12 has, so that a model or a
# sheet is read as on Linux.
set -euo pipefail
. "$(dirname "$0")/steps.sh"

# describe NAME VERSION [FLAG...]: for pkg-config.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: -I%s\nLibs: -L%s %s\n' "$1" "$1" "$2" "$prefix/include" \
        "$prefix/lib" "${*:3}" >"$prefix/lib/pkgconfig/$1.pc"
}

build_headers() {
    mkdir -p "$prefix/share/cmake"
    cp -r /usr/include/{CLI,glm,nlohmann,stb} "$prefix/include"
    cp -r /usr/share/cmake/{CLI11,glm,nlohmann_json} "$prefix/share/cmake"
}

build_fmt() {
    fetch bookworm fmtlib
    cross fmt "$top/sources/fmtlib" -DFMT_{TEST,DOC}=OFF
}

build_xxhash() {
    fetch bookworm xxhash
    cross xxhash "$top/sources/xxhash/cmake_unofficial" -DXXHASH_BUILD_XXHSUM=OFF
}

build_utf8proc() {
    fetch bookworm utf8proc
    cross utf8proc "$top/sources/utf8proc"
}

# Only the plain C functions, whose results no CPU changes. SLEEF's own build would first need a second one for this
# machine. It keeps those results from version to version, and ./dev verify windows holds it to that.
build_sleef() {
    local source=$top/sources/sleef/src work=$top/libraries/sleef
    fetch sid sleef
    mkdir -p "$work"
    cd "$work"
    cc "$source/libm/mkrename.c" -o mkrename
    ./mkrename cinz_ 1 1 purec >renamepurec_scalar.h
    : >sleef-config.h
    local compile=(x86_64-w64-mingw32-gcc-posix -c -O2 -ffp-contract=off -fno-math-errno -fno-trapping-math
        -DSLEEF_STATIC_LIBS -DENABLE_PUREC_SCALAR -DDORENAME -I. -I"$source/common" -I"$source/arch")
    "${compile[@]}" "$source/libm/sleefsimddp.c" -o fast.o
    "${compile[@]}" "$source/libm/sleefsimddp.c" -DDETERMINISTIC -o exact.o
    "${compile[@]}" "$source/libm/rempitab.c" -o table.o
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libsleef.a" fast.o exact.o table.o
    { echo '#define SLEEF_STATIC_LIBS' && cat "/usr/include/$(cc -dumpmachine)/sleef.h"; } >"$prefix/include/sleef.h"
    describe sleef "$(cat "$top/sources/sleef.version")" -lsleef
}

build_icu() {
    fetch bookworm icu
    cross icu "$packaging/windows/icu" -DSOURCE="$top/sources/icu/source"
}

build_nlopt() {
    fetch bookworm nlopt
    cross nlopt "$top/sources/nlopt" -DNLOPT_{CXX,PYTHON,OCTAVE,MATLAB,GUILE,SWIG,TESTS}=OFF
}

build_libzip() {
    fetch bookworm libzip
    cross libzip "$top/sources/libzip" -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF
    describe libzip "$(cat "$top/sources/libzip.version")" -lzip -lz -ladvapi32
}

build_pugixml() {
    fetch bookworm pugixml
    cross pugixml "$top/sources/pugixml"
}

# Debian takes the copies of stb, utfcpp and minizip out of the source. Its copy of pugixml must be the one that we link.
build_assimp() {
    local source=$top/sources/assimp
    fetch bookworm assimp
    fetch bookworm zlib
    mkdir -p "$source"/contrib/{stb,unzip,utf8cpp/source}
    cp -p /usr/include/stb/stb_image.h "$source/contrib/stb"
    cp -rp /usr/include/utf8cpp/* "$source/contrib/utf8cpp/source"
    cp -p "$top"/sources/zlib/contrib/minizip/{crypt.h,ioapi.[ch],unzip.[ch]} "$source/contrib/unzip"
    : >"$source/contrib/unzip/crypt.c"
    cp -p "$top"/sources/pugixml/src/*.hpp "$source/contrib/pugixml/src"
    drop_lines 'assimp -static-libgcc' "$source/code/CMakeLists.txt" # We ship GCC's DLLs.
    cross assimp "$source" -DASSIMP_{BUILD_TESTS,BUILD_ASSIMP_TOOLS,BUILD_ZLIB,WARNINGS_AS_ERRORS,INSTALL_PDB}=OFF \
        -DASSIMP_BUILD_ALL_IMPORTERS_BY_DEFAULT=OFF -DASSIMP_BUILD_{GLTF,FBX,OBJ}_IMPORTER=ON \
        -DASSIMP_NO_EXPORT=ON -DASSIMP_BUILD_MINIZIP=ON -DASSIMP_IGNORE_GIT_HASH=ON
}

# A DLL, and Debian 13's, which knows more pads. A user can put a newer one in its place.
build_sdl() {
    fetch trixie libsdl2
    cross sdl "$top/sources/libsdl2" -DSDL_SHARED=ON -DSDL_{STATIC,TEST,RENDER,OPENGL,OPENGLES,VULKAN}=OFF
}

build_test_tools() {
    fetch trixie rapidcheck
    cross rapidcheck "$top/sources/rapidcheck" -DCMAKE_CXX_FLAGS_RELEASE=-O0
    cross googletest /usr/src/googletest -DCMAKE_CXX_FLAGS_RELEASE=-O1
}

for name in headers fmt xxhash utf8proc sleef icu nlopt libzip pugixml assimp sdl test_tools; do
    step $name
done
