use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::board::{Level, Size};
use crate::generate::{FirstClick, Mode, Recipe};
use crate::solver::properties::{layouts, numbers, positions};
use crate::testing::seeded;

/// The layouts in which `cell` is safe, by the number that it shows.
fn outcomes(among: &[u64], cell: Cell, size: Size) -> Vec<Vec<u64>> {
    let is_mine = |layout: u64, cell| layout >> size.index(cell) & 1 == 1;
    let mut parts: BTreeMap<usize, Vec<u64>> = BTreeMap::new();
    for &layout in among.iter().filter(|&&layout| !is_mine(layout, cell)) {
        parts.entry(size.neighbours(cell).filter(|&near| is_mine(layout, near)).count()).or_default().push(layout);
    }
    parts.into_values().collect()
}

/// Tries every move, with no bound and no shortcut.
fn wins(among: &[u64], size: Size, known: &mut BTreeMap<Vec<u64>, usize>) -> usize {
    if let Some(&wins) = known.get(among) {
        return wins;
    }
    let moves = size.cells().map(|cell| outcomes(among, cell, size)).filter(|parts| parts.len() > 1);
    let best = moves.map(|parts| parts.iter().map(|part| wins(part, size, known)).sum()).max().unwrap_or(1);
    known.insert(among.to_vec(), best);
    best
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn endgames_agree_with_trying_everything((_, position) in positions()) {
        let all = layouts(&position, &numbers(&position), Some(position.mines())).unwrap_or_default();
        if !(1..=60).contains(&all.len()) {
            return Ok(());
        }
        let (size, known) = (position.size(), &mut BTreeMap::new());
        let chance = |wins: usize| wins as f64 / all.len() as f64;
        let wanted: Vec<Cell> = size.cells().collect();
        for wanted in [&[], &wanted[..]] {
            let Some(ranking) = advise(&position, &Style::QUICK, wanted, &CancelToken::default()).unwrap() else { continue };
            prop_assert_eq!(ranking.win, Some(chance(wins(&all, size, known))));
            for Candidate { cell, score, .. } in ranking.candidates {
                prop_assert_eq!(score, chance(outcomes(&all, cell, size).iter().map(|part| wins(part, size, known)).sum()));
            }
        }
    }

    #[test]
    fn the_numbers_that_a_cell_may_show_share_its_safety((_, position) in positions()) {
        let cancel = CancelToken::default();
        let budget = &mut Budget::new(STEPS, &cancel);
        let Ok(Some(prospect)) = Prospect::new(Deducer::of(&position), position.mines(), budget) else { panic!("it is possible") };
        if let Some(all) = layouts(&position, &numbers(&position), Some(position.mines())) {
            prop_assert!((prospect.layout_bits.exp2() / all.len() as f64 - 1.0).abs() < 1e-9);
        }
        for site in prospect.board.undecided_sites().take(3) {
            let shares = (0..=prospect.view_from(site).cells).filter_map(|number| prospect.showing(site, number, budget).unwrap());
            prop_assert!((shares.map(|(_, share)| share).sum::<f64>() + prospect.chance(site) - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_before_safer_guesses() {
    // The two cells in the corner hold one mine, and the two beside them are mines.
    let rest = "HHHHHHHHHHHH\n".repeat(9);
    let position: Position = format!("12x12x24\nHHHHHHHHHHHH\n13HHHHHHHHHH\n133HHHHHHHHH\n{rest}").parse().unwrap();
    let ranking = advise(&position, &Style::QUICK, &[], &CancelToken::default()).unwrap().unwrap();
    assert_eq!((ranking.ground, ranking.best().probability), (Ground::Unavoidable, 0.5));
}

/// Any change to the engine's answers shows here. A speed-up must not make one.
#[test]
fn the_engine_keeps_its_guesses() {
    let (engine, cancel, start) = (SelfPlay::new(Style::QUICK), CancelToken::default(), Cell::new(0, 0));
    let (mut won, mut signature) = (0, 0u32);
    for seed in 0..100 {
        let recipe = Recipe { first_click: FirstClick::Safe, ..Recipe::new(Level::Expert.spec(), Mode::Classic, seed) };
        let PlayedGame { guesses, is_won, .. } =
            engine.play(recipe.deal(start, &cancel).unwrap(), start, recipe, &cancel);
        won += usize::from(is_won);
        let hash = |hash: u32, cell: &Cell| hash.wrapping_mul(31).wrapping_add(u32::from(30 * cell.row + cell.column));
        signature = guesses.iter().fold(signature, hash);
    }
    assert_eq!((won, signature), (34, 169_515_992));
}

#[test]
fn one_mine_among_a_thousand_cells_is_searched_to_the_end() {
    let position: Position = format!("40x25x1\n{}", format!("{}\n", "H".repeat(40)).repeat(25)).parse().unwrap();
    assert_eq!(advise(&position, &Style::DEEP, &[], &CancelToken::default()).unwrap().unwrap().win, Some(0.999));
}
