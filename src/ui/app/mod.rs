//! The whole interface: a stack of screens over the player's session.
//!
//! An event goes to the part that it concerns, which answers with effects. A command among those goes to the session,
//! and what that changed goes to every screen.

mod cursor_keys;
mod dispatch;
mod export;
mod files;
mod keyboard;
#[cfg(test)]
mod layout_tests;
mod narrator;
#[cfg(test)]
mod narrator_tests;
mod pointer;
mod stack;
mod state;
#[cfg(test)]
mod tests;
mod window;

pub use state::{App, Launch, StartWith};
