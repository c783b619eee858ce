//! Drawing a view: the cells, what lies above them, and what the coach is saying.

use super::lesson::{Highlight, Lesson, draw_decoration, draw_highlights};
use super::{BoardView, Finish, Purpose, Tool, aids, cells, confetti, ending};
use crate::board::{Cell, Position, Size, Tile};
use crate::game::{Game, Phase};
use crate::replay::TimedGame;
use crate::store::Aids;
use crate::ui::action::Action;
use crate::ui::kit::{Button, GAP, ROW, Speech, Ui};
use crate::ui::paint::{Colour, Face, Grid, Item, Layer, Pixel, Rect, Sprite, Svg};
use crate::words::{Msg, Words};

impl BoardView {
    /// `highlights` show while the coach has none of its own.
    pub fn draw<M: From<Action>>(
        &self,
        ui: &mut Ui<M>,
        timed: &TimedGame,
        aids: Aids,
        highlights: &[(Cell, Highlight)],
    ) {
        ui.part(|ui| self.draw_layers(ui, timed, aids, highlights));
    }

    fn draw_layers(&self, ui: &mut Ui<Action>, timed: &TimedGame, aids: Aids, highlights: &[(Cell, Highlight)]) {
        let grid = self.grid(ui.layout);
        let game = timed.game();
        // A verdict's proof is about the board as it was before the fatal move.
        let proof = self.tutor.lesson().filter(|lesson| game.phase() == Phase::Lost && !lesson.is_at_start());
        let past = proof.map(|lesson| lesson.position.tiles());
        let tiles = past.unwrap_or(game.tiles());
        let motion = self.motion.filter(|motion| motion.age_ms > 0 && past.is_none());

        let mut sprites = self.known_odds().map_or_else(|| Sprite::of_tiles(tiles), |odds| odds.sprites(tiles));
        for cell in timed.pressed() {
            sprites[grid.size.index(cell)] = Face::Pressed.into();
        }
        let start = if game.has_opened() { None } else { timed.safe_start() };
        if let Some(start) = start {
            sprites[grid.size.index(start)] = Face::Proven { mine: false }.into();
        }
        for cell in game.fatal_cells() {
            sprites[grid.size.index(cell)] = Tile::EXPLODED.into();
        }
        if let Some(motion) = motion {
            motion.apply(game, &mut sprites);
        }
        let theme = ui.theme;
        // A proof needs the board as it looks in play.
        if game.phase() == Phase::Playing || self.finish == Finish::Bare || !self.tutor.is_at_start() {
            cells::draw(ui, grid, sprites);
        } else {
            ui.theme = ending::draw(ui, grid, game, sprites, self.finish);
        }
        cells::within(ui, grid, |ui| {
            if let Some(odds) = self.known_odds() {
                odds.draw_figures(ui, grid, tiles);
            }
            if let Some(extent) = self.tutor.lesson().and_then(Lesson::extent) {
                veil_all_but(ui, grid, extent);
                game.fatal_cells().for_each(|cell| cells::draw_one(ui, grid.rect(cell), Tile::EXPLODED.into()));
            }
            if let Some(start) = start {
                draw_highlights(ui, grid, game.tiles(), &[(start, Highlight::SAFE)]);
            }
            match self.tutor.lesson() {
                Some(lesson) => lesson.draw(ui, grid, tiles, game),
                None if self.purpose == Purpose::Watching => {}
                None => draw_highlights(ui, grid, tiles, highlights),
            }
            if game.phase() == Phase::Playing {
                if self.purpose.takes_input() {
                    draw_aim(ui, grid, game);
                }
                for (cell, mine) in timed.pencil_marks().filter(|&(cell, _)| grid.shows(cell)) {
                    // The odds and the coach have the middle of the cell while they show.
                    let (rect, is_busy) =
                        (grid.rect(cell), self.known_odds().is_some() || self.tutor.lesson().is_some());
                    let place = if is_busy { rect.top(rect.height * 2 / 5).cut_left(rect.width * 2 / 5) } else { rect };
                    ui.art(if mine { Svg::PencilMine } else { Svg::PencilSafe }, place, place.width, ui.theme.pole);
                }
                let pointed_at = self.cursor().or_else(|| grid.point(ui.interaction.pointer?).cell(grid.size));
                aids::draw(ui, grid, game, aids, pointed_at);
            }
            if let Some(cell) = self.cursor() {
                draw_cursor(ui, grid.rect(cell));
            }
        });
        ui.theme = theme;
        if let Some(minimap) = self.minimap(ui.layout) {
            minimap.draw(ui, grid, game.tiles());
        }
    }

