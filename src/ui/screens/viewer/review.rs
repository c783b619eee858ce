//! The coach's review, in the viewer.

use super::{Command, Viewer, action, view};
use crate::board::{Measures, zini};
use crate::coach::{self, Kind, Moment, Occasion};
use crate::game::{Move, Phase};
use crate::replay::{Clicks, Event, Input, Replay};
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Button, Colour, Rect, Svg, Ui};
use crate::ui::footer;
use crate::ui::lesson::{Advice, Tutor};
use crate::words::{Msg, Words, percent, ratio, say};
use crate::work;

/// The whole game's figures, and the moments of the coach's review.
pub struct Review {
    moments: Vec<Moment>,
    is_complete: bool,
    measures: Measures,
    zini: usize,
    clicks: Clicks,
    time_ms: u64,
}

impl Review {
    pub fn of(replay: &Replay, cancel: &work::CancelToken) -> Self {
        let coach::Review { moments, is_complete } = coach::review(replay, cancel);
        let play = replay.play_all();
        Self {
            moments,
            is_complete,
            measures: play.game().measures().unwrap_or_default(),
            zini: replay.field.as_deref().map_or(0, zini),
            clicks: play.clicks(),
            time_ms: play.elapsed_ms(replay.clock_ms),
        }
    }

    fn summary(&self, words: &Words) -> String {
        let count = |kind| {
            self.moments
                .iter()
                .filter(|moment| matches!(&moment.occasion, Occasion::Risk { verdict, .. } if verdict.kind == kind))
                .count()
        };
        let count = |kind| format!("{}{}", count(kind), if self.is_complete { "" } else { "+" });
        let Measures { bbbv, solved_bbbv, .. } = self.measures;
        say!(
            words,
            ReviewSummary,
            needless = count(Kind::NeedlessGuess),
            forced = count(Kind::ForcedGuess),
            bbbv = format!("{solved_bbbv}/{bbbv}"),
            speed = ratio(self.measures.speed(self.time_ms)),
            efficiency = ratio(self.measures.efficiency(self.clicks.total())),
            zini = self.zini,
            clicks = self.clicks.to_string()
        )
    }
}

fn describe(occasion: &Occasion, words: &Words) -> (Svg, String) {
    let (verdict, survived) = match occasion {
        Occasion::Hesitation { ms } => {
            return (Svg::MomentWait, say!(words, MomentWaited, seconds = format!("{:.1}", *ms as f64 / 1000.0)));
        }
        Occasion::Risk { verdict, survived } => (verdict, *survived),
    };
    let (svg, message) = match verdict.kind {
        Kind::ProvenMine => (Svg::MomentFatal, Msg::MomentProven),
        Kind::NeedlessGuess => (Svg::MomentNeedless, Msg::MomentNeedless),
        Kind::ForcedGuess => (Svg::MomentForced, Msg::MomentForced),
    };
    let outcome = words.get(if survived { Msg::MomentSurvived } else { Msg::MomentFatal });
    let text = words.with(message, vec![("percent", percent(verdict.probability).into()), ("outcome", outcome.into())]);
    (if survived { svg } else { Svg::MomentFatal }, text)
}

impl Viewer {
    pub(super) fn moments(&self) -> &[Moment] {
        self.review.get().map_or(&[], |review| &review.moments)
    }

    pub(super) fn visit(&mut self, index: usize) {
        let Some(Moment { events, occasion, .. }) = self.moments().get(index).cloned() else { return };
        self.stop_at(|playback| playback.seek_event(events));
        let game = self.playback.timed().game();
        let (position, near) = (game.position(), game.last_move().map(Move::cell));
        self.visited = Some(index);
        self.tutor = Tutor::ask(move |cancel| {
            let advice = match occasion {
                Occasion::Risk { verdict, survived } => Advice::verdict(&position, verdict, survived, cancel),
                Occasion::Hesitation { ms } => Advice::Hesitation { ms, hint: Advice::hint(&position, near, cancel) },
            };
            Some((position, advice))
        });
    }

