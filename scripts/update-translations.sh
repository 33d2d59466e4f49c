#!/usr/bin/env bash
# Brings translations/ up to date with the strings in app/ and qml/. New strings are left unfinished in
# springlab_LANGUAGE.ts, to fill in with Qt Linguist or an editor; other catalogues of a language are folded
# into that one.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

lconvert=$(qt_tool lconvert)
lupdate=$(qt_tool lupdate)
cd "$root"
languages=(zh_CN)
for language in "${languages[@]}"; do
    catalogue=translations/springlab_$language.ts
    parts=(translations/*_"$language".ts)
    "$lconvert" -i "${parts[@]}" -o "$catalogue"
    "$lupdate" -I . -locations none -no-obsolete -extensions cpp,h,qml,js app qml -ts "$catalogue"
    for part in "${parts[@]}"; do
        [[ $part == "$catalogue" ]] || rm "$part"
    done
done
