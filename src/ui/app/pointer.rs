//! The mouse and fingers go to a control if they are on one, and otherwise to the board.

use super::stack::Stack;
use crate::game::Phase;
use crate::replay::{Input, MouseButton, Point};
use crate::ui::board::Tool;
use crate::ui::context::Context;
use crate::ui::fingers::{Fingers, Touch};
use crate::ui::kit::{ControlId, GAP, Role};
use crate::ui::paint::{Pixel, Rect, Svg};
use crate::ui::screens::{Effect, ScreenEvent, ScreenKind, ShownGame};

const DOUBLE_CLICK_MS: u64 = 350;
/// A click below the top bar this soon after a game's end was meant for what was there before.
const STRAY_AFTER_END_MS: u64 = 600;
/// A finger may miss a control by so many of the interface's units.
const FINGER_REACH: i32 = 12;
const ROWS_A_WHEEL_STEP: i32 = 3;
const PAN_UNITS_A_WHEEL_STEP: i32 = 48;

struct Click {
    control: ControlId,
    rect: Rect,
    at: Pixel,
    ms: u64,
}

#[derive(Default)]
pub struct Pointer {
    pub fingers: Fingers,
    pub is_ctrl_held: bool,
    pub game_ended_at_ms: Option<u64>,
    /// The buttons that went down on the board, each with the one that it stands for in flag mode.
    /// Any other release is not the board's business.
    board_buttons: Vec<(MouseButton, MouseButton)>,
    /// The press that is being made is a hold in flag mode, which opens.
    is_opening_hold: bool,
    last_click_on_control: Option<Click>,
    /// The button that is dragging the board, and where the pointer last was.
    pan: Option<(MouseButton, Pixel)>,
}

fn point_on_board(at: Pixel, input: impl FnOnce(Point) -> Input, stack: &mut Stack, context: &Context) -> Vec<Effect> {
    let Some(view) = stack.board_view() else { return Vec::new() };
    let input = input(view.point_at(context.layout(), at));
    stack.tell_top(ScreenEvent::Input(input), context)
}

fn drag_control(id: &str, at: Pixel, stack: &mut Stack, context: &Context) -> Vec<Effect> {
    let scene = stack.top_scene(context);
    let Some(control) = scene.usable_by_id(id) else { return Vec::new() };
    match (control.role, stack.board_view()) {
        (Role::Map, Some(view)) => view.drag_minimap(context.layout(), at),
        (Role::Slider, _) => return stack.tell_top(ScreenEvent::Slid(control.slider_share(at)), context),
        _ => {}
    }
    Vec::new()
}

fn drag_finger(from: Pixel, to: Pixel, stack: &mut Stack, context: &Context) -> Vec<Effect> {
    let scene = stack.top_scene(context);
    if let Some(control) = scene.usable_at(from).filter(|control| matches!(control.role, Role::Slider | Role::Map)) {
        drag_control(&control.id, to, stack, context)
    } else if let Some(view) = stack.board_view() {
        view.pan(context.layout(), from, to);
        Vec::new()
    } else {
        let row = context.layout().row;
        stack.tell_top(ScreenEvent::Scroll { rows: from.y.div_euclid(row) - to.y.div_euclid(row) }, context)
    }
}

/// Where a finger presses a control, which it may have missed by a little, unless it is on the board.
fn place_on_control(at: Pixel, stack: &mut Stack, context: &Context) -> Option<Pixel> {
    let is_on_board = stack.board_view().is_some_and(|view| view.grid(context.layout()).visible.contains(at));
    let scene = stack.top_scene(context);
    let near = || scene.usable_near(at, context.layout().px(FINGER_REACH)).filter(|_| !is_on_board);
    scene.usable_at(at).map(|_| at).or_else(|| Some(Rect::new(at.x, at.y, 1, 1).kept_within(near()?.rect).centre()))
}

impl Pointer {
    /// A finger that rests on a cell which a hold would change: its place, how far the hold has got, and a sign for its effect.
    pub fn hold(&self, stack: &Stack, context: &Context) -> Option<(Pixel, f32, Svg)> {
        let (at, ms) = self.fingers.resting(context.now_ms)?;
        let ShownGame { timed, view, .. } = stack.top().shown_game(context)?;
        let cell = view.grid(context.layout()).point(at).cell(timed.game().size())?;
        let is_in_play = view.purpose.takes_input() && timed.game().phase() == Phase::Playing && !timed.is_paused();
        let sign = match view.tool {
            Tool::Open => Svg::IconFlag,
            Tool::Flag => Svg::IconReveal,
            Tool::Pencil => Svg::IconPencil,
        };
        let tile = timed.game().tile(cell);
        (is_in_play && if view.tool == Tool::Open { tile.number().is_none() } else { tile.can_open() })
            .then(|| (at, (ms as f32 / context.settings().hold_ms as f32).min(1.0), sign))
    }

