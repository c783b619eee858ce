//! What the platform sees of the interface.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use super::appearance::layout_of;
use super::export::Export;
use super::pointer::Click;
use super::shared::Shared;
use crate::board::Cell;
use crate::formats::SharedBoard;
use crate::formats::document::Document;
use crate::generate::Daily;
use crate::language::{Language, Phrase, Translation};
use crate::play::{Command, Session};
use crate::replay::{Dealing, MouseButton};
use crate::store::{Settings, Store, StoreWarning};
use crate::ui::action::Action;
use crate::ui::board::BoardView;
use crate::ui::event::{FileWanted, Request, UiEvent};
use crate::ui::fingers::Fingers;
use crate::ui::keys::Bindings;
use crate::ui::kit::{Appearance, Control, Interaction, Layout, Role, Scene, Ui, Window};
use crate::ui::notice::Notice;
use crate::ui::paint::{Fonts, Item, Pixel, Rect, Theme};
use crate::ui::screens::{AnyCommand, AnyScreen, GameScreen, Message, ScreenEvent, ScreenKind, ShownGame, boxed};
use crate::words::{Msg, Words, say};
use crate::work::{Awaited, JobRunner};

const FRAME_MS: u64 = 14;
/// How often the progress of a slow deal is drawn.
const PROGRESS_MS: u64 = 50;

pub type AppScene = Scene<Message<AnyCommand>>;

/// How the program was started.
pub struct Launch {
    pub settings: Settings,
    pub seed: u64,
    pub language: Option<Language>,
    /// SDL's spelling of a key name, if it is one.
    pub spell_key: fn(&str) -> Option<String>,
    pub start_with: StartWith,
}

/// What to show first.
pub enum StartWith {
    /// Like `Resume`, but a new player gets "How to play" first.
    Welcome,
    Resume,
    Fresh,
    Daily(Daily),
    Document(Document),
    /// It is read as if it had been dropped on the window.
    File(PathBuf),
    Code(SharedBoard),
}

pub struct App {
    pub(super) shared: Shared,
    /// The game is always the first.
    pub(super) screens: Vec<AnyScreen>,
    pub(super) window: Window,
    pub(super) has_size: bool,
    pub(super) requests: Vec<Request>,
    pub(super) interaction: Interaction,
    /// The buttons that went down on the board, each with the one that it stands for in flag mode.
    /// Any other release is not the board's business.
    pub(super) board_buttons: Vec<(MouseButton, MouseButton)>,
    pub(super) fingers: Fingers,
    /// When the game that is shown ended.
    pub(super) ended_at_ms: Option<u64>,
    pub(super) is_ctrl_held: bool,
    /// The last key was a spare mouse button, which acts where the pointer is.
    pub(super) is_key_on_mouse: bool,
    /// As the desktop last said. The setting is only a wish, which some desktops ignore.
    pub(super) is_maximised: bool,
    /// The last click on a control.
    pub(super) last_click: Option<Click>,
    /// The button that is dragging the board, and where the pointer last was.
    pub(super) pan: Option<(MouseButton, Pixel)>,
    /// When the undo key went back to a game, whose moves it must not go on to undo.
    pub(super) went_back_at_ms: Option<u64>,
    /// What the system's dialog is open for.
    pub(super) choosing: Option<FileWanted>,
    /// What has been dropped since the last frame.
    pub(super) dropped: Vec<PathBuf>,
    pub(super) export: Export,
    /// The size that the window was last asked to take for its board.
    pub(super) fitted_to: Option<(u32, u32)>,
    /// A file that is being read.
    pub(super) reading: Awaited<Result<Document, Phrase>>,
}

