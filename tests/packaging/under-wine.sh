#!/usr/bin/env bash
# Uses the Windows packages in a folder as a teacher would, on a new English "PC" with code page 1252.
#   under-wine.sh FOLDER
set -euo pipefail
packages=$(cd "$1" && pwd)
work=$(mktemp -d)
# With a home of its own, the installer's shortcuts do not land on the real desktop.
export HOME=$work WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY WINEPATH LANGUAGE XDG_CONFIG_HOME
trap 'wineserver --kill; wineserver --wait; rm -rf "$work"' EXIT
cd "$work"
mkdir prefix
wineserver --persistent >/dev/null 2>&1
wineboot --init >/dev/null 2>&1

fail() {
    echo "FAIL: $*" >&2
    exit 1
}
app=$WINEPREFIX/drive_c/app
setup() { wine "$packages"/springlab-*-setup.exe /S '/D=C:\app' >/dev/null 2>&1; }
snapshot() { find "$app" -printf '%p %s %T@\n' | sort; }

setup || fail "it does not install"
[[ $(<"$app/language.txt") == en ]] || fail "installed in English, the app is not told so"
for program in "$app"/springlab{,-cli}.exe; do
    grep -qa 'level="asInvoker"' "$program" || fail "$program has no manifest"
    grep -qa ProductVersion <(tr -d '\0' <"$program") || fail "$program has no version"
done

# The program runs for as long as its rows are not read.
wine reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\SpringLab' \
    /v InstallerLanguage /d 2052 /f >/dev/null 2>&1
before=$(snapshot)
exec 3< <(wine "$app/springlab-cli.exe" simulate --duration 100 2>/dev/null)
read -r _ <&3
if setup; then fail "it reports success while a program is running"; fi
[[ $(snapshot) == "$before" ]] || fail "it changed files while a program was running"
cat <&3 >/dev/null
wait $!
setup || fail "it does not install over a closed program"
[[ $(<"$app/language.txt") == zh_CN ]] || fail "installed in Chinese, the app is not told so"

for folder in plain 物理; do
    mkdir "$folder"
    (cd "$folder" && cmake -E tar xf "$packages"/springlab-*.zip)
    wine "$folder"/springlab-*/springlab.exe --lang zh_CN --screenshot "$folder.png" >/dev/null 2>&1 ||
        fail "there is no screenshot from $folder"
done
cmp plain.png 物理.png || fail "the screenshot from a Chinese folder differs"

wine "$app/uninstall.exe" /S '_?=C:\app' >/dev/null 2>&1 || fail "it does not uninstall"
[[ $(ls -A "$app") == uninstall.exe ]] || fail "uninstalling leaves $(ls -A "$app")"
