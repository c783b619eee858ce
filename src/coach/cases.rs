//! Explaining a hard step: suppose the opposite, and follow the numbers until one of them breaks.

use super::knowledge::{Fact, Grounds, Knowledge, single};
use crate::board::Cell;
use crate::solver::{Layouts, Rule, Site};
use crate::work::{Budget, CancelToken};

/// Nobody reads an argument that is longer.
const MAX_LINES: usize = 30;
const RANGE_STEPS: usize = 1_000_000;

/// One sentence of the argument.
#[derive(Clone, Debug)]
pub struct ArgumentLine {
    pub inference: Inference,
    /// What is supposed, or follows from that, by now: cells, and whether they are mines.
    pub supposed: Vec<(Cell, bool)>,
    /// How many of those, at the end, are new with this line.
    pub new: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// The opposite of what is to be shown.
    Suppose,
    /// The numbers leave a choice. The path has a 1 or a 2 for it, after those of the choices that it lies within.
    Case {
        path: Vec<u8>,
    },
    Forces {
        number: Cell,
    },
    TooMany {
        number: Cell,
        excess: u8,
    },
    TooFew {
        number: Cell,
        lacking: u8,
    },
    Total(Sum),
    /// The argument is cut short here.
    AndSoOn,
}

/// A count of mines that cannot come out at the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// The numbers that still need mines, and their cells.
    pub numbers: Vec<Cell>,
    pub cells: Vec<Cell>,
    /// For each separate group of those numbers, the fewest mines that it needs, or the most that it takes.
    pub terms: Vec<i64>,
    /// Present where the mines cannot all be placed: the cells beside none of the numbers.
    pub elsewhere: Option<i64>,
    pub supposed: i64,
    pub left: i64,
}

struct Argument<'a> {
    knowledge: &'a Knowledge,
    counted: bool,
    cancel: &'a CancelToken,
    lines: Vec<ArgumentLine>,
}

#[derive(Clone)]
struct Branch {
    rules: Vec<Rule>,
    supposed: Vec<Fact>,
    path: Vec<u8>,
}

impl Branch {
    fn with(mut self, facts: &[Fact]) -> Self {
        for rule in &mut self.rules {
            rule.need -= facts.iter().filter(|(site, mine)| *mine && rule.cells.contains(site)).count() as i8;
            rule.cells.retain(|site| facts.iter().all(|fact| fact.0 != *site));
        }
        self.supposed.extend(facts);
        self
    }

    fn broken(&self) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.need < 0 || rule.need as usize > rule.cells.len())
    }

    fn forced(&self) -> Option<(Site, Vec<Fact>)> {
        self.rules.iter().map(|rule| (rule.site, single(rule))).find(|(_, facts)| !facts.is_empty())
    }

    /// How far single numbers get: whether they end in a contradiction, and how many cells they decide.
    fn outlook(mut self) -> (bool, usize) {
        while self.broken().is_none()
            && self.supposed.len() < 2 * MAX_LINES
            && let Some((_, facts)) = self.forced()
        {
            self = self.with(&facts);
        }
        (self.broken().is_some(), self.supposed.len())
    }
}

pub fn refute(knowledge: &Knowledge, grounds: &Grounds, (site, mine): Fact, cancel: &CancelToken) -> Vec<ArgumentLine> {
    let mut argument = Argument { knowledge, counted: grounds.counted, cancel, lines: Vec::new() };
    let start = Branch { rules: knowledge.rules(&grounds.numbers), supposed: Vec::new(), path: Vec::new() };
    if argument.follow(start.clone(), Inference::Suppose, vec![(site, !mine)]).is_none() {
        argument.say(Inference::AndSoOn, &start.with(&[(site, !mine)]), 0);
    }
    argument.lines
}

impl Argument<'_> {
    fn say(&mut self, inference: Inference, branch: &Branch, new: usize) {
        let supposed = branch.supposed.iter().map(|&(site, mine)| (self.knowledge.board.cell(site), mine)).collect();
        self.lines.push(ArgumentLine { inference, supposed, new });
    }

    /// Takes `facts` as given, and argues on to a contradiction. `None` where that takes too long.
    fn follow(&mut self, branch: Branch, inference: Inference, facts: Vec<Fact>) -> Option<()> {
        if self.lines.len() >= MAX_LINES {
            return None;
        }
        let branch = branch.with(&facts);
        self.say(inference, &branch, facts.len());
        if let Some(end) = self.contradiction(&branch) {
            self.say(end, &branch, 0);
            return Some(());
        }
        if let Some((site, facts)) = branch.forced() {
            return self.follow(branch, Inference::Forces { number: self.knowledge.board.cell(site) }, facts);
        }
        // Best is a cell whose cases both end soon in a contradiction; failing that, the one that decides most.
        let promise = |&site: &Site| {
            let (mine_breaks, mine_decides) = branch.clone().with(&[(site, true)]).outlook();
            let (safe_breaks, safe_decides) = branch.clone().with(&[(site, false)]).outlook();
            let broken = u8::from(mine_breaks) + u8::from(safe_breaks);
            let decided = mine_decides + safe_decides;
            (broken, if broken == 2 { usize::MAX - decided } else { decided })
        };
        let site = branch.rules.iter().flat_map(|rule| rule.cells.clone()).take(MAX_LINES).max_by_key(promise)?;
        for (case, mine) in [(1, true), (2, false)] {
            let mut inner = branch.clone();
            inner.path.push(case);
            let inference = Inference::Case { path: inner.path.clone() };
            self.follow(inner, inference, vec![(site, mine)])?;
        }
        Some(())
    }

    fn contradiction(&self, branch: &Branch) -> Option<Inference> {
        if let Some(rule) = branch.broken() {
            let number = self.knowledge.board.cell(rule.site);
            return Some(match rule.need {
                need @ ..0 => Inference::TooMany { number, excess: need.unsigned_abs() },
                need => Inference::TooFew { number, lacking: need as u8 - rule.cells.len() as u8 },
            });
        }
        if !self.counted {
            return None;
        }
        let layouts = Layouts::new(&branch.rules, &mut Budget::new(RANGE_STEPS, self.cancel)).ok()?;
        let (least, most) = layouts.mine_range();
        let left = self.knowledge.mines_left();
        let supposed = branch.supposed.iter().filter(|fact| fact.1).count() as i64;
        let elsewhere = (self.knowledge.board.undecided() - branch.supposed.len() - layouts.cell_count()) as i64;
        let is_short = supposed + most + elsewhere < left;
        if !is_short && supposed + least <= left {
            return None;
        }
        let rules = branch.rules.iter().filter(|rule| !rule.cells.is_empty());
        let cell = |site| self.knowledge.board.cell(site);
        Some(Inference::Total(Sum {
            numbers: rules.clone().map(|rule| cell(rule.site)).collect(),
            cells: rules.flat_map(|rule| rule.cells.clone()).map(cell).collect(),
            terms: layouts.mine_ranges().map(|(least, most)| if is_short { most } else { least }).collect(),
            elsewhere: is_short.then_some(elsewhere),
            supposed,
            left,
        }))
    }
}
