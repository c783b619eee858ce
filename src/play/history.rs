//! Changing the games that have ended.

use super::command::{Change, HistoryCommand};
use super::game_in_hand::GameInHand;
use super::hand::Hand;
use super::services::Services;

pub fn apply(command: HistoryCommand, hand: &mut Hand, services: &mut Services) {
    match command {
        HistoryCommand::Delete(key) => {
            let_go_of(|game| game.key() == key, hand, services);
            services.store.delete(move |database| database.delete(&[key]));
        }
        HistoryCommand::Clear => {
            let_go_of(|_| true, hand, services);
            services.store.delete(|database| database.clear());
        }
        HistoryCommand::SetOwn(key, is_own) => services.store.change(move |database| database.set_own(key, is_own)),
    }
    services.changes.push(Change::History);
}

/// A game that is about to be deleted cannot be gone back to, and the loss of one that is played on is forgotten.
fn let_go_of(is_deleted: impl Fn(&GameInHand) -> bool, hand: &mut Hand, services: &Services) {
    if hand.previous().is_some_and(|game| game.is_left() && is_deleted(game)) {
        hand.forget_previous(services);
    }
    hand.games().filter(|game| is_deleted(game)).for_each(GameInHand::forget_loss);
}
