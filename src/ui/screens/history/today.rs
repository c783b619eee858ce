//! Today's games at a glance.

use crate::play::Today;
use crate::store::Ending;
use crate::ui::kit::{Align, Control, GAP, Role, Style, Ui};
use crate::ui::paint::Rect;
use crate::words::{Msg, say};

/// A bar for each game, as high as the share that was solved. Wins stand out.
pub fn draw<M>(ui: &mut Ui<M>, card: Rect, today: &Today) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    ui.card(card);
    let mut room = card.pad(2 * gap, gap);
    let counts = say!(words, TodayCounts, played = today.played, won = today.won);
    let best =
        today.best_ms.map_or(words.get(Msg::TodayNoBest), |ms| say!(words, TodayBest, time = words.duration(ms)));
    let width = ui.width(&counts, Style::Body).max(ui.width(&best, Style::Small));
    ui.labelled_help(&counts, &best, room.cut_left(width + 2 * gap));
    ui.control(Control::passive("today", Role::Card, format!("{counts} · {best}"), card));

    let legend = words.get(Msg::TodayBars);
    let legend_width = ui.width(&legend, Style::Small) + gap;
    if today.games.is_empty() {
        return;
    } else if today.games.len() as i32 * (gap + gap / 2) + legend_width <= room.width {
        ui.caption(&legend, room.cut_right(legend_width), Align::Right);
    }
    let pitch = (room.width / today.games.len() as i32).clamp(ui.px(2), gap + gap / 2);
    let shown = &today.games[today.games.len().saturating_sub((room.width / pitch) as usize)..];
    for game in shown {
        let height = (f64::from(room.height) * game.solved_bbbv as f64 / game.bbbv.max(1) as f64) as i32;
        let slot = Rect { width: pitch - (pitch / 4).max(1), ..room.cut_left(pitch) };
        ui.fill(slot, theme.control);
        let bar = slot.foot(height.clamp(ui.px(2), room.height.max(ui.px(2))));
        let colour = if game.ending() == Ending::Won { theme.accent } else { theme.muted.mix(theme.surface, 0.55) };
        ui.fill(bar, colour);
    }
}
