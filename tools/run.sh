#!/usr/bin/env bash
# Installs what is missing, builds, and runs ood with these arguments.
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)"
. "$root/tools/setup.sh"
install_packages run
build build ood
exec "$root/build/ood" "$@"
