use crate::store::GameKey;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Recent,
    Best,
}

/// What the player is asked about before it is deleted.
#[derive(Clone, Copy)]
pub enum Deletion {
    /// The game with this id.
    Game(i64),
    Everything,
}

#[derive(Clone, Copy)]
pub enum Command {
    /// So many categories on.
    Category(isize),
    Show(Tab),
    /// So many pages on.
    Page(isize),
    Watch(GameKey),
    Continue(GameKey),
    Ask(Deletion),
    Confirm(Deletion),
    Keep,
}
