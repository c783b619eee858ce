//! The rules and the controls.

use super::Screen;
use crate::board::Level;
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, CONTROL, Control, GAP, Rect, Sketch, Style};
use crate::ui::keys::step;
use crate::ui::words::Msg;

const ROW: i32 = 21;

const MOUSE: [(Msg, Msg); 5] = [
    (Msg::HelpLeft, Msg::HelpOpens),
    (Msg::HelpRight, Msg::HelpFlags),
    (Msg::HelpOnNumber, Msg::HelpChords),
    (Msg::HelpWheel, Msg::HelpZooms),
    (Msg::HelpDrag, Msg::HelpPans),
];

const KEYS: &[(&[Action], Msg)] = &[
    (&[step(-1, 0), step(1, 0), step(0, -1), step(0, 1)], Msg::HelpCursor),
    (&[Action::Open], Msg::HelpOpenKey),
    (&[Action::Flag], Msg::HelpFlags),
    (&[Action::Hint], Msg::HelpHint),
    (&[Action::Odds], Msg::Odds),
    (&[Action::Undo], Msg::Undo),
    (&[Action::Pause], Msg::Pause),
    (&[Action::NewGame], Msg::NewGame),
    (&[Action::PlayAgain], Msg::PlayAgain),
    (
        &[Action::Level(Level::Beginner), Action::Level(Level::Intermediate), Action::Level(Level::Expert)],
        Msg::HelpLevels,
    ),
    (&[Action::ChooseGame, Action::SwitchMode], Msg::HelpBoardAndMode),
    (&[Action::Zoom(1), Action::Zoom(-1), Action::Fit], Msg::HelpZoomKeys),
    (&[Action::Watch], Msg::Watch),
    (&[Action::History, Action::OpenFile], Msg::HelpHistoryAndOpen),
    (&[Action::Copy, Action::Paste], Msg::HelpCodes),
    (&[Action::Settings], Msg::Settings),
    (&[Action::Fullscreen], Msg::Fullscreen),
];

pub struct Help;

fn heading(sketch: &mut Sketch, room: &mut Rect, text: Msg) {
    sketch.text(&sketch.words.get(text), room.cut_top(sketch.px(28)), Align::Left, Style::Strong, sketch.theme.text);
}

fn row(sketch: &mut Sketch, room: &mut Rect, control: &str, effect: Msg) {
    let mut row = room.cut_top(sketch.px(ROW));
    sketch.text(control, row.cut_left(sketch.px(140)), Align::Left, Style::Small, sketch.theme.text);
    sketch.text(&sketch.words.get(effect), row, Align::Left, Style::Small, sketch.theme.muted);
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Tutorial)
    }

    fn draw(&self, sketch: &mut Sketch, desk: &Desk) {
        let (theme, words, gap) = (sketch.theme, sketch.words, sketch.px(GAP));
        sketch.dialog(Msg::Help, 736, |sketch, room| {
            let mut left = room.cut_top(sketch.px(28) + (KEYS.len() as i32 + 1) * sketch.px(ROW));
            let mut right = left.cut_right(left.width / 2 - 2 * gap);
            left.cut_right(4 * gap);

            heading(sketch, &mut left, Msg::HelpRulesHeading);
            for rule in [Msg::HelpRules, Msg::HelpChordRule] {
                sketch.paragraph(&words.get(rule), &mut left, Style::Small, theme.text);
                left.cut_top(gap);
            }
            heading(sketch, &mut left, Msg::HelpMouse);
            MOUSE.into_iter().for_each(|(control, effect)| row(sketch, &mut left, &words.get(control), effect));
            let tutorial = Control::label(words.get(Msg::Tutorial), Action::Tutorial).accented(true);
            sketch.button(left.cut_bottom(sketch.px(CONTROL)).cut_left(sketch.button_width(&tutorial)), tutorial);

            heading(sketch, &mut right, Msg::HelpKeys);
            for &(actions, effect) in KEYS {
                let keys = actions.iter().filter_map(|&action| desk.look.bindings.keys(action).next());
                row(
                    sketch,
                    &mut right,
                    &keys.map(ToString::to_string).collect::<Vec<_>>().join(if actions.len() > 3 {
                        " "
                    } else {
                        " / "
                    }),
                    effect,
                );
            }
            row(sketch, &mut right, "Tab", Msg::HelpTab);
        });
    }
}
