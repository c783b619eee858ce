//! The history's list, and its records.

use serde_json::{Value, json};

use crate::archive::replay;
use crate::home::Home;
use crate::player::{control, text};

fn label<'s>(state: &'s Value, id: &str) -> &'s str {
    control(state, id).expect(id)["label"].as_str().unwrap()
}

/// The time of each row.
fn times(state: &Value) -> Vec<String> {
    let rows = state["controls"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|control| control["id"].as_str().unwrap().starts_with("game-"));
    rows.map(|row| row["label"].as_str().unwrap().split("  ").nth(2).unwrap().into()).collect()
}

/// On a row whose 3BV is 6: a win with a flag, one without, a near miss, a loss, and three instant restarts.
fn grinder() -> Home {
    let home = Home::new();
    let board = home.write("board.txt", ".*.*.*.*.*.");
    let open = |cells: usize| (0..cells).map(|cell| format!("click left {} 0;", 2 * cell)).collect::<String>();
    let games = [
        format!("{} click right 1 0; wait 5000; click left 10 0", open(5)),
        format!("{} wait 7000; click left 10 0", open(5)),
        format!("{} wait 6000; click left 1 0", open(5)),
        format!("{} wait 4000; click left 1 0", open(2)),
        format!("{0} wait 100; key F2; {0} wait 200; click left 1 0; key F2; {0} wait 300", open(1)),
    ];
    home.start(&["--board", text(&board)]).play(&(games.join("; key F2;") + "; key F2"));
    home
}

#[test]
fn the_list_hides_restarts_and_is_filtered_and_sorted() {
    let home = grinder();
    let mut player = home.start(&[]);
    let state = player.play("key S; press all-games");
    assert_eq!(times(&state), ["4.00 s", "6.00 s", "7.00 s", "5.00 s"]);
    assert!(label(&state, "today").contains("7 played, 2 won") && label(&state, "restarts").contains("3 quick"));
    for (steps, expected) in [
        ("press sort-time", &["5.00 s", "7.00 s", "4.00 s", "6.00 s"][..]),
        ("press sort-time", &["7.00 s", "5.00 s", "6.00 s", "4.00 s"]),
        ("press expert-stats; press sort-speed", &["5.00 s", "7.00 s", "6.00 s", "4.00 s"]),
        ("press sort-result; press restarts", &["7.00 s", "5.00 s", "6.00 s", "4.00 s", "0.30 s", "0.20 s", "0.10 s"]),
        ("press filter-near-misses", &["6.00 s"]),
        ("press filter-wins; press filter-no-flags", &["7.00 s"]),
    ] {
        assert_eq!(times(&player.play(steps)), expected, "{steps}");
    }
}

#[test]
fn imported_games_are_paged_filtered_by_player_and_watched_in_turn() {
    let (home, files) = (Home::new(), Home::new());
    for number in 1..=40 {
        let header = format!("Player: {}\nTimestamp: {}", ["Even", "Odd"][number % 2], 1_500_000_000 + number);
        files.write(&format!("{number}.rawvf"), replay(&header, 1000 * number as u64));
    }
    home.run(&["import", text(files.0.path())]);
    let mut player = home.start(&[]);
    let first_page = times(&player.play("key S; press all-games; press sort-time"));
    assert_eq!(times(&player.play("press page-down"))[0], format!("{}.00 s", first_page.len() + 1));
    assert_eq!(times(&player.play("key PageDown; key PageDown; key PageDown")).last().unwrap(), "40.00 s");
    let state = player.play("press filter-player; press choice-2");
    assert_eq!(
        (label(&state, "filter-player"), &times(&state)[..2]),
        ("Even", &["2.00 s".to_owned(), "4.00 s".into()][..])
    );

    let state = player.play("key Down; key Down; key Down; key Down; key Down; key Return; expect screen viewer");
    assert!(label(&state, "origin").contains("Even · 2017-07-14") && label(&state, "origin").contains("RAWVF"));
    player.play(
        "press next-game; key ]; key End; expect elapsed_ms 6000; press previous-game; key End; expect elapsed_ms 4000",
    );
    assert_eq!(times(&player.play("key Escape; press filter-source; press choice-1")), [""; 0]);
}

#[test]
fn records_are_kept_with_and_without_flags_and_lead_to_their_games() {
    let (home, files) = (Home::new(), Home::new());
    let flagged = |ms| replay("", ms).replace("Events:\n", "Events:\n0.000 rc (24 8)\n0.000 rr (24 8)\n");
    for (name, game) in [("a", replay("", 2000)), ("b", replay("", 1500)), ("c", flagged(1000))] {
        files.write(&format!("{name}.rawvf"), game);
    }
    home.run(&["import", "--mine", text(files.0.path())]);
    let stats = home.stats().remove(0);
    assert_eq!(stats["with_flags"], json!({"time_ms": 1000, "3bv_per_s": 2.0, "ioe": 2.0 / 3.0}));
    assert_eq!((&stats["no_flags"]["time_ms"], &stats["best_ms_by_3bv"]), (&json!(1500), &json!([[2, 1000]])));

    let mut player = home.start(&[]);
    assert!(
        label(&player.play("key S; press all-games; press tab-records"), "record-no-flags-time")
            .contains("1.50 s · – · RAWVF")
    );
    player.play("press expert-stats; press best-at-2; key End; expect elapsed_ms 1000; key Escape; press tab-games; press own-3");
    assert_eq!(home.stats()[0]["best_ms"], 1500);
}

