//! "Your patterns": how long each takes in real games, and the one to train.

use std::cmp::Reverse;

use super::command::HistoryUi;
use crate::coach::Technique;
use crate::play::practice::{Progress, Skill};
use crate::ui::action::Action;
use crate::ui::kit::{Align, BUTTON, Button, CONTROL, Control, GAP, ROW, Role, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::examples::Example;
use crate::words::Msg;

/// So many stand beside the one to train.
const OTHERS: usize = 4;
/// A time is shown from so many deductions on.
const LEAST_TIMED: u32 = 3;

pub fn draw(ui: &mut HistoryUi, card: Rect, progress: Option<&Progress>) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.layout.px_or(GAP + GAP / 2, GAP));
    ui.card(card);
    let mut room = card.pad(2 * gap, gap);
    let mut title = room.cut_top(ui.px(CONTROL));
    room.cut_top(gap / 2);
    room.cut_bottom(gap * 2 / 3);
    let name = words.get(Msg::Patterns);
    ui.text(&name, title.cut_left(ui.width(&name, Style::Heading) + gap), Align::Left, Style::Heading, theme.text);
    let Some(progress) = progress else { return };
    match progress.latest_gain() {
        Some((technique, change)) => {
            ui.text(&words.gain(technique, change), title, Align::Left, Style::Strong, theme.success());
            ui.control(Control::passive("gain", Role::Card, words.gain(technique, change), title));
        }
        None => ui.caption(&words.get(Msg::PatternsAbout), title, Align::Left),
    }

    let next = progress.to_train();
    let is_other = |skill: &&Skill| ![next.technique, Technique::Endgame].contains(&skill.technique);
    let mut others: Vec<&Skill> = progress.skills.iter().filter(is_other).collect();
    // Single numbers are no pattern, and only stand in for one that has yet to come up.
    others.sort_by_key(|skill| {
        (skill.in_games.timed < LEAST_TIMED, skill.technique == Technique::Single, Reverse(skill.in_games.count))
    });
    others.truncate(OTHERS);
    others.sort_by_key(|skill| skill.technique);
    let mut offer = room.cut_right(room.width * 31 / 100);
    room.cut_right(gap);
    for (place, skill) in room.columns(OTHERS, gap).zip(others) {
        let (id, label) = (format!("pattern-{}", skill.technique.name()), label(ui, skill).join(" · "));
        let control = Control::new(id, Role::Button, label, place, Action::Drill(skill.technique));
        ui.tile(Control { tooltip: Some(words.drill_offer(skill.technique)), ..control }, false);
        draw_skill(ui, place.inset(gap), skill, Style::Body);
    }

    let why = words.get(match progress.weakness {
        Some(weakness) if weakness.is_missed => Msg::PatternsMissed,
        Some(_) => Msg::PatternsSlowest,
        None if next.is_known() => Msg::PatternsNoneWeak,
        None => Msg::PatternsNew,
    });
    ui.rounded(offer, theme.chosen());
    ui.control(Control::passive("to-train", Role::Card, format!("{} · {why}", label(ui, next).join(" · ")), offer));
    offer = offer.inset(gap);
    draw_skill(ui, offer.cut_left(offer.width / 2), next, Style::Strong);
    offer.cut_left(gap);
    let train = Button::labelled("train", words.get(Msg::PatternsTrain), Action::Drill(next.technique));
    ui.button(offer.cut_bottom(ui.px(BUTTON)), train.main(true).with_tooltip(words.why_train(progress)));
    ui.message(&why, offer, Style::Body, theme.text);
}

/// The technique's name and its time.
fn label(ui: &HistoryUi, skill: &Skill) -> [String; 2] {
    let ms = skill.ms_in_games().filter(|_| skill.in_games.timed >= LEAST_TIMED);
    [ui.words.technique(skill.technique), ms.map_or(ui.words.get(Msg::PatternsNotYet), |ms| ui.words.rough_seconds(ms))]
}

fn draw_skill(ui: &mut HistoryUi, mut room: Rect, skill: &Skill, style: Style) {
    let ([name, time], theme) = (label(ui, skill), ui.theme);
    let ink = if style == Style::Strong { theme.text } else { theme.muted };
    ui.text(&time, room.cut_bottom(ui.line_height(style)), Align::Centre, style, ink);
    let line = room.cut_bottom(ui.line_height(Style::Strong)).pad(-ui.px(GAP / 2), 0);
    ui.text(&name, line, Align::Centre, Style::Strong, theme.text);
    room.cut_bottom(ui.px(GAP / 2));
    let emblem = Example::emblem_of(skill.technique);
    emblem.draw(ui, emblem.place_within(ui, room, ui.px(ROW)));
}
