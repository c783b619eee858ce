//! Random input, quits and resumes: what is stored always replays to the live game.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::board::{Level, Tile};
use crate::game::Phase;
use crate::replay::{Clicks, GameNotes, Point, Replay, TimedGame};
use crate::testing::{inputs, seeded};

fn seen(play: &TimedGame, ms: u64) -> (Vec<Tile>, Phase, u64, Clicks, bool, bool) {
    let GameNotes { assisted, .. } = play.notes();
    (play.game().tiles().to_vec(), play.game().phase(), play.elapsed_ms(ms), play.clicks(), play.is_paused(), assisted)
}

fn seen_live(live: &LiveGame) -> impl PartialEq + std::fmt::Debug + use<> {
    seen(live.timed(), live.replay().clock_ms)
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_stored_game_replays_to_the_live_one(steps in prop::collection::vec((0..34u8, -20..160, -20..160, 0..900u64), 250)) {
        let folder = tempfile::tempdir().unwrap();
        let jobs = JobRunner::blocking();
        let open = || Store::open(SavedSettings::load(Files::locate(Some(folder.path())).unwrap()), jobs.clone());
        let settings = Settings { board: Level::Beginner.spec(), ..Settings::default() };
        let fresh = |seed| LiveGame::new(Replay::new(settings.recipe(seed), None, settings.options), &jobs);
        let (mut store, mut live, mut played) = (open(), fresh(0), Vec::new());
        for (kind, x, y, ms) in steps {
            live.advance(ms);
            match kind {
                30..32 => {
                    store.save(&live, true);
                    drop(store);
                    store = open();
                    let resumed = store.resume();
                    prop_assert_eq!(resumed.is_some(), live.game().phase() == Phase::Playing);
                    match &resumed {
                        Some(resumed) => prop_assert_eq!(seen_live(resumed), seen_live(&live)),
                        None => played.push(seen_live(&live)),
                    }
                    live = resumed.unwrap_or_else(|| fresh(ms));
                }
                32 => {
                    store.leave(&live);
                    played.extend(live.timed().has_started().then(|| seen_live(&live)));
                    live = fresh(ms);
                }
                _ => for input in inputs(live.game(), kind, Point { x, y }) {
                    live.input(input);
                    live.collect_deal(Duration::MAX);
                },
            }
            store.save(&live, false);
            prop_assert_eq!(seen_live(&LiveGame::new(live.replay().clone(), &jobs)), seen_live(&live));
        }
        store.leave(&live);
        played.extend(live.timed().has_started().then(|| seen_live(&live)));

        let games = store.read(Database::summaries).wait(Duration::ZERO).unwrap().unwrap().into_iter();
        let stored = games.map(|game| seen_live(&LiveGame::new(store.read(move |database| database.replay(game.id)).wait(Duration::ZERO).unwrap().unwrap(), &jobs)));
        prop_assert_eq!(stored.collect::<Vec<_>>(), played);
        prop_assert!(store.warning().is_none());
    }
}
