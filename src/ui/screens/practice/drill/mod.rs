//! A stream of drills: of one technique, after its explanation, or of the player's own mistakes.

mod drawing;

use super::examples::Example;
use super::exercise::Exercise;
use crate::board::Cell;
use crate::coach::{Drill, Technique};
use crate::generate::next_seed;
use crate::play;
use crate::play::practice::{DueMistake, Progress, RIGHT_TO_LEARN, Schedule};
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::screens::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::work::Job;
use drawing::{draw_explanation, with_small_cells};

/// The second half of a double click must not answer the next drill.
const DOUBLE_CLICK_MS: u64 = 300;

pub enum Command {
    /// Shows this step of the explanation.
    Explain(usize),
    Start,
    Skip,
    GoOnTo(Technique),
}

enum Source {
    /// The next drill is dealt while this one is being solved.
    Course {
        technique: Technique,
        seed: u64,
        next: Job<Option<Drill>>,
    },
    Mistakes {
        schedule: Option<Schedule>,
        next: Job<(Schedule, Option<DueMistake>)>,
    },
}

pub struct DrillScreen {
    source: Source,
    /// The step of the explanation that is shown, if any.
    explaining: Option<usize>,
    exercise: Option<Exercise>,
    /// The exercise is over, and stays in sight only until the next is there.
    wants_next: bool,
    /// This is the progress as it was when the screen was opened.
    earlier: Job<Progress>,
    right: usize,
    answered: usize,
    /// The cell that solved the last drill.
    last_cell: Option<Cell>,
    /// A right first try is praised with its time, and a guess also with its chance to win.
    praise: Option<(u64, Option<f64>)>,
}

impl DrillScreen {
    fn new(source: Source, explaining: Option<usize>) -> Self {
        Self {
            source,
            explaining,
            exercise: None,
            wants_next: true,
            earlier: Job::default(),
            right: 0,
            answered: 0,
            last_cell: None,
            praise: None,
        }
    }

    pub fn of_course(technique: Technique, context: &Context) -> Self {
        let seed = context.session.seed() ^ context.now_ms;
        let earlier = context.session.library().progress();
        Self { earlier, ..Self::new(Source::Course { technique, seed, next: Job::default() }, Some(0)) }
    }

    pub fn of_mistakes(context: &Context) -> Self {
        Self::new(Source::Mistakes { schedule: None, next: context.session.library().next_mistake() }, None)
    }

    fn technique(&self) -> Option<Technique> {
        if let Source::Course { technique, .. } = self.source { Some(technique) } else { None }
    }

    fn shown(&self) -> Option<&Exercise> {
        if self.explaining.is_some() { None } else { self.exercise.as_ref() }
    }

    fn update(&mut self, context: &Context) {
        let mut arrived = None;
        match &mut self.source {
            &mut Source::Course { technique, ref mut seed, ref mut next } => {
                if self.wants_next {
                    arrived = next.take().and_then(|dealt| dealt.ok()?).map(|drill| (drill, None));
                }
                if next.is_idle() {
                    let seed = std::mem::replace(seed, next_seed(*seed));
                    *next = context.jobs.spawn(move |cancel| Drill::deal(technique, seed, cancel));
                }
            }
            Source::Mistakes { schedule, next } => {
                if let Some(found) = next.take() {
                    let (newer, mistake) = found.ok().unzip();
                    arrived = mistake.flatten().map(|DueMistake { id, kind, drill }| (drill, Some((id, kind))));
                    (*schedule, self.wants_next) = (newer, false);
                    self.exercise.take_if(|_| arrived.is_none());
                } else if self.wants_next && next.is_idle() {
                    *next = context.session.library().next_mistake();
                }
            }
        }
        if let Some((drill, mistake)) = arrived {
            let before = self.exercise.take();
            self.exercise = Exercise::new(drill, with_small_cells, context).map(|exercise| {
                let view = before.map(|before| before.view.for_next_game(exercise.live.timed()));
                Exercise { mistake, view: view.unwrap_or(exercise.view), ..exercise }
            });
            self.wants_next = false;
        }
        if let Some(exercise) = &mut self.exercise {
            exercise.view.update(context);
        }
    }

