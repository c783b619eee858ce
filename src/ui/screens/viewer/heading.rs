//! Whose game it is, from when and from where, and the way to the games beside it.

use super::ViewerScreen;
use super::command::Command;
use crate::generate::Mode;
use crate::play::Recording;
use crate::replay::Variant;
use crate::ui::kit::{Align, Button, Control, GAP, Role, dotted};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::{Own, ScreenUi};
use crate::words::{Msg, date};

impl ViewerScreen {
    pub(super) fn draw_heading(&self, ui: &mut ScreenUi<Command>, mut room: Rect) {
        let (words, Recording { replay, origin, .. }) = (ui.words, &self.recording);
        if let Some(place) = self.place.as_ref().filter(|place| place.count > 1) {
            let turn = |id, icon, label, by| Button::icon(id, icon, words.get(label), Own(Command::OtherGame(by)));
            let previous = turn("previous-game", Svg::IconUp, Msg::PreviousGame, -1).enabled(place.index > 0);
            let next = turn("next-game", Svg::IconDown, Msg::NextGame, 1).enabled(place.index + 1 < place.count);
            ui.buttons_left(&mut room, vec![previous, next]);
        } else {
            room.cut_left(ui.px(GAP));
        }
        let (credit, grade) = (&origin.credit, self.report.get().and_then(|report| report.grade));
        let mode = match replay.category().variant {
            Variant::Daily => words.get(Msg::ModeDaily),
            _ => words.rules(grade.map_or(replay.recipe.mode, Mode::Graded), replay.recipe.is_strict),
        };
        let category = words.board_in(replay.category(), mode);
        let when = origin.started_at.map_or(String::new(), |ms| date(Some(ms)));
        // The source of a game that was played here goes without saying, where room is short.
        let format = origin.format.map_or(String::new(), |format| format.name());
        if credit.player.is_empty() {
            ui.titled(&category, &dotted([&when, &format]), room, Align::Left);
        } else {
            let grade = grade.map_or(String::new(), |grade| words.grade(grade));
            ui.titled(&credit.player, &dotted([&when, &format, &grade]), room, Align::Left);
        }
        let source = if origin.format.is_some() { format } else { words.get(Msg::SourceHere) };
        let all = dotted([&category, &credit.player, &credit.country, &when, &source, &credit.program]);
        ui.control(Control::passive("origin", Role::Button, all, room).with_tooltip());
    }
}
