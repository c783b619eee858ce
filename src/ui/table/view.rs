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
use crate::ui::{footer, minimap, panel};

impl Table {
    pub fn draw(&self, sketch: &mut Sketch, notice: Option<&Notice>) {
        let grid = self.grid(&sketch.look.layout);
        if self.round.play().is_paused() {
            self.draw_paused(sketch, grid);
        } else {
            self.draw_board(sketch, grid);
            minimap::draw(sketch, &sketch.look.layout, grid, self.round.game().tiles());
            result::draw(sketch, grid, self);
        }
        panel::draw(sketch, &self.round);
        match (self.round.dealing(), notice) {
            (Some(dealing), _) => draw_dealing(sketch, dealing),
            // A warning stays until it is dismissed, so it can wait for the coach to finish.
            (None, Some(notice)) if !notice.is_warning || self.tutor.is_idle() => footer::draw_notice(sketch, notice),
            (None, _) => self.draw_footer(sketch),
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

    pub fn draw_board(&self, sketch: &mut Sketch, grid: Grid) {
        let (game, play, lesson) = (self.round.game(), self.round.play(), self.tutor.lesson.as_ref());
        let odds = self.odds.get().and_then(Option::as_ref);
        // A verdict's proof is about the board as it was before the fatal move.
        let past = lesson
            .filter(|lesson| game.phase() == Phase::Lost && lesson.shown > 0)
            .map(|lesson| lesson.position.tiles());
        let mut tiles = board::pressed(past.or(odds.map(|odds| &odds.tiles[..])).unwrap_or(game.tiles()), play);
        let motion = self.motion.filter(|motion| motion.age_ms > 0 && past.is_none());
        motion.inspect(|motion| motion.apply(game, &mut tiles));
        board::draw(sketch, grid, tiles, |sketch| {
            if let Some(odds) = odds {
                odds.draw_figures(sketch, grid, game.tiles());
            }
            if let Some(start) = self.round.replay().start.filter(|_| !game.has_opened()) {
                sketch.art(Svg::Start, grid.rect(start), grid.zoom.pixels, sketch.theme.pole);
            }
            board::draw_overlay(sketch, grid, game);
            if let Some(lesson) = lesson {
                lesson.draw_marks(sketch, grid, past.unwrap_or(game.tiles()));
            }
            if let Some(motion) = motion.filter(|_| game.phase() == Phase::Won) {
                motion.draw_confetti(sketch, grid);
            }
            self.draw_cursor(sketch, grid);
        });
    }

    /// What the coach is saying, and the buttons that go with it.
    pub fn coaching(&self, sketch: &Sketch) -> Option<(String, Vec<Control>)> {
        let (text, mut buttons) = match &self.tutor.lesson {
            Some(lesson) => (lesson.caption(), lesson.buttons(sketch)),
            None if self.tutor.is_thinking() => (sketch.words.get(Msg::Thinking), Vec::new()),
            None => return None,
        };
        if self.round.game().phase() == Phase::Lost && self.tutor.lesson.as_ref().is_none_or(|lesson| lesson.shown == 0)
        {
            buttons.push(Control::label(sketch.words.get(Msg::TryAgain), Action::Undo));
        } else {
            buttons.push(Control::icon(Svg::IconClose, Msg::Close, Action::Back));
        }
        Some((text, buttons))
    }

    fn draw_footer(&self, sketch: &mut Sketch) {
        let (game, replay, words) = (self.round.game(), self.round.replay(), sketch.words);
        let is_paused = self.round.play().is_paused();
        let review = Control::icon(Svg::IconWatch, Msg::Watch, Action::Watch);
        if let Some((text, mut buttons)) = self.coaching(sketch).filter(|_| !is_paused) {
            let is_summary =
                self.tutor.lesson.as_ref().is_some_and(|lesson| lesson.verdict.is_some() && lesson.shown == 0);
            buttons.extend(is_summary.then_some(review));
            return footer::draw(sketch, &text, sketch.theme.text, buttons);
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
            Phase::Playing if is_paused => vec![Control::label(words.get(Msg::Unpause), Action::Pause).accented(true)],
            Phase::Playing => vec![
                Control::icon(Svg::IconHint, Msg::Hint, Action::Hint),
                Control::icon(Svg::IconOdds, Msg::Odds, Action::Odds).accented(self.shows_odds),
                Control::icon(Svg::IconUndo, Msg::Undo, Action::Undo).enabled(game.can_undo()),
                Control::icon(Svg::IconPause, Msg::Pause, Action::Pause),
            ],
            Phase::Lost | Phase::Won => vec![
                Control::icon(Svg::IconShare, Msg::Share, Action::Share),
                Control::icon(Svg::IconAgain, Msg::PlayAgain, Action::PlayAgain),
                review,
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
