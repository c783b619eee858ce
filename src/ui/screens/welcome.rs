//! The first start: a look, the sound, and the way to the lesson.

use super::screen::{Effect, KeyPress, Message, Own, Screen, ScreenKind, ScreenUi};
use super::themes;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{BAR, Button, Control, DialogWidth, GAP, Role, Style};
use crate::ui::paint::{Rect, Svg};
use crate::words::Msg;

pub struct WelcomeScreen;

impl Screen for WelcomeScreen {
    type Command = Action;
    /// It is the first page of "How to play" for a new player.
    const KIND: ScreenKind = ScreenKind::Tutorial;

    fn draw(&self, ui: &mut ScreenUi<Action>, context: &Context) {
        let (theme, words, settings) = (ui.theme, ui.words, context.settings());
        let (gap, margin) = (ui.layout.px_or(3 * GAP, 2 * GAP), ui.layout.px_or(4 * GAP, 3 * GAP));
        let content = |ui: &mut ScreenUi<Action>, room: &mut Rect| {
            let side = ui.layout.px_or(88, 64);
            ui.art(Svg::FacePlaying, room.cut_top(side), side, theme.text);
            ui.centred_line(&words.get(Msg::Welcome), room, Style::Figure, theme.text);
            ui.centred_line(&words.get(Msg::WelcomeAbout), room, Style::Body, theme.muted);
            room.cut_top(gap);
            themes::draw(ui, room.cut_top(ui.px(128)), settings.theme);
            room.cut_top(gap / 2);
            let place = room.cut_top(ui.px(BAR));
            let switch = Message::setting(|settings| settings.sound ^= true);
            let sound = Control::new("sound", Role::Switch, words.get(Msg::OptionSound), place, switch);
            ui.switch(sound, &words.get(Msg::AboutSound), settings.sound);
            room.cut_top(gap / 2);
            let buttons = vec![
                Button::labelled("skip", words.get(Msg::WelcomeSkip), Action::CloseScreen),
                Button::labelled("tutorial", words.get(Msg::WelcomeLearn), Own(Action::Tutorial)).main(true),
            ];
            ui.button_columns(ui.button_row(room), ui.px(GAP), buttons);
        };
        let width = ui.px(DialogWidth::Large as i32);
        let card = ui.layout.window.centred(width, ui.height_of(width - 2 * margin, content) + 2 * margin);
        ui.raised(card, 3 * GAP, theme.surface);
        content(ui, &mut card.inset(margin));
    }

    fn command(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        vec![Effect::Act(action)]
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Action> {
        (press.key.presses() && press.focus.is_none()).then_some(Action::Tutorial)
    }
}
