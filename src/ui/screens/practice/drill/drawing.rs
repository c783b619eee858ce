//! Drawing an explanation, a drill, and the end of the mistakes.

use super::{Command, DrillScreen, Source};
use crate::coach::Technique;
use crate::play::practice::Schedule;
use crate::ui::action::Action;
use crate::ui::board::{counters, draw_clicked, draw_medal, draw_picture};
use crate::ui::kit::{Align, BAR, Button, Control, GAP, Layout, Role, Speech, Style};
use crate::ui::paint::Svg;
use crate::ui::screens::practice::examples::Example;
use crate::ui::screens::practice::exercise::{Exercise, Miss};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, VisibleBoard, percent, say};

/// These sizes are in the interface's units. The boards are small, and would otherwise get huge cells.
const BOARD_HEIGHT: i32 = 480;
const PICTURE_HEIGHT: i32 = 320;

pub(super) fn with_small_cells(mut layout: Layout) -> Layout {
    layout.stage = layout.stage.centred(layout.stage.width, layout.stage.height.min(layout.px(BOARD_HEIGHT)));
    layout
}

impl DrillScreen {
    pub(super) fn draw_top_bar(&self, ui: &mut ScreenUi<Command>) {
        let words = ui.words;
        let mut bar = ui.page_header("", Action::CloseScreen);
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
        let place = ui.layout.panel.centred(ui.layout.panel.width / 3, bar.height);
        ui.titled(&title, &told, place, Align::Centre);
        ui.control(Control::passive("score", Role::Card, format!("{title} · {told}"), place));

        let (mines_left, is_pointed_out) = match (self.shown(), self.technique().zip(self.explaining)) {
            (Some(exercise), _) => {
                let explain = Button::labelled("explain", words.get(Msg::DrillExplain), Own(Command::Explain(0)));
                ui.buttons_right(&mut bar, Vec::from_iter(self.technique().map(|_| explain)));
                (exercise.live.game().mines_left(), exercise.view.tutor.is_about_counter())
            }
            (None, Some((technique @ (Technique::Counting | Technique::Endgame), step))) => {
                (VisibleBoard::of_position(&Example::steps_of(technique)[step].position).counter, step == 0)
            }
            (None, _) => return,
        };
        let counter = counters::draw_mines_left(ui, &mut bar, mines_left);
        if is_pointed_out {
            counters::point_out(ui, counter);
        }
    }

    pub(super) fn draw_exercise(&self, ui: &mut ScreenUi<Command>, exercise: &Exercise) {
        exercise.view.draw(ui, exercise.live.timed(), Default::default(), &exercise.highlights());
        let (words, game, grid) = (ui.words, exercise.live.game(), exercise.view.grid(ui.layout));
        let (mut speech, mut buttons) = (Speech::headed(&exercise.task(words)), Vec::new());
        if let Some(Miss::Opened(cell, _)) = exercise.miss {
            speech.colour = Some(ui.theme.danger);
            draw_clicked(ui, grid, cell);
        }
        if exercise.miss.is_some() {
            buttons.push(Button::labelled("next-drill", words.get(Msg::DrillSkip), Own(Command::Skip)));
        } else {
            let praise = self.praise.map(|(ms, win)| match win {
                Some(win) => say!(words, DrillRightGuess, percent = percent(win)),
                None => say!(words, DrillRight, time = words.rough_seconds(ms)),
            });
            let mut news = Vec::from_iter(praise);
            if self.to_go() == Some(0)
                && let Some(technique) = self.technique()
            {
                let next = Technique::ALL.get(technique as usize + 1);
                news.push(words.get(if next.is_some() { Msg::DrillLearned } else { Msg::DrillCourseDone }));
                buttons.extend(next.map(|&next| {
                    let label = say!(words, DrillGoOn, technique = words.technique(next));
                    Button::labelled("next-technique", label, Own(Command::GoOnTo(next))).main(true)
                }));
            }
            if !news.is_empty() {
                (speech.body, speech.aside) = (news.join(" · "), speech.body);
            }
        }
        if let Some(lesson) = exercise.view.tutor.lesson() {
            Speech { body: speech.body, step: speech.step, .. } = lesson.speech(words, game);
            buttons.extend(lesson.buttons(words, game));
        } else if exercise.miss.is_some() {
            speech.body = words.get(Msg::DrillWinsLegend);
        } else {
            let hint = Button::labelled("hint", words.get(Msg::Hint), Action::Hint).with_icon(Svg::IconHint);
            buttons.extend([hint.with_tooltip(words.get(Msg::DrillHintCosts)), exercise.view.flag_mode_button(words)]);
        }
        ui.control(Control::passive("task", Role::Card, speech.label(), ui.layout.footer));
        ui.footer(speech, buttons);
    }

    pub(super) fn draw_end(&self, ui: &mut ScreenUi<Command>, schedule: Option<&Schedule>) {
        let (theme, words, side) = (ui.theme, ui.words, ui.px(2 * BAR));
        let mut room = ui.layout.stage.centred(ui.layout.stage.width, 2 * side);
        if let Some(schedule) = schedule {
            draw_medal(ui, room.cut_top(side + ui.px(2 * GAP)).centred(side, side), None);
            ui.centred_line(&words.get(Msg::MistakesDone), &mut room, Style::Figure, theme.text);
            ui.centred_line(&words.schedule(schedule), &mut room, Style::Body, theme.muted);
        }
        ui.footer(String::new(), vec![Button::labelled("done", words.get(Msg::Close), Action::CloseScreen).main(true)]);
    }
}

/// One sentence and its picture.
pub(super) fn draw_explanation(ui: &mut ScreenUi<Command>, technique: Technique, step: usize) {
    let (words, stage, examples) = (ui.words, ui.layout.stage, Example::steps_of(technique));
    let Example { position, highlights } = &examples[step];
    draw_picture(ui, stage.centred(stage.width, stage.height.min(ui.px(PICTURE_HEIGHT))), position, highlights);

    let is_last = step + 1 == examples.len();
    let back = Button::icon(
        "step-back",
        Svg::IconLeft,
        words.get(Msg::LessonBack),
        Own(Command::Explain(step.saturating_sub(1))),
    );
    let next = Button::labelled("next", words.get(Msg::LessonNext), Own(Command::Explain(step + 1)));
    let start = Button::labelled("start", words.get(Msg::DrillStart), Own(Command::Start));
    let sentence = words.explanation(technique).lines().nth(step).unwrap_or_default().to_owned();
    let speech = Speech { step: Some((step + 1, examples.len())), ..sentence.clone().into() };
    ui.control(Control::passive("explanation", Role::Card, sentence, ui.layout.footer));
    ui.footer(speech, vec![back.enabled(step > 0), next.main(!is_last).enabled(!is_last), start.main(is_last)]);
}
