//! Drawing a slide. Each kind of mark has a shape of its own, so none rests on colour.

use super::{Lesson, Mark};
use crate::board::{Cell, Tile};
use crate::ui::action::Action;
use crate::ui::camera::Grid;
use crate::ui::draw::{Align, Colour, Control, Font, Item, Rect, Sketch, Svg};
use crate::ui::table::{board, odds};
use crate::ui::words::Msg;

/// Below this side, in pixels, a cell has no room for a mark.
const MARKED_SIDE: i32 = 6;

impl Lesson {
    /// Each marked cell is drawn anew from `tiles`, which lifts it above an overlay.
    pub fn draw_marks(&self, sketch: &mut Sketch, grid: Grid, tiles: &[Tile]) {
        let slide = self.slide();
        let known = self.facts[..slide.known].iter().map(|&(cell, mine)| (cell, Mark::Known { mine }));
        let marks = known.chain(slide.marks.iter().copied()).filter(|_| grid.zoom.pixels >= MARKED_SIDE);
        let marks: Vec<(Cell, Mark)> = marks.filter(|&(cell, _)| grid.visible.overlaps(grid.rect(cell))).collect();
        marks.iter().for_each(|&(cell, mark)| draw_mark(sketch, grid, cell, mark, tiles[grid.size.index(cell)]));
        marks.iter().for_each(|&(cell, mark)| draw_badge(sketch, grid, cell, mark));
    }

    /// The sentence, led by its place in the proof.
    pub fn caption(&self) -> String {
        match self.progress().filter(|&(_, count)| count > 1) {
            Some((slide, count)) => format!("{slide}/{count}  {}", self.slide().text),
            None => self.slide().text.clone(),
        }
    }

    pub fn buttons(&self, sketch: &Sketch) -> Vec<Control> {
        let next = match self.progress() {
            Some(_) => Msg::LessonNext,
            None if self.shown + 1 < self.opening => Msg::LessonWhere,
            None => Msg::LessonWhy,
        };
        let back = Control::icon(Svg::IconLeft, Msg::LessonBack, Action::HintBack).enabled(self.shown > 0);
        let next = Control::label(sketch.words.get(next), Action::Hint).accented(true).enabled(self.has_next());
        [(self.shown > 0).then_some(back), (self.slides.len() > 1).then_some(next)].into_iter().flatten().collect()
    }
}

fn draw_mark(sketch: &mut Sketch, grid: Grid, cell: Cell, mark: Mark, tile: Tile) {
    let (theme, rect) = (sketch.theme, grid.rect(cell));
    let side = rect.width;
    let ring = |sketch: &mut Sketch, colour| {
        sketch.push(Item::Box { rect, radius: (side / 7).max(2), thickness: Some((side / 11).max(2)), colour });
    };
    let base = match mark {
        Mark::Proven { mine } => Tile::shade(f64::from(u8::from(mine))),
        Mark::Odds(chance) => Tile::shade(chance),
        Mark::Supposed { .. } => Tile::COVERED,
        Mark::Involved if tile.can_open() => Tile::shade(f64::MIN_POSITIVE),
        _ => tile,
    };
    board::draw_tile(sketch, grid, cell, base);
    let sign = |mine| if mine { Svg::SignMine } else { Svg::SignSafe };
    match mark {
        Mark::Number(_) => ring(sketch, theme.accent),
        Mark::Broken => ring(sketch, theme.danger),
        Mark::Involved => ring(sketch, Colour::GOLD),
        Mark::Proven { mine } => {
            sketch.art(sign(mine), rect, side, Colour::BLACK);
            odds::draw_small_flag(sketch, rect, tile);
        }
        Mark::Known { .. } if tile == Tile::FLAG => {}
        Mark::Known { mine } => sketch.art(sign(mine), rect, side * 4 / 5, theme.pole),
        Mark::Supposed { mine, is_new } => {
            sketch.art(sign(mine), rect, side * 4 / 5, theme.pole);
            if is_new {
                ring(sketch, Colour::SUPPOSED);
            }
        }
        Mark::Odds(chance) => {
            odds::draw_percent(sketch, rect, chance);
            ring(sketch, theme.accent);
        }
        Mark::Opened if tile == Tile::EXPLODED => {}
        Mark::Opened => {
            ring(sketch, theme.danger);
            sketch.art(Svg::Pointer, Rect { x: rect.x + side / 6, ..rect }, side * 3 / 4, theme.text);
        }
    }
}

/// It straddles the cell's corner, so that it leaves the number readable.
fn draw_badge(sketch: &mut Sketch, grid: Grid, cell: Cell, mark: Mark) {
    let (letter, colour) = match mark {
        Mark::Number(Some(letter)) => (letter, sketch.theme.accent),
        Mark::Broken => ('!', sketch.theme.danger),
        Mark::Supposed { .. } => ('?', Colour::SUPPOSED),
        _ => return,
    };
    let cell = grid.rect(cell);
    let side = (cell.width * 2 / 5).max(sketch.px(14)).min(cell.width);
    let outwards = (side - cell.width * 3 / 10).max(0);
    let rect = Rect::new(cell.x - outwards, cell.y - outwards, side, side).kept_within(grid.visible);
    sketch.push(Item::Box { rect, radius: side / 3, thickness: None, colour });
    sketch.lettering(&letter.to_string(), rect, Align::Centre, Font { size: side * 5 / 6, bold: true }, colour.ink());
}
