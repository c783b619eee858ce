//! The coach's answers for simulated players, whose faults are known.
//!
//! `make bench ONLY=coach` runs many of them.

mod player;
mod strong;

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Analysis, Attempts, Cause, GameAttempts, PaceChange, Study, Summed, Technique, WasteKind, Weakness};
use crate::work::CancelToken;
use player::{Fault, Player};

const GAMES: usize = 20;
/// A player is tried with a technique only if it came up so often, in each set of games that is compared.
const LEAST_DEDUCTIONS: usize = 20;

/// Returns how the techniques went in each game, and the first cause under "Why was I slow?".
fn coach(player: &mut Player) -> (Vec<GameAttempts>, Option<Weakness>, Option<Cause>) {
    let cancel = CancelToken::default();
    let replays: Vec<_> = (0..GAMES).map(|_| player.play()).collect();
    let games: Vec<GameAttempts> = replays.iter().map(|replay| Study::of(replay, &cancel).attempts).collect();
    let weakness = Weakness::of(&games, |technique| Attempts::sum(of_technique(&games, technique)));
    let summed = Summed::of(replays.iter().map(|replay| ((), Analysis::of(replay, &cancel))), weakness);
    (games, weakness, summed.findings.first().map(|(finding, ())| finding.cause))
}

fn of_technique(games: &[GameAttempts], technique: Technique) -> Vec<Attempts> {
    games.iter().filter_map(|game| game.get(&technique).copied()).collect()
}

/// Each trial of the player with this seed has a name, and says whether the coach was right.
fn trials(seed: u64, techniques: &[Technique]) -> Vec<(String, bool)> {
    let mut sound = Player::new(seed, None);
    let (sound_games, weakness, _) = coach(&mut sound);
    let mut trials = vec![("no weakness".into(), weakness.is_none())];
    for (fault, cause) in [(Fault::Detours, Cause::Detours), (Fault::WastedClicks, Cause::Waste(WasteKind::Click))] {
        trials.push((format!("{fault:?}"), coach(&mut Player::new(seed, Some(fault))).2 == Some(cause)));
    }
    let come_up = sound.deductions;
    let (later_games, ..) = coach(&mut sound);
    for &technique in techniques.iter().filter(|&&technique| come_up[technique as usize] >= LEAST_DEDUCTIONS) {
        let (slow_games, _, first) = coach(&mut Player::new(seed, Some(Fault::Slow(technique))));
        let later = of_technique(&later_games, technique);
        let is_told = |before: &[GameAttempts], now: &[Attempts]| {
            PaceChange::between(&of_technique(before, technique), now).is_some_and(PaceChange::is_gain)
        };
        let name = technique.name();
        trials.push((format!("slow at {name}"), first == Some(Cause::Weakness(technique))));
        if sound.deductions[technique as usize] - come_up[technique as usize] < LEAST_DEDUCTIONS {
            continue;
        }
        trials.push((format!("improved at {name}"), is_told(&slow_games, &later)));
        trials.push((format!("unchanged at {name}"), !is_told(&sound_games, &later)));
        let is_ever_told = (1..=later.len()).any(|games| is_told(&sound_games, &later[..games]));
        trials.push((format!("unchanged at {name}, asked after every game"), !is_ever_told));
    }
    trials
}

#[test]
fn the_coach_finds_what_is_wrong_with_a_player_who_flags_and_with_one_who_does_not() {
    let trials: Vec<(String, bool)> =
        (0..2).into_par_iter().flat_map(|seed| trials(seed, &[Technique::Reduction])).collect();
    assert!(trials.len() == 14 && trials.iter().all(|&(_, is_right)| is_right), "{trials:?}");
}

#[test]
#[ignore = "it is a benchmark"]
fn coach_many_players() {
    let players = std::env::var("PLAYERS").map_or(100, |count| count.parse().unwrap());
    let techniques: Vec<Technique> = Technique::proving().collect();
    let trials: Vec<_> = (5000..5000 + players).into_par_iter().flat_map(|seed| trials(seed, &techniques)).collect();
    let mut scores: BTreeMap<String, (usize, usize)> = BTreeMap::new();
    for (name, is_right) in trials {
        let (right, all) = scores.entry(name).or_default();
        (*right, *all) = (*right + usize::from(is_right), *all + 1);
    }
    scores.iter().for_each(|(name, (right, all))| println!("{name}: {right} of {all}"));
    assert_eq!(scores["no weakness"].1, players as usize);
    // A handful of players cannot show nine in ten.
    assert!(scores.values().all(|&(right, all)| 10 * right >= 9 * all || all < 20));
}
