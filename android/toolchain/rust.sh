# shellcheck shell=bash
# Finds or installs a Rust toolchain for another target. Needs scripts/lib/install.sh.

# conda-forge has no later standard library for Android.
conda_rust=1.93.1

fail() {
    echo "error: $*" >&2
    exit 1
}

# need_rust TARGET: puts first on PATH a Rust that can build for TARGET.
need_rust() {
    local target=$1 prefix=$XIANGQI_CACHE/rust-$conda_rust conda verb=create
    if [ -d "$(rustc --print target-libdir --target "$target" 2>/dev/null)" ]; then
        return
    fi
    if [ ! -d "$prefix/lib/rustlib/$target" ]; then
        conda=$(command -v micromamba || command -v mamba || command -v conda) ||
            fail "Rust cannot build for $target yet. Run 'rustup target add $target'," \
                "or install micromamba, and try again."
        [ ! -d "$prefix/conda-meta" ] || verb=install
        "$conda" "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
            "rust=$conda_rust" "rust-std-$target=$conda_rust" >&2 ||
            fail "conda-forge did not supply Rust for $target. Run 'rustup target add $target'."
    fi
    PATH=$prefix/bin:$PATH
}
