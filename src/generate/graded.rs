//! No-guess boards of one grade.
//!
//! Random deals are drawn for as long as that is quick, which is uniform. After that a board is built: by repair where
//! it needs no hard round, and otherwise by moving one mine at a time and keeping each move that helps.

use super::grade::{Grade, Run};
use super::no_guess::{self, Effort};
use super::patchwork::Patchwork;
use super::random::Deck;
use super::repair::{Repair, most_blockages};
use super::trial::Trial;
use super::{Dice, FirstClick};
use crate::board::{Cell, Measures, Minefield, Spec};
use crate::work::{Budget, CancelToken, Exhausted};

/// A step is a cell that is played through. Drawing lasts about a millisecond, and building under a second.
const DRAWING_STEPS: usize = 100_000;
const BUILDING_STEPS: usize = 40_000_000;
const BRIEF_STEPS: usize = 1_500_000;
const REPAIR_PASSES: usize = 1000;
/// Steps miss most of a run's work on a large, crowded board. This much of it takes as long as a blockage in a repair.
/// No budget may get so tight that a daily board is refused, which would change that day's board.
const WORK_A_BLOCKAGE: usize = 48;
/// After so many moves without a gain, another deal has better chances.
const PATIENCE: usize = 200;
/// Blockages within the same of so many stretches of a game are as good as each other.
const STRETCHES: usize = 6;
/// The usual 3BV is the mean over ungraded boards of so many cells in all.
const SAMPLE_CELLS: usize = 4000;
const BBBV_PERCENT: usize = 15;

pub fn deal(
    spec: Spec,
    start: Cell,
    grade: Grade,
    seed: u64,
    effort: Effort,
    cancel: &CancelToken,
) -> Option<Minefield> {
    let mut deal = GradedDeal::new(spec, start, grade, seed, effort);
    if deal.draw(&mut Budget::new(DRAWING_STEPS, cancel)).is_err() {
        let most = match effort {
            Effort::Brief => BRIEF_STEPS,
            // A repair's steps take three times as long as a run's, but a huge board needs its passes.
            Effort::Full if grade <= Grade::Medium => {
                (REPAIR_PASSES * spec.size().area()).clamp(BUILDING_STEPS / 3, BUILDING_STEPS)
            }
            Effort::Full => BUILDING_STEPS,
        };
        if grade >= Grade::Hard {
            deal.usual_bbbv = Some(usual_bbbv(spec, start, &mut deal.blockages_left, cancel)?);
        }
        // A tiny board has few layouts, so the search is over sooner.
        let steps = most.min(spec.size().area().saturating_pow(2).saturating_mul(10_000));
        deal.build(&mut Budget::new(steps, cancel)).ok()?;
    }
    Some(deal.board.minefield())
}

fn bbbv(field: &Minefield) -> usize {
    Measures::new(field, |_| false).bbbv
}

fn usual_bbbv(spec: Spec, start: Cell, blockages_left: &mut usize, cancel: &CancelToken) -> Option<usize> {
    let count = (SAMPLE_CELLS / spec.size().area()).clamp(1, 64);
    let boards =
        (0..count as u64).map(|seed| no_guess::deal_within(spec, start, seed, Effort::Brief, blockages_left, cancel));
    Some(boards.map(|field| field.as_ref().map(bbbv)).sum::<Option<usize>>()? / count)
}

struct GradedDeal {
    spec: Spec,
    grade: Grade,
    dice: Dice,
    deck: Deck,
    start: Cell,
    board: Patchwork,
    /// The hard rounds must not draw a board away from this 3BV, which is that of ungraded boards.
    usual_bbbv: Option<usize>,
    blockages_left: usize,
}

/// What a layout still lacks, the most important first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Lack {
    rounds: usize,
    /// Play stops this far from where it should.
    distance: usize,
    bbbv: usize,
}

/// The cells that a run has left undecided.
#[derive(Default)]
struct Blockage {
    frontier: Vec<Cell>,
    undecided: Vec<Cell>,
    /// The run's state there, where it is just the place for a hard round. It tells far sooner than a run whether a
    /// move would let easy reasoning through.
    stuck: Option<Patchwork>,
}

impl GradedDeal {
    fn new(spec: Spec, start: Cell, grade: Grade, seed: u64, effort: Effort) -> Self {
        Self {
            spec,
            grade,
            dice: Dice::new(seed),
            deck: Deck::new(spec, start, FirstClick::Opening),
            start,
            board: Patchwork::new(spec.size()),
            usual_bbbv: None,
            blockages_left: most_blockages(spec, effort),
        }
    }

    fn lay_at_random(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(self.spec.mines())?;
        self.deck.deal(&mut self.dice);
        self.board.lay(self.deck.mines().iter().copied());
        Ok(())
    }

    fn run(&mut self, budget: &mut Budget) -> Result<Run, Exhausted> {
        Run::of(&mut self.board, self.start, self.grade, budget)
    }

    fn draw(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        loop {
            self.lay_at_random(budget)?;
            if self.run(budget)?.has_grade(self.grade) {
                return Ok(());
            }
        }
    }

    fn build(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let trial = &mut Trial::new(self.spec.size(), self.start);
        loop {
            self.lay_at_random(budget)?;
            if self.grade <= Grade::Medium {
                let Self { spec, deck, dice, blockages_left, .. } = self;
                trial.lay(deck.mines());
                let uses_pairs = self.grade == Grade::Medium;
                Repair { spec: *spec, deck, trial, dice, uses_pairs, doomed: Vec::new(), blockages_left }
                    .run(budget)?;
                self.board.lay(spec.size().cells().filter(|&cell| trial.is_mine(trial.deducer.site(cell))));
            }
            if self.improve(budget)? {
                return Ok(());
            }
        }
    }

