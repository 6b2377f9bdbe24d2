#!/usr/bin/env bash
# Builds a Debian package in build/.
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)"
. "$root/tools/setup.sh"
install_packages test
build build ood -DOOD_TESTS=ON
build build ood-import
cd "$root/build"
cpack
