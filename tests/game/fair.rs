//! Fair and Strict, and what they do to the other features.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::home::{Home, game, generated, label};
use crate::player::{Player, run, text};

/// The first click leaves a coin toss in the right column, with the mine at the top.
const TOSS: &str = "...*\n....\n";
const EXPERT: [&str; 6] = ["--level", "expert", "--mode", "fair", "--seed", "3"];

fn on_toss(home: &Home, options: &[&str]) -> Player {
    home.start(&[&["--board", text(&home.write("toss.txt", TOSS))], options].concat())
}

/// Opens what is safe, or else the likeliest cell to hold a mine.
fn next_clicks(state: &Value) -> String {
    let rows: Vec<String> = serde_json::from_value(state["rows"].clone()).unwrap();
    let position = format!("{}x{}x{}\n{}", state["width"], state["height"], state["mines"], rows.join("\n"));
    let position: minesweeper::Position = position.parse().unwrap();
    let solution = minesweeper::solve(&position).unwrap();
    let cells = (0..position.height() as u16)
        .flat_map(|row| (0..position.width() as u16).map(move |column| minesweeper::Cell::new(column, row)));
    let risks = cells.filter_map(|cell| Some((cell, solution.probability(cell).filter(|&risk| risk < 1.0)?)));
    let likeliest = risks.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell);
    let cells = if solution.safe().is_empty() { likeliest.as_slice() } else { solution.safe() };
    cells.iter().map(|cell| format!("click left {} {};", cell.column, cell.row)).collect::<String>() + "wait 100"
}

fn play_out(player: &mut Player) -> Value {
    let mut state = player.play("");
    while state["phase"] == "playing" {
        state = player.play(&next_clicks(&state));
    }
    state
}

#[test]
fn a_forced_guess_is_spared_and_told_of_everywhere() {
    let home = Home::new();
    let mut player = on_toss(&home, &["--mode", "fair"]);
    let hint = player.play("click left 0 0; wait 500; expect mode fair; expect strict false; key H");
    assert!(hint["coach"].as_str().unwrap().contains("any guess is safe now"));
    let won = player.play("click left 3 0; expect phase won; expect rescues 1");
    assert!(label(&won, "result").contains("1 rescue") && won["rows"] == json!(["0011", "001F"]));
    assert_eq!(label(&player.play("key R; expect rescues 0"), "mark-1"), "Forced guess: the mine moved");
    assert!(player.play("key N")["coach"].as_str().unwrap().starts_with("Rescued!"));
    player.play("key End; expect rescues 1; key Home; expect rescues 0");
}

#[test]
fn after_an_undo_the_hint_and_the_engine_keep_to_what_was_shown() {
    let home = Home::new();
    let start = |board: &str| home.start(&["--mode", "fair", "--board", text(&home.write("board.txt", board))]);
    let hint = start("*...*\n.....").play("click left 2 0; click left 0 1; key ctrl+Z; key H");
    assert!(hint["coach"].as_str().unwrap().contains("opened the ticked cell before"));
    start("..*.*\n*....").play(&format!(
        "click left 1 0; click left 0 0; key ctrl+Z; key A; {} expect phase won",
        "wait 9000;".repeat(20)
    ));
}

#[test]
fn a_flag_that_a_mine_moves_under_counts_as_a_flag() {
    let home = Home::new();
    on_toss(&home, &["--mode", "fair"]).play("click left 0 0; click right 3 1; click left 3 0; expect phase won");
    assert_eq!(home.history()[0]["no_flags"], false);
}

#[test]
fn a_chord_is_never_spared_and_classic_spares_nothing() {
    let home = Home::new();
    let lost =
        on_toss(&home, &["--mode", "fair"]).play("click left 0 0; click right 3 1; click left 2 0; expect phase lost");
    assert!(label(&lost, "result").contains("click the cell instead") && lost["verdict"]["kind"] == "forced-guess");
    on_toss(&home, &["--mode", "classic"]).play("click left 0 0; click left 3 0; expect phase lost; expect rescues 0");
}

#[test]
fn strict_loses_every_needless_guess_and_shows_the_safe_cell() {
    for (mode, number) in [("no-guess", 6), ("fair", 7)] {
        let (home, options) = (Home::new(), ["--level", "expert", "--mode", mode, "--strict", "--seed", "1"]);
        let board = generated(&options);
        let column = board["rows"][0].as_str().unwrap().find('.').unwrap();
        let lost = home
            .start(&options)
            .play(&format!("click left 15 8; wait 4000; click left {column} 0; expect strict true"));
        assert_eq!(lost["verdict"]["kind"], "needless-guess");
        assert!(label(&lost, "result").contains("the ticked cell was safe. · In Strict"), "{lost}");

        let (other, file) = (Home::new(), home.path("lost.evf"));
        home.run(&["export", "--last", text(&file)]).json();
        assert_eq!(home.read("lost.evf")[8..10], [0, number]);
        other.run(&["import", "--json", "--mine", text(&file)]).json();
        for line in [&home.history()[0], &other.history()[0]] {
            assert_eq!([&line["mode"], &line["strict"], &line["result"]], [&json!(mode), &json!(true), &json!("lost")]);
        }
        let shared = format!("expect mode {mode}; expect strict true");
        Player::start(&["--code", board["code"].as_str().unwrap()]).play(&shared);
    }
}

