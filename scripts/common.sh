# shellcheck shell=bash
# Sourced by the other scripts: the package list, and how to install and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${SPRINGLAB_BUILD_DIR:-$root/build}
[[ $build == /* || $build == ?:* ]] || build=$PWD/$build

# Debian 12 names. The app loads the first list as it runs, so no scan of the programs finds these.
runtime_packages=(
    qml6-module-qtquick{,-layouts,-templates,-window}
    qml6-module-qtqml{,-models,-workerscript} qml6-module-qtcharts
    qt6-qpa-plugins fonts-wqy-microhei fonts-roboto-unhinted
)
packages=(
    g++ cmake ninja-build libboost-dev libeigen3-dev libzip-dev libgl-dev
    qt6-{base,base-private,declarative,charts,tools,svg}-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    "${runtime_packages[@]}"
)

say() { echo "SpringLab: $*" >&2; }
has() { command -v "$1" >/dev/null; }
cores() { getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }

# Installs those of the given packages that are missing. Without apt, it leaves CMake to find what is there.
install_packages() {
    has apt-get || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "installing ${missing[*]}"
    if ((EUID != 0)); then
        if ! has sudo; then
            say "that needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 || say "some package lists are out of date; trying with the rest"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

name_requirements() {
    say "building needs a C++20 compiler, CMake 3.21, Boost 1.74 (headers), Eigen 3, libzip and Qt 6.4 or later with"
    say "Quick, Quick Templates, Charts, Svg and the Linguist tools. If Qt is installed in a folder of its own,"
    say "set CMAKE_PREFIX_PATH to it."
}

configure() {
    local options=()
    if [[ ! -f $build/CMakeCache.txt ]]; then # an existing build keeps its own settings
        options=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16)
        if has ninja; then options+=(-G Ninja); fi
    elif [[ -f $build/build.ninja || -f $build/Makefile ]]; then
        return 0
    fi
    cmake -S "$root" -B "$build" ${options[@]+"${options[@]}"} >&2
}

# Installs, configures and builds. Its arguments go to `cmake --build`.
prepare() {
    install_packages "${packages[@]}" || say "not everything could be installed; trying with what is here"
    if ! has cmake; then
        say "CMake is missing."
        name_requirements
        exit 1
    fi
    if ! configure; then
        name_requirements
        exit 1
    fi
    cmake --build "$build" --config Release --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" "$@" >&2
}

# Like `prepare`, but for Windows and in a folder of its own, which becomes $build. On Linux it cross-compiles.
prepare_for_windows() {
    local qt=${SPRINGLAB_WINDOWS_QT:-} toolchain
    toolchain=$qt/lib/cmake/Qt6/qt.toolchain.cmake
    if [[ ! -f $toolchain ]]; then
        say "set SPRINGLAB_WINDOWS_QT to the folder of a Qt 6 for Windows: the one with bin, lib and qml in it."
        exit 2
    fi
    install_packages "${packages[@]}" g++-mingw-w64-x86-64-posix
    build=$build/windows
    local options=(-DCMAKE_TOOLCHAIN_FILE="$toolchain" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16)
    if [[ $OSTYPE == linux* && ! -f $build/CMakeCache.txt ]]; then
        # Boost and Eigen are only headers, but beside them lie the C library's, which are not for Windows.
        mkdir -p "$build/headers"
        ln -sfn /usr/include/boost "$build/headers/boost"
        options+=(-DSPRINGLAB_BOOST_HEADERS="$build/headers" -DEigen3_DIR=/usr/share/eigen3/cmake -DQT_HOST_PATH=/usr)
    fi
    [[ -f $build/build.ninja ]] || cmake -S "$root" -B "$build" -G Ninja "${options[@]}" >&2
    cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" "$@" >&2
}

# Prints the path of one of Qt's tools, which Debian keeps off PATH.
qt_tool() {
    local query folder
    for query in qtpaths6 qmake6 qtpaths qmake; do
        if has "$query" && folder=$("$query" -query QT_HOST_BINS 2>/dev/null) && [[ -x $folder/$1 ]]; then
            echo "$folder/$1"
            return
        fi
    done
    command -v "$1" || { say "Qt's $1 is missing."; return 1; }
}
