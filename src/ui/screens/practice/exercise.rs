//! One drill on its board. A click is judged by what could be proven, and then taken back.

use crate::board::{Cell, Tile};
use crate::coach::{Drill, Insight, MistakeKind};
use crate::game::{Move, Phase};
use crate::generate::fitting;
use crate::play::PracticeCommand;
use crate::replay::{BoardChange, Event, Input, LiveGame, Options, Replay};
use crate::solver::solve;
use crate::store::Sprint;
use crate::ui::action::Action;
use crate::ui::board::{Advice, BoardView, Highlight, Purpose, Tool, Tutor};
use crate::ui::context::Context;
use crate::ui::screens::screen::Effect;
use crate::words::{Msg, Words, percent, say};

/// The second half of a double click must not answer the next drill.
pub const DOUBLE_CLICK_MS: u64 = 300;
/// The boards are small, and would otherwise get huge cells. This is in the interface's units.
const BOARD_HEIGHT: i32 = 480;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// The player opened this cell, which had this chance of a mine.
    Opened(Cell, f64),
    AskedForHint,
}

pub struct Exercise {
    pub drill: Drill,
    /// The id and the kind of the mistake that it was made from.
    pub mistake: Option<(i64, MistakeKind)>,
    pub live: LiveGame,
    pub view: BoardView,
    pub elapsed_ms: u64,
    /// Only the latest miss is kept.
    pub miss: Option<Miss>,
    pub solved: Option<Solved>,
    /// The last click was on this cell, which may have been in the drill before.
    pub clicked: Option<Cell>,
}

pub struct Solved {
    pub answer: Cell,
    pub ms: u64,
    /// A sprint has no time for it.
    pub insight: Option<Insight>,
}

impl Exercise {
    /// It keeps the view of the exercise `before` it, and with that the cursor and the flag mode.
    pub fn new(drill: Drill, before: Option<Self>, context: &Context) -> Option<Self> {
        let mut replay = Replay::of_position(&drill.position, fitting(&drill.position, 0, &Default::default()).ok()?);
        let options = Options { flag_by_click: false, ..context.settings().options };
        replay.events.extend([Input::Options(options), Input::TakeOver].map(|input| Event { ms: 0, input }));
        let live = LiveGame::new(replay, &context.jobs);
        let last_cell = before.as_ref().and_then(|before| before.clicked);
        let view = match before {
            Some(before) => before.view.for_next_game(live.timed()),
            None => BoardView::new(Purpose::Learning, live.timed(), |layout| layout.with_stage_up_to(BOARD_HEIGHT)),
        };
        Some(Self { drill, mistake: None, live, view, elapsed_ms: 0, miss: None, solved: None, clicked: last_cell })
    }

    pub fn input(&mut self, input: Input, context: &Context) {
        if self.solved.is_some() {
            return;
        }
        self.live.input(input);
        if matches!(self.live.take_changes().pop(), None | Some(BoardChange::Marked | BoardChange::TookBack(_))) {
            return;
        }
        let (opened, clicked) = (self.live.game().last_opened(), self.live.game().last_move().map(Move::cell));
        let is_double_click =
            std::mem::replace(&mut self.clicked, clicked) == clicked && self.elapsed_ms < DOUBLE_CLICK_MS;
        // Even the best guess may have met a mine.
        self.live = LiveGame::new(self.live.replay().cut_to(self.live.replay().given_events()), &context.jobs);
        match (opened.iter().find(|cell| !self.drill.answers.contains(cell)), opened.first()) {
            (None, Some(&answer)) => {
                self.solved = Some(Solved { answer, ms: self.elapsed_ms, insight: None });
                self.view.close_lesson(Phase::Playing);
            }
            (Some(&wrong), _) if !is_double_click => {
                let chance = solve(&self.drill.position).ok().and_then(|solution| solution.probability(wrong));
                self.miss = Some(Miss::Opened(wrong, chance.unwrap_or(1.0)));
                self.show_proof(2, context);
            }
            _ => {}
        }
    }