    /// The rounds of the grade's own kind that a board needs.
    fn wanted(&self) -> usize {
        match self.grade {
            Grade::Easy => 0,
            Grade::Medium | Grade::Hard => 1,
            Grade::Evil => Grade::EVIL_ROUNDS,
        }
    }

    /// Counts the wanted rounds that a run has. Hard ones that come only at the end, or all in a heap, do not all count.
    fn gained(&self, run: &Run) -> usize {
        let safe = self.spec.safe_cells();
        let rounds = match run.hard_at {
            None if self.grade == Grade::Medium => run.rounds.pair,
            None => 0,
            Some((first, _)) if 3 * first > 2 * safe => 0,
            Some((first, last)) if 5 * (last - first) < safe => run.rounds.hard.min(Grade::EVIL_ROUNDS - 1),
            Some(_) => run.rounds.hard,
        };
        rounds.min(self.wanted())
    }

    /// Judges the layout that has just given `run`. While hard rounds are lacking, a blockage is a chance for the next
    /// one: near `aim` open cells for the first, and then a third of the rest further on.
    fn lack(&self, run: &Run, aim: usize) -> Lack {
        let (gained, safe) = (self.gained(run), self.spec.safe_cells());
        let rounds = self.wanted() - gained;
        let aim = match run.hard_at {
            Some((_, last)) if gained > 0 => last + (safe - last) / 3,
            _ => aim,
        };
        let distance = match (run.is_cleared, rounds) {
            (false, 0) => safe - run.opened,
            (true, 0) => 0,
            (false, _) => run.opened.abs_diff(aim) * STRETCHES / safe,
            (true, _) => safe,
        };
        Lack { rounds, distance, bbbv: if run.is_cleared && rounds == 0 { self.bbbv_excess() } else { 0 } }
    }

    /// How far the layout's 3BV lies outside what is allowed.
    fn bbbv_excess(&self) -> usize {
        let excess = |usual: usize| {
            bbbv(&self.board.minefield()).abs_diff(usual).saturating_sub((usual * BBBV_PERCENT / 100).max(1))
        };
        self.usual_bbbv.map_or(0, excess)
    }

    fn blockage(&self, run: &Run, lack: Lack) -> Blockage {
        if run.is_cleared {
            return Blockage::default();
        }
        Blockage {
            frontier: self.board.frontier(),
            undecided: self.board.undecided(),
            stuck: (lack.rounds > 0 && lack.distance == 0).then(|| self.board.clone()),
        }
    }

    /// Picks one of `cells`, or else any cell that may hold a mine.
    fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        match cells {
            [] => self.deck.any_cell(&mut self.dice),
            _ => Some(cells[self.dice.below(cells.len())]),
        }
    }

    /// A mine and a safe cell, to change places. Among undecided cells, that leaves the play so far much as it was.
    fn pick_move(&mut self, blockage: &Blockage) -> Option<[Cell; 2]> {
        let first = self.pick(&blockage.frontier)?;
        let others = if self.dice.below(4) == 0 { &[][..] } else { &blockage.undecided };
        let is_mine = self.board.is_mine(first);
        (0..16).find_map(|_| {
            let second = self.pick(others)?;
            (self.board.is_mine(second) != is_mine).then_some([first, second])
        })
    }

    /// Says whether the layout now has the grade; if not, another deal has better chances.
    fn improve(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let aim = self.dice.below(self.spec.safe_cells() / 2 + 1);
        let run = self.run(budget)?;
        let mut lack = self.lack(&run, aim);
        let mut blockage = self.blockage(&run, lack);
        let mut idle = 0;
        while lack != Lack::default() {
            idle += 1;
            if idle > PATIENCE {
                return Ok(false);
            }
            budget.spend(1)?;
            let gives_way = |&cells: &_| blockage.stuck.as_ref().is_some_and(|stuck| stuck.would_give_way(cells));
            let Some(cells) = self.pick_move(&blockage).filter(|cells| !gives_way(cells)) else { continue };
            self.board.swap(cells);
            let run = self.run(budget)?;
            self.blockages_left =
                self.blockages_left.checked_sub(self.board.work() / WORK_A_BLOCKAGE).ok_or(Exhausted)?;
            let next = self.lack(&run, aim);
            if next > lack {
                self.board.swap(cells);
                continue;
            }
            idle = if next < lack { 0 } else { idle };
            (lack, blockage) = (next, self.blockage(&run, next));
        }
        Ok(true)
    }
}

/// A deal that must fail takes up to a second, so this gives each of its two ways a few steps.
#[test]
fn every_tiny_board_gets_its_grade_or_is_refused() {
    let cancel = &CancelToken::default();
    for (spec, start) in super::properties::tiny_boards() {
        for grade in Grade::ALL {
            for way in [GradedDeal::draw, GradedDeal::build] {
                let mut deal = GradedDeal::new(spec, start, grade, 1, Effort::Full);
                if way(&mut deal, &mut Budget::new(1000, cancel)).is_ok() {
                    let field = deal.board.minefield();
                    assert_eq!((field.spec(), Grade::of(&field, start, cancel)), (spec, Some(grade)), "from {start}");
                }
            }
        }
    }
}
