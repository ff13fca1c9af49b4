# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and nothing that is already there.

XIANGQI_CACHE=${XIANGQI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/xiangqi}

need_apt() {
    local missing=() package root=()
    if ! command -v apt-get >/dev/null; then
        echo "note: no apt here; make sure that you have the equivalents of: $*" >&2
        return
    fi
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || root=(sudo)
    # Scripts that run side by side take turns, since `apt-get update` does not wait for its lock.
    mkdir -p "$XIANGQI_CACHE"
    local apt=(flock --close "$XIANGQI_CACHE/apt.lock" "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    if ! "${apt[@]}" update ||
        ! "${apt[@]}" -o DPkg::Lock::Timeout=300 install -y --no-install-recommends "${missing[@]}" >/dev/null; then
        echo "error: could not install these Debian packages: ${missing[*]}" >&2
        return 1
    fi
}

# Python packages go into a virtual environment outside the checkout, which is put on PATH.
need_pip() {
    mkdir -p "$XIANGQI_CACHE"
    # Scripts that run side by side take turns, since pip has no lock.
    {
        flock 9
        if [[ ! -x $XIANGQI_CACHE/venv/bin/pip ]]; then
            python3 -m venv "$XIANGQI_CACHE/venv" ||
                { need_apt python3-venv && python3 -m venv "$XIANGQI_CACHE/venv"; }
        fi
        export PATH=$XIANGQI_CACHE/venv/bin:$PATH
        pip install --quiet --disable-pip-version-check "$@"
    } 9>"$XIANGQI_CACHE/pip.lock"
}

# The browser tests' tools, from tests/package.json.
need_browser() {
    need_apt chromium fonts-noto-cjk fonts-roboto-unhinted
    command -v npm >/dev/null || need_apt nodejs npm
    [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] ||
        npm ci --prefix tests --silent --no-audit --no-fund
}

# Qt 5.15.2 holds a real Chromium 83, for tests/old_chromium.py.
need_old_chromium() {
    need_apt libasound2 libdbus-1-3 libfontconfig1 libgl1 libglib2.0-0 libnss3 libxcomposite1 \
        libxcursor1 libxdamage1 libxi6 libxkbcommon0 libxrandr2 libxtst6
    need_pip PyQt5==5.15.10 PyQt5-Qt5==5.15.2 PyQtWebEngine==5.15.6 PyQtWebEngine-Qt5==5.15.2
}

need_simulator() {
    local built=target/android/simulator/built
    if [[ ! -e $built || ! -e ${built%/*}/arm64/complete ]] ||
        [[ -n $(find tests/android/simulator android/toolchain Dioxus.toml -newer $built) ]]; then
        tests/android/simulator/build
        touch $built
    fi
    need_old_chromium
    need_pip playwright websockets
}
