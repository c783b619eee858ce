//! Choosing one's own names among the players of an imported archive.

use std::collections::BTreeSet;

use super::screen::{Effect, Own, Screen, ScreenKind, ScreenUi};
use crate::play::ImportCommand;
use crate::play::import::Request;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Button, DialogWidth, GAP, Style};
use crate::ui::paint::Svg;
use crate::words::Msg;

const COLUMNS: usize = 4;

pub enum Command {
    Switch(String),
    Turn(usize),
    Confirm,
}

pub struct PlayerNamesScreen {
    request: Request,
    names: BTreeSet<String>,
    chosen: BTreeSet<String>,
    page: usize,
}

impl PlayerNamesScreen {
    pub fn new(request: Request, names: &BTreeSet<String>, context: &Context) -> Self {
        let own = names.get(&context.settings().player).filter(|name| !name.is_empty());
        Self { request, names: names.clone(), chosen: own.cloned().into_iter().collect(), page: 0 }
    }
}

impl Screen for PlayerNamesScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::PlayerNames;

    fn draw(&self, ui: &mut ScreenUi<Command>, _: &Context) {
        let words = ui.words;
        ui.dialog(Msg::NamesTitle, DialogWidth::Wide, Action::Back, |ui, room| {
            let choices = (1..).zip(&self.names).map(|(number, name)| {
                let label = if name.is_empty() { words.get(Msg::NamesNone) } else { name.clone() };
                let choice = Button::labelled(format!("name-{number}"), label, Own(Command::Switch(name.clone())));
                if self.chosen.contains(name) { choice.chosen(true).with_icon(Svg::IconPerson) } else { choice }
            });
            ui.choices(room, COLUMNS, choices.collect(), self.page, |page| Own(Command::Turn(page)));
            room.cut_top(ui.px(GAP));
            let mut row = ui.button_row(room);
            let confirm = Button::labelled("mine", words.get(Msg::ImportMine), Own(Command::Confirm));
            ui.buttons_right(&mut row, vec![confirm.main(true).enabled(!self.chosen.is_empty())]);
            ui.message(&words.get(Msg::NamesAbout), row, Style::Body, ui.theme.muted);
        });
    }

    fn command(&mut self, command: Command, _: &Context) -> Vec<Effect> {
        match command {
            Command::Switch(name) if self.chosen.contains(&name) => _ = self.chosen.remove(&name),
            Command::Switch(name) => _ = self.chosen.insert(name),
            Command::Turn(page) => self.page = page,
            Command::Confirm => {
                let request =
                    Request { are_own: true, only_players: Some(self.chosen.clone()), ..self.request.clone() };
                return vec![Effect::Close, Effect::Act(Action::Dismiss), Effect::play(ImportCommand::Start(request))];
            }
        }
        Vec::new()
    }
}
