//! "Watch it play": the engine goes on with a copy of a game.

use std::time::Duration;

use super::screen::{Effect, KeyPress, Own, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::board::{Cell, Tile};
use crate::coach::{BestGuess, Plan};
use crate::game::{Move, Phase};
use crate::generate::{Mode, Recipe, next_seed};
use crate::play;
use crate::play::door::{Disclosed, Subject};
use crate::replay::{BoardSource, Event, Input, LiveGame, Options, Replay};
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Finish, Highlight, Purpose, counters};
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, Control, GAP, Look, Role, Style};
use crate::ui::paint::Svg;
use crate::words::{Msg, percent, say};
use crate::work::Job;

const MOVES_A_SECOND: [u32; 6] = [1, 3, 10, 30, 100, 1000];
const FIRST_SPEED: usize = 1;
/// A guess is shown for as long as so many moves take, but no longer than there is need to read it.
const GUESS_MOVES: f64 = 25.0;
const GUESS_SECONDS: f64 = 4.0;
const FLAG_MOVES: f64 = 0.25;
/// Such a frame stays short, however much time has passed.
const MOST_MOVES_AT_ONCE: f64 = 2000.0;

#[derive(Clone, Copy)]
pub enum Command {
    PlayOrPause,
    Step,
    Faster,
    Slower,
    TakeOver,
    Another,
}

pub struct AutoplayScreen {
    live: LiveGame,
    view: BoardView,
    plan: Job<Option<Plan>>,
    speed: usize,
    is_playing: bool,
    /// The moves that are due.
    credit: f64,
    guesses: usize,
    last_guess_risk: f64,
    /// It plays the board of a game, which can then set no record.
    has_shown_board: bool,
}

/// Takes back the move that lost, if one did.
fn before_loss(mut replay: Replay) -> Replay {
    if replay.play_all().game().phase() == Phase::Lost {
        replay.events.push(Event { ms: replay.clock_ms, input: Input::Undo });
    }
    replay
}

impl AutoplayScreen {
    /// Plays from the end of `replay`, or from before its fatal move. A board that is not dealt yet stays the player's own.
    pub fn new(replay: Disclosed<Replay>, context: &Context) -> Self {
        let replay = replay.into_inner();
        if replay.field.is_none() {
            return Self::on_new_board(replay.recipe, context);
        }
        let (ms, mut replay) = (replay.clock_ms, before_loss(replay));
        replay.events.extend([Input::TakeOver, Input::Options(Options::default())].map(|input| Event { ms, input }));
        Self::of(replay, context)
    }

    /// The board has the size of `like`, and random mines, so that there is something to guess.
    pub fn on_new_board(like: Recipe, context: &Context) -> Self {
        let mode = if like.mode == Mode::Fair { Mode::Fair } else { Mode::Classic };
        let recipe = Recipe::new(like.spec, mode, next_seed(!like.seed));
        let events = vec![Event { ms: 0, input: Input::TakeOver }];
        Self::of(Replay { events, ..Replay::new(recipe, None, Options::default()) }, context)
    }

    fn of(replay: Replay, context: &Context) -> Self {
        let has_shown_board = replay.field.is_some();
        let live = LiveGame::new(replay, &context.jobs);
        let mut view = BoardView::new(Purpose::Learning, live.timed(), |layout| layout);
        view.finish = if context.settings().plain_ending { Finish::Bare } else { Finish::Shaded };
        Self {
            live,
            view,
            plan: Job::default(),
            speed: FIRST_SPEED,
            is_playing: true,
            credit: 0.0,
            guesses: 0,
            last_guess_risk: 0.0,
            has_shown_board,
        }
    }

    fn is_over(&self) -> bool {
        self.live.game().phase() != Phase::Playing
    }

    /// The guess that it is about to make.
    fn guess(&self) -> Option<BestGuess> {
        if let Some(&Some(Plan::Guess(guess))) = self.plan.get() { Some(guess) } else { None }
    }

    /// What the next move costs of the credit.
    fn price(&self) -> f64 {
        match self.plan.get() {
            Some(Some(Plan::Guess(_))) => GUESS_MOVES.min(GUESS_SECONDS * f64::from(MOVES_A_SECOND[self.speed])),
            Some(Some(Plan::Certain(cells))) if cells.last().is_some_and(|&(_, is_mine)| is_mine) => FLAG_MOVES,
            _ => 1.0,
        }
    }

