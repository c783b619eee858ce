//! Games to measure by, and to learn from.
//!
//! Luck is taken out of them. A guess never loses: where it meets a mine, the mines are laid anew, and the game's weight
//! is multiplied by the guess's safety in any case. An endgame counts as its exact chance. The weight that is left at
//! the end has the same mean as winning, with a quarter of the variance.
//!
//! A lesson is one position with several good guesses, each played to the end on much the same mines. A contest
//! is the same for the engine's own closest choices, over many minefields.

use super::Candidate;
use super::coin_toss::FreeRisks;
use super::lookahead::weigh_guesses;
use super::merit::{MARGIN, TERMS, circumstances, trait_names, traits};
use super::prospect::Prospect;
use super::self_play::{Playout, SelfPlay};
use super::shortlist::shortlist;
use super::style::Style;
use crate::board::{Cell, Minefield};
use crate::generate::{Dice, Recipe};
use crate::solver::{Deducer, STEPS, Site, Status};
use crate::work::{Budget, CancelToken};

const GUESSES_COMPARED: usize = 4;

/// Returns the two lines that head the lessons: the names of the terms, and those of the traits.
pub fn lessons_heading() -> String {
    format!("{}\n{}\n", TERMS.join(" "), trait_names().collect::<Vec<_>>().join(" "))
}

/// The guesses that the engine finds best in one position, its own choice first.
#[derive(serde::Serialize)]
pub struct Contest {
    opened: Vec<(Cell, u8)>,
    undecided: usize,
    guesses: Vec<Candidate>,
    /// For each minefield, the weight with which each guess ended.
    rounds: Vec<Vec<f32>>,
}

pub struct Trainer<'a> {
    pub engine: &'a SelfPlay,
    pub dice: Dice,
}