    pub fn is_on_board(&self) -> bool {
        !self.board_buttons.is_empty()
    }

    pub fn last_click_at(&self) -> Option<Pixel> {
        self.last_click_on_control.as_ref().map(|click| click.at)
    }

    /// The next click is neither a stray one nor half of a double click.
    pub fn take_aim(&mut self) {
        (self.last_click_on_control, self.game_ended_at_ms) = (None, None);
    }

    fn recent_click(&self, context: &Context) -> Option<&Click> {
        self.last_click_on_control.as_ref().filter(|click| context.now_ms < click.ms + DOUBLE_CLICK_MS)
    }

    pub fn moved(&mut self, at: Pixel, stack: &mut Stack, context: &Context) -> Vec<Effect> {
        (stack.interaction.pointer, stack.interaction.is_aiming) = (Some(at), !self.is_on_board());
        if let Some((button, from)) = self.pan {
            self.pan = Some((button, at));
            if let Some(view) = stack.board_view() {
                view.pan(context.layout(), from, at);
            }
            Vec::new()
        } else if let Some(pressed) = stack.interaction.pressed.clone() {
            drag_control(&pressed, at, stack, context)
        } else {
            point_on_board(at, Input::Move, stack, context)
        }
    }

    pub fn down(&mut self, button: MouseButton, at: Pixel, stack: &mut Stack, context: &Context) -> Vec<Effect> {
        (stack.interaction.pointer, stack.interaction.is_aiming) = (Some(at), false);
        stack.interaction.shows_focus = false;
        let has_just_ended = self.game_ended_at_ms.is_some_and(|ms| context.now_ms < ms + STRAY_AFTER_END_MS);
        if has_just_ended && stack.kind() == ScreenKind::Game && !context.layout().panel.contains(at) {
            return Vec::new();
        }
        // The second half of a double click is not meant for the board that the first has uncovered.
        let is_near =
            |click: &Click| (at.x - click.at.x).abs().max((at.y - click.at.y).abs()) <= context.layout().px(GAP);
        let hit = if self.is_on_board() {
            None
        } else {
            stack.top_scene(context).usable_at(at).map(|control| control.id.clone())
        };
        match hit {
            Some(id) if button == MouseButton::Left => {
                // On a page the keys go on playing after a click; in a dialog the focus follows it.
                stack.interaction.focus = if stack.kind().is_page() { None } else { Some(id.clone()) };
                let effects = drag_control(&id, at, stack, context);
                stack.interaction.pressed = Some(id);
                return effects;
            }
            Some(_) => {}
            None if self.pan.is_some() || stack.interaction.pressed.is_some() => {}
            None if button == MouseButton::Left && self.recent_click(context).is_some_and(is_near) => {}
            None if self.is_ctrl_held && !self.is_on_board() => self.pan = Some((button, at)),
            None => return self.press_board(button, at, stack, context),
        }
        Vec::new()
    }

    fn press_board(&mut self, button: MouseButton, at: Pixel, stack: &mut Stack, context: &Context) -> Vec<Effect> {
        let Some(view) = stack.board_view().filter(|view| view.purpose.takes_input()) else { return Vec::new() };
        let (point, tool) = (view.press_at(context.layout(), at), view.tool);
        let game = stack.shown_game(context).timed.game();
        if tool == Tool::Pencil {
            let note = point.cell(game.size()).map(|cell| Input::Pencil { cell, mine: button == MouseButton::Right });
            return note.map_or(Vec::new(), |note| stack.tell_top(ScreenEvent::Input(note), context));
        }
        let is_on_covered = game.phase() == Phase::Playing
            && point.cell(game.size()).is_some_and(|cell| game.tile(cell).number().is_none());
        let meant = if tool == Tool::Flag && !self.is_opening_hold && is_on_covered && button == MouseButton::Left {
            MouseButton::Right
        } else {
            button
        };
        stack.interaction.focus = None;
        self.board_buttons.push((button, meant));
        stack.tell_top(ScreenEvent::Input(Input::Down(meant, point)), context)
    }

