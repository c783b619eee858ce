//! The playing screen.

mod footer;
mod live_counters;
mod outcome;
mod pencil;
mod result;
mod tips;
mod top_bar;

use super::screen::{Effect, Message, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::game::Phase;
use crate::generate::Daily;
use crate::play::door::Subject;
use crate::play::{Calendar, Change, GameCommand, Session};
use crate::replay::{BoardChange, BoardSource};
use crate::store::Settings;
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Finish, Purpose, plate};
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::kit::{BAR, Button, Control, GAP, Layout, Role, Style};
use crate::ui::notice::Notice;
use crate::ui::paint::{Rect, Svg};
use crate::words::{Msg, clock, say};
use crate::work::Job;
use outcome::Outcome;
use pencil::PencilUndo;

/// Copies the win of this daily board, for a chat.
pub struct CopyResult(Daily);

type GameUi<'a> = ScreenUi<'a, CopyResult>;
type GameButton = Button<Message<CopyResult>>;

pub struct GameScreen {
    view: BoardView,
    /// It stays in use while a newer one is fetched.
    calendar: Calendar,
    newer_calendar: Job<Calendar>,
    /// The last action was a hint that cost the game its record.
    is_first_help: bool,
    is_copied: bool,
    pencil_undo: PencilUndo,
}

impl GameScreen {
    pub fn new(session: &Session) -> Self {
        Self {
            view: BoardView::new(Purpose::Playing, session.live().timed(), Self::room_for_board(session.settings())),
            calendar: Calendar::default(),
            newer_calendar: session.library().calendar(),
            is_first_help: false,
            is_copied: false,
            pencil_undo: PencilUndo::taking_up(session.live().timed()),
        }
    }

    /// Narrows a layout to what the live counters leave.
    pub fn room_for_board(settings: &Settings) -> fn(Layout) -> Layout {
        if settings.live_counters { live_counters::beside } else { |layout| layout }
    }

    /// It shows no cell at all, so it can be taken neither for a new game nor for a chance to think.
    fn draw_paused(&self, ui: &mut GameUi, board: Rect, context: &Context) {
        let (theme, words, session) = (ui.theme, ui.words, &context.session);
        ui.card(board);
        let mut room = board
            .centred(board.width, ui.px(2 * BAR + GAP) + ui.line_height(Style::Figure) + ui.line_height(Style::Body));
        let disc = room.cut_top(ui.px(2 * BAR)).centred(ui.px(2 * BAR - 2 * GAP), ui.px(2 * BAR - 2 * GAP));
        ui.pill(disc, theme.chosen());
        ui.art(Svg::IconPause, disc, ui.px(BAR), theme.accent);
        ui.centred_line(&words.get(Msg::Paused), &mut room, Style::Figure, theme.text);
        if !session.is_paused_by_hiding() {
            let time = (!session.settings().aids.hide_clock).then(|| clock(session.live().elapsed_ms()));
            let key = context.bindings.label(Action::Pause, words).unwrap_or("–".into());
            let note: Vec<String> = time.into_iter().chain([say!(words, PausedHow, key = key)]).collect();
            ui.centred_line(&note.join(" · "), &mut room, Style::Body, theme.muted);
            ui.control(Control::new("paused-board", Role::Area, words.get(Msg::Unpause), board, Action::Pause));
        }
    }

    fn outcome(&self, context: &Context) -> Option<Outcome> {
        let is_shown = context.session.live().game().phase() != Phase::Playing && self.view.tutor.is_at_start();
        is_shown.then(|| Outcome {
            is_copied: self.is_copied,
            ..Outcome::of(&context.session, self.view.tutor.lesson(), &self.calendar, &context.appearance.words)
        })
    }

    fn follow(&mut self, change: BoardChange, context: &Context) -> Vec<Effect> {
        let live = context.session.live();
        self.view.follow(change, live.timed(), context);
        (self.is_first_help, self.is_copied, self.pencil_undo) = (false, false, PencilUndo::default());
        if matches!(live.replay().source, BoardSource::Daily(_)) && change == BoardChange::Won {
            self.newer_calendar = context.session.library().calendar();
        }
        // Flags that a hint places teach nothing about placing them.
        if change == BoardChange::Marked && !self.view.tutor.is_idle() {
            return Vec::new();
        }
        let learned = tips::learn(context.settings().learned, change, live.game());
        let has_learned = learned != context.settings().learned;
        Vec::from_iter(has_learned.then(|| Effect::change_settings(context, |settings| settings.learned = learned)))
    }

    fn update(&mut self, context: &Context) {
        if let Some(Ok(calendar)) = self.newer_calendar.take() {
            self.calendar = calendar;
        }
        self.view.update(context);
        self.view.finish = match self.outcome(context) {
            _ if context.settings().plain_ending => Finish::Bare,
            Some(outcome) if outcome.is_record => Finish::Radiant,
            _ => Finish::Shaded,
        };
    }
}

