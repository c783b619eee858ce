//! What a script cannot show, because its steps stand for less than a real device can send.

use super::{App, Launch, StartWith};
use crate::play::Recording;
use crate::store::{SavedSettings, Settings, Store};
use crate::ui::action::Action;
use crate::ui::narration::Spot;
use crate::ui::screens::Effect;
use crate::ui::{FileWanted, Request, UiEvent};
use crate::work::JobRunner;

pub fn app(settings: Settings) -> App {
    let jobs = JobRunner::blocking();
    let launch = Launch {
        settings,
        seed: 1,
        now: crate::testing::now(),
        language: None,
        spell_key: |name| Some(name.into()),
        start_with: StartWith::Fresh,
        resumes_paused: false,
    };
    App::new(launch, Store::open(SavedSettings::default(), jobs.clone()), jobs)
}

#[test]
fn a_sideways_wheel_pans() {
    let mut app = app(Settings { board: "300x300/10".parse().unwrap(), ..Settings::default() });
    let bounds = |app: &App| app.shown_game().view.grid(app.layout()).bounds;
    let before = bounds(&app);
    app.handle(UiEvent::SidewaysWheel(2));
    assert_eq!((bounds(&app).x - before.x, bounds(&app).y), (-96, before.y));
}

#[test]
fn a_bare_wheel_zooms_a_board_that_fits_only_by_choice() {
    for (board, wheel_zooms, is_ctrl_held, zooms) in [
        ("9x9/10", false, false, false),
        ("9x9/10", false, true, true),
        ("9x9/10", true, false, true),
        ("300x300/10", false, false, true),
    ] {
        let mut app = app(Settings { board: board.parse().unwrap(), wheel_zooms, ..Settings::default() });
        let zoom = |app: &App| app.shown_game().view.grid(app.layout()).zoom;
        let before = zoom(&app);
        app.handle(UiEvent::Ctrl(is_ctrl_held));
        app.handle(UiEvent::Wheel(1));
        assert_eq!(zoom(&app) != before, zooms, "{board} {wheel_zooms} {is_ctrl_held}");
    }
}

#[test]
fn an_export_waits_for_a_dialog_that_opens_a_file_and_a_double_click_asks_once() {
    let mut app = app(Settings::default());
    let dialogs = |app: &mut App| {
        app.update(0);
        let requests = app.take_requests().into_iter();
        Vec::from_iter(requests.filter_map(|request| match request {
            Request::ChooseFile { wanted, .. } => Some(wanted),
            _ => None,
        }))
    };
    app.act(Action::OpenFile);
    let recording = Recording::of_file((crate::testing::stored_game().replay, Default::default()));
    let export = || vec![Effect::Export(Box::new(recording.clone()))];
    app.carry_out(export());
    assert_eq!(dialogs(&mut app), [FileWanted::ToOpen]);
    app.handle(UiEvent::FileChosen(None));
    assert!(matches!(dialogs(&mut app)[..], [FileWanted::ToSave(_)]));
    app.carry_out(export());
    assert_eq!(dialogs(&mut app), []);
    app.handle(UiEvent::FileChosen(None));
    assert_eq!(dialogs(&mut app), []);
}

#[test]
fn a_pasted_name_has_spaces_for_its_tabs_and_line_breaks() {
    let mut app = app(Settings::default());
    app.act(Action::Settings);
    for id in ["group-speed", "player"] {
        app.handle(UiEvent::Reached { spot: Spot::Control(id.into()), is_pressed: true });
    }
    app.handle(UiEvent::Pasted("Ann\tB\r\nLee\r\n".into()));
    assert_eq!(app.settings().player, "Ann B Lee");
}
