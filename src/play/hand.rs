//! The games in hand: the one being played, and the one that the player can go back to.
//!
//! A game that another replaces counts as abandoned at once, so a kill cannot leave it in no list. It stays in hand all
//! the same until the new game starts, and going back takes the ending off it. Behind practice a game simply waits.

use std::time::Duration;

use super::command::{Change, GameCommand};
use super::debrief::Debrief;
use super::door::Visit;
use super::game_in_hand::GameInHand;
use super::services::Services;
use crate::board::{Diagram, zini};
use crate::replay::{BoardChange, Input, LiveGame};
use crate::store::GameKey;
use crate::work::Job;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Shown,
    Hidden,
    /// Hiding the game has paused it, so showing it lets it go on.
    HiddenAndPaused,
}

pub struct Hand {
    pub current: GameInHand,
    previous: Option<GameInHand>,
    sight: Sight,
    pub debrief: Debrief,
    /// The ZiNi of a large board may be known only after its game has been replaced.
    zini_jobs: Vec<(GameKey, Job<usize>)>,
}

impl Hand {
    pub fn new(current: GameInHand, previous: Option<GameInHand>) -> Self {
        let mut hand =
            Self { current, previous, sight: Sight::Shown, debrief: Debrief::default(), zini_jobs: Vec::new() };
        hand.settle_previous();
        hand
    }

    pub fn live(&self) -> &LiveGame {
        self.current.live()
    }

    pub fn previous(&self) -> Option<&GameInHand> {
        self.previous.as_ref()
    }

    pub fn previous_key(&self) -> Option<GameKey> {
        self.previous().map(GameInHand::key)
    }

    fn games(&mut self) -> impl Iterator<Item = &mut GameInHand> {
        std::iter::once(&mut self.current).chain(&mut self.previous)
    }

    pub fn can_go_back(&self) -> bool {
        let timed = self.live().timed();
        // A game that was continued from the history has started, but its first new move forgets `previous`.
        self.previous.is_some() && (self.current.is_practice() || timed.is_untouched() || timed.has_started())
    }

    pub fn is_paused_by_hiding(&self) -> bool {
        self.sight == Sight::HiddenAndPaused
    }

    pub fn apply(&mut self, command: GameCommand, services: &Services) {
        match command {
            GameCommand::Input(inputs) => inputs.into_iter().for_each(|input| self.input(input, services)),
            GameCommand::CancelDeal => self.current.change(services, LiveGame::cancel_deal),
            GameCommand::Interrupt if self.live().is_running() || self.live().is_dealing() => {
                self.input(Input::Pause(true), services)
            }
            GameCommand::Hide(true) if self.sight == Sight::Shown => self.sight = Sight::Hidden,
            GameCommand::Hide(false) => self.show(services),
            GameCommand::Interrupt | GameCommand::Hide(true) => {}
        }
    }

    fn input(&mut self, input: Input, services: &Services) {
        self.current.change(services, |live| live.input(input));
    }

    fn show(&mut self, services: &Services) {
        if std::mem::replace(&mut self.sight, Sight::Shown) == Sight::HiddenAndPaused {
            self.input(Input::Pause(false), services);
        }
    }

    /// Marks the games with what has gone through the door.
    pub fn note_visit(&mut self, visit: Visit, services: &Services) {
        match visit {
            // Each is recorded, because progress counts hints.
            Visit::Help => self.input(Input::Assist, services),
            Visit::Shown(board) => {
                self.games().for_each(|game| game.is_seen |= !game.is_over() && game.board() == Some(board))
            }
        }
    }

    /// A position that shows a game under way is help with it, even if it came as a screenshot or was typed in.
    pub fn note_analysis(&mut self, diagram: &Diagram, services: &Services) {
        for game in self.games().filter(|game| game.is_under_way() && !game.live().timed().notes().assisted) {
            if diagram.resembles(game.live().game().size(), game.live().game().tiles()) {
                game.change(services, |live| live.input(Input::Assist));
            }
        }
    }

    /// Puts `next` before the player. Says whether the game that it replaces is now the one to go back to.
    pub fn take_up(&mut self, next: GameInHand, services: &mut Services) -> bool {
        let replaced = self.replace(next, services);
        let is_real = |game: &GameInHand| game.is_under_way() && !game.is_practice();
        let has_real_game = is_real(&self.current) || self.previous().is_some_and(is_real);
        let is_kept = is_real(&replaced) || (replaced.is_under_way() && !has_real_game);
        if is_kept {
            self.forget_previous(services);
            self.previous = Some(replaced);
        } else {
            self.put_away(replaced, services);
        }
        self.settle_previous();
        // Its clock stops here, and may be ahead of what was last stored.
        if is_kept && let Some(previous) = &mut self.previous {
            previous.save(services, None);
        }
        is_kept
    }

