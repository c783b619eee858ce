//! Hints, odds, verdicts and motion: what a view works out as its game changes.

use std::time::Duration;

use super::lesson::{Advice, Lesson, Tutor};
use super::motion::Motion;
use super::odds::Odds;
use super::{BoardView, Purpose, Tool};
use crate::board::{Position, Tile};
use crate::coach::Verdict;
use crate::game::{Game, Move, Phase};
use crate::play::door::Subject;
use crate::replay::{BoardChange, Input, TimedGame};
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::work::Job;

/// An ordinary board's odds or verdict are there within this time, so no frame is drawn without them.
const QUICK_ANSWER: Duration = Duration::from_millis(3);

impl BoardView {
    /// Carries out an action that concerns nothing but this game. Returns the input that the game must get for it.
    pub fn act(&mut self, action: Action, timed: &TimedGame, context: &Context) -> Vec<Input> {
        let is_playing = timed.game().phase() == Phase::Playing;
        let is_followed = self.tutor.lesson().is_some_and(Lesson::is_being_followed);
        match action {
            Action::Pause => return vec![Input::Pause(!timed.is_paused())],
            _ if timed.is_paused() => {}
            Action::Undo => return vec![Input::Undo],
            Action::FlagProvenMines => return self.flags_for_proven_mines(timed.game()),
            Action::Hint if is_playing && (self.tutor.is_idle() || is_followed) => {
                // A hint ends by saying what to click.
                self.tool = Tool::Open;
                self.ask_for_hint(timed, context);
            }
            Action::Hint => self.tutor.next(),
            Action::HintBack => self.tutor.back(),
            Action::Odds if is_playing => self.switch_odds(timed, context),
            _ => {}
        }
        Vec::new()
    }

    /// The door notes that the coach has seen it.
    fn position(&self, timed: &TimedGame, context: &Context) -> Position {
        context.session.door().position(match self.purpose {
            Purpose::Playing => Subject::InHand,
            Purpose::Watching => Subject::Watched(timed),
            Purpose::Learning | Purpose::Editing => Subject::Harmless(timed),
        })
    }

    fn flags_for_proven_mines(&self, game: &Game) -> Vec<Input> {
        let mines = self.tutor.lesson().map(|lesson| lesson.mines_to_flag(game)).unwrap_or_default();
        // A question mark goes by way of a covered cell.
        let presses = |cell| if game.tile(cell) == Tile::QUESTION { 2 } else { 1 };
        mines.into_iter().flat_map(|cell| std::iter::repeat_n(Input::FlagKey(cell), presses(cell))).collect()
    }

    /// Puts a hint away, or turns a verdict back to its start. Says whether there was either.
    pub fn close_lesson(&mut self, phase: Phase) -> bool {
        let is_closable = phase == Phase::Playing || self.purpose == Purpose::Watching;
        if is_closable { !std::mem::take(&mut self.tutor).is_idle() } else { self.tutor.rewind() }
    }

    pub fn ask_for_hint(&mut self, timed: &TimedGame, context: &Context) {
        let game = timed.game();
        let start = if game.has_opened() { None } else { timed.safe_start() };
        // Before a first click that is safe, a hint gives nothing away.
        if start.is_some() || !timed.is_dealt() {
            let covered = context.session.door().position(Subject::Harmless(timed));
            self.tutor = Tutor::ask(&context.jobs, self.purpose, move |_| Some((covered, Advice::first_click(start))));
            return;
        }
        let (position, near, exploded) =
            (self.position(timed, context), game.last_move().map(Move::cell), timed.exploded().to_vec());
        let (luck, undone) = (timed.luck(), timed.undone_cells().first().copied());
        self.tutor = Tutor::ask(&context.jobs, self.purpose, move |cancel| {
            let advice = Advice::hint(&position, near, &exploded, undone, luck, cancel);
            Some((position, advice))
        });
    }

    pub fn switch_odds(&mut self, timed: &TimedGame, context: &Context) {
        self.shows_odds = !self.shows_odds;
        self.ask_for_odds(timed, context);
    }

    /// Shows odds that the screen has worked out itself.
    pub fn show_odds(&mut self, odds: Option<Odds>) {
        self.odds = Job::answered(odds);
    }

    pub fn ask_for_odds(&mut self, timed: &TimedGame, context: &Context) {
        self.odds = Job::default();
        // Before a first click that is safe there is nothing to show, so a stray key costs no record.
        let waits_for_start = !timed.game().has_opened() && (timed.safe_start().is_some() || !timed.is_dealt());
        if self.shows_odds && timed.game().phase() == Phase::Playing && !waits_for_start {
            let position = self.position(timed, context);
            self.odds = context.jobs.spawn(move |cancel| Odds::new(&position, cancel));
            self.odds.wait(QUICK_ANSWER);
        }
    }

    fn ask_for_verdict(&mut self, timed: &TimedGame, context: &Context) {
        let timed = timed.clone();
        self.tutor = Tutor::ask(&context.jobs, self.purpose, move |cancel| {
            let (position, verdict) = Verdict::of_loss(&timed, cancel)?;
            let advice = Advice::verdict(&position, verdict, false, cancel);
            Some((position, advice))
        });
        self.tutor.wait(QUICK_ANSWER);
    }

    /// Whatever was worked out for another position is dropped, and asked for anew. Flags change no answer.
    pub fn follow(&mut self, change: BoardChange, timed: &TimedGame, context: &Context) {
        self.motion = None;

        let changes_position = match change {
            BoardChange::TookBack(taken_back) => {
                self.camera.show(&self.narrowed(context.layout()), std::iter::once(taken_back.cell()));
                taken_back.opens_cells()
            }
            _ => {
                if context.settings().motion {
                    self.motion = Motion::of(timed.game(), context.now_ms);
                }
                change != BoardChange::Marked
            }
        };
        if changes_position {
            // The board must not jump under a pointer that is playing on it.
            self.zoomed_for_lesson = None;
            if !(matches!(change, BoardChange::Opened { .. }) && self.tutor.keep_what_to_click(timed.game())) {
                self.tutor = Tutor::default();
            }
            self.ask_for_odds(timed, context);
        }
        if change == BoardChange::Lost {
            self.ask_for_verdict(timed, context);
        }
    }

    /// Takes in finished work, and moves the motion on to the coming frame.
    pub fn update(&mut self, context: &Context) {
        let layout = self.narrowed(context.layout());
        // The view goes back when the lesson is closed or makes way for another, unless the player has moved it.
        if let Some((start, zoomed)) = self.zoomed_for_lesson.take_if(|_| self.tutor.lesson().is_none())
            && self.camera == zoomed
        {
            self.camera = start;
        }
        if let Some(lesson) = self.tutor.collect() {
            let before = self.camera;
            if let Some((first, last)) = lesson.extent() {
                self.camera.focus_on(&layout, first, last);
            }
            self.camera.show(&layout, lesson.cells());
            let has_zoomed = self.camera.grid(&layout).zoom != before.grid(&layout).zoom;
            let start = self.zoomed_for_lesson.map(|(start, _)| start).or(has_zoomed.then_some(before));
            self.zoomed_for_lesson = start.map(|start| (start, self.camera));
        }
        if let Some(motion) = &mut self.motion {
            motion.age_ms = context.frame_ms.saturating_sub(motion.started_ms);
        }
        self.motion.take_if(|motion| motion.age_ms >= motion.length_ms);
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// There are none unless they show, and have been worked out.
    pub fn known_odds(&self) -> Option<&Odds> {
        self.odds.get()?.as_ref()
    }
}
