# shellcheck shell=bash
# Functions that install what is missing. Sourced by tests/run and .ci/run.

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

# Installs those of the Debian packages that are not installed.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. Install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]})); then
        as_root apt-get update
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install --yes --no-install-recommends "${missing[@]}"
    fi
}

need_build_tools() {
    # SQLite is compiled from source.
    command -v cc >/dev/null || need_packages build-essential

    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if ! command -v cargo >/dev/null; then
        need_packages curl ca-certificates
        curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
            sh -s -- -y --no-modify-path
    fi
}

need_desktop_libraries() {
    need_packages pkg-config libgtk-4-dev libadwaita-1-dev libasound2-dev \
        librsvg2-common adwaita-icon-theme
}

need_terminal_test_tools() {
    need_packages util-linux python3
}

need_league_test_tools() {
    need_packages faketime chromium chromium-driver python3-selenium
}

need_desktop_test_tools() {
    need_packages xvfb xauth xdotool openbox at-spi2-core dbus-daemon fonts-dejavu-core \
        python3-pyatspi python3-pyte x11-xkb-utils x11-apps
}

# Debian 12 has no ruff, so the Python tools go into an environment under target/.
need_python_tools() {
    local environment=$PWD/target/python
    if ! cmp --silent tests/requirements.txt "$environment/requirements.txt"; then
        need_packages python3-venv
        python3 -m venv "$environment"
        "$environment/bin/pip" install --quiet --disable-pip-version-check -r tests/requirements.txt
        cp tests/requirements.txt "$environment"
    fi
    PATH=$environment/bin:$PATH
}
