//! Keys, and the actions that they are bound to.

mod bindings;
mod key;

pub use bindings::{Bindings, step};
pub use key::Key;
