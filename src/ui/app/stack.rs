//! The open screens, of which the top one answers.

use crate::ui::action::Action;
use crate::ui::board::BoardView;
use crate::ui::context::Context;
use crate::ui::kit::{Control, Interaction, Scene, Ui};
use crate::ui::paint::{Item, Pixel};
use crate::ui::screens::{AnyCommand, AnyScreen, Effect, Message, ScreenEvent, ScreenKind, ShownGame};

pub type AppScene = Scene<Message<AnyCommand>>;

pub struct Stack {
    /// The game is always the first.
    screens: Vec<AnyScreen>,
    pub interaction: Interaction,
}

pub fn action_of(control: &Control<Message<AnyCommand>>) -> Option<Action> {
    if let Some(Message::Action(action)) = control.message { Some(action) } else { None }
}

fn scene_of(screen: &AnyScreen, interaction: &Interaction, context: &Context) -> AppScene {
    let mut ui = Ui::new(&context.appearance, interaction);
    screen.draw(&mut ui, context);
    ui.scene
}

impl Stack {
    pub fn new(game: AnyScreen) -> Self {
        Self { screens: vec![game], interaction: Interaction::default() }
    }

    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    /// Keeps the lowest `depth` screens, and puts `screen` on them.
    pub fn restack(&mut self, depth: usize, screen: Option<AnyScreen>) {
        self.screens.truncate(depth.max(1));
        self.screens.extend(screen);
        self.interaction.focus = self.kind().first_focus().map(Into::into);
    }

    pub fn top(&self) -> &AnyScreen {
        self.screens.last().expect("the game is never closed")
    }

    pub fn top_mut(&mut self) -> &mut AnyScreen {
        self.screens.last_mut().expect("the game is never closed")
    }

    pub fn kind(&self) -> ScreenKind {
        self.top().kind()
    }

    pub fn board_view(&mut self) -> Option<&mut BoardView> {
        self.top_mut().board_view()
    }

    pub fn has_playable_board(&mut self) -> bool {
        self.board_view().is_some_and(|view| view.purpose.takes_input())
    }

    /// The game that is on the screen: a replay's or an exercise's, or else the player's.
    pub fn shown_game<'a>(&'a self, context: &'a Context) -> ShownGame<'a> {
        self.screens.iter().rev().find_map(|screen| screen.shown_game(context)).expect("the game's screen shows one")
    }

    /// Undo takes back the change of game itself. Practice keeps the way back open, so there its moves come first.
    pub fn undo_goes_back(&self, context: &Context) -> bool {
        let timed = context.session.live().timed();
        self.kind() == ScreenKind::Game
            && context.session.can_go_back()
            && !(timed.notes().practice && timed.can_undo())
    }

    pub fn top_scene(&self, context: &Context) -> AppScene {
        scene_of(self.top(), &self.interaction, context)
    }

    /// What shows of the page beneath, where the top screen is a dialog.
    pub fn backdrop(&self, context: &Context) -> Vec<Item> {
        match self.screens.iter().rfind(|screen| screen.kind().is_page()) {
            Some(page) if !self.kind().is_page() => scene_of(page, &Interaction::default(), context).items,
            _ => Vec::new(),
        }
    }

    pub fn send(&mut self, message: Message<AnyCommand>, context: &Context) -> Vec<Effect> {
        match message {
            Message::Action(action) => vec![Effect::Act(action)],
            Message::Settings(change) => vec![Effect::change_settings(context, change)],
            Message::Own(command) => self.top_mut().command(command, context),
        }
    }

    pub fn tell_top(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        self.top_mut().event(event, context)
    }

    pub fn tell_all(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        self.screens.iter_mut().flat_map(|screen| screen.event(event, context)).collect()
    }

    pub fn zoom(&mut self, steps: i32, about: Option<Pixel>, context: &Context) {
        if let Some(view) = self.board_view() {
            view.zoom(context.layout(), steps, about);
        }
    }
}
