use std::sync::Arc;

use proptest::prelude::*;

use super::cases::Inference;
use super::proof::Reason;
use super::*;
use crate::board::{Level, Minefield};
use crate::game::{Game, Move, Phase};
use crate::generate::{Mode, Recipe};
use crate::language::Msg;
use crate::replay::{Event, Input, Replay};
use crate::solver::properties::{lattice, layouts, numbers, positions, share_with_mine};
use crate::solver::{Deducer, Status, solve};
use crate::testing::seeded;

fn bits(position: &Position, cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().map(|cell| 1 << position.size().index(cell)).sum()
}

/// Checks by brute force that each step follows from what it cites, and from no less.
fn check(position: &Position, proof: &Proof) -> Result<(), TestCaseError> {
    let (mut safe, mut mines) = (0, 0);
    for step in &proof.steps {
        let (new_safe, new_mines) = (bits(position, step.safe.clone()), bits(position, step.mines.clone()));
        let follows = |numbers: &[Cell], counted: bool| {
            let all = layouts(position, numbers, counted.then_some(position.mines())).unwrap();
            let mut fitting = all.into_iter().filter(|layout| layout & safe == 0 && layout & mines == mines);
            fitting.all(|layout| layout & new_safe == 0 && layout & new_mines == new_mines)
        };
        prop_assert!((new_safe | new_mines) != 0 && (new_safe | new_mines) & (safe | mines) == 0);
        prop_assert!(follows(&step.numbers, step.uses_mine_count));
        prop_assert!(!step.uses_mine_count || !follows(&step.numbers, false));
        for spare in &step.numbers {
            let fewer: Vec<Cell> = step.numbers.iter().copied().filter(|number| number != spare).collect();
            prop_assert!(!follows(&fewer, step.uses_mine_count), "{step:?} needs no {spare}");
        }
        if let Reason::Cases(lines) = &step.reason {
            let has_ended = match &lines[lines.len() - 1].inference {
                Inference::Total(sum) if sum.elsewhere.is_none() => sum.total() > sum.left,
                Inference::Total(sum) => sum.total() < sum.left,
                Inference::AndSoOn => lines.len() > 30,
                last => matches!(last, Inference::Broken { .. }),
            };
            prop_assert!(lines[0].inference == Inference::Suppose && has_ended, "{lines:?}");
        }
        (safe, mines) = (safe | new_safe, mines | new_mines);
    }
    prop_assert!((safe | mines) & bits(position, [proof.cell]) != 0);
    let (statements, solution) = (explain(proof, position).concat(), crate::solver::solve(position).unwrap());
    for &(cell, role) in statements.iter().flat_map(|statement| &statement.cells) {
        if let CellRole::Proven { mine } = role {
            prop_assert_eq!(solution.probability(cell), Some(f64::from(mine)));
        }
    }
    statements.iter().try_for_each(|statement| check_figures(position, statement))
}

/// Checks that what a statement takes off a number is exactly the mines that it shows beside that number.
fn check_figures(position: &Position, Statement { claim, cells }: &Statement) -> Result<(), TestCaseError> {
    let is_number = |role: &CellRole| matches!(role, CellRole::Number(_) | CellRole::Broken);
    let numbers: Vec<Cell> = cells.iter().filter(|(_, role)| is_number(role)).map(|&(cell, _)| cell).collect();
    let is_mine = |role: &CellRole| {
        matches!(
            role,
            CellRole::Counted | CellRole::Assumed { mine: true, .. } | CellRole::Follows { mine: true, is_new: false }
        )
    };
    let taken_off = match *claim {
        Claim::Number(Msg::StepSatisfied | Msg::ForcesSafe, shown, _) => vec![shown],
        Claim::Need(Msg::StepCornered | Msg::StepCorneredReduced | Msg::ForcesMines | Msg::StepReduction, need, _) => {
            vec![need.shown - need.needed]
        }
        Claim::SupposedNeeds(needs) => needs.map(|need| need.shown - need.needed).into(),
        Claim::MinesLeft(left) => {
            prop_assert_eq!(left as usize + cells.len(), position.mines());
            Vec::new()
        }
        _ => Vec::new(),
    };
    for (number, taken_off) in numbers.into_iter().zip(taken_off) {
        let shown_mines = cells.iter().filter(|(cell, role)| cell.distance(number) == 1 && is_mine(role)).count();
        prop_assert_eq!(shown_mines, usize::from(taken_off), "{:?}", claim);
    }
    Ok(())
}

