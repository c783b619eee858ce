use std::sync::Arc;

use super::category::Category;
use super::input::{Event, Input, Options};
use super::timed_game::TimedGame;
use crate::board::{Cell, Minefield, Position, Tile, zini_path};
use crate::generate::{Daily, Recipe};

/// Where a game's minefield came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardSource {
    /// The program laid the mines at the first click, so nobody had seen them.
    Dealt,
    Daily(Daily),
    File,
    Code,
    /// It is the board of another game.
    Replay,
    /// The board was chosen or known in some other way, or version 1 of the database did not say in which.
    Elsewhere,
}

impl BoardSource {
    /// Whether the board reaches the player with its mines unknown.
    pub fn is_unknown_to_player(self) -> bool {
        match self {
            Self::Dealt | Self::Daily(_) => true,
            Self::File | Self::Code | Self::Replay | Self::Elsewhere => false,
        }
    }
}

/// All that it takes to play a game again.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub recipe: Recipe,
    pub source: BoardSource,
    /// The layout as it was dealt. There is none until the first click.
    pub field: Option<Arc<Minefield>>,
    /// The cell that the board shows as safe before anything is open, as a shared board does.
    pub marked_start: Option<Cell>,
    /// The options at the start; later changes are among the events.
    pub options: Options,
    pub events: Vec<Event>,
    /// How far the events' time has run.
    pub clock_ms: u64,
}

impl Replay {
    /// A `field` that is there before the first click counts as a file's.
    pub fn new(recipe: Recipe, field: Option<Arc<Minefield>>, options: Options) -> Self {
        let source = if field.is_some() { BoardSource::File } else { BoardSource::Dealt };
        Self { recipe, source, field, marked_start: None, options, events: Vec::new(), clock_ms: 0 }
    }

    /// A game on `field` that has got to `position`. Nobody earned the position's open cells, so the game is only practice.
    pub fn of_position(position: &Position, field: Minefield) -> Self {
        let mut replay = Self::new(Recipe::laid(field.spec()), Some(Arc::new(field)), Options::default());
        let mut play = replay.play_to(0);
        let cells = || position.size().cells();
        let openings = cells().filter(|&cell| position.tile(cell).number().is_some()).map(Input::OpenKey);
        let flags = cells().filter(|&cell| position.tile(cell) == Tile::FLAG).map(Input::FlagKey);
        let moves = openings.chain(flags).map(|input| Event { ms: 0, input }).filter(|&event| play.apply(event));
        replay.events = [Event { ms: 0, input: Input::Practice }].into_iter().chain(moves).collect();
        replay
    }

    /// The clicks that ZiNi counts on this board, one a millisecond.
    pub fn zini_play(&self) -> Self {
        let field = self.last_field();
        let clicks = field.as_deref().map(zini_path).unwrap_or_default();
        let is_mine = |cell| field.as_ref().is_some_and(|field| field.is_mine(cell));
        let input = |cell| if is_mine(cell) { Input::FlagKey(cell) } else { Input::OpenKey(cell) };
        let events: Vec<Event> = (0..).zip(clicks).map(|(ms, cell)| Event { ms, input: input(cell) }).collect();
        let clock_ms = events.last().map_or(0, |event| event.ms);
        Self { events, clock_ms, ..Self::new(self.recipe, field, Options::default()) }
    }

    /// The layout at the end. It fits every number that was shown, so the 3BV and exports go by it.
    pub fn last_field(&self) -> Option<Arc<Minefield>> {
        let has_moved = self.events.iter().any(|event| matches!(event.input, Input::MoveMines(_)));
        if has_moved { self.play_all().game().field().cloned() } else { self.field.clone() }
    }

    /// Whether it began as a position, whose hidden mines were made up.
    pub fn is_of_position(&self) -> bool {
        self.events.first().is_some_and(|event| event.input == Input::Practice)
    }

    pub fn category(&self) -> Category {
        Category::of(self.recipe, self.source)
    }

    /// The events that changed the board or took help. Two copies of a game with the same moves are the same game.
    pub fn moves(&self) -> Vec<Event> {
        let mut timed = self.play_to(0);
        self.events
            .iter()
            .copied()
            .filter(|&event| timed.apply(event) || matches!(event.input, Input::Assist | Input::MoveMines(_)))
            .collect()
    }

    /// The replay of its first `count` events.
    pub fn cut_to(&self, count: usize) -> Self {
        let events = self.events[..count].to_vec();
        Self { clock_ms: events.last().map_or(0, |event| event.ms), events, field: self.field.clone(), ..*self }
    }

    /// Where the player took over, as a number of events; 0 for a game that was all theirs.
    pub fn given_events(&self) -> usize {
        self.events.iter().rposition(|event| event.input == Input::TakeOver).map_or(0, |index| index + 1)
    }

    /// The game after its first `count` events.
    pub fn play_to(&self, count: usize) -> TimedGame {
        let mut timed = TimedGame::new(self.recipe, self.field.clone(), self.marked_start, self.options);
        for &event in &self.events[..count] {
            timed.apply(event);
        }
        timed
    }

    /// The marked start, or else the first click where that was no mine.
    pub fn safe_start(&self) -> Option<Cell> {
        let mut timed = self.play_to(0);
        for &event in &self.events {
            if timed.first_click().is_some() {
                break;
            }
            timed.apply(event);
        }
        timed.safe_start()
    }

    pub fn play_all(&self) -> TimedGame {
        self.play_to(self.events.len())
    }
}
