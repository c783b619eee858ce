//! Working out a game's summary from its replay.

use crate::board::Measures;
use crate::replay::{Replay, TimedGame};
use crate::store::{Ending, GameKey, LedgerTime, Life, Outcome, Summary};

/// A loss with this share of the 3BV solved is a near miss.
const NEAR_MISS_SHARE: f64 = 0.8;
/// A game that is over within this time, with less than this share solved, is an instant restart.
const RESTART_MS: u64 = 3000;
const RESTART_SHARE: f64 = 0.2;

fn outcome(ending: Ending, time_ms: u64, measures: Measures) -> Outcome {
    let share = measures.solved_bbbv as f64 / measures.bbbv as f64;
    match ending {
        Ending::Won => Outcome::Won,
        _ if time_ms < RESTART_MS && share < RESTART_SHARE => Outcome::Restart,
        Ending::Lost if share >= NEAR_MISS_SHARE => Outcome::NearMiss,
        Ending::Lost => Outcome::Lost,
        Ending::Playing | Ending::Abandoned => Outcome::Abandoned,
    }
}

/// `timed` is the game at the end of `replay`. What the replay cannot tell, such as when it was played, is left blank.
pub fn summary(key: GameKey, replay: &Replay, timed: &TimedGame, life: Life) -> Summary {
    // Measuring goes over every cell, so it waits until the game has an ending.
    let measures = if life == Life::Playing { None } else { timed.final_measures().or_else(|| timed.measures()) };
    let (measures, time_ms) = (measures.unwrap_or_default(), timed.elapsed_ms(replay.clock_ms));
    Summary {
        key,
        spec: replay.recipe.spec,
        variant: replay.category().variant,
        source: replay.source,
        board: None,
        life,
        outcome: outcome(life.ending(), time_ms, measures),
        started_at: None,
        is_early: false,
        began: LedgerTime::default(),
        ended: LedgerTime::default(),
        time_ms,
        bbbv: measures.bbbv,
        solved_bbbv: measures.solved_bbbv,
        zini: None,
        clicks: timed.clicks(),
        no_flags: Some(timed.is_without_flags()),
        notes: timed.notes(),
        format: None,
        is_own: true,
    }
}
