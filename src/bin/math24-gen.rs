//! Everything without a window.

fn main() -> std::process::ExitCode {
    math24::cli::main()
}
