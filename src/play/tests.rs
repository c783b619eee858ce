//! What a script cannot show, because its jobs end at once.

use std::sync::mpsc;

use super::{GameCommand, Session};
use crate::board::{Cell, Spec};
use crate::replay::Input;
use crate::store::{SavedSettings, Settings, Store};
use crate::testing::now;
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