impl Trainer<'_> {
    /// A layout drawn evenly from those that fit `board`. Away from the numbers it stays as near to `before` as it can,
    /// so that two ways to play a game go on to meet the same luck.
    fn lay_anew(&mut self, mut board: Deducer, before: &Minefield) -> Option<Minefield> {
        let mines = before.spec().mines();
        loop {
            board.settle();
            let analysis = board.analyse(mines, &mut Budget::new(STEPS, &CancelToken::default())).ok()?;
            let Some(&(site, chance)) = analysis.chances.first() else { break };
            board.decide(site, ((self.dice.bits() >> 11) as f64) < chance * (1u64 << 53) as f64);
        }
        let free = board.undecided_sites();
        let (mut kept, mut others): (Vec<Site>, Vec<Site>) = free.partition(|&site| before.is_mine(board.cell(site)));
        while board.mines() < mines {
            let pool = if kept.is_empty() { &mut others } else { &mut kept };
            board.decide(pool.swap_remove(self.dice.below(pool.len())), true);
        }
        Minefield::new(board.size(), &board.rows().flatten().map(|&status| status == Status::Mine).collect::<Vec<_>>())
            .ok()
    }

    /// Opens `cell`, on other mines if need be.
    fn survive(&mut self, playout: &mut Playout, field: &mut Minefield, cell: Cell) -> Option<()> {
        if field.is_mine(cell) {
            let mut board = playout.board.clone();
            board.decide(board.site(cell), false);
            *field = self.lay_anew(board, field)?;
        }
        playout.open(cell, field, &CancelToken::default());
        Some(())
    }

    /// The weight of the game from `cell` on, that guess apart; `None` where it becomes too tangled.
    pub fn play(&mut self, mut playout: Playout, mut field: Minefield, mut cell: Cell) -> Option<f64> {
        let mut weight = 1.0;
        loop {
            self.survive(&mut playout, &mut field, cell)?;
            if playout.is_won() {
                return Some(weight);
            }
            let ranking = self.engine.ranking(&playout, &CancelToken::default());
            if let Some(win) = ranking.win {
                return Some(weight * win);
            }
            (cell, weight) = (ranking.best().cell, weight * (1.0 - ranking.best().probability));
        }
    }

    /// Plays on a copy. Guesses that are compared share one `seed`, so that they meet the same luck.
    fn play_rival(&self, playout: &Playout, field: &Minefield, cell: Cell, seed: u64) -> Option<f64> {
        Trainer { engine: self.engine, dice: Dice::new(seed) }.play(playout.clone(), field.clone(), cell)
    }

    /// Plays a real game, and holds a contest of so many `rounds` at each close choice before its exact endgame.
    pub fn contests(&mut self, recipe: Recipe, start: Cell, rounds: usize) -> Option<Vec<Contest>> {
        let cancel = &CancelToken::default();
        let field = recipe.deal(start, cancel).ok()?;
        let (mut playout, mut cell, mut contests) = (Playout::new(&field), start, Vec::new());
        while !field.is_mine(cell) {
            playout.open(cell, &field, cancel);
            if playout.is_won() {
                break;
            }
            let ranking = self.engine.ranking(&playout, cancel);
            let (best, mut guesses) = (ranking.best(), ranking.candidates);
            cell = best.cell;
            guesses.truncate(GUESSES_COMPARED);
            guesses.retain(|guess| guess.score >= best.score * (1.0 - MARGIN));
            if ranking.win.is_some() || guesses.len() < 2 {
                continue;
            }
            let rounds = (0..rounds).filter_map(|_| {
                let other = Recipe { seed: self.dice.bits(), ..recipe }.deal(start, cancel).ok()?;
                self.play_each(&playout, &guesses, &other)
            });
            let (rounds, opened, undecided) = (rounds.collect(), playout.opened.clone(), playout.board.undecided());
            contests.push(Contest { opened, undecided, guesses, rounds });
        }
        Some(contests)
    }

    /// The weight with which each guess ends, on `other` as changed to fit the position.
    fn play_each(&mut self, playout: &Playout, guesses: &[Candidate], other: &Minefield) -> Option<Vec<f32>> {
        let (field, seed) = (self.lay_anew(playout.board.clone(), other)?, self.dice.bits());
        let weight = |guess: &Candidate| {
            Some((self.play_rival(playout, &field, guess.cell, seed)? * (1.0 - guess.probability)) as f32)
        };
        guesses.iter().map(weight).collect()
    }

    /// Adds the lessons of one game, from where `least_open` cells are open up to its endgame. A guess has a row: whether
    /// it is its lesson's first, its weight at the end, its circumstances and its traits.
    pub fn learn(
        &mut self,
        mut field: Minefield,
        mut cell: Cell,
        least_open: usize,
        rows: &mut Vec<f64>,
    ) -> Option<()> {
        let (mut playout, cancel) = (Playout::new(&field), &CancelToken::default());
        loop {
            self.survive(&mut playout, &mut field, cell)?;
            if playout.is_won() {
                return Some(());
            }
            let ranking = self.engine.ranking(&playout, cancel);
            if ranking.win.is_some() {
                return Some(());
            }
            cell = ranking.best().cell;
            if playout.opened.len() < least_open {
                continue;
            }
            let budget = &mut Budget::new(STEPS, cancel);
            let prospect = Prospect::new(playout.board.clone(), field.spec().mines(), budget).ok()??;
            let risks = FreeRisks::of(&prospect, budget).ok()?;
            let sites = shortlist(&prospect, &risks, Style::QUICK.shortlist);
            let mut guesses = weigh_guesses(&prospect, &risks, &sites, &[], MARGIN, budget);
            while guesses.len() > GUESSES_COMPARED {
                guesses.remove(1 + self.dice.below(guesses.len() - 1));
            }
            let seed = self.dice.bits();
            if guesses.len() < 2 {
                continue;
            }
            for (index, guess) in guesses.iter().enumerate() {
                let rest = self.play_rival(&playout, &field, prospect.board.cell(guess.site), seed)?;
                rows.extend([f64::from(index == 0), rest * guess.safety]);
                rows.extend(circumstances(&prospect, &guesses[0]));
                rows.extend(traits(&prospect, guess).map(|(_, value)| value));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Level;
    use crate::generate::{FirstClick, Mode};

    #[test]
    fn a_contest_plays_every_close_guess_in_every_round_and_charges_its_risk() {
        let mut trainer = Trainer { engine: &SelfPlay::new(Style::QUICK), dice: Dice::new(1) };
        let classic = |seed| Recipe::new(Level::Intermediate.spec(), Mode::Classic, seed);
        let recipes = (0..10).map(|seed| Recipe { first_click: FirstClick::Safe, ..classic(seed) });
        let contests: Vec<_> =
            recipes.flat_map(|recipe| trainer.contests(recipe, Cell::new(0, 0), 3).unwrap()).collect();
        assert!(!contests.is_empty());
        for Contest { guesses, rounds, .. } in contests {
            assert!(guesses.len() >= 2 && rounds.len() == 3);
            for weights in rounds {
                assert_eq!(weights.len(), guesses.len());
                for (weight, guess) in weights.into_iter().zip(&guesses) {
                    assert!(weight > 0.0 && weight <= (1.0 - guess.probability) as f32);
                }
            }
        }
    }
}
