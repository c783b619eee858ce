use proptest::prelude::*;

use super::*;
use crate::board::{Cell, Minefield, zini};
use crate::game::Phase;
use crate::generate::Recipe;
use crate::replay::{Event, Input, MouseButton, Options, Point, Timeline};
use crate::testing::{minefields, play_randomly, random_steps, seeded};

fn replay(rows: &str, events: &[(u64, Input)]) -> Replay {
    let field = Minefield::read(rows.as_bytes()).unwrap();
    let events: Vec<Event> = events.iter().map(|&(ms, input)| Event { ms, input }).collect();
    let start = Replay::new(Recipe::laid(field.spec()), Some(field.into()), Options::default());
    Replay { clock_ms: events.last().unwrap().ms, events, ..start }
}

fn open(column: u16, row: u16) -> Input {
    Input::OpenKey(Cell::new(column, row))
}

fn flag(column: u16, row: u16) -> Input {
    Input::FlagKey(Cell::new(column, row))
}

fn analysis(replay: &Replay) -> Analysis {
    Analysis::of(replay, &CancelToken::default())
}

#[test]
fn time_is_moving_clicking_or_waiting() {
    let at = |x| Point { x, y: 8 };
    let (down, up) = (Input::Down(MouseButton::Left, at(40)), Input::Up(MouseButton::Left, at(40)));
    // The pointer rests, drifts and moves quickly, and a button is held too long.
    let events = [
        (0, open(0, 0)),
        (900, Input::Move(at(9))),
        (950, Input::Move(at(10))),
        (1000, Input::Move(at(40))),
        (1000, down),
        (1500, up),
    ];
    let time = analysis(&replay(".*.*.", &events)).time;
    assert_eq!((time.moving_ms, time.clicking_ms, time.waiting_ms(Reasoning::Guess)), (50, 200, 1250));
}

#[test]
fn a_place_that_is_recorded_twice_is_no_wait() {
    let at = |step: u64| Input::Move(Point { x: 8 + 2 * step as i32, y: 8 });
    let moves = (1..=20).flat_map(|step| [(10 * step, at(step - 1)), (10 * step, at(step))]);
    let events: Vec<(u64, Input)> = [(0, open(0, 0))].into_iter().chain(moves).collect();
    assert_eq!(analysis(&replay(".*.*.", &events)).time.moving_ms, 200);
}

#[test]
fn a_wait_goes_to_the_technique_of_the_move_after_it() {
    // A 1-2-1 faces the left end of the wall, and all along a single number shows a safe cell at the right.
    let rows = ".......\n.......\n.*.*..*\n*.*.*.*";
    let told = |moves: &[(u64, Input)]| {
        let analysis = analysis(&replay(rows, &[&[(0, open(0, 0))], moves].concat()));
        (Vec::from_iter(analysis.techniques()), analysis.findings().first().map(|finding| finding.cause))
    };
    let (techniques, cause) = told(&[(2000, open(2, 2))]);
    let [(pattern, (1, 2000))] = techniques[..] else { panic!("{techniques:?}") };
    assert!(pattern != Technique::Single && cause == Some(Cause::Pauses(pattern)));
    assert_eq!(told(&[(2000, open(1, 3))]), (vec![], Some(Cause::Guesses)));
}

#[test]
fn a_deduction_counts_once_with_flags_and_without() {
    let techniques = |rows, moves: &[(u64, Input)]| {
        Vec::from_iter(analysis(&replay(rows, &[&[(0, open(0, 0))], moves].concat())).techniques())
    };
    let wall = "...\n...\n*.*\n...\n.*.";
    let once = [(Technique::OneTwoOne, (1, 900))];
    assert_eq!(techniques(wall, &[(900, open(1, 2))]), once);
    assert_eq!(techniques(wall, &[(700, flag(0, 2)), (800, flag(2, 2)), (900, open(1, 1))]), once);
    let corner = "....\n....\n..*.\n...*";
    let once = [(Technique::Single, (1, 300))];
    assert_eq!(techniques(corner, &[(300, open(3, 2))]), once);
    assert_eq!(techniques(corner, &[(200, flag(2, 2)), (300, open(2, 1))]), once);
}

#[test]
fn a_wait_before_a_move_far_away_is_no_thinking_about_its_number() {
    let rows = "..*.........*..\n...............\n.*...........*.";
    let moves = [(0, open(7, 1)), (100, flag(2, 0)), (5100, flag(12, 0))];
    let analysis = analysis(&replay(rows, &moves));
    assert_eq!(analysis.findings()[0].cause, Cause::Looking(Looking::Travelling));
    assert_eq!((analysis.time.looking_ms(), analysis.time.total_ms()), (5000 - PAUSE_MS, 5100));
}

#[test]
fn a_flag_is_paid_for_by_the_clicks_that_its_chords_save() {
    let wasted = |inputs: &[Input]| {
        let events: Vec<(u64, Input)> = inputs.iter().map(|&input| (0, input)).collect();
        analysis(&replay("...\n.*.\n...", &events))
            .wastes
            .iter()
            .map(|waste| (waste.kind, waste.events))
            .collect::<Vec<_>>()
    };
    assert_eq!(wasted(&[open(0, 0), flag(1, 1), open(0, 0)]), []);
    assert_eq!(wasted(&[open(0, 0), open(1, 0), flag(1, 1), open(0, 0)]), [(WasteKind::Flag, 3)]);
    let (click, unpaid) = (WasteKind::Click, WasteKind::Flag);
    assert_eq!(wasted(&[open(0, 0), open(0, 0), flag(2, 2), flag(2, 2)]), [(click, 2), (unpaid, 3), (click, 4)]);
    let at = Point::centre_of(Cell::new(0, 0));
    let [left, right] = [MouseButton::Left, MouseButton::Right];
    assert_eq!(
        wasted(&[open(0, 0), flag(1, 1), Input::Down(right, at), Input::Down(left, at), Input::Up(left, at)]),
        []
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_parts_add_up_to_the_games_time_and_figures(field in minefields(8, 8), steps in random_steps()) {
        let steps = steps.into_iter().map(|(kind, x, y, ms)| (kind, x, y, ms % 30)).collect();
        let live = play_randomly(field, steps);
        let (analysis, timeline) = (analysis(live.replay()), Timeline::of(live.replay()));
        prop_assert_eq!(analysis.time.total_ms(), live.elapsed_ms());
        prop_assert!(analysis.losses.iter().map(|loss| loss.ms).sum::<u64>() <= live.elapsed_ms());
        prop_assert!(analysis.wastes.len() <= live.timed().clicks().total() as usize);
        for tally in &timeline.tallies {
            let then = live.replay().play_to(tally.events);
            // The 3BV is that of the last layout.
            if then.game().field() == live.game().field() {
                prop_assert_eq!(tally.solved_bbbv, then.measures().unwrap().solved_bbbv);
            }
        }
    }

    #[test]
    fn the_zini_path_wins_in_zini_clicks(field in minefields(12, 12)) {
        let clicks = zini(&field);
        let play = Replay::new(Recipe::laid(field.spec()), Some(field.into()), Options::default()).zini_play().play_all();
        prop_assert_eq!((play.game().phase(), play.clicks().total() as usize), (Phase::Won, clicks));
    }
}
