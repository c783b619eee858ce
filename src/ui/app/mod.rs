//! The whole interface: a desk with the game on it, and a stack of screens above.

mod actions;
mod appearance;
mod desk;
mod files;
mod keyboard;
mod pointer;

use std::rc::Rc;
use std::time::Duration;

pub use desk::{Desk, Launch, StartWith};

use super::action::Action;
use super::camera::Camera;
use super::draw::{Fonts, Interaction, Pixel, Rect, Scene, Ui};
use super::screens::{Outcome, Screen};
use super::table::{Shown, Table};
use super::{Layout, Request, UiEvent};
use crate::board::Cell;
use crate::formats::document::Document;
use crate::replay::{Dealing, Input, LiveGame, MouseButton};
use crate::store::Settings;
use crate::words::say;
use crate::work::Job;

const FRAME_MS: u64 = 14;

pub struct App {
    desk: Desk,
    screens: Vec<Box<dyn Screen>>,
    interaction: Interaction,
    /// The buttons that went down on the board. Any other release is not the board's business.
    board_buttons: Vec<MouseButton>,
    is_ctrl_held: bool,
    /// The button that was last clicked, and when.
    last_click: Option<(Rect, u64)>,
    /// The button that is dragging the board, and where the pointer last was.
    pan: Option<(MouseButton, Pixel)>,
    /// A file that is being read.
    reading: Option<Job<anyhow::Result<Document>>>,
}

impl App {
    pub fn new(launch: Launch, start_with: StartWith) -> Self {
        let (desk, is_resumed) = Desk::new(launch);
        let mut app = Self {
            desk,
            screens: Vec::new(),
            interaction: Interaction::default(),
            board_buttons: Vec::new(),
            is_ctrl_held: false,
            last_click: None,
            pan: None,
            reading: None,
        };
        match start_with {
            StartWith::Welcome if !is_resumed && !app.desk.settings.tutorial_seen => app.act(Action::Tutorial),
            StartWith::Fresh if is_resumed => app.desk.new_game(),
            StartWith::Fresh | StartWith::Resume | StartWith::Welcome => {}
            StartWith::Document(document) => app.show(document),
            StartWith::Code(code) => app.desk.play_code(code),
        }
        app
    }

    /// Stores everything, and waits for that.
    pub fn close(mut self) {
        self.follow(Outcome::CloseAll);
        self.desk.save(true);
    }

    /// Time only ever comes from here.
    pub fn set_time(&mut self, now_ms: u64) {
        self.desk.set_time(now_ms);
    }

    /// How long nothing will change, unless there is input.
    pub fn quiet_for_ms(&self) -> Option<u64> {
        let live = self.live();
        let tick = live.is_running().then(|| 1000 - live.elapsed_ms() % 1000);
        let progress = matches!(live.dealing(), Some(Dealing::Busy { .. })).then_some(50);
        let frame =
            self.screens.last().map_or(self.desk.table.is_moving(), |screen| screen.is_moving()).then_some(FRAME_MS);
        let settings = self.desk.settings_due_ms.map(|due| due.saturating_sub(self.desk.now_ms));
        [tick, progress, frame, settings].into_iter().flatten().min()
    }

    /// Takes in what background work has finished, or finishes within `patience`.
    pub fn collect_work(&mut self, patience: Duration) {
        self.collect_file(patience);
        self.desk.collect_work(patience);
        while let Some(outcome) = self.screens.last_mut().map(|screen| screen.update(&mut self.desk, patience)) {
            if matches!(outcome, Outcome::Stay) {
                break;
            }
            self.follow(outcome);
        }
    }

    pub fn handle(&mut self, event: UiEvent) {
        match event {
            UiEvent::Move(at) => self.pointer_moved(at),
            UiEvent::Down(button, at) => self.button_down(button, at),
            UiEvent::Up(button, at) => self.button_up(button, at),
            UiEvent::Wheel(steps) => self.wheel(steps),
            UiEvent::PointerLeft => self.interaction.pointer = None,
            UiEvent::Key { key, repeat } => self.key(&key, repeat),
            UiEvent::Resized(window) => self.desk.resize(window),
            UiEvent::FocusLost => {
                self.is_ctrl_held = false;
                self.let_go();
            }
            UiEvent::Ctrl(is_held) => self.is_ctrl_held = is_held,
            UiEvent::Dropped(path) => self.read(path),
            UiEvent::NoFileChosen => self.no_file_chosen(),
            UiEvent::Minimised if self.live().is_running() => self.desk.table.input(Input::Pause(true)),
            UiEvent::Minimised => {}
            UiEvent::Pasted(text) => self.pasted(&text),
        }
    }

    pub fn scene(&self) -> Scene {
        let appearance = &self.desk.appearance;
        let interaction = |is_top: bool| if is_top { self.interaction } else { Interaction::default() };
        let mut ui = Ui::new(appearance, interaction(self.screens.is_empty()));
        ui.fill(appearance.layout.window, appearance.theme.background);
        let page = self.screens.iter().rposition(|screen| screen.is_page());
        if page.is_none() {
            self.desk.table.draw(&mut ui, self.desk.notices.front());
        }
        for (index, screen) in self.screens.iter().enumerate() {
            let is_top = index + 1 == self.screens.len();
            if is_top || Some(index) == page {
                ui.interaction = interaction(is_top);
                screen.draw(&mut ui, &self.desk);
            }
        }
        if self.interaction.pressed.is_none() && self.board_buttons.is_empty() {
            ui.tooltip();
        }
        ui.scene
    }

    /// The game that input goes to, and its layout. A screen that has none of its own blocks the desk's.
    fn table(&mut self) -> Option<(&mut Table, Layout)> {
        match self.screens.last_mut() {
            Some(screen) => screen.table(&self.desk),
            None => Some((&mut self.desk.table, self.desk.appearance.layout)),
        }
    }

    /// The camera that zooming and panning go to, and its layout.
    fn camera(&mut self) -> Option<(&mut Camera, Layout)> {
        match self.screens.last_mut() {
            Some(screen) => screen.camera(&self.desk),
            None => Some((&mut self.desk.table.camera, self.desk.appearance.layout)),
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.desk.requests)
    }

    pub fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("game", |screen| screen.name())
    }

    pub fn notice(&self) -> Option<String> {
        let failure =
            (self.live().dealing() == Some(Dealing::Failed)).then(|| say!(self.desk.appearance.words, DealFailed));
        failure.or_else(|| self.desk.notices.front().map(|notice| notice.text.clone()))
    }

    pub fn fonts(&self) -> Rc<Fonts> {
        self.desk.appearance.fonts.clone()
    }

    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    fn live(&self) -> &LiveGame {
        &self.desk.table.live
    }

    /// The game that is on the screen: a replay's or an exercise's, or else the player's.
    pub fn shown(&self) -> Shown<'_> {
        let own = self.screens.iter().rev().find_map(|screen| screen.shown(&self.desk));
        own.unwrap_or_else(|| self.desk.table.shown(&self.desk.appearance.layout))
    }

    /// The centre of `cell`, which is scrolled into view first, as a player would have to.
    pub fn aim_at(&mut self, cell: Cell) -> Pixel {
        let grid = self.shown().grid;
        if let Some((camera, layout)) = self.camera().filter(|_| !grid.shows(cell) || grid.zoom.cells > 1) {
            camera.reveal(&layout, cell);
        }
        self.shown().grid.rect(cell).centre()
    }
}
