use super::*;
use crate::coach::{Attempts, Mistake, MistakeKind, Study, Technique};
use crate::store::{Answer, Database, Incoming, LedgerTime, Life, Note};
use crate::testing::stored_game;

const START: i64 = 20_000 * DAY_MS;

/// Stores a game that started at `at`, as if this had been found in it.
fn add_game(database: &mut Database, at: i64, study: Study) {
    let mut game = stored_game();
    (game.summary.life, game.summary.started_at) = (Life::Abandoned, Some(at));

    database.import(&Incoming { games: vec![game], ..Incoming::default() }, LedgerTime::default()).unwrap();
    let (game, _) = next_to_study(database).unwrap().remove(0);
    database.add_studies(&[(game, study)]).unwrap();
}

fn attempts(count: u32, missed: u32, ms: u64) -> Attempts {
    Attempts::sum((0..count).map(|index| Attempts::one(index >= missed, ms)))
}

fn add_attempts(database: &mut Database, day: i64, played: &[(Technique, Attempts)]) {
    add_game(database, START + day * DAY_MS, Study { attempts: played.iter().copied().collect(), ..Study::default() });
}

fn with_mistakes(kinds: &[MistakeKind]) -> Database {
    let mut database = Database::in_memory().unwrap();
    let mistake =
        |(remaining, &kind)| Mistake { kind, remaining, position: "4x3x3\n1110\nHH21\nHHHH".parse().unwrap() };
    add_game(
        &mut database,
        START,
        Study { mistakes: kinds.iter().enumerate().map(mistake).collect(), ..Study::default() },
    );
    database
}

fn due(database: &Database, now: i64) -> Vec<DueMistake> {
    Schedule::at(database, now).unwrap().due(database).map(Result::unwrap).collect()
}

fn answer(database: &mut Database, at: i64, technique: Technique, mistake: Option<i64>, is_right: bool) {
    let id = database.all_answers().unwrap().len() as i64;
    database
        .add_notes(&[Note::Answer(Answer { id, at, technique, mistake, is_right, ms: 1000, sprint: None })])
        .unwrap();
}

#[test]
fn over_a_month_a_missed_drill_returns_sooner_and_a_known_one_later() {
    let mut database = with_mistakes(&[MistakeKind::Loss, MistakeKind::LongWait]);
    let (mut known_days, mut missed_days, mut views) = (Vec::new(), Vec::new(), Vec::new());
    for day in 0..31 {
        // The player sits down at a slightly different time each evening.
        let now = START + day * DAY_MS + (day * 7 % 3) * HOUR_MS;
        for mistake in due(&database, now) {
            let is_known = mistake.kind == MistakeKind::Loss;
            if is_known {
                known_days.push(day);
                views.push(mistake.drill.position.text());
            } else {
                missed_days.push(day);
            }
            answer(&mut database, now, Technique::Single, Some(mistake.id), is_known || ![0, 1, 6].contains(&day));
        }
        assert!(due(&database, now + MINUTE_MS).is_empty());
        assert_eq!(due(&database, now + 11 * MINUTE_MS).len(), usize::from([0, 1, 6].contains(&day)));
    }
    assert_eq!(known_days, [0, 1, 4, 11, 27]);
    assert_eq!(missed_days, [0, 1, 2, 3, 6, 7, 8, 11, 18]);
    views.push("4x3x3\n1110\nHH21\nHHHH\n".into());
    assert_eq!(views.iter().collect::<std::collections::BTreeSet<_>>().len(), 6);
}

#[test]
fn slips_are_few_come_last_and_end_with_one_right_answer() {
    let mut database = with_mistakes(&[&[MistakeKind::Slip; 30][..], &[MistakeKind::NeedlessGuess]].concat());
    let first = due(&database, START);
    let kinds: Vec<MistakeKind> = first.iter().map(|mistake| mistake.kind).collect();
    assert_eq!(kinds, [MistakeKind::NeedlessGuess, MistakeKind::Slip, MistakeKind::Slip, MistakeKind::Slip]);
    for mistake in first {
        answer(&mut database, START, Technique::Single, Some(mistake.id), true);
    }
    assert_eq!(due(&database, START + 99 * DAY_MS).len(), 1);
}

