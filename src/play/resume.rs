//! Which game a window starts with.

use super::game_in_hand::GameInHand;
use super::hand::Hand;
use super::services::Services;
use crate::replay::Replay;
use crate::store::{GameKey, Listed, Refusal};

/// A game that no other window has in hand, and the key of the one behind it.
fn claim(key: GameKey, services: &Services) -> Option<(GameInHand, Option<GameKey>)> {
    let stored = match services.store.claim(key).finish().ok()? {
        Ok(stored) => stored,
        Err(Refusal::Damaged) => {
            // Otherwise every start would stumble on it.
            services.store.change(move |database| database.abandon(key));
            return None;
        }
        Err(_) => return None,
    };
    let previous = stored.previous;
    let game = GameInHand::stored(stored, services);
    // Its window may have finished it just before letting go.
    if game.is_over() {
        services.store.release(key);
        return None;
    }
    Some((game, previous))
}

/// Takes up the unfinished game that was last played; a board that holds nothing comes only after every real game.
/// Other games that are under way stay where they are, and the history offers them.
pub fn resume(services: &Services) -> Option<Hand> {
    let unfinished = services.store.briefly(|database| database.in_play()).finish().ok()?;
    let mut chosen: Option<(GameInHand, Option<GameInHand>)> = None;
    let mut blanks = Vec::new();
    for Listed { game: summary, .. } in unfinished {
        if chosen.is_some() && summary.started_at.is_some() {
            continue;
        }
        let Some((game, previous)) = claim(summary.key, services) else { continue };
        if game.is_left() {
            services.store.release(game.key());
            continue;
        }
        // Practice that was never begun gives way to the game that waits behind it.
        let is_begun = game.is_under_way() || !game.is_practice();
        let previous = if chosen.is_none() && is_begun { previous.and_then(|key| claim(key, services)) } else { None };
        if chosen.is_none() && (game.is_under_way() || previous.is_some()) {
            chosen = Some((game, previous.map(|(previous, _)| previous)));
        } else {
            blanks.push(game);
        }
    }
    if chosen.is_none() && !blanks.is_empty() {
        chosen = Some((blanks.remove(0), None));
    }
    for mut blank in blanks {
        blank.leave();
        blank.put_away(services);
    }
    let (mut game, previous) = chosen?;
    game.reopen(services);
    Some(Hand::new(with_board_of_settings(game, services), previous))
}

/// An untouched board that is not dealt yet follows the settings, which may have been edited since.
fn with_board_of_settings(game: GameInHand, services: &Services) -> GameInHand {
    let recipe = services.settings.recipe(game.live().recipe().seed);
    if game.live().game().field().is_some() || !game.live().timed().is_untouched() || game.live().recipe() == recipe {
        return game;
    }
    game.put_away(services);
    GameInHand::new(Replay::new(recipe, None, services.settings.options), &services.jobs)
}