    /// Rings the cell of a rescue that is recent at `ms` of the events' time.
    pub fn draw_rescue<M>(&self, ui: &mut Ui<M>, timed: &TimedGame, ms: u64) {
        let grid = self.grid(ui.layout);
        if let Some(cell) = timed.recent_rescue(ms) {
            cells::within(ui, grid, |ui| ui.art(Svg::MarkRescue, grid.rect(cell), grid.zoom.pixels, ui.theme.accent));
        }
    }

    /// Throws confetti around the board and the bar, and keeps it off all that is in `clear`.
    pub fn draw_confetti<M>(&self, ui: &mut Ui<M>, game: &Game, clear: &[Rect]) {
        let grid = self.grid(ui.layout);
        let fallen = self.motion.map_or(1.0, |motion| motion.share());
        let mut clear = [clear, &[cells::plate(ui, grid), ui.layout.footer]].concat();
        clear.extend(self.minimap(ui.layout).map(|minimap| minimap.card));
        let is_record = self.finish == Finish::Radiant;
        confetti::draw(ui, ui.layout.page(), &clear, fallen, is_record);
        // A board that fills the window leaves no room around it, so its blank cells get the stars.
        if is_record && grid.visible.width > ui.layout.stage.width * 3 / 4 && grid.zoom.pixels >= cells::MARKED_SIDE {
            let has_star =
                |cell: Cell| game.tile(cell) == Tile::open(0) && (cell.column + 2 * cell.row).is_multiple_of(5);
            cells::within(ui, grid, |ui| {
                for cell in grid
                    .cells()
                    .filter(|&cell| has_star(cell) && f32::from(cell.row) < fallen * grid.size.height() as f32)
                {
                    ui.art(Svg::Sparkle, grid.rect(cell), grid.zoom.pixels / 2, Colour::GOLD);
                }
            });
        }
    }

    /// Draws what `draw` draws on the board, under its digits and flags, and then the recorded pointer.
    pub fn draw_recording<M>(&self, ui: &mut Ui<M>, timed: &TimedGame, draw: Option<impl FnOnce(&mut Ui<M>, Grid)>) {
        let grid = self.grid(ui.layout);
        cells::within(ui, grid, |ui| {
            if let Some(draw) = draw {
                draw(ui, grid);
                if !self.shows_odds {
                    cells::draw_layer(ui, grid, Sprite::of_tiles(timed.game().tiles()), ui.theme, Layer::Signs);
                }
            }
            draw_recorded_pointer(ui, grid, timed);
        });
    }

    /// The flag mode's button, for a pointer that has no right button to hand.
    pub fn flag_mode_button<M: From<Action>>(&self, words: &Words) -> Button<M> {
        let button = Button::labelled("flag-mode", words.get(Msg::ActionFlagMode), Action::FlagMode);
        button.with_icon(Svg::IconFlag).with_tooltip(words.get(Msg::FlagMode)).chosen(self.tool == Tool::Flag)
    }

    /// What the coach is saying about a game that is being played, and the buttons that go with it.
    pub fn coaching<M: From<Action>>(&self, words: &Words, game: &Game) -> Option<(Speech, Vec<Button<M>>)> {
        let (speech, mut buttons) = match self.tutor.lesson() {
            Some(lesson) => (lesson.speech(words, game), lesson.buttons(words, game)),
            None if self.tutor.is_thinking() => (words.get(Msg::Thinking).into(), Vec::new()),
            None => return None,
        };
        let is_guess = self.tutor.lesson().is_some_and(|lesson| lesson.emblem() == Some(Highlight::BestGuess));
        if self.purpose == Purpose::Playing && is_guess {
            buttons.push(Button::labelled("autoplay", words.get(Msg::Autoplay), Action::Autoplay));
        }
        buttons.push(Button::icon("close-hint", Svg::IconClose, words.get(Msg::Close), Action::Back));
        Some((speech, buttons))
    }
}

/// A board that is only looked at, as large as fits in `room`.
pub fn draw_plain<M>(ui: &mut Ui<M>, room: Rect, timed: &TimedGame) {
    let grid = Grid::fitted(timed.game().size(), room);
    cells::draw(ui, grid, Sprite::of_tiles(timed.game().tiles()));
    cells::within(ui, grid, |ui| draw_recorded_pointer(ui, grid, timed));
}

/// A small position as an illustration, as large as fits in `room`.
pub fn draw_picture<M>(ui: &mut Ui<M>, room: Rect, position: &Position, highlights: &[(Cell, Highlight)]) {
    let grid = Grid::fitted(position.size(), room.inset(ui.px(3)));
    ui.rounded_by(grid.visible.inset(-ui.px(3)), 6, ui.theme.grout);
    cells::draw_layer(ui, grid, Sprite::of_tiles(position.tiles()), ui.theme, Layer::Whole);
    draw_decoration(ui, grid, position.tiles(), highlights);
}

