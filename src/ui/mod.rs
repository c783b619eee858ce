//! The interface: events in, a list of things to draw out.
//!
//! Its parts use only those before them: `paint`, `kit`, the shared types in the files here, `board`, `screens`, `app`.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

mod action;
mod app;
mod bindings;
mod board;
mod context;
mod event;
mod fingers;
pub mod kit;
pub mod narration;
mod notice;
pub mod paint;
mod screens;
mod sound;

pub use app::{App, Launch, StartWith};
pub use event::{FileWanted, Request, TouchPhase, UiEvent};
pub use kit::Key;
pub use sound::Sound;
