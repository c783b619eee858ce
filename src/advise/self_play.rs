//! Playing whole games.

use std::sync::RwLock;

use rustc_hash::FxHashMap;

use super::{Ranking, Style, advise};
use crate::board::{Cell, Minefield, Position, Tile};
use crate::generate::{Attempt, Recipe, Ruling};
use crate::solver::{Deducer, STEPS, Site, Status, solve_within};
use crate::work::{Budget, CancelToken};

/// Games often start alike, so the guess for a position with up to so many open cells is remembered.
const OPENING_CELLS: usize = 6;
const MOST_OPENINGS: usize = 100_000;

/// A game as the engine sees it.
#[derive(Clone)]
pub struct Playout {
    pub board: Deducer,
    mines: usize,
    pub opened: Vec<(Cell, u8)>,
}

impl Playout {
    pub fn new(field: &Minefield) -> Self {
        Self { board: Deducer::new(field.size()), mines: field.spec().mines(), opened: Vec::new() }
    }

    pub fn is_won(&self) -> bool {
        self.opened.len() + self.mines == self.board.size().area()
    }

    pub fn position(&self) -> Position {
        let size = self.board.size();
        let mut tiles = vec![Tile::COVERED; size.area()];
        for &(cell, number) in &self.opened {
            tiles[size.index(cell)] = Tile::open(number);
        }
        Position::new(size, self.mines, tiles)
    }

    /// Opens `cell`, which is no mine, and then every cell that can be proven safe.
    pub fn open(&mut self, cell: Cell, field: &Minefield, cancel: &CancelToken) {
        self.board.decide(self.board.site(cell), false);
        while !self.board.safe.is_empty() {
            while let Some(site) = self.board.safe.pop() {
                let cell = self.board.cell(site);
                let number = field.number(cell).expect("it was proven safe");
                self.board.open(site, number);
                self.opened.push((cell, number));
            }
            while self.board.safe.is_empty() && self.board.advance() {}
            if self.board.safe.is_empty() && !self.is_won() {
                self.decide_by_counting(cancel);
            }
        }
    }

    fn decide_by_counting(&mut self, cancel: &CancelToken) {
        let analysis =
            self.board.analyse(self.mines, &mut Budget::new(STEPS, cancel)).expect("a real game is possible");
        let has_safe_free_cells = analysis.free == 0.0 && analysis.chances.len() < self.board.undecided();
        let safe: Vec<Site> = if analysis.exact && !has_safe_free_cells {
            analysis.chances.into_iter().filter(|&(_, chance)| chance == 0.0).map(|(site, _)| site).collect()
        } else {
            let solution =
                solve_within(&self.position(), &mut Budget::new(STEPS, cancel)).expect("a real game is possible");
            solution.safe().iter().map(|&cell| self.board.site(cell)).collect()
        };
        debug_assert!(safe.iter().all(|&site| self.board.status(site) != Status::Mine));
        safe.into_iter().for_each(|site| self.board.decide(site, false));
    }
}

pub struct PlayedGame {
    /// The mines lay like this at the end.
    pub field: Minefield,
    pub guesses: Vec<Cell>,
    pub rescues: usize,
    pub is_won: bool,
}

pub struct SelfPlay {
    style: Style,
    /// The key omits the size and the mine total, so all games must share them.
    openings: RwLock<FxHashMap<Vec<(Cell, u8)>, Ranking>>,
}

impl SelfPlay {
    pub fn new(style: Style) -> Self {
        Self { style, openings: RwLock::default() }
    }

    /// Plays `field`, which was dealt by `recipe`.
    pub fn play(&self, field: Minefield, start: Cell, recipe: Recipe, cancel: &CancelToken) -> PlayedGame {
        let (mut playout, mut cell) = (Playout::new(&field), start);
        let mut game = PlayedGame { field, guesses: Vec::new(), rescues: 0, is_won: false };
        while !game.field.is_mine(cell) {
            playout.open(cell, &game.field, cancel);
            game.is_won = playout.is_won();
            if game.is_won {
                break;
            }
            cell = self.ranking(&playout, cancel).best().cell;
            game.guesses.push(cell);
            if game.field.is_mine(cell) && recipe.luck().spares_guesses() {
                let (position, seed) = (&playout.position(), recipe.seed);
                let attempt =
                    Attempt { position, field: &game.field, cells: &[cell], is_chord: false, undone: &[], seed };
                if let Ruling::Moved(field) = recipe.luck().rule(&attempt) {
                    (game.field, game.rescues) = (field, game.rescues + 1);
                }
            }
        }
        game
    }

    pub(super) fn ranking(&self, playout: &Playout, cancel: &CancelToken) -> Ranking {
        let think = || advise(&playout.position(), &self.style, &[], cancel).ok().flatten().expect("the game goes on");
        if playout.opened.len() > OPENING_CELLS {
            return think();
        }
        let known = self.openings.read().expect("nothing panics under the lock").get(&playout.opened).cloned();
        known.unwrap_or_else(|| {
            let ranking = think();
            let mut openings = self.openings.write().expect("nothing panics under the lock");
            if openings.len() < MOST_OPENINGS {
                openings.insert(playout.opened.clone(), ranking.clone());
            }
            ranking
        })
    }
}
