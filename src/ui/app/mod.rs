//! The whole interface: a desk with the game on it, and a stack of screens above.

mod actions;
mod desk;
mod keyboard;
mod pointer;

use std::rc::Rc;
use std::time::Duration;

pub use desk::{Desk, Launch};

use super::draw::{Attention, Fonts, Pixel, Rect, Scene, Sketch};
use super::screens::Screen;
use super::words::Msg;
use super::{Request, UiEvent};
use crate::board::Cell;
use crate::replay::{Button, Dealing, Round};
use crate::store::Settings;

pub struct App {
    desk: Desk,
    screens: Vec<Box<dyn Screen>>,
    attention: Attention,
    /// The buttons that went down on the board. Any other release is not the board's business.
    board_buttons: Vec<Button>,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        Self {
            desk: Desk::new(launch),
            screens: Vec::new(),
            attention: Attention::default(),
            board_buttons: Vec::new(),
        }
    }

    /// Time only ever comes from here.
    pub fn set_time(&mut self, now_ms: u64) {
        self.desk.set_time(now_ms);
    }

    /// How long nothing will change, unless there is input.
    pub fn quiet_for_ms(&self) -> Option<u64> {
        let round = self.round();
        let tick = round.is_running().then(|| 1000 - round.elapsed_ms() % 1000);
        let progress = matches!(round.dealing(), Some(Dealing::Busy { .. })).then_some(50);
        [tick, progress].into_iter().flatten().min()
    }

    /// Takes in what background work has finished, or finishes within `patience`.
    pub fn collect_work(&mut self, patience: Duration) {
        self.desk.table.round.collect_deal(patience);
    }

    pub fn handle(&mut self, event: UiEvent) {
        match event {
            UiEvent::Move(at) => self.pointer_moved(at),
            UiEvent::Down(button, at) => self.button_down(button, at),
            UiEvent::Up(button, at) => self.button_up(button, at),
            UiEvent::Wheel(steps) => self.wheel(steps),
            UiEvent::PointerLeft => self.attention.pointer = None,
            UiEvent::Key { key, repeat } => self.key(&key, repeat),
            UiEvent::Resized(window) => self.desk.resize(window),
            UiEvent::FocusLost => self.let_go(),
        }
    }

    pub fn scene(&self) -> Scene {
        let look = &self.desk.look;
        let beneath = if self.screens.is_empty() { self.attention } else { Attention::default() };
        let mut sketch = Sketch::new(look, beneath);
        sketch.fill(look.layout.window, look.theme.background);
        self.desk.table.draw(&mut sketch);
        if let Some(screen) = self.screens.last() {
            sketch.attention = self.attention;
            screen.draw(&mut sketch, &self.desk);
        }
        if self.attention.pressed.is_none() && self.board_buttons.is_empty() {
            sketch.tooltip();
        }
        sketch.scene
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.desk.requests)
    }

    pub fn title(&self) -> String {
        self.desk.look.words.get(Msg::Title)
    }

    pub fn fonts(&self) -> Rc<Fonts> {
        self.desk.look.fonts.clone()
    }

    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    pub fn round(&self) -> &Round {
        &self.desk.table.round
    }

    pub fn board_bounds(&self) -> Rect {
        self.desk.table.grid(&self.desk.look.layout).bounds
    }

    /// The centre of `cell`, which is scrolled into view first, as a player would have to.
    pub fn aim_at(&mut self, cell: Cell) -> Pixel {
        let (table, layout) = (&mut self.desk.table, &self.desk.look.layout);
        let grid = table.grid(layout);
        if !grid.shows(cell) || grid.zoom.cells > 1 {
            table.camera.reveal(layout, cell);
        }
        table.grid(layout).rect(cell).centre()
    }
}
