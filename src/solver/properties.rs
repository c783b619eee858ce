use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::memory::meter::peak_of;
use super::totals::{Series, outsides, wide_outsides};
use super::weight::{Weight, Wide};
use super::*;
use crate::board::{Minefield, Tile};
use crate::testing::{minefields, seeded};

/// Small boards with some safe cells open, and some flags that may be wrong.
pub fn positions() -> impl Strategy<Value = (Minefield, Position)> {
    (minefields(6, 5), 0.1..0.8).prop_flat_map(|(field, share)| {
        let picks =
            prop::collection::vec((prop::bool::weighted(share), prop::bool::weighted(0.1)), field.size().area());
        picks.prop_map(move |picks| {
            let tiles = field.size().cells().zip(picks).map(|(cell, (open, flag))| match field.number(cell) {
                Some(number) if open => Tile::open(number),
                _ if flag => Tile::FLAG,
                _ => Tile::COVERED,
            });
            (field.clone(), Position::new(field.size(), field.spec().mines(), tiles.collect()))
        })
    })
}

/// Every layout that meets the given numbers, as a bit for each cell; `None` where there are too many to try.
pub fn layouts(position: &Position, numbers: &[Cell], total: Option<usize>) -> Option<Vec<u64>> {
    let size = position.size();
    let bits = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|cell| 1u64 << size.index(cell)).sum::<u64>();
    let covered = bits(&mut size.cells().filter(|&cell| position.tile(cell).number().is_none()));
    let rules: Vec<_> = numbers.iter().map(|&cell| (bits(&mut size.neighbours(cell)), position.tile(cell))).collect();
    let subsets = std::iter::successors(Some(covered), |&subset| (subset != 0).then(|| (subset - 1) & covered));
    let fits = |layout: &u64| {
        total.is_none_or(|total| layout.count_ones() as usize == total)
            && rules.iter().all(|&(around, tile)| tile.number() == Some((layout & around).count_ones() as u8))
    };
    (covered.count_ones() <= 16).then(|| subsets.filter(fits).collect())
}

/// A square board, half of it mines, that shows a number in every other cell of every other row.
/// Every `period`th row and column shows none, which cuts it into blocks.
pub fn lattice(side: usize, period: u16, seed: u64) -> (Minefield, Position) {
    let size = Size::new(side, side).unwrap();
    let has_numbers = |line: u16| line % 2 == 1 && line % period != period - 1;
    let is_open = |cell: Cell| has_numbers(cell.column) && has_numbers(cell.row);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mines: Vec<bool> = size.cells().map(|cell| !is_open(cell) && random.next_u64() >> 63 == 1).collect();
    let field = Minefield::new(size, &mines).unwrap();
    let tile = |cell| if is_open(cell) { Tile::open(field.number(cell).unwrap()) } else { Tile::COVERED };
    let position = Position::new(size, field.spec().mines(), size.cells().map(tile).collect());
    (field, position)
}

pub fn numbers(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.tile(cell).number().is_some()).collect()
}

