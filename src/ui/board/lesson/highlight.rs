//! The coach's marks. Each has one meaning on every screen, and a shape of its own that leaves a digit clear.

use crate::board::{Cell, Tile};
use crate::coach::{CellRole, Label};
use crate::ui::board::{cells, odds};
use crate::ui::kit::{Align, Ui};
use crate::ui::paint::{Colour, Face, Font, Grid, Item, Rect, Sprite, Svg};
use crate::words::{Msg, Words, percent, say};

/// Below this side, in pixels, a cell has no room for a highlight.
const HIGHLIGHTED_SIDE: i32 = 6;
/// Below this side, in the interface's units, a badge would hide what its cell shows.
const BADGED_SIDE: i32 = 26;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Role(CellRole),
    /// An earlier step has proven it, so its mark is paler.
    Known {
        mine: bool,
    },
    BestGuess,
    /// The chance to win after opening it.
    Wins {
        chance: f64,
        is_best: bool,
    },
    /// It has this place among the best guesses, from 1, and this chance of a mine.
    Ranked {
        place: usize,
        chance: f64,
    },
    /// It may have been misread from a picture.
    Unsure,
    WrongFlag,
    /// The player chose this cell.
    Clicked,
}

pub type Highlights = Vec<(Cell, Highlight)>;

pub fn highlighted(cells: &[Cell], highlight: Highlight) -> Highlights {
    cells.iter().map(|&cell| (cell, highlight)).collect()
}

impl Highlight {
    pub const CIRCLED: Self = Self::Role(CellRole::Number(Label::First));
    pub const HEXAGON: Self = Self::Role(CellRole::Number(Label::Second));
    pub const DOTTED: Self = Self::Role(CellRole::Grouped(Label::First));
    pub const STRIPED: Self = Self::Role(CellRole::Grouped(Label::Second));
    pub const SHARED: Self = Self::Role(CellRole::Shared);
    pub const SAFE: Self = Self::Role(CellRole::Proven { mine: false });
    pub const MINE: Self = Self::Role(CellRole::Proven { mine: true });

    /// What the coach's sentences call it.
    pub fn name(self, words: &Words) -> String {
        let of_mine = |mine, yes, no| if mine { yes } else { no };
        words.get(match self {
            Self::Role(CellRole::Number(Label::Second)) => Msg::MarkHexagon,
            Self::Role(CellRole::Number(_)) => Msg::MarkCircled,
            Self::Role(CellRole::Broken) => Msg::MarkBroken,
            Self::Role(CellRole::Shared) => Msg::MarkShared,
            Self::Role(CellRole::Grouped(Label::First)) => Msg::MarkDotted,
            Self::Role(CellRole::Grouped(Label::Second)) => Msg::MarkStriped,
            Self::Role(CellRole::Grouped(Label::Letter(letter))) => {
                return say!(words, MarkLetter, letter = letter.to_string());
            }
            Self::Role(CellRole::Assumed { mine, .. }) => of_mine(mine, Msg::MarkSupposedMine, Msg::MarkSupposedSafe),
            Self::Role(CellRole::Follows { mine, .. }) => of_mine(mine, Msg::MarkFollowsMine, Msg::MarkFollowsSafe),
            Self::Role(CellRole::Proven { mine }) => of_mine(mine, Msg::MarkMine, Msg::MarkSafe),
            Self::Role(CellRole::Counted) => Msg::MarkKnownMine,
            Self::Known { mine } => of_mine(mine, Msg::MarkKnownMine, Msg::MarkKnownSafe),
            Self::BestGuess => Msg::MarkDie,
            Self::Wins { chance, .. } => return say!(words, MarkWins, percent = percent(chance)),
            Self::Ranked { place, .. } => return say!(words, MarkRanked, place = place),
            Self::Unsure => Msg::MarkUnsure,
            Self::WrongFlag => Msg::TileWrongFlag,
            Self::Clicked => Msg::MarkClicked,
        })
    }
}

pub fn draw_highlights<M>(ui: &mut Ui<M>, grid: Grid, tiles: &[Tile], highlights: &[(Cell, Highlight)]) {
    for &(cell, highlight) in highlights {
        ui.scene.marks.push((cell, if ui.is_spoken { highlight.name(ui.words) } else { String::new() }));
        if grid.zoom.pixels >= HIGHLIGHTED_SIDE && grid.visible.overlaps(grid.rect(cell)) {
            draw_highlight(ui, grid.rect(cell), highlight, tiles[grid.size.index(cell)]);
        }
    }
}

/// Draws marks that are only a picture, and point at no cell of the screen's board.
pub fn draw_decoration<M>(ui: &mut Ui<M>, grid: Grid, tiles: &[Tile], highlights: &[(Cell, Highlight)]) {
    let marks = ui.scene.marks.len();
    draw_highlights(ui, grid, tiles, highlights);
    ui.scene.marks.truncate(marks);
}

fn sign(mine: bool) -> Svg {
    if mine { Svg::SignMine } else { Svg::SignSafe }
}

