//! Widgets, layout and text. It knows no screen: a control sends a message of whatever type its screen chooses.

mod button;
mod control;
mod dialog;
mod field;
mod key;
mod layout;
mod rows;
mod text;
mod ui;
mod widgets;

pub use button::Button;
pub use control::{Control, ControlId, Direction, Interaction, Role, Scene};
pub use dialog::DialogWidth;
pub use field::{Caret, Edit};
pub use key::Key;
pub use layout::{BAR, CONTROL, GAP, ICON, Layout, ROW, Window};
pub use text::{Align, Style};
pub use ui::{Appearance, Ui};