    /// Goes to the next moment, and after the last to the first.
    pub(super) fn visit_next(&mut self) {
        let ahead = || self.moments().iter().position(|moment| moment.events >= self.playback.applied());
        let next = self.visited.map(|index| index + 1).or_else(ahead).filter(|&next| next < self.moments().len());
        self.visit(next.unwrap_or(0));
    }

    /// Turns the lesson's slides, or asks for a hint on the position that is shown.
    pub(super) fn teach(&mut self, onwards: bool) {
        let game = self.playback.timed().game();
        if !self.tutor.is_idle() {
            self.tutor.turn(onwards);
        } else if onwards && game.phase() == Phase::Playing && game.has_opened() {
            let (position, near) = (game.position(), game.last_move().map(Move::cell));
            self.anchor = None;
            self.tutor = Tutor::ask(move |cancel| {
                let hint = Advice::hint(&position, near, cancel);
                Some((position, Advice::Hint(hint)))
            });
        }
    }

    /// The game so far, to practise on. From the end, it starts before the last move.
    pub(super) fn branch(&mut self, desk: &Desk) -> Replay {
        if self.playback.timed().game().phase() != Phase::Playing {
            self.playback.step(false);
        }
        let (whole, ms) = (self.playback.replay(), self.playback.ms());
        let handover =
            [Input::LetGo, Input::Practice, Input::Options(desk.settings.options)].map(|input| Event { ms, input });
        let unpause = self.playback.timed().is_paused().then_some(Event { ms, input: Input::Pause(false) });
        let events = whole.events[..self.playback.applied()].iter().copied().chain(handover).chain(unpause).collect();
        Replay { events, clock_ms: ms, field: whole.field.clone(), ..*whole }
    }

    pub(super) fn draw_moments(&self, ui: &mut Ui, desk: &Desk) {
        let (track, side) = (view::track(desk), ui.px(20));
        let mut next_free = i32::MIN;
        for (index, moment) in self.moments().iter().enumerate() {
            // Marks for moves in quick succession are nudged apart, as far as the track allows.
            let room = (track.width / self.moments().len() as i32).min(side);
            let latest = track.right() - room * (self.moments().len() - 1 - index) as i32;
            let x = self.track_x(track, moment.ms).max(next_free).min(latest);
            next_free = x + room;
            let rect = Rect::new(x - side / 2, track.y - side - ui.px(6), side, side);
            let (svg, tooltip) = describe(&moment.occasion, ui.words);
            let fill = if self.visited == Some(index) { ui.theme.line } else { ui.theme.surface };
            ui.touchable(rect, action(Command::Visit(index)), Some(tooltip), fill);
            ui.art(svg, rect, side, Colour::BLACK);
        }
    }

    pub(super) fn draw_footer(&self, ui: &mut Ui) {
        let (theme, words) = (ui.theme, ui.words);
        let (text, mut buttons) = match (&self.tutor.lesson, self.review.get()) {
            (Some(lesson), _) => (lesson.caption(), lesson.buttons(ui)),
            (None, None) => (words.get(Msg::Thinking), Vec::new()),
            (None, Some(review)) => (review.summary(words), vec![Button::icon(Svg::IconHint, Msg::Hint, Action::Hint)]),
        };
        if self.tutor.lesson.as_ref().is_none_or(|lesson| lesson.shown == 0) {
            buttons.push(
                Button::icon(Svg::IconRight, Msg::ReviewNext, action(Command::VisitNext))
                    .enabled(!self.moments().is_empty()),
            );
            buttons.push(Button::label(words.get(Msg::PlayOn), action(Command::PlayOn)));
        }
        let text = match self.exported.get() {
            Some(Ok(path)) => say!(words, Exported, file = path.display().to_string()),
            Some(Err(error)) => say!(words, NotExported, cause = error.to_string()),
            None => text,
        };
        footer::draw(ui, &text, theme.text, buttons);
    }
}
