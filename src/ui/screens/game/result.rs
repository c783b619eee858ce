//! The cards that tell how a game ended.

use super::command::{Command, GameUi};
use super::details;
use super::outcome::ResultText;
use super::placement::{Obstacles, place};
use crate::game::Phase;
use crate::play::Session;
use crate::ui::action::Action;
use crate::ui::board::{BoardView, counters};
use crate::ui::kit::{Align, Button, CONTROL, Control, GAP, ICON, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::words::{Msg, say};

fn colour(outcome: &ResultText) -> Colour {
    if outcome.is_record { Colour::GOLD } else { counters::status_colour(outcome.phase) }
}

/// Says whether there was a place for it.
pub fn draw(
    ui: &mut GameUi,
    outcome: &ResultText,
    view: &BoardView,
    counters: Option<Rect>,
    session: &Session,
) -> bool {
    let grid = view.grid(ui.layout);
    if outcome.phase == Phase::Won {
        ui.outline(grid.visible.inset(-ui.px(GAP / 2)), GAP / 2, colour(outcome));
    }
    let mistakes = session.live().game().mistakes().map(|cell| grid.rect(cell));
    let spoken_of = view.tutor.lesson().into_iter().flat_map(|lesson| lesson.cells()).map(|cell| grid.rect(cell));
    let mut obstacles = Obstacles {
        board: grid.visible,
        never: mistakes
            .filter(|&rect| rect.overlaps(grid.visible))
            .chain(view.minimap_place(ui.layout))
            .chain(counters)
            .collect(),
        rather_not: spoken_of.collect(),
    };
    let shows_details = session.settings().details;
    let content = |ui: &mut GameUi, room: &mut Rect| draw_content(ui, room, outcome, shows_details);
    let Some(card) = place(ui, &obstacles, content) else { return false };
    ui.card(card);
    ui.control(Control::passive("result", Role::Card, outcome.label(), card));
    content(ui, &mut card.clone());

    if shows_details {
        obstacles.never.push(card.inset(-ui.px(GAP / 2)));
        let measures = details::measures(session);
        if let Some(mut card) = place(ui, &obstacles, |ui, room| details::draw(ui, room, &measures)) {
            ui.card(card);
            ui.control(Control::passive("measures", Role::Card, details::label(ui, &measures), card));
            details::draw(ui, &mut card, &measures);
        }
    }
    true
}

/// Where a card would hide a mistake wherever it went, its gist goes at the start of the footer.
pub fn draw_gist(ui: &mut GameUi, room: &mut Rect, outcome: &ResultText) {
    let width = ui.width(&outcome.time, Style::Body).max(ui.width(&outcome.cleared_text, Style::Small));
    let place = room.cut_left(width + ui.px(2 * GAP));
    ui.labelled_help(&outcome.time, &outcome.cleared_text, place.pad(ui.px(GAP), 0));
    ui.control(Control::passive("result", Role::Card, outcome.label(), place));
}

fn draw_content(ui: &mut GameUi, room: &mut Rect, outcome: &ResultText, shows_details: bool) {
    let (theme, words) = (ui.theme, ui.words);
    let gap = ui.px(GAP);
    draw_heading(ui, room.cut_top(ui.px(CONTROL + GAP / 2)), outcome);
    let mut inside = room.pad(gap + gap / 2, 0);
    inside.cut_top(gap / 2);
    ui.text(&outcome.time, inside.cut_top(ui.line_height(Style::Display)), Align::Centre, Style::Display, theme.text);

    let bar = inside.cut_top(gap);
    ui.rounded(bar, theme.line);
    ui.rounded(Rect { width: (f64::from(bar.width) * outcome.cleared) as i32, ..bar }, theme.accent);
    inside.cut_top(gap / 2);
    for line in std::iter::once(&outcome.cleared_text).chain(&outcome.grade) {
        ui.aligned_paragraph(line, &mut inside, Align::Centre, Style::Small, theme.muted);
    }
    inside.cut_top(gap / 2);
    for line in &outcome.standing {
        ui.aligned_paragraph(line, &mut inside, Align::Centre, Style::Body, theme.text);
    }
    if let Some(next_step) = &outcome.next_step {
        inside.cut_top(gap / 2);
        ui.aligned_paragraph(next_step, &mut inside, Align::Centre, Style::Small, theme.muted);
    }
    if let Some(level) = outcome.next_level {
        inside.cut_top(gap);
        let label = say!(words, NextLevel, level = words.level(level));
        ui.button(ui.control_row(&mut inside), Button::labelled("next-level", label, Action::Level(level)));
    }
    if let Some(technique) = outcome.missed {
        inside.cut_top(gap);
        ui.button(ui.control_row(&mut inside), Button::labelled("why", words.get(Msg::ShowWhy), Action::Hint));
        inside.cut_top(gap / 2);
        let drill = Button::labelled("drill", words.drill_offer(technique), Action::Drill(technique));
        ui.button(ui.control_row(&mut inside), drill);
    }
    inside.cut_top(if outcome.missed.is_some() { gap / 2 } else { gap });
    let icon = if shows_details { Svg::IconUp } else { Svg::IconDown };
    let details = Button::labelled("details", words.get(Msg::Details), Own(Command::SwitchDetails)).with_icon(icon);
    ui.button(ui.control_row(&mut inside), details);
    room.cut_top(inside.y - room.y + gap + gap / 2);
}

fn draw_heading(ui: &mut GameUi, band: Rect, outcome: &ResultText) {
    let fill = colour(outcome);
    ui.rounded(band, fill);
    ui.fill(band.foot(ui.px(GAP)), fill);
    let mut room = band.pad(ui.px(GAP / 2), 0);
    let has_room_for_stars = ui.width(&outcome.title, Style::Title) + ui.px(2 * (ICON + GAP)) <= room.width;
    if outcome.is_record && has_room_for_stars {
        for place in [room.cut_left(ui.px(ICON + GAP)), room.cut_right(ui.px(ICON + GAP))] {
            ui.art(Svg::Star, place, ui.px(ICON), fill.ink());
        }
    }
    ui.text(&outcome.title, room, Align::Centre, Style::Title, fill.ink());
}