pub fn share_with_mine(layouts: &[u64], size: Size, cell: Cell) -> f64 {
    layouts.iter().filter(|&layout| layout >> size.index(cell) & 1 == 1).count() as f64 / layouts.len() as f64
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn odds_equal_brute_force((_, position) in positions(), lie in 0..8usize, place in 0..30usize) {
        // Some positions get a wrong total or a wrong number, which may or may not make them impossible.
        let (size, mut tiles) = (position.size(), position.tiles().to_vec());
        if lie == 0 {
            tiles[place % size.area()] = Tile::open(place as u8 % 4);
        }
        let position = Position::new(size, if lie == 1 { place % size.area() } else { position.mines() }, tiles);
        let Some(layouts) = layouts(&position, &numbers(&position), Some(position.mines())) else { return Ok(()) };
        let solved = solve(&position);
        prop_assert_eq!(solved.is_err(), layouts.is_empty());
        let Ok(solution) = solved else { return Ok(()) };
        prop_assert!(solution.is_exact());
        for cell in size.cells() {
            let Some(chance) = solution.probability(cell) else {
                prop_assert!(position.tile(cell).number().is_some());
                continue;
            };
            let truth = share_with_mine(&layouts, size, cell);
            prop_assert!((chance - truth).abs() < 1e-12, "{cell}: {chance} for {truth}");
            prop_assert_eq!(solution.safe().contains(&cell), truth == 0.0);
            prop_assert_eq!(solution.mines().contains(&cell), truth == 1.0);
        }
    }

    #[test]
    fn a_spent_budget_claims_only_what_is_true((_, position) in positions(), steps in 0..600usize) {
        let hurried = solve_within(&position, &mut Budget::new(steps, &CancelToken::default())).unwrap();
        let full = solve(&position).unwrap();
        prop_assert!(hurried.safe().iter().all(|cell| full.safe().contains(cell)));
        prop_assert!(hurried.mines().iter().all(|cell| full.mines().contains(cell)));
        let same = |cell| (hurried.probability(cell).unwrap_or(0.0) - full.probability(cell).unwrap_or(0.0)).abs() < 1e-12;
        prop_assert!(!hurried.is_exact() || position.size().cells().all(same));
    }

    #[test]
    fn with_no_steps_to_count_windows_still_find_all_that_the_numbers_prove((_, position) in positions()) {
        let Some(layouts) = layouts(&position, &numbers(&position), None) else { return Ok(()) };
        let hurried = solve_within(&position, &mut Budget::new(0, &CancelToken::default())).unwrap();
        for cell in position.size().cells() {
            let truth = share_with_mine(&layouts, position.size(), cell);
            if truth == 0.0 || truth == 1.0 {
                prop_assert!(hurried.probability(cell).is_none_or(|chance| chance == truth), "{cell}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn dropping_the_tails_changes_no_odds(
        shapes in prop::collection::vec((1..50u32, 0..3u32, 1..50u32), 600),
        even_only: bool,
        total in prop_oneof![0..4i64, 0..1200i64, 1197..=1200i64],
    ) {
        let series = |&(a, b, c): &(u32, u32, u32)| {
            let terms = [a, if even_only { 0 } else { b }, c].map(|ways| Wide::from(f64::from(ways)));
            Series { first: 0, terms: terms.into_iter().collect() }
        };
        let (parts, cancel) = (shapes.iter().map(series).collect::<Vec<_>>(), CancelToken::default());
        let full = outsides(&parts, total, &mut Budget::new(STEPS, &cancel)).unwrap();
        let quick = wide_outsides(&parts, total, &mut Budget::new(STEPS, &cancel)).unwrap();
        prop_assert_eq!(full.is_some(), quick.is_some());
        for ((part, full), quick) in parts.iter().zip(full.into_iter().flatten()).zip(quick.into_iter().flatten()) {
            let shares = |outside: &Series<Wide>| {
                let weights: Vec<Wide> = part.terms.iter().zip(outside.terms.iter()).map(|(&a, &b)| a * b).collect();
                let sum = weights.iter().fold(Wide::zero(), |sum, &weight| sum + weight);
                weights.iter().map(|weight| (weight.is_zero(), weight.over(sum))).collect::<Vec<_>>()
            };
            for (full, quick) in shares(&full).into_iter().zip(shares(&quick)) {
                prop_assert!(full.0 == quick.0 && (full.1 - quick.1).abs() < 1e-12, "{full:?} {quick:?}");
            }
        }
    }
}

#[test]
fn graphs_counts_and_estimates_together_keep_to_the_allowance() {
    // What grows only with the board, such as the groups and the answer, is outside the allowance.
    const LINEAR_BYTES: usize = 300 << 10;
    let cancel = CancelToken::default();
    let mut outcomes = std::collections::BTreeSet::new();
    // The boards have one large component, then several middling ones, then many small ones.
    for (period, seed) in [(100, 1), (16, 2), (12, 3), (10, 4)] {
        let (field, position) = lattice(40, period, seed);
        let deducer = Deducer::of(&position);
        let rules: Vec<Rule> = deducer.live_numbers().map(|site| deducer.rule(site)).collect();
        for allowance in (0..12).map(|step| (500_000.0 * 1.4f64.powi(step)) as usize) {
            let (analysis, peak) = peak_of(|| {
                let mut budget = Budget::new(STEPS, &cancel);
                let layouts = Layouts::with_allowance(&rules, |_| allowance, &mut budget).unwrap();
                layouts.analyse(deducer.undecided(), position.mines() as i64, &mut budget).unwrap()
            });
            assert!(peak <= allowance + LINEAR_BYTES, "period {period}: {peak} bytes of {allowance}");
            for &(site, chance) in &analysis.chances {
                assert_ne!(chance, if field.is_mine(deducer.cell(site)) { 0.0 } else { 1.0 });
            }
            outcomes.insert((analysis.tangled.is_empty(), analysis.exact));
        }
    }
    assert_eq!(outcomes.len(), 3, "the graphs, the counts, and neither should each run out: {outcomes:?}");
}

#[test]
fn a_hopeless_lattice_is_solved_within_the_stated_memory_and_claims_only_what_is_true() {
    let (field, position) = lattice(40, 100, 5);
    let (solution, peak) = peak_of(|| solve(&position).unwrap());
    assert!(peak < 180 << 20, "{peak} bytes");
    assert!(!solution.is_exact() && !solution.local_proofs().is_empty());
    assert!(solution.mines().iter().all(|&cell| field.is_mine(cell)));
    assert!(solution.safe().iter().all(|&cell| !field.is_mine(cell)));
}

fn huge(mines: usize, numbers: impl IntoIterator<Item = (u16, u16, u8)>) -> Solution {
    let size = Size::new(1000, 1000).unwrap();
    let mut tiles = vec![Tile::COVERED; size.area()];
    for (column, row, number) in numbers {
        tiles[size.index(Cell::new(column, row))] = Tile::open(number);
    }
    let solution = solve(&Position::new(size, mines, tiles)).unwrap();
    let expected: f64 = size.cells().filter_map(|cell| solution.probability(cell)).sum();
    assert!(solution.is_exact() && (expected - mines as f64).abs() < 1e-4, "{expected} mines expected");
    solution
}

/// Pairs of 1s that share one mine or have one each.
fn pairs() -> impl Iterator<Item = (u16, u16, u8)> {
    (0..100).flat_map(|x| (0..100).flat_map(move |y| [(x * 9 + 2, y * 9 + 2, 1), (x * 9 + 4, y * 9 + 2, 1)]))
}

#[test]
fn on_a_huge_board_the_total_decides_only_what_it_must() {
    // With as many mines as pairs, each pair shares its own; with one more, nothing is certain.
    assert_eq!(huge(10_000, pairs()).safe().len(), 1_000_000 - 20_000 - 30_000);
    for mines in [10_001, 150_000, 869_999] {
        let solution = huge(mines, pairs());
        assert!(solution.safe().is_empty() && solution.mines().is_empty(), "{mines}");
    }
    assert_eq!(huge(870_000, pairs()).mines().len(), 850_000);
}

#[test]
fn a_chance_too_near_an_end_for_a_float_is_still_no_certainty() {
    let (trace, one) = (Wide::TRACE, Wide::from(1.0));
    assert!(super::weight::chance(trace, one) > 0.0 && super::weight::chance(one, trace) < 1.0);
}

#[test]
fn an_impossible_position_says_where_or_why() {
    let cause = |text: &str| solve(&text.parse().unwrap()).unwrap_err();
    assert_eq!(cause("3x1x1\nHH2"), Impossible::Numbers(Cell::new(2, 0)));
    assert_eq!(cause("5x1x1\n1HHH1"), Impossible::TooFewMines);
    assert_eq!(cause("3x1x2\nH1H"), Impossible::TooManyMines);
}
