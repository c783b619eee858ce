//! How the viewer looks.

use super::{Command, SPEEDS, Viewer, action};
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, Button, CONTROL, GAP, Pixel, Rect, Style, Svg, Ui};
use crate::ui::table::board;
use crate::ui::{Layout, minimap, panel};
use crate::words::{Msg, say, seconds};

/// The height of the transport's row, above the footer's.
const TRANSPORT: i32 = 52;

pub fn layout(desk: &Desk) -> Layout {
    let mut layout = desk.appearance.layout;
    layout.stage.cut_bottom(layout.px(TRANSPORT));
    layout
}

fn transport(layout: &Layout) -> Rect {
    Rect { y: layout.footer.y - layout.px(TRANSPORT), height: layout.px(TRANSPORT), ..layout.footer }
}

pub fn track(desk: &Desk) -> Rect {
    let layout = &desk.appearance.layout;
    let mut row = transport(layout);
    row.cut_left(layout.px(3 * (CONTROL + GAP / 2) + 3 * GAP));
    row.cut_right(layout.px(216));
    Rect { y: row.y + layout.px(32), height: layout.px(6), ..row }
}

impl Viewer {
    pub(super) fn draw_page(&self, ui: &mut Ui, desk: &Desk) {
        let (theme, words, play) = (ui.theme, ui.words, self.playback.timed());
        let (grid, recipe) = (self.camera.grid(&layout(desk)), self.playback.replay().recipe);
        board::draw(ui, grid, board::pressed(play.game().tiles(), play), |ui| {
            if let Some(lesson) = &self.tutor.lesson {
                lesson.draw_marks(ui, grid, play.game().tiles());
            } else if let Some(Pixel { x, y }) = play.pointer().map(|point| grid.pixel(point)) {
                let side = ui.px(28);
                ui.art(Svg::Pointer, Rect::new(x, y, side, side), side, theme.text);
            }
        });

        minimap::draw(ui, &layout(desk), grid, play.game().tiles());

        let (left, mut right) = panel::bar(ui, play, play.elapsed_ms(self.playback.ms()));
        panel::draw_face(ui, play);
        let detail = if self.origin.player.is_empty() { words.mode(recipe.mode) } else { self.origin.player.clone() };
        let title = say!(words, Category, board = words.board(recipe.spec), mode = detail);
        ui.message(&title, left.pad(ui.px(GAP), 0), theme.text);

        self.draw_transport(ui, desk);
        let again = Button::icon(Svg::IconAgain, Msg::PlayAgain, action(Command::PlayAgain));
        self.draw_footer(ui);
        let share = Button::icon(Svg::IconShare, Msg::Share, action(Command::Share));
        ui.buttons_right(
            &mut right,
            vec![
                again,
                share,
                Button::icon(Svg::IconExport, Msg::Export, action(Command::Export)),
                Button::icon(Svg::IconClose, Msg::Close, Action::Back),
            ],
        );
    }

    pub(super) fn track_x(&self, track: Rect, ms: u64) -> i32 {
        track.x + (f64::from(track.width) * ms as f64 / self.playback.replay().clock_ms.max(1) as f64) as i32
    }

    fn draw_transport(&self, ui: &mut Ui, desk: &Desk) {
        let (theme, gap) = (ui.theme, ui.px(GAP));
        let row = transport(&desk.appearance.layout);
        ui.fill(row, theme.surface);
        ui.fill({ row }.cut_top(ui.px(1)), theme.line);
        let mut row = row.pad(gap, 0);
        let (icon, tooltip) =
            if self.anchor.is_some() { (Svg::IconPause, Msg::ViewerPause) } else { (Svg::IconPlay, Msg::ViewerPlay) };
        let buttons = vec![
            Button::icon(Svg::IconStepBack, Msg::ViewerBack, action(Command::Step { onwards: false })),
            Button::icon(icon, tooltip, action(Command::PlayOrPause)),
            Button::icon(Svg::IconStepOn, Msg::ViewerOn, action(Command::Step { onwards: true })),
        ];
        ui.buttons_across(row.cut_left(ui.px(3 * CONTROL + GAP)), buttons);

        let (track, ms, length) = (track(desk), self.playback.ms(), self.playback.replay().clock_ms);
        let knob_x = if self.playback.is_at_end() { track.right() } else { self.track_x(track, ms) };
        ui.touchable(track.pad(-gap - gap / 2, -gap), action(Command::Scrub), None, theme.surface);
        ui.rounded(track, theme.line);
        ui.rounded(Rect { width: knob_x - track.x, ..track }, theme.accent);
        ui.rounded(Rect { x: knob_x, width: 0, ..track }.centred(2 * gap, 2 * gap), theme.accent);

        self.draw_moments(ui, desk);

        let speed = Button::label(format!("{}×", SPEEDS[self.speed] as f32 / 4.0), action(Command::NextSpeed));
        ui.button(row.cut_right(ui.px(60)), speed.with_tooltip(Msg::ViewerSpeed));
        let time = format!("{} / {}", seconds(ms), seconds(length));
        ui.text(&time, row.cut_right(ui.px(136)).pad(gap, 0), Align::Right, Style::Small, theme.muted);
    }
}
