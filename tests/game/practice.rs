//! The course, the player's own mistakes, and progress.

use serde_json::{Value, json};

use crate::home::{Home, game};
use crate::player::{Player, control, run, text};

/// After its first click, a 1-2-1 proves (1, 2) safe and the cells beside that mines.
const BOARD: &str = "....\n....\n.*.*\n....\n*..*";
const LOSS: &str = "click left 0 0; wait 900; click left 1 2; expect phase lost; wait 900";

fn label(state: &Value, id: &str) -> String {
    control(state, id).unwrap_or_else(|| panic!("no {id}"))["label"].as_str().unwrap().into()
}

/// A click on a cell that is certainly safe, or on one that is not.
fn click(state: &Value, is_safe: bool) -> String {
    let rows: Vec<&str> = state["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let position = format!("{}x{}x{}\n{}", state["width"], state["height"], state["mines"], rows.join("\n"));
    let solved = &run(&["solve", "--json", "-"], position).json()[0];
    let covered =
        rows.iter().enumerate().flat_map(|(row, cells)| cells.match_indices('H').map(move |(column, _)| [column, row]));
    let mut fitting = covered.filter(|cell| solved["safe"].as_array().unwrap().contains(&json!(cell)) == is_safe);
    let [column, row] = fitting.next().unwrap();
    format!("wait 1500; click left {column} {row}")
}

fn with_loss() -> (Home, Player) {
    let home = Home::new();
    let mut player = home.start(&["--board", text(&home.write("board.txt", BOARD))]);
    player.play(LOSS);
    (home, player)
}

fn due(home: &Home) -> Vec<Value> {
    home.run(&["drill", "--due", "--json"]).json()
}

#[test]
fn the_whole_course_can_be_worked_through_while_the_game_waits() {
    let home = Home::new();
    let mut player = home.start(&["--seed", "1"]);
    let before = player.play("click left 4 4; wait 700");
    let mut state = player.play("press practice; expect screen practice; press train");
    let names = run(&["drill", "--list"], "").stdout;
    for (step, _) in names.lines().enumerate() {
        state = player.play(if step == 0 { "press start" } else { "press next-technique; press start" });
        for _ in 0..5 {
            let solved = player.play(&click(&state, true));
            assert!(
                solved["rows"] == state["rows"] && label(&solved, "task").starts_with("Spotted in 1.5 s"),
                "{solved}"
            );
            state = player.play(["key Return", "press next-drill", "wait 400; click left 0 0"][step % 3]);
        }
        assert!(label(&state, "card").ends_with("Five out of five, in about 1.5 s each."), "{state}");
    }
    assert_eq!(label(&state, "next-technique"), "Next up: Endgame guesses");
    assert_eq!(label(&player.play("press five-more"), "score"), "Mine counting · 5 to go");
    player.play("key F2; expect screen practice");
    assert_eq!(
        label(&player.play("key Escape; press tab-progress"), "technique-1-2"),
        "1-2 · – · – · 0 of 5 · 1.5 s · –"
    );
    assert_eq!(game(&player.play("key Escape; expect screen game; expect can_set_record true")), game(&before));
    drop(player);
    assert!(home.history().is_empty());
}

#[test]
fn a_wrong_or_lucky_click_opens_nothing_and_shows_the_proof() {
    let mut player = Player::start(&["--seed", "1"]);
    let first = player.play("key T; press technique-1-1; key Return; key Return; key Return");
    let wrong = player.play(&click(&first, false));
    assert!(wrong["rows"] == first["rows"] && wrong["coach"].as_str().unwrap().contains("1-1"), "{wrong}");
    let reason = player.play("press hint");
    assert!(label(&wrong, "task").starts_with("That ") && !label(&reason, "task").starts_with("That "), "{reason}");
    assert!(label(&player.play(&click(&wrong, true)), "task").starts_with("That’s the one!"));
    let next = player.play("key Space");
    assert!(next["rows"] != first["rows"] && label(&next, "score").ends_with("0 of 1 right · 5 to go"));
    let hinted = player.play("press hint");
    assert!(label(&hinted, "task").contains("counts as a miss"));
    assert!(hinted["coach"].as_str().unwrap().ends_with("Technique: 1-1."));
    assert!(label(&player.play("press next-drill"), "score").contains("0 of 2 right"));
}

#[test]
fn a_loss_offers_its_drill_and_comes_back_at_growing_intervals() {
    let (home, mut player) = with_loss();
    player.play(&"key H;".repeat(20));
    assert!(label(&player.play("press drill"), "score").starts_with(&label(&player.play("key Escape"), "drill")[7..]));
    assert_eq!(due(&home).len(), 1);
    let mut seen = vec![json!(["0000", "1121", "HHHH", "HHHH", "HHHH"])];
    player.play("key T");
    for (is_right, minutes) in [(false, 10), (true, 20 * 60), (true, 68 * 60)] {
        let state = player.play("press mistakes");
        assert!(!seen.contains(&state["rows"]));
        seen.push(state["rows"].clone());
        player.play(&format!("{}; press next-drill; press done", click(&state, is_right)));
        let early = player.play(&format!("wait {}", (minutes - 1) * 60_000));
        assert_eq!(control(&early, "mistakes").unwrap()["enabled"], false);
        player.play("wait 70000");
    }
}

#[test]
fn answers_go_into_a_backup_and_a_deleted_game_takes_its_drills_along() {
    let (home, mut player) = with_loss();
    let other = Home::new();
    let carry_over = || {
        let backup = home.path("backup.sqlite");
        assert_eq!(home.run(&["backup", "--force", text(&backup)]).status, 0);
        assert_eq!(other.run(&["import", text(&backup)]).status, 0);
    };
    carry_over();
    assert_eq!((due(&other).len(), due(&other)), (1, due(&home)));
    let state = player.play("key T; press mistakes");
    player.play(&click(&state, true));
    player.child.kill().unwrap();
    carry_over();
    assert!(due(&other).is_empty());

    let (home, player) = with_loss();
    drop(player);
    assert_eq!((due(&home).len(), home.run(&["delete", "1"]).status, due(&home).len()), (1, 0, 0));
}

#[test]
fn only_the_players_own_imported_games_become_drills() {
    let (home, player) = with_loss();
    drop(player);
    let replay = home.path("loss.evf");
    home.run(&["export", "--last", text(&replay)]);
    let other = Home::new();
    other.run(&["import", text(&replay)]);
    assert!(due(&other).is_empty());
    other.run(&["import", "--mine", text(&replay)]);
    assert_eq!(due(&other).len(), 1);
}

#[test]
fn every_hint_of_a_game_is_counted() {
    let home = Home::new();
    let mut player = home.start(&["--board", text(&home.write("board.txt", BOARD))]);
    player.play("click left 0 0; key H; key H; key Escape; key H; click left 2 2; click left 1 2; wait 900");
    assert!(label(&player.play("key T; press tab-progress"), "hints-a-game").starts_with("2.0 · –"));
}

#[test]
fn drill_prints_positions_with_all_their_safe_cells() {
    let drills = || run(&["drill", "--json", "--technique", "CHAIN", "--count", "3", "--seed", "4"], "").json();
    for drill in drills() {
        let position = drill["position"].as_str().unwrap();
        assert_eq!(run(&["solve", "--json", "-"], position).json()[0]["safe"], drill["safe"]);
        assert_eq!(run(&["hint", "--json", "-"], position).json()[0]["technique"], "chain");
    }
    assert_eq!((drills().len(), drills()), (3, drills()));
    run(&["drill"], "").failed(2, "--technique");
    run(&["drill", "--technique", "1-3"], "").failed(2, "1-2-1");
}

#[test]
fn a_sprint_lasts_a_minute_has_no_pauses_and_keeps_its_best_score() {
    let home = Home::new();
    let sprint = |steps: &str, answers: &[bool]| {
        let mut player = home.start(&["--seed", "1"]);
        let ready = label(&player.play(steps), "card");
        let mut state = player.play("key Return");
        for &is_right in answers {
            state = player.play(&click(&state, is_right));
        }
        [ready, label(&state, "score"), label(&player.play("wait 60000"), "card")]
    };
    let one_pattern = "key T; press technique-1-2; press sprint";
    let [_, score, result] = sprint(one_pattern, &[true, false, true, true]);
    assert_eq!([score, result], ["0:51 · Score 3", "3 in a minute · Now you’ve got a score to beat!"]);
    let [ready, _, result] = sprint(one_pattern, &[true; 4]);
    assert!(
        ready.ends_with("Your best is 3.") && result.ends_with("New best! Your old one was 3."),
        "{ready} {result}"
    );
    assert!(!sprint("key T; press sprint", &[])[0].contains("Your best"));
    assert!(home.run(&["progress", "--json"]).json().iter().all(|line| line["missed"] == 0));
}

#[test]
fn progress_prints_each_technique_and_one_to_train() {
    let lines = Home::new().run(&["progress", "--json"]).json();
    assert_eq!(
        lines[0],
        json!({"technique": "single", "moves": 0, "typical_ms": null, "missed": 0, "train_next": true})
    );

    let home = Home::new();
    for rows in ["*..*", "**..", "..**"] {
        let board = home.write("board.txt", BOARD.replace("*..*", rows));
        home.start(&["--board", text(&board)]).play("click left 0 0; wait 900; click left 1 2");
    }
    let lines = home.run(&["progress", "--json"]).json();
    let next: Vec<&Value> = lines.iter().filter(|line| line["train_next"] == true).collect();
    assert!(next.len() == 1 && next[0]["missed"] == 3 && next[0]["typical_ms"] == 900, "{lines:?}");
    assert!(home.run(&["progress"]).stdout.contains("You’ve missed it 3 times in 3."));
    let offer = label(&home.start(&[]).play("key S"), "to-train");
    assert!(offer.starts_with(next[0]["technique"].as_str().unwrap()) && offer.ends_with("You miss this one most"));
}

#[test]
fn a_hunt_for_an_opening_is_no_mistake_unless_it_opens_a_proven_mine() {
    let drills = |steps: &str| {
        let home = Home::new();
        home.start(&["--level", "expert", "--seed", "2"]).play(&format!("click left 15 8; {steps}"));
        due(&home).len()
    };
    assert_eq!(drills("wait 600; click left 12 7; expect phase lost"), 1);
    let mines = run(&["generate", "--json", "--level", "expert", "--seed", "2"], "").json().remove(0)["rows"][0].take();
    let blind = format!("click left {} 0; expect phase lost", mines.as_str().unwrap().find('*').unwrap());
    assert_eq!([drills(&format!("wait 200; {blind}")), drills(&format!("wait 2000; {blind}"))], [0, 1]);
}
