//! Finding the easiest proof.
//!
//! The solver says which cells are certain, but its reason is a count that nobody can follow. The prover is given
//! those cells as goals and finds a reason that a player could have found. It works forwards in rounds, each with
//! the easiest kind of step that still proves anything: single numbers, then pairs, then a larger group of
//! numbers, then the mine total. So a hard step appears only where no easy one is left. Single numbers and pairs
//! are cheap, and a round takes all of them. A group is dear, so a round takes one: numbers are gathered outwards
//! from a cell until they decide it, and then dropped again for as long as the rest still do.
//!
//! Going forwards proves much that the goal does not need. Each deduction therefore remembers its numbers, and once
//! a goal is reached the prover walks back through the cells around those, and keeps only the steps that led there.
//!
//! In a position too tangled to count, the solver's local proofs say which cells a group can decide, and within
//! which window. The earliest that is not yet known always follows from what is, so the prover never sticks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cases;
use super::count::{self, Sum};
use super::knowledge::{Fact, Grounds, Knowledge, pair, partners, single};
use super::pair::{Pair, pattern_of};
use super::proof::{Proof, ProofStep, Reason};
use super::trio::Trio;
use crate::board::{Cell, Position, Tile};
use crate::solver::{Layouts, LocalProof, Rule, STEPS, Site, Solution, Status, Window};
use crate::work::{Budget, CancelToken};

/// How many of the nearest candidates are compared, for steps that are cheap to weigh and for those that are not.
const RIVALS: usize = 200;
const HARD_RIVALS: usize = 12;
/// A count names all the cells that it settles, unless they are more than this.
const MAX_NAMED: usize = 100;

struct Deduction {
    grounds: Grounds,
    facts: Vec<Fact>,
    round: usize,
}

struct Prover<'a> {
    position: &'a Position,
    knowledge: Knowledge,
    goals: FxHashSet<Site>,
    near: Cell,
    deductions: Vec<Deduction>,
    /// The deductions that prove each cell. They are all from one round.
    sources: FxHashMap<Site, Vec<usize>>,
    local_proofs: &'a [LocalProof],
    budget: Budget<'a>,
    /// Work that only shortens a proof draws on this budget, so that it cannot starve the work that reaches a goal.
    spare_budget: Budget<'a>,
}

/// A proof for any one of `goals`, which are certain in `solution`.
pub fn prove(
    position: &Position,
    solution: &Solution,
    goals: &[Cell],
    near: Cell,
    cancel: &CancelToken,
) -> Option<Proof> {
    prove_from(Knowledge::new(position), position, solution, goals, near, cancel)
}

/// The proof takes for granted what `knowledge` holds, which must leave the goals undecided.
pub fn prove_from(
    knowledge: Knowledge,
    position: &Position,
    solution: &Solution,
    goals: &[Cell],
    near: Cell,
    cancel: &CancelToken,
) -> Option<Proof> {
    if goals.is_empty() {
        return None;
    }
    let mut prover = Prover {
        position,
        knowledge: knowledge.clone(),
        goals: goals.iter().map(|&cell| knowledge.board.site(cell)).collect(),
        near,
        deductions: Vec::new(),
        sources: FxHashMap::default(),
        local_proofs: solution.local_proofs(),
        budget: Budget::new(STEPS, cancel),
        spare_budget: Budget::new(STEPS, cancel),
    };
    let (goal, chain) = prover.search()?;
    Some(Proof { cell: knowledge.board.cell(goal), steps: prover.tell(&chain, knowledge) })
}

