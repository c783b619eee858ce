#[derive(Clone, Copy)]
pub enum Command {
    PlayOrPause,
    StepBack,
    StepOn,
    ToStart,
    ToEnd,
    TenthBack,
    TenthOn,
    Faster,
    Slower,
    /// After the fastest speed comes the slowest.
    NextSpeed,
    /// The slider acts while it is held, not when it is let go.
    Scrub,
    Visit(usize),
    VisitNext,
    PlayOn,
    Continue,
    PlayAgain,
    Share,
    Export,
}
