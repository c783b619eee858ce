//! Drawing a view: the cells, what lies above them, and what the coach is saying.

use super::{BoardView, Purpose, cells, minimap};
use crate::board::Tile;
use crate::game::{Game, Phase};
use crate::replay::TimedGame;
use crate::ui::action::Action;
use crate::ui::kit::{Button, ROW, Ui};
use crate::ui::paint::{Grid, Pixel, Rect, Sprite, Svg};
use crate::words::{Msg, Words};

impl BoardView {
    pub fn draw<M: From<Action>>(&self, ui: &mut Ui<M>, timed: &TimedGame) {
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
            if let Some(start) = timed.safe_start().filter(|_| !game.has_opened()) {
                ui.art(Svg::Start, grid.rect(start), grid.zoom.pixels, ui.theme.pole);
            }
            if self.purpose == Purpose::Playing {
                cells::draw_overlay(ui, grid, game);
            }
            match self.tutor.lesson() {
                Some(lesson) => lesson.draw(ui, grid, tiles),
                None if self.purpose == Purpose::Watching => draw_recorded_pointer(ui, grid, timed),
                None => {}
            }
            match (game.phase(), motion) {
                (Phase::Playing, _) => self.cursor.draw(ui, grid),
                (Phase::Won, Some(motion)) => motion.draw_confetti(ui, grid),
                _ => {}
            }
        });
        minimap::draw(ui, &self.narrowed(ui.layout), grid, game.tiles());
    }

    /// The board with every cell covered, which gives nothing away.
    pub fn draw_hidden<M>(&self, ui: &mut Ui<M>) {
        let grid = self.grid(ui.layout);
        cells::draw(ui, grid, vec![Tile::COVERED.into(); grid.size.area()], |_| {});
    }

    /// What the coach is saying about a game that is being played, and the buttons that go with it.
    pub fn coaching<M: From<Action>>(&self, words: &Words, game: &Game) -> Option<(String, Vec<Button<M>>)> {
        let (text, mut buttons) = match self.tutor.lesson() {
            Some(lesson) => (lesson.caption(words, game), lesson.buttons(words)),
            None if self.tutor.is_thinking() => (words.get(Msg::Thinking), Vec::new()),
            None => return None,
        };
        if game.phase() == Phase::Lost && self.tutor.is_at_start() {
            buttons.push(Button::labelled("try-again", words.get(Msg::TryAgain), Action::Undo));
        } else {
            buttons.push(Button::icon("close-hint", Svg::IconClose, words.get(Msg::Close), Action::Back));
        }
        Some((text, buttons))
    }
}

fn draw_recorded_pointer<M>(ui: &mut Ui<M>, grid: Grid, timed: &TimedGame) {
    if let Some(Pixel { x, y }) = timed.pointer().map(|point| grid.pixel(point)) {
        let side = ui.px(ROW);
        ui.art(Svg::Pointer, Rect::new(x, y, side, side), side, ui.theme.text);
    }
}
