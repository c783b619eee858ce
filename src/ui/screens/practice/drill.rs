//! A stream of drills: of one technique, after its explanation, or of the player's own mistakes.

use super::examples::Example;
use super::exercise::{Exercise, Miss};
use crate::board::Cell;
use crate::coach::{Drill, MistakeKind, Technique};
use crate::generate::next_seed;
use crate::play;
use crate::play::practice::{DueMistake, RIGHT_TO_LEARN, Schedule};
use crate::ui::action::Action;
use crate::ui::board::{BoardView, counters, draw_picture, ring};
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Button, Control, DialogWidth, GAP, Layout, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::words::{Msg, Words, percent, say};
use crate::work::Awaited;

/// In the interface's units. The boards are small, and would otherwise get huge cells.
const TASK_HEIGHT: i32 = BAR;
const BOARD_HEIGHT: i32 = 480;
const PICTURE_HEIGHT: i32 = 280;
/// The second half of a double click must not answer the next drill.
const DOUBLE_CLICK_MS: u64 = 300;

pub enum Command {
    Explain,
    Start,
    Skip,
    GoOnTo(Technique),
}

enum Source {
    /// The next drill is dealt while this one is being solved.
    Course {
        technique: Technique,
        seed: u64,
        next: Awaited<Option<Drill>>,
    },
    Mistakes {
        schedule: Option<Schedule>,
        next: Awaited<Option<(Schedule, Option<DueMistake>)>>,
    },
}

pub struct DrillScreen {
    source: Source,
    is_explaining: bool,
    exercise: Option<Exercise>,
    /// The exercise is over, and stays in sight only until the next is there.
    wants_next: bool,
    right: usize,
    answered: usize,
    /// The cell that solved the last drill, and the time that took if it was at the first try.
    last: Option<(Cell, Option<u64>)>,
}

fn below_task(mut layout: Layout) -> Layout {
    layout.stage.cut_top(layout.px(TASK_HEIGHT + GAP));
    layout.stage = layout.stage.centred(layout.stage.width, layout.stage.height.min(layout.px(BOARD_HEIGHT)));
    layout
}

impl DrillScreen {
    fn new(source: Source, is_explaining: bool) -> Self {
        Self { source, is_explaining, exercise: None, wants_next: true, right: 0, answered: 0, last: None }
    }

    pub fn of_course(technique: Technique, context: &Context) -> Self {
        let seed = context.session.seed() ^ context.now_ms;
        Self::new(Source::Course { technique, seed, next: Awaited::None }, true)
    }

    pub fn of_mistakes(context: &Context) -> Self {
        Self::new(Source::Mistakes { schedule: None, next: context.session.library().next_mistake().into() }, false)
    }

    fn technique(&self) -> Option<Technique> {
        if let Source::Course { technique, .. } = self.source { Some(technique) } else { None }
    }

