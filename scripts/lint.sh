#!/usr/bin/env bash
# Runs clang-format, clang-tidy, qmllint and shellcheck on the given files and folders, or on the whole
# project. Any warning fails. Build first: the linters read what the build generates.
#   scripts/lint.sh [PATH...]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

paths=()
for path in "$@"; do
    [[ -e $path ]] || { say "there is no $path"; exit 2; }
    paths+=("$(cd "$(dirname "$path")" && pwd)/$(basename "$path")")
done
cd "$root"
if ((${#paths[@]} == 0)); then
    for folder in physics app tests qml scripts packaging .ci; do
        if [[ -d $folder ]]; then paths+=("$root/$folder"); fi
    done
fi

cpp=() qml=() shell=()
while IFS= read -r file; do
    case $file in
    "$build"/*) ;;
    *.cpp | *.h) cpp+=("$file") ;;
    *.qml) qml+=("$file") ;;
    *.sh | */.ci/run) shell+=("$file") ;;
    esac
done < <(find "${paths[@]}" -type f | sort)

failed=()
if ((${#cpp[@]})); then
    clang-format --dry-run --Werror "${cpp[@]}" || failed+=(clang-format)
    python3 scripts/tidy.py "$build" "${cpp[@]}" || failed+=(clang-tidy)
fi
if ((${#qml[@]})); then
    # The target knows the module's imports and resources. Qt 6.4's qmllint succeeds in spite of some warnings.
    if ! report=$(cmake --build "$build" --target all_qmllint 2>&1) || grep -qE '^(Warning|Error)' <<<"$report"; then
        echo "$report"
        failed+=(qmllint)
    fi
fi
if ((${#shell[@]})); then
    shellcheck --external-sources "${shell[@]}" || failed+=(shellcheck)
fi

if ((${#failed[@]})); then
    say "failed: ${failed[*]}"
    exit 1
fi
say "no findings in ${#cpp[@]} C++, ${#qml[@]} QML and ${#shell[@]} shell files"