#[test]
fn a_rescued_win_is_a_record_of_its_own_and_one_game_after_any_export() {
    let (home, other) = (Home::new(), Home::new());
    assert_eq!(
        generated(&EXPERT)["rows"],
        generated(&["--level", "expert", "--mode", "classic", "--seed", "3"])["rows"]
    );
    let won = play_out(&mut home.start(&EXPERT));
    assert!(won["phase"] == "won" && won["rescues"].as_u64() > Some(0) && won["can_set_record"] == true);
    let stats = &home.stats()[0];
    assert_eq!(
        [&stats["mode"], &stats["strict"], &stats["best_ms"]],
        [&json!("fair"), &json!(false), &won["elapsed_ms"]]
    );

    let (file, backup) = (home.path("won.evf"), home.path("backup.sqlite"));
    home.run(&["export", "--last", text(&file)]).json();
    home.run(&["backup", text(&backup)]).json();
    let review = &run(&["review", "--json", text(&file)], "").json()[0];
    assert_eq!([&review["result"], &review["3bv"]], [&json!("won"), &home.history()[0]["3bv"]]);
    for (importer, file) in [(&home, &file), (&other, &file), (&other, &backup)] {
        importer.run(&["import", "--json", "--mine", text(file)]).json();
        let [line] = &importer.history()[..] else { panic!("it is there twice") };
        assert_eq!([&line["rescues"], &line["can_set_record"]], [&won["rescues"], &json!(true)]);
        assert_eq!(importer.stats()[0]["best_ms"], stats["best_ms"]);
    }
    home.start(&EXPERT).play("click left 29 15; expect can_set_record false");
}

#[test]
fn the_engine_wins_every_fair_game() {
    let result =
        run(&["simulate", "--json", "--level", "intermediate", "--mode", "fair", "--count", "40", "--seed", "1"], "");
    assert_eq!(result.json()[0]["won"], 40);
    let mut player = Player::start(&["--size", "9x9", "--mines", "30", "--mode", "fair", "--seed", "1"]);
    let watched = player.play(&format!("key A; {} expect mode fair; expect phase won", "wait 9000;".repeat(60)));
    assert!(watched["rescues"].as_u64() > Some(0));
}

#[test]
fn rules_that_cannot_go_together_are_refused() {
    run(&["generate", "--mode", "classic", "--strict"], "").failed(2, "`--strict` goes with");
    run(&["generate", "--mode", "fair", "--logic", "hard"], "").failed(2, "`--mode fair`");
    run(&["generate", "--mode", "fair", "--size", "101x100", "--mines", "9"], "").failed(2, "up to 10000 cells");
    Home::with_settings("mode = \"fair\"\nstrict = true\nlevel = \"101x100/9\"")
        .start(&[])
        .play("expect mode classic; expect strict false");
    Home::with_settings("mode = \"fair\"\nstrict = true")
        .start(&[])
        .play("expect strict true; key M; expect mode no-guess; key M; expect mode classic; expect strict false");
}

#[test]
fn no_shown_number_changes_through_undo_kills_and_a_second_window() {
    let mut rescues = 0;
    for seed in 0..4u64 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let home = Home::with_settings(&format!("mode = \"fair\"\nstrict = {}\nlevel = \"9x9/28\"", seed % 2 == 0));
        let mut player = home.start(&["--seed", &seed.to_string()]);
        let (mut state, mut shown) = (player.play("click left 4 4"), BTreeMap::new());
        while state["phase"] != "won" {
            let rows: String = state["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
            for (index, number) in rows.match_indices(|symbol: char| symbol.is_ascii_digit()) {
                assert_eq!(*shown.entry(index).or_insert(number.to_owned()), number, "seed {seed}");
            }
            state = match dice.random_range(0..12) {
                _ if state["phase"] == "lost" => player.play("key ctrl+Z"),
                0 | 1 => player.play("key ctrl+Z"),
                2 | 3 => player.play(&format!("click left {} {}", dice.random_range(0..9), dice.random_range(0..9))),
                // The game must stay on the first page of the list.
                4 if state["remaining"] != 53 && home.history().len() < 6 => {
                    // This window turns to a new game, and a second one takes the game over from the history.
                    player.play("wait 4000; key F2; click left 0 0");
                    assert_eq!(play_out(&mut player)["phase"], "won");
                    let mut second = home.start(&[]);
                    let list = second.play("key S; press all-games");
                    let mut ids =
                        list["controls"].as_array().unwrap().iter().filter_map(|control| control["id"].as_str());
                    let id = ids.find(|id| id.starts_with("continue-")).unwrap();
                    second.play(&format!("press {id}"));
                    player = second;
                    player.child.kill().unwrap();
                    drop(player);
                    player = home.start(&[]);
                    let resumed = player.play("");
                    assert_eq!((game(&resumed).0, &resumed["rescues"]), (game(&state).0, &state["rescues"]));
                    resumed
                }
                _ if state["remaining"] == 53 => player.play("click left 4 4"),
                _ => player.play(&next_clicks(&state)),
            };
        }
        rescues += state["rescues"].as_u64().unwrap();
    }
    assert!(rescues > 0);
}
