//! What a screen reader is told.

use super::App;
use super::tests::app;
use crate::board::{Diagram, Minefield};
use crate::coach::Technique;
use crate::formats::document::Document;
use crate::play::Start;
use crate::replay::MouseButton;
use crate::store::Settings;
use crate::ui::action::Action;
use crate::ui::narration::Spot;
use crate::ui::notice::Notice;
use crate::ui::paint::Pixel;
use crate::ui::{Key, TouchPhase, UiEvent};
use crate::words::Msg;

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
    assert!((0..20).any(|_| hear(&mut app, "H").contains("ticked as safe: column 1 row 2")));
    assert_eq!(hear(&mut app, "J"), "covered, ticked as safe, column 1 row 2");
}

fn shows(app: &App, words: &str) -> bool {
    app.top_scene().texts.iter().any(|(text, _)| text.contains(words))
}

#[test]
fn practice_says_that_a_game_is_paused_only_while_one_is_under_way() {
    for (keys, is_paused) in
        [("Right T", false), ("Right Space T", true), ("Right Space Left Left Left Up Space T", false)]
    {
        let mut app = small_board();
        hear(&mut app, keys);
        assert!(shows(&app, "short lesson") && shows(&app, "Your game is paused") == is_paused, "{keys}");
    }
}

#[test]
fn the_engine_does_not_call_a_lost_game_paused() {
    for (keys, is_paused) in [("Right Space A", true), ("Right Space Left Left Left Up Space A", false)] {
        let mut app = small_board();
        hear(&mut app, keys);
        assert!(shows(&app, "playing a copy") && shows(&app, "Your game is paused") == is_paused, "{keys}");
    }
}

#[test]
fn the_engine_says_that_it_has_cost_a_daily_its_streak() {
    let mut daily = listening(Start::Daily(crate::generate::Daily::small(jiff::civil::date(2026, 3, 2))));
    daily.update(0);
    hear(&mut daily, "Space A");
    assert!(shows(&daily, "for your streak"));
}

#[test]
fn stats_without_a_record_tell_of_imported_wins() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("games.evfs"), crate::formats::samples::bundle()).unwrap();
    let mut app = small_board();
    hear(&mut app, "S");
    assert!(!shows(&app, "Imported wins"));
    hear(&mut app, "Escape");
    app.handle(UiEvent::Dropped(folder.path().into()));
    app.update(0);
    hear(&mut app, "S");
    assert!(shows(&app, "Imported wins"), "{:?}", app.top_scene().texts);
}

#[test]
fn the_legend_of_the_odds_speaks_of_figures_only_where_there_are_some() {
    for (rows, has_figures) in [("*....\n.....\n*....", false), ("*....\n.....", true)] {
        let mut app = listening(Start::Layout(Minefield::read(rows.as_bytes()).unwrap()));
        hear(&mut app, "Right Space O");
        assert_eq!([shows(&app, "Each figure"), shows(&app, "is certain")], [has_figures, !has_figures], "{rows}");
    }
}

#[test]
fn a_lesson_that_speaks_of_the_keys_shows_their_cursor() {
    for (mut app, has_cursor) in [(app(Settings::default()), false), (small_board(), true)] {
        app.act(Action::Tutorial);
        app.update(0);
        assert_eq!(app.shown_game().view.cursor().is_some(), has_cursor);
    }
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
fn a_press_beside_a_dialog_leaves_the_focus_on_something_that_the_reader_knows() {
    let mut app = small_board();
    app.act(Action::Menu);
    app.handle(UiEvent::Down(MouseButton::Left, Pixel { x: 300, y: 400 }));
    assert_eq!(app.stack.interaction.focus.as_deref(), Some("close"));
    app.frame();
    assert_eq!(app.narration().unwrap().focus, Spot::Screen);
}

#[test]
fn a_change_of_mode_a_repeated_notice_and_every_setting_are_spoken() {
    let mut app = listening(Start::NewGame);
    assert!(hear(&mut app, "F1").contains(&app.words().get(Msg::HelpReadAround)));
    assert!(hear(&mut app, "Escape M").contains("Classic"));
    assert!(hear(&mut app, "2").starts_with("Intermediate"));
    for _ in 0..2 {
        app.notify(Notice::Passing(Msg::CodeCopied));
        assert!(hear(&mut app, "Right").contains("copied"));
    }
    hear(&mut app, "F10");
    app.act(Action::ReadScreen);
    assert!(hear(&mut app, "Tab").contains("Sound, off."));
}

#[test]
fn keys_act_at_the_cursor_wherever_the_view_has_gone() {
    let mut app = listening(Start::Size("300x300/9000".parse().unwrap()));
    let layout = app.layout();
    app.stack.board_view().unwrap().pan(layout, Pixel { x: 0, y: 0 }, Pixel { x: 3000, y: 0 });
    assert!(hear(&mut app, "Right").ends_with("column 152 row 151"));
}

#[test]
fn a_sprint_tells_its_own_time_and_no_count_that_it_hides() {
    let mut app = small_board();
    app.act(Action::Sprint(Some(Technique::ALL[0])));
    let status = hear(&mut app, "I Return I");
    assert!(status.starts_with("1:00") && !status.contains("mines left"), "{status}");
}

#[test]
fn the_analysis_board_leads_to_its_safe_cells() {
    let mut app = small_board();
    app.show(Document::Diagram(Diagram::read(&b"3x2x1\n1HH\n11H"[..]).unwrap(), None));
    assert!(hear(&mut app, "Left J").contains("covered, ticked as safe"));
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

#[test]
fn the_odds_are_explained_only_once_they_show() {
    let mut app = small_board();
    assert!(hear(&mut app, "O").contains("Every cell has the same chance of a mine: 13%"));
    assert!(hear(&mut app, "Space").contains("Every marked cell is certain"));
    let mut daily = listening(Start::Daily(crate::generate::Daily::small(jiff::civil::date(2026, 3, 2))));
    daily.update(0);
    assert!(hear(&mut daily, "O").contains("count as help"));
}
