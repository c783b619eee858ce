//! Watching a game again.

mod export;
mod review;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use super::{Outcome, Screen, Share};
use crate::coach::Occasion;
use crate::formats::Origin;
use crate::game::Phase;
use crate::replay::{Playback, Replay};
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::camera::Camera;
use crate::ui::draw::{Pixel, Ui};
use crate::ui::lesson::Tutor;
use crate::ui::table::Shown;
use crate::ui::{Key, Layout};
use crate::work::{Awaited, Job};
use review::Review;

/// In quarters of the real speed.
const SPEEDS: [u64; 6] = [1, 2, 4, 8, 16, 32];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    Step { onwards: bool },
    NextSpeed,
    Scrub,
    Visit(usize),
    VisitNext,
    PlayOn,
    PlayAgain,
    Share,
    Export,
}

fn action(command: Command) -> Action {
    Action::Screen(super::Command::Viewer(command))
}

pub struct Viewer {
    playback: Playback,
    origin: Origin,
    /// Where the game was exported to, or why not.
    exported: Awaited<anyhow::Result<PathBuf>>,
    camera: Camera,
    speed: usize,
    /// While it plays: a moment of the desk's time, and the replay's time at that moment.
    anchor: Option<(u64, u64)>,
    review: Awaited<Review>,
    /// The moment of the review that is shown.
    visited: Option<usize>,
    tutor: Tutor,
}

impl Viewer {
    pub fn new(replay: Replay, origin: Origin, desk: &Desk) -> Self {
        let camera = Camera::new(replay.recipe.spec.size(), replay.start);
        let copy = replay.clone();
        let review = Job::spawn(move |control| Review::of(&copy, control)).into();
        Self {
            playback: Playback::new(replay),
            origin,
            exported: Awaited::None,
            camera,
            speed: 2,
            anchor: Some((desk.now_ms, 0)),
            review,
            visited: None,
            tutor: Tutor::default(),
        }
    }

    fn set_speed(&mut self, speed: usize, desk: &Desk) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.anchor = self.anchor.map(|_| (desk.now_ms, self.playback.ms()));
    }

    fn stop_at(&mut self, seek: impl FnOnce(&mut Playback)) {
        (self.anchor, self.visited, self.tutor) = (None, None, Tutor::default());
        self.exported = Awaited::None;
        seek(&mut self.playback);
    }

    /// On a board larger than the window, the view follows the recorded pointer.
    fn follow_pointer(&mut self, desk: &Desk) {
        let (layout, play) = (view::layout(desk), self.playback.timed());
        let (grid, cell) = (self.camera.grid(&layout), play.pointer().and_then(|point| point.cell(play.game().size())));
        if let Some(cell) = cell.filter(|&cell| !grid.shows(cell)) {
            self.camera.reveal(&layout, cell);
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn is_page(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, desk: &Desk) {
        self.draw_page(ui, desk);
    }

    fn command(&mut self, command: super::Command, desk: &mut Desk) -> Outcome {
        let super::Command::Viewer(command) = command else { return Outcome::Stay };
        match command {
            Command::PlayOrPause if self.anchor.is_some() => self.anchor = None,
            Command::PlayOrPause => {
                self.stop_at(|playback| {
                    if playback.is_at_end() {
                        playback.seek_event(0)
                    }
                });
                self.anchor = Some((desk.now_ms, self.playback.ms()));
            }
            Command::Step { onwards } => self.stop_at(|playback| playback.step(onwards)),
            Command::NextSpeed => self.set_speed((self.speed + 1) % SPEEDS.len(), desk),
            Command::Scrub => {}
            Command::Export => self.export(desk),
            Command::Visit(index) => self.visit(index),
            Command::VisitNext => self.visit_next(),
            Command::PlayOn => {
                desk.play(self.branch(desk));
                return Outcome::CloseAll;
            }
            Command::PlayAgain => {
                desk.play_again(self.playback.replay());
                return Outcome::CloseAll;
            }
            Command::Share => {
                self.anchor = None;
                return Outcome::Open(Box::new(Share::new(self.playback.replay())));
            }
        }
        self.follow_pointer(desk);
        Outcome::Stay
    }

    fn key(&mut self, key: &Key, focus: Option<Action>, desk: &mut Desk) -> Option<Outcome> {
        let (ms, tenth) = (self.playback.ms(), self.playback.replay().clock_ms.div_ceil(10));
        match key.name.as_str() {
            "Left" | "Right" => self.stop_at(|playback| playback.step(key.name == "Right")),
            "Up" => self.set_speed(self.speed + 1, desk),
            "Down" => self.set_speed(self.speed.saturating_sub(1), desk),
            "N" => self.visit_next(),
            "E" => self.export(desk),
            "Home" => self.stop_at(|playback| playback.seek_event(0)),
            "End" => self.stop_at(|playback| playback.seek(u64::MAX)),
            "PageUp" => self.stop_at(|playback| playback.seek(ms.saturating_sub(tenth))),
            "PageDown" => self.stop_at(|playback| playback.seek(ms.saturating_add(tenth))),
            name if name == "P" || (name == "Space" && focus.is_none()) => {
                return Some(self.command(super::Command::Viewer(Command::PlayOrPause), desk));
            }
            _ => return None,
        }
        self.follow_pointer(desk);
        Some(Outcome::Stay)
    }

    fn drag(&mut self, dragged: Action, at: Pixel, desk: &Desk) {
        if dragged == action(Command::Scrub) {
            let track = view::track(desk);
            let share = (f64::from(at.x - track.x) / f64::from(track.width.max(1))).clamp(0.0, 1.0);
            self.stop_at(|playback| playback.seek((share * playback.replay().clock_ms as f64).round() as u64));
            self.follow_pointer(desk);
        }
    }

    fn camera(&mut self, desk: &Desk) -> Option<(&mut Camera, Layout)> {
        Some((&mut self.camera, view::layout(desk)))
    }

    fn shown(&self, desk: &Desk) -> Option<Shown<'_>> {
        let play = self.playback.timed();
        let verdict = self.moments().iter().rev().find_map(|moment| match &moment.occasion {
            Occasion::Risk { verdict, survived: false } if moment.events < self.playback.applied() => Some(verdict),
            _ => None,
        });
        Some(Shown {
            play,
            mode: self.playback.replay().recipe.mode,
            elapsed_ms: play.elapsed_ms(self.playback.ms()),
            grid: self.camera.grid(&view::layout(desk)),
            verdict: verdict.filter(|_| play.game().phase() == Phase::Lost),
            caption: self.tutor.caption(),
        })
    }

    fn act(&mut self, action: Action) {
        if matches!(action, Action::Hint | Action::HintBack) {
            self.teach(action == Action::Hint);
        }
    }

    fn update(&mut self, desk: &mut Desk, patience: Duration) -> Outcome {
        self.review.collect(patience);
        self.exported.collect(patience);
        if let Some(lesson) = self.tutor.collect(&desk.appearance.words, patience) {
            self.camera.show(&view::layout(desk), lesson.cells());
        }
        if let Some((since_ms, from_ms)) = self.anchor {
            self.playback.seek(from_ms.saturating_add((desk.now_ms - since_ms) * SPEEDS[self.speed] / 4));
            self.anchor.take_if(|_| self.playback.is_at_end());
            self.follow_pointer(desk);
        }
        Outcome::Stay
    }

    fn is_moving(&self) -> bool {
        self.anchor.is_some()
    }
}
