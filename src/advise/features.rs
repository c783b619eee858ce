//! Figures that describe a position, for the weights to go by.

use super::coin_toss::{CoinToss, links};
use super::prospect::{Prospect, View};
use crate::solver::Site;

pub const FEATURES: usize = 42;

/// Sizes count only up to those of an Expert board, on which the weights were fitted.
const CELLS: f64 = 480.0;
const MINES: f64 = 99.0;

/// The safe cells whose numbers will tell something.
#[derive(Default)]
struct Leads {
    count: usize,
    /// These leads see no cell beyond the frontier.
    inward: usize,
    /// An opening is the chance that a lead has no mine around it.
    any_opening: f64,
    best_opening: f64,
    frontier_doubt: f64,
    free_cells: usize,
    fewest_cells: usize,
    fewest_free_cells: usize,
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

/// Returns each feature with its name, scaled to lie between about 0 and 1.
pub fn features(prospect: &Prospect) -> [(&'static str, f32); FEATURES] {
    let (leads, guesses) = (Leads::of(prospect), Guesses::of(prospect));
    let (cells, mines) = (prospect.board.undecided() as f64, prospect.mines_left() as f64);
    let (frontier, free_risk) = (prospect.frontier.len() as f64, free_risk(prospect).min(0.6));
    let mut links: Vec<[Site; 2]> = links(prospect).collect();
    links.sort_unstable();
    links.dedup();
    let (mut tosses, mut threats) = (0.0, 0.0);
    for toss in links.iter().filter_map(|&[a, b]| CoinToss::between(prospect, &[a], &[b], 2)) {
        let chance: f64 = toss.witnesses.iter().map(|&site| prospect.chance(site)).product();
        *(if toss.witnesses.is_empty() { &mut tosses } else { &mut threats }) += chance;
    }
    let corners = || prospect.corners().into_iter().filter(|&site| prospect.is_undecided(site));
    let corner_cost = |site| prospect.chance(site) - 0.1 * prospect.view_from(site).all_safe;
    let corner_cost = corners().map(corner_cost).fold(0.5, f64::min);
    let (risk, cost) = (guesses.risks[0].min(free_risk), corner_cost.min(guesses.cost));
    let has_leads = |count| f64::from(leads.count == count);
    // A saturated value rises quickly at first, and never passes 1.
    let saturated = |value: f64, half: f64| value / (value + half);
    [
        ("cells", (cells / CELLS).min(1.0)),
        ("cells_saturated", saturated(cells, 40.0)),
        ("mines", (mines / MINES).min(1.2)),
        ("mines_saturated", saturated(mines, 6.0)),
        ("free_cells", saturated(cells - frontier, 12.0)),
        ("density", 3.0 * (mines / cells.max(1.0)).min(0.6)),
        ("free_risk", 3.0 * free_risk),
        ("layout_bits", saturated(prospect.layout_bits.max(0.0), 20.0)),
        ("frontier_cells", saturated(frontier, 20.0)),
        ("frontier_doubt", saturated(guesses.doubt, 4.0)),
        ("free_corners", corners().filter(|&site| !prospect.is_on_frontier(site)).count() as f64 / 4.0),
        ("corners", corners().count() as f64 / 4.0),
        ("certain_tosses", f64::min(tosses, 3.0)),
        ("no_lead", has_leads(0)),
        ("one_lead", has_leads(1)),
        ("two_leads", has_leads(2)),
        ("leads", saturated(leads.count as f64, 4.0)),
        ("inward_leads", saturated(leads.inward as f64, 1.0)),
        ("lead_any_opening", leads.any_opening),
        ("lead_best_opening", leads.best_opening),
        ("lead_doubt", saturated(leads.frontier_doubt, 0.6)),
        ("lead_free_cells", saturated(leads.free_cells as f64, 8.0)),
        ("lead_fewest_cells", leads.fewest_cells as f64 / 8.0),
        ("least_risk", 4.0 * risk),
        ("least_risk_no_lead", 4.0 * risk * has_leads(0)),
        ("first_frontier_risk", 4.0 * guesses.risks[0]),
        ("second_frontier_risk", 3.0 * guesses.risks[1]),
        ("third_frontier_risk", 3.0 * guesses.risks[2]),
        ("safest_opening", guesses.opening),
        ("frontier_cost", 3.0 * guesses.cost),
        ("links", saturated(links.len() as f64, 4.0)),
        ("bits_a_cell", (prospect.layout_bits / cells.max(1.0)).min(1.0)),
        ("threatened_tosses", f64::min(threats, 2.0)),
        ("lead_fewest_free_cells", leads.fewest_free_cells as f64 / 8.0),
        ("lead_sharpness", saturated(leads.sharpness, 0.5)),
        ("three_leads", has_leads(3)),
        ("cheapest_sharpness", 2.0 * guesses.view.sharpness()),
        ("cheapest_free_cells", guesses.view.free_cells as f64 / 5.0),
        ("cheapest_opening", guesses.view.all_safe),
        ("corner_cost", 3.0 * corner_cost),
        ("least_cost_no_lead", 4.0 * cost * has_leads(0)),
        ("least_cost_one_lead", 4.0 * cost * has_leads(1)),
    ]
    .map(|(name, value)| (name, value as f32))
}
