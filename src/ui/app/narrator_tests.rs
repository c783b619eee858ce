//! What a screen reader is told.

use super::App;
use super::tests::app;
use crate::board::Minefield;
use crate::play::Start;
use crate::store::Settings;
use crate::ui::narration::Spot;
use crate::ui::{Key, TouchPhase, UiEvent};

fn listening(start: Start) -> App {
    let mut app = app(Settings::default());
    app.play(start);
    app.handle(UiEvent::Listening(true));
    app.frame();
    app
}

fn small_board() -> App {
    listening(Start::Layout(Minefield::read(&b"*....\n.....\n*...."[..]).unwrap()))
}

/// Presses the keys, and returns what the last makes the reader say.
fn hear(app: &mut App, keys: &str) -> String {
    let mut turn = 0;
    for key in keys.split(' ') {
        turn = app.narration().unwrap().turn;
        app.handle(UiEvent::Key { readings: vec![Key::bare(key)], typed: None, repeat: false });

        app.update(0);
        app.frame();
    }
    let narration = app.narration().unwrap();
    assert!(narration.turn > turn, "`{keys}` got no answer");
    let cell = narration.board.as_ref().filter(|_| narration.focus == Spot::Cell).map_or("", |board| &board.cell_label);
    format!("{} {cell}", narration.news).trim().into()
}

#[test]
fn without_a_reader_nothing_is_built() {
    let mut app = app(Settings::default());
    app.frame();
    assert!(app.narration().is_none() && app.top_scene().texts.is_empty());
}

#[test]
fn a_cell_says_its_state_and_then_its_place_and_a_move_says_what_it_did() {
    let mut app = small_board();
    assert!(hear(&mut app, "Right").ends_with("covered, column 4 row 2"));
    assert!(hear(&mut app, "Space").starts_with("Opened 12 cells."));
    assert_eq!(hear(&mut app, "Right Right"), "Edge. blank, column 5 row 2");
    assert_eq!(hear(&mut app, ","), "2, column 2 row 2");
    assert!(hear(&mut app, "D").starts_with("up left covered, up 1, up right blank, left covered, right blank,"));
    assert!(hear(&mut app, "I").starts_with("2 mines left. 1 cell to open. Time: 0:00."));
    assert!(hear(&mut app, "Left Up F").ends_with("flag, column 1 row 1"));
    let loss = hear(&mut app, "Down Down Space");
    assert!(loss.starts_with("Boom!") && loss.contains("The numbers showed that was a mine"), "{loss}");
}

#[test]
fn a_hint_names_its_cells_by_place_and_leads_to_them() {
    let mut app = small_board();
    assert!(hear(&mut app, "Right Space H H").contains("column 2 row"));
    while !hear(&mut app, "H").contains("ticked as safe: column 1 row 2") {}
    assert_eq!(hear(&mut app, "J"), "covered, ticked as safe, column 1 row 2");
}

#[test]
fn tips_and_help_follow_the_device() {
    let mut app = small_board();
    assert!(hear(&mut app, "Right Space").contains("Press F on a mine"));
    for phase in [TouchPhase::Down, TouchPhase::Up] {
        app.handle(UiEvent::Touch { finger: 0, phase, at: app.shown_game().view.grid(app.layout()).bounds.centre() });
    }
    app.frame();
    assert!(app.narration().unwrap().news.contains("Press and hold a mine"));
    assert!(hear(&mut app, "F1").contains("Flag: Press and hold"));
}

#[test]
fn a_paused_board_is_hidden_by_ear_too() {
    let mut app = small_board();
    hear(&mut app, "Right Space P");
    assert!(!hear(&mut app, "D").contains("blank"));
}

#[test]
fn a_huge_board_is_no_more_to_tell_than_a_small_one() {
    let things = |board: &str| {
        let app = listening(Start::Size(board.parse().unwrap()));
        let narration = app.narration().unwrap();
        narration.controls.len() + narration.texts.len()
    };
    assert!(things("1000x1000/1000") <= things("9x9/10") + 3);
}
