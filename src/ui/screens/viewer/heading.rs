//! Whose game it is, from when and from where, and the way to the games beside it.

use super::command::Command;
use crate::formats::Origin;
use crate::generate::{Grade, Mode};
use crate::replay::{Replay, Variant};
use crate::ui::kit::{Align, Button, Control, GAP, Role};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::ui::screens::watch::Place;
use crate::words::{Msg, date};

pub fn draw(
    ui: &mut ScreenUi<Command>,
    mut room: Rect,
    replay: &Replay,
    grade: Option<Grade>,
    origin: &Origin,
    place: Option<&Place>,
) {
    let words = ui.words;
    if let Some(place) = place.filter(|place| place.count > 1) {
        let previous =
            Button::icon("previous-game", Svg::IconUp, words.get(Msg::PreviousGame), Own(Command::OtherGame(-1)));
        let next = Button::icon("next-game", Svg::IconDown, words.get(Msg::NextGame), Own(Command::OtherGame(1)));
        ui.buttons_left(
            &mut room,
            vec![previous.enabled(place.index > 0), next.enabled(place.index + 1 < place.count)],
        );
    } else {
        room.cut_left(ui.px(GAP));
    }
    let credit = &origin.credit;
    let mode = match grade {
        _ if replay.category().variant == Variant::Daily => words.get(Msg::ModeDaily),
        _ => words.rules(grade.map_or(replay.recipe.mode, Mode::Graded), replay.recipe.is_strict),
    };
    let category = words.board_in(replay.category(), mode);
    let source = origin.format.map_or(words.get(Msg::SourceHere), |format| format.name());
    let when = origin.started_at.map(|ms| date(Some(ms)));
    // The source of a game that was played here goes without saying, where room is short.
    let details: Vec<String> = when
        .clone()
        .into_iter()
        .chain(origin.format.map(|_| source.clone()))
        .chain(if credit.player.is_empty() { None } else { grade.map(|grade| words.grade(grade)) })
        .collect();
    ui.titled(
        if credit.player.is_empty() { &category } else { &credit.player },
        &details.join(" · "),
        room,
        Align::Left,
    );

    let all = [
        category,
        credit.player.clone(),
        credit.country.clone(),
        when.unwrap_or_default(),
        source,
        credit.program.clone(),
    ];
    let all: Vec<String> = all.into_iter().filter(|part| !part.is_empty()).collect();
    ui.control(Control::passive("origin", Role::Button, all.join(" · "), room).with_tooltip());
}
