//! What a screen is.

use super::watch::Watch;
use crate::board::Diagram;
use crate::coach::Verdict;
use crate::formats::Code;
use crate::formats::document::Document;
use crate::generate::Mode;
use crate::language::Language;
use crate::play::{Change, Command, Recording};
use crate::replay::{Input, LiveGame, Replay, TimedGame};
use crate::store::Settings;
use crate::ui::action::Action;
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::kit::{Key, Ui};
use crate::ui::notice::Notice;

pub use Message::Own;

pub trait Screen {
    /// What its own controls and keys ask of it.
    type Command;
    const KIND: ScreenKind;

    fn draw(&self, ui: &mut ScreenUi<Self::Command>, context: &Context);

    fn command(&mut self, _command: Self::Command, _context: &Context) -> Vec<Effect> {
        Vec::new()
    }

    fn event(&mut self, _event: ScreenEvent, _context: &Context) -> Vec<Effect> {
        Vec::new()
    }

    /// `None` leaves the key to the focus and to the bindings.
    fn command_for_key(&self, _press: KeyPress) -> Option<Self::Command> {
        None
    }

    /// How long until it changes by itself, as a clock does.
    fn changes_in_ms(&self) -> Option<u64> {
        None
    }

    /// The game that it shows, if any.
    fn shown_game<'a>(&'a self, _context: &'a Context) -> Option<ShownGame<'a>> {
        None
    }

    /// The view of that game, which the app then zooms, pans and hit-tests.
    fn board_view(&mut self) -> Option<&mut BoardView> {
        None
    }
}

/// A script's `state` knows the screens by these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScreenKind {
    Game,
    History,
    Viewer,
    Tutorial,
    Practice,
    Autoplay,
    Analysis,
    NewGame,
    Daily,
    Share,
    Settings,
    Keys,
    Help,
    BadFiles,
    PlayerNames,
    Menu,
    Details,
}

impl ScreenKind {
    /// A page fills the window; anything else is a dialog over one.
    pub fn is_page(self) -> bool {
        use ScreenKind::*;
        matches!(self, Game | Daily | History | Viewer | Tutorial | Practice | Autoplay | Analysis)
    }

    /// There "New game" would be taken for the next of those, and end the game that waits.
    pub fn has_boards_of_its_own(self) -> bool {
        matches!(self, Self::Practice | Self::Autoplay | Self::Analysis)
    }

    /// The id of the control that has the keyboard's focus at first.
    pub fn first_focus(self) -> Option<&'static str> {
        match self {
            Self::NewGame => Some("play"),
            Self::Share => Some("code"),
            Self::Help => Some("tutorial"),
            _ => None,
        }
    }
}

/// What a control sends.
pub enum Message<C> {
    /// This goes to the app, as if its key had been pressed.
    Action(Action),
    /// This goes to the control's own screen.
    Own(C),
    /// This changes the settings, and needs no screen.
    Settings(Box<dyn FnOnce(&mut Settings)>),
}

impl<C> Message<C> {
    pub fn setting(change: impl FnOnce(&mut Settings) + 'static) -> Self {
        Self::Settings(Box::new(change))
    }
}

impl<C> From<Action> for Message<C> {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

pub type ScreenUi<'a, C> = Ui<'a, Message<C>>;

#[derive(Clone, Copy)]
pub struct KeyPress<'a> {
    pub key: &'a Key,
    /// The text that it typed, where the platform knows.
    pub typed: Option<&'a str>,
    /// The key is being held.
    pub is_repeat: bool,
    /// What the bindings make of it.
    pub action: Option<Action>,
    /// The id of the control that has the focus.
    pub focus: Option<&'a str>,
}

/// Every screen gets the first two, and only the top one the others.
#[derive(Clone, Copy)]
pub enum ScreenEvent<'a> {
    Changed(&'a Change),
    /// A frame is about to be drawn, and background work may have ended.
    Update,
    TimePassed {
        ms: u64,
    },
    /// The pointer or a key acted on its board.
    Input(Input),
    /// An action that concerns its board.
    Action(Action),
    /// The pointer holds its slider at this share of the length.
    Slid(f64),
    FocusMoved,
    /// So many rows further down a list.
    Scroll {
        rows: i32,
    },
    /// The text, and the id of the control that has the focus.
    Pasted(&'a str, Option<&'a str>),
}

/// What a screen, the pointer or a key wants done.
pub enum Effect {
    Act(Action),
    Play(Command),
    Request(Request),
    ChooseLanguage(Language),
    Watch(Box<Watch>),
    /// Lets the engine go on from the end of this replay.
    Autoplay(Box<Replay>),
    /// Opens the analysis board on this position, or on the one that it last had.
    Analyse(Option<Diagram>),
    Export(Box<Recording>),
    Notify(Notice),
    /// Gives the keyboard's focus to the control with this id.
    Focus(&'static str),
    Unfocus,
    Share(Option<Code>),
    Show(Box<Document>),
    Close,
    /// Closes the dialogs that would hide a notice, and no page.
    CloseDialogs,
}

impl Effect {
    pub fn play(command: impl Into<Command>) -> Self {
        Self::Play(command.into())
    }

    pub fn change_settings(context: &Context, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = context.settings().clone();
        change(&mut settings);
        Self::Play(Command::ChangeSettings(settings))
    }

    pub fn watch(watch: Watch) -> Self {
        Self::Watch(Box::new(watch))
    }
}

/// A game as it is on the screen.
pub struct ShownGame<'a> {
    pub timed: &'a TimedGame,
    pub view: &'a BoardView,
    pub mode: Mode,
    pub elapsed_ms: u64,
    pub verdict: Option<&'a Verdict>,
    pub can_set_record: bool,
    pub is_someone_elses: bool,
    /// A position on the analysis board may lack its mine total.
    pub has_total: bool,
    /// It changes from frame to frame.
    pub is_moving: bool,
}

impl<'a> ShownGame<'a> {
    /// Shows a game that has no verdict and sets no record.
    pub fn new(timed: &'a TimedGame, view: &'a BoardView, mode: Mode, elapsed_ms: u64) -> Self {
        Self {
            timed,
            view,
            mode,
            elapsed_ms,
            verdict: None,
            can_set_record: false,
            is_someone_elses: false,
            has_total: true,
            is_moving: false,
        }
    }

    pub fn of_live(live: &'a LiveGame, view: &'a BoardView) -> Self {
        let still = Self::new(live.timed(), view, live.recipe().mode, live.elapsed_ms());
        let verdict = view.tutor.lesson().and_then(|lesson| lesson.verdict.as_ref());
        Self { verdict, is_moving: view.is_moving(), ..still }
    }
}
