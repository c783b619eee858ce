//! What a proof has established so far, and what follows from a few numbers more.

use rustc_hash::FxHashSet;

use crate::board::Position;
use crate::solver::{Deducer, Layouts, Rule, Site, Window, analyse};
use crate::work::Budget;

/// A cell, and whether it is a mine.
pub type Fact = (Site, bool);

/// Some numbers, with or without the mine total.
#[derive(Clone, Debug)]
pub struct Grounds {
    pub numbers: Vec<Site>,
    pub counted: bool,
}

#[derive(Clone)]
pub struct Knowledge {
    /// The deducer only keeps the books: it is told every fact, and never draws a conclusion.
    pub board: Deducer,
    total: usize,
}

impl Knowledge {
    pub fn new(position: &Position) -> Self {
        Self { board: Deducer::of(position), total: position.mines() }
    }

    pub fn learn(&mut self, facts: &[Fact]) {
        for &(site, mine) in facts {
            self.board.decide(site, mine);
        }
    }

    pub fn mines_left(&self) -> i64 {
        self.total as i64 - self.board.mines() as i64
    }

    pub fn rules(&self, numbers: &[Site]) -> Vec<Rule> {
        numbers.iter().map(|&site| self.board.rule(site)).collect()
    }

    /// All that the grounds prove, or with the total, all that they prove about `wanted`.
    pub fn conclusions(&self, grounds: &Grounds, wanted: &[Site], budget: &mut Budget) -> Vec<Fact> {
        let rules = self.rules(&grounds.numbers);
        let is_paid = budget.spend(200 * rules.len()).is_ok();
        match rules.as_slice() {
            // One or two numbers need no counting, and are answered whatever the budget.
            _ if !is_paid && (grounds.counted || rules.len() > 2) => Vec::new(),
            _ if grounds.counted => self.conclusions_with_total(&rules, wanted, budget),
            [] => Vec::new(),
            [rule] => single(rule),
            [a, b] => [single(a), single(b), pair(a, b), pair(b, a)].concat(),
            _ => Layouts::new(&rules, budget).map(|layouts| layouts.certain()).unwrap_or_default(),
        }
    }

    fn conclusions_with_total(&self, rules: &[Rule], wanted: &[Site], budget: &mut Budget) -> Vec<Fact> {
        let Ok(analysis) = analyse(rules, self.board.undecided(), self.mines_left(), budget) else {
            return Vec::new();
        };
        let mut facts = Vec::new();
        for &site in wanted {
            let listed = analysis.chances.iter().find(|&&(other, _)| other == site);
            let chance = listed.map_or(analysis.free, |&(_, chance)| chance);
            if chance == 0.0 || chance == 1.0 {
                facts.push((site, chance == 1.0));
            }
        }
        facts
    }

    pub fn proves(&self, grounds: &Grounds, sites: &[Site], budget: &mut Budget) -> bool {
        let conclusions = self.conclusions(grounds, sites, budget);
        sites.iter().all(|&site| conclusions.iter().any(|&(proven, _)| proven == site))
    }

    /// Takes in ever more of the numbers in `window`, outwards from `target`, until they decide it.
    pub fn gather(&self, target: Site, window: Window, budget: &mut Budget) -> Option<Grounds> {
        let is_usable = |site: Site| self.board.is_live(site) && window.contains(self.board.cell(site));
        let numbers: Vec<Site> = self.board.around(target).into_iter().filter(|&near| is_usable(near)).collect();
        let mut seen: FxHashSet<Site> = numbers.iter().copied().collect();
        let mut grounds = Grounds { numbers, counted: false };
        // The numbers before this one have had their partners taken in.
        let mut spread = 0;
        while !self.proves(&grounds, &[target], budget) {
            let before = grounds.numbers.len();
            while spread < grounds.numbers.len() && grounds.numbers.len() < before + before.div_ceil(2) {
                for partner in partners(&self.board, grounds.numbers[spread]) {
                    if is_usable(partner) && seen.insert(partner) {
                        grounds.numbers.push(partner);
                    }
                }
                spread += 1;
            }
            if grounds.numbers.len() == before {
                return None;
            }
        }
        Some(grounds)
    }

    /// Drops whatever the grounds can do without, trying the last numbers first.
    pub fn pare(&self, grounds: &mut Grounds, sites: &[Site], budget: &mut Budget) {
        // Whole blocks go first, which spares a long list most of its single trials.
        let mut block = grounds.numbers.len().div_ceil(4).max(1);
        loop {
            let mut end = grounds.numbers.len();
            while end > 0 && budget.spend(grounds.numbers.len()).is_ok() {
                let start = end.saturating_sub(block);
                let mut fewer = grounds.clone();
                fewer.numbers.drain(start..end);
                if self.proves(&fewer, sites, budget) {
                    *grounds = fewer;
                }
                end = start;
            }
            if block == 1 {
                return;
            }
            block = block.div_ceil(4);
        }
    }
}

/// The numbers that share an undecided cell with the number at `site`.
pub fn partners(board: &Deducer, site: Site) -> Vec<Site> {
    let around = board.rule(site).cells.into_iter().flat_map(|cell| board.around(cell));
    let mut partners: Vec<Site> = around.filter(|&near| near != site && board.is_live(near)).collect();
    partners.sort_unstable();
    partners.dedup();
    partners
}

pub fn single(rule: &Rule) -> Vec<Fact> {
    if rule.need != 0 && rule.need as usize != rule.cells.len() {
        return Vec::new();
    }
    rule.cells.iter().map(|&site| (site, rule.need > 0)).collect()
}

/// What follows where `greater` needs as many more mines than `lesser` as it has cells to itself.
pub fn pair(lesser: &Rule, greater: &Rule) -> Vec<Fact> {
    fn own<'r>(rule: &'r Rule, other: &'r Rule, mine: bool) -> impl Iterator<Item = Fact> + 'r {
        rule.cells.iter().filter(|site| !other.cells.contains(site)).map(move |&site| (site, mine))
    }
    if own(greater, lesser, true).count() as i8 != greater.need - lesser.need {
        return Vec::new();
    }
    own(lesser, greater, false).chain(own(greater, lesser, true)).collect()
}

/// Each lesser and greater of `rules` that prove something as a [`pair`], and what they prove.
pub fn proving_pairs(rules: &[Rule]) -> impl Iterator<Item = (&Rule, &Rule, Vec<Fact>)> {
    let pairs = rules.iter().flat_map(|lesser| rules.iter().map(move |greater| (lesser, greater)));
    let overlapping = pairs.filter(|(lesser, greater)| lesser.overlaps(greater));
    overlapping.map(|(a, b)| (a, b, pair(a, b))).filter(|(.., facts)| !facts.is_empty())
}

/// Makes `rules` read as they do once `facts` are known.
pub fn take_off(rules: &mut [Rule], facts: &[Fact]) {
    for rule in rules {
        rule.need -= facts.iter().filter(|(site, mine)| *mine && rule.cells.contains(site)).count() as i8;
        rule.cells.retain(|site| facts.iter().all(|fact| fact.0 != *site));
    }
}