    pub fn go_back(&mut self, services: &mut Services) {
        if let Some(mut previous) = self.previous.take() {
            previous.reopen(services);
            let replaced = self.replace(previous, services);
            self.put_away(replaced, services);
        }
    }

    fn replace(&mut self, next: GameInHand, services: &mut Services) -> GameInHand {
        self.show(services);
        self.debrief = Debrief::default();
        services.changes.push(Change::GameReplaced);
        std::mem::replace(&mut self.current, next)
    }

    /// A game that is about to be deleted cannot be gone back to, and the loss of one that is played on is forgotten.
    pub fn let_go_of(&mut self, is_deleted: impl Fn(&GameInHand) -> bool, services: &Services) {
        if self.previous().is_some_and(|game| game.is_left() && is_deleted(game)) {
            self.forget_previous(services);
        }
        self.games().filter(|game| is_deleted(game)).for_each(GameInHand::forget_loss);
    }

    fn forget_previous(&mut self, services: &Services) {
        if let Some(previous) = self.previous.take() {
            self.put_away(previous, services);
        }
    }

    fn settle_previous(&mut self) {
        if let Some(previous) = &mut self.previous
            && (previous.is_practice() || !self.current.is_practice())
        {
            previous.leave();
        }
    }

    fn put_away(&mut self, mut game: GameInHand, services: &Services) {
        game.leave();
        start_zini(&game, &mut self.zini_jobs, services);
        game.put_away(services);
    }

    /// Takes in finished work, and stores what is due. The game follows the settings' options, and its replay notes a change.
    pub fn update(&mut self, services: &mut Services) {
        self.current.change(services, |live| live.collect_deal(Duration::ZERO));
        // A slow deal can start the clock after the game has gone out of sight.
        if self.sight != Sight::Shown && self.live().is_running() {
            self.sight = Sight::HiddenAndPaused;
            self.input(Input::Pause(true), services);
        }
        let options = services.settings.options;
        if self.live().timed().options() != options && self.live().dealing().is_none() {
            self.input(Input::Options(options), services);
        }
        let moves = self.current.change(services, LiveGame::take_changes);
        // Once the game has started, there is no way back but the history.
        if !moves.is_empty() && self.live().timed().has_started() && !self.current.is_practice() {
            self.forget_previous(services);
        }
        self.save_if_due(services);
        services.changes.extend(moves.into_iter().map(Change::Board));

        if self.current.change(services, LiveGame::take_refusal) {
            services.changes.push(Change::GuessRefused);
        }

        let has_ended = |change: &Change| {
            matches!(change, Change::Board(BoardChange::Won | BoardChange::Lost) | Change::SavingWorks)
        };
        if self.current.is_over() && services.changes.iter().any(has_ended) {
            self.debrief = Debrief::of(&self.current, services);
        }
        let may_be_seen = |change: &Change| matches!(change, Change::Board(_) | Change::GameReplaced | Change::History);
        if services.changes.iter().any(may_be_seen) {
            self.current.ask_if_seen(services);
        }
        self.current.learn_if_seen();
        self.update_zini(services);
    }

    /// The current game is stored last, which makes it the one that a restart takes up.
    fn save_if_due(&mut self, services: &Services) {
        let previous_key = self.previous_key();
        if let Some(previous) = &mut self.previous {
            previous.save_if_due(services, None);
        }
        self.current.save_if_due(services, previous_key);
    }

    /// Of several windows, the one that is closed last has its game taken up at the next start.
    pub fn close(&mut self, services: &Services) {
        self.show(services);
        self.save_if_due(services);
        if !self.current.is_over() {
            self.current.save(services, self.previous_key());
        }
    }

    fn update_zini(&mut self, services: &Services) {
        for game in std::iter::once(&self.current).chain(&self.previous) {
            start_zini(game, &mut self.zini_jobs, services);
        }
        for (key, job) in std::mem::take(&mut self.zini_jobs) {
            if let Some(&zini) = job.get() {
                services.store.set_zini(key, zini);
                self.games().filter(|game| game.key() == key).for_each(|game| game.set_zini(zini));
            } else {
                // A failed job stays in the list too, so that it is not started again.
                self.zini_jobs.push((key, job));
            }
        }
    }
}

fn start_zini(game: &GameInHand, running: &mut Vec<(GameKey, Job<usize>)>, services: &Services) {
    if game.needs_slow_zini()
        && running.iter().all(|&(key, _)| key != game.key())
        && let Some(field) = game.live().game().field().cloned()
    {
        running.push((game.key(), services.jobs.spawn(move |_| zini(&field))));
    }
}