    /// Only the first try at a drill is its answer.
    fn attempt(&mut self, act: impl FnOnce(&mut Exercise)) -> Vec<Effect> {
        let (Some(exercise), false) = (&mut self.exercise, self.explaining.is_some() || self.wants_next) else {
            return Vec::new();
        };
        let is_first_try = exercise.miss.is_none();
        act(exercise);
        let (is_right, ms) = (exercise.solved_at.is_some(), exercise.elapsed_ms);
        if is_right {
            self.wants_next = true;
            self.last_cell = exercise.solved_at;
            self.praise = is_first_try.then(|| (ms, exercise.drill.guesses().first().map(|best| best.score)));
        }
        if !is_first_try || !(is_right || exercise.miss.is_some()) {
            return Vec::new();
        }
        self.answered += 1;
        self.right += usize::from(is_right);
        let (technique, mistake) = (exercise.drill.technique, exercise.mistake.map(|(id, _)| id));
        vec![Effect::play(play::PracticeCommand::Answer { technique, mistake, is_right, ms })]
    }

    /// The right answers that the step of the course still needs.
    fn to_go(&self) -> Option<usize> {
        let earlier = self.earlier.get();
        let technique = self.technique()?;
        let right = earlier.map_or(0, |progress| progress.skills[technique as usize].right_answers);
        Some(RIGHT_TO_LEARN.saturating_sub(right + self.right))
    }
}

impl Screen for DrillScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Practice
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        match (self.shown(), &self.source) {
            (Some(exercise), _) => self.draw_exercise(ui, exercise),
            (None, &Source::Course { technique, .. }) if let Some(step) = self.explaining => {
                draw_explanation(ui, technique, step)
            }
            (None, Source::Mistakes { schedule, .. }) if !self.wants_next => self.draw_end(ui, schedule.as_ref()),
            (None, _) => ui.footer(String::new(), Vec::new()),
        }
        if let Some(notice) = context.notice.filter(|notice| notice.is_about_failed_saving()) {
            ui.scene.controls.retain(|control| !control.rect.overlaps(context.layout().footer));
            notice.draw(ui);
        }
        self.draw_top_bar(ui);
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Explain(step) => self.explaining = Some(step),
            Command::Start => self.explaining = None,
            Command::Skip => (self.wants_next, self.praise) = (true, None),
            Command::GoOnTo(technique) => *self = Self::of_course(technique, context),
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Input(input) => {
                let last = self.last_cell;
                return self.attempt(|exercise| {
                    let is_double_click = exercise.elapsed_ms < DOUBLE_CLICK_MS;
                    exercise.input(input, |cell| is_double_click && Some(cell) == last, context);
                });
            }
            ScreenEvent::Action(action) => return self.attempt(|exercise| exercise.act(action, context)),
            ScreenEvent::TimePassed { ms } if self.explaining.is_none() => {
                self.exercise.iter_mut().for_each(|exercise| exercise.elapsed_ms += ms);
            }
            ScreenEvent::Update => self.update(context),
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        let (next, technique) = (self.explaining? + 1, self.technique()?);
        let command = if next < Example::steps_of(technique).len() { Command::Explain(next) } else { Command::Start };
        (press.key.presses() && press.focus.is_none()).then_some(command)
    }

    fn shown_game<'a>(&'a self, _: &Context<'a>) -> Option<ShownGame<'a>> {
        self.shown().map(|exercise| ShownGame::of_live(&exercise.live, &exercise.view))
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        if self.explaining.is_some() { None } else { Some(&mut self.exercise.as_mut()?.view) }
    }
}
