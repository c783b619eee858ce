//! Playing a replay at some speed, and the row of controls for that.

use super::command::Command;
use super::report::describe;
use crate::coach::Moment;
use crate::replay::Playback;
use crate::ui::kit::{Align, BAR, Button, CONTROL, Control, GAP, ICON, Layout, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::screen::{Own, ScreenUi};
use crate::words::{Msg, stopwatch};

/// The speeds are in quarters of the real one.
const SPEEDS: [u64; 6] = [1, 2, 4, 8, 16, 32];
const REAL_SPEED: usize = 2;

/// Leaves room for the row, above the footer.
pub fn above_transport(mut layout: Layout) -> Layout {
    layout.stage.cut_bottom(layout.px(BAR));
    layout
}

pub struct Transport {
    pub playback: Playback,
    pub is_playing: bool,
    speed: usize,
    /// Quarters of a millisecond that have passed, and are not yet played.
    quarters: u64,
}

impl Transport {
    pub fn new(playback: Playback) -> Self {
        Self { playback, is_playing: true, speed: REAL_SPEED, quarters: 0 }
    }

    pub fn advance(&mut self, ms: u64) {
        self.quarters += ms * SPEEDS[self.speed];
        self.playback.seek(self.playback.ms().saturating_add(self.quarters / 4));
        self.quarters %= 4;
        self.is_playing = !self.playback.is_at_end();
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    fn length_ms(&self) -> u64 {
        self.playback.replay().clock_ms
    }

    /// `share` runs from 0 at the start to 1 at the end.
    pub fn seek_share(&mut self, share: f64) {
        self.playback.seek((share * self.length_ms() as f64).round() as u64);
    }

    /// `visited` is the one of `moments` that is shown.
    pub fn draw(&self, ui: &mut ScreenUi<Command>, moments: &[Moment], visited: Option<usize>, shows_analysis: bool) {
        let words = ui.words;
        let gap = ui.px(GAP);
        let card = Rect { y: ui.layout.footer.y - ui.px(BAR), height: ui.px(BAR) - gap * 3 / 4, ..ui.layout.footer };
        ui.card(card);
        let mut row = card.pad(gap + gap / 2, gap * 3 / 4);
        let (icon, label) =
            if self.is_playing { (Svg::IconPause, Msg::ViewerPause) } else { (Svg::IconPlay, Msg::ViewerPlay) };
        let buttons = vec![
            Button::icon("step-back", Svg::IconStepBack, words.get(Msg::ViewerBack), Own(Command::StepBack)),
            Button::icon("play", icon, words.get(label), Own(Command::PlayOrPause)),
            Button::icon("step-on", Svg::IconStepOn, words.get(Msg::ViewerOn), Own(Command::StepOn)),
        ];
        ui.buttons_left(&mut row, buttons);

        let analysis = Button::labelled("analysis", words.get(Msg::Analysis), Own(Command::SwitchAnalysis));
        let analysis_place = row.cut_right(ui.button_width(&analysis));
        row.cut_right(gap / 2);
        let speed_label = |speed: u64| format!("{}×", speed as f32 / 4.0);
        let speed_place = row.cut_right(ui.widest(SPEEDS.map(speed_label), Style::Strong) + 3 * gap);
        let time = |ms| format!("{} / {}", stopwatch(ms), stopwatch(self.length_ms()));
        let time_place = row.cut_right(ui.width(&time(self.length_ms()), Style::Small) + 2 * gap).pad(gap, 0);
        ui.caption(&time(self.playback.ms()), time_place, Align::Right);

        let slider = row.pad(gap / 2, -gap / 4).foot(ui.px(CONTROL - 2 * GAP));
        let share =
            if self.playback.is_at_end() { 1.0 } else { self.playback.ms() as f64 / self.length_ms().max(1) as f64 };
        let control = Control::new("timeline", Role::Slider, time(self.playback.ms()), slider, Own(Command::Scrub));
        let track = ui.slider(control, share);
        self.draw_moments(ui, Rect { y: slider.y, ..track }, moments, visited);

        // After the fastest speed comes the slowest.
        let by = if self.speed + 1 < SPEEDS.len() { 1 } else { -(self.speed as isize) };
        let speed = Button::labelled("speed", speed_label(SPEEDS[self.speed]), Own(Command::ChangeSpeed(by)));
        ui.button(speed_place, speed.with_tooltip(words.get(Msg::ViewerSpeed)));
        ui.button(analysis_place, analysis.chosen(shows_analysis));
    }

    /// A mark for each moment, above `track`.
    fn draw_moments(&self, ui: &mut ScreenUi<Command>, track: Rect, moments: &[Moment], visited: Option<usize>) {
        let side = ui.px(ICON);
        let mut next_free = i32::MIN;
        for (index, moment) in moments.iter().enumerate() {
            // Marks for moves in quick succession are nudged apart, as far as the track allows.
            let room = (track.width / moments.len() as i32).min(side);
            let latest = track.right() - room * (moments.len() - 1 - index) as i32;
            let along = f64::from(track.width) * moment.ms as f64 / self.length_ms().max(1) as f64;
            let x = (track.x + along as i32).max(next_free).min(latest);
            next_free = x + room;
            let rect = Rect::new(x - room / 2, track.y - side, room.max(1), side);
            let (svg, label) = describe(&moment.occasion, ui.words);
            let mark =
                Control::new(format!("mark-{}", index + 1), Role::Button, label, rect, Own(Command::Visit(index)));
            let fill = if visited == Some(index) { ui.theme.line } else { ui.theme.surface };
            ui.filled_control(mark.with_tooltip(), fill);
            ui.art(svg, rect, room.max(side / 2), Colour::BLACK);
        }
    }
}
