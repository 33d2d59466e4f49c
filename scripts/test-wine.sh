#!/usr/bin/env bash
# Compiles physics/ for Windows with mingw-w64, and checks a reference trajectory under Wine.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_packages cmake ninja-build libboost-dev libeigen3-dev g++-mingw-w64-x86-64-posix wine wine64
compiler=x86_64-w64-mingw32-g++-posix
for tool in cmake ninja "$compiler" wine; do
    has "$tool" || { say "$tool is missing."; exit 1; }
done

folder=$build/wine
cmake -S "$root/tests/physics/windows" -B "$folder" -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 >&2
cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" >&2

# The overrides keep Wine from offering to download .NET and a browser, and from adding to the desktop's menus.
WINEPREFIX=$(cd "$folder" && pwd)/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' \
    wine "$folder/bin/reference-case.exe" <"$root/tests/data/reference/horizontal-release.csv"
