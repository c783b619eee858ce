//! Screens, widgets, layout and wording: events in, a list of things to draw out.

mod action;
mod app;
mod camera;
pub mod draw;
mod event;
mod footer;
mod keys;
mod layout;
mod lesson;
mod minimap;
mod notice;
mod panel;
mod screens;
mod sound;
mod table;

pub use app::{App, Launch, StartWith};
pub use camera::Grid;
pub use event::{Request, UiEvent};
pub use keys::Key;
pub use layout::{Layout, Window};
pub use sound::Sound;
