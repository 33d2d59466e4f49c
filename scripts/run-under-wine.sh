#!/usr/bin/env bash
# Runs a test program under Wine, for ctest. Its output goes through a file: a Wine service that it starts
# would hold a pipe open for as long as any other test runs, and ctest would wait for that.
log=$(mktemp)
trap 'cat "$log"; rm -f "$log"' EXIT
wine "$@" >"$log" 2>&1
