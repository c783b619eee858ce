//! Sharing the mine total among independent parts.
//!
//! Each part has a count of layouts for each number of mines. What it needs from the others is its
//! *outside*: for each of those numbers, the ways in which they can hold the rest of the total.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::weight::{Weight, Wide};
use crate::work::{Budget, Exhausted};

/// Weights for `first`, `first + 1`, … mines.
#[derive(Clone, Debug)]
pub struct Series<W> {
    pub first: i64,
    pub terms: Terms<W>,
}

/// A played game has many short series, and allocating them would take longer than their arithmetic.
#[derive(Clone, Debug)]
pub enum Terms<W> {
    Few(ArrayVec<W, FEW_TERMS>),
    Many(Vec<W>),
}

const FEW_TERMS: usize = 7;

impl<W> FromIterator<W> for Terms<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = W>>(terms: I) -> Self {
        let terms = terms.into_iter();
        match terms.size_hint() {
            (_, Some(..=FEW_TERMS)) => Self::Few(terms.collect()),
            _ => Self::Many(terms.collect()),
        }
    }
}

impl<W> Deref for Terms<W> {
    type Target = [W];

    fn deref(&self) -> &[W] {
        match self {
            Self::Few(terms) => terms,
            Self::Many(terms) => terms,
        }
    }
}

impl<W: Weight> Series<W> {
    fn one(mines: i64) -> Self {
        Self { first: mines, terms: Terms::from_iter([W::from(1.0)]) }
    }

