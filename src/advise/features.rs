//! Figures that describe a position, for the weights to go by.

use super::coin_toss::{CoinToss, links};
use super::prospect::{Prospect, View};
use crate::solver::Site;

/// Sizes count only up to those of an Expert board, on which the weights were fitted.
const CELLS: f64 = 480.0;
const MINES: f64 = 99.0;

/// The safe cells whose numbers will tell something.
#[derive(Default)]
struct Leads {
    count: usize,
    /// These leads see no cell beyond the frontier.
    inward: usize,
    /// This is the chance that some lead has no mine around it, and the next is the best such chance of one lead.
    any_opening: f64,
    best_opening: f64,
    frontier_doubt: f64,
    free_cells: usize,
    fewest_cells: usize,
    fewest_free_cells: usize,
    /// This adds up the leads' [`View::sharpness`].
    sharpness: f64,
}

impl Leads {
    fn of(prospect: &Prospect) -> Self {
        let mut leads = Self { fewest_cells: 8, fewest_free_cells: 8, ..Self::default() };
        let views = prospect.board.safe.iter().map(|&site| prospect.view_from(site));
        for view in views.filter(|view| !view.seems_to_tell_nothing()) {
            leads.count += 1;
            leads.inward += usize::from(view.free_cells == 0);
            leads.any_opening += (1.0 - leads.any_opening) * view.all_safe;
            leads.best_opening = leads.best_opening.max(view.all_safe);
            leads.frontier_doubt += view.frontier_doubt;
            leads.free_cells += view.free_cells;
            leads.fewest_cells = leads.fewest_cells.min(view.cells);
            leads.fewest_free_cells = leads.fewest_free_cells.min(view.free_cells);
            leads.sharpness += view.sharpness();
        }
        leads
    }

    fn are(&self, count: usize) -> f64 {
        f64::from(self.count == count)
    }
}

/// The guesses on offer.
struct Guesses {
    /// The lowest risks on the frontier, of cells that tell something.
    risks: [f64; 3],
    /// This is the chance that the safest cell has no mine around it.
    opening: f64,
    /// The least risk, less a little for what the cell would tell.
    cost: f64,
    doubt: f64,
    /// This is the view from the cell with the least cost.
    view: View,
}

impl Guesses {
    fn of(prospect: &Prospect) -> Self {
        let mut guesses = Self { risks: [0.5; 3], opening: 0.0, cost: 0.5, doubt: 0.0, view: View::default() };
        for &site in &prospect.frontier {
            let risk = prospect.chance(site);
            guesses.doubt += risk * (1.0 - risk);
            if risk >= guesses.risks[2] && risk >= guesses.cost + 0.1 {
                continue;
            }
            let view = prospect.view_from(site);
            if view.seems_to_tell_nothing() {
                continue;
            }
            let cost = risk - 0.1 * (view.all_safe + view.sharpness());
            if cost < guesses.cost {
                (guesses.cost, guesses.view) = (cost, view);
            }
            if risk < guesses.risks[0] {
                guesses.opening = view.all_safe;
            }
            guesses.risks[2] = guesses.risks[2].min(risk);
            guesses.risks.sort_unstable_by(f64::total_cmp);
        }
        guesses
    }
}

fn free_risk(prospect: &Prospect) -> f64 {
    if prospect.board.undecided() > prospect.frontier.len() { prospect.free_chance } else { 0.5 }
}

/// The two least risks of cells that tell something, safe ones included.
pub fn least_risks(prospect: &Prospect) -> [f64; 2] {
    let [first, second, _] = Guesses::of(prospect).risks;
    let free = free_risk(prospect);
    match Leads::of(prospect).count {
        0 => [first.min(free), second.min(free)],
        1 => [0.0, first.min(free)],
        _ => [0.0, 0.0],
    }
}

/// The 50/50s that may come.
#[derive(Default)]
struct Tosses {
    /// The pairs of cells that a number has left for its last mine.
    links: usize,
    /// How many of those nothing can settle, and how many more are expected to end so.
    certain: f64,
    threatened: f64,
}

impl Tosses {
    fn of(prospect: &Prospect) -> Self {
        let mut links: Vec<[Site; 2]> = links(prospect).collect();
        links.sort_unstable();
        links.dedup();
        let mut tosses = Self { links: links.len(), ..Self::default() };
        for toss in links.iter().filter_map(|&[a, b]| CoinToss::between(prospect, &[a], &[b], 2)) {
            let chance: f64 = toss.witnesses.iter().map(|&site| prospect.chance(site)).product();
            *(if toss.witnesses.is_empty() { &mut tosses.certain } else { &mut tosses.threatened }) += chance;
        }
        tosses
    }
}

/// The features are worked out from this survey, which counts only cells and mines that are undecided.
pub struct Survey {
    cells: f64,
    mines: f64,
    frontier: f64,
    free_risk: f64,
    layout_bits: f64,
    corners: usize,
    free_corners: usize,
    corner_cost: f64,
    leads: Leads,
    guesses: Guesses,
    tosses: Tosses,
}

