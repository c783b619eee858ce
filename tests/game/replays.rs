//! Other programs' replays: `review`, `export` and the viewer.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::home::{Home, label};
use crate::player::{SMALL, run, text};

/// A forced guess that comes off, and then a needless one that does not.
const LOSS: &str = "Player: A\x1b Name\nToken: secret\nWidth: 6\nHeight: 1\nMines: 2\nBoard:\n0*00*0\nEvents:\n\
    0.00 lc (1 1)\n0.10 lr (1 1)\n1.00 lc (33 1)\n1.10 lr (33 1)\n2.00 lc (65 1)\n2.39 lr (65 1)\n";

fn review(path: &Path) -> Value {
    run(&["review", "--json", text(path)], "").json().remove(0)
}

#[test]
fn review_gives_the_statistics_the_verdict_and_the_guesses() {
    let home = Home::new();
    let path = home.write("loss.rawvf", LOSS);
    let expected = json!({
        "file": path, "player": "A\u{fffd} Name", "width": 6, "height": 1, "mines": 2, "result": "lost",
        "time_ms": 2290, "3bv": 4, "solved_3bv": 2, "openings": 0, "islands": 3, "zini": 4,
        "left": 3, "right": 0, "chord": 0,
        "started": null, "no_flags": true, "estimated_ms": 4580, "effective_clicks": 2, "path": 64.0,
        "rqp": 2.29f64.powi(2) / 2.0, "stnb": null,
        "time": {
            "moving_ms": 0, "clicking_ms": 300, "waiting_single_ms": 0, "waiting_pair_ms": 0,
            "waiting_harder_ms": 0, "waiting_guess_ms": 1990, "waiting_unknown_ms": 0,
        },
        "looking_ms": 0, "techniques": [],
        "verdict": {"kind": "needless-guess", "cell": [4, 0], "probability": 0.5},
        "guesses": [
            {"kind": "forced-guess", "cell": [2, 0], "probability": 0.25, "survived": true, "time_ms": 1000, "quality": "best"},
            {"kind": "needless-guess", "cell": [4, 0], "probability": 0.5, "survived": false, "time_ms": 2290, "quality": null},
        ],
    });
    let mut line = review(&path);
    assert_eq!(line.as_object_mut().unwrap().remove("findings").unwrap()[0]["ms"], 1990);
    let guesses = line["guesses"].as_array_mut().unwrap().iter_mut();
    let best: Vec<Value> =
        guesses.map(|guess| guess.as_object_mut().unwrap().remove("best").unwrap()["probability"].take()).collect();
    assert_eq!((line, best), (expected, vec![json!(0.25), json!(0.0)]));
    let table = run(&["review", "-"], LOSS).stdout;
    assert!(
        table.contains("lost by a needless guess at column 4, row 0, 50%")
            && !table.contains(['\x1b'])
            && !table.contains("secret")
    );
}

#[test]
fn a_bad_file_in_a_folder_is_named_and_the_rest_go_on() {
    let home = Home::new();
    for (name, bytes) in [("a.avf", ""), ("b.RAWVF", LOSS), ("c.rmv", "*rmv\0\x01"), ("notes.txt", "skipped")] {
        home.write(name, bytes);
    }
    let finished = run(&["review", "--json", text(home.0.path())], "");
    finished.failed(1, "a.avf: the file is empty");
    finished.failed(1, "c.rmv: cannot read it as RMV: it is cut short in its header");
    assert_eq!((finished.stdout.lines().count(), finished.stderr.lines().count()), (1, 2));
    run(&["review", "-"], "\u{89}PNG").failed(1, "no replay");
    run(&["review", "-"], vec![0; 17 << 20]).failed(1, "limit of 16 MiB");
}

#[test]
fn an_export_keeps_the_game_and_overwrites_nothing_unasked() {
    let home = Home::new();
    let out = home.0.path().join("out.evf");
    let export =
        |more: &[&str]| run(&[&["export", "--data-dir", text(home.0.path()), "--last", text(&out)], more].concat(), "");
    export(&[]).failed(1, "no game has been finished");
    home.start(&SMALL).play(
        "click left 3 0; click right 2 0; wait 70000; click left 3 0; key Left; click left 0 2; wait 5; click left 1 0",
    );
    assert_eq!(export(&[]).json().len(), 0);
    let line = review(&out);
    assert_eq!(
        json!(["result", "time_ms", "left", "right", "chord"].map(|name| &line[name])),
        json!(["won", 70005, 3, 1, 1])
    );
    fs::write(&out, "mine").unwrap();
    export(&[]).failed(1, "exists already");
    assert_eq!(home.read("out.evf"), b"mine");
    assert_eq!((export(&["--force"]).status, review(&out)), (0, line));
}