    pub fn up(&mut self, button: MouseButton, at: Pixel, stack: &mut Stack, context: &Context) -> Vec<Effect> {
        (stack.interaction.pointer, stack.interaction.is_aiming) = (Some(at), false);
        self.pan.take_if(|&mut (dragging, _)| dragging == button);
        if let Some(&(_, meant)) = self.board_buttons.iter().find(|&&(held, _)| held == button) {
            self.board_buttons.retain(|&(held, _)| held != button);
            point_on_board(at, |point| Input::Up(meant, point), stack, context)
        } else if button == MouseButton::Left
            && let Some(pressed) = stack.interaction.pressed.take()
        {
            self.click_control(&pressed, at, stack, context).unwrap_or_default()
        } else {
            Vec::new()
        }
    }

    fn click_control(&mut self, id: &str, at: Pixel, stack: &mut Stack, context: &Context) -> Option<Vec<Effect>> {
        let scene = stack.top_scene(context);
        let control = scene.usable_at(at).filter(|control| control.id == id)?;
        // The second half of a double click is not meant for a button that has just taken the first one's place.
        if self.recent_click(context).is_some_and(|click| click.control != id && click.rect.contains(at)) {
            return None;
        }
        self.last_click_on_control =
            Some(Click { control: control.id.clone(), rect: control.rect, at, ms: context.now_ms });
        Some(stack.send(scene.into_message(id)?, context))
    }

    pub fn wheel(&self, steps: i32, stack: &mut Stack, context: &Context) -> Vec<Effect> {
        // A touchpad scrolls at a brush of the hand, so a board that fits waits for ctrl.
        let is_meant = self.is_ctrl_held
            || context.settings().wheel_zooms
            || stack.board_view().is_some_and(|view| !view.fits(context.layout()));
        // A wheel that turns during a middle click would move the board under the chord.
        if is_meant && !self.is_on_board() {
            stack.zoom(steps, stack.interaction.pointer, context);
        }
        stack.tell_top(ScreenEvent::Scroll { rows: steps.saturating_mul(-ROWS_A_WHEEL_STEP) }, context)
    }

    pub fn sideways_wheel(&self, steps: i32, stack: &mut Stack, context: &Context) {
        if !self.is_on_board()
            && let Some(view) = stack.board_view()
        {
            let way = context.layout().px(PAN_UNITS_A_WHEEL_STEP) * steps.clamp(-1000, 1000);
            view.pan(context.layout(), Pixel { x: way, y: 0 }, Pixel { x: 0, y: 0 });
        }
    }

    /// A tap is a click and a hold flags, or in flag mode the other way round. Fingers also pan and zoom.
    pub fn touch(&mut self, touch: Touch, stack: &mut Stack, context: &Context) -> Vec<Effect> {
        let tool = stack.board_view().map(|view| view.tool);
        let (button, at) = match touch {
            Touch::Tap(at) | Touch::Long(at) if let Some(at) = place_on_control(at, stack, context) => {
                (MouseButton::Left, at)
            }
            Touch::Long(at) if tool != Some(Tool::Flag) => (MouseButton::Right, at),
            Touch::Tap(at) | Touch::Long(at) => (MouseButton::Left, at),
            Touch::Drag { from, to } => return drag_finger(from, to, stack, context),
            Touch::Zoom { steps, about } => {
                stack.zoom(steps, Some(about), context);
                return Vec::new();
            }
        };
        self.is_opening_hold = matches!(touch, Touch::Long(_));
        let mut effects = self.down(button, at, stack, context);
        self.is_opening_hold = false;
        effects.extend(self.up(button, at, stack, context));
        // A finger that has lifted points at nothing, so no tooltip stays behind.
        stack.interaction.pointer = None;
        effects
    }

    /// Releases every button without effect on the board.
    pub fn let_go(&mut self, stack: &mut Stack, context: &Context) -> Vec<Effect> {
        stack.interaction.pressed = None;
        self.pan = None;
        self.fingers.cancel();
        let was_on_board = !std::mem::take(&mut self.board_buttons).is_empty();
        if was_on_board { stack.tell_top(ScreenEvent::Input(Input::LetGo), context) } else { Vec::new() }
    }
}
