//! The `xiangqi` program.

fn main() -> std::process::ExitCode {
    xiangqi::run()
}