#[test]
fn a_foreign_replay_is_watched_reviewed_and_exported_but_never_counted() {
    let home = Home::new();
    let path = home.write("loss.rawvf", LOSS);
    let mut player = home.start(&[text(&path)]);
    assert_eq!(player.play("expect screen viewer; wait 1500")["rows"], json!(["1H1HHH"]));
    assert_eq!(player.play("wait 5000; expect elapsed_ms 2290")["verdict"]["kind"], "needless-guess");
    player.play(&format!("key Escape; drop {}; key E; key E", path.display()));
    player.play("press dismiss; press play-on; expect screen game; click left 0 0; click left 1 0; key F2");
    drop(player);
    let exports: Vec<Value> = run(&["review", "--json", text(&home.0.path().join("exports"))], "").json();
    assert_eq!(exports.iter().map(|line| &line["time_ms"]).collect::<Vec<_>>(), [2290]);
    assert_eq!(home.games().len(), 0);
}

#[test]
fn only_your_own_replay_calls_its_player_you() {
    for (header, name, is_own) in [("Player: Ann", "Bo", false), ("Player: Ann", "Ann", true), ("Player:", "Bo", true)]
    {
        let home = Home::with_settings(&format!("player = '{name}'"));
        let file = home.write("loss.rawvf", LOSS.replace("Player: A\x1b Name", header));
        let mut player = home.start(&[text(&file)]);
        let state = player.play("key End; press next-mark; press next-mark");
        assert_eq!(state["coach"].as_str().unwrap().contains("You"), is_own, "{}", state["coach"]);
        assert_eq!(label(&state, "analysis"), if is_own { "Why was I slow?" } else { "What took time?" });
        assert_eq!(
            label(&player.play("press close; click left 4 4; key F2; key S; press all-games"), "tab-slowness"),
            "Why was I slow?"
        );
    }
}

#[test]
fn an_imported_game_is_someone_elses_until_it_is_marked() {
    for (options, question) in [(&[][..], "What took time?"), (&["--mine"], "Why was I slow?")] {
        let home = Home::new();
        home.run(&[&["import", text(&home.write("loss.rawvf", LOSS.replace("A\x1b Name", "")))], options].concat());
        let id = &home.history()[0]["id"];
        let state = home.start(&[]).play(&format!("key S; press all-games; press game-{id}; expect screen viewer"));
        assert_eq!(label(&state, "analysis"), question);
    }
}

#[test]
fn the_viewer_stands_still_behind_a_dialog_and_outlasts_a_cancelled_one() {
    let home = Home::new();
    let mut player = home.start(&[text(&home.write("loss.rawvf", LOSS))]);
    player.play("wait 500; key F1; wait 9000; key Escape; expect elapsed_ms 500; wait 100; expect elapsed_ms 600");
    assert!(player.play("key ctrl+O; expect screen viewer")["notice"].to_string().contains("No file chosen"));
}

/// `REPLAYS` names a folder of real replays with an `expected.tsv`.
#[test]
#[ignore = "it needs real replays"]
fn real_replays_give_their_known_values_and_survive_being_cut() {
    let (folder, home) = (PathBuf::from(std::env::var("REPLAYS").unwrap()), Home::new());
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    for row in &rows[1..] {
        let (path, out) = (folder.join(row[0]), home.0.path().join(format!("{}.evf", row[0])));
        run(&["export", text(&path), text(&out)], "").json();
        let (line, exported) = (review(&path), review(&out));
        for (name, expected) in rows[0].iter().zip(row).skip(2).take(13) {
            assert_eq!(line[name].to_string().trim_matches('"'), *expected, "{} {name}", row[0]);
        }
        assert!(
            ["result", "time_ms", "3bv", "solved_3bv", "guesses"].iter().all(|name| exported[name] == line[name]),
            "{}",
            row[0]
        );

        let (bytes, cuts) = (fs::read(&path).unwrap(), Home::new());
        for cut in 0..100 {
            cuts.write(&format!("{cut}-{}", row[0]), &bytes[..bytes.len() * cut / 100]);
        }
        let finished = run(&["review", "--json", text(cuts.0.path())], "");
        assert_eq!((finished.status, finished.stdout.lines().count() + finished.stderr.lines().count()), (1, 100));
    }
}

#[test]
#[ignore = "it needs real replays"]
fn real_replays_are_judged_as_a_strong_player_would() {
    let line = |name: &str| review(&Path::new(&std::env::var("REPLAYS").unwrap()).join(name));
    let finding = |name, words: &str| {
        let findings = line(name)["findings"].as_array().unwrap().clone();
        findings.into_iter().find(|finding| finding["text"].as_str().unwrap().contains(words)).expect(words)
    };
    finding("expert-3.avf", "31 flags");
    assert!(finding("expert-3.mvf", "wasted clicks")["ms"].as_u64().unwrap() < 3900);
    assert!(line("expert-1.mvf")["guesses"][0]["time_ms"].as_u64().unwrap() > 1000);
}
