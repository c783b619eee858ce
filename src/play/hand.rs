//! The games in hand: the one being played, and the one that the player can go back to.
//!
//! A game that another replaces counts as abandoned at once, so a kill cannot leave it in no list. It stays in hand all
//! the same until the new game starts, and going back takes the ending off it. Behind practice a game simply waits.

use super::game_in_hand::GameInHand;
use crate::board::{Minefield, zini};
use crate::store::{GameKey, Store};
use crate::work::{Job, JobRunner};

pub struct Hand {
    pub current: GameInHand,
    previous: Option<GameInHand>,
    /// ZiNi of large boards. It outlasts the game, which may be replaced before it is known.
    zini_jobs: Vec<(GameKey, Job<usize>)>,
    jobs: JobRunner,
}

impl Hand {
    pub fn new(current: GameInHand, previous: Option<GameInHand>, jobs: &JobRunner) -> Self {
        let mut hand = Self { current, previous, zini_jobs: Vec::new(), jobs: jobs.clone() };
        hand.settle_previous();
        hand
    }

    pub fn previous(&self) -> Option<&GameInHand> {
        self.previous.as_ref()
    }

    pub fn previous_key(&self) -> Option<GameKey> {
        self.previous().map(|game| game.key)
    }

    pub fn find(&mut self, key: GameKey) -> Option<&mut GameInHand> {
        std::iter::once(&mut self.current).chain(&mut self.previous).find(|game| game.key == key)
    }

    pub fn can_go_back(&self) -> bool {
        let timed = self.current.live.timed();
        // A game that was continued from the history has started, but its first new move forgets `previous`.
        self.previous.is_some() && (self.current.is_practice() || timed.is_untouched() || timed.has_started())
    }

    /// Puts `next` before the player. Says whether the game that it replaces is now the one to go back to.
    pub fn take_up(&mut self, next: GameInHand, store: &Store) -> bool {
        let replaced = std::mem::replace(&mut self.current, next);
        let is_real = |game: &GameInHand| game.is_under_way() && !game.is_practice();
        let has_real_game = is_real(&self.current) || self.previous().is_some_and(is_real);
        let is_kept = is_real(&replaced) || (replaced.is_under_way() && !has_real_game);
        if is_kept {
            self.forget_previous(store);
            self.previous = Some(replaced);
        } else {
            self.put_away(replaced, store);
        }
        self.settle_previous();
        // Its clock stops here, and may be ahead of what was last stored.
        if let Some(previous) = self.previous.as_mut().filter(|_| is_kept) {
            previous.save(store, None);
        }
        is_kept
    }

    pub fn go_back(&mut self, store: &Store) {
        if let Some(mut previous) = self.previous.take() {
            previous.reopen();
            let replaced = std::mem::replace(&mut self.current, previous);
            self.put_away(replaced, store);
        }
    }

    /// The board of the current game has changed. Once that game has started, there is no way back but the history.
    pub fn note_move(&mut self, store: &Store) {
        if self.current.live.timed().has_started() && !self.current.is_practice() {
            self.forget_previous(store);
        }
    }

    pub fn forget_previous(&mut self, store: &Store) {
        if let Some(previous) = self.previous.take() {
            self.put_away(previous, store);
        }
    }

    pub fn note_seen(&mut self, field: &Minefield) {
        for game in std::iter::once(&mut self.current).chain(&mut self.previous) {
            game.is_repeated |= !game.is_over() && game.live.game().field().is_some_and(|own| **own == *field);
        }
    }

    pub fn forget_loss(&mut self, store: &Store) {
        self.current.forget_loss(store, self.previous_key());
    }

    fn settle_previous(&mut self) {
        if let Some(previous) = &mut self.previous
            && (previous.is_practice() || !self.current.is_practice())
        {
            previous.leave();
        }
    }

    fn put_away(&mut self, mut game: GameInHand, store: &Store) {
        game.leave();
        start_zini(&game, &mut self.zini_jobs, &self.jobs);
        game.put_away(store);
    }

    /// The current game is stored last, which makes it the one that a restart takes up.
    pub fn save_if_due(&mut self, store: &Store) {
        let previous_key = self.previous_key();
        if let Some(previous) = &mut self.previous {
            previous.save_if_due(store, None);
        }
        self.current.save_if_due(store, previous_key);
    }

    /// Of several windows, the one that is closed last has its game taken up at the next start.
    pub fn save_at_close(&mut self, store: &Store) {
        self.save_if_due(store);
        if !self.current.is_over() {
            self.current.save(store, self.previous_key());
        }
    }

    /// Starts the work on ZiNi that the games need, and stores what is done.
    pub fn update_zini(&mut self, store: &Store) {
        for game in std::iter::once(&self.current).chain(&self.previous) {
            start_zini(game, &mut self.zini_jobs, &self.jobs);
        }
        for (key, job) in std::mem::take(&mut self.zini_jobs) {
            match job.get().copied() {
                Some(zini) => {
                    store.set_zini(key, zini);
                    if let Some(game) = self.find(key) {
                        game.zini = Some(zini);
                    }
                }
                // A failed one stays in the list, so that it is not started again.
                None => self.zini_jobs.push((key, job)),
            }
        }
    }
}

fn start_zini(game: &GameInHand, running: &mut Vec<(GameKey, Job<usize>)>, jobs: &JobRunner) {
    if game.needs_slow_zini()
        && running.iter().all(|&(key, _)| key != game.key)
        && let Some(field) = game.live.game().field().cloned()
    {
        running.push((game.key, jobs.spawn(move |_| zini(&field))));
    }
}