fn draw_highlight<M>(ui: &mut Ui<M>, rect: Rect, highlight: Highlight, tile: Tile) {
    let (theme, marks, side) = (ui.theme, ui.theme.marks, rect.width);
    let draw = |ui: &mut Ui<M>, shapes: &[(Svg, Colour)]| {
        shapes.iter().for_each(|&(svg, colour)| ui.art(svg, rect, side, colour))
    };
    let has_room_for_badge = side >= ui.px(BADGED_SIDE);
    match highlight {
        Highlight::Role(CellRole::Number(Label::Second)) => return draw(ui, &[(Svg::MarkHexagon, marks.second)]),
        Highlight::Role(CellRole::Number(_)) => return draw(ui, &[(Svg::MarkCircle, marks.first)]),
        Highlight::Role(CellRole::Broken) => return draw(ui, &[(Svg::MarkBurst, marks.broken)]),
        Highlight::Clicked => return cells::draw_brackets(ui, rect),
        Highlight::WrongFlag => return cells::draw_one(ui, rect, Tile::WRONG_FLAG.into()),
        Highlight::Role(CellRole::Counted) => return draw_known(ui, rect, true, tile),
        Highlight::Known { mine } => return draw_known(ui, rect, mine, tile),
        Highlight::Role(CellRole::Proven { mine }) => cells::draw_one(ui, rect, Face::Proven { mine }.into()),
        Highlight::Role(CellRole::Shared) => {
            draw_face(ui, rect, theme.face_for(marks.first));
            draw(ui, &[(Svg::MarkStripes, marks.second), (Svg::MarkBox, marks.first), (Svg::MarkDot, marks.first)]);
        }
        Highlight::Role(CellRole::Grouped(Label::First)) => {
            draw_face(ui, rect, theme.face_for(marks.first));
            draw(ui, &[(Svg::MarkBox, marks.first), (Svg::MarkDot, marks.first)]);
        }
        Highlight::Role(CellRole::Grouped(Label::Second)) => {
            draw_face(ui, rect, theme.face_for(marks.second));
            draw(ui, &[(Svg::MarkStripes, marks.second), (Svg::MarkBox, marks.second)]);
        }
        Highlight::Role(CellRole::Grouped(Label::Letter(letter))) => {
            draw_face(ui, rect, theme.face_for(marks.first));
            draw(ui, &[(Svg::MarkBox, marks.first)]);
            ui.lettering(&letter.to_string(), rect, Align::Centre, Font { size: side / 2, bold: true }, theme.mine);
        }
        // What a sentence has just supposed, or has just drawn from that, is filled more strongly.
        Highlight::Role(CellRole::Assumed { mine, is_new } | CellRole::Follows { mine, is_new }) => {
            let (face, ink) =
                if is_new { (marks.supposed, theme.open) } else { (theme.face_for(marks.supposed), marks.supposed) };
            draw_face(ui, rect, face);
            draw(ui, &[(Svg::MarkDashes, ink)]);
            ui.art(sign(mine), rect, side * 9 / 10, ink);
        }
        Highlight::Unsure if !has_room_for_badge => return ui.outline_by(rect.inset(-ui.px(3)), 4, 3, marks.broken),
        Highlight::Unsure => {
            draw(ui, &[(Svg::MarkBox, marks.broken)]);
            return draw_badge(ui, rect, "?", marks.broken);
        }
        Highlight::Ranked { place, .. } if !has_room_for_badge => {
            draw_face(ui, rect, theme.accent);
            let font = Font { size: side * 3 / 4, bold: true };
            ui.lettering(&place.to_string(), rect, Align::Centre, font, theme.accent.ink());
        }
        Highlight::Ranked { place, chance } => {
            cells::draw_one(ui, rect, Sprite::of_risk(chance));
            draw(ui, &[(Svg::MarkBox, theme.pole)]);
            odds::draw_percent(ui, Rect { y: rect.y + side / 8, ..rect }, chance);
            draw_badge(ui, rect, &place.to_string(), theme.accent);
        }
        Highlight::BestGuess => {
            cells::draw_one(ui, rect, Tile::COVERED.into());
            draw(ui, &[(Svg::MarkDie, theme.pole)]);
        }
        Highlight::Wins { chance, is_best } => {
            cells::draw_one(ui, rect, Tile::COVERED.into());
            let mut room = rect;
            if is_best {
                ui.art(Svg::MarkDie, room.cut_top(side / 2 + side / 16), side * 2 / 3, theme.pole);
            }
            odds::draw_percent(ui, room.pad(0, -side / 8).top(room.height + side / 8), chance);
        }
    }
    draw_small_flag(ui, rect, tile);
}

fn draw_badge<M>(ui: &mut Ui<M>, cell: Rect, text: &str, colour: Colour) {
    let side = (cell.width * 2 / 5).max(ui.px(11));
    let badge = Rect::new(cell.x, cell.y, side, side);
    ui.pill(badge, colour);
    ui.lettering(text, badge, Align::Centre, Font { size: side * 4 / 5, bold: true }, colour.ink());
}

fn draw_known<M>(ui: &mut Ui<M>, cell: Rect, mine: bool, tile: Tile) {
    let colour = if mine { Colour::MINE } else { Colour::SAFE };
    draw_face(ui, cell, colour.mix(Colour::WHITE, 0.45));
    ui.art(if tile == Tile::FLAG { Svg::Flag } else { sign(mine) }, cell, cell.width, colour.mix(Colour::BLACK, 0.7));
}

fn draw_face<M>(ui: &mut Ui<M>, cell: Rect, colour: Colour) {
    cells::draw_one(ui, cell, Sprite::from(Tile::open(0)));
    let gap = (cell.width / 15).max(1);
    let rect = Rect::new(cell.x + gap / 2, cell.y + gap / 2, cell.width - gap, cell.height - gap);
    ui.push(Item::Box { rect, radius: (cell.width / 8).max(1), thickness: None, colour });
}

/// Keeps a flag in sight on a cell that shows something else.
pub fn draw_small_flag<M>(ui: &mut Ui<M>, cell: Rect, tile: Tile) {
    if tile == Tile::FLAG {
        let side = cell.width / 2;
        let corner = Rect::new(cell.right() - side, cell.y, side, side);
        ui.pill(corner.inset(side / 12), Colour::WHITE);
        ui.art(Svg::Flag, corner, side, Colour::BLACK);
    }
}
