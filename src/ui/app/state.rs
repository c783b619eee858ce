//! What the platform sees of the interface.

use std::path::PathBuf;
use std::rc::Rc;

use super::files::FileWork;
use super::keyboard::{self, Keyboard};
use super::narrator::Narrator;
use super::pointer::Pointer;
use super::stack::{AppScene, Stack, action_of};
use super::window::WindowSize;
use crate::board::Cell;
use crate::formats::document::Document;
use crate::language::{Language, Translation, phrase};
use crate::play::{GameCommand, Now, Session, Start};
use crate::replay::Dealing;
use crate::store::{Files, Settings, Store, StoreWarning};
use crate::ui::action::Action;
use crate::ui::bindings::Bindings;
use crate::ui::context::Context;
use crate::ui::event::{Request, TouchPhase, UiEvent};
use crate::ui::kit::{Appearance, Control, GAP, Interaction, Layout, Role, Ui};
use crate::ui::narration::Narration;
use crate::ui::notice::{Notice, Notices};
use crate::ui::paint::{Fonts, Item, Pixel, Rect, Theme};
use crate::ui::screens::{Effect, GameScreen, ScreenEvent, ScreenKind, ShownGame, WelcomeScreen, boxed};
use crate::words::{Device, Words, say};
use crate::work::JobRunner;

const FRAME_MS: u64 = 14;
/// How often the progress of a slow deal is drawn.
const PROGRESS_MS: u64 = 50;

/// How the program was started.
pub struct Launch {
    pub settings: Settings,
    pub seed: u64,
    pub now: Now,
    pub language: Option<Language>,
    /// SDL's spelling of a key name, if it is one.
    pub spell_key: fn(&str) -> Option<String>,
    pub start_with: StartWith,
    /// A player needs a moment to find the window, but a script expects the game as it was left.
    pub resumes_paused: bool,
}

/// What to show first.
pub enum StartWith {
    /// This is like `Resume`, but a new player is welcomed first.
    Welcome,
    Resume,
    Fresh,
    Game(Start),
    Document(Document),
    /// It is read as if it had been dropped on the window.
    File(PathBuf),
}

pub struct App {
    pub(super) context: Context,
    pub(super) stack: Stack,
    pub(super) pointer: Pointer,
    pub(super) keyboard: Keyboard,
    pub(super) files: FileWork,
    pub(super) window: WindowSize,
    pub(super) requests: Vec<Request>,
    /// There is none unless a screen reader listens.
    pub(super) narrator: Option<Narrator>,
}

impl App {
    pub fn new(launch: Launch, store: Store, jobs: JobRunner) -> Self {
        let Launch { settings, seed, now, language: language_flag, spell_key, start_with, resumes_paused } = launch;
        let window = WindowSize::new(&settings);
        let (bindings, key_faults) = Bindings::new(&settings.keys, spell_key);
        let appearance = Appearance {
            layout: window.layout(&settings),
            theme: Theme::named(settings.theme),
            words: Words::new(Translation::english()),
            fonts: Rc::new(Fonts::new()),
            is_spoken: false,
        };
        let (session, was_resumed) = Session::start(store, settings, seed, jobs.clone(), now);
        let stack = Stack::new(boxed(GameScreen::new(&session)));
        let notices = Notices::default();
        let mut app = Self {
            context: Context { session, appearance, bindings, jobs, language_flag, notices, now_ms: 0, frame_ms: 0 },
            stack,
            window,
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            files: FileWork::default(),
            requests: Vec::new(),
            narrator: None,
        };
        app.translate();
        for fault in key_faults {
            let file = app.files().map(|files| files.settings.clone()).unwrap_or_default();
            app.notify(Notice::Store(Rc::new(StoreWarning::Settings(file, fault))));
        }

        if resumes_paused {
            app.play(GameCommand::Interrupt);
        }
        match start_with {
            StartWith::Welcome if !was_resumed && !app.settings().tutorial_seen => {
                app.open(WelcomeScreen);
                app.change_settings(|settings| settings.tutorial_seen = true);
            }
            StartWith::Fresh if was_resumed => app.play(Start::NewGame),
            StartWith::Fresh | StartWith::Resume | StartWith::Welcome => {}
            StartWith::Game(start) => app.play(start),
            StartWith::Document(document) => app.show(document),
            StartWith::File(path) => app.files.dropped.push(path),
        }
        app
    }

