/// What a board is on the screen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Playing,
    /// Its board was made up for a lesson, or is a copy.
    Learning,
    Watching,
    /// Clicks change what its cells show.
    Editing,
}

impl Purpose {
    pub fn takes_input(self) -> bool {
        self != Self::Watching
    }
}
