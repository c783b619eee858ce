//! Figures that describe a position, for the weights to go by.

use super::prospect::{Prospect, View};
use crate::solver::Site;

pub const FEATURES: usize = 35;

/// Sizes count only up to those of an Expert board, on which the weights were fitted.
const CELLS: f64 = 480.0;
const MINES: f64 = 99.0;
const LOW_RISK: f64 = 0.15;

/// A lead is a safe cell whose number will tell something.
fn leads(prospect: &Prospect) -> impl Iterator<Item = (Site, View)> {
    let views = prospect.board.safe.iter().map(|&site| (site, prospect.view_from(site)));
    views.filter(|(_, view)| !view.seems_to_tell_nothing())
}

/// Estimates the chance that a lead's number settles a cell, alone or with one other number.
fn chance_of_progress(prospect: &Prospect, lead: Site, view: &View) -> f64 {
    let (board, cells) = (&prospect.board, prospect.undecided_around(lead));
    let numbers = cells.iter().flat_map(|&cell| board.around(cell)).filter(|&near| board.is_live(near));
    let with_number = numbers.map(|number| {
        let others = board.rule(number).cells;
        let own = cells.iter().filter(|cell| !others.contains(cell)).map(|&cell| prospect.chance(cell));
        let theirs = others.iter().filter(|cell| !cells.contains(cell)).map(|&cell| 1.0 - prospect.chance(cell));
        if theirs.clone().next().is_none() {
            // The lead sees all of that number's cells, and may leave no mine for its own.
            own.map(|chance| 1.0 - chance).reduce(|all, safety| all * safety).unwrap_or(0.0)
        } else {
            // The two overlap, and the lead may show a 0, or so much that the other's own cells are safe.
            view.all_safe + own.product::<f64>() * theirs.product::<f64>()
        }
    });
    let alone = view.all_safe + if view.free_cells == 0 { view.all_mines } else { 0.0 };
    with_number.fold(alone, f64::max).min(1.0)
}

/// The guesses on offer, which are the cells of the frontier that tell something.
#[derive(Default)]
struct Guesses {
    /// The lowest comes first.
    risks: [f64; 3],
    /// A cost is a risk, less a little for what the cell would tell. The lowest comes first.
    costs: [f64; 2],
    safest: View,
    cheapest: View,
    /// This adds up how far the risks are below a low one.
    low_risks: f64,
}

impl Guesses {
    fn of(prospect: &Prospect) -> Self {
        let mut guesses = Self { risks: [0.5; 3], costs: [0.5; 2], ..Self::default() };
        let views = prospect.frontier.iter().map(|&site| (prospect.chance(site), prospect.view_from(site)));
        for (risk, view) in views.filter(|(_, view)| !view.seems_to_tell_nothing()) {
            let cost = risk - 0.1 * (view.all_safe + view.sharpness());
            if keep_lowest(&mut guesses.risks, risk) {
                guesses.safest = view;
            }
            if keep_lowest(&mut guesses.costs, cost) {
                guesses.cheapest = view;
            }
            guesses.low_risks += (LOW_RISK - risk).max(0.0);
        }
        guesses
    }
}

/// Says whether `value` is now the very lowest.
fn keep_lowest<const N: usize>(lowest: &mut [f64; N], value: f64) -> bool {
    let place = lowest.partition_point(|&kept| kept <= value);
    if place < N {
        lowest[place..].rotate_right(1);
        lowest[place] = value;
    }
    place == 0
}

fn free_risk(prospect: &Prospect) -> f64 {
    if prospect.board.undecided() > prospect.frontier.len() { prospect.free_chance } else { 0.5 }
}

/// The two least risks of cells that tell something, safe ones included.
pub fn least_risks(prospect: &Prospect) -> [f64; 2] {
    let mut risks = [free_risk(prospect).min(0.5); 2];
    for &site in prospect.board.safe.iter().chain(&prospect.frontier) {
        if prospect.chance(site) < risks[1] && !prospect.view_from(site).seems_to_tell_nothing() {
            keep_lowest(&mut risks, prospect.chance(site));
        }
    }
    risks
}