type Feature = (&'static str, fn(&Survey) -> f64);

/// Each feature is scaled to lie between about 0 and 1.
pub const FEATURES: [Feature; 42] = [
    ("cells", |it| (it.cells / CELLS).min(1.0)),
    ("cells_saturated", |it| saturated(it.cells, 40.0)),
    ("mines", |it| (it.mines / MINES).min(1.2)),
    ("mines_saturated", |it| saturated(it.mines, 6.0)),
    ("free_cells", |it| saturated(it.cells - it.frontier, 12.0)),
    ("density", |it| 3.0 * (it.mines / it.cells.max(1.0)).min(0.6)),
    ("free_risk", |it| 3.0 * it.free_risk),
    ("layout_bits", |it| saturated(it.layout_bits.max(0.0), 20.0)),
    ("frontier_cells", |it| saturated(it.frontier, 20.0)),
    ("frontier_doubt", |it| saturated(it.guesses.doubt, 4.0)),
    ("free_corners", |it| it.free_corners as f64 / 4.0),
    ("corners", |it| it.corners as f64 / 4.0),
    ("certain_tosses", |it| it.tosses.certain.min(3.0)),
    ("no_lead", |it| it.leads.are(0)),
    ("one_lead", |it| it.leads.are(1)),
    ("two_leads", |it| it.leads.are(2)),
    ("leads", |it| saturated(it.leads.count as f64, 4.0)),
    ("inward_leads", |it| saturated(it.leads.inward as f64, 1.0)),
    ("lead_any_opening", |it| it.leads.any_opening),
    ("lead_best_opening", |it| it.leads.best_opening),
    ("lead_doubt", |it| saturated(it.leads.frontier_doubt, 0.6)),
    ("lead_free_cells", |it| saturated(it.leads.free_cells as f64, 8.0)),
    ("lead_fewest_cells", |it| it.leads.fewest_cells as f64 / 8.0),
    ("least_risk", |it| 4.0 * it.guesses.risks[0].min(it.free_risk)),
    ("least_risk_no_lead", |it| 4.0 * it.guesses.risks[0].min(it.free_risk) * it.leads.are(0)),
    ("first_frontier_risk", |it| 4.0 * it.guesses.risks[0]),
    ("second_frontier_risk", |it| 3.0 * it.guesses.risks[1]),
    ("third_frontier_risk", |it| 3.0 * it.guesses.risks[2]),
    ("safest_opening", |it| it.guesses.opening),
    ("frontier_cost", |it| 3.0 * it.guesses.cost),
    ("links", |it| saturated(it.tosses.links as f64, 4.0)),
    ("bits_a_cell", |it| (it.layout_bits / it.cells.max(1.0)).min(1.0)),
    ("threatened_tosses", |it| it.tosses.threatened.min(2.0)),
    ("lead_fewest_free_cells", |it| it.leads.fewest_free_cells as f64 / 8.0),
    ("lead_sharpness", |it| saturated(it.leads.sharpness, 0.5)),
    ("three_leads", |it| it.leads.are(3)),
    ("cheapest_sharpness", |it| 2.0 * it.guesses.view.sharpness()),
    ("cheapest_free_cells", |it| it.guesses.view.free_cells as f64 / 5.0),
    ("cheapest_opening", |it| it.guesses.view.all_safe),
    ("corner_cost", |it| 3.0 * it.corner_cost),
    ("least_cost_no_lead", |it| 4.0 * it.corner_cost.min(it.guesses.cost) * it.leads.are(0)),
    ("least_cost_one_lead", |it| 4.0 * it.corner_cost.min(it.guesses.cost) * it.leads.are(1)),
];

/// The result rises quickly at first, and never passes 1.
fn saturated(value: f64, half: f64) -> f64 {
    value / (value + half)
}

pub fn features(prospect: &Prospect) -> [f32; FEATURES.len()] {
    let corners = || prospect.corners().into_iter().filter(|&site| prospect.is_undecided(site));
    let cost = |site| prospect.chance(site) - 0.1 * prospect.view_from(site).all_safe;
    let survey = Survey {
        cells: prospect.board.undecided() as f64,
        mines: prospect.mines_left() as f64,
        frontier: prospect.frontier.len() as f64,
        free_risk: free_risk(prospect).min(0.6),
        layout_bits: prospect.layout_bits,
        corners: corners().count(),
        free_corners: corners().filter(|&site| !prospect.is_on_frontier(site)).count(),
        corner_cost: corners().map(cost).fold(0.5, f64::min),
        leads: Leads::of(prospect),
        guesses: Guesses::of(prospect),
        tosses: Tosses::of(prospect),
    };
    FEATURES.map(|(_, measure)| measure(&survey) as f32)
}
