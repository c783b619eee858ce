//! Explaining a hard step: suppose the opposite, and follow the numbers until one of them breaks.
//!
//! Single numbers are followed first, then pairs. Where neither says anything, the argument splits into the two cases
//! of one cell. If both cases lead to the same cells, and those alone bring the contradiction, that end is told once.

use super::count::{self, Sum};
use super::knowledge::{Fact, Grounds, Knowledge, proving_pairs, single, take_off};
use super::pair::Pair;
use crate::board::Cell;
use crate::solver::{Rule, Site};
use crate::work::CancelToken;

/// Nobody reads an argument that is longer.
const MAX_LINES: usize = 30;
/// How far each case is followed in search of what they share.
const SHARED_WITHIN: usize = 4;
/// Pairs are looked for among no more numbers than this.
const PAIRED_RULES: usize = 40;

/// One sentence of the argument.
#[derive(Clone, Debug)]
pub struct ArgumentLine {
    pub inference: Inference,
    /// What is supposed, or follows from that, by now: cells, and whether they are mines.
    pub supposed: Vec<(Cell, bool)>,
    /// So many at the end of `supposed` are new with this line.
    pub new: usize,
    /// These cells of `supposed` are only assumed: the supposition, and each case that the line lies within.
    pub assumed: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// The opposite of what is to be shown.
    Suppose,
    /// The numbers leave a choice. The path has a 1 or a 2 for it, after those of the choices that it lies within.
    Case {
        path: Vec<u8>,
    },
    /// What both cases have led to.
    EitherWay,
    Forces {
        number: Cell,
    },
    Pair(Pair),
    /// The number has so many mines too many, or below 0 has no room for so many.
    Broken {
        number: Cell,
        excess: i8,
    },
    /// A count of mines that cannot come out at the total.
    Total(Sum),
    /// The argument is cut short here.
    AndSoOn,
}

struct Argument<'a> {
    knowledge: &'a Knowledge,
    counted: bool,
    cancel: &'a CancelToken,
    lines: Vec<ArgumentLine>,
}

/// The numbers as they read under some suppositions.
#[derive(Clone)]
struct Branch {
    rules: Vec<Rule>,
    supposed: Vec<Fact>,
    assumed: Vec<Site>,
    path: Vec<u8>,
}

/// A line that is not told yet.
type Consequence = (Inference, Vec<Fact>);

impl Branch {
    fn with(mut self, facts: &[Fact]) -> Self {
        take_off(&mut self.rules, facts);
        self.supposed.extend(facts);
        self
    }

    /// One of the two cases of `site`, and the line that opens it.
    fn case(&self, site: Site, mine: bool) -> (Self, Consequence) {
        let mut inner = self.clone();
        inner.path.push(if mine { 1 } else { 2 });
        inner.assumed.push(site);
        let opening = Inference::Case { path: inner.path.clone() };
        (inner, (opening, vec![(site, mine)]))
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

    /// Best is a cell whose cases both end soon in a contradiction; failing that, the one that decides most.
    fn cell_to_split(&self) -> Option<Site> {
        let promise = |&site: &Site| {
            let (mine_breaks, mine_decides) = self.clone().with(&[(site, true)]).outlook();
            let (safe_breaks, safe_decides) = self.clone().with(&[(site, false)]).outlook();
            let broken = u8::from(mine_breaks) + u8::from(safe_breaks);
            let decided = mine_decides + safe_decides;
            (broken, if broken == 2 { usize::MAX - decided } else { decided })
        };
        self.rules.iter().flat_map(|rule| rule.cells.clone()).take(MAX_LINES).max_by_key(promise)
    }
}

pub fn refute(knowledge: &Knowledge, grounds: &Grounds, (site, mine): Fact, cancel: &CancelToken) -> Vec<ArgumentLine> {
    let mut argument = Argument { knowledge, counted: grounds.counted, cancel, lines: Vec::new() };
    let start = Branch {
        rules: knowledge.rules(&grounds.numbers),
        supposed: Vec::new(),
        assumed: vec![site],
        path: Vec::new(),
    };
    if argument.follow(start.clone(), (Inference::Suppose, vec![(site, !mine)])).is_none() {
        argument.say(Inference::AndSoOn, &start.with(&[(site, !mine)]), 0);
    }
    argument.lines
}

impl Argument<'_> {
    fn cell(&self, site: Site) -> Cell {
        self.knowledge.board.cell(site)
    }

