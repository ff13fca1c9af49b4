# shellcheck shell=bash
# Sourced by the scripts that run the program.

# Builds debug/xiangqi as `cargo test` does. The tests' dependencies turn on features of the
# program's own, so without a test among the targets Cargo would compile it all a second time.
build_program() { cargo build --quiet --locked --workspace --features lab --test judge; }

# counts_alike_as PROCESSOR: under qemu, the rule tests pass and `bench` searches as it does here.
counts_alike_as() {
    local here there
    scripts/emulated "$1" test --quiet -p xiangqi-rules --lib
    build_program
    here=$("${CARGO_TARGET_DIR:-target}/debug/xiangqi" bench | awk 'END { print $1 }')
    there=$(scripts/emulated "$1" run --quiet -- bench | awk 'END { print $1 }')
    if [ "$here" != "$there" ]; then
        echo "FAILED bench searches $here nodes here, and $there as $1" >&2
        return 1
    fi
    echo "ok bench searches $here nodes, here and as $1"
}
