//! The 50/50s that may lie ahead.
//!
//! Two layouts that differ only in which of two sets of cells holds the mines can be told apart by a cell that sees
//! more of one set than of the other. Where every such cell is a mine, the player must toss a coin sooner or later. The
//! risk of a guess is then partly free: some of the layouts in which it loses would have been lost anyway.

use arrayvec::ArrayVec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::prospect::Prospect;
use crate::solver::{Site, Status};
use crate::work::{Budget, Exhausted};

const MOST_WITNESSES: usize = 3;
const LONGEST_CHAIN: usize = 8;
/// A toss that seems rarer than this is not worth a count of its own.
const RARE: f64 = 0.004;
/// Tosses overlap, so a little less than their sum is free.
const FORGIVEN: f64 = 0.9;

type Cells = ArrayVec<Site, LONGEST_CHAIN>;

pub struct CoinToss {
    pub sides: [Cells; 2],
    /// The undecided cells that could tell the sides apart.
    pub witnesses: Cells,
}

impl CoinToss {
    /// There is no toss where a safe cell tells the sides apart, or more than `most` others may.
    pub fn between(prospect: &Prospect, a: &[Site], b: &[Site], most: usize) -> Option<Self> {
        let board = &prospect.board;
        if !a.iter().chain(b).all(|&site| prospect.is_undecided(site)) {
            return None;
        }
        let mut witnesses = Cells::new();
        for near in a.iter().chain(b).flat_map(|&site| board.around(site)) {
            if matches!(board.status(near), Status::Mine | Status::Outside)
                || [a, b, &witnesses].iter().any(|known| known.contains(&near))
            {
                continue;
            }
            let around = board.around(near);
            let seen = |side: &[Site]| side.iter().filter(|site| around.contains(site)).count();
            if seen(a) != seen(b) {
                if !prospect.is_undecided(near) || witnesses.len() == most {
                    return None;
                }
                witnesses.push(near);
            }
        }
        Some(Self { sides: [a, b].map(|side| side.iter().copied().collect()), witnesses })
    }

    /// Lists the tosses of the pairs and the square that have their top left at `site`.
    pub fn at(prospect: &Prospect, site: Site, most: usize) -> impl Iterator<Item = Self> {
        let [.., right, _, below, across] = prospect.board.around(site);
        let pairs = [right, below].map(|other| Self::between(prospect, &[site], &[other], most));
        pairs.into_iter().chain([Self::between(prospect, &[site, across], &[right, below], most)]).flatten()
    }

    fn cells(&self) -> impl Iterator<Item = Site> {
        self.sides.iter().flatten().chain(&self.witnesses).copied()
    }

    /// Returns the chance that the toss comes about, with the mines on a given side.
    fn chance(&self, prospect: &Prospect, budget: &mut Budget) -> Result<f64, Exhausted> {
        let mines = || self.sides[0].iter().chain(&self.witnesses).copied();
        let chances = mines()
            .map(|site| prospect.chance(site))
            .chain(self.sides[1].iter().map(|&site| 1.0 - prospect.chance(site)));
        let rough: f64 = chances.product();
        if !self.cells().any(|site| prospect.is_on_frontier(site)) || (rough < RARE && self.sides[0].len() <= 2) {
            return Ok(rough);
        }
        let supposed = prospect.suppose(
            |board| {
                mines().for_each(|site| board.decide(site, true));
                self.sides[1].iter().for_each(|&site| board.decide(site, false));
            },
            budget,
        )?;
        Ok(supposed.map_or(0.0, |(_, share)| share))
    }
}

/// The pairs of cells that a number has left for its last mine.
fn links(prospect: &Prospect) -> impl Iterator<Item = [Site; 2]> {
    let rules = prospect.board.live_numbers().map(|site| prospect.board.rule(site));
    rules.filter_map(|rule| <[Site; 2]>::try_from(&rule.cells[..]).ok())
}

/// Along joined links, mines and safe cells alternate. Pairs and squares are left to [`CoinToss::at`].
fn chains(prospect: &Prospect) -> Vec<CoinToss> {
    let mut partners: FxHashMap<Site, Vec<Site>> = FxHashMap::default();
    for [a, b] in links(prospect) {
        partners.entry(a).or_default().push(b);
        partners.entry(b).or_default().push(a);
    }
    let (mut seen, mut tosses) = (FxHashSet::default(), Vec::new());
    for [first, _] in links(prospect) {
        let (mut sides, mut pending) = ([Vec::new(), Vec::new()], vec![(first, 0)]);
        while let Some((site, side)) = pending.pop() {
            if seen.insert(site) {
                sides[side].push(site);
                pending.extend(partners[&site].iter().map(|&partner| (partner, 1 - side)));
            }
        }
        let [a, b] = &sides;
        let cells = || a.iter().chain(b).map(|&site| prospect.board.cell(site));
        let is_square = a.len() == 2 && cells().all(|one| cells().all(|other| one.distance(other) <= 1));
        if a.len() == b.len() && (2..=LONGEST_CHAIN).contains(&a.len()) && !is_square {
            tosses.extend(CoinToss::between(prospect, a, b, MOST_WITNESSES));
        }
    }
    tosses
}

#[derive(Default)]
pub struct FreeRisks {
    /// This part of each cell's chance of a mine would be lost to a coin toss anyway.
    shares: FxHashMap<Site, f64>,
    /// The cells that are a mine only where a coin must be tossed for them. Waiting can gain nothing there.
    pub unavoidable: Vec<Site>,
}

impl FreeRisks {
    pub fn of(prospect: &Prospect, budget: &mut Budget) -> Result<Self, Exhausted> {
        // In the open, a toss needs too many mines.
        let is_sheltered =
            |&site: &Site| prospect.undecided_around(site).len() < 8 || prospect.is_on_frontier(site + 1);
        let small = prospect
            .board
            .undecided_sites()
            .filter(is_sheltered)
            .flat_map(|site| CoinToss::at(prospect, site, MOST_WITNESSES));
        let mut risks = Self::default();
        for toss in small.chain(chains(prospect)) {
            let chance = toss.chance(prospect, budget)?;
            for site in toss.cells() {
                let (share, risk) = (risks.shares.entry(site).or_default(), prospect.chance(site));
                *share = (*share + chance).min(risk).min(1.0 - risk);
            }
            let is_all_of_risk = |&&site: &&Site| chance >= prospect.chance(site) * (1.0 - 1e-9);
            risks.unavoidable.extend(toss.sides.iter().flatten().filter(is_all_of_risk));
        }
        risks.unavoidable.sort_unstable();
        risks.unavoidable.dedup();
        Ok(risks)
    }

    pub fn share(&self, site: Site) -> f64 {
        FORGIVEN * self.shares.get(&site).copied().unwrap_or(0.0)
    }
}
