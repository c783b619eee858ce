//! Tests that drive the real program.

mod coaching;
mod command_line;
mod desktop;
mod pixels;
mod player;
mod real_window;
mod replays;
mod scripts;
mod solving;
mod storage;
