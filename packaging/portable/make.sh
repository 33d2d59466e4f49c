#!/usr/bin/env bash
# Makes the portable archive. Run by scripts/package.sh: make.sh EMPTY_FOLDER OUTPUT_FOLDER
# It is built with conda-forge's compiler and Qt, which ask less of the C library than Debian's.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
work=$1 output=$2
here=$root/packaging/portable
build=$build/portable
conda=${SPRINGLAB_CONDA_PREFIX:-$build/conda}
oldest_glibc=2.28
sysroot=$conda/$(uname -m)-conda-linux-gnu/sysroot

install_packages cmake ninja-build binutils python3 fonts-wqy-microhei fonts-roboto-unhinted
if [[ ! -d $conda/lib/cmake/Qt6Charts ]]; then
    has micromamba || { say "micromamba is missing: it fetches the compiler and Qt from conda-forge."; exit 1; }
    CONDA_OVERRIDE_GLIBC=$oldest_glibc micromamba create -y -p "$conda" --override-channels -c conda-forge \
        qt6-main=6.11 qt6-charts=6.11 gxx_linux-64 sysroot_linux-64=$oldest_glibc libboost-headers eigen \
        libzip libgl-devel >&2
fi
[[ -f $build/build.ninja ]] || cmake -S "$root" -B "$build" -G Ninja -DSPRINGLAB_TESTS=OFF \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 -DCMAKE_PREFIX_PATH="$conda" \
    -DCMAKE_CXX_COMPILER="$conda/bin/$(uname -m)-conda-linux-gnu-g++" -DCMAKE_SKIP_INSTALL_RPATH=ON \
    -DSPRINGLAB_BOOST_HEADERS="$conda/include" >&2
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" >&2
cmake --install "$build" --prefix "$work/installed" --strip >/dev/null
version=$("$build/bin/springlab-cli" --version)
version=${version##* }

name=springlab-$version-linux-$(uname -m)
mkdir "$work/$name"
cd "$work/$name"

borrowed=() # conda-forge's files that are in the archive, and whose licences must be

# borrow FILE DESTINATION. It copies what a link points to, since a USB stick's file system has no links.
borrow() {
    install -D -m 644 "$1" "$2"
    borrowed+=("$(realpath --relative-to="$conda" "$1")")
}

binaries() { find bin/springlab* lib plugins qml -type f \( -name '*.so*' -o -path 'bin/*' \) "$@"; }

add_programs() {
    cp -r "$work/installed/bin" "$root/docs" "$root/packaging/settings" .
    cp "$here/qt.conf" bin/
    cp "$here/README.txt" "$root"/packaging/{NOTICE.txt,springlab.svg} .
    install -m 755 "$here/launcher.sh" springlab.sh
    install -m 755 "$here/launcher.sh" springlab-cli.sh
}

add_qt_plugins() {
    local file qt=$conda/lib/qt6
    for file in platforms/libq{xcb,offscreen}.so {iconengines/libqsvgicon,imageformats/libq{svg,jpeg}}.so \
        platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so; do
        borrow "$qt/plugins/$file" "plugins/$file"
    done
    for file in "$qt"/qml/{QML,QtCharts,QtQml{,/Models,/WorkerScript},QtQuick{,/Layouts,/Templates,/Window}}/{qmldir,*.so}; do
        if [[ -f $file ]]; then borrow "$file" "${file#"$qt"/}"; fi
    done
}

add_fonts() {
    mkdir fonts
    dpkg-query -L fonts-wqy-microhei fonts-roboto-unhinted |
        grep -E '/(wqy-microhei\.ttc|Roboto-(Regular|Italic|(Medium|Bold)(Italic)?)\.ttf)$' | xargs cp -t fonts
    cp "$here/fonts.conf" fonts/
}

# Everything but the C library, which must match the system's loader.
add_libraries() {
    local file
    mkdir lib
    while IFS= read -r file; do
        if [[ -f $conda/lib/$file ]]; then borrow "$conda/lib/$file" "lib/$file"; fi
    done < <(binaries -exec env LD_LIBRARY_PATH="$conda/lib" ldd {} + | awk '$2 == "=>" { print $1 }' | sort -u)
    strip --strip-debug lib/libstdc++.so.6 lib/libgcc_s.so.1
}

add_licences() {
    local parts=(CMakeLists.txt CMakePresets.json app cmake docs packaging physics qml scripts tests translations)
    mkdir licences
    cp "$root"/packaging/licences/{Apache-2.0,BSL-1.0,GPL-3.0,MPL-2.0}.txt licences/
    python3 "$here/licences.py" "$conda" licences "${borrowed[@]}"
    tar -C "$root" --owner=0 --group=0 --transform "s,^,springlab-$version/," \
        -czf "$PWD/licences/springlab-$version-source.tar.gz" "${parts[@]}"
}

check_glibc() {
    local newest
    newest=$(binaries -exec objdump -p {} + | grep -oE 'GLIBC_[0-9.]+$' | sort -Vu | tail -n 1)
    if [[ $(printf '%s\n' "$newest" "GLIBC_$oldest_glibc" | sort -V | tail -n 1) != "GLIBC_$oldest_glibc" ]]; then
        say "a binary needs $newest, and the archive promises $oldest_glibc."
        return 1
    fi
    say "the newest symbol version in $(binaries | wc -l) binaries is $newest"
}

# On the sysroot's own glibc, with no system library in reach. qt.conf hides any other Qt, so this also fails if
# the app has come to need one more plugin or module.
check_start() {
    env -i HOME="$work" XDG_RUNTIME_DIR="$work" LC_ALL=C.UTF-8 FONTCONFIG_FILE="$PWD/fonts/fonts.conf" \
        QT_PLUGIN_PATH="$PWD/plugins" QML_IMPORT_PATH="$PWD/qml" LD_BIND_NOW=1 \
        "$sysroot"/lib64/ld-linux-*.so.* --inhibit-cache --library-path "$PWD/lib:$sysroot/lib64" \
        bin/springlab --lang zh_CN --screenshot "$work/check.png"
}

add_programs
add_qt_plugins
add_fonts
add_libraries
add_licences
check_glibc
check_start

archive=$output/$name.tar.gz
tar -C "$work" --owner=0 --group=0 --sort=name -czf "$archive" "$name"
say "wrote $archive"
