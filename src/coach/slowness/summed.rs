//! Why several games were slow.

use super::finding::MOST_FINDINGS;
use super::{Analysis, Cause, Finding, TimeSplit};
use crate::coach::Weakness;

/// A habit is told where it takes this share of the time more than it does for strong players.
const LEAST_SHARE: f64 = 0.02;
/// From this share on it comes before a weak technique.
const CLEAR_SHARE: f64 = 0.1;

/// The analyses of several games, each of which is known by a `G`.
#[derive(Clone, Debug)]
pub struct Summed<G> {
    pub games: usize,
    pub time: TimeSplit,
    pub weakness: Option<Weakness>,
    /// Each finding comes with the game that its example is from. The one with the most to gain is first.
    pub findings: Vec<(Finding, G)>,
}

impl<G: Copy> Summed<G> {
    /// No technique is blamed but the player's `weakness`.
    pub fn of(analyses: impl Iterator<Item = (G, Analysis)>, weakness: Option<Weakness>) -> Self {
        let (mut games, mut time) = (0, TimeSplit::default());
        let (mut losses, mut examples) = (Vec::new(), Vec::new());
        for (game, analysis) in analyses {
            games += 1;
            time.add(&analysis.time);
            let others = analysis.losses.iter().copied().filter(|loss| !matches!(loss.cause, Cause::Pauses(_)));
            for loss in others.chain(weakness.and_then(|weakness| analysis.loss_to(weakness))) {
                if loss.add_to(&mut losses) {
                    examples.push((loss.cause, game));
                }
            }
        }
        let total_ms = time.total_ms();
        let is_weakness = |loss: &Finding| matches!(loss.cause, Cause::Weakness(_));
        let gain = |loss: &Finding| {
            let share = loss.ms as f64 / total_ms.max(1) as f64 - loss.cause.usual_share();
            if is_weakness(loss) { share.max(CLEAR_SHARE) } else { share }
        };
        losses.retain(|loss| is_weakness(loss) || (loss.is_worth_telling(total_ms) && gain(loss) >= LEAST_SHARE));
        losses.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
        if let Some(place @ MOST_FINDINGS..) = losses.iter().position(is_weakness) {
            losses.swap(place, MOST_FINDINGS - 1);
        }
        let with_game = |loss: Finding| Some((loss, examples.iter().rfind(|(cause, _)| *cause == loss.cause)?.1));
        Self { games, time, weakness, findings: losses.into_iter().take(MOST_FINDINGS).filter_map(with_game).collect() }
    }
}
