//! A game on the table: the game, how it is being looked at, and what the coach has to say.

pub mod board;
mod cursor;
mod motion;
pub mod odds;
mod result;
mod view;

use std::time::Duration;

use super::action::Action;
use super::camera::{Camera, Grid};
use super::lesson::{Advice, Tutor};
use super::{Layout, Sound};
use crate::board::zini;
use crate::coach::Verdict;
use crate::game::{Move, Phase};
use crate::generate::Mode;
use crate::replay::{Input, LiveGame, TimedGame};
use crate::store::Standing;
use crate::words::Words;
use crate::work::{Awaited, Job};
use cursor::Cursor;
use motion::Motion;
use odds::Odds;

/// An ordinary board's odds or verdict are there within this time, so no frame is drawn without them.
const MOMENT: Duration = Duration::from_millis(3);

/// One turn of the event loop.
#[derive(Clone, Copy)]
pub struct Tick {
    pub now_ms: u64,
    /// How long to wait for background work. Only a script waits.
    pub patience: Duration,
    pub motion: bool,
}

/// A game as it is on the screen, for a script to report.
pub struct Shown<'a> {
    pub play: &'a TimedGame,
    pub mode: Mode,
    pub elapsed_ms: u64,
    pub grid: Grid,
    pub verdict: Option<&'a Verdict>,
    /// What the coach is saying.
    pub caption: Option<&'a str>,
}

pub struct Table {
    pub live: LiveGame,
    pub camera: Camera,
    pub cursor: Cursor,
    pub standing: Awaited<Option<Standing>>,
    /// It was paused for a screen above it, and goes on when that closes.
    is_held: bool,
    /// The game's changes that have been followed up, and its openings.
    followed: (u64, u64),
    tutor: Tutor,
    odds: Awaited<Option<Odds>>,
    shows_odds: bool,
    motion: Option<Motion>,
    zini: Awaited<usize>,
}

impl Table {
    pub fn new(live: LiveGame) -> Self {
        let interest = live.game().last_move().map(Move::cell).or(live.replay().start);
        Self {
            camera: Camera::new(live.game().size(), interest),
            cursor: Cursor { cell: interest.unwrap_or(live.game().size().centre()), is_shown: false },
            live,
            standing: Awaited::None,
            is_held: false,
            followed: (0, 0),
            tutor: Tutor::default(),
            odds: Awaited::None,
            shows_odds: false,
            motion: None,
            zini: Awaited::None,
        }
    }

    /// A new game keeps the cursor of the last, where it has no place of its own for it.
    pub fn take_over(&mut self, last: &Self) {
        self.cursor.is_shown = last.cursor.is_shown;
        if self.live.game().size() == last.live.game().size()
            && self.live.replay().start.is_none()
            && last.cursor.is_shown
        {
            (self.cursor, self.camera) = (last.cursor, last.camera);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some()
    }

    pub fn grid(&self, layout: &Layout) -> Grid {
        self.camera.grid(layout)
    }

    pub fn shown(&self, layout: &Layout) -> Shown<'_> {
        let lesson = self.tutor.lesson.as_ref();
        Shown {
            play: self.live.timed(),
            mode: self.live.recipe().mode,
            elapsed_ms: self.live.elapsed_ms(),
            grid: self.grid(layout),
            verdict: lesson.and_then(|lesson| lesson.verdict.as_ref()),
            caption: self.tutor.caption(),
        }
    }

    pub fn input(&mut self, input: Input) {
        match (input, input.point().and_then(|point| point.cell(self.live.game().size()))) {
            (Input::Down(..), Some(cell)) => self.cursor = Cursor { cell, is_shown: false },
            (Input::Move(_), Some(_)) => self.cursor.is_shown = false,
            _ => {}
        }
        self.live.input(input);
    }

    pub fn hold(&mut self, held: bool) {
        if held != self.is_held && (self.is_held || self.live.is_running()) {
            self.is_held = held;
            self.input(Input::Pause(held));
        }
    }

    /// Carries out an action that concerns nothing but this game.
    pub fn act(&mut self, action: Action, layout: &Layout) {
        self.follow_openings();
        let (phase, is_paused) = (self.live.game().phase(), self.live.timed().is_paused());
        match action {
            Action::Pause => self.input(Input::Pause(!is_paused)),
            _ if is_paused || self.live.dealing().is_some() => {}
            Action::Undo if self.live.game().can_undo() => {
                self.camera.show(layout, self.live.game().last_move().map(Move::cell).into_iter());
                self.input(Input::Undo);
            }
            Action::Hint if self.tutor.is_idle() && phase == Phase::Playing => self.ask_for_hint(),
            Action::Hint | Action::HintBack => self.tutor.turn(action == Action::Hint),
            Action::Odds if phase == Phase::Playing => {
                self.shows_odds ^= true;
                self.ask_for_odds();
            }
            _ => {}
        }
    }

