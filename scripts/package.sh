#!/usr/bin/env bash
# Builds SpringLab and writes its packages to build/dist/: with no argument, both for Linux.
#   scripts/package.sh [deb] [portable]
#   SPRINGLAB_WINDOWS_QT=FOLDER scripts/package.sh windows
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

kinds=("$@")
((${#kinds[@]})) || kinds=(deb portable)
for kind in "${kinds[@]}"; do
    [[ $kind =~ ^(deb|portable|windows)$ ]] || { say "usage: scripts/package.sh [deb] [portable] [windows]"; exit 2; }
done

# Not in the build folder: Debian's tools need Unix permissions, and a path that they can parse.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
dist=$build/dist
mkdir -p "$dist"

# Its arguments go to cpack.
pack() {
    cpack --config "$build/CPackConfig.cmake" -C Release -B "$work/$kind" "$@" >&2
    for package in "$work/$kind"/springlab*; do
        mv "$package" "$dist/"
        say "wrote $dist/${package##*/}"
    done
}

package_deb() (
    has dpkg-query || { say "the .deb is made on Debian. Elsewhere, use cmake --install."; exit 1; }
    install_packages dpkg-dev file
    prepare --target springlab springlab-cli
    depends=$(printf ', %s' "${runtime_packages[@]}")
    pack -D "CPACK_DEBIAN_PACKAGE_DEPENDS=${depends#, }" \
        -D "CPACK_DEBIAN_PACKAGE_MAINTAINER=${DEBFULLNAME:-SpringLab}${DEBEMAIL:+ <$DEBEMAIL>}"
)

package_portable() {
    "$root/packaging/portable/make.sh" "$work/$kind" "$dist"
}

package_windows() (
    install_packages nsis
    prepare_for_windows --target springlab springlab-cli
    pack
)

for kind in "${kinds[@]}"; do
    mkdir "$work/$kind"
    "package_$kind"
done
