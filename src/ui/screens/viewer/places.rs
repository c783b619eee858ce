//! How the viewer's stage is divided.

use super::transport::above_transport;
use crate::board::Size;
use crate::ui::kit::{GAP, Layout, PLATE, ROW};
use crate::ui::paint::{Rect, Zoom};

/// These sizes are in the interface's units.
const PANEL_WIDTH: i32 = 288;

pub fn panel(layout: Layout) -> Rect {
    above_transport(layout).stage.inset(-layout.px(PLATE)).cut_right(layout.px(PANEL_WIDTH))
}

pub fn beside_panel(layout: Layout) -> Layout {
    let mut layout = above_transport(layout);
    layout.stage.cut_right(layout.px(PANEL_WIDTH + GAP));
    layout
}

/// How the game and its ZiNi path share the stage.
#[derive(Clone, Copy)]
pub enum Halves {
    SideBySide,
    Stacked,
}

impl Halves {
    /// The way that gives the larger cells.
    pub fn best_for(size: Size, layout: Layout) -> Self {
        let cell = |halves: Self| Zoom::fit(size, halves.rooms(layout)[0].1).factor();
        if cell(Self::SideBySide) >= cell(Self::Stacked) { Self::SideBySide } else { Self::Stacked }
    }

    /// For each of the two, the room for its caption and for its board.
    pub fn rooms(self, layout: Layout) -> [(Rect, Rect); 2] {
        let mut first = beside_panel(layout).stage;
        let gap = layout.px(GAP / 2);
        let (width, height) = (first.width / 2 - gap, first.height / 2);
        let second = match self {
            Self::SideBySide => {
                let second = first.cut_right(width);
                first.cut_right(2 * gap);
                second
            }
            Self::Stacked => first.cut_bottom(height),
        };
        [first, second].map(|mut half| (half.cut_top(layout.px(ROW)), half.inset(layout.px(PLATE))))
    }

    /// Narrows a layout to the first half.
    pub fn narrowing(self) -> fn(Layout) -> Layout {
        match self {
            Self::SideBySide => |layout| Layout { stage: Self::SideBySide.rooms(layout)[0].1, ..layout },
            Self::Stacked => |layout| Layout { stage: Self::Stacked.rooms(layout)[0].1, ..layout },
        }
    }
}
