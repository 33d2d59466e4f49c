#!/usr/bin/env bash
# Builds the app and prints the figures of docs/performance.md. Run it on an idle machine.
#   scripts/bench.sh [frames] [ready] [launch] [solver]      (default: all four)
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

# The peers and the tools are for this script alone.
install_packages xvfb xauth x11-utils libgl1-mesa-dri python3-scipy step time
prepare --target springlab springlab-cli springlab-bench
python=python3
if [[ -x /usr/bin/python3 ]]; then python=/usr/bin/python3; fi # the one that Debian's SciPy is for
exec xvfb-run -a -s "-screen 0 1920x1080x24" "$python" -B "$root/tests/benchmarks/bench.py" "$build/bin" "$@"
