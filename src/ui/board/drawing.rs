//! Drawing a view: the cells, what lies above them, and what the coach is saying.

use super::lesson::{Highlight, Lesson, draw_highlights};
use super::purpose::Purpose;
use super::view::BoardView;
use super::{aids, cells, minimap};
use crate::board::{Cell, Position};
use crate::game::{Game, Phase};
use crate::replay::TimedGame;
use crate::store::Aids;
use crate::ui::action::Action;
use crate::ui::kit::{Button, ROW, Ui};
use crate::ui::paint::{Grid, Item, Pixel, Rect, Sprite, Svg};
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
        let grid = self.grid(ui.layout);
        let game = timed.game();
        // A verdict's proof is about the board as it was before the fatal move.
        let proof = self.tutor.lesson().filter(|lesson| game.phase() == Phase::Lost && !lesson.is_at_start());
        let past = proof.map(|lesson| lesson.position.tiles());
        let tiles = past.unwrap_or(game.tiles());
        let motion = self.motion.filter(|motion| motion.age_ms > 0 && past.is_none());

        let mut sprites = self.known_odds().map_or_else(|| Sprite::of_tiles(tiles), |odds| odds.sprites.clone());
        for cell in timed.pressed() {
            sprites[grid.size.index(cell)] = Sprite::PRESSED;
        }
        if let Some(motion) = motion {
            motion.apply(game, &mut sprites);
        }
        cells::draw(ui, grid, sprites, |ui| {
            if let Some(odds) = self.known_odds() {
                odds.draw_figures(ui, grid, tiles);
            }
            if !game.has_opened()
                && let Some(start) = timed.safe_start()
            {
                ui.art(Svg::Start, grid.rect(start), grid.zoom.pixels, ui.theme.pole);
            }
            if game.phase() == Phase::Playing {
                aids::draw(ui, grid, game, aids, self.pointed_at(ui, grid));
            } else if self.purpose == Purpose::Playing && !self.is_lifted && past.is_none() {
                cells::draw_overlay(ui, grid, game);
            }
            if let Some(extent) = self.tutor.lesson().and_then(Lesson::extent) {
                veil_all_but(ui, grid, extent);
            }
            match self.tutor.lesson() {
                Some(lesson) => lesson.draw(ui, grid, tiles, game),
                None if self.purpose == Purpose::Watching => draw_recorded_pointer(ui, grid, timed),
                None => draw_highlights(ui, grid, tiles, highlights.iter().copied()),
            }
            if game.phase() == Phase::Playing {
                self.cursor.draw(ui, grid);
            }
        });
        minimap::draw(ui, &self.narrowed(ui.layout), grid, game.tiles());
    }

    fn pointed_at<M>(&self, ui: &Ui<M>, grid: Grid) -> Option<Cell> {
        if self.cursor.is_shown { Some(self.cursor.cell) } else { grid.point(ui.interaction.pointer?).cell(grid.size) }
    }

    /// It goes above all else on the stage.
    pub fn draw_celebration<M>(&self, ui: &mut Ui<M>, game: &Game) {
        if let Some(motion) = self.motion.filter(|motion| motion.age_ms > 0 && game.phase() == Phase::Won) {
            ui.push(Item::Clip(Some(ui.layout.stage)));
            motion.draw_confetti(ui, self.grid(ui.layout).visible);
            ui.push(Item::Clip(None));
        }
    }

    /// The flag mode's button, for a pointer that has no right button to hand.
    pub fn flag_mode_button<M: From<Action>>(&self, words: &Words) -> Button<M> {
        Button::icon("flag-mode", Svg::IconFlag, words.get(Msg::FlagMode), Action::FlagMode).accented(self.is_flag_mode)
    }

    /// What the coach is saying about a game that is being played, and the buttons that go with it.
    pub fn coaching<M: From<Action>>(&self, words: &Words, game: &Game) -> Option<(String, Vec<Button<M>>)> {
        let (text, mut buttons) = match self.tutor.lesson() {
            Some(lesson) => (lesson.caption(words, game), lesson.buttons(words, game)),
            None if self.tutor.is_thinking() => (words.get(Msg::Thinking), Vec::new()),
            None => return None,
        };
        if self.purpose == Purpose::Playing && game.phase() == Phase::Playing && self.tutor.is_at_start() {
            buttons.insert(0, Button::icon("autoplay", Svg::IconEngine, words.get(Msg::Autoplay), Action::Autoplay));
        }
        if game.phase() == Phase::Lost && self.tutor.is_at_start() {
            buttons.push(Button::labelled("try-again", words.get(Msg::TryAgain), Action::Undo));
        } else {
            buttons.push(Button::icon("close-hint", Svg::IconClose, words.get(Msg::Close), Action::Back));
        }
        Some((text, buttons))
    }
}

/// A board that is only looked at, as large as fits in `room`.
pub fn draw_plain<M>(ui: &mut Ui<M>, room: Rect, timed: &TimedGame) {
    let grid = Grid::fitted(timed.game().size(), room);
    cells::draw(ui, grid, Sprite::of_tiles(timed.game().tiles()), |ui| draw_recorded_pointer(ui, grid, timed));
}

/// A small position as an illustration, as large as fits in `room`.
pub fn draw_picture<M>(ui: &mut Ui<M>, room: Rect, position: &Position, highlights: &[(Cell, Highlight)]) {
    let grid = Grid::fitted(position.size(), room);
    ui.fill(grid.bounds, ui.theme.grout);
    for cell in position.size().cells() {
        cells::draw_one(ui, grid, cell, position.tile(cell).into());
    }
    draw_highlights(ui, grid, position.tiles(), highlights.iter().copied());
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
        ui.fill(part, ui.theme.background.with_alpha(165));
    }
}