impl Screen for GameScreen {
    type Command = CopyResult;
    const KIND: ScreenKind = ScreenKind::Game;

    fn draw(&self, ui: &mut GameUi, context: &Context) {
        let (session, live) = (&context.session, context.session.live());
        let grid = self.view.grid(ui.layout);
        let least = plate(ui, grid).centred(ui.px(5 * BAR), ui.px(4 * BAR)).kept_within(ui.layout.stage);
        // The bar follows a board whose fixed cells leave it high up in a large window.
        if ui.layout.cell.is_some() {
            ui.layout.footer.y = ui.layout.footer.y.min(plate(ui, grid).union(least).bottom() + ui.px(2 * GAP));
        }
        // Today's date needs the system's time zones, which need not be read for a player without a streak.
        let streak =
            if self.calendar.best_streak > 0 { self.calendar.streak(session.now().today()).count() } else { 0 };
        top_bar::draw(ui, &self.view, streak, context);
        let outcome = self.outcome(context);
        if live.timed().is_paused() {
            self.draw_paused(ui, plate(ui, grid).union(least), context);
        } else {
            self.view.draw(ui, live.timed(), context.settings().aids, &[]);
            self.view.draw_rescue(ui, live.timed(), live.replay().clock_ms);
            let counters = context.settings().live_counters.then(|| live_counters::draw(ui, plate(ui, grid), live));
            if let Some(outcome) = outcome.as_ref().filter(|outcome| outcome.is_won) {
                result::celebrate(ui, outcome, &self.view, counters, context);
            }
        }
        footer::draw(ui, &self.view, outcome.as_ref(), self.is_first_help && !session.can_set_record(), context);
    }

    fn command(&mut self, CopyResult(daily): CopyResult, context: &Context) -> Vec<Effect> {
        self.is_copied = true;
        let streak = self.calendar.streak_with(daily.date, context.session.now().today());
        let text = context.appearance.words.daily_win(daily, context.session.live().elapsed_ms(), streak);
        vec![Effect::Request(Request::Copy(text))]
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        let live = context.session.live();
        match event {
            ScreenEvent::Input(input) => {
                self.pencil_undo.note(input, live.timed());
                return vec![Effect::play(GameCommand::Input(vec![input]))];
            }
            ScreenEvent::Action(Action::Undo)
                if !live.timed().is_paused() && live.game().phase() == Phase::Playing && live.dealing().is_none() =>
            {
                let Some(inputs) = self.pencil_undo.undo() else {
                    return vec![Effect::Notify(Notice::Passing(Msg::PencilNoMore))];
                };
                self.is_first_help = false;
                return vec![Effect::play(GameCommand::Input(inputs))];
            }
            // A game under way is put there only when the player asks, because that is help.
            ScreenEvent::Action(Action::Analyse) => {
                let is_meant = live.game().phase() != Phase::Playing || live.timed().notes().practice;
                return vec![Effect::Analyse(is_meant.then(|| context.session.door().diagram(Subject::InHand)))];
            }
            ScreenEvent::Action(Action::Autoplay) if live.game().phase() != Phase::Won && !live.timed().is_paused() => {
                let mut replay = live.replay().clone();
                // A daily board that has not been started stays unseen.
                replay.field.take_if(|_| context.session.can_set_record() && !live.timed().has_started());
                return vec![Effect::Autoplay(Box::new(replay))];
            }
            ScreenEvent::Action(action) if action == Action::Pause || live.dealing().is_none() => {
                self.is_first_help =
                    action == Action::Hint && context.session.can_set_record() && live.game().phase() == Phase::Playing;
                return vec![Effect::play(GameCommand::Input(self.view.act(action, live.timed(), context)))];
            }
            ScreenEvent::Changed(Change::Board(change)) => return self.follow(*change, context),
            ScreenEvent::Changed(Change::GameReplaced) => {
                (self.view, self.pencil_undo) =
                    (self.view.for_next_game(live.timed()), PencilUndo::taking_up(live.timed()))
            }
            ScreenEvent::Changed(Change::History | Change::SavingWorks) => {
                self.newer_calendar = context.session.library().calendar()
            }
            ScreenEvent::Changed(Change::Settings { .. }) => {
                self.view.narrow = Self::room_for_board(context.settings())
            }
            ScreenEvent::Update => self.update(context),
            _ => {}
        }
        Vec::new()
    }

    fn shown_game<'a>(&'a self, context: &'a Context) -> Option<ShownGame<'a>> {
        Some(ShownGame {
            can_set_record: context.session.can_set_record(),
            ..ShownGame::of_live(context.session.live(), &self.view)
        })
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }
}
