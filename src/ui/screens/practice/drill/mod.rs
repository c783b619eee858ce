//! A stream of drills: of one technique, after its lesson, or of the player's own mistakes.

mod drawing;

use super::dealer::Dealer;
use super::exercise::{DOUBLE_CLICK_MS, Exercise, Solved};
use crate::coach::{Attempts, Technique};
use crate::play::practice::{DueMistake, Progress, RIGHT_TO_LEARN, Schedule};
use crate::replay::{Input, MouseButton};
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::screens::examples::Example;
use crate::ui::screens::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::work::Job;
use drawing::draw_lesson;

pub enum Command {
    /// Shows this step of the lesson.
    Explain(usize),
    /// Goes to the drills, and to a new round if the last is over.
    Start,
    Next,
    GoOnTo(Technique),
}

enum Source {
    Course { technique: Technique, dealer: Dealer },
    Mistakes { schedule: Option<Schedule>, next: Job<(Schedule, Option<DueMistake>)> },
}

pub struct DrillScreen {
    source: Source,
    /// The step of the lesson that is shown, if any.
    explaining: Option<usize>,
    exercise: Option<Exercise>,
    /// The exercise is over, and stays in sight only until the next is there.
    wants_next: bool,
    /// This is the progress as it was when the screen was opened. An unfinished round goes on from there.
    earlier: Job<Progress>,
    /// The first tries of this round.
    round: Attempts,
}

impl DrillScreen {
    fn new(source: Source, explaining: Option<usize>) -> Self {
        Self {
            source,
            explaining,
            exercise: None,
            wants_next: true,
            earlier: Job::default(),
            round: Attempts::default(),
        }
    }

    pub fn of_course(technique: Technique, context: &Context) -> Self {
        let source = Source::Course { technique, dealer: Dealer::new(context) };
        Self { earlier: context.session.library().progress(), ..Self::new(source, Some(0)) }
    }

    pub fn of_mistakes(context: &Context) -> Self {
        Self::new(Source::Mistakes { schedule: None, next: context.session.library().next_mistake() }, None)
    }

    fn technique(&self) -> Option<Technique> {
        if let Source::Course { technique, .. } = self.source { Some(technique) } else { None }
    }

    /// The step of the lesson that follows the one that is shown.
    fn next_step(&self) -> Option<usize> {
        let (technique, next) = (self.technique()?, self.explaining? + 1);
        (next < Example::steps_of(technique).len()).then_some(next)
    }

    fn right(&self) -> usize {
        (self.round.count - self.round.missed) as usize
    }

    /// The right answers towards a round of the course.
    fn dots(&self) -> Option<usize> {
        let technique = self.technique()?;
        let earlier = self.earlier.get().map_or(0, |progress| progress.skills[technique as usize].right_answers);
        Some(earlier % RIGHT_TO_LEARN + self.right())
    }

    fn is_round_over(&self) -> bool {
        self.wants_next && self.dots() >= Some(RIGHT_TO_LEARN)
    }

    fn has_board(&self) -> bool {
        self.explaining.is_none() && !self.is_round_over()
    }

    fn shown(&self) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|_| self.has_board())
    }

    fn update(&mut self, context: &Context) {
        let (mut arrived, is_round_over) = (None, self.is_round_over());
        match &mut self.source {
            Source::Course { technique, dealer } => {
                if self.wants_next && !is_round_over {
                    arrived = dealer.take().map(|drill| (drill, None));
                }
                dealer.prepare(&[*technique], context);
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
            let exercise = Exercise::new(drill, self.exercise.take(), context);
            (self.exercise, self.wants_next) = (exercise.map(|exercise| Exercise { mistake, ..exercise }), false);
        }
        if let Some(exercise) = &mut self.exercise {
            exercise.view.update(context);
        }
    }

    /// Only the first try at a drill is its answer.
    fn attempt(&mut self, act: impl FnOnce(&mut Exercise)) -> Option<Effect> {
        let exercise = self.exercise.as_mut().filter(|_| self.explaining.is_none() && !self.wants_next)?;
        let is_first_try = exercise.is_right().is_none();
        act(exercise);
        if let Some(solved @ Solved { insight: None, .. }) = &mut exercise.solved {
            solved.insight = exercise.drill.insight(solved.answer);
        }
        let is_right = exercise.is_right().filter(|_| is_first_try)?;
        self.round = self.round.plus(Attempts::one(is_right, exercise.elapsed_ms));
        Some(exercise.answer(is_right, None))
    }

    /// Once a drill is solved, a click on its board brings the next, which saves the way to the button.
    fn input(&mut self, input: Input, context: &Context) -> Option<Effect> {
        let exercise = self.exercise.as_mut()?;
        let Some(solved) = &exercise.solved else { return self.attempt(|exercise| exercise.input(input, context)) };
        let cell = input.point()?.cell(exercise.drill.position.size())?;
        if matches!(input, Input::Up(MouseButton::Left, _)) && exercise.elapsed_ms >= solved.ms + DOUBLE_CLICK_MS {
            (exercise.clicked, self.wants_next) = (Some(cell), true);
        }
        None
    }
}

impl Screen for DrillScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Practice;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        match (self.shown(), &self.source) {
            (Some(exercise), _) => self.draw_exercise(ui, exercise),
            (None, &Source::Course { technique, .. }) if let Some(step) = self.explaining => {
                draw_lesson(ui, technique, step)
            }
            (None, &Source::Course { technique, .. }) if self.is_round_over() => self.draw_reward(ui, technique),
            (None, Source::Mistakes { schedule, .. }) if !self.wants_next => self.draw_end(ui, schedule.as_ref()),
            (None, _) => ui.footer(String::new(), Vec::new()),
        }
        if let Some(notice) = context.notices.shown().filter(|notice| notice.is_about_failed_saving()) {
            ui.scene.controls.retain(|control| !control.rect.overlaps(context.layout().footer));
            notice.draw(ui);
        }
        self.draw_top_bar(ui);
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Explain(step) => self.explaining = Some(step),
            Command::Start if !self.is_round_over() => self.explaining = None,
            Command::Start => (self.explaining, self.earlier, self.round) = (None, Job::default(), Attempts::default()),
            Command::Next => self.wants_next = true,
            Command::GoOnTo(technique) => *self = Self::of_course(technique, context),
        }
        // A focus that stayed on a button which has gone would keep Return from going on.
        Vec::from_iter(self.next_step().is_none().then_some(Effect::Unfocus))
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Input(input) => return Vec::from_iter(self.input(input, context)),
            ScreenEvent::Action(action) => {
                return Vec::from_iter(self.attempt(|exercise| exercise.act(action, context)));
            }
            ScreenEvent::TimePassed { ms } if self.explaining.is_none() => {
                self.exercise.iter_mut().for_each(|exercise| exercise.elapsed_ms += ms);
            }
            ScreenEvent::Update => self.update(context),
            _ => {}
        }
        Vec::new()
    }

    /// Return and Space follow the main button.
    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        if !press.key.presses() || press.focus.is_some() {
            return None;
        }
        match (self.explaining, self.technique()) {
            (Some(_), _) => Some(self.next_step().map_or(Command::Start, Command::Explain)),
            (None, Some(technique)) if self.is_round_over() => {
                Some(technique.next().map_or(Command::Start, Command::GoOnTo))
            }
            (None, _) => self.shown()?.solved.as_ref().map(|_| Command::Next),
        }
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame<'_>> {
        self.shown().map(|exercise| ShownGame::of_live(&exercise.live, &exercise.view))
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        if self.has_board() { Some(&mut self.exercise.as_mut()?.view) } else { None }
    }
}
