//! The playing screen.

use super::{Table, board, result};
use crate::board::Tile;
use crate::game::Phase;
use crate::generate::Mode;
use crate::replay::Dealing;
use crate::ui::action::Action;
use crate::ui::camera::Grid;
use crate::ui::draw::{Align, Button, Style, Svg, Ui};
use crate::ui::notice::Notice;
use crate::ui::{footer, minimap, panel};
use crate::words::Msg;

impl Table {
    pub fn draw(&self, ui: &mut Ui, notice: Option<&Notice>) {
        let grid = self.grid(&ui.appearance.layout);
        if self.live.timed().is_paused() {
            self.draw_paused(ui, grid);
        } else {
            self.draw_board(ui, grid);
            minimap::draw(ui, &ui.appearance.layout, grid, self.live.game().tiles());
            result::draw(ui, grid, self);
        }
        panel::draw(ui, &self.live);
        match (self.live.dealing(), notice) {
            (Some(dealing), _) => draw_dealing(ui, dealing),
            // A warning stays until it is dismissed, so it can wait for the coach to finish.
            (None, Some(notice)) if !notice.is_warning || self.tutor.is_idle() => footer::draw_notice(ui, notice),
            (None, _) => self.draw_footer(ui),
        }
    }

    fn draw_paused(&self, ui: &mut Ui, grid: Grid) {
        board::draw(ui, grid, vec![Tile::COVERED; grid.size.area()], |_| {});
        if !self.is_held {
            let card = grid.visible.centred(ui.px(200), ui.px(64));
            ui.card(card);
            ui.text(&ui.words.get(Msg::Paused), card, Align::Centre, Style::Title, ui.theme.text);
        }
    }

    pub fn draw_board(&self, ui: &mut Ui, grid: Grid) {
        let (game, play, lesson) = (self.live.game(), self.live.timed(), self.tutor.lesson.as_ref());
        let odds = self.odds.get().and_then(Option::as_ref);
        // A verdict's proof is about the board as it was before the fatal move.
        let past = lesson
            .filter(|lesson| game.phase() == Phase::Lost && lesson.shown > 0)
            .map(|lesson| lesson.position.tiles());
        let mut tiles = board::pressed(past.or(odds.map(|odds| &odds.tiles[..])).unwrap_or(game.tiles()), play);
        let motion = self.motion.filter(|motion| motion.age_ms > 0 && past.is_none());
        motion.inspect(|motion| motion.apply(game, &mut tiles));
        board::draw(ui, grid, tiles, |ui| {
            if let Some(odds) = odds {
                odds.draw_figures(ui, grid, game.tiles());
            }
            if let Some(start) = self.live.replay().start.filter(|_| !game.has_opened()) {
                ui.art(Svg::Start, grid.rect(start), grid.zoom.pixels, ui.theme.pole);
            }
            board::draw_overlay(ui, grid, game);
            if let Some(lesson) = lesson {
                lesson.draw_marks(ui, grid, past.unwrap_or(game.tiles()));
            }
            if let Some(motion) = motion.filter(|_| game.phase() == Phase::Won) {
                motion.draw_confetti(ui, grid);
            }
            self.draw_cursor(ui, grid);
        });
    }

    /// What the coach is saying, and the buttons that go with it.
    pub fn coaching(&self, ui: &Ui) -> Option<(String, Vec<Button>)> {
        let (text, mut buttons) = match &self.tutor.lesson {
            Some(lesson) => (lesson.caption(), lesson.buttons(ui)),
            None if self.tutor.is_thinking() => (ui.words.get(Msg::Thinking), Vec::new()),
            None => return None,
        };
        if self.live.game().phase() == Phase::Lost && self.tutor.lesson.as_ref().is_none_or(|lesson| lesson.shown == 0)
        {
            buttons.push(Button::label(ui.words.get(Msg::TryAgain), Action::Undo));
        } else {
            buttons.push(Button::icon(Svg::IconClose, Msg::Close, Action::Back));
        }
        Some((text, buttons))
    }

    fn draw_footer(&self, ui: &mut Ui) {
        let (game, replay, words) = (self.live.game(), self.live.replay(), ui.words);
        let is_paused = self.live.timed().is_paused();
        let review = Button::icon(Svg::IconWatch, Msg::Watch, Action::Watch);
        if let Some((text, mut buttons)) = self.coaching(ui).filter(|_| !is_paused) {
            let is_summary =
                self.tutor.lesson.as_ref().is_some_and(|lesson| lesson.verdict.is_some() && lesson.shown == 0);
            buttons.extend(is_summary.then_some(review));
            return footer::draw(ui, &text, ui.theme.text, buttons);
        }
        let tip = match game.phase() {
            Phase::Playing if is_paused => Msg::TipPaused,
            Phase::Playing if self.odds.get().and_then(Option::as_ref).is_some_and(|odds| !odds.is_exact()) => {
                Msg::TipOddsEstimated
            }
            Phase::Playing if self.shows_odds => Msg::TipOdds,
            Phase::Playing if game.has_opened() => Msg::TipPlaying,
            Phase::Playing if replay.start.is_some() => Msg::TipStartCell,
            Phase::Playing if game.field().is_some() => Msg::TipFixedBoard,
            Phase::Playing if replay.recipe.mode == Mode::NoGuess => Msg::TipNoGuess,
            Phase::Playing => Msg::TipFirstClick,
            Phase::Lost => Msg::TipLost,
            Phase::Won => Msg::TipWon,
        };
        let buttons = match game.phase() {
            Phase::Playing if is_paused => vec![Button::label(words.get(Msg::Unpause), Action::Pause).accented(true)],
            Phase::Playing => vec![
                Button::icon(Svg::IconHint, Msg::Hint, Action::Hint),
                Button::icon(Svg::IconOdds, Msg::Odds, Action::Odds).accented(self.shows_odds),
                Button::icon(Svg::IconUndo, Msg::Undo, Action::Undo).enabled(game.can_undo()),
                Button::icon(Svg::IconPause, Msg::Pause, Action::Pause),
            ],
            Phase::Lost | Phase::Won => vec![
                Button::icon(Svg::IconShare, Msg::Share, Action::Share),
                Button::icon(Svg::IconAgain, Msg::PlayAgain, Action::PlayAgain),
                review,
                Button::label(words.get(Msg::NewGame), Action::NewGame).accented(true),
            ],
        };
        footer::draw(ui, &words.get(tip), ui.theme.muted, buttons);
    }
}

fn draw_dealing(ui: &mut Ui, dealing: Dealing) {
    let (theme, words) = (ui.theme, ui.words);
    let cancel = Button::label(words.get(Msg::Cancel), Action::Back);
    match dealing {
        Dealing::Busy { progress } => {
            footer::draw(ui, &words.get(Msg::DealBusy), theme.text, vec![cancel]);
            let mut bar = { ui.appearance.layout.footer }.cut_top(ui.px(3));
            ui.fill(bar.cut_left((bar.width as f32 * progress) as i32), theme.accent);
        }
        Dealing::Failed => {
            let classic = Button::label(words.get(Msg::DealClassic), Action::SwitchMode).accented(true);
            footer::draw(ui, &words.get(Msg::DealFailed), theme.danger, vec![classic, cancel]);
        }
    }
}
