//! Small positions in which a safe cell is to be found, or the best guess.

mod deal;
mod endgame;
mod excerpt;
#[cfg(test)]
mod tests;

pub(super) use excerpt::excerpt;

use super::proof::Reason;
use super::{Proof, Technique, prover};
use crate::advise::Candidate;
use crate::board::{Cell, Position, Tile};
use crate::solver::{Deducer, Status, solve};
use crate::work::CancelToken;

#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Position,
    /// Every cell that can be proven safe, by any reasoning; in an endgame, every best guess.
    pub answers: Vec<Cell>,
    pub key: AnswerKey,
    pub technique: Technique,
}

/// What shows that the answers are right.
#[derive(Clone, Debug)]
pub enum AnswerKey {
    /// This is the easiest way to one of the answers.
    Proof(Proof),
    /// Every guess with its exact chance to win, the best first.
    Guesses(Vec<Candidate>),
}

/// What a player saw, to find an answer.
#[derive(Clone, Debug)]
pub struct Insight {
    pub technique: Technique,
    pub numbers: Vec<Cell>,
    /// The mines beside those numbers that had no flag.
    pub mines: Vec<Cell>,
}

impl Drill {
    /// There is no drill where no cell is safe.
    pub fn of(position: Position, cancel: &CancelToken) -> Option<Self> {
        let solution = solve(&position).ok().filter(|solution| solution.is_exact())?;
        let proof = prover::prove(&position, &solution, solution.safe(), position.size().centre(), cancel)?;
        let technique = Technique::of(&proof, &position);
        Some(Self { position, answers: solution.safe().to_vec(), key: AnswerKey::Proof(proof), technique })
    }

    /// There is none for an endgame, where no answer is safe.
    pub fn insight(&self, answer: Cell) -> Option<Insight> {
        let solution = solve(&self.position).ok().filter(|solution| solution.safe().contains(&answer))?;
        // The drill's own reasoning is told wherever it leads to the answer, though another way may be shorter.
        let mut board = by_single_numbers(&self.position);
        for step in &self.proof()?.steps {
            step.safe.iter().for_each(|&cell| board.decide(board.site(cell), false));
            step.mines.iter().for_each(|&cell| board.decide(board.site(cell), true));
        }
        while board.advance_by_one_number() {}
        let proof = match board.status(board.site(answer)) {
            Status::Safe if self.technique != Technique::Single => self.proof()?.clone(),
            _ => prover::prove(&self.position, &solution, &[answer], answer, &CancelToken::default())?,
        };
        let technique = Technique::of(&proof, &self.position);
        let step = proof.steps.iter().rfind(|step| Technique::of_step(step, &self.position) == technique)?;
        let numbers = match &step.reason {
            Reason::Pair { pattern: Some(pattern), .. } => pattern.numbers.clone(),
            _ => step.numbers.clone(),
        };
        let is_shown = |mine: &Cell| {
            self.position.tile(*mine) != Tile::FLAG && numbers.iter().any(|number| number.distance(*mine) == 1)
        };
        Some(Insight { technique, mines: solution.mines().iter().copied().filter(is_shown).collect(), numbers })
    }

    pub fn proof(&self) -> Option<&Proof> {
        if let AnswerKey::Proof(proof) = &self.key { Some(proof) } else { None }
    }

    /// Only an endgame has guesses.
    pub fn guesses(&self) -> &[Candidate] {
        if let AnswerKey::Guesses(guesses) = &self.key { guesses } else { &[] }
    }
}

/// All that single numbers prove.
fn by_single_numbers(position: &Position) -> Deducer {
    let mut board = Deducer::of(position);
    while board.advance_by_one_number() {}
    board
}

fn safe_cells(board: &Deducer) -> Vec<Cell> {
    board.safe.iter().map(|&site| board.cell(site)).collect()
}

/// Returns the position with a flag on each mine that `board` knows and that `is_wanted`, and no other.
fn flagged(position: &Position, board: &Deducer, is_wanted: impl Fn(Cell) -> bool) -> Position {
    let tiles = position.size().cells().map(|cell| match board.status(board.site(cell)) {
        Status::Open => position.tile(cell),
        Status::Mine if is_wanted(cell) => Tile::FLAG,
        _ => Tile::COVERED,
    });
    Position::new(position.size(), position.mines(), tiles.collect())
}
