use std::collections::BTreeSet;

use super::*;
use crate::board::Symmetry;
use crate::solver::{Layouts, Rule, STEPS};
use crate::work::Budget;

/// The easiest of single numbers (0), pairs (1), all numbers (2) and the mine total (3) that finds a safe cell.
fn kind_needed(position: &Position) -> usize {
    let mut board = by_single_numbers(position);
    if !board.safe.is_empty() || board.mines() == position.mines() {
        return 0;
    }
    board.settle();
    if !board.safe.is_empty() {
        return 1;
    }
    let rules: Vec<Rule> = board.live_numbers().map(|site| board.rule(site)).collect();
    let layouts = Layouts::new(&rules, &mut Budget::new(STEPS, &CancelToken::default())).unwrap();
    if layouts.certain().iter().any(|&(_, mine)| !mine) { 2 } else { 3 }
}

#[test]
fn a_drill_needs_its_technique_and_nothing_easier_finds_a_safe_cell() {
    let cancel = CancelToken::default();
    for (technique, kind) in Technique::ALL.into_iter().zip([0, 1, 1, 1, 1, 1, 1, 2, 2, 3]) {
        let mut corners = BTreeSet::new();
        for seed in 0..24 {
            let drill = Drill::deal(technique, seed, &cancel).unwrap();
            assert_eq!((drill.technique, kind_needed(&drill.position)), (technique, kind), "{}", drill.position.text());
            let mines = solve(&drill.position).unwrap().mines().to_vec();
            let mut flags = drill.position.size().cells().filter(|&cell| drill.position.tile(cell) == Tile::FLAG);
            assert!(flags.all(|cell| mines.contains(&cell)));
            corners.insert(drill.proof().map(|proof| (proof.cell.column < 4, proof.cell.row < 4)));
        }
        assert_eq!(corners.len(), 4, "{technique:?}");
    }
}

#[test]
fn the_patterns_get_their_names_however_they_are_turned() {
    for (text, technique) in [
        ("3x2x1 010 HHH", None),
        ("3x3x2 111 HHH HHH", Some(Technique::OneOne)),
        ("3x3x3 121 HHH HHH", Some(Technique::OneTwoOne)),
        ("3x4x4 1H1 232 HHH HHH", Some(Technique::Reduction)),
    ] {
        let position: Position = text.replace(' ', "\n").parse().unwrap();
        for symmetry in Symmetry::ALL {
            let drill = Drill::of(symmetry.of_position(&position), &CancelToken::default());
            assert_eq!(drill.map(|drill| drill.technique), technique, "{text}");
        }
    }
}

#[test]
fn an_endgame_has_nothing_safe_and_a_safest_cell_that_is_not_the_best() {
    for seed in 0..20 {
        let drill = Drill::deal(Technique::Endgame, seed, &CancelToken::default()).unwrap();
        assert!(solve(&drill.position).unwrap().safe().is_empty());
        let (best, others) = drill.guesses().split_at(drill.answers.len());
        let risk = best.iter().map(|guess| guess.probability).fold(0.0, f64::max);
        assert!(others.iter().any(|other| other.probability < risk + 1e-6 && other.score < best[0].score));
    }
}

#[test]
fn patterns_are_argued_as_in_their_lessons_and_truly() {
    use crate::coach::{CellRole, Claim, explain};
    use crate::language::Msg;
    for (technique, seed) in Technique::proving().flat_map(|its| (0..12).map(move |seed| (its, seed))) {
        let drill = Drill::deal(technique, seed, &CancelToken::default()).unwrap();
        let solution = solve(&drill.position).unwrap();
        let statements = explain(drill.proof().unwrap(), &drill.position).concat();
        let has = |wanted: fn(&Claim) -> bool| statements.iter().any(|statement| wanted(&statement.claim));
        assert_eq!(has(|claim| matches!(claim, Claim::Plain(Msg::PatternHole))), technique == Technique::Hole);
        assert!(
            has(|claim| matches!(claim, Claim::Number(Msg::PatternBothEnds, ..)))
                || !matches!(technique, Technique::OneTwoOne | Technique::OneTwoTwoOne)
        );
        assert!(!has(|claim| matches!(claim, Claim::Plain(Msg::SupposeMine | Msg::SupposeSafe))));
        for &(cell, role) in statements.iter().flat_map(|statement| &statement.cells) {
            if let CellRole::Proven { mine } = role {
                assert_eq!(solution.probability(cell), Some(f64::from(mine)), "{}", drill.position.text());
            }
        }
    }
}
