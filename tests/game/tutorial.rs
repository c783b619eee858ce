//! "How to play", from its first page to the game.

use crate::home::Home;
use crate::player::control;

#[test]
fn each_page_waits_for_its_task_and_forgives_a_wrong_click() {
    let home = Home::new();
    let mut player = home.start(&[]);
    player.play("key F1; press tutorial; click left 3 3; press next; press next");
    for (wrong, right) in [
        ("click left 3 2", "click left 4 2"),
        ("click left 1 0", "click right 1 0"),
        ("click left 1 1", "click left 2 1"),
        ("click left 1 2", "click left 2 2"),
    ] {
        let before = player.play("");
        let forgiven = player.play(&format!("{wrong}; expect phase playing"));
        assert_eq!(forgiven["rows"], before["rows"], "{wrong}");
        assert_eq!(control(&forgiven, "next").unwrap()["enabled"], false);
        player.play(&format!("{right}; press next"));
    }
    assert!(player.play("press hint")["coach"].is_string());
    let clicks: String = (1..5).map(|column| format!("click left {column} 3;")).collect();
    player.play(&format!("{clicks} click left 4 2; click left 5 2; expect phase won; press next; expect screen game"));
    drop(player);
    assert!(home.history().is_empty());
}