    /// Whether the first try was right, once there has been one.
    pub fn is_right(&self) -> Option<bool> {
        if self.miss.is_some() { Some(false) } else { self.solved.as_ref().map(|_| true) }
    }

    /// Stores the first try.
    pub fn answer(&self, is_right: bool, sprint: Option<Sprint>) -> Effect {
        let (technique, mistake) = (self.drill.technique, self.mistake.map(|(id, _)| id));
        Effect::play(PracticeCommand::Answer { technique, mistake, is_right, ms: self.elapsed_ms, sprint })
    }

    pub fn act(&mut self, action: Action, context: &Context) {
        match action {
            _ if self.solved.is_some() => {}
            Action::Hint if self.view.tutor.is_idle() => {
                self.miss.get_or_insert(Miss::AskedForHint);
                self.show_proof(1, context);
            }
            Action::Hint | Action::HintBack | Action::FlagProvenMines | Action::Undo => {
                for input in self.view.act(action, self.live.timed(), context) {
                    self.input(input, context);
                }
            }
            _ => {}
        }
    }

    /// Marks why the player's answer is right, and in an endgame that has been tried, what each guess would win.
    pub fn highlights(&self) -> Vec<(Cell, Highlight)> {
        if let Some(Solved { answer, insight: Some(insight), .. }) = &self.solved {
            let numbers = insight.numbers.iter().map(|&cell| (cell, Highlight::CIRCLED));
            let mines = insight.mines.iter().map(|&cell| (cell, Highlight::MINE));
            return numbers.chain(mines).chain([(*answer, Highlight::SAFE)]).collect();
        }
        let shown = if self.is_right().is_some() { self.drill.guesses() } else { &[] };
        let wins = |cell, chance| (cell, Highlight::Wins { chance, is_best: self.drill.answers.contains(&cell) });
        shown.iter().map(|guess| wins(guess.cell, guess.score)).collect()
    }

    /// What the player is to do, or what was wrong with their click. The first line is the point.
    pub fn task(&self, words: &Words) -> String {
        let wins =
            |cell| self.drill.guesses().iter().find(|guess| guess.cell == cell).map(|guess| percent(guess.score));
        let story = self.mistake.map(|(_, kind)| match kind {
            MistakeKind::Loss => Msg::DrillLoss,
            MistakeKind::NeedlessGuess => Msg::DrillGuess,
            MistakeKind::LongWait => Msg::DrillWait,
            MistakeKind::Slip => Msg::DrillSlip,
        });
        match (self.miss, wins(self.drill.answers[0])) {
            (Some(Miss::Opened(cell, _)), Some(best)) => {
                say!(words, DrillWorseGuess, own = wins(cell).unwrap_or("0".into()), best = best)
            }
            (Some(Miss::AskedForHint), _) => words.get(Msg::DrillHinted),
            (_, Some(_)) => words.get(Msg::DrillTaskGuess),
            (Some(Miss::Opened(_, 1.0)), None) => words.get(Msg::DrillMine),
            (Some(Miss::Opened(_, chance)), None) => say!(words, DrillRisk, percent = percent(chance)),
            (_, None) => {
                let flags = self.drill.position.tiles().contains(&Tile::FLAG).then_some(Msg::DrillFlags);
                let more = words.join(story.into_iter().chain(flags).map(|message| words.get(message)));
                format!("{}\n{more}", words.get(Msg::DrillTask))
            }
        }
    }

    /// A hint's first slide says that there is a safe cell, and its second where to look.
    fn show_proof(&mut self, skipped_slides: usize, context: &Context) {
        let Some(proof) = self.drill.proof().cloned() else { return };
        let position = self.drill.position.clone();
        self.view.close_lesson(Phase::Playing);
        self.view.tool = Tool::Open;
        self.view.tutor = Tutor::ask(&context.jobs, Purpose::Learning, |_| Some((position, Advice::safe_cell(proof))));
        for _ in 0..skipped_slides {
            self.view.tutor.next();
        }
    }
}