    fn shown(&self) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|_| !self.is_explaining)
    }

    fn update(&mut self, context: &Context) {
        let mut arrived = None;
        match &mut self.source {
            &mut Source::Course { technique, ref mut seed, ref mut next } => {
                if self.wants_next {
                    arrived = next.take().flatten().map(|drill| (drill, None));
                }
                if matches!(next, Awaited::None) {
                    let seed = std::mem::replace(seed, next_seed(*seed));
                    *next = context.jobs.spawn(move |cancel| Drill::deal(technique, seed, cancel)).into();
                }
            }
            Source::Mistakes { schedule, next } => {
                if let Some(found) = next.take() {
                    let (newer, mistake) = found.unzip();
                    arrived = mistake.flatten().map(|DueMistake { id, kind, drill }| (drill, Some((id, kind))));
                    (*schedule, self.wants_next) = (newer, false);
                    self.exercise.take_if(|_| arrived.is_none());
                } else if self.wants_next && !next.is_working() {
                    *next = context.session.library().next_mistake().into();
                }
            }
        }
        if let Some((drill, mistake)) = arrived {
            let before = self.exercise.take();
            self.exercise = Exercise::new(drill, below_task, context).map(|exercise| {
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
    fn attempt(&mut self, act: impl FnOnce(&mut Exercise)) -> Option<Effect> {
        let exercise = self.exercise.as_mut().filter(|_| !self.is_explaining && !self.wants_next)?;
        let is_first_try = exercise.miss.is_none();
        act(exercise);
        let (is_right, ms) = (exercise.is_solved, exercise.elapsed_ms);
        if is_right {
            self.wants_next = true;
            self.last = exercise.live.game().last_move().map(|made| (made.cell(), is_first_try.then_some(ms)));
        }
        if !is_first_try || !(is_right || exercise.miss.is_some()) {
            return None;
        }
        self.answered += 1;
        self.right += usize::from(is_right);
        let (technique, mistake) = (exercise.drill.technique, exercise.mistake.map(|(id, _)| id));
        Some(Effect::Play(play::Command::Answer { technique, mistake, is_right, ms }))
    }

    fn task(&self, exercise: &Exercise, words: &Words) -> String {
        let story = exercise.mistake.map(|(_, kind)| match kind {
            MistakeKind::Loss => Msg::DrillLoss,
            MistakeKind::NeedlessGuess => Msg::DrillGuess,
            MistakeKind::LongWait => Msg::DrillWait,
            MistakeKind::Slip => Msg::DrillSlip,
        });
        match exercise.miss {
            Some(Miss::Opened(_, 1.0)) => words.get(Msg::DrillMine),
            Some(Miss::Opened(_, chance)) => say!(words, DrillRisk, percent = percent(chance)),
            _ => words.join(story.into_iter().chain([Msg::DrillTask]).map(|message| words.get(message))),
        }
    }

    fn draw_top_bar(&self, ui: &mut ScreenUi<Command>) {
        let words = ui.words;
        let mut bar = ui.top_bar();
        let mut told = Vec::from_iter(
            (self.answered > 0).then(|| say!(words, DrillScore, right = self.right, count = self.answered)),
        );
        let title = match &self.source {
            &Source::Course { technique, .. } => words.technique(technique),
            Source::Mistakes { schedule, .. } => {
                told.extend(schedule.as_ref().map(|schedule| say!(words, MistakesDue, count = schedule.due_count())));
                words.get(Msg::Mistakes)
            }
        };
        let told = if told.is_empty() { say!(words, DrillGoal, count = RIGHT_TO_LEARN) } else { told.join(" · ") };
        let place = Rect { width: bar.width * 2 / 5, ..bar }.pad(ui.px(GAP), 0);
        ui.labelled_help(&title, &told, place);
        ui.control(Control::passive("score", Role::Card, format!("{title} · {told}"), place));
        let mut buttons = Vec::new();
        if let Some(exercise) = self.shown() {
            let counter = counters::draw_mines_left(ui, bar, exercise.live.timed());
            if exercise.view.tutor.is_about_counter() {
                counters::point_out(ui, counter);
            }
            buttons.extend(
                self.technique()
                    .map(|_| Button::labelled("explain", words.get(Msg::DrillExplain), Own(Command::Explain))),
            );
        }
        buttons.push(Button::icon("close", Svg::IconClose, words.get(Msg::Close), Action::CloseScreen));
        ui.buttons_right(&mut bar, buttons);
    }

    fn draw_exercise(&self, ui: &mut ScreenUi<Command>, exercise: &Exercise) {
        let (theme, words, stage) = (ui.theme, ui.words, ui.layout.stage);
        let card = column(ui, stage).top(ui.px(TASK_HEIGHT));
        let (task, wrong) = (
            self.task(exercise, words),
            if let Some(Miss::Opened(cell, _)) = exercise.miss { Some(cell) } else { None },
        );
        ui.card(card);
        ui.message(
            &task,
            card.pad(ui.px(2 * GAP), 0),
            Style::Body,
            if wrong.is_some() { theme.danger } else { theme.text },
        );
        ui.control(Control::passive("task", Role::Card, task, card));
        exercise.view.draw(ui, exercise.live.timed(), Default::default(), &[]);
        let grid = exercise.view.grid(ui.layout);
        if let Some(place) = wrong.filter(|&cell| grid.shows(cell)).map(|cell| grid.rect(cell)) {
            ring(ui, place, Colour::MINE);
            let corner = Rect::new(place.centre().x, place.centre().y, place.width / 2, place.height / 2);
            ui.art(Svg::Pointer, corner, corner.width, theme.text);
        }

        let (text, mut buttons) = exercise.view.coaching(words, exercise.live.game()).unwrap_or_else(|| {
            let praise = self.last.and_then(|(_, ms)| ms).filter(|_| exercise.miss.is_none());
            let mut text = Vec::from_iter(praise.map(|ms| say!(words, DrillRight, time = words.rough_seconds(ms))));
            let mut buttons = Vec::new();
            if let Some(technique) = self.technique().filter(|_| self.right >= RIGHT_TO_LEARN) {
                let next = Technique::ALL.get(technique as usize + 1);
                text.push(words.get(if next.is_some() { Msg::DrillLearned } else { Msg::DrillCourseDone }));
                buttons.extend(next.map(|&next| {
                    let label = say!(words, DrillGoOn, technique = words.technique(next));
                    Button::labelled("next-technique", label, Own(Command::GoOnTo(next))).accented(true)
                }));
            }
            buttons.extend([
                Button::labelled("hint", words.get(Msg::Hint), Action::Hint),
                exercise.view.flag_mode_button(words),
            ]);
            (words.join(text), buttons)
        });
        if exercise.miss.is_some() {
            buttons.push(Button::labelled("next-drill", words.get(Msg::DrillSkip), Own(Command::Skip)));
        }
        ui.footer(&text, theme.text, buttons);
    }

    fn draw_end(&self, ui: &mut ScreenUi<Command>, schedule: Option<&Schedule>) {
        let (theme, words) = (ui.theme, ui.words);
        let mut room = column(ui, ui.layout.stage);
        room = room.centred(room.width, ui.px(2 * BAR));
        if let Some(schedule) = schedule {
            ui.text(&words.get(Msg::MistakesDone), room.cut_top(ui.px(BAR)), Align::Centre, Style::Title, theme.text);
            ui.aligned_paragraph(&words.schedule(schedule), &mut room, Align::Centre, Style::Body, theme.muted);
        }
        ui.footer(
            "",
            theme.text,
            vec![Button::labelled("done", words.get(Msg::Close), Action::CloseScreen).accented(true)],
        );
    }
}

/// The middle of `stage`, as wide as is good to read.
fn column(ui: &ScreenUi<Command>, stage: Rect) -> Rect {
    stage.centred(stage.width.min(ui.px(DialogWidth::Wide as i32)), stage.height)
}

fn draw_explanation(ui: &mut ScreenUi<Command>, technique: Technique) {
    let (theme, words, margin) = (ui.theme, ui.words, ui.px(2 * GAP));
    let text = words.explanation(technique);
    let write = |ui: &mut ScreenUi<Command>, room: &mut Rect| ui.paragraph(&text, room, Style::Body, theme.text);
    let stage = column(ui, ui.layout.stage);
    let height = ui.height_of(stage.width - 2 * margin, write) + 2 * margin;
    let mut room = stage.centred(stage.width, stage.height.min(height + margin + ui.px(PICTURE_HEIGHT)));
    let card = room.cut_top(height);
    ui.card(card);
    write(ui, &mut card.inset(margin));
    ui.control(Control::passive("explanation", Role::Card, text.clone(), card));
    room.cut_top(margin);
    let Example { position, highlights } = Example::of(technique);
    draw_picture(ui, room, &position, &highlights);
    let start = Button::labelled("start", words.get(Msg::DrillStart), Own(Command::Start)).accented(true);
    ui.footer(&words.get(Msg::DrillLegend), theme.muted, vec![start]);
}

impl Screen for DrillScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Practice
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        match (self.shown(), &self.source) {
            (Some(exercise), _) => self.draw_exercise(ui, exercise),
            (None, &Source::Course { technique, .. }) if self.is_explaining => draw_explanation(ui, technique),
            (None, Source::Mistakes { schedule, .. }) if !self.wants_next => self.draw_end(ui, schedule.as_ref()),
            (None, _) => ui.footer("", ui.theme.text, Vec::new()),
        }
        if let Some(notice) = context.notice.filter(|notice| notice.is_about_failed_saving()) {
            ui.scene.controls.retain(|control| !control.rect.overlaps(context.layout().footer));
            notice.draw(ui);
        }
        self.draw_top_bar(ui);
    }

    fn command(&mut self, command: Command, context: &Context) -> Option<Effect> {
        match command {
            Command::Explain => self.is_explaining = true,
            Command::Start => self.is_explaining = false,
            Command::Skip => (self.wants_next, self.last) = (true, None),
            Command::GoOnTo(technique) => *self = Self::of_course(technique, context),
        }
        None
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Option<Effect> {
        match event {
            ScreenEvent::Input(input) => {
                let last = self.last.map(|(cell, _)| cell);
                return self.attempt(|exercise| {
                    let repeated = last.filter(|_| exercise.elapsed_ms < DOUBLE_CLICK_MS);
                    exercise.input(input, |cell| Some(cell) == repeated, context);
                });
            }
            ScreenEvent::Action(action) => return self.attempt(|exercise| exercise.act(action, context)),
            ScreenEvent::TimePassed { ms } if !self.is_explaining => {
                self.exercise.iter_mut().for_each(|exercise| exercise.elapsed_ms += ms);
            }
            ScreenEvent::Update => self.update(context),
            _ => {}
        }
        None
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        (self.is_explaining && press.key.presses() && press.focus.is_none()).then_some(Command::Start)
    }

    fn shown_game<'a>(&'a self, _: &Context<'a>) -> Option<ShownGame<'a>> {
        self.shown().map(|exercise| ShownGame::of_live(&exercise.live, &exercise.view))
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        self.exercise.as_mut().filter(|_| !self.is_explaining).map(|exercise| &mut exercise.view)
    }
}