    /// The weights are in proportion to the ways to put `least` to `most` mines among `cells` cells.
    pub fn free_cells(cells: i64, least: i64, most: i64) -> Self {
        let mut ways = W::from(1.0);
        let term = |mines: i64| {
            let next = ways * W::from((cells - mines) as f64 / (mines + 1) as f64);
            std::mem::replace(&mut ways, next)
        };
        Self { first: least, terms: (least..most + 1).map(term).collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (i64, W)> {
        (self.first..).zip(self.terms.iter().copied())
    }

    pub fn at(&self, mines: i64) -> W {
        usize::try_from(mines - self.first).ok().and_then(|index| self.terms.get(index)).copied().unwrap_or(W::zero())
    }

    pub fn times(&self, other: &Self, budget: &mut Budget) -> Result<Self, Exhausted> {
        budget.spend(2 * self.terms.len() * other.terms.len())?;
        let (own, theirs) = (&*self.terms, &*other.terms);
        let term = |index: usize| {
            let places = index.saturating_sub(theirs.len() - 1)..own.len().min(index + 1);
            places.fold(W::zero(), |sum, place| sum + own[place] * theirs[index - place])
        };
        let terms = (0..self.terms.len() + other.terms.len() - 1).map(term).collect();
        Ok(Self { first: self.first + other.first, terms })
    }

    /// This part's outside, from its sibling and from the outside of the two together.
    fn outside(&self, sibling: &Self, both: &Self) -> Self {
        let term = |mines: i64| {
            let offset = mines + sibling.first - both.first;
            let theirs = sibling.terms.iter().skip((-offset).max(0) as usize);
            let together = both.terms.iter().skip(offset.max(0) as usize);
            theirs.zip(together).fold(W::zero(), |sum, (&a, &b)| sum + a * b)
        };
        Self { first: self.first, terms: (self.first..self.first + self.terms.len() as i64).map(term).collect() }
    }

    /// The log of each weight, where every mine adds `tilt` to it.
    fn tilted(&self, tilt: f64) -> impl Iterator<Item = f64> {
        self.iter().map(move |(mines, weight)| weight.log2() + tilt * mines as f64)
    }

    fn peak(&self, tilt: f64) -> f64 {
        self.tilted(tilt).fold(f64::NEG_INFINITY, f64::max)
    }

    /// Drops the terms at either end that are negligible at this tilt.
    fn trimmed(&self, tilt: f64) -> Self {
        let floor = self.peak(tilt) - NEGLIGIBLE_BITS;
        let kept: Vec<usize> = self.tilted(tilt).zip(0..).filter(|&(log, _)| log >= floor).map(|(_, at)| at).collect();
        Self {
            first: self.first + kept[0] as i64,
            terms: self.terms[kept[0]..=kept[kept.len() - 1]].iter().copied().collect(),
        }
    }
}

/// Joins the parts pairwise up to the whole, then hands each its outside on the way down.
/// Returns the whole and the outsides.
fn up_and_down<T: Clone>(
    parts: &[T],
    goal: T,
    budget: &mut Budget,
    join: impl Fn(&T, &T, &mut Budget) -> Result<T, Exhausted>,
    outside: impl Fn(&T, &T, &T, &mut Budget) -> Result<T, Exhausted>,
) -> Result<(T, Vec<T>), Exhausted> {
    // After the parts comes the join of the first two nodes, then that of the next two, and so on.
    let (leaves, root) = (parts.len(), 2 * parts.len() - 2);
    let mut joins = Vec::with_capacity(leaves);
    for pair in 0..leaves - 1 {
        let node = |index: usize| parts.get(index).unwrap_or_else(|| &joins[index - leaves]);
        joins.push(join(node(2 * pair), node(2 * pair + 1), budget)?);
    }
    let node = |index: usize| parts.get(index).unwrap_or_else(|| &joins[index - leaves]);
    let mut outsides = Vec::with_capacity(root + 1);
    outsides.push(goal);
    for index in (0..root).rev() {
        outsides.push(outside(node(index), node(index ^ 1), &outsides[root - (leaves + index / 2)], budget)?);
    }
    outsides.reverse();
    outsides.truncate(leaves);
    Ok((joins.pop().unwrap_or_else(|| parts[0].clone()), outsides))
}

/// Each part's outside, term for term; `None` where the parts cannot hold `total` mines.
pub fn outsides<W: Weight>(
    parts: &[Series<W>],
    total: i64,
    budget: &mut Budget,
) -> Result<Option<Vec<Series<W>>>, Exhausted> {
    let outside = |own: &Series<W>, sibling: &_, both: &_, _: &mut Budget| Ok(own.outside(sibling, both));
    let (whole, outsides) = up_and_down(parts, Series::one(total), budget, Series::times, outside)?;
    Ok((!whole.at(total).is_zero()).then_some(outsides))
}

/// Beyond this many terms, multiplying whole series, which takes their square, is too slow.
const MANY_TERMS: usize = 1000;
const NEGLIGIBLE_BITS: f64 = 120.0;

/// [`outsides`] in near-linear time, for thousands of parts.
///
/// Weighting each mine so that the total is the expected one changes no odds, and makes every series
/// a narrow hill whose tails can be dropped. Which numbers of mines are possible at all is worked out
/// apart and exactly, so that no certainty comes from a dropped tail.
pub fn wide_outsides(
    parts: &[Series<Wide>],
    total: i64,
    budget: &mut Budget,
) -> Result<Option<Vec<Series<Wide>>>, Exhausted> {
    if parts.iter().map(|part| part.terms.len() - 1).sum::<usize>() < MANY_TERMS {
        return outsides(parts, total, budget);
    }
    let (whole, possible) = up_and_down(
        &parts.iter().map(Runs::of).collect::<Vec<_>>(),
        Runs(vec![(total, total)]),
        budget,
        Runs::plus,
        |_, sibling, both, budget| both.plus(&sibling.negated(), budget),
    )?;
    if !whole.contains(total) {
        return Ok(None);
    }
    let tilt = tilt_towards(parts, total);
    let (whole, trimmed) = up_and_down(
        &parts.iter().map(|part| part.trimmed(tilt)).collect::<Vec<_>>(),
        Series::one(total),
        budget,
        |a, b, budget| Ok(a.times(b, budget)?.trimmed(tilt)),
        |own, sibling, both, _| Ok(own.outside(sibling, both)),
    )?;
    if whole.at(total).log2() + tilt * (total as f64) < whole.peak(tilt) - NEGLIGIBLE_BITS / 3.0 {
        // The total lies in a gap of the hill, so the tails do matter.
        return outsides(parts, total, budget);
    }
    let restored = parts.iter().zip(trimmed).zip(possible).map(|((part, outside), possible)| {
        let term = |mines| if possible.contains(mines) { outside.at(mines) + Wide::TRACE } else { Wide::zero() };
        Series { first: part.first, terms: part.iter().map(|(mines, _)| term(mines)).collect() }
    });
    Ok(Some(restored.collect()))
}

/// The tilt at which the parts' mean numbers of mines add up to `total`.
fn tilt_towards(parts: &[Series<Wide>], total: i64) -> f64 {
    let logs: Vec<Vec<f64>> = parts.iter().map(|part| part.tilted(0.0).collect()).collect();
    let mean = |logs: &Vec<f64>, tilt: f64| {
        let tilted = || logs.iter().zip(0..).map(|(log, index)| (log + tilt * f64::from(index), f64::from(index)));
        let peak = tilted().fold(f64::NEG_INFINITY, |peak, (log, _)| peak.max(log));
        let weighed = tilted().map(|(log, index)| (libm::exp2(log - peak), index));
        let (mass, moment) = weighed.fold((0.0, 0.0), |sum, (weight, index)| (sum.0 + weight, sum.1 + weight * index));
        moment / mass
    };
    let wanted = (total - parts.iter().map(|part| part.first).sum::<i64>()) as f64;
    let mut low = -128.0;
    let mut high = 128.0;
    for _ in 0..24 {
        let tilt = (low + high) / 2.0;
        let expected: f64 = logs.iter().filter(|logs| logs.len() > 1).map(|logs| mean(logs, tilt)).sum();
        if expected < wanted {
            low = tilt;
        } else {
            high = tilt;
        }
    }
    (low + high) / 2.0
}

/// A set of whole numbers, as sorted inclusive runs. There is seldom more than one.
#[derive(Clone)]
struct Runs(Vec<(i64, i64)>);

impl Runs {
    fn of(series: &Series<Wide>) -> Self {
        Self::merged(series.iter().filter(|(_, weight)| !weight.is_zero()).map(|(mines, _)| (mines, mines)).collect())
    }

    fn merged(mut runs: Vec<(i64, i64)>) -> Self {
        runs.sort();
        runs.dedup_by(|next, run| {
            let touches = next.0 <= run.1 + 1;
            run.1 = if touches { run.1.max(next.1) } else { run.1 };
            touches
        });
        Self(runs)
    }

    fn contains(&self, number: i64) -> bool {
        self.0.get(self.0.partition_point(|run| run.1 < number)).is_some_and(|run| run.0 <= number)
    }

    fn negated(&self) -> Self {
        Self(self.0.iter().rev().map(|run| (-run.1, -run.0)).collect())
    }

    /// Every sum of one number from each set.
    fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self, Exhausted> {
        budget.spend(8 * self.0.len() * other.0.len())?;
        let (few, many) = if self.0.len() < other.0.len() { (self, other) } else { (other, self) };
        let mut sums = Self(Vec::new());
        for a in &few.0 {
            sums.0.extend(many.0.iter().map(|b| (a.0 + b.0, a.1 + b.1)));
            sums = Self::merged(sums.0);
        }
        Ok(sums)
    }
}
