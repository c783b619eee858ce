//! Widgets, layout and text. It knows no screen: a control sends a message of whatever type its screen chooses.

mod bars;
mod button;
mod choices;
mod control;
mod dialog;
mod field;
mod key;
mod layout;
mod rows;
mod text;
mod ui;
mod widgets;

pub use bars::{Speech, dotted};
pub use button::{Button, Look};
pub use control::{Control, ControlId, Direction, Interaction, Role, Scene};
pub use dialog::DialogWidth;
pub use field::{Caret, Edit, Fields};
pub use key::Key;
pub use layout::{BAR, BUTTON, CARD_RADIUS, CONTROL, CONTROL_RADIUS, GAP, ICON, Layout, PLATE, ROW, Window};
pub use text::{Align, Style};
pub use ui::{Appearance, Ui};
