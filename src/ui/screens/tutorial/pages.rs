//! What the lesson teaches, a page at a time. Each page asks only for what it or an earlier one has shown.

use std::sync::Arc;

use crate::board::{Cell, Minefield, Spec, Tile};

use crate::game::{Game, Move, Phase};
use crate::generate::{Mode, Recipe};
use crate::replay::{Event, Input, Options, Replay};
use crate::ui::board::Highlight;
use crate::words::Msg;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// Open any cell of a board that is not dealt yet.
    Start,
    Read,
    Open(Cell),
    Flag(Cell),
    Chord,
    Clear,
}

impl Task {
    pub fn is_done(self, game: &Game) -> bool {
        match self {
            Self::Start => game.has_opened(),
            Self::Read => true,
            Self::Open(cell) => game.tile(cell).number().is_some(),
            Self::Flag(cell) => game.tile(cell) == Tile::FLAG,
            Self::Chord => matches!(game.last_move(), Some(Move::Chord(_))),
            Self::Clear => game.phase() == Phase::Won,
        }
    }

    /// What to say about a move that is no mistake, but would spoil the exercise; `None` where it may stand.
    pub fn objection(self, made: Move) -> Option<Msg> {
        match (self, made) {
            (Self::Flag(cell), Move::Mark { cell: marked, .. }) if marked == cell => None,
            (Self::Flag(_), _) => Some(Msg::TutorialFlagInstead),
            (Self::Chord, Move::Chord(_)) => None,
            (Self::Chord, _) => Some(Msg::TutorialChordInstead),
            (Self::Open(cell), Move::Mark { cell: marked, .. }) if marked == cell => Some(Msg::TutorialOpenInstead),
            _ => None,
        }
    }
}

pub struct Page {
    pub text: Msg,
    /// What is said once the task is done.
    pub praise: Msg,
    pub task: Task,
    /// Empty for a board that the first click deals.
    rows: &'static str,
    /// Played for the player.
    given: &'static [Input],
    pub highlights: &'static [(Cell, Highlight)],
}

const fn at(column: u16, row: u16) -> Cell {
    Cell::new(column, row)
}

pub const PAGES: [Page; 7] = [
    Page {
        text: Msg::TutorialGoal,
        praise: Msg::TutorialGoalDone,
        task: Task::Start,
        rows: "",
        given: &[],
        highlights: &[],
    },
    Page {
        text: Msg::TutorialNumber,
        praise: Msg::TutorialNumber,
        task: Task::Read,
        rows: ".....\n.*...\n...*.\n.....\n.....",
        given: &[Input::OpenKey(at(2, 2))],
        highlights: &[
            (at(1, 1), Highlight::MINE),
            (at(2, 1), Highlight::DOTTED),
            (at(3, 1), Highlight::DOTTED),
            (at(1, 2), Highlight::DOTTED),
            (at(3, 2), Highlight::MINE),
            (at(1, 3), Highlight::DOTTED),
            (at(2, 3), Highlight::DOTTED),
            (at(3, 3), Highlight::DOTTED),
            (at(2, 2), Highlight::CIRCLED),
        ],
    },
    Page {
        text: Msg::TutorialDeduce,
        praise: Msg::TutorialDeduceDone,
        task: Task::Open(at(4, 2)),
        rows: ".....\n.....\n...*.",
        given: &[Input::OpenKey(at(0, 0))],
        highlights: &[(at(2, 2), Highlight::CIRCLED), (at(4, 1), Highlight::HEXAGON)],
    },
    Page {
        text: Msg::TutorialFlags,
        praise: Msg::TutorialFlagsDone,
        task: Task::Flag(at(1, 0)),
        rows: ".*...\n.....\n.....",
        given: &[Input::OpenKey(at(4, 2))],
        highlights: &[(at(2, 0), Highlight::CIRCLED)],
    },
    Page {
        text: Msg::TutorialChord,
        praise: Msg::TutorialChordDone,
        task: Task::Chord,
        rows: "*.*.*\n.....\n.....\n*...*",
        given: &[Input::OpenKey(at(2, 1)), Input::FlagKey(at(2, 0))],
        highlights: &[(at(2, 1), Highlight::CIRCLED)],
    },
    Page {
        text: Msg::TutorialPairs,
        praise: Msg::TutorialPairsDone,
        task: Task::Open(at(2, 2)),
        rows: ".....\n.....\n.*..*\n..*..",
        given: &[Input::OpenKey(at(0, 0))],
        highlights: &[
            (at(0, 1), Highlight::CIRCLED),
            (at(1, 1), Highlight::HEXAGON),
            (at(0, 2), Highlight::DOTTED),
            (at(1, 2), Highlight::DOTTED),
        ],
    },
    Page {
        text: Msg::TutorialLast,
        praise: Msg::TutorialDone,
        task: Task::Clear,
        rows: "......\n......\n...*..\n*....*",
        given: &[Input::OpenKey(at(0, 0))],
        highlights: &[],
    },
];

impl Page {
    /// The page's game as the player finds it.
    pub fn replay(&self, options: Options) -> Replay {
        let field = (!self.rows.is_empty())
            .then(|| Arc::new(Minefield::read(self.rows.as_bytes()).expect("the pages are sound")));
        let spec = field.as_ref().map_or_else(|| Spec::of(8, 6, 9).expect("it is a legal board"), |field| field.spec());
        let recipe = Recipe::new(spec, Mode::NoGuess, 1);
        // Clicks that flag by themselves are not what the lesson teaches.
        let mut replay = Replay::new(recipe, field, Options { flag_by_click: false, ..options });
        replay.events = self.given.iter().chain(&[Input::TakeOver]).map(|&input| Event { ms: 0, input }).collect();
        replay
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Claim, Hint, explain, hint};
    use crate::solver::solve;

    #[test]
    fn each_task_can_be_proven_and_is_not_done_at_the_start() {
        for (index, page) in PAGES.iter().enumerate() {
            let game = page.replay(Options::default()).play_all().game().clone();
            assert_eq!(
                (game.phase(), page.task.is_done(&game)),
                (Phase::Playing, page.task == Task::Read),
                "page {index}"
            );
            let solution = solve(&game.position()).unwrap();
            match page.task {
                Task::Open(cell) => assert!(solution.safe().contains(&cell), "page {index}"),
                Task::Flag(cell) => assert!(solution.mines().contains(&cell), "page {index}"),
                _ => {}
            }
        }
    }

    #[test]
    fn the_last_board_needs_only_what_was_taught() {
        let mut game = PAGES[PAGES.len() - 1].replay(Options::default()).play_all().game().clone();
        while let Ok(Some(Hint::Safe(proof))) = hint(&game.position(), None, true, &Default::default()) {
            for statement in explain(&proof, &game.position()).concat() {
                let is_taught = match statement.claim {
                    Claim::Pair(message, _) => message == Msg::StepInside,
                    Claim::Number(message, ..) => message == Msg::StepSatisfied,
                    Claim::Need(message, ..) => matches!(message, Msg::StepCornered | Msg::StepCorneredReduced),
                    other => matches!(other, Claim::Pattern(..)),
                };
                assert!(is_taught);
            }
            if !game.play(Move::Open(proof.cell)) {
                break;
            }
        }
        assert_eq!(game.phase(), Phase::Won);
    }
}
