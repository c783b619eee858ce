//! What a script cannot show, because its jobs end at once.

use std::sync::mpsc;

use super::import::{Request, Stop};
use super::{Change, Command, GameCommand, ImportCommand, Session, Start};
use crate::board::{Cell, Spec};
use crate::replay::Input;
use crate::store::{Files, SavedSettings, Settings, Store};
use crate::testing::{now, stored_game};
use crate::work::JobRunner;

#[test]
fn a_deal_that_ends_while_the_game_is_hidden_starts_paused() {
    let (waker, woken) = mpsc::channel();
    let jobs = JobRunner::background(move || _ = waker.send(()));
    let settings = Settings { board: Spec::of(1000, 1000, 150_000).unwrap(), ..Settings::default() };
    let (mut session, _) =
        Session::start(Store::open(SavedSettings::default(), jobs.clone()), settings, 1, jobs, now());
    session.apply(GameCommand::Input(vec![Input::OpenKey(Cell::new(5, 5))]).into());
    session.apply(GameCommand::Hide(true).into());
    while session.live().is_dealing() {
        woken.recv().unwrap();
        session.update();
    }
    session.advance(5000, now());
    session.apply(GameCommand::Hide(false).into());
    session.advance(7, now());
    assert_eq!((session.live().elapsed_ms(), session.live().timed().notes().paused), (7, true));
}

fn session_and_jobs() -> (Session, JobRunner) {
    let jobs = JobRunner::blocking();
    let (session, _) = Session::start(
        Store::open(SavedSettings::default(), jobs.clone()),
        Settings::default(),
        1,
        jobs.clone(),
        now(),
    );
    (session, jobs)
}

#[test]
fn a_game_that_arrives_after_the_player_has_moved_on_is_dropped_and_can_be_asked_for_again() {
    let first_click = || Command::from(GameCommand::Input(vec![Input::OpenKey(Cell::new(4, 4))]));
    let flag = || Command::from(GameCommand::Input(vec![Input::FlagKey(Cell::new(0, 0))]));
    for (is_daily, moves_on) in [(false, Start::NewGame.into()), (true, Start::NewGame.into()), (false, flag())] {
        let (mut session, jobs) = session_and_jobs();
        let abandoned = session.hand.current.key();
        for command in [first_click(), Start::NewGame.into(), first_click(), Start::NewGame.into()] {
            session.apply(command);
        }
        jobs.withhold_answers(true);
        session.apply(
            if is_daily {
                Start::Daily(crate::generate::Daily::big(now().today()))
            } else {
                Start::Continue(abandoned)
            }
            .into(),
        );
        session.apply(moves_on);
        let newer = session.hand.current.key();
        jobs.withhold_answers(false);
        session.update();
        assert_eq!(session.hand.current.key(), newer);
        session.apply(Start::Continue(abandoned).into());
        assert_eq!(session.hand.current.key(), abandoned);
    }
}

#[test]
fn a_cancelled_import_keeps_what_came_in_and_counts_what_is_left() {
    let ((mut session, _), folder) = (session_and_jobs(), tempfile::tempdir().unwrap());
    for ms in 100..220 {
        let replay =
            format!("Width: 3\nHeight: 1\nBoard:\n0*0\n0.0 lc (8 8)\n0.0 lr (8 8)\n0.{ms} lc (40 8)\n0.{ms} lr (40 8)");
        std::fs::write(folder.path().join(format!("{ms}.rawvf")), replay).unwrap();
    }
    session.apply(ImportCommand::Start(Request::of(vec![folder.path().into()])).into());
    session.update();
    let changes = [session.apply(ImportCommand::Cancel.into()), session.update()];
    let Some(Change::Imported(_, tally)) = changes.into_iter().flatten().last() else { panic!("it has not ended") };
    assert_eq!((tally.added, tally.left, tally.stop), (50, 70, Some(Stop::Cancelled)));
}

#[test]
fn a_slow_query_does_not_hold_up_saving() {
    let folder = tempfile::tempdir().unwrap();
    let store =
        Store::open(SavedSettings::load(Files::locate(Some(folder.path())).unwrap()), JobRunner::background(|| {}));
    let ((started, has_started), (go_on, gate)) = (mpsc::channel(), mpsc::channel::<()>());
    let slow = store.read(move |database| Ok((database.all()?.len(), started.send(()), gate.recv()).0));
    has_started.recv().unwrap();
    let written = store.briefly(|database| database.write(&stored_game(), None).map(drop)).finish();
    drop(go_on);
    assert_eq!((written, slow.finish()), (Ok(()), Ok(0)));
}
