//! The figures of a finished game, each with what it means.

use super::screen::{Message, Screen, ScreenKind, ScreenUi};
use crate::game::Phase;
use crate::generate::Mode;
use crate::play::Session;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, BUTTON, Control, DialogWidth, GAP, Role, Style};
use crate::words::{Msg, Words, ratio, say, seconds};

pub struct DetailsScreen;

/// Returns the name, the meaning and the value of each figure.
fn figures(session: &Session, words: &Words) -> Vec<(Msg, Msg, String)> {
    let live = session.live();
    let (measures, clicks, notes) =
        (live.timed().final_measures().unwrap_or_default(), live.timed().clicks(), live.timed().notes());
    let (ms, is_won) = (live.elapsed_ms(), live.game().phase() == Phase::Won);
    let about_time = if notes.paused || notes.resumed { Msg::MeaningTimePaused } else { Msg::MeaningTime };
    let bbbv = if is_won { measures.bbbv.to_string() } else { format!("{}/{}", measures.solved_bbbv, measures.bbbv) };
    // ZiNi is the whole board's, of which practice plays only a part.
    let no_zini = if notes.practice { "–" } else { "…" };
    let mut rows = vec![
        (Msg::MeasureTime, about_time, say!(words, Seconds, seconds = seconds(ms))),
        (Msg::DetailBbbv, Msg::MeaningBbbv, bbbv),
        (Msg::DetailSpeed, Msg::MeaningSpeed, ratio(measures.speed(ms))),
        (Msg::MeasureClicks, Msg::MeaningClicks, clicks.to_string()),
        (Msg::StatEfficiency, Msg::MeaningEfficiency, ratio(measures.efficiency(clicks.total()))),
        (Msg::DetailZini, Msg::MeaningZini, session.zini().map_or(no_zini.into(), |zini| zini.to_string())),
    ];
    rows.extend(session.grade().map(|grade| (Msg::Logic, Msg::MeaningLogic, words.grade(grade))));
    if live.recipe().mode == Mode::Fair {
        rows.push((Msg::Rescues, Msg::MeaningRescues, notes.rescues.to_string()));
    }
    if !is_won && let Some(estimate @ 1..) = measures.estimated_ms(ms) {
        rows.push((Msg::MeasureEstimate, Msg::MeaningEstimate, words.duration(estimate)));
    }
    rows
}

impl Screen for DetailsScreen {
    type Command = ();
    const KIND: ScreenKind = ScreenKind::Details;

    fn draw(&self, ui: &mut ScreenUi<()>, context: &Context) {
        let (theme, words) = (ui.theme, ui.words);
        let figures = figures(&context.session, words);
        let told: Vec<String> =
            figures.iter().map(|(name, _, value)| format!("{} {value}", words.get(*name))).collect();
        ui.dialog(Msg::Details, DialogWidth::Medium, Action::Back, |ui, room| {
            let pitch = ui.layout.px_or(BUTTON + GAP / 2, BUTTON - GAP / 2);
            let table = room.top(pitch * figures.len() as i32);
            ui.control(Control::passive("measures", Role::Card, told.join(" · "), table));
            for (name, meaning, value) in &figures {
                let mut row = room.cut_top(pitch);
                let place = row.cut_right(ui.width(value, Style::Heading));
                ui.text(value, place, Align::Right, Style::Heading, theme.text);
                ui.labelled_help(&words.get(*name), &words.get(*meaning), row);
            }
            ui.divider(room);
            let place = ui.button_row(room).pad(-ui.px(GAP), 0);
            let flip = Message::setting(|settings| settings.details ^= true);
            let switch = Control::new("expert-stats", Role::Switch, words.get(Msg::OptionDetails), place, flip);
            ui.switch(switch, &words.get(Msg::AboutDetails), context.settings().details);
        });
    }
}
