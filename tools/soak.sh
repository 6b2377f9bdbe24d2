#!/usr/bin/env bash
# tools/soak.sh [MINUTES]: sails for eight simulated hours with no window, then in a window for that many minutes
# (20), and fails if resident memory grows by over 2% between the second quarter of either and the last.
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)"
minutes=${1:-20}
. "$root/tools/setup.sh"
install_packages test
build build ood
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# A boat kept busy: turning, changing views, and put back in the channel among the traffic.
orders=("steer 002" "binoculars" "steer 006" "compass" "chart view" "course card" "sub view" "instructor leg 004")
for ((i = 0; i < 8 * 360; i++)); do echo "$((10 * i)) ${orders[i % ${#orders[@]}]}"; done > orders.txt

watch_memory() {
    local name=$1 pid
    shift
    "$root/build/ood" traffic --orders orders.txt --set crew.navigator=full --set cues.path=yes --log "$name.ood" "$@" \
        > /dev/null &
    pid=$!
    while awk '/^VmRSS/ { print $2; found = 1 } END { exit !found }' "/proc/$pid/status" 2> /dev/null; do
        sleep 0.5
    done > "$name.kib"
    wait "$pid"
    awk -v name="$name" '{ kib[NR] = $1 } END {
        for (i = 1; i <= NR; i++) { q = int(4 * (i - 1) / NR); if (kib[i] > most[q]) most[q] = kib[i] }
        printf "%s: %.1f MiB in the second quarter, %.1f in the last\n", name, most[1] / 1024, most[3] / 1024
        exit most[3] > 1.02 * most[1] }' "$name.kib"
}

watch_memory headless --headless --realtime --speed 1000 --until 28800
root=$root ALSOFT_DRIVERS=null SDL_AUDIODRIVER=dummy xvfb-run -a -s '-screen 0 1280x720x24' \
    bash -e -c "$(declare -f watch_memory); watch_memory window --until $((60 * minutes))"
