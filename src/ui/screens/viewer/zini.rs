//! The ZiNi path, played beside the game and kept level with it.

use super::places::Halves;
use crate::replay::{Playback, Replay, Timeline};
use crate::ui::board::draw_plain;
use crate::ui::kit::{Align, Control, PLATE, Role, Style, Ui};
use crate::ui::paint::{Grid, Rect};
use crate::words::say;

pub struct ZiniPlay {
    playback: Playback,
    timeline: Timeline,
}

impl ZiniPlay {
    pub fn of(replay: &Replay) -> Self {
        let path = replay.zini_play();
        Self { timeline: Timeline::of(&path), playback: Playback::new(path) }
    }

    /// Goes to where it has first solved as much as the player, who has `unsolved_bbbv` to go.
    pub fn keep_level(&mut self, unsolved_bbbv: usize) {
        let solved = self.timeline.bbbv.saturating_sub(unsolved_bbbv);
        let tallies = &self.timeline.tallies;
        let level =
            if solved > 0 { tallies.get(tallies.partition_point(|tally| tally.solved_bbbv < solved)) } else { None };
        self.playback.seek_event(level.map_or(0, |tally| tally.events));
    }

    /// Draws the board with a caption over it, and one over the `played` game.
    pub fn draw<M>(&self, ui: &mut Ui<M>, played: &Playback) {
        let (words, size) = (ui.words, played.timed().game().size());
        let rooms = Halves::best_for(size, ui.layout).rooms(ui.layout);
        draw_plain(ui, rooms[1].1, self.playback.timed());
        let captions = [
            ("played-clicks", say!(words, ZiniPlayed, count = played.timed().clicks().total())),
            ("zini-clicks", say!(words, ZiniIdeal, count = self.playback.applied())),
        ];
        for ((caption, room), (id, text)) in rooms.into_iter().zip(captions) {
            let above_board = Rect { y: Grid::fitted(size, room).visible.y - ui.px(PLATE) - caption.height, ..caption };
            ui.text(&text, above_board, Align::Centre, Style::Strong, ui.theme.text);
            ui.control(Control::passive(id, Role::Card, text, above_board));
        }
    }
}
