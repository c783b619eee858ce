//! Random input, quits and resumes: what is stored always replays to the live game.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::board::{Level, Tile};
use crate::game::Phase;
use crate::replay::{Clicks, Marks, Play, Point};
use crate::testing::{inputs, seeded};

fn seen(play: &Play, ms: u64) -> (Vec<Tile>, Phase, u64, Clicks, bool, bool) {
    let Marks { assisted, .. } = play.marks();
    (play.game().tiles().to_vec(), play.game().phase(), play.elapsed_ms(ms), play.clicks(), play.is_paused(), assisted)
}

fn live(round: &Round) -> impl PartialEq + std::fmt::Debug + use<> {
    seen(round.play(), round.replay().clock_ms)
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_stored_game_replays_to_the_live_one(steps in prop::collection::vec((0..34u8, -20..160, -20..160, 0..900u64), 250)) {
        let folder = tempfile::tempdir().unwrap();
        let open = || Store::open(Some(Files::locate(Some(folder.path())).unwrap())).0;
        let settings = Settings { board: Level::Beginner.spec(), ..Settings::default() };
        let fresh = |seed| Round::new(Replay::new(settings.recipe(seed), None, settings.options));
        let (mut store, mut round, mut played) = (open(), fresh(0), Vec::new());
        for (kind, x, y, ms) in steps {
            round.advance(ms);
            match kind {
                30..32 => {
                    store.save(&round, true);
                    drop(store);
                    store = open();
                    let resumed = store.resume();
                    prop_assert_eq!(resumed.is_some(), round.game().phase() == Phase::Playing);
                    match &resumed {
                        Some(resumed) => prop_assert_eq!(live(resumed), live(&round)),
                        None => played.push(live(&round)),
                    }
                    round = resumed.unwrap_or_else(|| fresh(ms));
                }
                32 => {
                    store.leave(&round);
                    played.extend(round.play().has_started().then(|| live(&round)));
                    round = fresh(ms);
                }
                _ => for input in inputs(round.game(), kind, Point { x, y }) {
                    round.input(input);
                    round.collect_deal(Duration::MAX);
                },
            }
            store.save(&round, false);
            prop_assert_eq!(live(&Round::new(round.replay().clone())), live(&round));
        }
        store.leave(&round);
        played.extend(round.play().has_started().then(|| live(&round)));

        let games = store.statistics().answer(Duration::MAX).flatten().unwrap().into_iter().flat_map(|all| all.games);
        let stored = games.map(|game| live(&Round::new(store.replay(game.id).answer(Duration::MAX).flatten().unwrap())));
        prop_assert_eq!(stored.collect::<Vec<_>>(), played);
        prop_assert!(store.trouble().is_none());
    }
}
