use crate::ui::context::Context;
use crate::ui::kit::{BAR, CONTROL, GAP, PLATE};
use crate::ui::paint::Rect;

/// In a wider window the page is centred, so that a row can still be followed by eye.
const MAX_WIDTH: i32 = 1200;

/// The parts of the history's page.
pub struct Places {
    pub whole: Rect,
    pub tabs: Rect,
    /// All that is under the tabs.
    pub body: Rect,
    /// The two parts of that on the tab of the games.
    pub today: Rect,
    pub list: Rect,
    /// How many games fit in the list.
    pub rows: usize,
}

impl Places {
    pub fn new(context: &Context) -> Self {
        let layout = context.layout();
        let gap = layout.px(GAP);
        let stage = layout.stage.inset(-layout.px(PLATE));
        let mut body = stage.centred(stage.width.min(layout.px(MAX_WIDTH)), stage.height);
        if context.notices.shown().is_none() && context.session.import_under_way().is_none() {
            body.height = layout.footer.bottom() - body.y;
        }
        let whole = body;
        let tabs = body.cut_top(layout.px(CONTROL + GAP));
        body.cut_top(gap);
        let mut list = body;
        let today = list.cut_top(layout.px(BAR));
        list.cut_top(gap);
        let rows = (list.height - layout.px(2 * GAP + CONTROL + 2) - 2 * layout.row) / layout.row;
        Self { whole, tabs, body, today, list, rows: rows.max(1) as usize }
    }
}
