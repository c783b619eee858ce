//! The two daily boards, their streak, and a result for a chat.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::home::{Home, clicks, generated, label};
use crate::player::{Player, control};

const DAY_MS: u64 = 24 * 3_600_000;

pub fn today() -> Date {
    jiff::tz::TimeZone::system().to_datetime(jiff::Timestamp::now()).date()
}

/// Opens the daily screen, and chooses that day in it.
pub fn choose_day(day: &str) -> String {
    let (day, today): (Date, _) = (day.parse().unwrap(), today());
    let months = 12 * (today.year() - day.year()) + i16::from(today.month() - day.month());
    format!("press daily; {}press day-{}", "press previous-month; ".repeat(months as usize), day.day())
}

fn play_small(home: &Home, day: Date, kind: char) -> String {
    let options = ["--daily", &day.to_string(), "--small"];
    label(&home.start(&options).play(&clicks(&generated(&options), 38_200, kind)), "result")
}

#[test]
fn every_day_has_a_small_board_that_needs_no_guess_beside_its_big_one() {
    for day in 2..9 {
        let date = format!("2026-03-0{day}");
        let (small, big) = (generated(&["--daily", &date, "--small"]), generated(&["--daily", &date]));
        assert!(small["width"].as_u64().unwrap() * small["height"].as_u64().unwrap() <= 100);
        assert!(small["rows"] != big["rows"] && small["logic"].is_string());
    }
}

#[test]
fn nothing_opens_on_a_board_with_a_marked_start_until_that_cell_has() {
    let options = ["--daily", "2026-03-02"];
    let board = generated(&options);
    let code = board["code"].as_str().unwrap();
    for mut player in [Player::start(&options), Player::start(&["--code", code])] {
        let everywhere_else: String =
            (0..9).map(|column| format!("click left {column} 0; click left {column} 8;")).collect();
        player.play(&format!("{everywhere_else} expect phase playing; expect remaining 71; expect elapsed_ms 0"));
        player.play(&format!("{}; expect phase won", clicks(&board, 700, '.')));
    }
}

#[test]
fn a_stray_odds_key_before_the_start_costs_nothing() {
    for key in ["O", "Escape"] {
        Player::start(&["--daily", "2026-03-02"])
            .play(&format!("key O; key {key}; click left 4 4; expect can_set_record true"));
    }
}

#[test]
fn a_stray_key_in_a_pause_costs_nothing() {
    for key in ["A", "B", "H", "O", "ctrl+Z"] {
        Player::start(&["--daily", "2026-03-02"]).play(&format!(
            "click left 4 4; key P; key {key}; key Escape; expect screen game; expect can_set_record true"
        ));
    }
}

#[test]
fn a_first_try_starts_a_streak_that_lasts_until_a_day_is_missed() {
    let home = Home::new();
    assert!(label(&home.start(&[]).play("press daily"), "streak").starts_with("No streak"));
    let result = play_small(&home, today(), '.');
    assert!(
        result.starts_with("Daily solved! · 38.20 s · Solved on your first try!") && result.contains("streak"),
        "{result}"
    );
    assert!(play_small(&home, today(), '.').contains("You’ve seen this board before"));

    let mut player = home.start(&[]);
    let state = player.play("press daily; expect screen daily");
    assert!(label(&state, "streak").starts_with("1-day streak") && label(&state, "board-small").contains("38.20 s"));
    assert!(control(&state, "copy-small").is_some() && control(&state, "copy-big").is_none());
    assert!(label(&player.play(&format!("wait {DAY_MS}")), "streak").contains("keep it going"));
    assert!(label(&player.play(&format!("wait {}", 2 * DAY_MS)), "streak").starts_with("No streak"));
}

#[test]
fn a_loss_or_an_old_board_adds_nothing_to_the_streak() {
    let home = Home::new();
    play_small(&home, today(), '*');
    assert!(play_small(&home, today() - 3.days(), '.').contains("Today’s boards are waiting"));
    let streak = label(&home.start(&[]).play("press daily"), "streak");
    assert!(streak.starts_with("No streak") && streak.contains("Solve the big board"), "{streak}");
}

#[test]
fn a_result_is_copied_without_leaving_the_bar_and_is_no_share_code() {
    let options = ["--daily", "2026-03-02", "--small"];
    let mut player = Player::start(&options);
    let copied = player.play(&format!("{}; press copy-result", clicks(&generated(&options), 900, '.')));
    assert_eq!((label(&copied, "copy-result"), &copied["notice"]), ("Copied".into(), &serde_json::Value::Null));
    player.play("key ctrl+V; expect phase won");
}
