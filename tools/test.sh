#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Other arguments go to ctest, such as -R helm.
#   --sanitize   in build/sanitize, under AddressSanitizer and UndefinedBehaviorSanitizer
#   --strict     the compiler's warnings are errors
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)"
. "$root/tools/setup.sh"
folder=build
options=(-DOOD_TESTS=ON)
while [[ "${1:-}" =~ ^--(sanitize|strict)$ ]]; do
    [ "$1" != --sanitize ] || { folder=build/sanitize; options+=(-DOOD_SANITIZE=ON); }
    [ "$1" != --strict ] || options+=(-DOOD_WERROR=ON)
    shift
done
install_packages test
build "$folder" all "${options[@]}"
exec ctest --test-dir "$root/$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
