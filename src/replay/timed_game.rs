//! Timed input applied to a game.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::gesture::{Clicks, Gesture};
use super::input::{Event, Input, MouseButton, Options, Point};
use super::mine_moves::MineMoves;
use crate::board::{Cell, Diagram, Measures, Minefield, Tile};
use crate::game::{Game, Move, Phase};
use crate::generate::{Luck, Recipe};

const RESCUE_SHOWN_MS: u64 = 2500;

/// What sets a game apart from one that was played straight through, unaided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameNotes {
    pub paused: bool,
    pub resumed: bool,
    pub assisted: bool,
    pub practice: bool,
    /// A mine was moved from under a forced guess so often.
    pub rescues: usize,
}

/// All of a timed game but its board. It is small, so a viewer can keep one for every move.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PlayState {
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
    /// So many of the game's `exploded` cells have been opened by now.
    explosions: usize,
    /// The cells with a note in pencil, and whether it says "mine".
    pencil: Arc<BTreeMap<Cell, bool>>,
    /// In Fair and Strict, these cells have shown their numbers, and were covered again by an undo.
    undone: Arc<BTreeSet<Cell>>,
    /// The cell of the last rescue, and its time.
    last_rescue: Option<(Cell, u64)>,
    /// Strict has just put a mine under a guess. Undo brings this layout back, which keeps a no-guess board one.
    field_before_loss: Option<Arc<Minefield>>,
}

/// A game with its clock, and with the state of the buttons that play it.
#[derive(Clone, Debug)]
pub struct TimedGame {
    pub(super) game: Game,
    pub(super) state: PlayState,
    pub(super) luck: Luck,
    dealt: Option<Arc<Minefield>>,
    marked_start: Option<Cell>,
    exploded: Vec<Cell>,
    /// These wait for their move. A replay that is cut before it never sees them.
    pub(super) mine_moves: Vec<MineMoves>,
}

impl TimedGame {
    pub fn new(recipe: Recipe, field: Option<Arc<Minefield>>, marked_start: Option<Cell>, options: Options) -> Self {
        let mut timed = Self {
            game: Game::undealt(recipe.spec),
            state: PlayState { options, ..PlayState::default() },
            luck: recipe.luck(),
            dealt: None,
            marked_start,
            exploded: Vec::new(),
            mine_moves: Vec::new(),
        };
        field.into_iter().for_each(|field| timed.lay(field));
        timed
    }

    pub fn showing(diagram: &Diagram) -> Self {
        let game = Game::showing(diagram);
        Self { game: game.clone(), ..Self::new(Recipe::laid(game.spec()), None, None, Options::default()) }
    }

    pub fn lay(&mut self, field: Arc<Minefield>) {
        if self.game.last_move().is_some() {
            self.note_flags_on(&field);
        }
        self.dealt = Some(field.clone());
        self.game.lay(field);
    }

    fn note_flags_on(&mut self, field: &Minefield) {
        self.state.has_flagged_mine |=
            field.size().cells().any(|cell| self.game.tile(cell) == Tile::FLAG && field.is_mine(cell));
    }

    /// The one way in, for live play, a resumed game and a replay alike. Says whether the board changed.
    pub fn apply(&mut self, event: Event) -> bool {
        if let Input::MoveMines(moves) = event.input {
            self.mine_moves.push(moves);
            return false;
        }
        let has_changed = match (self.game.phase(), event.input) {
            (Phase::Playing | Phase::Lost, Input::Undo) => self.undo(),
            (Phase::Playing, _) => self.apply_while_playing(event),
            (Phase::Lost | Phase::Won, _) => false,
        };
        self.mine_moves.clear();
        has_changed
    }

    fn apply_while_playing(&mut self, event: Event) -> bool {
        let has_started = self.has_started();
        let state = &mut self.state;
        match event.input {
            Input::Pause(on) => {
                state.is_paused = on;
                state.notes.paused |= on && has_started;
                state.gesture.let_go();
            }
            Input::Reopen => {
                state.notes.resumed |= has_started;
                state.gesture.let_go();
            }
            Input::Assist => state.notes.assisted = true,
            Input::Practice => state.notes = GameNotes { assisted: true, practice: true, ..state.notes },
            Input::TakeOver => self.take_over(event.ms),
            Input::Options(options) => state.options = options,
            _ if state.is_paused => {}
            Input::ErasePencil => state.pencil = Arc::default(),
            Input::Pencil { cell, mine } if self.game.size().contains(cell) && self.game.tile(cell).can_open() => {
                let notes = Arc::make_mut(&mut state.pencil);
                if notes.insert(cell, mine) == Some(mine) {
                    notes.remove(&cell);
                }
            }
            input => {
                let intended = state.gesture.interpret(input, &self.game, state.options);
                let played = intended.is_some_and(|intended| self.make(intended, event.ms));
                if self.game.is_untouched() && !self.has_started() {
                    self.state.gesture.forget_clicks();
                }
                return played;
            }
        }
        false
    }

