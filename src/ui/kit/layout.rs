//! The named sizes, in the interface's units, and how the window is divided.

use crate::ui::paint::Rect;

/// The spacing unit.
pub const GAP: i32 = 8;
pub const ICON: i32 = 20;
/// The height of a row in a list, and of a tooltip.
pub const ROW: i32 = 28;
/// The height of a field, or of a button among many.
pub const CONTROL: i32 = 38;
/// The height of a button that has room.
pub const BUTTON: i32 = 44;
/// The height of a row with two lines of text.
pub const BAR: i32 = 56;
pub const CONTROL_RADIUS: i32 = 12;
pub const CARD_RADIUS: i32 = 16;
/// A board lies on a plate with this margin.
pub const PLATE: i32 = 6;
const PANEL: i32 = 72;
const FOOTER: i32 = 68;
/// The bar under the board grows no wider, so that its buttons stay near the board.
const WIDEST_FOOTER: i32 = 942;

/// The canvas, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub width: i32,
    pub height: i32,
    /// One of the desktop's units is this many pixels.
    pub density: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// One of the interface's units is this many pixels.
    pub scale: f32,
    pub density: f32,
    pub window: Rect,
    /// The window is small, so gaps are narrow and decoration is left out.
    pub is_compact: bool,
    pub panel: Rect,
    /// The board may be drawn here.
    pub stage: Rect,
    /// The bar under the board, in which the coach speaks.
    pub footer: Rect,
    /// The side of a cell in pixels, where the player has fixed it.
    pub cell: Option<i32>,
    /// A row of a list that can be pressed is so many pixels high.
    pub row: i32,
}

impl Layout {
    pub const MIN_WINDOW: (u32, u32) = (600, 420);
    /// Every screen fits this many units; a smaller window shrinks the interface.
    const DESIGN: (f32, f32) = (760.0, 520.0);
    /// A window with fewer units than this is compact.
    const FULL: (i32, i32) = (900, 620);
    /// A window larger than this makes the interface grow.
    const ROOMY: (f32, f32) = (1400.0, 860.0);

    /// The least window, in the desktop's units, in which the interface has the scale of `percent`.
    pub fn room_for(percent: u32) -> (u32, u32) {
        (Self::DESIGN.0 as u32 * percent / 100, Self::DESIGN.1 as u32 * percent / 100)
    }

    pub fn new(window: Window, percent: u32) -> Self {
        let times = |(width, height): (f32, f32)| (window.width as f32 / width).min(window.height as f32 / height);
        let scale =
            (times(Self::ROOMY).max(window.density) * percent as f32 / 100.0).min(times(Self::DESIGN)).max(0.25);
        let px = |units: i32| (units as f32 * scale).round() as i32;
        let whole = Rect::new(0, 0, window.width, window.height);
        let mut rest = whole;
        let is_compact = window.width < px(Self::FULL.0) || window.height < px(Self::FULL.1);
        let margin = px(if is_compact { 5 } else { 10 });
        let panel = rest.cut_top(px(PANEL));
        rest = rest.pad(margin - px(1), 0);
        rest.cut_bottom(margin + px(2));
        let footer = rest.cut_bottom(px(FOOTER));
        let footer = footer.centred(footer.width.min(px(WIDEST_FOOTER)), footer.height);
        let stage = rest.pad(px(PLATE), margin + px(PLATE));
        Self {
            scale,
            density: window.density,
            window: whole,
            is_compact,
            panel,
            stage,
            footer,
            cell: None,
            row: px(ROW),
        }
    }

    /// A finger needs higher rows than a mouse.
    pub fn for_fingers(self) -> Self {
        Self { row: self.px(BUTTON), ..self }
    }

    /// Keeps the middle of a stage that is higher than so many units.
    pub fn with_stage_up_to(self, height: i32) -> Self {
        Self { stage: self.stage.centred(self.stage.width, self.stage.height.min(self.px(height))), ..self }
    }

    /// All that lies below the panel.
    pub fn page(&self) -> Rect {
        Rect::new(0, self.panel.bottom(), self.window.width, self.window.height - self.panel.height)
    }

    /// Converts a size to pixels, of which a compact window takes the second.
    pub fn px_or(&self, roomy: i32, compact: i32) -> i32 {
        self.px(if self.is_compact { compact } else { roomy })
    }

    /// Converts interface units to pixels; a hairline never vanishes.
    pub fn px(&self, units: i32) -> i32 {
        ((units as f32 * self.scale).round() as i32).max(units.min(1))
    }
}
