//! Timed input applied to a game.

use std::sync::Arc;

use super::gesture::Gesture;
use super::{Clicks, Event, Input, Options, Point};
use crate::board::{Cell, Measures, Minefield, Spec};
use crate::game::{Game, Move, Phase};

/// What sets a game apart from one that was played straight through, unaided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameNotes {
    pub paused: bool,
    pub resumed: bool,
    pub assisted: bool,
    pub practice: bool,
}

/// A game with the hands that play it and its clock.
#[derive(Clone, Debug)]
pub struct TimedGame {
    game: Game,
    gesture: Gesture,
    options: Options,
    is_paused: bool,
    notes: GameNotes,
    marked_start: Option<Cell>,
    first_click: Option<Cell>,
    started_ms: Option<u64>,
    ended: Option<(u64, Measures)>,
}

impl TimedGame {
    pub fn new(spec: Spec, field: Option<Arc<Minefield>>, marked_start: Option<Cell>, options: Options) -> Self {
        let mut game = Game::undealt(spec);
        if let Some(field) = field {
            game.lay(field);
        }
        let (gesture, notes) = Default::default();
        Self {
            game,
            gesture,
            options,
            is_paused: false,
            notes,
            marked_start,
            first_click: None,
            started_ms: None,
            ended: None,
        }
    }

    pub fn lay(&mut self, field: Arc<Minefield>) {
        self.game.lay(field);
    }

    /// The one way in, for live play, a resumed game and a replay alike. Says whether the board changed.
    pub fn apply(&mut self, event: Event) -> bool {
        match (self.game.phase(), event.input) {
            (Phase::Playing | Phase::Lost, Input::Undo) => self.undo(),
            (Phase::Playing, _) => self.apply_while_playing(event),
            (Phase::Lost | Phase::Won, _) => false,
        }
    }

    fn apply_while_playing(&mut self, event: Event) -> bool {
        match event.input {
            Input::Pause(on) => {
                self.is_paused = on;
                self.notes.paused |= on && self.has_started();
                self.gesture.let_go();
            }
            Input::Reopen => {
                self.notes.resumed |= self.has_started();
                self.gesture.let_go();
            }
            Input::Assist => self.notes.assisted = true,
            Input::Practice => (self.notes.assisted, self.notes.practice) = (true, true),
            Input::Options(options) => self.options = options,
            _ if self.is_paused => {}
            input => {
                let intended = self.gesture.interpret(input, &self.game, self.options);
                let played = intended.is_some_and(|intended| self.make(intended, event.ms));
                if self.game.is_untouched() && !self.has_started() {
                    self.gesture.forget_clicks();
                }
                return played;
            }
        }
        false
    }

    fn make(&mut self, intended: Move, ms: u64) -> bool {
        let played = self.game.play(intended);
        self.notes.assisted |= matches!(intended, Move::FlagAround(_));
        if self.game.has_opened() {
            self.started_ms.get_or_insert(ms);
            self.first_click.get_or_insert(intended.cell());
        }
        if self.game.phase() != Phase::Playing {
            self.ended = self.game.measures().map(|measures| (ms, measures));
            self.gesture.let_go();
        }
        played
    }

    fn undo(&mut self) -> bool {
        let undone = !self.is_paused && self.game.undo();
        if undone {
            (self.notes.assisted, self.ended) = (true, None);
        }
        undone
    }

    /// The cell that `input` would open on a board that has no mines yet.
    pub fn cell_to_deal_around(&self, input: Input) -> Option<Cell> {
        let intended = { self.gesture }.interpret(input, &self.game, self.options)?;
        (self.game.field().is_none() && !self.is_paused).then(|| self.game.targets(intended).pop())?
    }

    pub fn can_undo(&self) -> bool {
        self.game.can_undo()
    }

    pub fn first_click(&self) -> Option<Cell> {
        self.first_click
    }

    /// A cell that the player knows to be safe even while nothing is open: the marked start, or the first click.
    pub fn safe_start(&self) -> Option<Cell> {
        let field = self.game.field()?;
        self.marked_start.or(self.first_click).filter(|&cell| !field.is_mine(cell))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn notes(&self) -> GameNotes {
        self.notes
    }

    /// Present once the game is over.
    pub fn final_measures(&self) -> Option<Measures> {
        self.ended.map(|(_, measures)| measures)
    }

    pub fn clicks(&self) -> Clicks {
        self.gesture.clicks
    }

    pub fn pointer(&self) -> Option<Point> {
        self.gesture.pointer
    }

    pub fn pressed(&self) -> Vec<Cell> {
        self.gesture.pressed(&self.game, self.options)
    }

    pub fn has_started(&self) -> bool {
        self.started_ms.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_running(&self) -> bool {
        self.has_started() && self.ended.is_none() && !self.is_paused
    }

    /// The game clock at `ms` of the events' time.
    pub fn elapsed_ms(&self, ms: u64) -> u64 {
        let until = self.ended.map_or(ms, |(ended, _)| ended);
        self.started_ms.map_or(0, |started| until.saturating_sub(started))
    }
}
