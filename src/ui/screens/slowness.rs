//! Why games were slow, as the viewer and the history both draw it.

use crate::coach::{Reasoning, TimeSplit};
use crate::ui::kit::{Align, Control, GAP, ICON, Role, Style, Ui};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::Msg;

/// A bar of the time's parts, and a row for each under it. It is taken off the top of `room`.
pub fn draw_time<M>(ui: &mut Ui<M>, room: &mut Rect, time: &TimeSplit) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    let waiting = |reasoning| time.thinking_ms(reasoning);
    let mut parts = vec![
        (Msg::TimeMoving, time.moving_ms, theme.accent),
        (Msg::TimeClicking, time.clicking_ms, theme.accent.mix(theme.surface, 0.55)),
        (Msg::TimeLooking, time.looking_ms(), Colour::SAFE),
        (Msg::TimeSingle, waiting(Reasoning::Single), Colour::MINE),
        (Msg::TimePair, waiting(Reasoning::Pair), Colour::GOLD),
        (Msg::TimeHarder, waiting(Reasoning::Harder), theme.marks.supposed),
        (Msg::TimeGuess, waiting(Reasoning::Guess), theme.muted),
    ];
    parts.extend(Some((Msg::TimeUnknown, waiting(Reasoning::Unknown), theme.line)).filter(|part| part.1 > 0));

    let bar = room.cut_top(ui.px(ICON));
    ui.fill(bar, theme.control);
    let x_after = |ms: u64| bar.x + (f64::from(bar.width) * ms as f64 / time.total_ms().max(1) as f64).round() as i32;
    let mut before_ms = 0;
    room.cut_top(gap);
    let mut told = Vec::new();
    for (name, ms, colour) in parts {
        ui.fill(Rect { x: x_after(before_ms), width: x_after(before_ms + ms) - x_after(before_ms), ..bar }, colour);
        before_ms += ms;
        let mut row = room.cut_top(ui.line_height(Style::Small) + gap * 3 / 4);
        ui.rounded(row.cut_left(gap + gap / 2).centred(gap + gap / 2, gap + gap / 2), colour);
        row.cut_left(gap);
        let (name, seconds) = (words.get(name), words.rough_seconds(ms));
        ui.text(&seconds, row.cut_right(ui.width(&seconds, Style::Small)), Align::Right, Style::Small, theme.text);
        ui.text(&name, row, Align::Left, Style::Small, theme.text);
        told.push(format!("{name} {seconds}"));
    }
    ui.control(Control::passive("time-split", Role::Card, told.join(" · "), Rect { height: room.y - bar.y, ..bar }));
}

/// A row for each finding, which jumps to its example. They are taken off the top of `room`.
pub fn draw_findings<M>(ui: &mut Ui<M>, room: &mut Rect, style: Style, findings: Vec<(String, M)>) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    if findings.is_empty() {
        return ui.paragraph(&words.get(Msg::FindingNone), room, style, theme.muted);
    }
    for (number, (text, message)) in (1..).zip(findings) {
        let write = |ui: &mut Ui<M>, room: &mut Rect| ui.paragraph(&text, room, style, theme.text);
        let height = ui.height_of(room.width - 2 * gap - ui.px(ICON), write) + 2 * gap;
        let row = room.cut_top(height);
        let control = Control::new(format!("finding-{number}"), Role::Row, text.clone(), row, message);
        ui.filled_control(Control { tooltip: Some(words.get(Msg::FindingExample)), ..control }, theme.control);
        let mut inside = row.inset(gap);
        ui.art(Svg::IconRight, inside.cut_right(ui.px(ICON)), ui.px(ICON), theme.muted);
        write(ui, &mut inside);
        room.cut_top(gap / 2);
    }
}
