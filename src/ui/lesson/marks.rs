//! Drawing a slide. Each kind of mark has a shape of its own, so none rests on colour.

use super::{Highlight, Lesson};
use crate::board::{Cell, Tile};
use crate::ui::action::Action;
use crate::ui::camera::Grid;
use crate::ui::draw::{Align, Button, Colour, Font, Item, Rect, Svg, Ui};
use crate::ui::table::{board, odds};
use crate::words::Msg;

/// Below this side, in pixels, a cell has no room for a mark.
const MARKED_SIDE: i32 = 6;

impl Lesson {
    /// Each marked cell is drawn anew from `tiles`, which lifts it above an overlay.
    pub fn draw_marks(&self, ui: &mut Ui, grid: Grid, tiles: &[Tile]) {
        let slide = self.slide();
        let known = self.facts[..slide.known].iter().map(|&(cell, mine)| (cell, Highlight::Known { mine }));
        let marks = known.chain(slide.marks.iter().copied()).filter(|_| grid.zoom.pixels >= MARKED_SIDE);
        let marks: Vec<(Cell, Highlight)> = marks.filter(|&(cell, _)| grid.visible.overlaps(grid.rect(cell))).collect();
        marks.iter().for_each(|&(cell, mark)| draw_mark(ui, grid, cell, mark, tiles[grid.size.index(cell)]));
        marks.iter().for_each(|&(cell, mark)| draw_badge(ui, grid, cell, mark));
    }

    /// The sentence, led by its place in the proof.
    pub fn caption(&self) -> String {
        match self.progress().filter(|&(_, count)| count > 1) {
            Some((slide, count)) => format!("{slide}/{count}  {}", self.slide().text),
            None => self.slide().text.clone(),
        }
    }

    pub fn buttons(&self, ui: &Ui) -> Vec<Button> {
        let next = match self.progress() {
            Some(_) => Msg::LessonNext,
            None if self.shown + 1 < self.opening => Msg::LessonWhere,
            None => Msg::LessonWhy,
        };
        let back = Button::icon(Svg::IconLeft, Msg::LessonBack, Action::HintBack).enabled(self.shown > 0);
        let next = Button::label(ui.words.get(next), Action::Hint).accented(true).enabled(self.has_next());
        [(self.shown > 0).then_some(back), (self.slides.len() > 1).then_some(next)].into_iter().flatten().collect()
    }
}

fn draw_mark(ui: &mut Ui, grid: Grid, cell: Cell, mark: Highlight, tile: Tile) {
    let (theme, rect) = (ui.theme, grid.rect(cell));
    let side = rect.width;
    let ring = |ui: &mut Ui, colour| {
        ui.push(Item::Box { rect, radius: (side / 7).max(2), thickness: Some((side / 11).max(2)), colour });
    };
    let base = match mark {
        Highlight::Proven { mine } => Tile::shade(f64::from(u8::from(mine))),
        Highlight::Odds(chance) => Tile::shade(chance),
        Highlight::Supposed { .. } => Tile::COVERED,
        Highlight::Involved if tile.can_open() => Tile::shade(f64::MIN_POSITIVE),
        _ => tile,
    };
    board::draw_tile(ui, grid, cell, base);
    let sign = |mine| if mine { Svg::SignMine } else { Svg::SignSafe };
    match mark {
        Highlight::Number(_) => ring(ui, theme.accent),
        Highlight::Broken => ring(ui, theme.danger),
        Highlight::Involved => ring(ui, Colour::GOLD),
        Highlight::Proven { mine } => {
            ui.art(sign(mine), rect, side, Colour::BLACK);
            odds::draw_small_flag(ui, rect, tile);
        }
        Highlight::Known { .. } if tile == Tile::FLAG => {}
        Highlight::Known { mine } => ui.art(sign(mine), rect, side * 4 / 5, theme.pole),
        Highlight::Supposed { mine, is_new } => {
            ui.art(sign(mine), rect, side * 4 / 5, theme.pole);
            if is_new {
                ring(ui, Colour::SUPPOSED);
            }
        }
        Highlight::Odds(chance) => {
            odds::draw_percent(ui, rect, chance);
            ring(ui, theme.accent);
        }
        Highlight::Opened if tile == Tile::EXPLODED => {}
        Highlight::Opened => {
            ring(ui, theme.danger);
            ui.art(Svg::Pointer, Rect { x: rect.x + side / 6, ..rect }, side * 3 / 4, theme.text);
        }
    }
}

/// It straddles the cell's corner, so that it leaves the number readable.
fn draw_badge(ui: &mut Ui, grid: Grid, cell: Cell, mark: Highlight) {
    let (letter, colour) = match mark {
        Highlight::Number(Some(letter)) => (letter, ui.theme.accent),
        Highlight::Broken => ('!', ui.theme.danger),
        Highlight::Supposed { .. } => ('?', Colour::SUPPOSED),
        _ => return,
    };
    let cell = grid.rect(cell);
    let side = (cell.width * 2 / 5).max(ui.px(14)).min(cell.width);
    let outwards = (side - cell.width * 3 / 10).max(0);
    let rect = Rect::new(cell.x - outwards, cell.y - outwards, side, side).kept_within(grid.visible);
    ui.push(Item::Box { rect, radius: side / 3, thickness: None, colour });
    ui.lettering(&letter.to_string(), rect, Align::Centre, Font { size: side * 5 / 6, bold: true }, colour.ink());
}
