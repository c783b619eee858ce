//! What a script cannot show, because its jobs end at once.

use std::sync::mpsc;

use super::{Command, Session};
use crate::board::{Cell, Spec};
use crate::replay::Input;
use crate::store::{SavedSettings, Settings, Store};
use crate::work::JobRunner;

#[test]
fn a_deal_that_ends_while_the_game_is_hidden_starts_paused() {
    let (waker, woken) = mpsc::channel();
    let jobs = JobRunner::background(move || _ = waker.send(()));
    let settings = Settings { board: Spec::of(1000, 1000, 150_000).unwrap(), ..Settings::default() };
    let mut session = Session::start(Store::open(SavedSettings::default(), jobs.clone()), settings, 1, jobs);
    session.apply(Command::Input(Input::OpenKey(Cell::new(5, 5))));
    session.apply(Command::Hide(true));
    while session.live().is_dealing() {
        woken.recv().unwrap();
        session.update();
    }
    session.advance(5000);
    session.apply(Command::Hide(false));
    session.advance(7);
    assert_eq!((session.live().elapsed_ms(), session.live().timed().notes().paused), (7, true));
}
