//! Drawing a lesson, a drill, and the end of a round or of the mistakes.

use super::{Command, DrillScreen, Source};
use crate::coach::Technique;
use crate::play::practice::{RIGHT_TO_LEARN, Schedule};
use crate::ui::action::Action;
use crate::ui::board::{counters, draw_clicked, draw_example, draw_medal};
use crate::ui::kit::{Align, BAR, Button, Control, GAP, ICON, Look, ROW, Role, Speech, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::examples::Example;
use crate::ui::screens::practice::card::Card;
use crate::ui::screens::practice::exercise::{Exercise, Miss, Solved};
use crate::ui::screens::screen::{Message, Own, ScreenUi};
use crate::words::{Msg, VisibleBoard, percent, say};

/// In the interface's units.
const PICTURE_HEIGHT: i32 = 320;

impl DrillScreen {
    pub(super) fn draw_top_bar(&self, ui: &mut ScreenUi<Command>) {
        let (words, technique) = (ui.words, self.technique());
        let mut bar = ui.page_header("", Action::CloseScreen);
        let place = ui.layout.panel.centred(ui.layout.panel.width / 4, bar.height);
        let title = technique.map_or_else(|| words.get(Msg::Mistakes), |technique| words.technique(technique));
        ui.scene.title = title.clone();
        let score = say!(words, DrillScore, right = self.right(), count = self.round.count);
        let mut told = Vec::from_iter((self.round.count > 0).then_some(score));
        if let Some(dots) = self.dots() {
            let mut room = place.pad(0, -ui.px(GAP / 2));
            ui.centred_line(&title, &mut room, Style::Heading, ui.theme.text);
            let is_fresh = self.shown().and_then(Exercise::is_right) == Some(true);
            draw_dots(ui, room, dots, is_fresh);
            told.extend((dots < RIGHT_TO_LEARN).then(|| say!(words, DrillGoal, count = RIGHT_TO_LEARN - dots)));
        } else if let Source::Mistakes { schedule, .. } = &self.source {
            let due = schedule.as_ref().map(Schedule::due_count).filter(|&count| count > 0);
            told.extend(due.map(|count| say!(words, MistakesDue, count = count)));
            ui.titled(&title, &told.join(" · "), place, Align::Centre);
        }
        ui.control(Control::passive("score", Role::Card, format!("{title} · {}", told.join(" · ")), place));

        let sprint = technique.filter(|&technique| technique != Technique::Endgame).map(|technique| {
            Button::labelled("sprint", words.get(Msg::Sprint), Action::Sprint(Some(technique)))
                .with_icon(Svg::IconClock)
        });
        let lesson = technique.filter(|_| self.explaining.is_none()).map(|_| {
            Button::labelled("explain", words.get(Msg::DrillExplain), Own(Command::Explain(0)))
                .with_icon(Svg::IconPractice)
        });
        let mut left = bar.cut_left(place.x - bar.x);
        let buttons = sprint.into_iter().chain(lesson).map(|button| button.with_look(Look::Quiet));
        ui.buttons_right(&mut bar, buttons.collect());

        if technique.is_none_or(|technique| technique >= Technique::Counting) {
            let (mines_left, is_pointed_out) = match (self.shown(), technique.zip(self.explaining)) {
                (Some(exercise), _) => (exercise.live.game().mines_left(), exercise.view.tutor.is_about_counter()),
                (None, Some((technique, step))) => {
                    (VisibleBoard::of_position(&Example::steps_of(technique)[step].position).counter, step == 0)
                }
                (None, None) => return,
            };
            counters::draw_mines_left(ui, &mut left, mines_left, is_pointed_out);
        }
    }

    pub(super) fn draw_exercise(&self, ui: &mut ScreenUi<Command>, exercise: &Exercise) {
        exercise.view.draw(ui, exercise.live.timed(), Default::default(), &exercise.highlights());
        let (speech, buttons) = match &exercise.solved {
            Some(solved) => {
                let next = Button::labelled("next-drill", ui.words.get(Msg::LessonNext), Own(Command::Next));
                (draw_solved(ui, exercise, solved), vec![next.main(true)])
            }
            None => draw_unsolved(ui, exercise),
        };
        ui.control(Control::passive("task", Role::Card, speech.label(), ui.layout.footer));
        ui.footer(speech, buttons);
    }

    pub(super) fn draw_reward(&self, ui: &mut ScreenUi<Command>, technique: Technique) {
        let words = ui.words;
        let time = words.rough_seconds(self.round.typical_ms().unwrap_or(0));
        let note = match (self.right(), self.round.missed) {
            (RIGHT_TO_LEARN, 0) => say!(words, DrillPerfect, time = time),
            (right, _) => say!(words, DrillRound, right = right, count = self.round.count, time = time),
        };
        let title = say!(words, DrillLearned, step = technique as usize + 1, technique = words.technique(technique));
        let go_on = technique.next().map(|next| {
            let label = say!(words, DrillGoOn, technique = words.technique(next));
            Button::labelled("next-technique", label, Own(Command::GoOnTo(next))).main(true)
        });
        let more =
            Button::labelled("five-more", words.get(Msg::DrillFiveMore), Own(Command::Start)).main(go_on.is_none());
        Card { technique, title, note, is_reward: true }.draw(ui, go_on.into_iter().chain([more]).collect());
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

/// The dot that `is_fresh` has a glow.
fn draw_dots(ui: &mut ScreenUi<Command>, room: Rect, filled: usize, is_fresh: bool) {
    let (theme, side) = (ui.theme, ui.px(ICON - 2));
    let row = room.centred(RIGHT_TO_LEARN as i32 * ui.px(ROW), side);
    for (number, place) in (1..).zip(row.columns(RIGHT_TO_LEARN, 0)) {
        let dot = place.centred(side, side);
        if number == filled && is_fresh {
            ui.pill(dot.inset(-ui.px(4)), theme.surface.mix(theme.success(), 0.25));
        }
        if number <= filled {
            ui.pill(dot, theme.success());
            ui.art(Svg::SignSafe, dot, side + side / 4, theme.success().ink());
        } else {
            ui.pill(dot, theme.muted.mix(theme.surface, 0.4));
            ui.pill(dot.inset(ui.px(2)), theme.control);
        }
    }
}

/// Draws the praise on the board, and returns what the bar says.
fn draw_solved(ui: &mut ScreenUi<Command>, exercise: &Exercise, solved: &Solved) -> Speech {
    let (words, colour, grid) = (ui.words, ui.theme.success(), exercise.view.grid(ui.layout));
    draw_clicked(ui, grid, solved.answer);
    let (cell, praise) = (grid.rect(solved.answer), words.get(Msg::DrillRight));
    let bubble = cell.centred(ui.width(&praise, Style::Heading) + ui.px(4 * GAP), ui.px(ROW + GAP));
    let (across, down) =
        ((cell.width + bubble.width) / 2 + ui.px(GAP / 2), (cell.height + bubble.height) / 2 + ui.px(GAP / 2));
    let places = [(0, down), (0, -down), (across, 0), (-across, 0)]
        .map(|(x, y)| Rect { x: bubble.x + x, y: bubble.y + y, ..bubble }.kept_within(ui.layout.stage));
    // It goes where it hides least of the reason.
    let marked = exercise.highlights();
    let hidden =
        |place: &Rect| marked.iter().filter(|&&(cell, _)| grid.rect(cell).inset(ui.px(GAP)).overlaps(*place)).count();
    let bubble = places.into_iter().min_by_key(hidden).unwrap_or(bubble);
    ui.pill(bubble, colour);
    ui.text(&praise, bubble, Align::Centre, Style::Heading, colour.ink());

    let heading = match exercise.drill.guesses().first() {
        _ if exercise.miss.is_some() => words.get(Msg::DrillRightLater),
        Some(best) => say!(words, DrillRightGuess, percent = percent(best.score)),
        None => say!(words, DrillSpotted, time = words.rough_seconds(solved.ms)),
    };
    let technique = solved.insight.as_ref().map_or(exercise.drill.technique, |insight| insight.technique);
    let body = match technique > exercise.drill.technique {
        true => say!(words, DrillOtherWay, technique = words.technique(technique)),
        false => words.summary(technique),
    };
    Speech { heading, body, ..Speech::default() }.coloured(colour)
}

/// Marks a wrong click, and returns what the bar holds.
fn draw_unsolved(ui: &mut ScreenUi<Command>, exercise: &Exercise) -> (Speech, Vec<Button<Message<Command>>>) {
    let (words, game) = (ui.words, exercise.live.game());
    let mut speech = Speech::headed(&exercise.task(words));
    let Some(miss) = exercise.miss else {
        let hint = Button::labelled("hint", words.get(Msg::Hint), Action::Hint).with_icon(Svg::IconHint);
        let hint = hint.with_tooltip(words.get(Msg::DrillHintCosts));
        return (speech, vec![hint, exercise.view.flag_mode_button(words)]);
    };
    if let Miss::Opened(cell, _) = miss {
        speech.colour = Some(ui.theme.danger);
        draw_clicked(ui, exercise.view.grid(ui.layout), cell);
    }
    let mut buttons = vec![Button::labelled("next-drill", words.get(Msg::DrillSkip), Own(Command::Next))];
    if let Some(lesson) = exercise.view.tutor.lesson() {
        let said = lesson.speech(words, game);
        // The later steps are about other cells than the one that was clicked.
        let is_later = matches!(miss, Miss::Opened(..)) && said.step.is_some_and(|(step, _)| step > 1);
        speech = if is_later { said } else { Speech { body: said.body, step: said.step, ..speech } };
        buttons.extend(lesson.buttons(words, game));
    } else if exercise.drill.proof().is_none() {
        speech.body = words.get(Msg::DrillWinsLegend);
    }
    (speech, buttons)
}

/// One sentence and its picture.
pub(super) fn draw_lesson(ui: &mut ScreenUi<Command>, technique: Technique, step: usize) {
    let (words, examples) = (ui.words, Example::steps_of(technique));
    let room = ui.layout.with_stage_up_to(PICTURE_HEIGHT).stage;
    draw_example(ui, room, &examples[step].position, &examples[step].highlights);

    let is_last = step + 1 == examples.len();
    let previous = Own(Command::Explain(step.saturating_sub(1)));
    let back = Button::icon("step-back", Svg::IconLeft, words.get(Msg::LessonPrevious), previous);
    let next = Button::labelled("next", words.get(Msg::LessonNext), Own(Command::Explain(step + 1)));
    let start = Button::labelled("start", words.get(Msg::DrillStart), Own(Command::Start));
    let sentence = words.explanation(technique).lines().nth(step).unwrap_or_default().to_owned();
    let speech = Speech { step: Some((step + 1, examples.len())), ..sentence.clone().into() };
    ui.control(Control::passive("explanation", Role::Card, sentence, ui.layout.footer));
    ui.footer(speech, vec![back.enabled(step > 0), next.main(!is_last).enabled(!is_last), start.main(is_last)]);
}
