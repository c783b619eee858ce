//! Tests that drive the real program.

mod archive;
mod coaching;
mod command_line;
mod desktop;
mod ending;
mod going_back;
mod hands;
mod healing;
mod history;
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
mod speed;
mod storage;
mod tutorial;
mod x11;