impl Prover<'_> {
    fn distance(&self, site: Site) -> u32 {
        let cell = self.knowledge.board.cell(site);
        u32::from(cell.column.abs_diff(self.near.column)).pow(2) + u32::from(cell.row.abs_diff(self.near.row)).pow(2)
    }

    /// The goal that was reached, and the deductions that it takes.
    fn search(&mut self) -> Option<(Site, Vec<usize>)> {
        let mut for_singles: BTreeSet<Site> = self.knowledge.board.live_numbers().collect();
        let mut for_pairs = for_singles.clone();
        for round in 0.. {
            let first = self.deductions.len();
            for site in std::mem::take(&mut for_singles) {
                self.record(vec![site], single(&self.knowledge.board.rule(site)), round);
            }
            if self.deductions.len() == first {
                self.find_pairs(&std::mem::take(&mut for_pairs), round);
            }
            if self.deductions.len() == first {
                let (grounds, facts) =
                    self.follow_local_proof().or_else(|| self.find_group()).or_else(|| self.find_count())?;
                self.deductions.push(Deduction { grounds, facts, round });
            }
            if let Some(best) = self.best_chain(first) {
                return Some(best);
            }
            for (index, deduction) in self.deductions.iter().enumerate().skip(first) {
                self.knowledge.learn(&deduction.facts);
                for &(site, _) in &deduction.facts {
                    self.sources.entry(site).or_default().push(index);
                    let board = &self.knowledge.board;
                    for_singles.extend(board.around(site).into_iter().filter(|&near| board.is_live(near)));
                }
            }
            for_pairs.extend(&for_singles);
        }
        None
    }

    fn record(&mut self, numbers: Vec<Site>, facts: Vec<Fact>, round: usize) {
        if !facts.is_empty() {
            self.deductions.push(Deduction { grounds: Grounds { numbers, counted: false }, facts, round });
        }
    }

    fn find_pairs(&mut self, changed: &BTreeSet<Site>, round: usize) {
        for &site in changed {
            for other in partners(&self.knowledge.board, site) {
                if other < site && changed.contains(&other) {
                    continue;
                }
                let a = self.knowledge.board.rule(site);
                let b = self.knowledge.board.rule(other);
                self.record(vec![site, other], [pair(&a, &b), pair(&b, &a)].concat(), round);
            }
        }
    }

    /// A group for one of the solver's local proofs: a goal if one follows by now, or else one on the way to a goal.
    fn follow_local_proof(&mut self) -> Option<(Grounds, Vec<Fact>)> {
        let is_new = |proof: &LocalProof| self.knowledge.board.status(proof.site) == Status::Undecided;
        let mut pending: Vec<LocalProof> = self.local_proofs.iter().copied().filter(is_new).collect();
        let earliest = *pending.first()?;
        pending.retain(|proof| self.goals.contains(&proof.site));
        pending.sort_by_cached_key(|proof| self.distance(proof.site));
        pending.truncate(HARD_RIVALS);
        // Trying the goals may fail, so it draws on the steps that can be spared.
        let mut groups = Vec::new();
        for LocalProof { site, mine, window } in pending {
            if let Some(mut grounds) = self.knowledge.gather(site, window, &mut self.spare_budget) {
                self.knowledge.pare(&mut grounds, &[site], &mut self.spare_budget);
                groups.push((grounds, vec![(site, mine)]));
            }
        }
        if !groups.is_empty() {
            return groups.into_iter().min_by_key(|(grounds, _)| grounds.numbers.len());
        }
        let mut grounds = self.knowledge.gather(earliest.site, earliest.window, &mut self.budget)?;
        self.knowledge.pare(&mut grounds, &[earliest.site], &mut self.spare_budget);
        Some((grounds, vec![(earliest.site, earliest.mine)]))
    }

    /// The smallest group of numbers that proves a goal, or a cell close to one.
    fn find_group(&mut self) -> Option<(Grounds, Vec<Fact>)> {
        let rules = self.knowledge.rules(&self.knowledge.board.live_numbers().collect::<Vec<_>>());
        let mut certain = Layouts::new(&rules, &mut self.budget).ok()?.certain();
        certain.sort_by_key(|&(site, _)| (!self.goals.contains(&site), self.distance(site)));
        let cell = |site| self.knowledge.board.cell(site);
        let nearest = certain.iter().take(HARD_RIVALS).map(|&(site, _)| site);
        let goals: Vec<Cell> = nearest.filter(|site| self.goals.contains(site)).map(cell).collect();
        certain.retain(|&(site, _)| goals.iter().any(|goal| goal.distance(cell(site)) <= 4));
        let groups =
            certain.into_iter().take(2 * HARD_RIVALS).filter_map(|fact| Some((self.group_for(fact.0)?, vec![fact])));
        groups.min_by_key(|(grounds, _)| grounds.numbers.len())
    }

    /// Numbers that decide `target`, with none to spare.
    fn group_for(&mut self, target: Site) -> Option<Grounds> {
        let mut grounds = self.knowledge.gather(target, Window::WHOLE_BOARD, &mut self.budget)?;
        self.knowledge.pare(&mut grounds, &[target], &mut self.budget);
        Some(grounds)
    }

    fn find_count(&mut self) -> Option<(Grounds, Vec<Fact>)> {
        let mut goals: Vec<Site> = self.goals.iter().copied().collect();
        goals.sort_by_cached_key(|&site| (self.distance(site), site));
        let all = Grounds { numbers: self.knowledge.board.live_numbers().collect(), counted: true };
        goals.truncate(if all.numbers.len() < RIVALS { HARD_RIVALS } else { 1 });
        let facts = self.knowledge.conclusions(&all, &goals, &mut self.budget);
        let pared = facts.into_iter().map(|fact| {
            let mut grounds = all.clone();
            self.knowledge.pare(&mut grounds, &[fact.0], &mut self.budget);
            (grounds, vec![fact])
        });
        pared.min_by_key(|(grounds, _)| grounds.numbers.len())
    }

    /// Picks the deduction from `first` on that reaches a goal and leaves the player least to read.
    fn best_chain(&self, first: usize) -> Option<(Site, Vec<usize>)> {
        let is_flagged = |site| self.position.tile(self.knowledge.board.cell(site)) == Tile::FLAG;
        let reached = (first..self.deductions.len()).filter_map(|index| {
            let goals =
                self.deductions[index].facts.iter().map(|&(site, _)| site).filter(|site| self.goals.contains(site));
            goals.map(|site| (is_flagged(site), self.distance(site), site, index)).min()
        });
        let mut reached: Vec<_> = reached.collect();
        reached.sort_unstable();
        let chains = reached.into_iter().take(RIVALS).map(|(_, _, goal, index)| (goal, self.chain(index)));
        let is_news =
            |&&index: &&usize| self.deductions[index].facts.iter().any(|&(site, mine)| !mine || !is_flagged(site));
        chains.min_by_key(|(_, chain)| chain.iter().filter(is_news).count())
    }

    /// The deduction `last` and all that it rests on, in order.
    fn chain(&self, last: usize) -> Vec<usize> {
        let mut chain = BTreeSet::from([last]);
        let mut pending = vec![last];
        while let Some(index) = pending.pop() {
            let Deduction { grounds, round, .. } = &self.deductions[index];
            let mut needed: Vec<Site> = if grounds.counted {
                self.sources.keys().copied().collect()
            } else {
                grounds.numbers.iter().flat_map(|&site| self.knowledge.board.around(site)).collect()
            };
            needed.retain(|site| {
                self.sources.get(site).is_some_and(|sources| self.deductions[sources[0]].round < *round)
            });
            needed.sort_unstable();
            for site in &needed {
                // Best is a deduction that is in the chain already, then one that gives most of what is needed.
                let merit = |&source: &usize| {
                    let facts = self.deductions[source].facts.iter();
                    let given = facts.filter(|(site, _)| needed.binary_search(site).is_ok()).count();
                    (chain.contains(&source), given, Reverse(source))
                };
                if let Some(source) = self.sources[site].iter().copied().max_by_key(merit)
                    && chain.insert(source)
                {
                    pending.push(source);
                }
            }
        }
        chain.into_iter().collect()
    }

    /// Goes through the chain from the start: a step may now need less, or have nothing left to say.
    fn tell(&mut self, chain: &[usize], mut knowledge: Knowledge) -> Vec<ProofStep> {
        let mut steps = Vec::new();
        for &index in chain {
            let deduction = &self.deductions[index];
            let is_new = |&(site, _): &Fact| knowledge.board.status(site) == Status::Undecided;
            let facts: Vec<Fact> = deduction.facts.iter().copied().filter(is_new).collect();
            if facts.is_empty() {
                continue;
            }
            let mut grounds = deduction.grounds.clone();
            if grounds.numbers.len() == 2 && !grounds.counted {
                let sites: Vec<Site> = facts.iter().map(|&(site, _)| site).collect();
                knowledge.pare(&mut grounds, &sites, &mut self.budget);
            }
            let mut step = self.step(&knowledge, grounds, &facts);
            if index == chain[chain.len() - 1] {
                name_the_rest(&mut step, &knowledge, self.position);
            }
            steps.push(step);
            knowledge.learn(&facts);
        }
        steps
    }

    /// A sum that settles every cell beside none of the rules at once, where `fact` is about such a cell.
    fn plain_count(&self, knowledge: &Knowledge, rules: &[Rule], (site, mine): Fact) -> Option<Sum> {
        if rules.iter().any(|rule| rule.cells.contains(&site)) {
            return None;
        }
        let [fewest, most] = count::sums(knowledge, rules, &[], self.budget.cancel)?;
        Some(if mine { most } else { fewest }).filter(|sum| sum.total() == sum.left && sum.is_plain())
    }

    fn step(&self, knowledge: &Knowledge, mut grounds: Grounds, facts: &[Fact]) -> ProofStep {
        let cell = |site| knowledge.board.cell(site);
        let mut rules = knowledge.rules(&grounds.numbers);
        let reason = match (rules.as_mut_slice(), grounds.counted) {
            (rules, true) if let Some(sum) = self.plain_count(knowledge, rules, facts[0]) => Reason::Count(sum),
            ([_], false) if facts[0].1 => Reason::Cornered,
            ([_], false) => Reason::Satisfied,
            ([a, b], false)
                if [pair(a, b), pair(b, a)].iter().any(|found| facts.iter().all(|fact| found.contains(fact))) =>
            {
                if !pair(a, b).contains(&facts[0]) {
                    std::mem::swap(a, b);
                    grounds.numbers.reverse();
                }
                Reason::Pair { pair: Pair::of(&knowledge.board, a, b), pattern: pattern_of(&knowledge.board, a, b) }
            }
            (rules, false) if let Some(trio) = Trio::proving(facts[0], rules, &knowledge.board) => Reason::Trio(trio),
            _ => Reason::Cases(cases::refute(knowledge, &grounds, facts[0], self.budget.cancel)),
        };
        let cells = |mines: bool| facts.iter().filter(|fact| fact.1 == mines).map(|&(site, _)| cell(site)).collect();
        let numbers = grounds.numbers.into_iter().map(cell).collect();
        ProofStep { numbers, uses_mine_count: grounds.counted, safe: cells(false), mines: cells(true), reason }
    }
}

/// A count settles not only the goal but every undecided cell beside none of its numbers.
fn name_the_rest(step: &mut ProofStep, knowledge: &Knowledge, position: &Position) {
    let Reason::Count(sum) = &step.reason else { return };
    let grouped: usize = sum.groups.iter().map(|group| group.cells.len()).sum();
    if knowledge.board.undecided() - grouped <= MAX_NAMED {
        let is_undecided = |&cell: &Cell| knowledge.board.status(knowledge.board.site(cell)) == Status::Undecided;
        let is_apart = |cell: &Cell| sum.groups.iter().all(|group| !group.cells.contains(cell));
        let rest = position.size().cells().filter(is_undecided).filter(is_apart).collect();
        if step.safe.is_empty() { step.mines = rest } else { step.safe = rest }
    }
}
