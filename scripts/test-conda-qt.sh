#!/usr/bin/env bash
# Builds and tests against conda-forge's Qt, in build/conda-qt-VERSION/. It needs micromamba; the compiler,
# CMake, Boost, Eigen and the fonts are the system's. Arguments go to ctest.
#   [SPRINGLAB_QT_VERSION=6.11] scripts/test-conda-qt.sh
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

version=${SPRINGLAB_QT_VERSION:-6.11}
build=$build/conda-qt-$version
qt=$build/qt

if [[ ! -d $qt/lib/cmake/Qt6Charts ]]; then
    if ! has micromamba; then
        say "micromamba is missing: it fetches qt6-main and qt6-charts $version from conda-forge. With a Qt that"
        say "is already installed, run: CMAKE_PREFIX_PATH=FOLDER SPRINGLAB_BUILD_DIR=build/other scripts/test.sh"
        exit 1
    fi
    micromamba create -y -p "$qt" --override-channels -c conda-forge "qt6-main=$version" "qt6-charts=$version" >&2
fi

# Qt needs the newer C++ library that lies beside it. CMake sets no run path for a folder named with -L.
LDFLAGS="-L\"$qt/lib\" -Wl,-rpath,\"$qt/lib\" ${LDFLAGS:-}" CMAKE_PREFIX_PATH=$qt SPRINGLAB_BUILD_DIR=$build \
    exec "$root/scripts/test.sh" "$@"
