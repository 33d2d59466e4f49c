#!/usr/bin/env bash
# Makes the portable archive. Run by scripts/package.sh: make.sh INSTALLED_TREE VERSION EMPTY_FOLDER OUTPUT_FOLDER
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
installed=$1 version=$2 work=$3 output=$4
here=$root/packaging/portable
qtpaths=$(qt_tool qtpaths)

name=springlab-$version-linux-$(uname -m)
mkdir "$work/$name"
cd "$work/$name"

borrowed=() # the system's files that are in the archive, and whose licences must be

# borrow FILE DESTINATION. It copies what a link points to, since a USB stick's file system has no links.
borrow() {
    install -D -m 644 "$1" "$2"
    borrowed+=("$(realpath "$1")")
}

add_programs() {
    cp -r "$installed/usr/bin" bin
    cp -r "$installed/usr/share/doc/springlab" docs
    cp "$here/qt.conf" bin/
    cp "$here/README.txt" "$root/packaging/springlab.svg" .
    install -m 755 "$here/launcher.sh" springlab.sh
    install -m 755 "$here/launcher.sh" springlab-cli.sh
}

add_qt_plugins() {
    local plugins modules file
    plugins=$("$qtpaths" -query QT_INSTALL_PLUGINS)
    modules=$("$qtpaths" -query QT_INSTALL_QML)
    for file in platforms/libq{xcb,offscreen}.so {iconengines/libqsvgicon,imageformats/libqsvg}.so \
        platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so; do
        borrow "$plugins/$file" "plugins/$file"
    done
    while IFS= read -r file; do
        if [[ $file == "$modules"/* && -f $file && $file != *.qmltypes && $file != */designer/* ]]; then
            borrow "$file" "qml/${file#"$modules"/}"
        fi
    done < <(dpkg-query -L "${runtime_packages[@]}")
}

add_fonts() {
    local file
    while IFS= read -r file; do
        borrow "$file" "fonts/${file##*/}"
    done < <(dpkg-query -L "${runtime_packages[@]}" |
        grep -E '/(wqy-microhei\.ttc|Roboto-(Regular|Italic|(Medium|Bold)(Italic)?)\.ttf)$')
    cp "$here/fonts.conf" fonts/
}

# Everything but the C library, which must match the system's loader.
add_libraries() {
    local needed file glibc
    needed=$(find bin/springlab* plugins qml -type f \( -name '*.so' -o -path 'bin/*' \) -exec ldd {} +)
    if grep 'not found' <<<"$needed" >&2; then return 1; fi
    glibc=$(dpkg-query -L "libc6:$(dpkg --print-architecture)")
    while IFS= read -r file; do
        [[ $glibc == *"/${file##*/}"* ]] || borrow "$file" "lib/${file##*/}"
    done < <(awk '$2 == "=>" { print $3 }' <<<"$needed" | sort -u)
}

owner_of() {
    local found
    # dpkg knows some of /usr/lib only by its old name, /lib.
    found=$(dpkg-query -S "$1" 2>/dev/null || dpkg-query -S "${1#/usr}") || return 1
    echo "${found%%: *}"
}

add_licences() {
    local file package owners
    mkdir -p licences/texts
    mv docs/NOTICE.txt .
    mv docs/BSL-1.0.txt licences/texts/
    cp -L /usr/share/common-licenses/* licences/texts/ # the copyright files refer to these
    # Qt's translations and Eigen are inside the programs.
    owners=$(for file in "${borrowed[@]}"; do owner_of "$file" || exit; done)$'\nlibeigen3-dev\nqt6-translations-l10n'
    echo "Debian package, its source package and version. 'apt-get source NAME=VERSION' fetches the source." \
        >licences/SOURCES.txt
    while IFS= read -r package; do
        cp -L "/usr/share/doc/${package%:*}/copyright" "licences/${package%:*}.txt"
        dpkg-query -W -f '${Package;-32} ${source:Package}=${source:Version}\n' "$package" >>licences/SOURCES.txt
    done < <(sort -u <<<"$owners")
}

add_source() {
    local parts=(CMakeLists.txt CMakePresets.json app cmake docs packaging physics qml scripts tests translations)
    tar -C "$root" --owner=0 --group=0 --transform "s,^,springlab-$version/," \
        -czf "$PWD/licences/springlab-$version-source.tar.gz" "${parts[@]}"
}

add_programs
add_qt_plugins
add_fonts
add_libraries
add_licences
add_source

# qt.conf hides the system's plugins and modules, so this fails if the app has come to need one more.
XDG_CACHE_HOME=$work/cache sh springlab.sh --screenshot "$work/check.png"

archive=$output/$name.tar.gz
tar -C "$work" --owner=0 --group=0 --sort=name -czf "$archive" "$name"
say "wrote $archive"
