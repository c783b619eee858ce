//! Records, streaks and first tries, where the daily board, imports, exports and deleting meet.

use std::fs;

use jiff::ToSpan;

use serde_json::{Value, json};

use crate::archive::replay;
use crate::daily::{choose_day, today};
use crate::home::{Home, clicks, generated, label, notice, seeded_win};
use crate::player::{Player, SMALL, WIN, control, run, text};

const MONDAY: [&str; 2] = ["--daily", "2026-03-02"];

/// Says how the big board of that day went.
pub fn told_of_day(player: &mut Player, day: &str) -> String {
    label(&player.play(&choose_day(day)), "board-big").split(" · ").skip(1).collect::<Vec<_>>().join(" · ")
}

fn play_monday(home: &Home, kind: char) {
    home.start(&MONDAY).play(&clicks(&generated(&MONDAY), 700, kind));
}

fn figures(home: &Home, names: &[&str]) -> Value {
    let stats = home.stats();
    names.iter().map(|name| stats[0][name].clone()).collect()
}

fn column(home: &Home, name: &str) -> Value {
    home.history().iter().map(|game| game[name].clone()).collect()
}

/// The history and the statistics, without the ids by which one database knows its games.
fn everything(home: &Home) -> (Vec<String>, Vec<Value>) {
    let mut games: Vec<String> =
        home.history().into_iter().map(|mut game| (game["id"].take(), game.to_string()).1).collect();
    games.sort();
    (games, home.stats())
}

fn backup(home: &Home) -> String {
    let path = home.path("backup.sqlite");
    home.run(&["backup", "--force", text(&path)]).json();
    text(&path).into()
}

fn export(home: &Home, which: &[&str]) -> String {
    let path = home.path("game.evf");
    home.run(&[&["export", "--force", text(&path)], which].concat()).json();
    text(&path).into()
}

fn import(home: &Home, arguments: &[&str]) -> Value {
    home.run(&[&["import", "--json"], arguments].concat()).json().remove(0)
}

fn exchange(one: &Home, other: &Home) {
    let files = [one, other].map(backup);
    import(one, &[&files[1]]);
    import(other, &[&files[0]]);
    assert_eq!(everything(one), everything(other));
}

#[test]
fn a_later_try_at_a_daily_board_is_in_no_figure_even_after_the_first_is_deleted() {
    let home = Home::new();
    ['.', '*', '.'].into_iter().for_each(|kind| play_monday(&home, kind));
    assert_eq!((figures(&home, &["played", "won", "streak"]), home.history().len()), (json!([1, 1, 1]), 3));
    assert!(label(&home.start(&[]).play("key S; press all-games"), "today").contains("1 played"));

    let home = Home::new();
    play_monday(&home, '*');
    home.run(&["delete", "1"]).json();
    assert_eq!(told_of_day(&mut home.start(&[]), MONDAY[1]), "Not this time · You can still solve it for fun.");
    play_monday(&home, '.');
    assert_eq!(figures(&home, &["played", "best_ms", "streak"]), json!([0, null, 0]));
}

#[test]
fn two_computers_agree_that_a_daily_which_was_lost_first_sets_no_record() {
    let [first, second] = [(); 2].map(|()| Home::new());
    play_monday(&first, '*');
    play_monday(&second, '.');
    exchange(&first, &second);
    assert_eq!(figures(&second, &["played", "won", "best_ms"]), json!([1, 0, null]));
}

#[test]
fn an_imported_win_sets_no_record_where_its_board_had_been_played_before() {
    let board = generated(&["--seed", "1"]);
    for (kinds, best_ms) in [(['*', '.'], json!(null)), (['.', '*'], json!(700))] {
        let (here, elsewhere) = (Home::new(), Home::new());
        for kind in kinds {
            if kind == '*' { &here } else { &elsewhere }.start(&["--seed", "1"]).play(&clicks(&board, 700, kind));
        }
        import(&here, &["--mine", &export(&elsewhere, &["--last"])]);
        assert_eq!(here.stats()[0]["best_ms"], best_ms);
    }
}

#[test]
fn someone_elses_earlier_game_costs_a_record_only_once_it_is_here() {
    let [friend, before, after] = [(); 3].map(|()| Home::new());
    play_monday(&friend, '.');
    let file = export(&friend, &["--last"]);
    import(&before, &[&file]);
    [&before, &after].into_iter().for_each(|home| home.start(&MONDAY).send(&clicks(&generated(&MONDAY), 900, '.')));
    import(&after, &[&file]);
    assert_eq!([&before, &after].map(|home| home.stats()[0]["best_ms"].take()), [json!(null), json!(900)]);
}

