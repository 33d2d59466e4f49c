#!/usr/bin/env bash
# Cross-compiles for Windows with mingw-w64, and tests under Wine. Arguments go to ctest.
#   SPRINGLAB_WINDOWS_QT=FOLDER scripts/test-wine.sh    every test
#   scripts/test-wine.sh                                 one reference trajectory, which needs no Qt
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages cmake ninja-build libboost-dev libeigen3-dev g++-mingw-w64-x86-64-posix wine wine64 nsis
compiler=x86_64-w64-mingw32-g++-posix
for tool in cmake ninja "$compiler" wine; do
    has "$tool" || { say "$tool is missing."; exit 1; }
done

mkdir -p "$build/wine"
# The overrides keep Wine from offering to download .NET and a browser, and from adding to the desktop's menus.
export WINEPREFIX=$build/wine/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8 # or Wine cannot store a Chinese file name
unset DISPLAY WAYLAND_DISPLAY

if [[ -z ${SPRINGLAB_WINDOWS_QT:-} ]]; then
    say "SPRINGLAB_WINDOWS_QT is not set, so only the physics is tested."
    cmake -S "$root/tests/physics/windows" -B "$build/wine" -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 >&2
    cmake --build "$build/wine" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" >&2
    exec wine "$build/wine/bin/reference-case.exe" <"$root/tests/data/reference/horizontal-release.csv"
fi

prepare_for_windows --target all
WINEPATH=$SPRINGLAB_WINDOWS_QT/bin
for library in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH+=";$(dirname "$("$compiler" -print-file-name=$library)")"
done
export WINEPATH
# Wine's services start once, and not with every test.
mkdir -p "$WINEPREFIX"
wineserver --wait
wineserver --persistent >/dev/null 2>&1
trap 'wineserver --kill' EXIT
wineboot --init >/dev/null 2>&1
ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(cores)" "$@"
