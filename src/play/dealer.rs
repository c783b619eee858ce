//! Which game comes next.

use std::sync::Arc;

use super::calendar::{Calendar, Day};
use super::command::{Change, Start};
use super::game_in_hand::GameInHand;
use super::hand::Hand;
use super::new_games;
use super::services::Services;
use crate::board::{Minefield, Spec};
use crate::generate::{Daily, Recipe, next_seed};
use crate::replay::{BoardSource, Replay};
use crate::store::{GameKey, Refusal, Settings, StoredGame};
use crate::work::Job;

/// A game that has been asked for, and is not there yet.
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
enum Coming {
    /// The calendar tells whether the day has a first try to continue.
    DayLookedUp(Daily, Job<Calendar>),
    DayDealt(Job<Replay>),
    Claimed(GameKey, Job<Result<StoredGame, Refusal>>),
}

pub struct Dealer {
    pub seed: u64,
    /// Every new game repeats a file's layout until the player chooses another board.
    layout: Option<Arc<Minefield>>,
    /// "New game" repeated this while the game to go back to was in hand.
    previous_layout: Option<Arc<Minefield>>,
    coming: Option<Coming>,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { seed, layout: None, previous_layout: None, coming: None }
    }

    /// A game on a board that is still to be dealt.
    pub fn undealt(&mut self, settings: &Settings) -> Replay {
        let seed = self.seed;
        self.seed = next_seed(seed);
        Replay::new(settings.recipe(seed), None, settings.options)
    }

    pub fn apply(&mut self, start: Start, hand: &mut Hand, services: &mut Services) {
        self.call_off(services);
        let (options, current) = (services.settings.options, &hand.current);
        let (replay, is_untried) = (current.live().replay(), !current.live().timed().has_started());
        match start {
            Start::NewGame => self.new_game(self.layout.clone(), hand, services),
            Start::Size(spec) => {
                choose_size(spec, hand, services);
                self.new_game(None, hand, services);
            }
            Start::OtherMode => self.switch_mode(hand, services),
            // Nothing has happened, so this is still the first try.
            Start::Again if is_untried && matches!(replay.source, BoardSource::Daily(_)) => {}
            Start::Again => {
                new_games::again(replay, options).into_iter().for_each(|again| self.begin(again, hand, services))
            }
            Start::BoardOf(replay) => {
                new_games::on_board_of(&replay, options).into_iter().for_each(|again| self.begin(again, hand, services))
            }
            Start::Layout(field) => self.new_game(Some(Arc::new(field)), hand, services),
            Start::Code(code) => {
                self.begin(new_games::of_code(code, options, self.seed), hand, services);
                self.layout = None;
            }
            // Only the first try counts, so asking again must not end it.
            Start::Daily(daily)
                if replay.source == BoardSource::Daily(daily) && !current.is_over() && !current.is_practice() =>
            {
                services.changes.push(Change::GameReplaced);
            }
            Start::Daily(daily) => self.coming = Some(Coming::DayLookedUp(daily, services.store.read(Calendar::of))),
            Start::Practice(replay) => self.begin(new_games::practice(replay), hand, services),
            Start::Previous if hand.can_go_back() => self.go_back(hand, services),
            Start::Previous => {}
            Start::Continue(key) => self.fetch(key, hand, services),
        }
    }

    /// The player has turned to something else, so a game that is still on its way must not replace that.
    pub fn call_off(&mut self, services: &Services) {
        if let Some(Coming::Claimed(key, _)) = self.coming.take() {
            services.store.release(key);
        }
    }

    /// Takes up a game that has come.
    pub fn update(&mut self, hand: &mut Hand, services: &mut Services) {
        if let Some(Coming::DayLookedUp(daily, calendar)) = &mut self.coming
            && let (daily, Some(calendar)) = (*daily, calendar.take())
        {
            self.coming = None;
            if let Some(Day::Open(key)) = calendar.ok().and_then(|calendar| calendar.day(daily)) {
                self.fetch(key, hand, services);
            } else {
                let options = services.settings.options;
                self.coming = Some(Coming::DayDealt(services.jobs.spawn(move |_| new_games::of_day(daily, options))));
            }
        }
        if let Some(Coming::DayDealt(dealing)) = &mut self.coming
            && let Some(Ok(replay)) = dealing.take()
        {
            self.coming = None;
            self.begin(replay, hand, services);
        }
        if let Some(Coming::Claimed(_, claim)) = &mut self.coming
            && let Some(Ok(claimed)) = claim.take()
        {
            self.coming = None;
            self.continue_claimed(claimed, hand, services);
        }
    }

    fn switch_mode(&mut self, hand: &mut Hand, services: &mut Services) {
        // Untouched practice stays too, as a real game may wait behind it.
        let keeps_game = hand.live().timed().has_started() && !hand.current.is_over();
        let shown = hand.live().recipe();
        let mode = if keeps_game { services.settings.mode } else { shown.mode }.other();
        change_settings(Settings { mode, ..services.settings.clone() }, hand, services);
        let mode = services.settings.dealing_mode();
        redeal(hand, services);
        if keeps_game {
            services.changes.push(Change::NextMode(mode));
        } else if hand.live().recipe().mode != mode {
            // A daily board's size is not one that the player chose.
            if !matches!(hand.live().replay().source, BoardSource::Daily(_)) {
                choose_size(shown.spec, hand, services);
            }
            self.new_game(None, hand, services);
        }
    }

    /// The game is on `layout`, which later new games repeat, or else on a board of the settings.
    fn new_game(&mut self, layout: Option<Arc<Minefield>>, hand: &mut Hand, services: &mut Services) {
        let replay = match layout.clone() {
            Some(field) => new_games::of_layout(field, &services.settings, self.seed),
            None => self.undealt(&services.settings),
        };
        self.begin(replay, hand, services);
        self.layout = layout;
    }

    fn begin(&mut self, replay: Replay, hand: &mut Hand, services: &mut Services) {
        self.take_up(GameInHand::new(replay, &services.jobs), hand, services);
    }

    fn take_up(&mut self, game: GameInHand, hand: &mut Hand, services: &mut Services) {
        if hand.take_up(game, services) {
            self.previous_layout = self.layout.clone();
        }
    }

    fn go_back(&mut self, hand: &mut Hand, services: &mut Services) {
        hand.go_back(services);
        self.layout = self.previous_layout.take();
        follow_level(hand, services);
    }

    fn fetch(&mut self, key: GameKey, hand: &mut Hand, services: &mut Services) {
        if hand.previous_key() == Some(key) {
            self.go_back(hand, services);
        } else if hand.current.key() == key {
            services.changes.push(Change::GameReplaced);
        } else {
            self.coming = Some(Coming::Claimed(key, services.store.claim(key)));
        }
    }

    fn continue_claimed(&mut self, claimed: Result<StoredGame, Refusal>, hand: &mut Hand, services: &mut Services) {
        match claimed.map(|stored| GameInHand::stored(stored, services)) {
            Ok(mut game) if !game.is_over() => {
                game.reopen(services);
                self.take_up(game, hand, services);
                self.layout = None;
                follow_level(hand, services);
            }
            // Another window has finished it since the list was read.
            Ok(game) => {
                services.store.release(game.key());
                services.changes.push(Change::History);
            }
            Err(refusal) => services.changes.extend([Change::CannotContinue(refusal), Change::History]),
        }
    }
}

/// A board that is not dealt yet follows the settings.
pub fn change_settings(settings: Settings, hand: &mut Hand, services: &mut Services) {
    let spec = hand.live().recipe().spec;
    let deals_otherwise = services.settings.recipe_on(spec, 0) != settings.recipe_on(spec, 0);
    services.change_settings(settings);
    if deals_otherwise {
        redeal(hand, services);
    }
}

fn redeal(hand: &mut Hand, services: &Services) {
    let Recipe { spec, seed, .. } = hand.live().recipe();
    hand.current.change(services, |live| live.redeal(services.settings.recipe_on(spec, seed)));
}

fn choose_size(spec: Spec, hand: &mut Hand, services: &mut Services) {
    change_settings(Settings { board: spec, ..services.settings.clone() }, hand, services);
}

/// A stray key may have chosen another level too, so "New game" follows the game that is taken up again.
fn follow_level(hand: &mut Hand, services: &mut Services) {
    if hand.live().replay().source == BoardSource::Dealt && !hand.current.is_practice() {
        choose_size(hand.live().recipe().spec, hand, services);
    }
}
