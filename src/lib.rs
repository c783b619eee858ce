//! A desktop Minesweeper.

mod board;
mod cli;
mod game;
mod generate;
mod platform;
mod replay;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod ui;

pub use cli::run;
