fn main() -> std::process::ExitCode {
    minesweeper::run()
}