#[test]
fn a_game_takes_the_place_of_its_own_export_in_either_order_even_if_that_was_deleted() {
    let first = Home::new();
    play_monday(&first, '.');
    let (file, database) = (export(&first, &["--last"]), backup(&first));
    for (order, deletes) in [([&file, &database], false), ([&database, &file], false), ([&file, &database], true)] {
        let second = Home::new();
        import(&second, &["--mine", order[0]]);
        if deletes {
            second.run(&["delete", "1"]).json();
        }
        import(&second, &["--mine", order[1]]);
        assert_eq!(everything(&second), everything(&first));
        assert_eq!(told_of_day(&mut second.start(&[]), MONDAY[1]), "0.70 s · Solved on your first try!");
    }
}

#[test]
fn two_endings_of_one_start_are_both_kept_and_the_later_sets_no_record() {
    let board = generated(&["--seed", "1"]);
    for (loss_ms, is_loss_first) in [(60_000, true), (1000, true), (1000, false)] {
        let [first, second] = [(); 2].map(|()| Home::new());
        first.start(&["--seed", "1"]).play("click left 4 4");
        import(&second, &[&backup(&first)]);
        let mut endings = [(&first, loss_ms, '*'), (&second, 4000, '.')];
        endings.rotate_left(usize::from(!is_loss_first));
        for (home, ms, kind) in endings {
            home.start(&[]).play(&clicks(&board, ms, kind));
        }
        exchange(&first, &second);
        let best_ms = if is_loss_first { json!(null) } else { json!(4000) };
        assert_eq!(figures(&first, &["played", "won", "best_ms"]), json!([2, 1, best_ms]));
    }
}

#[test]
fn a_win_that_comes_as_a_replay_is_kept_beside_a_copy_that_lost_or_is_unfinished() {
    let board = generated(&["--seed", "1"]);
    let [first, second, third] = [(); 3].map(|()| Home::new());
    first.start(&["--seed", "1"]).play("click left 4 4");
    let unfinished = backup(&first);
    import(&second, &[&unfinished]);
    first.start(&[]).play(&clicks(&board, 1000, '*'));
    second.start(&[]).play(&clicks(&board, 4000, '.'));
    let win = export(&second, &["--last"]);
    import(&first, &["--mine", &win]);
    assert_eq!((column(&first, "result"), figures(&first, &["best_ms"])), (json!(["lost", "won"]), json!([null])));

    import(&third, &["--mine", &win]);
    import(&third, &[&unfinished]);
    assert_eq!(column(&third, "result"), json!(["won"]));
    third.start(&[]).play("expect phase playing; expect can_set_record false");
}

#[test]
fn clearing_a_loss_makes_no_record_of_a_later_win_elsewhere() {
    let [first, second] = [(); 2].map(|()| Home::new());
    play_monday(&first, '*');
    play_monday(&second, '.');
    first.start(&[]).play("key S; press all-games; press clear-history; press confirm");
    exchange(&first, &second);
    assert_eq!(figures(&second, &["best_ms"]), json!([null]));
}

#[test]
fn a_deleted_game_keeps_its_place_in_a_streak_here_and_elsewhere_and_a_backup_brings_it_back() {
    let [home, other] = [(); 2].map(|()| Home::new());
    for (seed, kind) in [("1", '.'), ("2", '*'), ("3", '.')] {
        home.start(&["--seed", seed]).play(&clicks(&generated(&["--seed", seed]), 700, kind));
    }
    let (whole, before) = (home.write("whole.sqlite", fs::read(backup(&home)).unwrap()), everything(&home));
    home.run(&["delete", "2"]).json();
    exchange(&home, &other);
    assert_eq!(figures(&other, &["played", "streak", "best_streak"]), json!([2, 1, 1]));
    assert_eq!(import(&home, &[text(&whole)]), json!({ "added": 1, "known": 2, "failed": 0 }));
    assert_eq!(everything(&home), before);

    home.start(&[]).play("key S; press all-games; press clear-history; press confirm");
    home.start(&["--seed", "1"]).play("click left 4 4; expect can_set_record false; key F2");
    import(&home, &[text(&whole)]);
    assert_eq!(home.stats()[0]["best_ten_ms"], json!([700, 700]), "clearing took no record from the backup");
}