impl App {
    pub fn new(launch: Launch, store: Store, jobs: JobRunner) -> Self {
        let Launch { settings, seed, language, spell_key, start_with } = launch;
        let window = Window { width: settings.window.0 as i32, height: settings.window.1 as i32, density: 1.0 };
        let (bindings, key_faults) = Bindings::new(&settings.keys, spell_key);
        let appearance = Appearance {
            layout: layout_of(window, &settings),
            theme: Theme::named(settings.theme),
            words: Words::new(Translation::english()),
            fonts: Rc::new(Fonts::new()),
        };
        let session = Session::start(store, settings, seed, jobs.clone());
        let notices = VecDeque::new();
        let mut app = Self {
            screens: vec![boxed(GameScreen::new(&session))],
            shared: Shared {
                session,
                appearance,
                bindings,
                jobs,
                language_flag: language,
                notices,
                now_ms: 0,
                frame_ms: 0,
            },
            window,
            has_size: false,
            requests: Vec::new(),
            interaction: Interaction::default(),
            board_buttons: Vec::new(),
            fingers: Fingers::default(),
            ended_at_ms: None,
            is_ctrl_held: false,
            is_key_on_mouse: false,
            is_maximised: false,
            last_click: None,
            pan: None,
            went_back_at_ms: None,
            choosing: None,
            dropped: Vec::new(),
            export: Export::None,
            fitted_to: None,
            reading: Awaited::None,
        };
        app.translate();
        for fault in key_faults {
            let file = app.session().files().map(|files| files.settings.clone()).unwrap_or_default();
            app.notify(Notice::Store(Rc::new(StoreWarning::Settings(file, fault))));
        }
        let was_resumed = app.session().was_resumed();
        match start_with {
            StartWith::Welcome if !was_resumed && !app.settings().tutorial_seen => app.act(Action::Tutorial),
            StartWith::Fresh if was_resumed => app.play(Command::NewGame),
            StartWith::Fresh | StartWith::Resume | StartWith::Welcome => {}
            StartWith::Daily(daily) => app.play(Command::PlayDaily(daily)),
            StartWith::Document(document) => app.show(document),
            StartWith::File(path) => app.dropped.push(path),
            StartWith::Code(code) => app.play(Command::PlayCode(code)),
        }
        app
    }

    /// Stores everything, and waits for that. Returns what the player could not yet be told.
    pub fn close(self) -> Vec<String> {
        let Shared { session, appearance, .. } = self.shared;
        session.close().into_iter().map(|warning| Notice::Store(Rc::new(warning)).text(&appearance.words)).collect()
    }

    /// Time only ever comes from here.
    pub fn set_time(&mut self, now_ms: u64) {
        let ms = now_ms.saturating_sub(self.shared.now_ms);
        self.shared.now_ms = now_ms;
        self.shared.session.advance(ms);
        if self.choosing.is_none() {
            self.tell_top(ScreenEvent::TimePassed { ms });
        }
        self.check_for_long_touch();
    }

