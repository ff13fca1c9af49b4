//! The `xiangqi-engine` program.

fn main() -> std::process::ExitCode {
    xiangqi::run_engine()
}
