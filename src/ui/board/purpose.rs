/// What a board is on the screen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Playing,
    /// Like playing, but its end is not dimmed.
    Learning,
    Watching,
}

impl Purpose {
    pub fn takes_input(self) -> bool {
        self != Self::Watching
    }
}
