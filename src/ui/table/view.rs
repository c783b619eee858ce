//! The playing screen.

use super::{Table, board, result};
use crate::board::Tile;
use crate::game::Phase;
use crate::generate::Mode;
use crate::replay::Dealing;
use crate::ui::action::Action;
use crate::ui::camera::Grid;
use crate::ui::draw::{Align, Control, Sketch, Style, Svg};
use crate::ui::notice::Notice;
use crate::ui::words::Msg;
use crate::ui::{footer, panel};

impl Table {
    pub fn draw(&self, sketch: &mut Sketch, notice: Option<&Notice>) {
        let grid = self.grid(&sketch.look.layout);
        if self.round.play().is_paused() {
            self.draw_paused(sketch, grid);
        } else {
            self.draw_board(sketch, grid);
        }
        panel::draw(sketch, &self.round);
        match (self.round.dealing(), notice) {
            (Some(dealing), _) => draw_dealing(sketch, dealing),
            (None, Some(notice)) => footer::draw_notice(sketch, notice),
            (None, None) => self.draw_footer(sketch),
        }
    }

    fn draw_paused(&self, sketch: &mut Sketch, grid: Grid) {
        board::draw(sketch, grid, vec![Tile::COVERED; grid.size.area()], |_| {});
        if !self.is_held {
            let card = grid.visible.centred(sketch.px(200), sketch.px(64));
            sketch.card(card);
            sketch.text(&sketch.words.get(Msg::Paused), card, Align::Centre, Style::Title, sketch.theme.text);
        }
    }

    fn draw_board(&self, sketch: &mut Sketch, grid: Grid) {
        let game = self.round.game();
        board::draw(sketch, grid, board::tiles(self.round.play()), |sketch| {
            if let Some(start) = self.round.replay().start.filter(|_| !game.has_opened()) {
                sketch.art(Svg::Start, grid.rect(start), grid.zoom.pixels, sketch.theme.pole);
            }
            board::draw_overlay(sketch, grid, game);
        });
        if let Some(measures) = self.round.play().final_measures() {
            result::draw(sketch, grid, self, measures);
        }
    }

    fn draw_footer(&self, sketch: &mut Sketch) {
        let (game, replay, words) = (self.round.game(), self.round.replay(), sketch.words);
        let is_paused = self.round.play().is_paused();
        let tip = match game.phase() {
            Phase::Playing if is_paused => Msg::TipPaused,
            Phase::Playing if game.has_opened() => Msg::TipPlaying,
            Phase::Playing if replay.start.is_some() => Msg::TipStartCell,
            Phase::Playing if game.field().is_some() => Msg::TipFixedBoard,
            Phase::Playing if replay.recipe.mode == Mode::NoGuess => Msg::TipNoGuess,
            Phase::Playing => Msg::TipFirstClick,
            Phase::Lost => Msg::TipLost,
            Phase::Won => Msg::TipWon,
        };
        let buttons = match game.phase() {
            Phase::Playing if is_paused => vec![Control::label(words.get(Msg::Unpause), Action::Pause).accented(true)],
            Phase::Playing => vec![Control::icon(Svg::IconPause, Msg::Pause, Action::Pause)],
            Phase::Lost | Phase::Won => vec![
                Control::icon(Svg::IconShare, Msg::Share, Action::Share),
                Control::icon(Svg::IconAgain, Msg::PlayAgain, Action::PlayAgain),
                Control::icon(Svg::IconWatch, Msg::Watch, Action::Watch),
                Control::label(words.get(Msg::NewGame), Action::NewGame).accented(true),
            ],
        };
        footer::draw(sketch, &words.get(tip), sketch.theme.muted, buttons);
    }
}

fn draw_dealing(sketch: &mut Sketch, dealing: Dealing) {
    let (theme, words) = (sketch.theme, sketch.words);
    let cancel = Control::label(words.get(Msg::Cancel), Action::Back);
    match dealing {
        Dealing::Busy { progress } => {
            footer::draw(sketch, &words.get(Msg::DealBusy), theme.text, vec![cancel]);
            let mut bar = { sketch.look.layout.footer }.cut_top(sketch.px(3));
            sketch.fill(bar.cut_left((bar.width as f32 * progress) as i32), theme.accent);
        }
        Dealing::Failed => {
            let classic = Control::label(words.get(Msg::DealClassic), Action::SwitchMode).accented(true);
            footer::draw(sketch, &words.get(Msg::DealFailed), theme.danger, vec![classic, cancel]);
        }
    }
}
