#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Recent,
    Best,
}

#[derive(Clone, Copy)]
pub enum Command {
    /// So many categories on.
    Category(isize),
    Show(Tab),
    /// So many pages on.
    Page(isize),
    Watch(i64),
    AskToClear,
    Clear,
    Keep,
}