#[test]
fn every_way_to_see_an_unfinished_game_costs_its_record_and_merely_watching_does_not() {
    let viewer_steps = [
        "key E",
        "key H; key Escape",
        "key O",
        "key W; key W",
        "key A; key Escape",
        "press share; press copy-link; key Escape",
    ];
    for (steps, can_set_record) in viewer_steps
        .map(|steps| (steps, false))
        .into_iter()
        .chain([("key Home; key End; press share; press copy; key Escape", true)])
    {
        let home = Home::new();
        home.start(&["--seed", "1"]).play(&format!(
            "click left 4 4; key F2; key S; press all-games; press game-1; key End; {steps}; expect screen viewer"
        ));
        home.start(&[]).play(&format!("key ctrl+Z; expect can_set_record {can_set_record}; {}", seeded_win("1", 50)));
        assert_eq!(column(&home, "can_set_record"), json!([can_set_record]), "{steps}");
    }
    let home = Home::new();
    home.start(&["--seed", "1"]).play("click left 4 4; key F2");
    home.run(&["export", "--id", "1", text(&home.path("settings.toml"))]).failed(1, "own files");
    home.start(&[]).play("key ctrl+Z; expect can_set_record true; key F2");
    export(&home, &["--id", "1"]);
    home.start(&[]).play("key ctrl+Z; expect can_set_record false");
}

#[test]
fn a_daily_board_that_is_played_early_gets_no_record_and_no_star_when_its_day_comes() {
    let (home, day) = (Home::new(), today().saturating_add(2.days()));
    let options = ["--daily", &day.to_string()];
    let mut player = home.start(&options);
    let won = player.play(&format!("expect can_set_record false; {}", clicks(&generated(&options), 700, '.')));
    assert!(label(&won, "result").contains("Solved early"), "{won}");
    assert_eq!(figures(&home, &["best_ms", "streak"]), json!([null, 0]));
    // The calendar stays open while the days pass.
    let calendar = player.play("press daily; wait 172800000");
    assert!(label(&calendar, &format!("day-{}", day.day())).ends_with(" · Not solved on the day"));
    assert!(label(&calendar, "board-big").contains("Solved! · Only a first try"));
}

#[test]
fn a_clock_that_is_set_back_changes_no_star_and_no_streak() {
    let home = Home::new();
    play_monday(&home, '.');
    let an_hour_ahead =
        "UPDATE games SET started_at = started_at + 3.6e6, began = began + 3.6e9, ended = ended + 3.6e9;
        UPDATE head SET latest = latest + 3.6e9";
    rusqlite::Connection::open(home.path("games.sqlite")).unwrap().execute_batch(an_hour_ahead).unwrap();
    play_monday(&home, '*');
    assert_eq!(figures(&home, &["played", "won", "streak", "best_ms"]), json!([1, 1, 1, 700]));
    assert_eq!(told_of_day(&mut home.start(&[]), MONDAY[1]), "0.70 s · Solved on your first try!");
}

#[test]
fn a_files_word_for_its_mode_is_judged_and_kept() {
    for (word, mode, is_assisted, can_set_record) in [
        ("Classic", "classic", false, true),
        ("Cheat (hinted)", "classic", true, false),
        ("classic ng", "no-guess", false, true),
        ("Classic NG", "no-guess", false, true),
        ("Eff Boards", "classic", false, false),
        ("Something new", "classic", false, false),
    ] {
        let home = Home::new();
        import(&home, &["--mine", text(&home.write("a.rawvf", replay(&format!("Mode: {word}"), 900)))]);
        let told = (column(&home, "mode"), home.games()[0].contains("assisted"), column(&home, "can_set_record"));
        assert_eq!(told, (json!([mode]), is_assisted, json!([can_set_record])), "{word}");
        let database = rusqlite::Connection::open(home.path("games.sqlite")).unwrap();
        assert_eq!(database.query_one("SELECT mode_word FROM games", [], |row| row.get(0)), Ok(word.to_owned()));
    }
}

