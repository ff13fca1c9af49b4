# shellcheck shell=bash
# Finds or installs a Rust toolchain for another target. Needs scripts/lib/install.sh.

# conda-forge has no later standard library for Android on arm64.
conda_rust=1.93.1
conda_prefix=$XIANGQI_CACHE/rust-$conda_rust

fail() {
    echo "error: $*" >&2
    exit 1
}

# from_conda TARGET PREFIX ARGUMENT...: installs into PREFIX what a build for TARGET needs.
from_conda() {
    local target=$1 prefix=$2 conda verb=create
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
        fail "Rust cannot build for $target yet. Run 'rustup target add $target'," \
            "or install micromamba, and try again."
    [ ! -d "$prefix/conda-meta" ] || verb=install
    "$conda" "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "${@:3}" >&2 ||
        fail "conda-forge did not supply Rust for $target. Run 'rustup target add $target'."
}

# need_rust TARGET: puts first on PATH a Rust that can build for TARGET. Where that must compile
# the standard library too, it tells Cargo so through the environment.
need_rust() {
    local target=$1 libraries=$conda_prefix/lib/rustlib elsewhere
    if [ -d "$(rustc --print target-libdir --target "$target" 2>/dev/null)" ]; then
        return
    fi
    [ -d "$conda_prefix/bin" ] || from_conda "$target" "$conda_prefix" "rust=$conda_rust"
    PATH=$conda_prefix/bin:$PATH
    [ ! -d "$libraries/$target" ] || return 0
    case $target in
    aarch64-*) from_conda "$target" "$conda_prefix" "rust-std-$target=$conda_rust" ;;
    *-android*)
        # Of this version conda-forge has only the packages for Windows, which hold the same files.
        elsewhere=$conda_prefix-$target
        CONDA_SUBDIR=win-64 CONDA_OVERRIDE_WIN=10 \
            from_conda "$target" "$elsewhere" --no-deps "rust-std-$target=$conda_rust"
        ln -s "$(find "$elsewhere" -type d -path "*/rustlib/$target")" "$libraries/$target"
        ;;
    *)
        [ -d "$libraries/src" ] || from_conda "$target" "$conda_prefix" "rust-src=$conda_rust"
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,test
        ;;
    esac
}

# choose_processor NAME: sets Rust's `target` and Android's `abi` for it, and the path of its `apk`.
# shellcheck disable=SC2034 # The caller reads them.
choose_processor() {
    case $1 in
    arm64) target=aarch64-linux-android abi=arm64-v8a apk=dist/xiangqi.apk ;;
    armv7) target=armv7-linux-androideabi abi=armeabi-v7a apk=dist/xiangqi-armv7.apk ;;
    x86_64) target=x86_64-linux-android abi=x86_64 apk=dist/xiangqi-x86_64.apk ;;
    *) fail "there is no APK for '$1'. The processors are arm64, armv7 and x86_64." ;;
    esac
}
