//! Timed input applied to a game.

use std::sync::Arc;

use super::gesture::{Clicks, Gesture};
use super::input::{Event, Input, MouseButton, Options, Point};
use crate::board::{Cell, Measures, Minefield, Spec, Tile};
use crate::game::{Game, Move, Phase};

/// What sets a game apart from one that was played straight through, unaided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameNotes {
    pub paused: bool,
    pub resumed: bool,
    pub assisted: bool,
    pub practice: bool,
}

/// All of a timed game but its board. It is small, so a viewer can keep one for every move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Progress {
    gesture: Gesture,
    options: Options,
    is_paused: bool,
    notes: GameNotes,
    has_flagged_mine: bool,
    first_click: Option<Cell>,
    started_ms: Option<u64>,
    ended: Option<(u64, Measures)>,
    /// In practice, the moves and the 3BV that were there when the player took over.
    given_moves: usize,
    given_bbbv: usize,
}

/// A game with its clock, and with the state of the buttons that play it.
#[derive(Clone, Debug)]
pub struct TimedGame {
    pub(super) game: Game,
    pub(super) progress: Progress,
    marked_start: Option<Cell>,
}

impl TimedGame {
    pub fn new(spec: Spec, field: Option<Arc<Minefield>>, marked_start: Option<Cell>, options: Options) -> Self {
        let mut game = Game::undealt(spec);
        if let Some(field) = field {
            game.lay(field);
        }
        Self { game, progress: Progress { options, ..Progress::default() }, marked_start }
    }

    pub fn lay(&mut self, field: Arc<Minefield>) {
        if self.game.last_move().is_some() {
            let is_flagged_mine = |cell| self.game.tile(cell) == Tile::FLAG && field.is_mine(cell);
            self.progress.has_flagged_mine = field.size().cells().any(is_flagged_mine);
        }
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
        let has_started = self.has_started();
        let progress = &mut self.progress;
        match event.input {
            Input::Pause(on) => {
                progress.is_paused = on;
                progress.notes.paused |= on && has_started;
                progress.gesture.let_go();
            }
            Input::Reopen => {
                progress.notes.resumed |= has_started;
                progress.gesture.let_go();
            }
            Input::Assist => progress.notes.assisted = true,
            Input::Practice => progress.notes = GameNotes { assisted: true, practice: true, ..progress.notes },
            Input::TakeOver => self.take_over(event.ms),
            Input::Options(options) => progress.options = options,
            _ if progress.is_paused => {}
            input => {
                let intended = progress.gesture.interpret(input, &self.game, progress.options);
                let played = intended.is_some_and(|intended| self.make(intended, event.ms));
                if self.game.is_untouched() && !self.has_started() {
                    self.progress.gesture.forget_clicks();
                }
                return played;
            }
        }
        false
    }

    /// The board stays. The clicks, the time and the moves that can be taken back are the player's from here.
    fn take_over(&mut self, ms: u64) {
        self.progress = Progress {
            options: self.progress.options,
            notes: GameNotes { assisted: true, practice: true, ..GameNotes::default() },
            first_click: self.progress.first_click,
            started_ms: self.game.has_opened().then_some(ms),
            given_moves: self.game.move_count(),
            given_bbbv: self.game.measures().unwrap_or_default().solved_bbbv,
            ..Progress::default()
        };
    }

    fn make(&mut self, intended: Move, ms: u64) -> bool {
        let played = self.game.play(intended);
        self.progress.notes.assisted |= matches!(intended, Move::FlagAround(_));
        if played && !intended.opens_cells() {
            let is_mine = |cell| self.game.field().is_some_and(|field| field.is_mine(cell));
            let mut changed = self.game.last_changes().iter().map(|&(cell, _)| cell);
            self.progress.has_flagged_mine |= changed.any(|cell| self.game.tile(cell) == Tile::FLAG && is_mine(cell));
        }
        if self.game.has_opened() {
            self.progress.started_ms.get_or_insert(ms);
            self.progress.first_click.get_or_insert(intended.cell());
        }
        if self.game.phase() != Phase::Playing {
            self.progress.ended = self.measures().map(|measures| (ms, measures));
            self.progress.gesture.let_go();
        }
        played
    }

    pub fn can_undo(&self) -> bool {
        self.game.can_undo() && self.game.move_count() > self.progress.given_moves
    }

    fn undo(&mut self) -> bool {
        if self.is_paused() || !self.can_undo() {
            return false;
        }
        self.game.take_back();
        self.progress.notes.assisted = true;
        self.progress.ended = None;
        true
    }

    /// The cell that `input` would open on a board that has no mines yet.
    pub fn cell_to_deal_around(&self, input: Input) -> Option<Cell> {
        if self.game.field().is_some() || self.is_paused() {
            return None;
        }
        let mut trial = self.progress.gesture;
        let intended = trial.interpret(input, &self.game, self.options())?;
        self.game.targets(intended).pop()
    }

    pub fn first_click(&self) -> Option<Cell> {
        self.progress.first_click
    }

    /// A cell that the player knows to be safe even while nothing is open: the marked start, or the first click.
    pub fn safe_start(&self) -> Option<Cell> {
        let field = self.game.field()?;
        self.marked_start.or(self.first_click()).filter(|&cell| !field.is_mine(cell))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn options(&self) -> Options {
        self.progress.options
    }

    pub fn notes(&self) -> GameNotes {
        self.progress.notes
    }

    /// Of the player's own share of the board. It goes over every cell.
    pub fn measures(&self) -> Option<Measures> {
        let whole = self.game.measures()?;
        let given = self.progress.given_bbbv;
        Some(Measures { bbbv: whole.bbbv - given, solved_bbbv: whole.solved_bbbv - given, ..whole })
    }

    /// Present once the game is over.
    pub fn final_measures(&self) -> Option<Measures> {
        self.progress.ended.map(|(_, measures)| measures)
    }

    pub fn clicks(&self) -> Clicks {
        self.progress.gesture.clicks
    }

    /// No mine has been flagged, which is what speed players call NF.
    pub fn is_without_flags(&self) -> bool {
        !self.progress.has_flagged_mine
    }

    pub fn pointer(&self) -> Option<Point> {
        self.progress.gesture.pointer
    }

    pub fn is_button_held(&self) -> bool {
        [MouseButton::Left, MouseButton::Right, MouseButton::Middle]
            .into_iter()
            .any(|button| self.progress.gesture.is_held(button))
    }

    pub fn pressed(&self) -> Vec<Cell> {
        self.progress.gesture.pressed(&self.game, self.options())
    }

    pub fn has_started(&self) -> bool {
        self.progress.started_ms.is_some()
    }

    /// The board shows nothing of the player's: no open cell, no flag and no question mark.
    pub fn is_untouched(&self) -> bool {
        if self.notes().practice {
            self.game.move_count() == self.progress.given_moves
        } else {
            self.game.is_untouched()
        }
    }

    pub fn is_paused(&self) -> bool {
        self.progress.is_paused
    }

    pub fn is_running(&self) -> bool {
        self.has_started() && self.progress.ended.is_none() && !self.is_paused()
    }

    /// The game clock at `ms` of the events' time.
    pub fn elapsed_ms(&self, ms: u64) -> u64 {
        let until = self.progress.ended.map_or(ms, |(ended, _)| ended);
        self.progress.started_ms.map_or(0, |started| until.saturating_sub(started))
    }
}
