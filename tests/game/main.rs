//! Tests that drive the real program.

mod coaching;
mod command_line;
mod desktop;
mod ending;
mod going_back;
mod hands;
mod healing;
mod home;
mod installing;
mod keys;
mod languages;
mod pixels;
mod player;
mod real_window;
mod records;
mod releases;
mod replays;
mod scripts;
mod settings;
mod solving;
mod storage;
mod tutorial;
mod x11;
