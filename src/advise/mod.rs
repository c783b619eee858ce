//! The best guess, and self-play. Like the solver, it is handed only what the player sees.
//!
//! `docs/guessing.md` tells the method.

mod coin_toss;
mod endgame;
mod features;
mod lookahead;
mod merit;
#[cfg(test)]
mod properties;
mod prospect;
mod self_play;
mod shortlist;
mod style;
pub mod training;

pub use merit::Weights;
pub use self_play::{Playout, SelfPlay};
pub use style::{Effort, Scoring, Stage, Style};

use crate::board::{Cell, Position};
use crate::solver::{Deducer, Impossible, STEPS, Site, solve_within};
use crate::work::{Budget, CancelToken};
use coin_toss::FreeRisks;
use endgame::{Breadth, Endgame};
use lookahead::Lookahead;
use prospect::{Failure, Prospect};
use shortlist::shortlist;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Candidate {
    pub cell: Cell,
    /// Of a mine.
    pub probability: f64,
    /// In proportion to the chance to win after it, as far as the engine can tell. It is that chance where `win` is known.
    pub score: f64,
}

/// Why the best cell is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Safe,
    /// Nothing can ever settle it, so waiting gains nothing.
    Unavoidable,
    /// Much of its risk is that of a coin toss which would come anyway.
    FreeRisk,
    /// Its number is likely to help.
    Telling,
    /// The position is too large or too tangled to look ahead.
    Rough,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The best first. There is at least one.
    pub candidates: Vec<Candidate>,
    /// Present where play was searched to its end. The scores are then exact too.
    pub win: Option<f64>,
    pub ground: Ground,
}

impl Advice {
    pub fn best(&self) -> Candidate {
        self.candidates[0]
    }

    pub fn of_cell(&self, cell: Cell) -> Option<Candidate> {
        self.candidates.iter().copied().find(|candidate| candidate.cell == cell)
    }

    fn new(prospect: &Prospect, scores: impl IntoIterator<Item = (Site, f64)>, ground: Ground) -> Self {
        let candidate =
            |(site, score)| Candidate { cell: prospect.board.cell(site), probability: prospect.chance(site), score };
        Self { candidates: scores.into_iter().map(candidate).collect(), win: None, ground }
    }
}

/// The best cell to open; `None` where every covered cell is a mine. The `wanted` cells are scored too, where that can
/// be done in the same way.
pub fn advise(
    position: &Position,
    style: &Style,
    wanted: &[Cell],
    cancel: &CancelToken,
) -> Result<Option<Advice>, Impossible> {
    match Prospect::new(Deducer::of(position), position.mines(), &mut Budget::new(STEPS, cancel)) {
        Ok(prospect) if prospect.board.undecided() == 0 && prospect.board.safe.is_empty() => Ok(None),
        Ok(prospect) => {
            let wanted =
                wanted.iter().map(|&cell| prospect.board.site(cell)).filter(|&site| prospect.is_undecided(site));
            Ok(Some(choose(&prospect, style, &wanted.collect::<Vec<_>>(), cancel)))
        }
        Err(Failure::Impossible(cause)) => Err(cause),
        Err(Failure::Exhausted) => safest_in_tangle(position, cancel),
    }
}

fn safest_in_tangle(position: &Position, cancel: &CancelToken) -> Result<Option<Advice>, Impossible> {
    let solution = solve_within(position, &mut Budget::new(STEPS, cancel))?;
    let chances = position.size().cells().filter_map(|cell| Some((cell, solution.probability(cell)?)));
    Ok(chances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, probability)| Advice {
        candidates: vec![Candidate { cell, probability, score: 1.0 - probability }],
        win: None,
        ground: if probability == 0.0 { Ground::Safe } else { Ground::Rough },
    }))
}

fn choose(prospect: &Prospect, style: &Style, wanted: &[Site], cancel: &CancelToken) -> Advice {
    let budget = &mut Budget::new(style.steps, cancel);
    let exact = match prospect.board.undecided() {
        cells if cells <= style.all_moves && prospect.board.safe.is_empty() => Endgame::search_whole(
            prospect,
            style.exact,
            Breadth::FULL,
            &prospect.undecided().collect::<Vec<_>>(),
            cancel,
        ),
        _ => Endgame::search_whole(prospect, style.exact, Breadth::FULL, wanted, cancel),
    };
    let win = exact.as_ref().map(|scores| scores[0].1);
    if let Some(&safe) = prospect.board.safe.first() {
        let score = win.unwrap_or(1.0);
        return Advice { win, ..Advice::new(prospect, [(safe, score)], Ground::Safe) };
    }
    let mut risks = style.sees_tosses.then(|| FreeRisks::of(prospect, budget).ok()).flatten().unwrap_or_default();
    // To leave a coin toss for later is no mistake that an estimate could show, so another guess is set beside its like.
    let is_put_off = exact.is_none() && wanted.iter().any(|site| !risks.unavoidable.contains(site));
    let put_off = if is_put_off { std::mem::take(&mut risks.unavoidable) } else { Vec::new() };
    let explained = |scores: Vec<(Site, f64)>| {
        let best = scores[0].0;
        let ground = match risks.share(best) {
            _ if risks.unavoidable.contains(&best) => Ground::Unavoidable,
            share if share > prospect.chance(best) / 4.0 => Ground::FreeRisk,
            _ => Ground::Telling,
        };
        Advice::new(prospect, scores, ground)
    };
    if let Some(scores) = exact {
        return Advice { win, ..explained(scores) };
    }
    // An island's scores are of the island alone, and cannot be set beside that of a cell elsewhere.
    let island = Endgame::island(prospect, budget).filter(|island| island.holds(wanted));
    if let Some(scores) = island.and_then(|island| island.search(prospect, style.exact, Breadth::FULL, wanted, cancel))
    {
        return Advice::new(prospect, scores, Ground::Unavoidable);
    }
    if let Some(scores) = risks
        .unavoidable
        .is_empty()
        .then(|| Endgame::search_whole(prospect, style.narrow, style.breadth, wanted, cancel))
        .flatten()
    {
        return explained(scores);
    }
    let mut sites = shortlist(prospect, &risks, style.shortlist);
    sites.retain(|site| !put_off.contains(site));
    if sites.is_empty() {
        sites.extend(wanted);
    }
    match (Lookahead { style, budget }).scores(prospect, &risks, &sites, wanted) {
        scores if scores.is_empty() => {
            Advice::new(prospect, [(sites[0], 1.0 - prospect.chance(sites[0]))], Ground::Rough)
        }
        scores => explained(scores),
    }
}
