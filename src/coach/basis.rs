//! What a move rested on: the easiest technique that proves it, from what its player had established by then.
//!
//! The player is credited with all that single numbers show, and with each harder deduction that a move has needed.
//! Flags count for nothing by themselves, so a game reads the same with flags and without.

use rustc_hash::FxHashMap;

use super::knowledge::{Fact, Knowledge, proving_pairs, single, take_off};
use super::{Technique, prover};
use crate::board::{Cell, Position, Tile};
use crate::game::{Game, Move};
use crate::replay::Replay;
use crate::solver::{Deducer, Rule, Site, Status, solve_near};
use crate::work::Budget;

/// What it costs to go over the board, apart from the counting.
pub const STEPS_A_CELL: usize = 8;
/// A pattern is looked for this near to a move, and its result is followed through so many single numbers.
const REACH: i64 = 3;
const MOST_SINGLES_AFTER: usize = 3;
/// A click that looks for an opening follows the last within this time.
const HUNTING_MS: u64 = 700;
/// With this share of the board open there is enough to start from, which the hand takes a moment to notice.
const START_SHARE: usize = 10;
const REACTION_MS: u64 = 300;
const MOST_HUNTING_CLICKS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Only the first move of a deduction is new. The others carry it out.
    Proven { technique: Technique, is_new: bool },
    /// Nothing proved the move.
    Guess,
    /// There was no move to judge, or the position was too large or too tangled.
    Unknown,
}

pub struct MoveJudge {
    /// What single numbers show by themselves, and what they show together with the player's deductions.
    plain: Deducer,
    known: Knowledge,
    /// The cells that the player's harder deductions have settled.
    settled: FxHashMap<Cell, Technique>,
    /// The last move put a flag here.
    last_flag: Option<Cell>,
    /// These numbers had all their mines, and lay beside the cell that the last move opened.
    last_numbers: Vec<Site>,
}

/// Tells `deducer` the cells that the last move of `game` has opened.
pub fn follow(deducer: &mut Deducer, game: &Game) {
    for &(cell, _) in game.last_changes() {
        if let Some(number) = game.tile(cell).number() {
            deducer.decide(deducer.site(cell), false);
            deducer.open(deducer.site(cell), number);
        }
    }
}

/// Speed players start with quick clicks all over the board, until one opens enough. Returns how many events those take.
pub fn opening_hunt(replay: &Replay) -> usize {
    let (mut play, is_from_start) = (replay.play_to(0), replay.given_events() == 0);
    let (mut hunt, mut last_ms, mut ends_ms) = (0, None, u64::MAX);
    for (events, &event) in (1..).zip(&replay.events).filter(|_| is_from_start) {
        if !play.apply(event) {
            continue;
        }
        let game = play.game();
        let is_quick = last_ms.is_none_or(|last| (1..=HUNTING_MS).contains(&(event.ms - last)));
        if !is_quick
            || event.ms > ends_ms
            || game.move_count() > MOST_HUNTING_CLICKS
            || !matches!(game.last_move(), Some(Move::Open(_)))
        {
            break;
        }
        if (game.spec().safe_cells() - game.remaining()) * START_SHARE >= game.size().area() {
            ends_ms = ends_ms.min(if hunt == 0 { event.ms } else { event.ms + REACTION_MS });
        }
        (hunt, last_ms) = (events, Some(event.ms));
    }
    hunt
}

impl MoveJudge {
    pub fn new(position: &Position) -> Self {
        let known = Knowledge::new(position);
        Self {
            plain: known.board.clone(),
            known,
            settled: FxHashMap::default(),
            last_flag: None,
            last_numbers: Vec::new(),
        }
    }

    /// Judges the last move of `game`, and takes in what it has opened. Taking a flag off has no basis.
    pub fn judge(&mut self, game: &Game, budget: &mut Budget) -> Option<Basis> {
        let played = game.last_move()?;
        let is_flag = !played.opens_cells();
        let flagged = game.last_changes().iter().map(|&(cell, _)| cell).filter(|&cell| game.tile(cell) == Tile::FLAG);
        let cells = if is_flag { flagged.collect() } else { game.last_opened() };
        let bases: Vec<Basis> = cells.iter().map(|&cell| self.basis_of(cell, is_flag, game, budget)).collect();
        let mut basis = bases.into_iter().max_by_key(|basis| match *basis {
            Basis::Proven { technique, is_new } => (0, is_new, Some(technique)),
            Basis::Unknown => (1, false, None),
            Basis::Guess => (2, false, None),
        })?;

        let board = &self.known.board;
        let is_full = |&site: &Site| board.status(site) == Status::Open && !board.is_live(site);
        let numbers: Vec<Site> = board.around(board.site(cells[0])).into_iter().filter(is_full).collect();
        if let Basis::Proven { technique: Technique::Single, is_new } = &mut basis {
            let uses_flag = self.last_flag.is_some_and(|flag| flag.distance(played.cell()) <= 2);
            let uses_same_number = !is_flag && numbers.iter().any(|number| self.last_numbers.contains(number));
            *is_new &= !uses_flag && !uses_same_number;
        }
        (self.last_flag, self.last_numbers) = if is_flag { (Some(cells[0]), Vec::new()) } else { (None, numbers) };
        follow(&mut self.plain, game);
        follow(&mut self.known.board, game);
        Some(basis)
    }

