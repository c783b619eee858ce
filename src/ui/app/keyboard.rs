//! A key goes to the top screen, then to the focus, then to the bindings.

use super::stack::{Stack, action_of};
use crate::replay::Input;
use crate::ui::action::Action;
use crate::ui::bindings::{Bindings, Scope};
use crate::ui::board::Tool;
use crate::ui::context::Context;
use crate::ui::kit::{ControlId, Direction, Key, Role};
use crate::ui::narration::Spot;
use crate::ui::paint::Pixel;
use crate::ui::screens::{Effect, KeyPress, Message, ScreenEvent, ScreenKind};

/// After going back to a game, undo waits this long before it touches that game's moves.
const UNDO_REST_MS: u64 = 1000;

#[derive(Default)]
pub struct Keyboard {
    /// The undo key went back to a game at this time, and must not go on to undo its moves.
    pub went_back_at_ms: Option<u64>,
}

impl Keyboard {
    pub fn press(
        &mut self,
        readings: &[Key],
        typed: Option<&str>,
        is_repeat: bool,
        stack: &mut Stack,
        context: &Context,
    ) -> Vec<Effect> {
        let Some(key) = context.bindings.meant(readings).filter(|key| !(is_repeat && key.presses())) else {
            return Vec::new();
        };
        stack.interaction.shows_focus = true;
        let has_board = stack.has_playable_board();
        let action = context.bindings.action(key);
        let focus = stack.interaction.focus.as_deref();
        if let Some(command) = stack.top().command_for_key(KeyPress { key, typed, is_repeat, action, focus }) {
            stack.send(Message::Own(command), context)
        } else if key.name == "Tab" && !key.alt && !key.ctrl {
            let scene = stack.top_scene(context);
            let step = |from| if key.shift { scene.previous_focus(from) } else { scene.next_focus(from) };
            // The board has its turn after the last control.
            if has_board && focus.is_some_and(|id| scene.usable_by_id(id).is_some()) && step(focus) == step(None) {
                vec![Effect::Act(Action::Cursor { dx: 0, dy: 0 })]
            } else {
                move_focus(step(focus), stack, context)
            }
        } else if !has_board && let Some(direction) = Direction::of_key(key.name_if_bare()) {
            move_focus(stack.top_scene(context).focus_towards(focus, direction), stack, context)
        } else if key.presses()
            && let Some(message) = focus.and_then(|id| stack.top_scene(context).into_message(id))
        {
            stack.send(message, context)
        } else if key.is_return() && has_board && stack.shown_game(context).verdict.is_some() {
            // With no cell left to open, Return follows the verdict's main button.
            vec![Effect::Act(Action::Hint)]
        } else if action == Some(Action::Undo) && self.is_undo_one_too_many(is_repeat, stack, context) {
            Vec::new()
        } else if let Some(action) = action.filter(|action| !is_repeat || action.repeats()) {
            self.went_back_at_ms = (action == Action::Undo && stack.undo_goes_back(context)).then_some(context.now_ms);
            if works_here(action, stack, context) { bound_key(action, key, stack, context) } else { Vec::new() }
        } else {
            Vec::new()
        }
    }

    /// A key that is held or hammered stays within one game.
    fn is_undo_one_too_many(&self, is_repeat: bool, stack: &Stack, context: &Context) -> bool {
        match self.went_back_at_ms {
            Some(ms) => is_repeat || context.now_ms < ms + UNDO_REST_MS,
            None => is_repeat && stack.undo_goes_back(context),
        }
    }
}

/// A screen reader has put the focus on `spot`, and may have pressed it.
pub fn reach(spot: Spot, is_pressed: bool, stack: &mut Stack, context: &Context) -> Vec<Effect> {
    stack.interaction.shows_focus = true;
    let id = if let Spot::Control(id) = &spot { Some(id.clone()) } else { None };
    let mut effects = move_focus(id.clone(), stack, context);
    if is_pressed && spot == Spot::Cell && stack.has_playable_board() {
        effects.extend(act_on_cell(Action::Open, None, stack, context));
    } else if is_pressed && let Some(message) = id.and_then(|id| stack.top_scene(context).into_message(&id)) {
        effects.extend(stack.send(message, context));
    }
    effects
}

fn works_here(action: Action, stack: &mut Stack, context: &Context) -> bool {
    let is_in_scope = match Bindings::scope_of(action) {
        _ if stack.kind() == ScreenKind::Game => true,
        Scope::Game => false,
        Scope::Board => stack.has_playable_board(),
        Scope::Anywhere => !(action == Action::NewGame && stack.kind().has_boards_of_its_own()),
    };
    is_in_scope
        || stack.top_scene(context).usable().any(|control| {
            let is_focused_field = control.role == Role::Field && stack.interaction.focus.as_ref() == Some(&control.id);
            action_of(control) == Some(action) || (action == Action::Paste && is_focused_field)
        })
}

fn bound_key(action: Action, key: &Key, stack: &mut Stack, context: &Context) -> Vec<Effect> {
    let is_note = matches!(action, Action::Pencil { .. });
    if !is_note && !matches!(action, Action::Open | Action::Flag) {
        return vec![Effect::Act(action)];
    }
    // A note opens nothing, so it may always go where the player is pointing.
    let acts_at_pointer =
        is_note || context.settings().keys_at_pointer || Key::MOUSE_BUTTONS.contains(&key.name.as_str());
    let board = stack.board_view().map(|view| view.grid(context.layout()).visible);
    let is_meant = |&at: &Pixel| acts_at_pointer && (!is_note || board.is_some_and(|board| board.contains(at)));
    act_on_cell(action, stack.interaction.pointer.filter(is_meant), stack, context)
}

/// Opens, flags or notes the cell at `pointer`, or else that of the cursor.
fn act_on_cell(action: Action, pointer: Option<Pixel>, stack: &mut Stack, context: &Context) -> Vec<Effect> {
    let Some(view) = stack.board_view() else { return Vec::new() };
    if context.appearance.is_spoken && pointer.is_none() {
        view.return_to_cursor(context.layout());
    }
    let Some(cell) = view.cell_for_key(context.layout(), pointer) else { return Vec::new() };
    let input = match action {
        Action::Pencil { mine } => Input::Pencil { cell, mine },
        _ if view.tool == Tool::Pencil => Input::Pencil { cell, mine: action == Action::Flag },
        Action::Flag => Input::FlagKey(cell),
        _ => Input::OpenKey(cell),
    };
    stack.tell_top(ScreenEvent::Input(input), context)
}

fn move_focus(focus: Option<ControlId>, stack: &mut Stack, context: &Context) -> Vec<Effect> {
    stack.interaction.focus = focus;
    stack.tell_top(ScreenEvent::FocusMoved, context)
}