#[test]
fn progress_follows_games_and_drills() {
    let mut database = Database::in_memory().unwrap();
    let now = START + 27 * DAY_MS;
    let to_train = |database: &Database| Progress::at(database, now).unwrap().to_train().technique;
    assert_eq!(to_train(&database), Technique::Single);
    for day in 0..28 {
        let hints = 3 - day as u32 / 7;
        let played = [(Technique::Single, attempts(10, 0, 1000)), (Technique::OneOne, attempts(4, hints, 1200))];
        add_game(&mut database, START + day * DAY_MS, Study { hints, attempts: played.into(), mistakes: Vec::new() });
    }
    let progress = Progress::at(&database, now).unwrap();
    assert_eq!(progress.hints_a_game, [None, None, None, None, Some(3.0), Some(2.0), Some(1.0), Some(0.0)]);
    let trends: Vec<_> = progress.skills[..3].iter().map(|skill| skill.tendency).collect();
    assert_eq!(trends, [Some(Tendency::Steady), Some(Tendency::Better), None]);
    assert_eq!((progress.skills[0].in_games.typical_ms(), progress.skills[1].in_games.missed), (Some(1000), 42));
    assert_eq!(to_train(&database), Technique::OneOne);
    for _ in 0..RIGHT_TO_LEARN {
        answer(&mut database, now, Technique::OneOne, None, true);
    }
    assert_eq!(to_train(&database), Technique::OneTwo);
}

#[test]
fn a_missed_technique_comes_before_one_that_has_only_been_rare() {
    let mut database = Database::in_memory().unwrap();
    let common = [Technique::Single, Technique::OneOne, Technique::OneTwo].map(|its| (its, attempts(10, 0, 1000)));
    for day in 0..7 {
        let holes = attempts(if day < 2 { 9 } else { 8 }, u32::from(day < 5), 1000);
        let rare = [(Technique::OneTwoOne, attempts(2, 0, 1000)), (Technique::Hole, holes)];
        add_attempts(&mut database, day, &[&common[..], &rare].concat());
    }
    let progress = Progress::at(&database, START).unwrap();
    assert_eq!((progress.to_train().technique, progress.to_train().in_games.count), (Technique::Hole, 58));
    assert_eq!(progress.to_sprint()[0], Technique::Hole);
}

#[test]
fn a_gain_is_told_after_training_and_ends_the_weakness() {
    let mut database = Database::in_memory().unwrap();
    let mut play = |days: std::ops::Range<i64>, hole_ms| {
        for day in days.clone() {
            let others = [(Technique::Single, attempts(30, 0, 1600)), (Technique::Reduction, attempts(5, 0, 2100))];
            add_attempts(&mut database, day, &[others[0], others[1], (Technique::Hole, attempts(3, 0, hole_ms))]);
        }
        let progress = Progress::at(&database, START).unwrap();
        for _ in 0..if days.end == 8 { RIGHT_TO_LEARN } else { 1 } {
            answer(&mut database, START + days.end * DAY_MS - HOUR_MS, Technique::Hole, None, true);
        }
        let gain = progress.latest_gain().map(|(technique, change)| (technique, change.before_ms, change.now_ms));
        (progress.weakness.map(|weakness| weakness.technique), gain)
    };
    assert_eq!(play(-20..-18, 3900), (None, None));
    assert_eq!(play(2..8, 3900), (Some(Technique::Hole), None));
    assert_eq!(play(8..9, 2100), (Some(Technique::Hole), None));
    assert_eq!(play(9..15, 2100), (None, Some((Technique::Hole, 3900, 2100))));
}

#[test]
fn the_misses_of_one_game_are_no_weakness() {
    let mut database = Database::in_memory().unwrap();
    add_attempts(&mut database, 0, &[(Technique::Hole, attempts(4, 4, 1000))]);
    assert_eq!(Progress::at(&database, START).unwrap().weakness, None);
}
