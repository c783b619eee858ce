//! A list to choose from, a page at a time.

use super::{Button, GAP, Ui};
use crate::ui::paint::{Rect, Svg};
use crate::words::Msg;

const ROWS: usize = 6;

impl<M> Ui<'_, M> {
    /// Draws one `page` of the choices, and takes it off the top of `room`. Turning to another page sends `turn` of it.
    pub fn choices(
        &mut self,
        room: &mut Rect,
        columns: usize,
        choices: Vec<Button<M>>,
        page: usize,
        turn: impl Fn(usize) -> M,
    ) {
        let (count, a_page, gap) = (choices.len(), ROWS * columns, self.px(GAP));
        let mut shown = choices.into_iter().skip(page * a_page);
        // Every page is as tall as the first, so that the buttons under it stay put.
        for _ in 0..count.div_ceil(columns).min(ROWS) {
            for (place, choice) in self.control_row(room).columns(columns, gap).zip(&mut shown) {
                self.button(place, choice);
            }
            room.cut_top(gap);
        }
        if count > a_page {
            let earlier = page.saturating_sub(1);
            let back = Button::icon("choices-back", Svg::IconLeft, self.words.get(Msg::LessonBack), turn(earlier));
            let on = Button::icon("choices-on", Svg::IconRight, self.words.get(Msg::LessonNext), turn(page + 1));
            let buttons = vec![back.enabled(page > 0), on.enabled((page + 1) * a_page < count)];
            self.buttons_right(&mut self.control_row(room), buttons);
        }
    }
}
