//! Which game comes next.

use std::sync::Arc;

use super::calendar::{Calendar, Day};
use super::command::{Change, Start};
use super::game_in_hand::GameInHand;
use super::hand::Hand;
use super::new_games;
use super::preferences::Preferences;
use super::services::Services;
use crate::board::{Minefield, Spec};
use crate::generate::{Daily, next_seed};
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

/// The parts of a session that a change of game touches.
pub struct Table<'s> {
    pub hand: &'s mut Hand,
    pub preferences: &'s mut Preferences,
    pub services: &'s mut Services,
}

impl Table<'_> {
    fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// A board that is not dealt yet follows the settings.
    pub fn change_settings(&mut self, settings: Settings) {
        let spec = self.hand.live().recipe().spec;
        if self.settings().recipe_on(spec, 0) != settings.recipe_on(spec, 0) {
            self.redeal(&settings);
        }
        self.preferences.change(settings, self.services);
    }

    fn redeal(&mut self, settings: &Settings) {
        self.hand
            .current
            .change(self.services, |live| live.redeal(settings.recipe_on(live.recipe().spec, live.recipe().seed)));
    }

    fn choose_size(&mut self, spec: Spec) {
        self.change_settings(Settings { board: spec, ..self.settings().clone() });
    }

    /// A stray key may have chosen another level too, so "New game" follows the game that is taken up again.
    fn follow_level(&mut self) {
        if self.hand.live().replay().source == BoardSource::Dealt && !self.hand.current.is_practice() {
            self.choose_size(self.hand.live().recipe().spec);
        }
    }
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

    pub fn apply(&mut self, start: Start, table: &mut Table) {
        self.call_off(table.services);
        let (options, current) = (table.settings().options, &table.hand.current);
        let (replay, is_untried) = (current.live().replay(), !current.live().timed().has_started());
        match start {
            Start::NewGame => self.new_game(self.layout.clone(), table),
            Start::Size(spec) => {
                table.choose_size(spec);
                self.new_game(None, table);
            }
            Start::OtherMode => self.switch_mode(table),
            // Nothing has happened, so this is still the first try.
            Start::Again if is_untried && matches!(replay.source, BoardSource::Daily(_)) => {}
            Start::Again => new_games::again(replay, options).into_iter().for_each(|again| self.begin(again, table)),
            Start::BoardOf(replay) => {
                new_games::on_board_of(&replay, options).into_iter().for_each(|again| self.begin(again, table))
            }
            Start::Layout(field) => self.new_game(Some(Arc::new(field)), table),
            Start::Code(code) => {
                self.begin(new_games::of_code(code, options, self.seed), table);
                self.layout = None;
            }
            // Only the first try counts, so asking again must not end it.
            Start::Daily(daily)
                if replay.source == BoardSource::Daily(daily) && !current.is_over() && !current.is_practice() =>
            {
                table.services.changes.push(Change::GameReplaced);
            }
            Start::Daily(daily) => {
                self.coming = Some(Coming::DayLookedUp(daily, table.services.store.read(Calendar::of)))
            }
            Start::Practice(replay) => self.begin(new_games::practice(replay), table),
            Start::Previous if table.hand.can_go_back() => self.go_back(table),
            Start::Previous => {}
            Start::Continue(key) => self.fetch(key, table),
        }
    }

    /// The player has turned to something else, so a game that is still on its way must not replace that.
    pub fn call_off(&mut self, services: &Services) {
        if let Some(Coming::Claimed(key, _)) = self.coming.take() {
            services.store.release(key);
        }
    }

    /// Takes up a game that has come.
    pub fn update(&mut self, table: &mut Table) {
        if let Some(Coming::DayLookedUp(daily, calendar)) = &mut self.coming
            && let (daily, Some(calendar)) = (*daily, calendar.take())
        {
            self.coming = None;
            let options = table.settings().options;
            match calendar.ok().and_then(|calendar| calendar.day(daily)) {
                Some(Day::Open(key)) => self.fetch(key, table),
                _ => {
                    self.coming =
                        Some(Coming::DayDealt(table.services.jobs.spawn(move |_| new_games::of_day(daily, options))))
                }
            }
        }
        if let Some(Coming::DayDealt(dealing)) = &mut self.coming
            && let Some(Ok(replay)) = dealing.take()
        {
            self.coming = None;
            self.begin(replay, table);
        }
        if let Some(Coming::Claimed(_, claim)) = &mut self.coming
            && let Some(Ok(claimed)) = claim.take()
        {
            self.coming = None;
            self.continue_claimed(claimed, table);
        }
    }

    fn switch_mode(&mut self, table: &mut Table) {
        let is_under_way = table.hand.live().timed().has_started() && !table.hand.current.is_over();
        let shown = table.hand.live().recipe();
        let mode = if is_under_way { table.settings().mode } else { shown.mode }.other();
        table.change_settings(Settings { mode, ..table.settings().clone() });
        let mode = table.settings().dealing_mode();
        table.redeal(&table.settings().clone());
        if is_under_way {
            table.services.changes.push(Change::NextMode(mode));
        } else if table.hand.live().recipe().mode != mode {
            // A daily board's size is not one that the player chose.
            if !matches!(table.hand.live().replay().source, BoardSource::Daily(_)) {
                table.choose_size(shown.spec);
            }
            self.new_game(None, table);
        }
    }

    /// The game is on `layout`, which later new games repeat, or else on a board of the settings.
    fn new_game(&mut self, layout: Option<Arc<Minefield>>, table: &mut Table) {
        let replay = match layout.clone() {
            Some(field) => new_games::of_layout(field, table.settings(), self.seed),
            None => self.undealt(table.settings()),
        };
        self.begin(replay, table);
        self.layout = layout;
    }

    fn begin(&mut self, replay: Replay, table: &mut Table) {
        self.take_up(GameInHand::new(replay, &table.services.jobs), table);
    }

    fn take_up(&mut self, game: GameInHand, table: &mut Table) {
        if table.hand.take_up(game, table.services) {
            self.previous_layout = self.layout.clone();
        }
    }

    fn go_back(&mut self, table: &mut Table) {
        table.hand.go_back(table.services);
        self.layout = self.previous_layout.take();
        table.follow_level();
    }

    fn fetch(&mut self, key: GameKey, table: &mut Table) {
        if table.hand.previous_key() == Some(key) {
            self.go_back(table);
        } else if table.hand.current.key() == key {
            table.services.changes.push(Change::GameReplaced);
        } else {
            self.coming = Some(Coming::Claimed(key, table.services.store.claim(key)));
        }
    }

    fn continue_claimed(&mut self, claimed: Result<StoredGame, Refusal>, table: &mut Table) {
        match claimed.map(|stored| GameInHand::stored(stored, table.services)) {
            Ok(mut game) if !game.is_over() => {
                game.reopen(table.services);
                self.take_up(game, table);
                self.layout = None;
                table.follow_level();
            }
            // Another window has finished it since the list was read.
            Ok(game) => {
                table.services.store.release(game.key());
                table.services.changes.push(Change::History);
            }
            Err(refusal) => table.services.changes.extend([Change::CannotContinue(refusal), Change::History]),
        }
    }
}
