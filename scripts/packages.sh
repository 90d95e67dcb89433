# The system packages that the scripts need. Source this file with bash.

BUILD_PACKAGES=(gcc libc6-dev pkg-config libudev-dev libasound2-dev)
VULKAN_PACKAGES=(libvulkan1 mesa-vulkan-drivers)
WINDOW_PACKAGES=(libxkbcommon0 libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6)
TEST_PACKAGES=(xvfb xdotool libegl1 libegl-mesa0 libgl1-mesa-dri)

# Installs those of its arguments that are missing on Debian or Ubuntu. On another Linux it only names them.
need_packages() {
    [[ $(uname -s) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "note: this needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "error: there is no sudo; as root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

# Mesa complains when there is no runtime folder, as in a container.
need_runtime_folder() {
    if [[ -z ${XDG_RUNTIME_DIR:-} ]]; then
        export XDG_RUNTIME_DIR="$PWD/target/runtime"
        mkdir -p "$XDG_RUNTIME_DIR"
        chmod 700 "$XDG_RUNTIME_DIR"
    fi
}
