//! Making a layout solvable by moving as few mines as it takes.
//!
//! A pass plays the board, and at each blockage adds or removes one mine so that a deduction appears.
//! Adding and removing take turns, which keeps the total and pushes mines neither ahead of the player
//! nor together. A layout is handed out only after a pass that changed nothing.

use arrayvec::ArrayVec;

use super::Dice;
use super::no_guess::Effort;
use super::random::Deck;
use super::trial::Trial;
use crate::board::Spec;
use crate::solver::{Site, Status, bits};
use crate::work::{Budget, Exhausted};

/// Single changes to try at a blockage before making several.
const TRIES: usize = 10;
/// Helpful changes to choose among.
const CHOICES: usize = 3;
/// After this many passes a layout is probably going round in circles.
const PASSES: i32 = 200;

/// A blockage takes as long as a hundred cells, and a hopeless board is all blockages. This many take about a second.
const BLOCKAGES: usize = 400_000;
/// A larger board may meet more in proportion.
const CELLS_FOR_BLOCKAGES: usize = 10_000;

/// The blockages that a deal may meet over all its repairs. A graded deal pays for its runs out of them too.
pub fn most_blockages(spec: Spec, effort: Effort) -> usize {
    let most = BLOCKAGES * spec.size().area().div_ceil(CELLS_FOR_BLOCKAGES);
    match effort {
        Effort::Brief => most / 32,
        Effort::Full => most,
    }
}

pub struct Repair<'a> {
    pub spec: Spec,
    pub deck: &'a Deck,
    pub trial: &'a mut Trial,
    pub dice: &'a mut Dice,
    /// Without pairs, single numbers must do.
    pub uses_pairs: bool,
    /// Mines to take away once this pass is over.
    pub doomed: Vec<Site>,
    pub blockages_left: &'a mut usize,
}

