#!/bin/sh
# Starts the program that this file is named after, with the libraries and fonts beside it.
set -eu
self=$(readlink -f -- "$0")
here=${self%/*}
program=$here/bin/$(basename "$self" .sh)

case $here in *[:\;]*)
    echo "SpringLab cannot run from a folder whose path has a colon or a semicolon: $here" >&2
    exit 1
    ;;
esac

export LD_LIBRARY_PATH="$here/lib" FONTCONFIG_FILE="$here/fonts/fonts.conf"
export QT_PLUGIN_PATH="$here/plugins" QML_IMPORT_PATH="$here/qml"
# The system's graphics drivers and themes were built for other libraries than these, so none is loaded.
export QT_QUICK_BACKEND=software QT_XCB_GL_INTEGRATION=none
unset QML2_IMPORT_PATH QT_QPA_PLATFORMTHEME QT_STYLE_OVERRIDE
[ "${QT_QPA_PLATFORM:-}" = offscreen ] || export QT_QPA_PLATFORM=xcb
# These libraries look for the keyboard's tables where they were built, so point them at the system's.
export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-/usr/share/X11/xkb}" XLOCALEDIR="${XLOCALEDIR:-/usr/share/X11/locale}"
# Qt's one plugin for input methods speaks IBus. Fcitx 5 answers to that too, as the IBus portal.
case ${QT_IM_MODULE:-}${XMODIFIERS:-} in
*fcitx*) export QT_IM_MODULE=ibus IBUS_USE_PORTAL=1 ;;
*ibus*) export QT_IM_MODULE=ibus ;;
esac
unset QT_IM_MODULES

if [ -x "$program" ]; then
    exec "$program" "$@"
fi
# A FAT stick marks no file as a program, so hand it to the loader that would have run it.
for loader in /lib64/ld-linux-*.so.* "/lib/ld-linux-$(uname -m).so.1"; do
    if [ -x "$loader" ]; then exec "$loader" "$program" "$@"; fi
done
echo "SpringLab cannot start from here. Copy its folder to your home folder and run: chmod +x bin/*" >&2
exit 1
