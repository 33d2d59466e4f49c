#!/usr/bin/env bash
# Installs what is missing, builds SpringLab and starts it. Arguments go to the app: try --help.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

prepare --target springlab springlab-cli
exec "$build/bin/springlab" "$@"
