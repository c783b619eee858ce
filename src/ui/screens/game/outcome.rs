//! What there is to say about a finished game, in a newcomer's words.

use crate::board::Level;
use crate::coach::{Kind, Technique, Verdict};
use crate::game::Phase;
use crate::generate::Mode;
use crate::play::{NextLevel, NoRecord, Placing, Session};
use crate::replay::BoardSource;
use crate::ui::board::Lesson;
use crate::words::{Msg, Words, say};

pub struct ResultText {
    pub phase: Phase,
    pub is_record: bool,
    pub title: String,
    pub time: String,
    /// The share of the safe cells that are open, from 0 to 1.
    pub cleared: f64,
    pub cleared_text: String,
    pub grade: Option<String>,
    /// How it compares with the player's best.
    pub standing: Vec<String>,
    pub next_step: Option<String>,
    /// The level that the next step is to try.
    pub next_level: Option<Level>,
    /// The coach can show how this would have avoided the loss.
    pub missed: Option<Technique>,
}

impl ResultText {
    pub fn of(session: &Session, lesson: Option<&Lesson>, words: &Words) -> Self {
        let verdict = lesson.and_then(|lesson| lesson.verdict.as_ref());
        let live = session.live();
        let phase = live.game().phase();
        let is_record = matches!(session.placing(), Some(Placing::Record { .. }));
        let title = match phase {
            Phase::Won if is_record => Msg::ResultRecord,
            Phase::Won => Msg::ResultWon,
            _ => Msg::ResultLost,
        };
        let safe = live.game().spec().safe_cells();
        let open = safe - live.game().remaining();
        let moving_up =
            if phase == Phase::Won { session.comparison().and_then(|comparison| comparison.next_level) } else { None };
        Self {
            phase,
            is_record,
            title: words.get(title),
            time: words.duration(live.elapsed_ms()),
            cleared: open as f64 / safe as f64,
            cleared_text: say!(words, ResultCleared, percent = 100 * open / safe),
            grade: session.grade().map(|grade| words.graded(grade)),
            standing: standing(session, words),
            next_step: next_step(session, moving_up, verdict, words),
            missed: lesson.and_then(Lesson::missed_technique),
            next_level: moving_up.filter(|next| next.wins_to_go == 0).map(|next| next.level),
        }
    }

    /// All of it as one line, for the card's label.
    pub fn label(&self) -> String {
        let parts = [&self.title, &self.time, &self.cleared_text]
            .into_iter()
            .chain(&self.grade)
            .chain(&self.standing)
            .chain(&self.next_step);
        parts.cloned().collect::<Vec<_>>().join(" · ")
    }
}

fn no_record(reason: NoRecord) -> Msg {
    match reason {
        NoRecord::Practice => Msg::StandingPractice,
        NoRecord::NotOwn | NoRecord::Assisted => Msg::StandingAssisted,
        NoRecord::Repeated => Msg::StandingRepeated,
        NoRecord::Early => Msg::StandingEarly,
        NoRecord::NotDealt(BoardSource::File) => Msg::StandingFile,
        NoRecord::NotDealt(BoardSource::Code) => Msg::StandingCode,
        NoRecord::NotDealt(BoardSource::Replay) => Msg::StandingReplay,
        NoRecord::NotDealt(_) => Msg::StandingElsewhere,
    }
}

fn standing(session: &Session, words: &Words) -> Vec<String> {
    let live = session.live();
    let notes = live.timed().notes();
    let best = if notes.practice { None } else { session.comparison().and_then(|comparison| comparison.best_other_ms) };
    let best = best.map(|ms| say!(words, StandingBest, time = words.duration(ms)));
    let mut lines = Vec::new();
    let measures = if live.game().phase() == Phase::Lost { live.timed().final_measures() } else { None };
    let estimate = measures.and_then(|measures| measures.estimated_ms(live.elapsed_ms())).filter(|&ms| ms > 0);
    lines.extend(estimate.map(|ms| say!(words, StandingEstimate, time = words.duration(ms))));
    match session.placing() {
        Some(Placing::Record { previous_ms: None }) => lines.push(words.get(Msg::StandingFirst)),
        Some(Placing::Record { previous_ms: Some(ms) }) => {
            lines.push(say!(words, StandingRecord, time = words.duration(ms.saturating_sub(live.elapsed_ms()))));
        }
        Some(Placing::FirstOfItsKind) => lines.push(words.get(Msg::StandingFirstOfKind)),
        Some(Placing::NoRecord(reason)) => return [words.get(no_record(reason))].into_iter().chain(best).collect(),
        Some(Placing::Behind) | None => lines.extend(best),
    }
    if session.placing().is_some() && (notes.paused || notes.resumed) {
        lines.push(words.get(Msg::StandingPaused));
    }
    lines
}

fn next_step(
    session: &Session,
    moving_up: Option<NextLevel>,
    verdict: Option<&Verdict>,
    words: &Words,
) -> Option<String> {
    let live = session.live();
    if live.game().phase() == Phase::Lost {
        let is_forced = verdict?.kind == Kind::ForcedGuess;
        let message = match live.recipe().mode {
            _ if !is_forced => Msg::NextLook,
            Mode::Classic if live.replay().source == BoardSource::Dealt => Msg::NextNoGuess,
            _ => Msg::NextTryAgain,
        };
        return Some(words.get(message));
    }
    Some(match moving_up {
        _ if live.timed().notes().practice => words.get(Msg::NextPractise),
        Some(NextLevel { wins_to_go: 0, .. }) => words.get(Msg::NextReady),
        Some(NextLevel { level, wins_to_go }) => say!(words, NextWins, count = wins_to_go, level = words.level(level)),
        None if session.can_set_record() => words.get(Msg::NextFaster),
        None => words.get(Msg::NextRecord),
    })
}