/// Returns each feature with its name, scaled to a size of about 1.
pub fn features(prospect: &Prospect) -> [(&'static str, f32); FEATURES] {
    // A saturated value rises quickly at first, and never passes 1.
    let saturated = |value: f64, half: f64| value / (value + half);
    let (cells, mines) = (prospect.board.undecided() as f64, prospect.mines_left() as f64);
    let frontier = prospect.frontier.len() as f64;
    let chances = || prospect.frontier.iter().map(|&site| prospect.chance(site));
    let doubt = |chance: f64| chance * (1.0 - chance);
    let inward = prospect.frontier.iter().filter(|&&site| prospect.view_from(site).free_cells == 0);
    let inward_doubt = inward.map(|&site| doubt(prospect.chance(site))).sum();

    let (leads, guesses) = (Vec::from_iter(leads(prospect)), Guesses::of(prospect));
    let of_leads = |measure: fn(&View) -> f64| leads.iter().map(move |(_, view)| measure(view));
    let has_leads = |count| f64::from(leads.len() == count);
    // This is the chance that no lead helps, so that a guess comes next after all.
    let stuck: f64 = leads.iter().map(|(site, view)| 1.0 - chance_of_progress(prospect, *site, view)).product();

    let corners = || prospect.corners().into_iter().filter(|&site| prospect.is_undecided(site));
    let corner_cost = |site| prospect.chance(site) - 0.1 * prospect.view_from(site).all_safe;
    let cost = corners().map(corner_cost).fold(guesses.costs[0], f64::min);
    let (risk, low_risks) = (guesses.risks[0].min(free_risk(prospect)), saturated(guesses.low_risks, 0.5));
    [
        ("cells", (cells / CELLS).min(1.0)),
        ("mines", (mines / MINES).min(1.2)),
        ("mines_saturated", saturated(mines, 6.0)),
        ("free_cells", saturated(cells - frontier, 12.0)),
        ("bits_a_cell", (prospect.layout_bits / cells.max(1.0)).min(1.0)),
        ("corners", corners().count() as f64 / 4.0),
        ("frontier_cells", saturated(frontier, 20.0)),
        ("frontier_doubt", saturated(chances().map(doubt).sum(), 4.0)),
        ("frontier_excess", ((chances().sum::<f64>() - frontier * prospect.free_chance) / 10.0).clamp(-1.0, 1.0)),
        ("no_lead", has_leads(0)),
        ("two_leads", has_leads(2)),
        ("three_leads", has_leads(3)),
        ("leads", saturated(leads.len() as f64, 4.0)),
        ("lead_any_opening", 1.0 - of_leads(|view| 1.0 - view.all_safe).product::<f64>()),
        ("lead_doubt", saturated(of_leads(|view| view.frontier_doubt).sum(), 0.6)),
        ("lead_free_cells", saturated(of_leads(|view| view.free_cells as f64).sum(), 8.0)),
        ("lead_fewest_cells", of_leads(|view| view.cells as f64 / 8.0).fold(1.0, f64::min)),
        ("lead_fewest_free_cells", of_leads(|view| view.free_cells as f64 / 8.0).fold(1.0, f64::min)),
        ("lead_sharpness", saturated(of_leads(View::sharpness).sum(), 0.5)),
        ("least_risk", 4.0 * risk),
        ("first_frontier_risk", 4.0 * guesses.risks[0]),
        ("second_frontier_risk", 3.0 * guesses.risks[1]),
        ("safest_opening", guesses.safest.all_safe),
        ("low_risks", low_risks),
        ("first_frontier_cost", 3.0 * guesses.costs[0]),
        ("second_frontier_cost", 3.0 * guesses.costs[1]),
        ("least_risk_no_lead", has_leads(0) * 4.0 * risk),
        ("least_cost_no_lead", has_leads(0) * 4.0 * cost),
        ("cheapest_free_cells_no_lead", has_leads(0) * guesses.cheapest.free_cells as f64 / 5.0),
        ("inward_doubt_no_lead", has_leads(0) * saturated(inward_doubt, 2.0)),
        ("safe_cells_no_lead", has_leads(0) * saturated(prospect.board.safe.len() as f64, 2.0)),
        ("stuck_one_lead", stuck * has_leads(1)),
        ("stuck_third_risk", stuck * 3.0 * guesses.risks[2]),
        ("stuck_low_risks", stuck * low_risks),
        ("stuck_all_mines", stuck * of_leads(|view| view.all_mines).fold(0.0, f64::max)),
    ]
    .map(|(name, value)| (name, value as f32))
}
