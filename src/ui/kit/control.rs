//! What a screen offers to the pointer, the keyboard and a script.

use std::borrow::Cow;

use crate::board::Cell;
use crate::ui::paint::{Item, Pixel, Rect};

/// Tells a control from the others on its screen, in any language and at any size.
pub type ControlId = Cow<'static, str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Button,
    Switch,
    Field,
    Slider,
    Row,
    /// An area is clicked anywhere, and takes no focus: a button does the same.
    Area,
    /// A map is dragged, and takes no focus.
    Map,
    /// A card only shows something, and lets the pointer through.
    Card,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control<M> {
    pub id: ControlId,
    pub role: Role,
    pub label: String,
    pub rect: Rect,
    pub enabled: bool,
    pub tooltip: Option<String>,
    /// A field holds this text.
    pub value: Option<String>,
    /// A switch, or one of several choices, is on or off.
    pub is_on: Option<bool>,
    /// Its label changes all the time, so a screen reader says it only when asked.
    pub is_ticking: bool,
    /// The control sends this when it is pressed.
    pub message: Option<M>,
}

impl<M> Control<M> {
    pub fn new(id: impl Into<ControlId>, role: Role, label: String, rect: Rect, message: impl Into<M>) -> Self {
        Self { message: Some(message.into()), ..Self::passive(id, role, label, rect) }
    }

    pub fn passive(id: impl Into<ControlId>, role: Role, label: String, rect: Rect) -> Self {
        Self {
            id: id.into(),
            role,
            label,
            rect,
            enabled: true,
            tooltip: None,
            value: None,
            is_on: None,
            is_ticking: false,
            message: None,
        }
    }

    /// The same control with another type of message.
    fn map<N>(self, convert: impl Fn(M) -> N) -> Control<N> {
        let Self { id, role, label, rect, enabled, tooltip, value, is_on, is_ticking, message } = self;
        Control { id, role, label, rect, enabled, tooltip, value, is_on, is_ticking, message: message.map(convert) }
    }

    /// The part of a slider along which its knob moves.
    pub fn slider_track(&self) -> Rect {
        self.rect.pad(self.rect.height / 2, self.rect.height * 7 / 20)
    }

    /// Says where on a slider the pointer is, from 0 to 1.
    pub fn slider_share(&self, at: Pixel) -> f64 {
        let track = self.slider_track();
        (f64::from(at.x - track.x) / f64::from(track.width.max(1))).clamp(0.0, 1.0)
    }

    /// Shows the label when the control is pointed at.
    pub fn with_tooltip(self) -> Self {
        Self { tooltip: Some(self.label.clone()), ..self }
    }
}

/// Where the pointer and the keyboard's focus are.
#[derive(Clone, Debug, Default)]
pub struct Interaction {
    pub pointer: Option<Pixel>,
    /// The pointer has moved freely since its last press or release.
    pub is_aiming: bool,
    pub pressed: Option<ControlId>,
    pub focus: Option<ControlId>,
    /// The focus shows from the first key on, until the pointer is used.
    pub shows_focus: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub fn of_key(name: &str) -> Option<Self> {
        match name {
            "Left" => Some(Self::Left),
            "Right" => Some(Self::Right),
            "Up" => Some(Self::Up),
            "Down" => Some(Self::Down),
            _ => None,
        }
    }

    pub fn step(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }
}

/// One frame of a screen: what to draw, and the controls in the order in which Tab visits them.
pub struct Scene<M> {
    pub items: Vec<Item>,
    pub controls: Vec<Control<M>>,
    pub title: String,
    /// While a screen reader listens, these are all the texts that are drawn, whole and with their places.
    pub texts: Vec<(String, Rect)>,
    /// The cells that have one of the coach's marks, with its name while a screen reader listens. The main one is last.
    pub marks: Vec<(Cell, String)>,
}

impl<M> Default for Scene<M> {
    fn default() -> Self {
        Self { items: Vec::new(), controls: Vec::new(), title: String::new(), texts: Vec::new(), marks: Vec::new() }
    }
}

impl<M> Scene<M> {
    /// The same scene with another type of message.
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Scene<N> {
        let Self { items, controls, title, texts, marks } = self;
        let controls = controls.into_iter().map(|control| control.map(&convert)).collect();
        Scene { items, controls, title, texts, marks }
    }

    /// The controls that can be pressed.
    pub fn usable(&self) -> impl DoubleEndedIterator<Item = &Control<M>> {
        self.controls.iter().filter(|control| control.enabled && control.role != Role::Card)
    }

    pub fn usable_at(&self, at: Pixel) -> Option<&Control<M>> {
        self.usable().rfind(|control| control.rect.contains(at))
    }

    /// The nearest control that a finger has missed by no more than `reach` pixels.
    pub fn usable_near(&self, at: Pixel, reach: i32) -> Option<&Control<M>> {
        let miss = |rect: Rect| {
            [rect.x - at.x, at.x - rect.right(), rect.y - at.y, at.y - rect.bottom()].into_iter().fold(0, i32::max)
        };
        self.focusable().filter(|control| miss(control.rect) <= reach).min_by_key(|control| miss(control.rect))
    }

    pub fn usable_by_id(&self, id: &str) -> Option<&Control<M>> {
        self.usable().find(|control| control.id == id)
    }

    /// Returns what pressing the control with this id sends.
    pub fn into_message(self, id: &str) -> Option<M> {
        self.controls.into_iter().find(|control| control.enabled && control.id == id)?.message
    }

    pub fn focusable(&self) -> impl DoubleEndedIterator<Item = &Control<M>> {
        self.usable().filter(|control| !matches!(control.role, Role::Area | Role::Map))
    }

    /// Says where Tab moves the focus.
    pub fn next_focus(&self, focus: Option<&str>) -> Option<ControlId> {
        let after = self.focusable().skip_while(|control| Some(&*control.id) != focus).nth(1);
        after.or(self.focusable().next()).map(|control| control.id.clone())
    }

    /// Says where shift+Tab moves the focus.
    pub fn previous_focus(&self, focus: Option<&str>) -> Option<ControlId> {
        let before = self.focusable().rev().skip_while(|control| Some(&*control.id) != focus).nth(1);
        before.or(self.focusable().next_back()).map(|control| control.id.clone())
    }

    /// Says where an arrow key moves the focus: along its row, or to the nearest control of the next row.
    pub fn focus_towards(&self, focus: Option<&str>, direction: Direction) -> Option<ControlId> {
        let Some(focused) = focus.and_then(|id| self.usable_by_id(id)) else { return self.next_focus(None) };
        let from = focused.rect;
        let ahead = self.focusable().filter_map(|control| {
            let to = control.rect;
            let aside_x = (to.centre().x - from.centre().x).abs();
            let aside_y = (to.centre().y - from.centre().y).abs();
            let (gap, penalty) = match direction {
                Direction::Left => (from.x - to.right(), 50 * aside_y),
                Direction::Right => (to.x - from.right(), 50 * aside_y),
                Direction::Up => (from.y - to.bottom(), aside_x / 16),
                Direction::Down => (to.y - from.bottom(), aside_x / 16),
            };
            (gap >= 0).then_some((gap + penalty, control))
        });
        let nearest = ahead.min_by_key(|&(cost, _)| cost).map_or(focused, |(_, control)| control);
        Some(nearest.id.clone())
    }
}
