//! What to do next, and a tile for each technique.

use super::Tab;
use crate::coach::Technique;
use crate::play::practice::{Progress, RIGHT_TO_LEARN, Skill};
use crate::ui::action::Action;
use crate::ui::kit::{Align, Button, CONTROL_RADIUS, Control, GAP, ICON, ROW, Role, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::examples::Example;
use crate::ui::screens::screen::{Message, ScreenUi};
use crate::words::Msg;

const COLUMNS: usize = 4;
const OFFER_HEIGHT: i32 = 76;

pub fn draw(ui: &mut ScreenUi<Tab>, mut room: Rect, progress: Option<&Progress>) {
    let (words, gap) = (ui.words, ui.px(GAP));
    let offers: Vec<Rect> = room.cut_top(ui.px(OFFER_HEIGHT)).columns(2, gap).collect();
    let technique = progress.map_or(Technique::Single, |progress| progress.to_train().technique);
    let title = words.train_next(technique);
    let start = Button::labelled("train", words.get(Msg::TrainStart), Action::Drill(technique)).main(true);
    draw_offer(ui, offers[0], &title, &progress.map(|progress| words.why_train(progress)).unwrap_or_default(), start);

    let schedule = progress.map(|progress| &progress.schedule);
    let is_due = schedule.is_some_and(|schedule| schedule.due_count() > 0);
    let review = Button::labelled("mistakes", words.get(Msg::MistakesStart), Action::DrillMistakes);
    let told = schedule.map(|schedule| words.schedule(schedule)).unwrap_or_default();
    draw_offer(ui, offers[1], &words.get(Msg::Mistakes), &told, review.enabled(is_due));

    room.cut_top(gap);
    let height = room.height / Technique::ALL.len().div_ceil(COLUMNS) as i32 - gap;
    let rows = (0..).map(|row| Rect { y: room.y + gap + row * (height + gap), height, ..room });
    let mut places = rows.flat_map(|row| row.columns(COLUMNS, gap));
    for (index, (technique, place)) in Technique::ALL.into_iter().zip(&mut places).enumerate() {
        draw_tile(ui, place, technique, progress.map(|progress| &progress.skills[index]));
    }
    if let Some(place) = places.next() {
        draw_autoplay(ui, place);
    }
}

fn draw_offer(ui: &mut ScreenUi<Tab>, card: Rect, title: &str, text: &str, button: Button<Message<Tab>>) {
    ui.card(card);
    let mut room = card.pad(ui.px(2 * GAP), ui.px(GAP));
    ui.buttons_right(&mut room, vec![button]);
    room.cut_right(ui.px(GAP));
    ui.text(title, room.cut_top(ui.line_height(Style::Strong)), Align::Left, Style::Strong, ui.theme.text);
    ui.message(text, room, Style::Small, ui.theme.muted);
}

/// Draws the background of a tile. Returns the room on it.
fn draw_plate(ui: &mut ScreenUi<Tab>, place: Rect, id: String, name: &str, action: Action) -> Rect {
    ui.raised(place, CONTROL_RADIUS, ui.theme.surface);
    ui.filled_control(Control::new(id, Role::Button, name.into(), place.inset(ui.px(1)), action), ui.theme.surface);
    place.inset(ui.px(GAP))
}

fn draw_tile(ui: &mut ScreenUi<Tab>, place: Rect, technique: Technique, skill: Option<&Skill>) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    let name = words.technique(technique);
    let mut room = draw_plate(ui, place, format!("technique-{}", technique.name()), &name, Action::Drill(technique));
    let mut line = room.cut_bottom(ui.line_height(Style::Strong));
    room.cut_bottom(gap / 2);
    let emblem = Example::emblem_of(technique);
    emblem.draw(ui, emblem.place_within(ui, room, ui.px(ROW)));

    match skill {
        Some(skill) if skill.is_known() => {
            ui.art(Svg::SignSafe, line.cut_right(ui.px(ICON)), ui.px(ICON + GAP), theme.accent)
        }
        Some(&Skill { right_answers: right @ 1.., .. }) => {
            let count = format!("{right}/{RIGHT_TO_LEARN}");
            ui.caption(&count, line.cut_right(ui.width(&count, Style::Small)), Align::Right);
        }
        _ => {}
    }
    let number = (technique as usize + 1).to_string();
    ui.caption(&number, line.cut_left(ui.width(&number, Style::Small) + gap), Align::Left);
    ui.text(&name, line, Align::Left, Style::Strong, theme.text);
}

fn draw_autoplay(ui: &mut ScreenUi<Tab>, place: Rect) {
    let (theme, name) = (ui.theme, ui.words.get(Msg::Autoplay));
    let mut room = draw_plate(ui, place, "autoplay".into(), &name, Action::AutoplayNew);
    ui.text(&name, room.cut_bottom(ui.line_height(Style::Strong)), Align::Left, Style::Strong, theme.text);
    ui.art(Svg::IconEngine, room, room.height * 2 / 3, theme.accent);
}
