#!/usr/bin/env bash
# Installs what is missing, builds everything and runs all tests. It needs no display.
# Arguments go to ctest: `scripts/test.sh -R physics` runs the tests with that in their names.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

prepare --target all
exec ctest --test-dir "$build" --build-config Release --output-on-failure --no-tests=error \
    --parallel "$(cores)" "$@"
