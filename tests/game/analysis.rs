//! The analysis board, what can be brought to it, and pencil marks.

use serde_json::{Value, json};

use crate::home::{Home, generated, label, notice, seeded_win};
use crate::player::{Player, SMALL, control, run, text};

const POSITION: &str = "4x2x2\n121H\nHHHH\n";

fn analyse(home: &Home, position: &str) -> Player {
    home.start(&["--analyse", text(&home.write("position.txt", position))])
}

fn answer(state: &Value) -> String {
    label(state, "answer")
}

#[test]
fn a_position_is_typed_in_by_mouse_and_keys_and_answered_as_it_changes() {
    let home = Home::new();
    let mut player = home.start(&[]);
    player.play("press menu; press analyse; expect screen analysis; press size; press width; key 4; press height; key 2; key Return");
    player.play("press mines; key 2; key Return; click left 0 0; move 1 0; key 2; press brush-1; click left 2 0");
    let state = player.play("expect mines 2");
    assert!(state["rows"] == json!(["121H", "HHHH"]) && answer(&state).starts_with("3 cells are safe."), "{state}");
    assert!(player.play("press hint; key H; key H")["coach"].as_str().unwrap().contains("circled"));

    // The other game has shown a number, and the player goes on.
    let state = player.play("key Escape; expect screen analysis; move 3 0; key 1; key Down; key Left; key F");
    assert_eq!(state["rows"], json!(["1211", "HFHH"]));
    assert!(answer(&state).starts_with("A flag is wrong"), "{state}");
    assert_eq!(player.play("key ctrl+Z; key ctrl+Z")["rows"], json!(["121H", "HHHH"]));
    assert_eq!(
        player.play("key F2; key M; key G; key Q; key 9; expect screen analysis")["rows"],
        json!(["121H", "HHHH"])
    );

    player.child.kill().unwrap();
    drop(player);
    assert_eq!(home.start(&[]).play("key B; expect mines 2")["rows"], json!(["121H", "HHHH"]));
}

#[test]
fn it_says_what_is_wrong_or_missing() {
    let home = Home::new();
    for (position, told) in [
        ("7x2x3\n14HHH1H\nHHHHHHH", "The two marked numbers can’t both be right."),
        ("4x2x1\n121H\nHHHH", "It must be 2."),
        ("1,2,1,H\nH,H,H,H", "3 cells are safe. · How many mines in total?"),
        ("3x1x1\nHHH", "Stuck in any Minesweeper?"),
        ("3x2x2\n1HH\nHHH", "The best guesses are numbered. The first wins"),
    ] {
        let state = analyse(&home, position).play("expect screen analysis");
        assert!(answer(&state).contains(told), "{position}: {}", answer(&state));
    }
    analyse(&home, "1,2,1,H\nH,H,H,H").play("expect mines null; press mines-more; press mines-more; expect mines 2");
}

#[test]
fn a_position_can_be_copied_pasted_and_played_on() {
    let home = Home::new();
    let mut player = analyse(&home, POSITION);
    let pasted =
        player.play("key ctrl+C; press size; press clear-expert; press close; key ctrl+V; expect screen analysis");
    assert_eq!(pasted["rows"], json!(["121H", "HHHH"]));
    player.play(
        "press undo; expect mines 99; key ctrl+V; press play-on; expect screen game; expect can_set_record false",
    );
    assert_eq!(player.play("click left 1 1; press analyse; expect screen analysis")["rows"], json!(["121H", "H2HH"]));
    assert!(home.history().is_empty());
}