#[test]
fn an_export_keeps_its_mode_its_help_and_its_time() {
    let code = generated(&["--seed", "1"])["code"].as_str().unwrap().to_owned();
    let undone = format!("click left 4 4; wait 30000; key ctrl+Z; {}", seeded_win("1", 3000));
    for (options, steps, evf_mode, told) in [
        (["--seed", "1"], format!("click left 4 4; key H; {}", seeded_win("1", 50)), 2, "won 50 assisted"),
        (["--code", &code], seeded_win("1", 50), 1, "won 50"),
        (["--code", &code], format!("click left 4 4; key O; {}", seeded_win("1", 50)), 2, "won 50 assisted"),
        (["--seed", "1"], undone, 2, "won 33000 assisted"),
        (["--seed", "1"], "click left 4 4; wait 1234; key F2".into(), 5, "abandoned 1234"),
    ] {
        let [first, second] = [(); 2].map(|()| Home::new());
        first.start(&options).play(&steps);
        let file = export(&first, &["--id", &first.history()[0]["id"].to_string()]);
        import(&second, &["--mine", &file]);
        assert_eq!(
            (fs::read(file).unwrap()[9], second.games(), first.games()),
            (evf_mode, vec![told.into()], vec![told.into()])
        );
        assert_eq!(
            ["mode", "can_set_record"].map(|name| column(&second, name)),
            [json!(["no-guess"]), json!([evf_mode == 5])]
        );
    }
}

#[test]
fn the_window_compares_classic_games_with_one_kind_of_first_click_and_stats_keeps_its_line() {
    let home = Home::new();
    let results = [("safe", "1", 900), ("opening", "2", 500), ("safe", "3", 700), ("opening", "4", 600)].map(
        |(click, seed, ms)| {
            let options = ["--mode", "classic", "--first-click", click, "--seed", seed];
            label(&home.start(&options).play(&clicks(&generated(&options), ms, '.')), "result")
        },
    );
    assert_eq!(
        results.each_ref().map(|result| result.contains("New record") || result.contains("First win on")),
        [true, false, true, false]
    );
    assert!(results[2].contains("0.20 s faster") && results[3].contains("Your best is 0.50 s"), "{results:?}");
    assert_eq!((home.stats().len(), figures(&home, &["played", "best_ms"])), (1, json!([4, 500])));
}

#[test]
fn imports_stay_out_of_the_win_rate_and_are_claimed_by_the_game_not_by_the_file() {
    let (home, files) = (Home::new(), Home::new());
    let board = home.write("board.txt", ".*.");
    home.start(&["--board", text(&board)]).play("click left 1 0; wait 700; key F2; click left 0 0; click left 2 0");
    for ms in [100, 200, 300] {
        let file = files.write(&format!("{ms}.rawvf"), replay("Player: A", ms));
        run(&["export", text(&file), text(&file.with_extension("evf"))], "").json();
    }
    let claimed = home.start(&[]).play(&format!("drop {}; press mine", files.0.path().display()));
    assert_eq!(notice(&claimed), "These 3 games now count as yours.");
    assert!(home.run(&["stats"]).stdout.contains("played 2, won 1 (50%), streak 0 (best 0)\n  imported 3, won 3"));
    assert!(
        label(&home.start(&[]).play("key S; press all-games; press tab-progress"), "totals").contains("Won (50%) 1")
    );
}

#[test]
fn a_backup_carries_the_players_name() {
    let (first, second) = (Home::with_settings("player = \"Ann\""), Home::new());
    first.start(&SMALL).play(WIN);
    import(&second, &[&backup(&first)]);
    assert_eq!(column(&second, "player"), json!(["Ann"]));
}

#[test]
fn the_daily_can_be_chosen_from_practice_on_it_and_its_size_never_becomes_the_level() {
    let home = Home::new();
    let mut player = home.start(&MONDAY);
    player.play(&format!("{}; key R; key End; press play-on", clicks(&generated(&MONDAY), 700, '*')));
    told_of_day(&mut player, MONDAY[1]);
    player.play("press play-big; expect remaining 71; expect assisted false");
    let state = Home::new().start(&["--daily", "2026-03-07"]).play("expect mines 130; key M");
    assert_eq!(
        (&state["mines"], &state["mode"], control(&state, "back-to-game")),
        (&json!(10), &json!("classic"), None)
    );
}

#[test]
fn a_hint_never_advises_a_mine_that_was_hit_before_a_restart() {
    let home = Home::new();
    for (mine, board) in [(0, "*.\n..\n.."), (1, ".*\n..\n..")] {
        let file = home.write("board.txt", board);
        home.start(&["--board", text(&file)]).play(&format!("click left 0 2; click left {mine} 0; key ctrl+Z"));
        let mut player = home.start(&[]);
        let (plain, hinted) = (player.look(""), player.look("key H; key H"));
        assert_eq!([mine, 1 - mine].map(|column| plain.cell(column, 0) == hinted.cell(column, 0)), [true, false]);
    }
}