    /// Puts a hint away, or turns a verdict back to its start. Says whether there was either.
    pub fn close_lesson(&mut self) -> bool {
        match &mut self.tutor.lesson {
            Some(lesson) if lesson.verdict.is_some() => std::mem::take(&mut lesson.shown) > 0,
            _ => self.live.game().phase() == Phase::Playing && !std::mem::take(&mut self.tutor).is_idle(),
        }
    }

    fn mark_assisted(&mut self) {
        if !self.live.timed().notes().assisted {
            self.input(Input::Assist);
        }
    }

    fn ask_for_hint(&mut self) {
        let game = self.live.game();
        let (position, near) = (game.position(), game.last_move().map(Move::cell));
        // Where the first click is safe, there is nothing to give away before it.
        let start = self.live.replay().start.filter(|_| !game.has_opened());
        let has_answer = game.field().is_some() && start.is_none();
        self.tutor = Tutor::ask(move |cancel| {
            let hint = has_answer.then(|| Advice::hint(&position, near, cancel)).flatten();
            Some((position, start.map_or(Advice::Hint(hint), Advice::Start)))
        });
        if has_answer {
            self.mark_assisted();
        }
    }

    fn ask_for_odds(&mut self) {
        self.odds = Awaited::None;
        if self.shows_odds && self.live.game().phase() == Phase::Playing {
            self.mark_assisted();
            let position = self.live.game().position();
            self.odds = Job::spawn(move |cancel| Odds::new(&position, cancel)).into();
            self.odds.collect(MOMENT);
        }
    }

    /// Whatever was worked out for another position is dropped, and asked for anew. Flags change no answer.
    fn follow_openings(&mut self) -> bool {
        let is_new = std::mem::replace(&mut self.followed.1, self.live.openings()) != self.live.openings();
        if is_new {
            self.ask_for_odds();
            self.tutor = Tutor::default();
            if let Some(field) =
                self.live.game().field().filter(|_| self.live.game().phase() != Phase::Playing).cloned()
            {
                self.zini = Job::spawn(move |_| zini(&field)).into();
            }
            if self.live.game().phase() == Phase::Lost {
                let (game, start) = (self.live.game().clone(), self.live.replay().start);
                self.tutor = Tutor::ask(move |cancel| {
                    let (position, verdict) = Verdict::of_loss(game, start, cancel)?;
                    let advice = Advice::verdict(&position, verdict, false, cancel);
                    Some((position, advice))
                });
            }
        }
        is_new
    }

    /// Starts and collects the work that the board's changes call for. Where there was a change, returns its sound.
    pub fn update(&mut self, layout: &Layout, words: &Words, Tick { now_ms, patience, motion }: Tick) -> Option<Sound> {
        self.live.collect_deal(patience);
        let wait = if self.follow_openings() { patience.max(MOMENT) } else { patience };
        self.odds.collect(wait);
        self.zini.collect(wait);
        if let Some(lesson) = self.tutor.collect(words, wait) {
            self.camera.show(layout, lesson.cells());
        }

        let has_changed = std::mem::replace(&mut self.followed.0, self.live.changes()) != self.live.changes();
        let (game, is_undo) = (self.live.game(), self.live.was_undone());
        if has_changed {
            self.motion = Motion::of(game, now_ms).filter(|_| motion && !is_undo);
        }
        if let Some(motion) = &mut self.motion {
            // A script sees a step's outcome, and sees it in motion only if it waits into the middle of it.
            motion.age_ms = (now_ms - motion.started_ms).max(u64::from(patience.is_zero()));
        }
        self.motion.take_if(|motion| motion.age_ms >= motion.length_ms);
        has_changed.then(|| match (game.phase(), game.last_move()) {
            (Phase::Won, _) => Sound::Win,
            (Phase::Lost, _) => Sound::Loss,
            (_, Some(Move::Open(_) | Move::Chord(_))) if !is_undo => {
                if game.last_changes().len() > 8 {
                    Sound::Flood
                } else {
                    Sound::Open
                }
            }
            _ => Sound::Flag,
        })
    }
}