/// Like [`draw_picture`], for a position that the player is to study. A screen reader gets its rows and its marks.
pub fn draw_example<M>(ui: &mut Ui<M>, room: Rect, position: &Position, highlights: &[(Cell, Highlight)]) {
    draw_picture(ui, room, position, highlights);
    ui.tell_instead(|words| words.rows_of(position), room);
    if ui.is_spoken {
        ui.scene.marks.extend(highlights.iter().map(|&(cell, highlight)| (cell, highlight.name(ui.words))));
    }
}

/// A made-up board as a decoration. Its rows are set apart by spaces, and written as in a position file.
pub fn draw_sketch<M>(ui: &mut Ui<M>, room: Rect, rows: &str) {
    let tiles: Vec<Tile> = rows.chars().filter_map(|symbol| Tile::all().find(|tile| tile.symbol() == symbol)).collect();
    let height = rows.split(' ').count();
    let size = Size::new(tiles.len() / height, height).expect("a sketch is small");
    draw_picture(ui, room, &Position::new(size, 0, tiles), &[]);
}

/// Marks the cell that the player chose, over whatever else is marked there.
pub fn draw_clicked<M>(ui: &mut Ui<M>, grid: Grid, cell: Cell) {
    cells::within(ui, grid, |ui| cells::draw_brackets(ui, grid.rect(cell)));
}

/// One marked cell, to stand beside the sentence that speaks of it. It is taken off the left of `room`.
pub fn draw_emblem<M>(ui: &mut Ui<M>, room: &mut Rect, highlight: Highlight) {
    const SIDE: i32 = 34;
    let place = room.cut_left(ui.px(SIDE)).centred(ui.px(SIDE), ui.px(SIDE));
    room.cut_left(ui.px(GAP + GAP / 2));
    let size = Size::new(1, 1).expect("it is a legal size");
    draw_decoration(ui, Grid::fitted(size, place), &[Tile::COVERED], &[(Cell::default(), highlight)]);
}

/// Lights up the covered cell under the pointer. The Classic theme keeps its plain cells.
fn draw_aim<M>(ui: &mut Ui<M>, grid: Grid, game: &Game) {
    let pointer = ui.interaction.pointer.filter(|_| ui.interaction.is_aiming && !ui.theme.bevelled);
    if let Some(cell) = pointer.and_then(|at| grid.point(at).cell(grid.size)).filter(|&cell| game.tile(cell).can_open())
    {
        let rect = grid.rect(cell);
        let (rect, radius) = (rect.inset(rect.width / 24), rect.width / 8);
        ui.push(Item::Box { rect, radius, thickness: None, colour: Colour::WHITE.with_alpha(88) });
    }
}

fn draw_cursor<M>(ui: &mut Ui<M>, rect: Rect) {
    let thickness = (rect.width / 12).max(2);
    // While a button has the focus, only that has a strong ring.
    let ink = if ui.interaction.focus.is_some() { ui.theme.muted.mix(ui.theme.surface, 0.5) } else { ui.theme.text };
    // Two tones, so that it shows on any cell.
    for (thickness, colour) in [(thickness * 3 / 2, ui.theme.surface), (thickness, ink)] {
        ui.push(Item::Box { rect, radius: (rect.width / 7).max(thickness), thickness: Some(thickness), colour });
    }
}

fn draw_recorded_pointer<M>(ui: &mut Ui<M>, grid: Grid, timed: &TimedGame) {
    if let Some(Pixel { x, y }) = timed.pointer().map(|point| grid.pixel(point)) {
        let side = ui.px(ROW);
        ui.art(Svg::Pointer, Rect::new(x, y, side, side), side, ui.theme.text);
    }
}

/// Brings a small proof into focus on a large board, by fading what lies more than a cell away from it.
fn veil_all_but<M>(ui: &mut Ui<M>, grid: Grid, (first, last): (Cell, Cell)) {
    let (from, to) = (grid.rect(first), grid.rect(last));
    let clear = Rect::new(from.x, from.y, to.right() - from.x, to.bottom() - from.y)
        .inset(-from.width)
        .intersection(grid.visible);
    let area = |rect: Rect| i64::from(rect.width) * i64::from(rect.height);
    if clear.is_empty() || 3 * area(clear) > area(grid.visible) {
        return;
    }
    let mut rest = grid.visible;
    let above = rest.cut_top(clear.y - rest.y);
    let below = rest.cut_bottom(rest.bottom() - clear.bottom());
    let left = rest.cut_left(clear.x - rest.x);
    let right = rest.cut_right(rest.right() - clear.right());
    for part in [above, below, left, right] {
        ui.fill(part, ui.theme.grout.with_alpha(150));
    }
}
