# shellcheck shell=bash
# Sourced by the scripts that run the program.

# Builds debug/xiangqi as `cargo test` does. The tests' dependencies turn on features of the
# program's own, so without a test among the targets Cargo would compile it all a second time.
build_program() { cargo build --quiet --locked --workspace --features lab --test judge; }
