//! Figures that describe a position, for the weights to go by.

use super::coin_toss::{CoinToss, links};
use super::prospect::{Prospect, View};
use crate::solver::{Site, Status};

pub const FEATURES: usize = 42;

/// Sizes count only up to those of an Expert board, on which the weights were fitted.
const CELLS: f64 = 480.0;
const MINES: f64 = 99.0;

/// The safe cells whose numbers will tell something.
#[derive(Default)]
struct Leads {
    count: usize,
    /// Those that see no cell beyond the frontier.
    inward: usize,
    /// That some has no mine around it, and the best such chance of one.
    any_opening: f64,
    best_opening: f64,
    frontier_doubt: f64,
    free_cells: usize,
    fewest_cells: usize,
    fewest_free_cells: usize,
    /// See [`View::sharpness`].
    sharpness: f64,
}

impl Leads {
    fn of(prospect: &Prospect) -> Self {
        let mut leads = Self { fewest_cells: 8, fewest_free_cells: 8, ..Self::default() };
        for view in prospect
            .board
            .safe
            .iter()
            .map(|&site| prospect.view_from(site))
            .filter(|view| !view.seems_to_tell_nothing())
        {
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
    /// That the least risky has no mine around it.
    opening: f64,
    /// The least risk, less a little for what the cell would tell.
    cost: f64,
    doubt: f64,
    /// That of the cell with the least cost.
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

/// The two least risks of cells that tell something, safe ones included.
pub fn least_risks(prospect: &Prospect) -> [f64; 2] {
    let [first, second, _] = Guesses::of(prospect).risks;
    let free = if prospect.board.undecided() > prospect.frontier.len() { prospect.free_chance } else { 0.5 };
    match Leads::of(prospect).count {
        0 => [first.min(free), second.min(free)],
        1 => [0.0, first.min(free)],
        _ => [0.0, 0.0],
    }
}

pub fn features(prospect: &Prospect) -> [f32; FEATURES] {
    let board = &prospect.board;
    let (leads, guesses) = (Leads::of(prospect), Guesses::of(prospect));
    let (cells, mines) = (board.undecided() as f64, prospect.mines_left() as f64);
    let free_cells = cells - prospect.frontier.len() as f64;
    let free_risk = if free_cells > 0.0 { prospect.free_chance.min(0.6) } else { 0.5 };
    let risk = guesses.risks[0].min(free_risk);
    let corners = prospect.corners();
    let is_untouched = |&&site: &&Site| prospect.is_undecided(site) && !prospect.is_on_frontier(site);
    let open_corners = corners.iter().filter(|&&site| matches!(board.status(site), Status::Undecided));
    let mut links: Vec<[Site; 2]> = links(prospect).collect();
    links.sort_unstable();
    links.dedup();
    let (mut tosses, mut threats) = (0.0, 0.0);
    for toss in links.iter().filter_map(|&[a, b]| CoinToss::between(prospect, &[a], &[b], 2)) {
        let chance: f64 = toss.witnesses.iter().map(|&site| prospect.chance(site)).product();
        *(if toss.witnesses.is_empty() { &mut tosses } else { &mut threats }) += chance;
    }
    let corner_cost = |&site: &Site| prospect.chance(site) - 0.1 * prospect.view_from(site).all_safe;
    let corner_cost = open_corners.clone().map(corner_cost).fold(0.5, f64::min);
    let flag = |holds: bool| f64::from(holds);
    // These rise quickly at first, and never pass 1.
    let saturated = |value: f64, half: f64| value / (value + half);
    let is_stuck = flag(leads.count == 0);
    [
        (cells / CELLS).min(1.0),
        saturated(cells, 40.0),
        (mines / MINES).min(1.2),
        saturated(mines, 6.0),
        saturated(free_cells, 12.0),
        3.0 * (mines / cells.max(1.0)).min(0.6),
        3.0 * free_risk,
        saturated(prospect.layout_bits.max(0.0), 20.0),
        saturated(prospect.frontier.len() as f64, 20.0),
        saturated(guesses.doubt, 4.0),
        corners.iter().filter(is_untouched).count() as f64 / 4.0,
        open_corners.count() as f64 / 4.0,
        f64::min(tosses, 3.0),
        is_stuck,
        flag(leads.count == 1),
        flag(leads.count == 2),
        saturated(leads.count as f64, 4.0),
        saturated(leads.inward as f64, 1.0),
        leads.any_opening,
        leads.best_opening,
        saturated(leads.frontier_doubt, 0.6),
        saturated(leads.free_cells as f64, 8.0),
        leads.fewest_cells as f64 / 8.0,
        4.0 * risk,
        4.0 * risk * is_stuck,
        4.0 * guesses.risks[0],
        3.0 * guesses.risks[1],
        3.0 * guesses.risks[2],
        guesses.opening,
        3.0 * guesses.cost,
        saturated(links.len() as f64, 4.0),
        (prospect.layout_bits / cells.max(1.0)).min(1.0),
        f64::min(threats, 2.0),
        leads.fewest_free_cells as f64 / 8.0,
        saturated(leads.sharpness, 0.5),
        flag(leads.count == 3),
        2.0 * guesses.view.sharpness(),
        guesses.view.free_cells as f64 / 5.0,
        guesses.view.all_safe,
        3.0 * corner_cost,
        4.0 * corner_cost.min(guesses.cost) * is_stuck,
        4.0 * corner_cost.min(guesses.cost) * flag(leads.count == 1),
    ]
    .map(|value| value as f32)
}