    /// The board stays. The clicks, the time and the moves that can be taken back are the player's from here.
    fn take_over(&mut self, ms: u64) {
        self.state = PlayState {
            options: self.state.options,
            notes: GameNotes { assisted: true, practice: true, ..GameNotes::default() },
            first_click: self.state.first_click,
            started_ms: self.game.has_opened().then_some(ms),
            given_moves: self.game.move_count(),
            explosions: self.state.explosions,
            undone: self.state.undone.clone(),
            given_bbbv: self.game.measures().unwrap_or_default().solved_bbbv,
            ..PlayState::default()
        };
    }

    fn make(&mut self, intended: Move, ms: u64) -> bool {
        let old_field = self.move_mines();
        let played = self.game.play(intended);
        if let Some(old_field) = old_field {
            self.note_moved_mines(old_field, intended.cell(), ms);
        }
        self.state.notes.assisted |= matches!(intended, Move::FlagAround(_));
        if played && !intended.opens_cells() {
            let is_mine = |cell| self.game.field().is_some_and(|field| field.is_mine(cell));
            let mut changed = self.game.last_changes().iter().map(|&(cell, _)| cell);
            self.state.has_flagged_mine |= changed.any(|cell| self.game.tile(cell) == Tile::FLAG && is_mine(cell));
        }
        if self.game.has_opened() {
            self.state.started_ms.get_or_insert(ms);
            self.state.first_click.get_or_insert(intended.cell());
        }
        if self.game.phase() != Phase::Playing {
            self.state.ended = self.measures().map(|measures| (ms, measures));
            self.state.gesture.let_go();
        }
        if self.game.phase() == Phase::Lost {
            self.exploded.truncate(self.state.explosions);
            self.exploded.extend(self.game.fatal_cells());
            self.state.explosions = self.exploded.len();
        }
        played
    }

    /// Returns the layout that was there before, if the mines have moved.
    fn move_mines(&mut self) -> Option<Arc<Minefield>> {
        if self.mine_moves.is_empty() {
            return None;
        }
        let old = self.game.field()?.clone();
        let new = MineMoves::apply(&self.mine_moves, &old)?;
        self.note_flags_on(&new);
        self.game.lay_again(Arc::new(new)).then_some(old)
    }

    fn note_moved_mines(&mut self, old_field: Arc<Minefield>, cell: Cell, ms: u64) {
        if self.game.phase() != Phase::Lost {
            self.state.notes.rescues += 1;
            self.state.last_rescue = Some((cell, ms));
        } else if self.game.last_uncovered().next().is_none() {
            // A chord that has shown numbers of the new layout binds the game to that one.
            self.state.field_before_loss = Some(old_field);
        }
    }

    /// The cell of a rescue that is still to be shown at `ms` of the events' time.
    pub fn recent_rescue(&self, ms: u64) -> Option<Cell> {
        let (cell, rescued_ms) = self.state.last_rescue?;
        (ms < rescued_ms + RESCUE_SHOWN_MS && self.game.phase() == Phase::Playing).then_some(cell)
    }

    /// The notes in pencil that show, and whether each says "mine".
    pub fn pencil_marks(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.state.pencil.iter().map(|(&cell, &mine)| (cell, mine)).filter(|&(cell, _)| self.game.tile(cell).can_open())
    }

    /// The covered cells whose numbers the player has seen, and which no rescue may therefore change.
    pub fn undone_cells(&self) -> Vec<Cell> {
        self.state.undone.iter().copied().filter(|&cell| self.game.tile(cell).number().is_none()).collect()
    }

    pub fn pencil_mark(&self, cell: Cell) -> Option<bool> {
        self.state.pencil.get(&cell).copied().filter(|_| self.game.tile(cell).can_open())
    }

    pub fn luck(&self) -> Luck {
        self.luck
    }

    /// The layout from before any mine moved.
    pub fn dealt(&self) -> Option<&Minefield> {
        self.dealt.as_deref()
    }