    /// How long nothing will change, unless there is input or a job ends.
    pub fn quiet_for_ms(&self) -> Option<u64> {
        let live = self.session().live();
        let tick = live.is_running().then(|| 1000 - live.elapsed_ms() % 1000);
        let progress = live.is_dealing().then_some(PROGRESS_MS);
        let top_game = self.top().shown_game(&self.shared.context());
        let frame = top_game.is_some_and(|game| game.is_moving).then_some(FRAME_MS);
        [tick, progress, frame, self.fingers.long_touch_in_ms(self.shared.now_ms), self.session().work_due_in_ms()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Takes in what background work has finished, for a frame that will be seen at `frame_ms`.
    pub fn update(&mut self, frame_ms: u64) {
        self.shared.frame_ms = frame_ms;
        self.take_dropped();
        // One answer may start the next job, as a deal that loses at once starts a verdict.
        loop {
            self.collect_file();
            self.advance_export();
            let changes = self.shared.session.update();
            self.follow(changes);
            self.tell_all(ScreenEvent::Update);
            if !self.shared.jobs.take_news() {
                break;
            }
        }
        self.fit_window();
        if self.shared.jobs.take_failure() {
            self.notify(Notice::Warning(Msg::JobFailed));
        }
    }

    pub fn handle(&mut self, event: UiEvent) {
        match event {
            UiEvent::Move(at) => self.pointer_moved(at),
            UiEvent::Down(button, at) => self.button_down(button, at),
            UiEvent::Up(button, at) => self.button_up(button, at),
            UiEvent::Wheel(steps) => self.wheel(steps),
            UiEvent::Touch { finger, phase, at } => self.touch(finger, phase, at),
            UiEvent::PointerLeft => self.interaction.pointer = None,
            UiEvent::SidewaysWheel(steps) => self.sideways_wheel(steps),
            UiEvent::Key { readings, typed, repeat } => self.key(&readings, typed.as_deref(), repeat),
            UiEvent::Fullscreen(is_on) => self.change_settings(|settings| settings.fullscreen = is_on),
            UiEvent::Maximised(is_on) => self.set_maximised(is_on),
            UiEvent::NoFileDialog => self.no_file_dialog(),
            UiEvent::Resized(window) => self.resize(window),
            UiEvent::FocusLost => {
                self.is_ctrl_held = false;
                self.let_go();
            }
            UiEvent::Ctrl(is_held) => self.is_ctrl_held = is_held,
            UiEvent::Dropped(path) => self.dropped.push(path),
            UiEvent::FileChosen(path) => self.file_chosen(path),
            UiEvent::Minimised | UiEvent::Suspended => self.play(Command::Interrupt),
            UiEvent::Pasted(text) => self.pasted(&text),
        }
    }

    fn scene_of(&self, screen: &AnyScreen, interaction: &Interaction) -> AppScene {
        let mut ui = Ui::new(&self.shared.appearance, interaction);
        screen.draw(&mut ui, &self.shared.context());
        ui.scene
    }

    /// The top screen alone, which is the one that answers.
    pub(super) fn top_scene(&self) -> AppScene {
        self.scene_of(self.top(), &self.interaction)
    }

    /// All that is to be drawn: the top screen, over the page beneath it if it is a dialog.
    pub fn frame(&self) -> Vec<Item> {
        let mut ui: Ui<()> = Ui::new(&self.shared.appearance, &self.interaction);
        ui.fill(ui.layout.window, ui.theme.background);
        if !self.screen().is_page()
            && let Some(page) = self.screens.iter().rfind(|screen| screen.kind().is_page())
        {
            ui.scene.items.extend(self.scene_of(page, &Interaction::default()).items);
        }
        let mut top = self.top_scene();
        ui.scene.items.append(&mut top.items);
        if let Some((text, anchor)) = self.tooltip(&top) {
            ui.tooltip(&text, anchor);
        }
        ui.scene.items
    }

    /// Of the control under the pointer, or else of the focused one. It names the control's key, if it has one.
    fn tooltip(&self, scene: &AppScene) -> Option<(String, Rect)> {
        if self.interaction.pressed.is_some() || !self.board_buttons.is_empty() {
            return None;
        }
        let hovered =
            self.interaction.pointer.and_then(|at| scene.usable_at(at)).filter(|control| control.role != Role::Area);
        let control = hovered.or_else(|| scene.usable_by_id(self.interaction.focus.as_ref()?))?;
        if self.last_click.as_ref().is_some_and(|click| Some(click.at) == self.interaction.pointer) && hovered.is_some()
        {
            // It would cover what the click has brought up.
            return None;
        }
        let action = action_of(control)
            .map(|action| if action == Action::GoBack && self.undo_goes_back() { Action::Undo } else { action });
        let key = action.and_then(|action| self.shared.bindings.keys(action).next());
        let text = match (key, control.tooltip.clone()) {
            (Some(key), tooltip) => {
                say!(
                    self.words(),
                    WithKey,
                    label = tooltip.unwrap_or(control.label.clone()),
                    key = key.label(self.words())
                )
            }
            (None, tooltip) => tooltip?,
        };
        Some((text, control.rect))
    }

    pub(super) fn top(&self) -> &AnyScreen {
        self.screens.last().expect("the game is never closed")
    }

    /// The top screen's view of a board, and the window's layout.
    pub(super) fn board_view(&mut self) -> Option<(&mut BoardView, Layout)> {
        Some((self.screens.last_mut()?.board_view()?, self.shared.appearance.layout))
    }

    pub(super) fn session(&self) -> &Session {
        &self.shared.session
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn is_ctrl_held(&self) -> bool {
        self.is_ctrl_held
    }

    pub fn screen(&self) -> ScreenKind {
        self.top().kind()
    }

    pub fn controls(&self) -> Vec<Control<()>> {
        self.top_scene().map(drop).controls
    }

    pub fn notice(&self) -> Option<String> {
        if let Some(Dealing::Failed(cause)) = self.session().live().dealing() {
            return Some(self.words().deal_failure(cause));
        }
        self.shared.notices.front().map(|notice| notice.text(self.words()))
    }

    pub fn words(&self) -> &Words {
        &self.shared.appearance.words
    }

    pub fn fonts(&self) -> Rc<Fonts> {
        self.shared.appearance.fonts.clone()
    }

    pub fn layout(&self) -> Layout {
        self.shared.appearance.layout
    }

    pub fn settings(&self) -> &Settings {
        self.session().settings()
    }

    /// The game that is on the screen: a replay's or an exercise's, or else the player's.
    pub fn shown_game(&self) -> ShownGame<'_> {
        let context = self.shared.context();
        self.screens.iter().rev().find_map(|screen| screen.shown_game(&context)).expect("the game's screen shows one")
    }

    /// Where a player would point at `cell`.
    pub fn aim_at_cell(&mut self, cell: Cell) -> Pixel {
        match self.board_view() {
            Some((view, layout)) => view.aim_at(layout, cell),
            None => self.shown_game().view.grid(self.layout()).rect(cell).centre(),
        }
    }

    /// Where a player would point at a control. Taking aim makes the next click no stray one.
    pub fn aim_at_control(&mut self, control: &Control<()>) -> Pixel {
        self.last_click = None;
        self.ended_at_ms = None;
        control.rect.centre()
    }
}

pub(super) fn action_of(control: &Control<Message<AnyCommand>>) -> Option<Action> {
    if let Some(Message::Action(action)) = control.message { Some(action) } else { None }
}