/// Tries every set of uncertain cells for one that looks the same from outside in every layout.
fn judge_by_brute_force(position: &Position, all: &[u64], cell: Cell) -> Kind {
    let size = position.size();
    let chance = |cell| share_with_mine(all, size, cell);
    let covered = || size.cells().filter(|&cell| position.tile(cell).number().is_none());
    let uncertain = bits(position, covered().filter(|&cell| chance(cell) > 0.0 && chance(cell) < 1.0));
    let views: Vec<(u64, u64)> = size
        .cells()
        .filter(|&cell| chance(cell) < 1.0)
        .map(|cell| (bits(position, [cell]), bits(position, size.neighbours(cell))))
        .collect();
    let is_constant =
        |cells: u64| all.iter().all(|layout| (layout & cells).count_ones() == (all[0] & cells).count_ones());
    let is_pocket = |pocket: u64| {
        pocket & bits(position, [cell]) != 0
            && is_constant(pocket)
            && views.iter().all(|&(own, view)| own & pocket != 0 || is_constant(view & pocket))
    };
    let mut subsets = std::iter::successors(Some(uncertain), |&subset| (subset != 0).then(|| (subset - 1) & uncertain));
    match chance(cell) {
        1.0 => Kind::ProvenMine,
        _ if covered().all(|cell| chance(cell) > 0.0) || subsets.any(is_pocket) => Kind::ForcedGuess,
        _ => Kind::NeedlessGuess,
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn hints_are_sound_complete_and_minimal((_, position) in positions(), flags_first: bool) {
        let Some(all) = layouts(&position, &numbers(&position), Some(position.mines())) else { return Ok(()) };
        let covered = position.size().cells().filter(|&cell| position.tile(cell).number().is_none());
        let chances: Vec<(Cell, f64)> = covered.map(|cell| (cell, share_with_mine(&all, position.size(), cell))).collect();
        match hint(&position, None, flags_first, &CancelToken::default()).unwrap() {
            None => prop_assert!(chances.is_empty()),
            Some(Hint::Guess { probability, .. }) => {
                prop_assert!(chances.iter().all(|&(_, chance)| chance > 0.0 && chance > probability - 1e-9));
            }
            Some(Hint::Safe(proof)) => {
                prop_assert!(chances.contains(&(proof.cell, 0.0)));
                let has_wrong_flag = chances.iter().any(|&(cell, chance)| chance == 0.0 && position.tile(cell) == Tile::FLAG);
                prop_assert!(!(flags_first && has_wrong_flag) || position.tile(proof.cell) == Tile::FLAG);
                check(&position, &proof)?;
            }
        }
    }

    #[test]
    fn verdicts_equal_a_brute_force_judge((field, position) in positions()) {
        let Some(all) = layouts(&position, &numbers(&position), Some(position.mines())) else { return Ok(()) };
        for cell in field.size().cells().filter(|&cell| field.is_mine(cell)).take(3) {
            let verdict = Verdict::of(&position, &[cell], &mut Budget::new(STEPS, &CancelToken::default())).unwrap();
            prop_assert!((verdict.probability - share_with_mine(&all, field.size(), cell)).abs() < 1e-12);
            prop_assert_eq!(verdict.kind, judge_by_brute_force(&position, &all, cell), "{}", cell);
            let proof = verdict.proof(&position, &CancelToken::default());
            prop_assert_eq!(proof.is_none(), verdict.kind == Kind::ForcedGuess);
            proof.map_or(Ok(()), |proof| check(&position, &proof))?;
            prop_assert!(verdict.exact && serde_json::to_value(&verdict).unwrap().get("exact").is_none());
        }
    }

    #[test]
    fn a_hurried_verdict_is_right_or_says_that_it_is_not_exact((field, position) in positions(), steps in 0..3000usize) {
        let Some(all) = layouts(&position, &numbers(&position), Some(position.mines())) else { return Ok(()) };
        for cell in field.size().cells().filter(|&cell| field.is_mine(cell)).take(3) {
            let verdict = Verdict::of(&position, &[cell], &mut Budget::new(steps, &CancelToken::default())).unwrap();
            if verdict.exact {
                prop_assert!((verdict.probability - share_with_mine(&all, field.size(), cell)).abs() < 1e-12);
                prop_assert_eq!(verdict.kind, judge_by_brute_force(&position, &all, cell), "{}", cell);
            }
        }
    }

    #[test]
    fn whatever_windows_find_has_a_sound_proof((_, position) in positions()) {
        if layouts(&position, &[], None).is_none() {
            return Ok(());
        }
        let cancel = CancelToken::default();
        let solution = solve_near(&position, Cell::new(0, 0), &mut Budget::new(0, &cancel)).unwrap();
        if !solution.local_proofs().is_empty() {
            for &cell in solution.safe().iter().chain(solution.mines()) {
                check(&position, &prover::prove(&position, &solution, &[cell], cell, &cancel).unwrap())?;
            }
        }
    }
}

#[test]
fn in_a_tangle_local_proofs_give_verdicts_and_hints() {
    let (field, position) = lattice(40, 100, 5);
    let cancel = CancelToken::default();
    let solution = solve(&position).unwrap();
    assert!(!solution.is_exact());
    let mut simple = Deducer::of(&position);
    simple.settle();
    let is_hard = |cell: &Cell| simple.status(simple.site(*cell)) == Status::Undecided;

    let mine = solution.mines().iter().copied().find(is_hard).unwrap();
    let verdict = Verdict::of(&position, &[mine], &mut Budget::new(STEPS, &cancel)).unwrap();
    assert_eq!((verdict.kind, verdict.probability, verdict.exact), (Kind::ProvenMine, 1.0, true));
    let proof = verdict.proof(&position, &cancel).unwrap();
    assert!(proof.steps.last().unwrap().mines.contains(&mine));
    assert!(proof.steps.iter().all(|step| step.mines.iter().all(|&cell| field.is_mine(cell))));

    let safe = solution.safe().iter().copied().rfind(is_hard).unwrap();
    let mut tiles = position.tiles().to_vec();
    tiles[position.size().index(safe)] = Tile::FLAG;
    let flagged = Position::new(position.size(), position.mines(), tiles);
    let Ok(Some(Hint::Safe(proof))) = hint(&flagged, None, true, &cancel) else { panic!("no proof for {safe}") };
    assert_eq!(proof.cell, safe);
}

#[test]
fn what_stays_unknown_in_a_tangle_says_so() {
    // A 4 is met just as well with mines and safe cells swapped, so these numbers prove nothing.
    let rows = ["H".repeat(25), "H4".repeat(12) + "H"];
    let rows: Vec<&str> = (0..25).map(|row| rows[row % 2].as_str()).collect();
    let position: Position = format!("25x25x240\n{}", rows.join("\n")).parse().unwrap();
    let verdict = Verdict::of(&position, &[Cell::new(8, 8)], &mut Budget::new(1000, &CancelToken::default())).unwrap();
    let json = serde_json::to_value(&verdict).unwrap();
    assert_eq!((&json["kind"], &json["exact"]), (&"forced-guess".into(), &false.into()));
}

fn recipe(seed: u64) -> Recipe {
    Recipe::new(Level::Expert.spec(), Mode::NoGuess, seed)
}

#[test]
fn following_hints_alone_wins_a_thousand_expert_boards() {
    let cancel = CancelToken::default();
    for recipe in (0..1000).map(recipe) {
        let (mut game, mut cells) = (Game::undealt(recipe.spec), vec![recipe.spec.size().centre()]);
        game.lay(Arc::new(recipe.deal(cells[0], &cancel).unwrap()));
        while cells.iter().filter(|&&cell| game.play(Move::Open(cell))).count() > 0 && game.phase() == Phase::Playing {
            let Ok(Some(Hint::Safe(proof))) = hint(&game.position(), Some(cells[0]), true, &cancel) else { break };
            cells = proof.steps.into_iter().flat_map(|step| step.safe).collect();
        }
        assert_eq!(game.phase(), Phase::Won, "seed {}", recipe.seed);
    }
}

fn proof(text: &str, near: Option<Cell>) -> Proof {
    let Ok(Some(Hint::Safe(proof))) = hint(&text.parse().unwrap(), near, false, &CancelToken::default()) else {
        panic!("{text}")
    };
    proof
}

#[test]
fn known_patterns_are_named() {
    for (text, name, count) in [
        ("5x3x3\n11HHH\nHHHHH\nHHHHH", "1-1", 2),
        ("3x3x3\n121\nHHH\nHHH", "1-2-1", 3),
        ("4x3x3\n1221\nHHHH\nHHHH", "1-2-2-1", 4),
        ("4x4x4\n1H10\n2221\nHHHH\nHHHH", "1-1", 2),
    ] {
        let named = proof(text, Some(Cell::new(0, 0))).steps.into_iter().find_map(|step| match step.reason {
            Reason::Pair { pattern, .. } => pattern,
            _ => None,
        });
        assert_eq!(named.map(|pattern| (pattern.name, pattern.numbers.len())), Some((name, count)), "{text}");
    }
}

#[test]
fn the_shortest_proof_comes_first_and_then_the_nearest() {
    let two_alike = "11x1x4\n1H1HHHHH1H1";
    assert_eq!(proof(two_alike, Some(Cell::new(0, 0))).cell, Cell::new(3, 0));
    assert_eq!(proof(two_alike, Some(Cell::new(9, 0))).cell, Cell::new(7, 0));
    assert_eq!(proof("9x1x2\n1H1HHHHH0", Some(Cell::new(0, 0))).cell, Cell::new(7, 0));
}

#[test]
fn a_review_finds_the_guesses_and_the_hesitations() {
    let field = Minefield::read(&b".*..*.*"[..]).unwrap();
    let mut replay = Replay::new(Recipe { spec: field.spec(), ..recipe(0) }, Some(Arc::new(field)), Default::default());
    let clicks = [(0, 0), (100, 2), (5100, 5), (5300, 4)];
    replay.events = clicks.map(|(ms, column)| Event { ms, input: Input::OpenKey(Cell::new(column, 0)) }).into();
    let told = review(&replay, &CancelToken::default()).moments.into_iter().map(|moment| match moment.occasion {
        Occasion::Risk { verdict, survived } => {
            format!("{} {:?} {:.2} {survived}", moment.events, verdict.kind, verdict.probability)
        }
        Occasion::Hesitation { ms } => format!("{} waited {ms}", moment.events),
    });
    let expected = ["1 ForcedGuess 0.40 true", "2 waited 5000", "2 NeedlessGuess 0.67 true", "3 ProvenMine 1.00 false"];
    assert_eq!(told.collect::<Vec<_>>(), expected);
}

#[test]
fn the_review_of_an_endless_run_of_lucky_guesses_stops_and_says_so() {
    let size = crate::board::Size::new(1000, 1000).unwrap();
    let mines: Vec<bool> = size.cells().map(|cell| cell.column % 4 == 1 && cell.row % 4 == 1).collect();
    let field = Minefield::new(size, &mines).unwrap();
    let mut replay = Replay::new(Recipe::laid(field.spec()), Some(Arc::new(field)), Default::default());
    let guesses = size.cells().filter(|cell| cell.column % 8 == 2 && cell.row % 8 == 2).chain([Cell::new(1, 1)]);
    replay.events = guesses.map(|cell| Event { ms: 0, input: Input::OpenKey(cell) }).collect();
    let review = review(&replay, &CancelToken::default());
    assert!(!review.is_complete && (100..200).contains(&review.moments.len()));
    assert!(matches!(review.moments.last().unwrap().occasion, Occasion::Risk { survived: false, .. }));
}
