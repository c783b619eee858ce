use super::bounds::{self, BoundsForm};
use crate::coach::Finding;
use crate::play::Filter;
use crate::replay::Category;
use crate::store::{GameKey, SortKey, Summary};
use crate::ui::screens::screen::ScreenUi;

pub type HistoryUi<'a> = ScreenUi<'a, Command>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    /// The first page. The others are the tabs of "All games".
    Overview,
    Games,
    Progress,
    Records,
    Slowness,
}

/// What the player is asked about before it is deleted.
#[derive(Clone, Copy)]
pub enum Deletion {
    Game(Summary),
    Everything,
}

/// A list to choose from.
#[derive(Clone, Copy)]
pub enum Menu {
    Board,
    Source,
    Player,
}

/// A dialog over the page.
#[derive(Clone)]
pub enum Question {
    Delete(Deletion),
    /// The number is the page of its choices that is shown.
    Choose(Menu, usize),
    Bounds(BoundsForm),
}

#[derive(Clone)]
pub enum Command {
    /// Goes so many categories on.
    Category(isize),
    Board(Category),
    Show(Tab),
    /// Goes so many pages on.
    Page(isize),
    Filter(Filter),
    /// Goes to a field of the bounds, and opens their dialog if need be.
    SelectBound(usize),
    /// Puts these bounds in force, or else keeps their dialog open to say what is wrong.
    Narrow(bounds::Texts),
    Sort(SortKey),
    /// A game that is watched from the list has its place there.
    Watch(GameKey, Option<usize>),
    Example(GameKey, Finding),
    Continue(GameKey),
    SetOwn(GameKey, bool),
    Ask(Question),
    Confirm(Deletion),
    Keep,
}
