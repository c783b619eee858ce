//! The first page of Stats: the best times, the trend, and the player's patterns.

use jiff::civil::Date;

use super::chart::{self, Unit};
use super::command::{Command, HistoryUi, Tab};
use super::patterns;
use crate::play::practice::Progress;
use crate::play::{Judged, LEAST_FOR_TREND, Overview, Page, Trend};
use crate::store::Summary;
use crate::ui::kit::{Align, BAR, Button, CONTROL, Control, GAP, ICON, Look, ROW, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::screen::Own;
use crate::words::{Msg, say};

/// These sizes are in the interface's units. A page lower than the least has no room for the patterns.
const LEAST_HEIGHT: i32 = 400;
const MOST_HEIGHT: i32 = 680;
const BEST_TIMES_WIDTH: i32 = 288;
const RANKS: i32 = 5;
/// The dates under the chart.
const DATES: i32 = 4;

pub fn draw(
    ui: &mut HistoryUi,
    room: Rect,
    page: &Page,
    overview: Option<&Overview>,
    progress: Option<&Progress>,
    today: Date,
) {
    let gap = ui.layout.px_or(2 * GAP, GAP);
    let mut room = room.inset(ui.layout.px_or(GAP + GAP / 2, 0));
    room = room.centred(room.width, room.height.min(ui.px(MOST_HEIGHT)));
    let patterns = (room.height >= ui.px(LEAST_HEIGHT)).then(|| room.cut_bottom(room.height * 43 / 100));
    room.cut_bottom(patterns.map_or(0, |_| gap));
    draw_best_times(ui, room.cut_left(ui.px(BEST_TIMES_WIDTH)), page, overview, today);
    room.cut_left(gap);
    ui.card(room);
    if let Some(overview) = overview {
        draw_trend(ui, room, &overview.recent, today);
    }
    if let Some(card) = patterns {
        patterns::draw(ui, card, progress);
    }
}

fn draw_best_times(ui: &mut HistoryUi, card: Rect, page: &Page, overview: Option<&Overview>, today: Date) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    ui.card(card);
    let mut room = card.inset(ui.layout.px_or(GAP + GAP / 2, GAP));
    let mut title = room.cut_top(ui.px(CONTROL));
    let all = Button::labelled("all-games", words.get(Msg::AllGames), Own(Command::Show(Tab::Games)));
    ui.buttons_right(&mut title, vec![all.with_icon(Svg::IconRight).with_look(Look::Link)]);
    title.cut_left(gap + gap / 2);
    ui.text(&words.get(Msg::BestTimes), title, Align::Left, Style::Heading, theme.text);
    room.cut_top(gap / 2);
    // Other programs' games have a safe start, so a player who has imported them finds them apart from those played here.
    if let Some(other) = page.category.with_other_first_click().filter(|other| page.categories.contains(other)) {
        let label = if other.variant.has_opening() { Msg::GamesWithOpening } else { Msg::GamesWithSafeStart };
        let link = Button::labelled("other-start", words.get(label), Own(Command::Board(other)));
        ui.button(room.cut_bottom(ui.px(CONTROL)), link.with_icon(Svg::IconRight).with_look(Look::Link));
    }
    let Some(Overview { best, has_wins_of_others, .. }) = overview else { return };
    if best.is_empty() {
        let advice = if *has_wins_of_others { Msg::RecordsUnclaimed } else { Msg::RecordsEmpty };
        return ui.message(&words.get(advice), room.pad(gap + gap / 2, 0), Style::Body, theme.muted);
    }
    let height = (room.height / RANKS).min(ui.px(BAR));
    for (place, Judged { id, game, .. }) in (1..).zip(best) {
        let row = room.cut_top(height);
        let (time, day) = (words.duration(game.time_ms), words.short_day(game.started_at, today));
        let label = format!("{}  {day}  {time}", words.ordinal(place));
        let control = Control::new(format!("game-{id}"), Role::Row, label, row, Own(Command::Watch(game.key, None)));
        ui.filled_control(control, if place == 1 { theme.surface.mix(Colour::GOLD, 0.22) } else { theme.surface });
        let mut inside = row.pad(gap + gap / 2, 0);
        let badge = inside.cut_left(ui.px(ROW + GAP / 2));
        if place == 1 {
            ui.art(Svg::Medal, badge, badge.width, Colour::GOLD);
        } else {
            ui.pill(badge.centred(ui.px(ICON + 6), ui.px(ICON + 6)), theme.control);
        }
        let ink = if place == 1 { Colour::ON_GOLD } else { theme.muted };
        ui.text(&place.to_string(), badge, Align::Centre, Style::Strong, ink);
        inside.cut_left(gap + gap / 2);
        ui.caption(&day, inside.cut_right(ui.width(&day, Style::Small)), Align::Right);
        ui.text(&time, inside, Align::Left, if place == 1 { Style::Title } else { Style::Heading }, theme.text);
    }
}

fn draw_trend(ui: &mut HistoryUi, card: Rect, wins: &[Summary], today: Date) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    let times: Vec<f64> = wins.iter().map(Summary::seconds).collect();
    let trend = Trend::of(&times);
    let sentence = match &trend {
        Some(trend) => words.trend(trend, wins, today),
        None => say!(words, TrendTooFew, wins = wins.len(), count = LEAST_FOR_TREND - wins.len()),
    };
    let mut room = card.pad(ui.layout.px_or(3 * GAP, 2 * GAP), ui.layout.px_or(GAP + GAP / 2, GAP));
    ui.text(&sentence, room.cut_top(ui.px(CONTROL)), Align::Left, Style::Heading, theme.text);
    ui.control(Control::passive("trend", Role::Card, sentence, card));
    if wins.is_empty() {
        return ui.art(Svg::IconHistory, room, ui.px(2 * BAR), theme.line);
    }
    room.cut_top(gap / 2);
    let dates = room.cut_bottom(ui.line_height(Style::Small) + gap / 2).foot(ui.line_height(Style::Small));
    let typical =
        trend.map(|trend| (words.get(Msg::TrendTypical), words.whole_seconds((1000.0 * trend.at(1.0)) as u64)));
    let width =
        typical.as_ref().map_or(0, |(name, time)| ui.width(name, Style::Small).max(ui.width(time, Style::Heading)));
    let side = room.cut_right(width + gap / 2).cut_right(width);
    let (plot, end) = chart::draw(ui, room, &times, Unit::Seconds);
    if let Some(((name, time), end)) = typical.zip(end) {
        let height = ui.line_height(Style::Small) + ui.line_height(Style::Heading);
        let mut place = Rect { y: end.y - height * 2 / 3, height, ..side }.kept_within(side);
        ui.caption(&name, place.cut_top(ui.line_height(Style::Small)), Align::Left);
        ui.text(&time, place, Align::Left, Style::Heading, theme.accent);
    }
    // From the right, so that a day is named where it ends and today always is.
    let (last, mut shown) = (wins.len() as i32 - 1, None::<(String, Rect)>);
    for index in (0..DATES).rev().map(|step| last * step / (DATES - 1)) {
        let day = words.short_day(wins[index as usize].started_at, today);
        let place = Rect { x: plot.x + plot.width * index / last.max(1), width: 0, ..dates };
        let place = place.centred(ui.width(&day, Style::Small), dates.height).kept_within(dates);
        if shown.as_ref().is_none_or(|(later, taken)| *later != day && place.right() + gap < taken.x) {
            ui.caption(&day, place, Align::Centre);
            shown = Some((day, place));
        }
    }
}
