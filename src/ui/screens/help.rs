//! The rules and the controls.

use super::Screen;
use crate::board::Level;
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, Button, CONTROL, GAP, Rect, Style, Ui};
use crate::ui::keys::step;
use crate::words::Msg;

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

fn heading(ui: &mut Ui, room: &mut Rect, text: Msg) {
    ui.text(&ui.words.get(text), room.cut_top(ui.px(28)), Align::Left, Style::Strong, ui.theme.text);
}

fn row(ui: &mut Ui, room: &mut Rect, control: &str, effect: Msg) {
    let mut row = room.cut_top(ui.px(ROW));
    ui.text(control, row.cut_left(ui.px(140)), Align::Left, Style::Small, ui.theme.text);
    ui.text(&ui.words.get(effect), row, Align::Left, Style::Small, ui.theme.muted);
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn first_focus(&self) -> Option<Action> {
        Some(Action::Tutorial)
    }

    fn draw(&self, ui: &mut Ui, desk: &Desk) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
        ui.dialog(Msg::Help, 736, |ui, room| {
            let mut left = room.cut_top(ui.px(28) + (KEYS.len() as i32 + 1) * ui.px(ROW));
            let mut right = left.cut_right(left.width / 2 - 2 * gap);
            left.cut_right(4 * gap);

            heading(ui, &mut left, Msg::HelpRulesHeading);
            for rule in [Msg::HelpRules, Msg::HelpChordRule] {
                ui.paragraph(&words.get(rule), &mut left, Style::Small, theme.text);
                left.cut_top(gap);
            }
            heading(ui, &mut left, Msg::HelpMouse);
            MOUSE.into_iter().for_each(|(control, effect)| row(ui, &mut left, &words.get(control), effect));
            let tutorial = Button::label(words.get(Msg::Tutorial), Action::Tutorial).accented(true);
            ui.button(left.cut_bottom(ui.px(CONTROL)).cut_left(ui.button_width(&tutorial)), tutorial);

            heading(ui, &mut right, Msg::HelpKeys);
            for &(actions, effect) in KEYS {
                let keys = actions.iter().filter_map(|&action| desk.appearance.bindings.keys(action).next());
                row(
                    ui,
                    &mut right,
                    &keys.map(ToString::to_string).collect::<Vec<_>>().join(if actions.len() > 3 {
                        " "
                    } else {
                        " / "
                    }),
                    effect,
                );
            }
            row(ui, &mut right, "Tab", Msg::HelpTab);
        });
    }
}