    fn ask_for_plan(&mut self, context: &Context) {
        let (game, timed) = (self.live.game(), self.live.timed());
        let (right, bottom) = (game.size().width() as u16 - 1, game.size().height() as u16 - 1);
        // Near a corner, a first click that is promised an opening wins most.
        let start = if timed.is_dealt() { timed.safe_start() } else { Some(Cell::new(right.min(3), bottom.min(3))) };
        if let Some(known) = start.filter(|_| !game.has_opened()).or(timed.undone_cells().pop()) {
            self.plan = Job::answered(Some(Plan::Certain(vec![(known, false)])));
        } else {
            let position = context.session.door().position(Subject::Harmless(timed));
            let near = game.last_move().map_or(Cell::default(), Move::cell);
            self.plan = context.jobs.spawn(move |cancel| Plan::of(&position, near, cancel));
        }
    }

    /// Says whether there was one to make.
    fn make_move(&mut self) -> bool {
        let game = self.live.game();
        let next = match self.plan.get_mut() {
            Some(Some(Plan::Certain(cells))) => {
                std::iter::from_fn(|| cells.pop()).find(|&(cell, _)| game.tile(cell).number().is_none())
            }
            Some(&mut Some(Plan::Guess(guess))) => {
                (self.plan, self.last_guess_risk) = (Job::default(), guess.probability);
                self.guesses += 1;
                Some((guess.cell, false))
            }
            _ => return false,
        };
        let Some((cell, is_mine)) = next else {
            self.plan = Job::default();
            return false;
        };
        // A flag or a question mark of the player's comes off first.
        if game.tile(cell) != Tile::COVERED {
            self.live.input(Input::FlagKey(cell));
        }
        self.live.input(if is_mine { Input::FlagKey(cell) } else { Input::OpenKey(cell) });
        true
    }

    fn update(&mut self, context: &Context) {
        self.live.collect_deal(Duration::ZERO);

        while !self.is_over() && !self.live.is_dealing() {
            let price = self.price();
            if self.plan.is_idle() {
                self.ask_for_plan(context);
            } else if self.credit >= price && self.make_move() {
                self.credit -= price;
            } else if !self.plan.is_idle() {
                break;
            }
        }
        // It would only try the same cell again.
        self.is_playing &= !self.live.take_refusal();
        if let Some(change) = self.live.take_changes().pop() {
            self.view.follow(change, self.live.timed(), context);
        }
        if let Some(cell) = self.guess().map(|guess| guess.cell).or(self.live.game().last_move().map(Move::cell))
            && self.is_playing
            && !self.is_over()
        {
            self.view.keep_in_sight(context.layout(), cell);
        }
        self.view.update(context);
    }

    fn is_on_daily_in_play(&self, context: &Context) -> bool {
        let (source, session) = (self.live.replay().source, &context.session);
        matches!(source, BoardSource::Daily(_)) && session.is_under_way() && session.live().replay().source == source
    }

    fn remark(&self, context: &Context) -> String {
        let words = &context.appearance.words;
        match (self.live.game().phase(), self.guess()) {
            (Phase::Playing, _) if self.live.timed().recent_rescue(self.live.replay().clock_ms).is_some() => {
                words.get(Msg::AutoplayRescued)
            }
            (Phase::Won, _) => say!(words, AutoplayWon, count = self.guesses),
            (Phase::Lost, _) => say!(words, AutoplayLost, percent = percent(self.last_guess_risk)),
            (_, Some(_)) if self.live.timed().luck().spares_guesses() => words.get(Msg::AutoplayFreeGuess),
            (_, Some(guess)) => words.best_guess(guess),
            _ if self.is_on_daily_in_play(context) => context.with_pause_note(Msg::AutoplayShownDaily),
            _ if self.has_shown_board => context.with_pause_note(Msg::AutoplayShown),
            _ => context.with_pause_note(Msg::AutoplayCertain),
        }
    }

