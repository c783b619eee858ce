//! The whole interface: a stack of screens over the player's session.
//!
//! An event goes to the top screen, which may answer with an effect. A command among those goes to the session,
//! and what that changed goes to every screen.

mod actions;
mod appearance;
mod effects;
mod export;
mod files;
mod keyboard;
#[cfg(test)]
mod layout_tests;
mod pointer;
mod shared;
mod state;
#[cfg(test)]
mod tests;
mod touch;

pub use state::{App, Launch, StartWith};
