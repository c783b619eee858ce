use crate::coach::Finding;

/// What the analysis shows beside the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Findings,
    Time,
    Pace,
}

#[derive(Clone, Copy)]
pub enum Command {
    PlayOrPause,
    StepBack,
    StepOn,
    ToStart,
    SeekMs(u64),
    /// The bare arrows belong to the replay, so the cursor takes them with ctrl.
    Cursor(i8, i8),
    /// So many steps faster.
    ChangeSpeed(isize),
    /// The slider acts while it is held, not when it is let go.
    Scrub,
    Visit(usize),
    PlayOn,
    Continue,
    PlayAgain,
    Share,
    Export,
    /// So many games on in the list that this one is from.
    OtherGame(isize),
    SwitchAnalysis,
    Show(Part),
    Example(Finding),
    SwitchTrail,
    SwitchWaste,
    SwitchZini,
    SwitchOdds,
}
