// Windows would otherwise open a console beside the game.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    minesweeper::run()
}
