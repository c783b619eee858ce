//! Drawing an explanation, a drill, and the end of the mistakes.

use super::{Command, DrillScreen, Source};
use crate::coach::Technique;
use crate::play::practice::Schedule;
use crate::ui::action::Action;
use crate::ui::board::{counters, draw_picture, ring};
use crate::ui::kit::{Align, BAR, Button, Control, DialogWidth, GAP, Layout, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::practice::examples::Example;
use crate::ui::screens::practice::exercise::{Exercise, Miss};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, percent, say};

/// These sizes are in the interface's units. The boards are small, and would otherwise get huge cells.
const TASK_HEIGHT: i32 = BAR;
const BOARD_HEIGHT: i32 = 480;
const PICTURE_HEIGHT: i32 = 280;

pub(super) fn below_task(mut layout: Layout) -> Layout {
    layout.stage.cut_top(layout.px(TASK_HEIGHT + GAP));
    layout.stage = layout.stage.centred(layout.stage.width, layout.stage.height.min(layout.px(BOARD_HEIGHT)));
    layout
}

impl DrillScreen {
    pub(super) fn draw_top_bar(&self, ui: &mut ScreenUi<Command>) {
        let words = ui.words;
        let mut bar = ui.top_bar();
        let mut told = Vec::from_iter(
            (self.answered > 0).then(|| say!(words, DrillScore, right = self.right, count = self.answered)),
        );
        let title = match &self.source {
            &Source::Course { technique, .. } => words.technique(technique),
            Source::Mistakes { schedule, .. } => {
                let due = schedule.as_ref().map(Schedule::due_count).filter(|&count| count > 0);
                told.extend(due.map(|count| say!(words, MistakesDue, count = count)));
                words.get(Msg::Mistakes)
            }
        };
        told.extend(self.to_go().filter(|&count| count > 0).map(|count| say!(words, DrillGoal, count = count)));
        let told = told.join(" · ");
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

    pub(super) fn draw_exercise(&self, ui: &mut ScreenUi<Command>, exercise: &Exercise) {
        let (theme, words, stage) = (ui.theme, ui.words, ui.layout.stage);
        let card = column(ui, stage).top(ui.px(TASK_HEIGHT));
        let (task, wrong) =
            (exercise.task(words), if let Some(Miss::Opened(cell, _)) = exercise.miss { Some(cell) } else { None });
        ui.card(card);
        ui.message(
            &task,
            card.pad(ui.px(2 * GAP), 0),
            Style::Body,
            if wrong.is_some() { theme.danger } else { theme.text },
        );
        ui.control(Control::passive("task", Role::Card, task, card));
        exercise.view.draw(ui, exercise.live.timed(), Default::default(), &exercise.highlights());
        let grid = exercise.view.grid(ui.layout);
        if let Some(place) = wrong.filter(|&cell| grid.shows(cell)).map(|cell| grid.rect(cell)) {
            ring(ui, place, Colour::MINE);
            let side = place.width * 2 / 5;
            let corner = Rect::new(place.right() - side, place.bottom() - side, side, side);
            ui.art(Svg::Pointer, corner, corner.width, theme.text);
        }
        self.draw_footer(ui, exercise);
    }

    /// The buttons at the right end keep their meaning: more help, and the flag mode.
    fn draw_footer(&self, ui: &mut ScreenUi<Command>, exercise: &Exercise) {
        let (theme, words, game) = (ui.theme, ui.words, exercise.live.game());
        let (mut text, mut buttons) = (Vec::new(), Vec::new());
        if exercise.miss.is_some() {
            buttons.push(Button::labelled("next-drill", words.get(Msg::DrillSkip), Own(Command::Skip)));
        } else {
            text.extend(self.praise.map(|(ms, win)| match win {
                Some(win) => say!(words, DrillRightGuess, percent = percent(win)),
                None => say!(words, DrillRight, time = words.rough_seconds(ms)),
            }));
            if self.to_go() == Some(0)
                && let Some(technique) = self.technique()
            {
                let next = Technique::ALL.get(technique as usize + 1);
                text.push(words.get(if next.is_some() { Msg::DrillLearned } else { Msg::DrillCourseDone }));
                buttons.extend(next.map(|&next| {
                    let label = say!(words, DrillGoOn, technique = words.technique(next));
                    Button::labelled("next-technique", label, Own(Command::GoOnTo(next))).accented(true)
                }));
            }
        }
        if let Some(lesson) = exercise.view.tutor.lesson() {
            text.push(lesson.caption(words, game));
            buttons.extend(lesson.buttons(words, game));
        } else {
            let is_all_shown = !exercise.highlights().is_empty();
            text.extend(is_all_shown.then(|| words.get(Msg::DrillWinsLegend)));
            let hint = Button::labelled("hint", words.get(Msg::Hint), Action::Hint)
                .with_tooltip(words.get(Msg::DrillHintCosts));
            buttons.push(hint.enabled(!is_all_shown));
        }
        buttons.push(exercise.view.flag_mode_button(words));
        ui.footer(&words.join(text), if exercise.miss.is_some() { theme.text } else { theme.accent }, buttons);
    }

    pub(super) fn draw_end(&self, ui: &mut ScreenUi<Command>, schedule: Option<&Schedule>) {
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

pub(super) fn draw_explanation(ui: &mut ScreenUi<Command>, technique: Technique) {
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
    let examples = Example::all_of(technique);
    for (place, Example { position, highlights }) in room.columns(examples.len(), 2 * margin).zip(&examples) {
        draw_picture(ui, place, position, highlights);
    }
    let legend = if technique == Technique::Endgame { Msg::DrillWinsLegend } else { Msg::DrillLegend };
    let start = Button::labelled("start", words.get(Msg::DrillStart), Own(Command::Start)).accented(true);
    ui.footer(&words.get(legend), theme.muted, vec![start]);
}