    /// The mines that the player has opened, and so knows of even after undoing that.
    pub fn exploded(&self) -> &[Cell] {
        &self.exploded[..self.state.explosions]
    }

    pub fn is_dealt(&self) -> bool {
        self.game.field().is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.game.can_undo() && self.game.move_count() > self.state.given_moves
    }

    fn undo(&mut self) -> bool {
        if self.is_paused() || !self.can_undo() {
            return false;
        }
        if self.luck.spares_guesses() {
            Arc::make_mut(&mut self.state.undone).extend(self.game.last_uncovered());
        }
        self.game.take_back();
        if let Some(field) = self.state.field_before_loss.take() {
            self.game.lay_again(field);
        }
        self.state.last_rescue = None;
        self.state.notes.assisted = true;
        self.state.ended = None;
        true
    }

    /// The cell that `input` would open on a board that has no mines yet.
    pub fn cell_to_deal_around(&self, input: Input) -> Option<Cell> {
        if self.is_dealt() { None } else { self.cell_to_open(input) }
    }

    /// Whether `input` would open another cell before the marked start.
    pub fn misses_start(&self, input: Input) -> bool {
        !self.game.has_opened()
            && self.safe_start().zip(self.cell_to_open(input)).is_some_and(|(start, cell)| cell != start)
    }

    fn cell_to_open(&self, input: Input) -> Option<Cell> {
        self.game.targets(self.move_of(input)?).pop()
    }

    /// The move that `input` would make.
    pub(super) fn move_of(&self, input: Input) -> Option<Move> {
        if self.is_paused() || self.game.phase() != Phase::Playing {
            return None;
        }
        let mut trial = self.state.gesture;
        trial.interpret(input, &self.game, self.options())
    }

    pub fn first_click(&self) -> Option<Cell> {
        self.state.first_click
    }

    /// A cell that the player knows to be safe even while nothing is open: the marked start, or the first click.
    pub fn safe_start(&self) -> Option<Cell> {
        let field = self.dealt()?;
        self.marked_start.or(self.first_click()).filter(|&cell| !field.is_mine(cell))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn options(&self) -> Options {
        self.state.options
    }

    pub fn notes(&self) -> GameNotes {
        self.state.notes
    }

    /// The measures are of the player's own share of the board. This goes over every cell.
    pub fn measures(&self) -> Option<Measures> {
        let whole = self.game.measures()?;
        let given = self.state.given_bbbv;
        // Mines that have moved can change the 3BV of what was given.
        let given = given.min(whole.solved_bbbv);
        Some(Measures { bbbv: whole.bbbv - given, solved_bbbv: whole.solved_bbbv - given, ..whole })
    }

    /// There are none until the game is over.
    pub fn final_measures(&self) -> Option<Measures> {
        self.state.ended.map(|(_, measures)| measures)
    }

    pub fn clicks(&self) -> Clicks {
        self.state.gesture.clicks
    }

    /// No mine has been flagged, which is what speed players call NF.
    pub fn is_without_flags(&self) -> bool {
        !self.state.has_flagged_mine
    }

    pub fn pointer(&self) -> Option<Point> {
        self.state.gesture.pointer
    }

    pub fn is_button_held(&self) -> bool {
        [MouseButton::Left, MouseButton::Right, MouseButton::Middle]
            .into_iter()
            .any(|button| self.state.gesture.is_held(button))
    }

    pub fn pressed(&self) -> Vec<Cell> {
        self.state.gesture.pressed(&self.game, self.options())
    }

    pub fn started_ms(&self) -> Option<u64> {
        self.state.started_ms
    }

    pub fn has_started(&self) -> bool {
        self.state.started_ms.is_some()
    }

    /// The board shows nothing of the player's: no open cell, no flag and no question mark.
    pub fn is_untouched(&self) -> bool {
        if self.notes().practice { self.game.move_count() == self.state.given_moves } else { self.game.is_untouched() }
    }

    pub fn is_paused(&self) -> bool {
        self.state.is_paused
    }

    pub fn is_running(&self) -> bool {
        self.has_started() && self.state.ended.is_none() && !self.is_paused()
    }

    /// The game clock at `ms` of the events' time.
    pub fn elapsed_ms(&self, ms: u64) -> u64 {
        let until = self.state.ended.map_or(ms, |(ended, _)| ended);
        self.state.started_ms.map_or(0, |started| until.saturating_sub(started))
    }
}