    /// Stores everything, and waits for that. Returns what the player could not yet be told.
    pub fn close(self) -> Vec<String> {
        let Context { session, appearance, .. } = self.context;
        session.close().into_iter().map(|warning| Notice::Store(Rc::new(warning)).text(&appearance.words)).collect()
    }

    /// Time only ever comes from here.
    pub fn set_time(&mut self, now_ms: u64, date: Now) {
        let ms = now_ms.saturating_sub(self.context.now_ms);
        self.context.now_ms = now_ms;
        self.context.session.advance(ms, date);
        if !self.files.is_choosing() {
            self.tell_top(ScreenEvent::TimePassed { ms });
        }
        if let Some(touch) = self.pointer.fingers.take_long_touch(now_ms, self.settings().hold_ms.into()) {
            let effects = self.pointer.touch(touch, &mut self.stack, &self.context);
            self.carry_out(effects);
        }
    }

    /// How long nothing will change, unless there is input or a job ends.
    pub fn quiet_for_ms(&self) -> Option<u64> {
        let live = self.session().live();
        let tick = live.is_running().then(|| 1000 - live.elapsed_ms() % 1000);
        let progress = live.is_dealing().then_some(PROGRESS_MS);
        let top_game = self.stack.top().shown_game(&self.context);
        let midnight = if self.screen() == ScreenKind::Daily { self.session().now().ms_until_midnight() } else { None };
        let frame = (top_game.is_some_and(|game| game.is_moving)
            || self.pointer.fingers.resting(self.context.now_ms).is_some())
        .then_some(FRAME_MS);
        [tick, progress, frame, midnight, self.stack.top().changes_in_ms(), self.session().work_due_in_ms()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Takes in what background work has finished, for a frame that will be seen at `frame_ms`.
    pub fn update(&mut self, frame_ms: u64) {
        self.context.frame_ms = frame_ms;

        // One answer may start the next job, as a deal that loses at once starts a verdict.
        loop {
            let effects = self.files.update(self.screen() == ScreenKind::Analysis, &self.context);
            self.carry_out(effects);
            let changes = self.context.session.update();
            self.follow(changes);
            self.tell_all(ScreenEvent::Update);
            if !self.context.jobs.take_news() {
                break;
            }
        }
        let is_someone_elses = self.shown_game().is_someone_elses;
        self.context.appearance.words.speak_of_someone_else(is_someone_elses);
        self.requests.extend(self.window.fit_to_board(&self.context));
        if self.context.jobs.take_failure() {
            self.notify(Notice::Warning(phrase!(JobFailed)));
        }
    }

    pub fn handle(&mut self, event: UiEvent) {
        let ends_choosing = matches!(event, UiEvent::FileChosen(_) | UiEvent::NoFileDialog);
        let device = self.note_input(&event);
        let effects = self.effects_of(event);
        // Rows change their height with the device, which must not happen under a press.
        self.context.appearance.words.device = device.unwrap_or(self.words().device);
        self.lay_out();
        self.carry_out(effects);
        if ends_choosing {
            self.hide_game_if_covered();
        }
    }

    /// Says which device the player has turned to, if `event` shows that.
    fn note_input(&mut self, event: &UiEvent) -> Option<Device> {
        let (action, device) = match event {
            UiEvent::Up(..) => (None, Some(Device::Mouse)),
            UiEvent::Touch { phase: TouchPhase::Up, .. } => (None, Some(Device::Touch)),
            UiEvent::Reached { .. } | UiEvent::Listening(true) => (None, Some(Device::Keys)),
            UiEvent::Key { readings, .. } => {
                let key = self.context.bindings.meant(readings)?;
                let action = self.context.bindings.action(key);
                // Any player may press a shortcut, but only one who plays by keys steers with them.
                let steers = key.name == "Tab"
                    || matches!(action, Some(Action::Cursor { .. }))
                    || (key.presses() && !self.settings().keys_at_pointer);
                (action, steers.then_some(Device::Keys))
            }
            _ => return None,
        };
        self.narrator.iter_mut().for_each(|narrator| narrator.note_input(action));
        device
    }

    pub(super) fn lay_out(&mut self) {
        let layout = self.window.layout(self.settings());
        self.context.appearance.layout =
            if self.words().device == Device::Touch { layout.for_fingers() } else { layout };
    }

    fn effects_of(&mut self, event: UiEvent) -> Vec<Effect> {
        let (stack, context) = (&mut self.stack, &self.context);
        let takes_anything = matches!(stack.kind(), ScreenKind::Game | ScreenKind::Analysis);
        match event {
            UiEvent::Move(at) => return self.pointer.moved(at, stack, context),
            UiEvent::Down(button, at) => return self.pointer.down(button, at, stack, context),
            UiEvent::Up(button, at) => return self.pointer.up(button, at, stack, context),
            UiEvent::Wheel(steps) => return self.pointer.wheel(steps, stack, context),
            UiEvent::SidewaysWheel(steps) => self.pointer.sideways_wheel(steps, stack, context),
            UiEvent::Touch { finger, phase, at } => {
                let slop = context.layout().px(2 * GAP);
                let touches = self.pointer.fingers.touch(finger, phase, at, context.now_ms, slop);
                return touches.into_iter().flat_map(|touch| self.pointer.touch(touch, stack, context)).collect();
            }
            UiEvent::Listening(is_on) => {
                (self.narrator, self.context.appearance.is_spoken) = (is_on.then(Narrator::default), is_on)
            }
            UiEvent::Reached { spot, is_pressed } => return keyboard::reach(spot, is_pressed, stack, context),
            UiEvent::PointerLeft => stack.interaction.pointer = None,
            UiEvent::Ctrl(is_held) => self.pointer.is_ctrl_held = is_held,
            UiEvent::FocusLost => {
                self.pointer.is_ctrl_held = false;
                return self.pointer.let_go(stack, context);
            }
            UiEvent::Key { readings, typed, repeat } => {
                return self.keyboard.press(&readings, typed.as_deref(), repeat, stack, context);
            }
            UiEvent::Pasted(text) if takes_anything => return self.files.paste_text(text, context),
            UiEvent::Pasted(text) => {
                let focus = stack.interaction.focus.clone();
                return stack.tell_top(ScreenEvent::Pasted(&text, focus.as_deref()), context);
            }
            UiEvent::PastedNoText(fetch) if takes_anything => self.files.paste_picture(fetch, context),
            UiEvent::PastedNoText(_) => {}
            UiEvent::Resized(window) => return Vec::from_iter(self.window.resize(window, context)),
            UiEvent::Fullscreen(is_on) => {
                return vec![Effect::change_settings(context, |settings| settings.fullscreen = is_on)];
            }
            UiEvent::Maximised(is_on) => {
                self.window.is_maximised = is_on;
                return vec![Effect::change_settings(context, |settings| settings.maximised = is_on)];
            }
            UiEvent::Interrupted => return vec![Effect::play(GameCommand::Interrupt)],
            UiEvent::Dropped(path) => self.files.dropped.push(path),
            UiEvent::DroppedLine(line) => self.files.dropped_text += &(line + "\n"),
            UiEvent::FileChosen(path) => return self.files.chosen(path, context),
            UiEvent::NoFileDialog => return self.files.found_no_dialog(context),
        }
        Vec::new()
    }

    pub(super) fn top_scene(&self) -> AppScene {
        self.stack.top_scene(&self.context)
    }

    /// All that is to be drawn: the top screen, over the page beneath it if it is a dialog.
    pub fn frame(&mut self) -> Vec<Item> {
        let (mut top, context) = (self.top_scene(), &self.context);
        let mut ui: Ui<()> = Ui::new(&self.context.appearance, &self.stack.interaction);
        ui.fill(ui.layout.window, ui.theme.background);
        ui.scene.items.extend(self.stack.backdrop(context));
        ui.scene.items.append(&mut top.items);
        ui.focus_ring(&top);
        if let Some((at, share, sign)) = self.pointer.hold(&self.stack, context) {
            ui.hold_ring(at, share, sign);
        }
        if let Some((text, anchor)) = self.tooltip(&top) {
            ui.tooltip(&text, anchor);
        }
        if let Some(narrator) = &mut self.narrator {
            narrator.follow(&top.map(drop), &self.stack, context);
        }
        ui.scene.items
    }

    /// The tooltip is that of the control under the pointer, or else of the focused one. It names the control's key, if it has one.
    fn tooltip(&self, scene: &AppScene) -> Option<(String, Rect)> {
        let Interaction { pointer, pressed, focus, shows_focus, .. } = &self.stack.interaction;
        if pressed.is_some() || self.pointer.is_on_board() {
            return None;
        }
        let hovered = pointer.and_then(|at| scene.usable_at(at)).filter(|control| control.role != Role::Area);
        let control = hovered.or_else(|| scene.usable_by_id(focus.as_ref().filter(|_| *shows_focus)?))?;
        if hovered.is_some() && self.pointer.last_click_at() == *pointer {
            // It would cover what the click has brought up.
            return None;
        }
        let action = match action_of(control) {
            Some(Action::GoBack) if self.stack.undo_goes_back(&self.context) => Some(Action::Undo),
            action => action,
        };
        let key = action.and_then(|action| self.context.bindings.label(action, self.words()));
        let text = match (key, control.tooltip.clone()) {
            (Some(key), tooltip) => {
                say!(self.words(), WithKey, label = tooltip.unwrap_or(control.label.clone()), key = key)
            }
            (None, tooltip) => tooltip?,
        };
        Some((text, control.rect))
    }

    pub(super) fn session(&self) -> &Session {
        &self.context.session
    }

    /// The last frame, for a screen reader that listens.
    pub fn narration(&self) -> Option<&Narration> {
        self.narrator.as_ref()?.narration.as_ref()
    }

    pub fn files(&self) -> Option<&Files> {
        self.session().files()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn is_ctrl_held(&self) -> bool {
        self.pointer.is_ctrl_held
    }

    pub fn screen(&self) -> ScreenKind {
        self.stack.kind()
    }

    pub fn controls(&self) -> Vec<Control<()>> {
        self.top_scene().map(drop).controls
    }

    pub fn notice(&self) -> Option<String> {
        if let Some(Dealing::Failed(cause)) = self.session().live().dealing() {
            return Some(self.words().deal_failure(cause));
        }
        self.context.notices.shown().map(|notice| notice.text(self.words()))
    }

    pub fn words(&self) -> &Words {
        &self.context.appearance.words
    }

    pub fn fonts(&self) -> Rc<Fonts> {
        self.context.appearance.fonts.clone()
    }

    pub fn layout(&self) -> Layout {
        self.context.appearance.layout
    }

    pub fn settings(&self) -> &Settings {
        self.session().settings()
    }

    pub fn shown_game(&self) -> ShownGame<'_> {
        self.stack.shown_game(&self.context)
    }

    /// Where a player would point at `cell`.
    pub fn aim_at_cell(&mut self, cell: Cell) -> Pixel {
        match self.stack.board_view() {
            Some(view) => view.aim_at(self.context.appearance.layout, cell),
            None => self.shown_game().view.grid(self.layout()).rect(cell).centre(),
        }
    }

    /// Where a player would point at a control. Taking aim makes the next click no stray one.
    pub fn aim_at_control(&mut self, control: &Control<()>) -> Pixel {
        self.pointer.take_aim();
        control.rect.centre()
    }
}
