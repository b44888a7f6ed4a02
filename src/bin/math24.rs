//! The game.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    math24::gui::main()
}
