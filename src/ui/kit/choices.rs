//! A list to choose from, a page at a time.

use std::ops::Range;

use super::{Align, Button, GAP, Ui};
use crate::ui::paint::{Rect, Svg};
use crate::words::{Msg, say};

const ROWS: usize = 6;

impl<M> Ui<'_, M> {
    /// Makes a button of each id, label and value. It sends `show` of its value.
    pub fn tabs<T: Copy + PartialEq>(
        &self,
        all: &[(&'static str, Msg, T)],
        chosen: T,
        show: fn(T) -> M,
    ) -> Vec<Button<M>> {
        let tab = |&(id, label, tab)| Button::labelled(id, self.words.get(label), show(tab)).chosen(tab == chosen);
        all.iter().map(tab).collect()
    }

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

    /// Says at the right of `row` which of `count` entries are `shown`, beside the buttons that turn the pages.
    pub fn pager(&mut self, mut row: Rect, shown: Range<usize>, count: usize, up: M, down: M) {
        let up = Button::icon("page-up", Svg::IconUp, self.words.get(Msg::PageUp), up);
        let down = Button::icon("page-down", Svg::IconDown, self.words.get(Msg::PageDown), down);
        self.buttons_right(&mut row, vec![up.enabled(shown.start > 0), down.enabled(shown.end < count)]);
        if count > 0 {
            let range = say!(self.words, ListRange, first = shown.start + 1, last = shown.end, count = count);
            self.caption(&range, row, Align::Right);
        }
    }
}
