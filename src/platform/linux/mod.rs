//! What SDL leaves to a program on a Linux desktop.

pub mod portal;
pub mod wayland;
pub mod x11;
pub mod zenity;