    fn say(&mut self, inference: Inference, branch: &Branch, new: usize) {
        let supposed = branch.supposed.iter().map(|&(site, mine)| (self.cell(site), mine)).collect();
        let assumed = branch.assumed.iter().map(|&site| self.cell(site)).collect();
        self.lines.push(ArgumentLine { inference, supposed, new, assumed });
    }

    /// Tells one line, and argues on to a contradiction. `None` where that takes too long.
    fn follow(&mut self, branch: Branch, (inference, facts): Consequence) -> Option<()> {
        if self.lines.len() >= MAX_LINES {
            return None;
        }
        let branch = branch.with(&facts);
        self.say(inference, &branch, facts.len());
        if let Some(end) = self.contradiction(&branch) {
            self.say(end, &branch, 0);
            return Some(());
        }
        if let Some(next) = self.consequence(&branch) {
            return self.follow(branch, next);
        }
        let site = branch.cell_to_split()?;
        if let Some(shared) = self.tell_until_shared(&branch, site) {
            return self.follow(branch, (Inference::EitherWay, shared));
        }
        for mine in [true, false] {
            let (inner, opening) = branch.case(site, mine);
            self.follow(inner, opening)?;
        }
        Some(())
    }

    fn consequence(&self, branch: &Branch) -> Option<Consequence> {
        if let Some((site, facts)) = branch.forced() {
            return Some((Inference::Forces { number: self.cell(site) }, facts));
        }
        let (lesser, greater, facts) = proving_pairs(&branch.rules[..branch.rules.len().min(PAIRED_RULES)]).next()?;
        Some((Inference::Pair(Pair::of(&self.knowledge.board, lesser, greater)), facts))
    }

    /// The first lines of a case, each with the branch after it, as far as nothing breaks.
    fn first_lines(&self, branch: &Branch, site: Site, mine: bool) -> Vec<(Consequence, Branch)> {
        let (mut inner, opening) = branch.case(site, mine);
        let mut next = Some(opening);
        let mut lines = Vec::new();
        while lines.len() < SHARED_WITHIN
            && let Some(line) = next
        {
            inner = inner.with(&line.1);
            if inner.broken().is_some() {
                break;
            }
            next = self.consequence(&inner);
            lines.push((line, inner.clone()));
        }
        lines
    }

    /// Tells both cases of `site` up to where they agree on enough for a contradiction, and returns what they agree on.
    fn tell_until_shared(&mut self, branch: &Branch, site: Site) -> Option<Vec<Fact>> {
        let first = self.first_lines(branch, site, true);
        let second = self.first_lines(branch, site, false);
        let lengths = (0..first.len()).flat_map(|a| (0..second.len()).map(move |b| (a, b)));
        let agreements = lengths.map(|(a, b)| {
            let mut shared = first[a].1.supposed[branch.supposed.len()..].to_vec();
            shared.retain(|fact| second[b].1.supposed.contains(fact));
            (a, b, shared)
        });
        let enough = agreements.filter(|(.., shared)| !shared.is_empty() && branch.clone().with(shared).outlook().0);
        let (a, b, shared) = enough.min_by_key(|&(a, b, _)| a + b)?;
        for ((inference, facts), inner) in first[..=a].iter().chain(&second[..=b]) {
            self.say(inference.clone(), inner, facts.len());
        }
        Some(shared)
    }

    fn contradiction(&self, branch: &Branch) -> Option<Inference> {
        if let Some(rule) = branch.broken() {
            let excess = rule.need.clamp(0, rule.cells.len() as i8) - rule.need;
            return Some(Inference::Broken { number: self.cell(rule.site), excess });
        }
        if !self.counted {
            return None;
        }
        let supposed: Vec<bool> = branch.supposed.iter().map(|&(_, mine)| mine).collect();
        let [fewest, most] = count::sums(self.knowledge, &branch.rules, &supposed, self.cancel)?;
        if !most.is_plain() {
            None
        } else if most.total() < most.left {
            Some(Inference::Total(most))
        } else {
            (fewest.total() > fewest.left).then_some(Inference::Total(fewest))
        }
    }
}
