# Sourced by the other scripts.

# install_packages GROUP: installs what is missing from that group of packages.txt and those above it.
install_packages() {
    local list wanted missing=() package
    list="$(dirname "${BASH_SOURCE[0]}")/packages.txt"
    wanted=$(awk -v last="[$1]" '/^\[/ { if (done) exit; done = $0 == last; next } /^[a-z]/ { print $1 }' "$list")
    if ! command -v dpkg-query > /dev/null; then
        echo "This is not Debian or Ubuntu, so install the likes of tools/packages.txt yourself." >&2
        return
    fi
    for package in $wanted; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2> /dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    local as_root=()
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    # One repository that cannot be reached need not stop the others.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 < /dev/null
}

# build FOLDER TARGET [CMAKE OPTIONS...]: messages go to standard error, which leaves the output to ood.
build() {
    local source folder=$1 target=$2
    shift 2
    source="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
    # A build folder that came with a moved checkout still names the old place.
    local fresh=()
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$source" "$source/$folder/CMakeCache.txt" || fresh=(--fresh -G Ninja)
    if [ $# -gt 0 ] || [ ${#fresh[@]} -gt 0 ] || [ ! -e "$source/$folder/cmake_install.cmake" ]; then
        cmake "${fresh[@]}" -S "$source" -B "$source/$folder" --log-level=WARNING "$@" >&2
    fi
    cmake --build "$source/$folder" --parallel "$(nproc)" --target "$target" >&2
}
