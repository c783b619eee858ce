//! "Why was I slow?", over the recent games.

use super::command::{Command, HistoryUi};
use crate::coach::{Cause, Summed};
use crate::store::GameKey;
use crate::ui::action::Action;
use crate::ui::kit::{Button, GAP, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::Own;
use crate::ui::screens::slowness;
use crate::words::{Msg, say};

pub fn draw(ui: &mut HistoryUi, room: Rect, summed: &Summed<GameKey>) {
    let (words, gap) = (ui.words, ui.px(GAP));
    let findings = |ui: &mut HistoryUi, room: &mut Rect| {
        ui.heading(&words.get(Msg::SlownessFindings), room);
        let findings = summed.findings.iter().map(|&(finding, key)| {
            let share = finding.ms as f64 / summed.time.total_ms().max(1) as f64;
            let [percent, usual] = [share, finding.cause.usual_share()].map(|share| (100.0 * share).round());
            let sentences = match (finding.cause, summed.weakness) {
                (Cause::Weakness(_), Some(weakness)) => [words.finding(&finding), words.weakness(weakness)],
                _ => [words.finding(&finding), say!(words, FindingShare, percent = percent, usual = usual)],
            };
            (words.join(sentences), Own(Command::Example(key, finding)))
        });
        let style = if ui.layout.is_compact { Style::Small } else { Style::Body };
        // A weakness is of all boards, so these games may have no example of it.
        let has_example = summed.findings.iter().any(|(finding, _)| matches!(finding.cause, Cause::Weakness(_)));
        let untold = summed.weakness.filter(|_| !has_example);
        if untold.is_none() || !summed.findings.is_empty() {
            slowness::draw_findings(ui, room, style, findings.collect());
        }
        if let Some(weakness) = untold {
            let name = say!(words, FindingWeakness, technique = words.technique(weakness.technique));
            ui.paragraph(&words.join([name, words.weakness(weakness)]), room, style, ui.theme.text);
        }
        if let Some(technique) = summed.weakness.map(|weakness| weakness.technique) {
            room.cut_top(gap / 2);
            let train = Button::labelled("train", words.drill_offer(technique), Action::Drill(technique));
            ui.buttons_right(&mut ui.control_row(room), vec![train.main(true)]);
        }
    };
    let time = |ui: &mut HistoryUi, room: &mut Rect| {
        let time = words.rough_seconds(summed.time.total_ms());
        ui.heading(&say!(words, SlownessTime, count = summed.games, time = time), room);
        slowness::draw_time(ui, room, &summed.time);
    };
    let width = (room.width - gap) / 2 - 4 * gap;
    let height = ui.height_of(width, findings).max(ui.height_of(width, time)) + 3 * gap;
    let mut room = room.top(height.min(room.height));
    let cards = [room.cut_left(width + 4 * gap), room.cut_right(width + 4 * gap)];
    cards.into_iter().for_each(|card| ui.card(card));
    findings(ui, &mut cards[0].pad(2 * gap, gap));
    time(ui, &mut cards[1].pad(2 * gap, gap));
}
