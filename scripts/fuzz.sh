#!/usr/bin/env bash
# Fuzzes a file reader with libFuzzer under the address and undefined-behaviour sanitizers.
#   scripts/fuzz.sh lesson|measurements|scenario [SECONDS]
# An input that fails is written to tests/fuzz/findings/, where the tests replay it. Give it a name that says
# what it found, and commit it with the fix.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

reader=${1:-}
case $reader in
lesson) seeds=("$root"/tests/data/lessons/*) ;;
measurements) seeds=("$root"/tests/data/measurements/*) ;;
scenario) seeds=("$root"/app/presets/*.json "$root"/tests/data/world/*.json) ;;
*)
    say "usage: scripts/fuzz.sh lesson|measurements|scenario [SECONDS]"
    exit 2
    ;;
esac

install_packages "${packages[@]}" clang libclang-rt-dev
folder=$build/fuzz
cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all" \
    -DSPRINGLAB_WINDOW=OFF -DSPRINGLAB_FUZZ=ON >&2
cmake --build "$folder" --target "fuzz-$reader" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" >&2

corpus=$folder/corpus-$reader
findings=$root/tests/fuzz/findings/$reader
mkdir -p "$corpus" "$findings"
for seed in "${seeds[@]}"; do
    if [[ $reader == measurements ]]; then head -n 15 "$seed"; else cat "$seed"; fi >"$corpus/$(basename "$seed")"
done
exec "$folder/bin/fuzz-$reader" -max_total_time="${2:-180}" -max_len=2048 -timeout=20 -print_funcs=0 \
    -dict="$root/tests/fuzz/$reader.dict" -artifact_prefix="$findings/" "$corpus" "$findings"
