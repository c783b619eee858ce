//! How the viewer looks.

use super::{Command, SPEEDS, Viewer, action};
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, CONTROL, Control, GAP, Pixel, Rect, Sketch, Style, Svg};
use crate::ui::table::board;
use crate::ui::words::{Msg, say, seconds};
use crate::ui::{Layout, minimap, panel};

/// The height of the transport's row, above the footer's.
const TRANSPORT: i32 = 52;

pub fn layout(desk: &Desk) -> Layout {
    let mut layout = desk.look.layout;
    layout.stage.cut_bottom(layout.px(TRANSPORT));
    layout
}

fn transport(layout: &Layout) -> Rect {
    Rect { y: layout.footer.y - layout.px(TRANSPORT), height: layout.px(TRANSPORT), ..layout.footer }
}

pub fn track(desk: &Desk) -> Rect {
    let layout = &desk.look.layout;
    let mut row = transport(layout);
    row.cut_left(layout.px(3 * (CONTROL + GAP / 2) + 3 * GAP));
    row.cut_right(layout.px(216));
    Rect { y: row.y + layout.px(32), height: layout.px(6), ..row }
}

impl Viewer {
    pub(super) fn draw_page(&self, sketch: &mut Sketch, desk: &Desk) {
        let (theme, words, play) = (sketch.theme, sketch.words, self.playback.play());
        let (grid, recipe) = (self.camera.grid(&layout(desk)), self.playback.replay().recipe);
        board::draw(sketch, grid, board::pressed(play.game().tiles(), play), |sketch| {
            if let Some(lesson) = &self.tutor.lesson {
                lesson.draw_marks(sketch, grid, play.game().tiles());
            } else if let Some(Pixel { x, y }) = play.pointer().map(|point| grid.pixel(point)) {
                let side = sketch.px(28);
                sketch.art(Svg::Pointer, Rect::new(x, y, side, side), side, theme.text);
            }
        });

        minimap::draw(sketch, &layout(desk), grid, play.game().tiles());

        let (left, mut right) = panel::bar(sketch, play, play.elapsed_ms(self.playback.ms()));
        panel::draw_face(sketch, play);
        let detail = if self.origin.player.is_empty() { words.mode(recipe.mode) } else { self.origin.player.clone() };
        let title = say!(words, Category, board = words.board(recipe.spec), mode = detail);
        sketch.message(&title, left.pad(sketch.px(GAP), 0), theme.text);

        self.draw_transport(sketch, desk);
        let again = Control::icon(Svg::IconAgain, Msg::PlayAgain, action(Command::PlayAgain));
        self.draw_footer(sketch);
        let share = Control::icon(Svg::IconShare, Msg::Share, action(Command::Share));
        sketch.buttons_right(
            &mut right,
            vec![
                again,
                share,
                Control::icon(Svg::IconExport, Msg::Export, action(Command::Export)),
                Control::icon(Svg::IconClose, Msg::Close, Action::Back),
            ],
        );
    }

    pub(super) fn track_x(&self, track: Rect, ms: u64) -> i32 {
        track.x + (f64::from(track.width) * ms as f64 / self.playback.replay().clock_ms.max(1) as f64) as i32
    }

    fn draw_transport(&self, sketch: &mut Sketch, desk: &Desk) {
        let (theme, gap) = (sketch.theme, sketch.px(GAP));
        let row = transport(&desk.look.layout);
        sketch.fill(row, theme.surface);
        sketch.fill({ row }.cut_top(sketch.px(1)), theme.line);
        let mut row = row.pad(gap, 0);
        let (icon, tooltip) =
            if self.anchor.is_some() { (Svg::IconPause, Msg::ViewerPause) } else { (Svg::IconPlay, Msg::ViewerPlay) };
        let buttons = vec![
            Control::icon(Svg::IconStepBack, Msg::ViewerBack, action(Command::Step { onwards: false })),
            Control::icon(icon, tooltip, action(Command::PlayOrPause)),
            Control::icon(Svg::IconStepOn, Msg::ViewerOn, action(Command::Step { onwards: true })),
        ];
        sketch.buttons_across(row.cut_left(sketch.px(3 * CONTROL + GAP)), buttons);

        let (track, ms, length) = (track(desk), self.playback.ms(), self.playback.replay().clock_ms);
        let knob_x = if self.playback.is_at_end() { track.right() } else { self.track_x(track, ms) };
        sketch.touchable(track.pad(-gap - gap / 2, -gap), action(Command::Scrub), None, theme.surface);
        sketch.rounded(track, theme.line);
        sketch.rounded(Rect { width: knob_x - track.x, ..track }, theme.accent);
        sketch.rounded(Rect { x: knob_x, width: 0, ..track }.centred(2 * gap, 2 * gap), theme.accent);

        self.draw_moments(sketch, desk);

        let speed = Control::label(format!("{}×", SPEEDS[self.speed] as f32 / 4.0), action(Command::NextSpeed));
        sketch.button(row.cut_right(sketch.px(60)), speed.with_tooltip(Msg::ViewerSpeed));
        let time = format!("{} / {}", seconds(ms), seconds(length));
        sketch.text(&time, row.cut_right(sketch.px(136)).pad(gap, 0), Align::Right, Style::Small, theme.muted);
    }
}
