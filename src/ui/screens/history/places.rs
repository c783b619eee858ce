use crate::ui::context::Context;
use crate::ui::kit::{BAR, CONTROL, GAP, ROW};
use crate::ui::paint::Rect;

/// In a wider window the page is centred, so that a row can still be followed by eye.
const MAX_WIDTH: i32 = 1200;

/// The parts of the history's page.
pub struct Places {
    pub figures: Rect,
    pub chart: Rect,
    pub list: Rect,
    /// How many games fit in the list.
    pub rows: usize,
}

impl Places {
    pub fn new(context: &Context) -> Self {
        let layout = context.layout();
        let gap = layout.px(GAP);
        let mut body = layout.stage.centred(layout.stage.width.min(layout.px(MAX_WIDTH)), layout.stage.height);
        if context.notice.is_none() {
            body.height += layout.footer.height;
        }
        let figures = body.cut_top(layout.px(BAR + GAP));
        body.cut_top(gap);
        let chart = body.cut_top((body.height * 3 / 10).max(layout.px(2 * BAR)));
        body.cut_top(gap);
        let rows = (body.height - layout.px(2 * GAP + CONTROL + ROW)) / layout.px(ROW);
        Self { figures, chart, list: body, rows: rows.max(1) as usize }
    }
}
