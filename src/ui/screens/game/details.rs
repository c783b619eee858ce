//! The expert's measures of a finished game, each with what it means.

use super::command::GameUi;
use crate::game::Phase;
use crate::play::Session;
use crate::ui::kit::{Align, GAP, Style};
use crate::ui::paint::Rect;
use crate::words::{Msg, ratio};

pub struct Measure {
    name: Msg,
    meaning: Msg,
    value: String,
}

pub fn measures(session: &Session) -> Vec<Measure> {
    let live = session.live();
    let measures = live.timed().final_measures().unwrap_or_default();
    let clicks = live.timed().clicks();
    let bbbv = match live.game().phase() {
        Phase::Won => measures.bbbv.to_string(),
        _ => format!("{}/{}", measures.solved_bbbv, measures.bbbv),
    };
    // ZiNi is the whole board's, of which practice plays only a part.
    let no_zini = if live.timed().notes().practice { "–" } else { "…" };
    let rows = [
        (Msg::DetailBbbv, Msg::MeaningBbbv, bbbv),
        (Msg::DetailSpeed, Msg::MeaningSpeed, ratio(measures.speed(live.elapsed_ms()))),
        (Msg::MeasureClicks, Msg::MeaningClicks, clicks.to_string()),
        (Msg::StatEfficiency, Msg::MeaningEfficiency, ratio(measures.efficiency(clicks.total()))),
        (Msg::DetailZini, Msg::MeaningZini, session.zini().map_or(no_zini.into(), |zini| zini.to_string())),
    ];
    rows.into_iter().map(|(name, meaning, value)| Measure { name, meaning, value }).collect()
}

/// The same as text, for the card's label.
pub fn label(ui: &GameUi, measures: &[Measure]) -> String {
    let told: Vec<String> =
        measures.iter().map(|measure| format!("{} {}", ui.words.get(measure.name), measure.value)).collect();
    told.join(" · ")
}

pub fn draw(ui: &mut GameUi, room: &mut Rect, measures: &[Measure]) {
    let (theme, words) = (ui.theme, ui.words);
    let margin = ui.px(GAP + GAP / 2);
    let mut inside = room.pad(margin, 0);
    for Measure { name, meaning, value } in measures {
        inside.cut_top(ui.px(GAP));
        let mut row = inside.cut_top(ui.line_height(Style::Strong));
        let figure = row.cut_right(ui.width(value, Style::Strong));
        ui.text(&words.get(*name), row, Align::Left, Style::Body, theme.text);
        ui.text(value, figure, Align::Right, Style::Strong, theme.text);
        ui.paragraph(&words.get(*meaning), &mut inside, Style::Small, theme.muted);
    }
    room.cut_top(inside.y - room.y + margin);
}
