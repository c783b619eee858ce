//! Screen readers, through AccessKit. Until one listens, nothing is built for it.

mod adapter;
mod tree;

use std::sync::mpsc::{self, Receiver, Sender};

use accesskit::{Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use sdl2::video::Window;

use crate::ui::narration::Narration;
use crate::ui::{App, UiEvent};
use crate::work::JobRunner;
use adapter::Adapter;

enum Call {
    Listening(bool),
    Action(ActionRequest),
}

/// AccessKit calls on other threads, so its calls are passed on to the event loop.
#[derive(Clone)]
struct Handler {
    calls: Sender<Call>,
    jobs: JobRunner,
}

impl Handler {
    fn pass_on(&self, call: Call) {
        // This fails only once the window has closed.
        if self.calls.send(call).is_ok() {
            self.jobs.announce();
        }
    }
}

impl ActivationHandler for Handler {
    /// The tree follows with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.pass_on(Call::Listening(true));
        None
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.pass_on(Call::Listening(false));
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        self.pass_on(Call::Action(request));
    }
}

pub struct ScreenReader {
    adapter: Adapter,
    calls: Receiver<Call>,
    told: Option<Narration>,
}

impl ScreenReader {
    /// The window must still be hidden. `jobs` wakes the event loop.
    pub fn attach(window: &Window, jobs: JobRunner) -> Option<Self> {
        let (sender, calls) = mpsc::channel();
        Some(Self { adapter: Adapter::new(window, Handler { calls: sender, jobs })?, calls, told: None })
    }

    /// Hands the interface what the screen reader has asked for.
    pub fn serve(&mut self, app: &mut App) {
        for call in self.calls.try_iter() {
            match call {
                Call::Listening(is_on) => {
                    self.told = None;
                    app.handle(UiEvent::Listening(is_on));
                }
                Call::Action(ActionRequest { action, target_node, .. }) => {
                    let spot = self.told.as_ref().and_then(|told| tree::spot_of(target_node, told));
                    if let (Action::Click | Action::Focus, Some(spot)) = (action, spot) {
                        app.handle(UiEvent::Reached { spot, is_pressed: action == Action::Click });
                    }
                }
            }
        }
    }

    pub fn tell(&mut self, narration: Option<&Narration>, window: &Window) {
        let Some(narration) = narration else { return };
        self.adapter.follow(window);
        if self.told.as_ref() != Some(narration) {
            self.adapter.update(|| tree::of(narration));
            self.told = Some(narration.clone());
        }
    }
}