#[test]
fn whatever_is_dropped_goes_where_it_belongs() {
    let (home, mut player) = (Home::new(), Player::start(&[]));
    let code = generated(&["--level", "intermediate", "--seed", "1"])["code"].as_str().unwrap().to_owned();
    for (content, outcome) in [
        (POSITION, "expect screen game; expect mines 2"),
        ("121H\nHHHH", "expect screen analysis; expect mines null"),
        (POSITION, "expect screen analysis; expect mines 2"),
        (&code, "expect screen game; expect mines 40"),
        ("1 2 1 .\n* . * .", "expect screen analysis; expect height 2; key Escape"),
        ("2x2x1\n3H\n1H", "expect screen analysis"),
    ] {
        player.play(&format!("drop {}; {outcome}", text(&home.write("dropped.txt", content))));
    }
    let refused = player.play(&format!("drop {}", text(&home.write("dropped.txt", "4x2x1\n.1##\n.###"))));
    assert!(notice(&refused).contains("`.` may be an open blank or a covered cell"));
    assert!(notice(&Player::start(&[]).play("key ctrl+V")).contains("no text or picture"));
    let questions =
        Player::start(&[text(&home.write("q.mine", "4x3x2\n0 1 ? ?\n0 2 ? ?\n0 1 ? ?"))]).play("expect mines_left 2");
    assert!(control(&questions, "analyse").is_some());
}

#[test]
fn analysing_a_game_under_way_is_help_and_any_other_position_is_not() {
    let (home, options) = (Home::new(), ["--level", "intermediate", "--seed", "2"]);
    let mut player = Player::start(&options);
    let (picture, other) = (home.path("game.png"), home.write("other.txt", "121H\nHHHH"));
    let game = player.play(&format!("click left 8 8; wait 900; screenshot {}", text(&picture)));
    player.play(&format!("key B; key Escape; drop {}; key Escape; expect can_set_record true", text(&other)));
    assert_eq!(player.play("key B; press use-game")["rows"], game["rows"]);
    player.play("key Escape; expect assisted true");

    let mut player = Player::start(&options);
    assert_eq!(
        player.play(&format!("click left 8 8; drop {}; expect screen analysis", text(&picture)))["rows"],
        game["rows"]
    );
    assert!(answer(&player.play("press usual-total; expect mines 40")).contains("safe"));
    player.play("key Escape; expect assisted true");
}

#[test]
fn a_finished_game_and_a_replay_come_as_they_were_before_the_move() {
    let mut player = Player::start(&SMALL);
    let before = player.play("click left 6 0; wait 500");
    player.play("click left 2 2; expect phase lost");
    assert_eq!(player.play("press menu; press analyse")["rows"], before["rows"]);
    assert_eq!(
        player.play("key Escape; key R; key End; key Left; press analyse; expect screen analysis")["rows"],
        before["rows"]
    );
    player.play("key Escape; expect screen viewer");
}