    fn draw_top_bar(&self, ui: &mut ScreenUi<Command>) {
        let words = ui.words;
        let [mut left, mut bar] = counters::draw(ui, self.live.timed(), Some(self.live.elapsed_ms()), None, false);
        let back = Button::labelled("close", words.get(Msg::Back), Action::CloseScreen);
        ui.buttons_left(&mut left, vec![back.with_icon(Svg::IconLeft).with_look(Look::Quiet)]);
        ui.titled(&words.get(Msg::Autoplay), &say!(words, AutoplayGuesses, count = self.guesses), left, Align::Left);
        let faster = Button::icon("faster", Svg::IconPlus, words.get(Msg::AutoplayFaster), Own(Command::Faster));
        ui.buttons_right(&mut bar, vec![faster.enabled(self.speed + 1 < MOVES_A_SECOND.len())]);
        let speeds = MOVES_A_SECOND.map(|speed| say!(words, AutoplaySpeed, count = speed));
        let place = bar.cut_right(ui.widest(&speeds, Style::Small) + ui.px(GAP));
        ui.text(&speeds[self.speed], place, Align::Centre, Style::Small, ui.theme.text);
        let slower = Button::icon("slower", Svg::IconMinus, words.get(Msg::AutoplaySlower), Own(Command::Slower));
        ui.buttons_right(&mut bar, vec![slower.enabled(self.speed > 0)]);
    }
}

impl Screen for AutoplayScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Autoplay;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        let highlight = self.guess().map(|guess| (guess.cell, Highlight::BestGuess));
        self.view.draw(ui, self.live.timed(), Default::default(), highlight.as_slice());
        self.view.draw_rescue(ui, self.live.timed(), self.live.replay().clock_ms);

        self.draw_top_bar(ui);
        let (icon, label) =
            if self.is_playing { (Svg::IconPause, Msg::ViewerPause) } else { (Svg::IconPlay, Msg::ViewerPlay) };
        let play = Button::icon("play", icon, words.get(label), Own(Command::PlayOrPause));
        let step = Button::icon("step", Svg::IconStepOn, words.get(Msg::ViewerOn), Own(Command::Step));
        let take_over = Button::labelled("take-over", words.get(Msg::AutoplayTakeOver), Own(Command::TakeOver));
        let another = Button::labelled("another", words.get(Msg::AutoplayAnother), Own(Command::Another));
        let buttons = match self.live.game().phase() {
            Phase::Playing => vec![play, step, take_over, another],
            Phase::Lost => vec![take_over, another.main(true)],
            Phase::Won => vec![another.main(true)],
        };
        let remark = self.remark(context);
        let room = ui.bottom_bar(buttons);
        ui.message(&remark, room, Style::Body, ui.theme.text);
        ui.control(Control::passive("remark", Role::Card, remark, room));
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::PlayOrPause => (self.is_playing, self.credit) = (!self.is_playing, 0.0),
            Command::Step => (self.is_playing, self.credit) = (false, self.price().max(1.0)),
            Command::Faster => self.speed = (self.speed + 1).min(MOVES_A_SECOND.len() - 1),
            Command::Slower => (self.speed, self.credit) = (self.speed.saturating_sub(1), 0.0),
            Command::TakeOver => {
                return vec![Effect::play(play::Start::Practice(before_loss(self.live.replay().clone())))];
            }
            Command::Another => {
                let like = Recipe { seed: self.live.recipe().seed ^ context.now_ms, ..self.live.recipe() };
                *self = Self { speed: self.speed, ..Self::on_new_board(like, context) };
            }
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            // Time spent waiting for a plan is not made up for, so a guess is always seen before it is made.
            ScreenEvent::TimePassed { ms } if self.is_playing => {
                self.live.advance(ms);
                let earned = ms as f64 * f64::from(MOVES_A_SECOND[self.speed]) / 1000.0;
                let saved = self.credit.min(if self.plan.is_working() { 0.0 } else { self.price() });
                self.credit = (saved + earned).min(MOST_MOVES_AT_ONCE);
            }
            ScreenEvent::Update => self.update(context),
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, KeyPress { key, is_repeat, focus, .. }: KeyPress) -> Option<Command> {
        match key.name_if_bare() {
            "Up" => Some(Command::Faster),
            "Down" => Some(Command::Slower),
            "Right" => Some(Command::Step),
            "P" | "Space" if !is_repeat && focus.is_none() => Some(Command::PlayOrPause),
            _ => None,
        }
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame<'_>> {
        let is_moving = self.view.is_moving() || (self.is_playing && !self.is_over());
        Some(ShownGame { is_moving, is_someone_elses: true, ..ShownGame::of_live(&self.live, &self.view) })
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }
}
