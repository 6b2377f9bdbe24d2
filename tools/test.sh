#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Other arguments go to ctest, such as -R helm.
#   --sanitize   in build/sanitize, under AddressSanitizer and UndefinedBehaviorSanitizer
#   --threads    in build/threads, under ThreadSanitizer, only the tests that use threads
#   --strict     the compiler's warnings are errors
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)"
. "$root/tools/setup.sh"
folder=build
options=(-DOOD_TESTS=ON)
chosen=()
while [[ "${1:-}" =~ ^--(sanitize|threads|strict)$ ]]; do
    [ "$1" != --sanitize ] || { folder=build/sanitize; options+=(-DOOD_SANITIZE=ON); }
    if [ "$1" = --threads ]; then
        folder=build/threads
        options+=(-DOOD_SANITIZE_THREADS=ON)
        chosen=(-R '^(window|run_file|listener|voice|drivers|rail|instructor|speech_commands)$')
        export TSAN_OPTIONS="suppressions='$root/tests/support/threads.supp'"
    fi
    [ "$1" != --strict ] || options+=(-DOOD_WERROR=ON)
    shift
done
install_packages test
build "$folder" all "${options[@]}"
# The sanitizers of GCC 12 cannot start under the wider address randomisation of newer kernels.
fixed_addresses=()
if [ "$folder" != build ] && setarch -R true 2> /dev/null; then fixed_addresses=(setarch -R); fi
exec "${fixed_addresses[@]}" ctest --test-dir "$root/$folder" --parallel "$(nproc)" --output-on-failure \
    --no-tests=error "${chosen[@]}" "$@"