#[test]
fn one_correction_mends_every_cell_that_looks_the_same() {
    let home = Home::new();
    let picture = home.path("game.png");
    let game = Player::start(&["--level", "intermediate", "--seed", "2"])
        .play(&format!("click left 8 8; wait 900; screenshot {}", text(&picture)));
    let cells =
        |state: &Value| state["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect::<String>();
    let index = cells(&game).find('2').unwrap();
    let mut player = Player::start(&["--analyse", text(&picture)]);
    let changed = player.play(&format!("move {} {}; key 7; press set-alike", index % 16, index / 16));
    assert_eq!(cells(&changed), cells(&game).replace('2', "7"));
    assert_eq!(player.play("key ctrl+Z")["rows"], game["rows"]);
}

#[test]
fn a_hint_needs_no_total_where_a_cell_is_safe_for_any() {
    assert_eq!(run(&["hint", "--json", "-"], "4x2x?\n121H\nHHHH").json()[0]["kind"], "safe");
    run(&["hint", "-"], "3x2x?\n1HH\nHHH").failed(1, "no cell is safe for every mine total");
    run(&["solve", "-"], "121H\nHHHH").failed(1, "--mines");
    for (position, mines) in
        [("1,2,1,H\nH,H,H,H", json!([[0, 1], [2, 1]])), ("4x3x2\n_1##\n_2##\n_1##", json!([[2, 0], [2, 2]]))]
    {
        assert_eq!(run(&["solve", "--json", "--mines", "2", "-"], position).json()[0]["mines"], mines);
    }
}

#[test]
fn pencil_marks_open_nothing_cost_nothing_and_outlast_a_restart() {
    let home = Home::with_settings("motion = false");
    let mut player = home.start(&["--seed", "1"]);
    let plain = player.look("click left 4 4; move px 1 1");
    let covered = plain.state["rows"].as_array().unwrap().iter().enumerate().flat_map(|(row, cells)| {
        cells.as_str().unwrap().match_indices('H').map(move |(column, _)| (column as i64, row as i64))
    });
    let [(a, b), (c, d), ..] = covered.collect::<Vec<_>>()[..] else { panic!() };
    let marked =
        player.look(&format!("move {a} {b}; key V; key Q; click right {c} {d}; press pencil-mode; move px 1 1"));
    assert_eq!(marked.state["rows"], plain.state["rows"]);
    assert!(
        marked.cell(a, b) != plain.cell(a, b)
            && marked.cell(c, d) != plain.cell(c, d)
            && marked.cell(a, b) != marked.cell(c, d)
    );
    drop(player);
    let mut player = home.start(&[]);
    assert_eq!(player.look("").cell(c, d), marked.cell(c, d));
    let erased = player.look("key Backspace");
    assert!(erased.cell(a, b) == plain.cell(a, b) && erased.cell(c, d) == plain.cell(c, d));
    player.play(&format!("move {a} {b}; key X; {}; expect can_set_record true", seeded_win("1", 100)));
}

#[test]
fn keys_write_in_pencil_mode_and_undo_takes_back_marks_before_moves() {
    let home = Home::with_settings("motion = false");
    let mut player = home.start(&SMALL);
    let plain = player.look("click left 6 0; key Left; key Left; key Left; key Left; key Down; key Down");
    let safe = player.look("key Q; key Space; expect phase playing");
    let mine = player.look("key F");
    assert!(safe.cell(2, 2) != plain.cell(2, 2) && mine.cell(2, 2) != safe.cell(2, 2));
    assert_eq!(player.look("key Backspace; key ctrl+Z").cell(2, 2), mine.cell(2, 2));
    assert_eq!(player.look("key ctrl+Z").cell(2, 2), safe.cell(2, 2));
    let undone = player.look("key ctrl+Z; expect assisted false");
    assert!(undone.cell(2, 2) == plain.cell(2, 2) && undone.state["rows"] == plain.state["rows"]);
    assert!(notice(&player.play("key ctrl+Z; expect assisted false")).starts_with("No more marks"));
    player.play("key Space; key F2; press back-to-game; key ctrl+Z; expect assisted false");
    player.play("wait 2000; key ctrl+Z; expect assisted true");
}

#[test]
fn an_edit_shows_its_answer_and_a_digit_goes_to_the_cell_that_is_pointed_at() {
    let home = Home::new();
    let state = analyse(&home, POSITION).play("key ctrl+C; press mines; key 2; move 3 0; key 1; expect mines 2");
    assert!(state["rows"][0] == "1211" && answer(&state).contains("safe"), "{state}");
}

#[test]
fn a_game_under_way_is_known_in_a_small_opening_a_cropped_board_and_practice() {
    let home = Home::new();
    for (level, start, header, height) in
        [("beginner", "0 0", "", 9), ("intermediate", "8 8", "", 15), ("intermediate", "8 8", "16x16x40\n", 16)]
    {
        let mut player = Player::start(&["--level", level, "--seed", "2"]);
        let rows: Vec<String> =
            serde_json::from_value(player.play(&format!("click left {start}"))["rows"].clone()).unwrap();
        let file = home.write("position.txt", format!("{header}{}", rows[rows.len() - height..].join("\n")));
        let back = if header.is_empty() { "key Escape" } else { "press back-to-game" };
        player.play(&format!("drop {}; {back}; expect screen game; expect assisted true", text(&file)));
    }
}

#[test]
fn a_look_at_a_finished_game_leaves_the_stored_position() {
    let home = Home::new();
    let mut player = analyse(&home, POSITION);
    player.play(&format!(
        "key Escape; drop {}; click left 0 0; expect phase lost",
        text(&home.write("board.txt", "*..\n..."))
    ));
    assert_eq!(player.play("key B; expect width 3; key Escape; key 1; key B")["rows"], json!(["121H", "HHHH"]));
}