    fn basis_of(&mut self, cell: Cell, is_mine: bool, game: &Game, budget: &mut Budget) -> Basis {
        if game.field().is_none_or(|field| field.is_mine(cell) != is_mine) {
            return Basis::Guess;
        }
        while self.plain.advance_by_one_number() {}
        while self.known.board.advance_by_one_number() {}
        let site = self.plain.site(cell);
        let is_decided = |board: &Deducer| board.status(site) != Status::Undecided;
        if is_decided(&self.known.board) {
            // What rests on an earlier pattern has to be read through it again, so the wait is still that pattern's.
            let settled =
                || around(cell, game).filter_map(|near| Some((near.distance(cell), *self.settled.get(&near)?)));
            return match (!is_decided(&self.plain)).then(|| settled().min()).flatten() {
                Some((_, technique)) => Basis::Proven { technique, is_new: false },
                None => Basis::Proven { technique: Technique::Single, is_new: true },
            };
        }
        match self.by_pair(cell, game).map_or_else(|| self.by_proof(cell, game, budget), Ok) {
            Ok((technique, facts)) => {
                self.settled.extend(facts.iter().map(|&(site, _)| (self.plain.cell(site), technique)));
                self.known.learn(&facts);
                Basis::Proven { technique, is_new: true }
            }
            Err(basis) => basis,
        }
    }

    /// The easiest two numbers near `cell` from which it follows, and all that follows from those.
    fn by_pair(&self, cell: Cell, game: &Game) -> Option<(Technique, Vec<Fact>)> {
        let board = &self.known.board;
        let numbers = around(cell, game).map(|cell| board.site(cell)).filter(|&site| board.is_live(site));
        let rules: Vec<Rule> = numbers.map(|site| board.rule(site)).collect();
        let deductions = proving_pairs(&rules).filter_map(|(lesser, greater, facts)| {
            let rounds = follow_singles(rules.clone(), facts);
            let singles = rounds.iter().position(|facts| facts.iter().any(|fact| fact.0 == board.site(cell)))?;
            let technique = Technique::of_rules(board, lesser, greater, |cell| game.tile(cell));
            // A player sees the pattern at the cell before an easier one that is several steps away.
            Some(((singles > 1, technique, singles), rounds.concat()))
        });
        deductions.min_by_key(|&(effort, _)| effort).map(|((_, technique, _), facts)| (technique, facts))
    }

    /// Where there is no proof, the error is the move's basis.
    fn by_proof(&self, cell: Cell, game: &Game, budget: &mut Budget) -> Result<(Technique, Vec<Fact>), Basis> {
        budget.spend(4 * STEPS_A_CELL * game.size().area()).map_err(|_| Basis::Unknown)?;
        let position = game.position_before();
        let solution = solve_near(&position, cell, budget).ok().filter(|solution| solution.is_exact());
        let solution = solution.ok_or(Basis::Unknown)?;
        if solution.probability(cell).is_some_and(|chance| chance > 0.0 && chance < 1.0) {
            return Err(Basis::Guess);
        }
        let proof = prover::prove_from(self.known.clone(), &position, &solution, &[cell], cell, budget.cancel);
        let proof = proof.ok_or(Basis::Unknown)?;
        let facts = proof.steps.iter().flat_map(|step| {
            step.safe.iter().map(|&cell| (cell, false)).chain(step.mines.iter().map(|&cell| (cell, true)))
        });
        let facts = facts.map(|(cell, is_mine)| (self.known.board.site(cell), is_mine));
        Ok((Technique::of(&proof, &position), facts.collect()))
    }
}

fn around(cell: Cell, game: &Game) -> impl Iterator<Item = Cell> {
    let span = |middle: u16| i64::from(middle) - REACH..=i64::from(middle) + REACH;
    span(cell.row).flat_map(move |row| span(cell.column).filter_map(move |column| game.size().cell_at(column, row)))
}

/// Returns `facts`, and after them what each round of single numbers adds.
fn follow_singles(mut rules: Vec<Rule>, facts: Vec<Fact>) -> Vec<Vec<Fact>> {
    let mut rounds = vec![facts];
    for round in 0..MOST_SINGLES_AFTER {
        take_off(&mut rules, &rounds[round]);
        let mut facts: Vec<Fact> = rules.iter().flat_map(single).collect();
        facts.sort_unstable();
        facts.dedup();
        rounds.push(facts);
    }
    rounds
}
