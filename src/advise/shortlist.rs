//! Which guesses are worth weighing.

use rustc_hash::FxHashSet;

use super::coin_toss::FreeRisks;
use super::prospect::Prospect;
use crate::solver::Site;

/// A cell's promise is its safety, and up to about this share more for what it would tell.
const NEWS: f64 = 0.15;
const NO_NEWS: f64 = -0.05;

/// A shortlist ends at so many cells on the frontier and beyond it, or where they promise too little.
#[derive(Clone, Copy)]
pub struct Length {
    pub frontier: usize,
    pub beyond: usize,
    /// A cell needs this share of the best cell's promise.
    pub least_promise: f64,
}

/// The cells that are worth a look, the most promising first.
pub fn shortlist(prospect: &Prospect, risks: &FreeRisks, most: Length) -> Vec<Site> {
    if !risks.unavoidable.is_empty() {
        return risks.unavoidable.iter().copied().take(most.frontier).collect();
    }
    let mut ranked: Vec<(f64, Site)> = Vec::new();
    let mut kinds = FxHashSet::default();
    for site in prospect.board.undecided_sites() {
        let view = prospect.view_from(site);
        let free_risk = risks.share(site);
        // Cells far from any number differ only in how many neighbours they have.
        let is_far = view.free_cells == view.cells && !prospect.is_on_frontier(site);
        if is_far && !kinds.insert((view.cells, free_risk.to_bits())) {
            continue;
        }
        let news = if view.seems_to_tell_nothing() { NO_NEWS } else { NEWS * view.all_safe + NEWS * view.sharpness() };
        ranked.push(((1.0 - prospect.chance(site) + free_risk) * (1.0 + news), site));
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = ranked.first().map_or(0.0, |&(promise, _)| promise * most.least_promise);
    let mut left = most;
    let mut has_room = |site: Site| {
        let left = if prospect.is_on_frontier(site) { &mut left.frontier } else { &mut left.beyond };
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    };
    ranked.into_iter().filter(|&(promise, site)| promise >= least && has_room(site)).map(|(_, site)| site).collect()
}
