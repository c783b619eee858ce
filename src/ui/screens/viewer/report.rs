//! The coach's review, for the viewer.

use crate::board::{Measures, zini};
use crate::coach::{self, Analysis, Kind, Moment, Occasion, Quality, Verdict};
use crate::generate::Grade;
use crate::play::door::Disclosed;
use crate::replay::{Playback, Replay, Timeline};
use crate::ui::kit::Speech;
use crate::ui::paint::Svg;
use crate::words::{Msg, Words, percent, ratio, say};
use crate::work::CancelToken;

/// The whole game's figures, and the moments of the coach's review.
pub struct GameReport {
    pub moments: Vec<Moment>,
    is_complete: bool,
    pub timeline: Timeline,
    pub analysis: Analysis,
    /// Only a no-guess board has a grade.
    pub grade: Option<Grade>,
    zini: usize,
}

impl GameReport {
    pub fn of(replay: Disclosed<Replay>, cancel: &CancelToken) -> Self {
        let (coach::Review { moments, is_complete }, analysis) = replay.review(cancel);
        let replay = &replay.into_inner();
        let no_guess_board =
            if replay.recipe.mode.is_no_guess() { replay.field.as_deref().zip(replay.safe_start()) } else { None };
        Self {
            moments,
            is_complete,
            timeline: Timeline::of(replay),
            analysis,
            grade: no_guess_board.and_then(|(field, start)| Grade::of(field, start, cancel)),
            zini: replay.last_field().as_deref().map_or(0, zini),
        }
    }

    /// With `shows_measures` it has the figures of the moment that `playback` is at.
    pub fn summary(&self, playback: &Playback, shows_measures: bool, words: &Words) -> Speech {
        let count = |kind| {
            // Only an exact verdict proves that nothing was safe.
            let is_proven = |verdict: &Verdict| verdict.kind == kind && (verdict.exact || kind != Kind::ForcedGuess);
            let counts =
                |moment: &&Moment| matches!(&moment.occasion, Occasion::Risk { verdict, .. } if is_proven(verdict));
            self.moments.iter().filter(counts).count()
        };
        let measures @ Measures { bbbv, solved_bbbv, .. } =
            self.timeline.measures(self.timeline.at(playback.applied()));
        let clicks = playback.timed().clicks();
        let (needless, forced) = (count(Kind::NeedlessGuess), count(Kind::ForcedGuess));
        let more = if self.is_complete { "" } else { "+" };
        let heading = if needless + forced == 0 && self.is_complete {
            words.get(if count(Kind::ProvenMine) > 0 { Msg::MomentProven } else { Msg::ReviewNoGuesses })
        } else {
            say!(words, ReviewGuesses, needless = format!("{needless}{more}"), forced = format!("{forced}{more}"))
        };
        let figures = say!(
            words,
            ReviewMeasures,
            bbbv = format!("{solved_bbbv}/{bbbv}"),
            speed = ratio(measures.speed(playback.timed().elapsed_ms(playback.ms()))),
            efficiency = ratio(measures.efficiency(clicks.total())),
            zini = self.zini,
            clicks = clicks.to_string()
        );
        let body = match shows_measures {
            true => figures,
            false if self.moments.is_empty() => String::new(),
            false => words.get(Msg::ReviewHow),
        };
        Speech { heading, body, ..Speech::default() }
    }
}

/// The mark and the tooltip for a moment.
pub fn describe(occasion: &Occasion, words: &Words) -> (Svg, String) {
    let (verdict, survived) = match occasion {
        Occasion::Hesitation { ms } => {
            return (Svg::MomentWait, say!(words, MomentWaited, seconds = format!("{:.1}", *ms as f64 / 1000.0)));
        }
        Occasion::Risk { verdict, survived } => (verdict, *survived),
    };
    let (svg, message) = match verdict.kind {
        _ if verdict.is_rescue => (Svg::MomentRescue, Msg::MomentRescue),
        Kind::ProvenMine => (Svg::MomentFatal, Msg::MomentProven),
        Kind::NeedlessGuess if verdict.exact => (Svg::MomentNeedless, Msg::MomentNeedless),
        Kind::NeedlessGuess => (Svg::MomentNeedless, Msg::MomentNeedlessAbout),
        Kind::ForcedGuess if verdict.choice.is_some_and(|choice| choice.quality == Quality::Poor) => {
            (Svg::MomentNeedless, Msg::MomentPoor)
        }
        Kind::ForcedGuess if verdict.luck.spares_guesses() && survived => (Svg::MomentForced, Msg::MomentSpared),
        Kind::ForcedGuess if verdict.exact => (Svg::MomentForced, Msg::MomentForced),
        Kind::ForcedGuess => (Svg::MomentForced, Msg::MomentUnknown),
    };
    let outcome = words.get(if survived { Msg::MomentSurvived } else { Msg::MomentFatal });
    let text = words.with(message, vec![("percent", percent(verdict.probability).into()), ("outcome", outcome.into())]);
    (if survived { svg } else { Svg::MomentFatal }, text)
}
