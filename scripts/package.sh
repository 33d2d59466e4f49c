#!/usr/bin/env bash
# Builds SpringLab and writes a .deb and a portable archive to build/dist/. It needs Debian and its own Qt.
#   scripts/package.sh [deb] [portable]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

kinds=("$@")
((${#kinds[@]})) || kinds=(deb portable)
for kind in "${kinds[@]}"; do
    [[ $kind == deb || $kind == portable ]] || { say "usage: scripts/package.sh [deb] [portable]"; exit 2; }
done
has dpkg-query || { say "the packages are made from Debian's. Elsewhere, use cmake --install."; exit 1; }

install_packages dpkg-dev
prepare --target springlab springlab-cli

# Not in the build folder: Debian's tools need Unix permissions, and a path that they can parse.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
DESTDIR=$work/installed cmake --install "$build" --config Release --prefix /usr --strip >/dev/null
version=$("$work/installed/usr/bin/springlab-cli" --version)
version=${version##* }

mkdir -p "$build/dist"
for kind in "${kinds[@]}"; do
    mkdir "$work/$kind"
    "$root/packaging/$kind/make.sh" "$work/installed" "$version" "$work/$kind" "$build/dist"
done
