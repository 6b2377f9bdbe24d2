#!/usr/bin/env bash
# Checks the format, and runs clang-tidy on the given files or else on all, tests too. Needs build/.
set -euo pipefail
cd "$(dirname "$0")/.."
. tools/setup.sh
install_packages lint
tools/format.sh --check
if [ $# -gt 0 ]; then printf '%s\0' "$@"; else find src tests tools \( -name '*.c' -o -name '*.cpp' \) -print0; fi |
    xargs -0 -n 4 -P "$(nproc)" clang-tidy -p build --quiet 2> >(grep -v 'warnings\? generated\.$' >&2)
