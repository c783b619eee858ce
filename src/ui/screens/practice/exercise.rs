//! One drill on its board. A click is judged by what could be proven, and then taken back unless it was right.

use crate::board::Cell;
use crate::coach::{Drill, Hint, MistakeKind};
use crate::game::Phase;
use crate::generate::fitting;
use crate::replay::{BoardChange, Event, Input, LiveGame, Options, Replay};
use crate::solver::solve;
use crate::ui::action::Action;
use crate::ui::board::{Advice, BoardView, Purpose, Tutor};
use crate::ui::context::Context;
use crate::ui::kit::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// This cell's chance of a mine was above 0.
    Opened(Cell, f64),
    AskedForHint,
}

pub struct Exercise {
    pub drill: Drill,
    /// The id and the kind of the mistake that it was made from.
    pub mistake: Option<(i64, MistakeKind)>,
    pub live: LiveGame,
    pub view: BoardView,
    pub elapsed_ms: u64,
    /// The latest.
    pub miss: Option<Miss>,
    pub is_solved: bool,
}

impl Exercise {
    pub fn new(drill: Drill, narrow: fn(Layout) -> Layout, context: &Context) -> Option<Self> {
        let mut replay = Replay::of_position(&drill.position, fitting(&drill.position, 0, &Default::default()).ok()?);
        let options = Options { flag_by_click: false, ..context.settings().options };
        replay.events.extend([Input::Options(options), Input::TakeOver].map(|input| Event { ms: 0, input }));
        let live = LiveGame::new(replay, context.jobs);
        let view = BoardView::new(Purpose::Learning, live.timed(), narrow);
        Some(Self { drill, mistake: None, live, view, elapsed_ms: 0, miss: None, is_solved: false })
    }

    /// `is_ignored` picks wrong cells that were not meant, and are no answer.
    pub fn input(&mut self, input: Input, is_ignored: impl Fn(Cell) -> bool, context: &Context) {
        if self.is_solved {
            return;
        }
        self.live.input(input);
        if matches!(self.live.take_changes().pop(), None | Some(BoardChange::Marked | BoardChange::TookBack(_))) {
            return;
        }
        let Some(wrong) = self.live.game().last_opened().into_iter().find(|cell| !self.drill.safe.contains(cell))
        else {
            self.is_solved = true;
            return;
        };
        self.live = LiveGame::new(self.live.replay().cut_to(self.live.replay().given_events()), context.jobs);
        if !is_ignored(wrong) {
            let chance = solve(&self.drill.position).ok().and_then(|solution| solution.probability(wrong));
            self.miss = Some(Miss::Opened(wrong, chance.unwrap_or(1.0)));
            self.show_proof(2, context);
        }
    }

    pub fn act(&mut self, action: Action, context: &Context) {
        match action {
            _ if self.is_solved => {}
            Action::Hint if self.view.tutor.is_idle() => {
                self.miss.get_or_insert(Miss::AskedForHint);
                self.show_proof(1, context);
            }
            Action::Hint | Action::HintBack | Action::FlagProvenMines | Action::Undo => {
                for input in self.view.act(action, self.live.timed(), context.jobs) {
                    self.input(input, |_| false, context);
                }
            }
            _ => {}
        }
    }

    /// A hint's first slide says that there is a safe cell, and its second where to look.
    fn show_proof(&mut self, skipped_slides: usize, context: &Context) {
        let Drill { position, proof, .. } = self.drill.clone();
        self.view.close_lesson(Phase::Playing);
        self.view.is_flag_mode = false;
        self.view.tutor =
            Tutor::ask(context.jobs, Purpose::Learning, |_| Some((position, Advice::Hint(Some(Hint::Safe(proof))))));
        for _ in 0..skipped_slides {
            self.view.tutor.next();
        }
    }
}