impl Repair<'_> {
    /// Says whether the layout is now solvable; if not, another deal has better chances.
    pub fn run(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        for passes_done in 0..PASSES {
            if !self.pass(passes_done, budget)? {
                return Ok(true);
            }
            while let Some(site) = self.doomed.pop() {
                if self.trial.is_mine(site) {
                    self.trial.flip(site);
                }
            }
            self.restore_total(budget)?;
        }
        Ok(false)
    }

    /// Plays the board to its end, and says whether that took any change.
    fn pass(&mut self, passes_done: i32, budget: &mut Budget) -> Result<bool, Exhausted> {
        let area = self.spec.size().area();
        budget.spend(area)?;
        self.trial.restart();
        let mut numbers = Vec::new();
        let mut opened = 0;
        let mut searched = 0;
        let mut changed = false;
        loop {
            self.trial.play_simply(self.uses_pairs);
            opened += self.trial.opened.len();
            numbers.extend(self.trial.opened.drain(..).filter(|&site| self.trial.deducer.is_live(site)));
            // Each pass is likely to be among the last two.
            budget.cancel.report(1.0 - 0.5f32.powi(passes_done) * (1.0 - opened as f32 / area as f32 / 2.0));
            budget.spend(TRIES)?;
            *self.blockages_left = self.blockages_left.checked_sub(1).ok_or(Exhausted)?;
            // The pick rolls the dice even on a cleared board, and a seed's board depends on every roll.
            if let Some(number) = self.pick_live(&mut numbers)
                && opened + self.trial.mines() != area
            {
                self.unblock(number, &mut numbers);
            } else if let Some(site) = self.next_unreached(&mut searched) {
                self.breach(site);
            } else {
                return Ok(changed);
            }
            changed = true;
        }
    }

    fn pick_live(&mut self, numbers: &mut Vec<Site>) -> Option<Site> {
        while !numbers.is_empty() {
            let pick = self.dice.below(numbers.len());
            if self.trial.deducer.is_live(numbers[pick]) {
                return Some(numbers[pick]);
            }
            numbers.swap_remove(pick);
        }
        None
    }

    /// Whether the next change should take a mine away.
    fn should_remove(&mut self) -> bool {
        let mines = self.trial.mines();
        let wanted = self.spec.mines() + self.doomed.len();
        mines > wanted || (mines == wanted && self.dice.below(2) == 0)
    }

    /// The directions of a number's undecided mines, or of its undecided safe cells. A blocked number has both.
    fn neighbours(&self, number: Site, mines: bool) -> u64 {
        let around = self.trial.deducer.around(number).map(|near| self.trial.is_mine(near) == mines);
        let of_kind = around.iter().rfold(0, |set, &is_of_kind| set << 1 | u8::from(is_of_kind));
        (of_kind & self.trial.deducer.undecided_directions(number)).into()
    }

    fn flip_undecided(&mut self, site: Site) {
        self.trial.flip(site);
        self.trial.deducer.renumber(site, if self.trial.is_mine(site) { 1 } else { -1 });
    }

    fn unblock(&mut self, number: Site, numbers: &mut Vec<Site>) {
        let remove = self.should_remove();
        match self.best_flip(remove, numbers).or_else(|| self.best_flip(!remove, numbers)) {
            Some(site) => self.flip_undecided(site),
            None => {
                for direction in bits(self.neighbours(number, true)) {
                    self.flip_undecided(self.trial.deducer.around(number)[direction]);
                }
            }
        }
    }

    /// Tries a few changes that would prove a cell safe, and picks the one that leaves the mines most spread out.
    /// Solvable boards lean towards clumps, which make them trivial; this leans the other way.
    fn best_flip(&mut self, remove: bool, numbers: &mut Vec<Site>) -> Option<Site> {
        let helpful: ArrayVec<Site, CHOICES> =
            (0..TRIES).filter_map(|_| self.try_flip(remove, numbers)).take(CHOICES).collect();
        let crowding = |&site: &Site| self.trial.number(site);
        if remove { helpful.into_iter().max_by_key(crowding) } else { helpful.into_iter().min_by_key(crowding) }
    }

    fn try_flip(&mut self, remove: bool, numbers: &mut Vec<Site>) -> Option<Site> {
        let number = self.pick_live(numbers)?;
        let directions = self.neighbours(number, remove);
        let direction = bits(directions).nth(self.dice.below(directions.count_ones() as usize))?;
        let site = self.trial.deducer.around(number)[direction];
        self.trial.deducer.would_help(site, if remove { -1 } else { 1 }, self.uses_pairs).then_some(site)
    }

    /// A safe cell behind a wall of mines. No cell before `searched` is one.
    fn next_unreached(&self, searched: &mut Site) -> Option<Site> {
        let deducer = &self.trial.deducer;
        let is_unreached = |&site: &Site| deducer.status(site) == Status::Undecided && !self.trial.is_mine(site);
        *searched = (*searched..deducer.sites()).find(is_unreached)?;
        Some(*searched)
    }

    /// Dooms a mine in the wall around `inside`, and plays on in there. Taking it away changes numbers
    /// that were already used, so only the next pass tells whether it helped.
    fn breach(&mut self, inside: Site) {
        let mut enclosed = vec![inside];
        let mut wall = Vec::new();
        let mut proven_wall = Vec::new();
        let mut next = 0;
        // A cell that is met again is most often among the latest.
        let is_new = |enclosed: &[Site], near| !enclosed.iter().rev().any(|&known| known == near);
        while proven_wall.is_empty() && next < enclosed.len().min(256) {
            let site = enclosed[next];
            next += 1;
            for near in self.trial.deducer.around(site) {
                match (self.trial.deducer.status(near), self.trial.is_mine(near)) {
                    (Status::Mine, true) => proven_wall.push(near),
                    (Status::Undecided, true) => wall.push(near),
                    (Status::Undecided, false) if is_new(&enclosed, near) => enclosed.push(near),
                    _ => {}
                }
            }
        }
        let wall = if proven_wall.is_empty() { wall } else { proven_wall };
        if !wall.is_empty() {
            self.doomed.push(wall[self.dice.below(wall.len())]);
        }
        self.trial.deducer.decide(inside, false);
    }

    fn restore_total(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        while self.trial.mines() != self.spec.mines() {
            budget.spend(1)?;
            let site = self.trial.deducer.site(self.deck.any_cell(self.dice).ok_or(Exhausted)?);
            if self.trial.is_mine(site) == (self.trial.mines() > self.spec.mines()) {
                self.trial.flip(site);
            }
        }
        Ok(())
    }
}