#[test]
fn recent_games_are_summed_and_a_finding_leads_to_its_example() {
    let home = grinder();
    let mut player = home.start(&[]);
    let state = player.play("key S; press all-games; press tab-slowness");
    assert!(label(&state, "finding-1").starts_with("2 pauses took 10.0 s"), "{}", label(&state, "finding-1"));
    assert!(player.play("press finding-1; expect screen viewer")["coach"].as_str().unwrap().contains("6.0 s pause"));
}

/// Imports a win of the player's own for each time, a day apart.
fn with_wins(times_ms: impl IntoIterator<Item = u64>) -> Home {
    let (home, files) = (Home::new(), Home::new());
    for (day, ms) in (0..).zip(times_ms) {
        // Each has its second safe cell in another place, so that no board is seen twice.
        let (board, x) =
            (format!("Width: 30\nHeight: 1\nBoard:\n0*{:*<28}", format!("{}0", "*".repeat(day))), 40 + 16 * day);
        let game = replay(&format!("Timestamp: {}", 1_500_033_600 + day * 86_400), ms);
        files.write(
            &format!("{day}.rawvf"),
            game.replace("(40 8)", &format!("({x} 8)")).replace("Width: 3\nHeight: 1\nBoard:\n0*0", &board),
        );
    }
    home.run(&["import", "--mine", text(files.0.path())]);
    home
}

#[test]
fn stats_ranks_the_best_times_and_tells_a_trend_only_from_enough_wins() {
    let state = with_wins([64_000, 98_000, 24_000]).start(&[]).play("key S");
    assert_eq!(times(&state), ["24.00 s", "1:04.00", "1:38.00"]);
    assert_eq!(label(&state, "trend"), "3 wins so far. 7 more for your trend!");

    let home = with_wins((0..20).map(|day| 60_000 - 1000 * day + 700 * (day % 2)));
    let mut player = home.start(&[]);
    assert!(label(&player.play("key S"), "trend").starts_with("You’re 19 s faster than"));
    let state = player.play("press all-games; press tab-progress; press expert-stats");
    assert_eq!(
        label(&state, "averages"),
        "Last 5 average 43.42 s · Last 12 average 46.85 s · Last 100 average – · \
         Wins under 50 s 9 · Wins under 1:00 19 · Wins under 1:10 20"
    );
    assert!(control(&state, "chart-speed").is_some() && control(&state, "chart-efficiency").is_some());
    player.play("key Escape; expect screen history; key Escape; expect screen game");
}

#[test]
fn the_list_is_narrowed_by_date_and_3bv_and_the_board_comes_from_a_list() {
    let home = with_wins((1..=9).map(|day| 1000 * day));
    home.start(&crate::player::SMALL).play(crate::player::WIN);
    let mut player = home.start(&[]);
    let typed = |text: &str| text.chars().map(|character| format!("key {character};")).collect::<String>();
    player.play("key S; press choose-board; press choice-0; press all-games; press filter-bounds");
    let state = player.play(&format!("{} key Tab; {} key Return", typed("2017-7-16"), typed("2017-07-15")));
    assert!(label(&state, "bounds-note").contains("wrong way round"));
    let state = player.play(&format!("{} key Return", typed("2017-07-17")));
    assert_eq!(times(&state), ["4.00 s", "3.00 s"]);
    assert_eq!(times(&player.play("press filter-bounds; press least-3bv; key 3; press apply")), [""; 0]);
    assert_eq!(times(&player.play("press filter-bounds; press clear-bounds")).len(), 9);
}

#[test]
fn of_an_archive_with_many_players_only_the_chosen_names_become_yours() {
    let (home, files) = (Home::new(), Home::new());
    for (number, name) in (1..).zip(["Ann", "Bob", "ann2"]) {
        files.write(&format!("{name}.rawvf"), replay(&format!("Player: {name}"), 1000 * number));
    }
    let mut player = home.start(&[]);
    let state =
        player.play(&format!("drop {}; press mine; press name-1; press name-3; press mine", text(files.0.path())));
    assert!(state["notice"].as_str().unwrap().starts_with("These 2 games"), "{state}");
    assert_eq!(times(&player.play("key S")), ["1.00 s", "3.00 s"]);
}
