//! The commands of a player who presses keys at random.

use std::path::PathBuf;

use jiff::civil::date;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::board::{Cell, Diagram, Minefield, Spec};
use crate::coach::Technique;
use crate::formats::Code;
use crate::generate::{Daily, FirstClick};
use crate::play::import::Request;
use crate::play::{
    Command, Filter, GameCommand, HistoryCommand, ImportCommand, PracticeCommand, Query, Recording, Session, Start,
};
use crate::replay::{Input, Point, Replay};
use crate::store::{Settings, Summary};
use crate::testing::inputs;

pub type Dice = Xoshiro256PlusPlus;

pub fn specs() -> [Spec; 2] {
    [Spec::of(7, 6, 9).unwrap(), Spec::of(9, 9, 16).unwrap()]
}

pub struct Player<'a> {
    pub session: &'a Session,
    pub dice: &'a mut Dice,
    /// These are the backups and the replays that either computer has written.
    pub files: &'a [PathBuf],
}

type Maker = fn(&mut Player) -> Option<Command>;

/// A row has a command's name, its weight, its pattern and the way to make one. A command without a row does not compile.
macro_rules! every_command {
    ($($name:literal $weight:literal $pattern:pat => |$player:pat_param| $make:expr,)+) => {
        pub const COMMANDS: &[(&str, u32, Maker)] = &[$(($name, $weight, |$player| Some($make.into()))),+];

        pub fn name_of(command: &Command) -> &'static str {
            match command {
                $($pattern => $name),+
            }
        }
    };
}

every_command! {
    "input" 90 Command::Game(GameCommand::Input(_)) => |player| GameCommand::Input(player.moves()),
    "cancel deal" 1 Command::Game(GameCommand::CancelDeal) => |_| GameCommand::CancelDeal,
    "interrupt" 1 Command::Game(GameCommand::Interrupt) => |_| GameCommand::Interrupt,
    "hide" 2 Command::Game(GameCommand::Hide(_)) => |player| GameCommand::Hide(player.dice.random_ratio(1, 4)),
    "new game" 6 Command::Start(Start::NewGame) => |_| Start::NewGame,
    "size" 2 Command::Start(Start::Size(_)) => |player| Start::Size(*specs().choose(player.dice)?),
    "other mode" 1 Command::Start(Start::OtherMode) => |_| Start::OtherMode,
    "again" 2 Command::Start(Start::Again) => |_| Start::Again,
    "board of" 1 Command::Start(Start::BoardOf(_)) => |player| Start::BoardOf(player.recording()?.replay),
    "layout" 1 Command::Start(Start::Layout(_)) => |_| Start::Layout(Minefield::read(&b"*.*....\n..*....\n*.....*"[..]).ok()?),
    "code" 1 Command::Start(Start::Code(_)) => |player| Start::Code(Code::of(player.session.live().replay())?.into()),
    // The first of these Mondays has passed, and the second is still to come.
    "daily" 6 Command::Start(Start::Daily(_)) => |player| Start::Daily(Daily { date: date(2026, 3, *[2, 2, 9].choose(player.dice)?), is_small: player.dice.random() }),
    "practice" 3 Command::Start(Start::Practice(_)) => |player| Start::Practice(player.unfinished_part()?),
    "previous" 5 Command::Start(Start::Previous) => |_| Start::Previous,
    "continue" 7 Command::Start(Start::Continue(_)) => |player| Start::Continue(player.listed(Summary::can_be_continued)?.key),
    "settings" 1 Command::ChangeSettings(_) => |player| player.other_settings(),
    "delete" 4 Command::History(HistoryCommand::Delete(_)) => |player| HistoryCommand::Delete(player.listed(|_| true)?.key),
    "clear" 1 Command::History(HistoryCommand::Clear) => |player| player.dice.random_ratio(1, 3).then_some(HistoryCommand::Clear)?,
    "set own" 12 Command::History(HistoryCommand::SetOwn(..)) => |player| HistoryCommand::SetOwn(player.listed(Summary::is_from_file)?.key, player.dice.random()),
    "import" 10 Command::Import(ImportCommand::Start(_)) => |player| ImportCommand::Start(player.request()?),
    "cancel import" 1 Command::Import(ImportCommand::Cancel) => |_| ImportCommand::Cancel,
    "analyse" 1 Command::Analyse(_) => |player| Diagram::from(&player.session.live().game().position()),
    "study" 1 Command::Practice(PracticeCommand::Study) => |_| PracticeCommand::Study,
    "answer" 1 Command::Practice(PracticeCommand::Answer { .. }) => |player| PracticeCommand::Answer { technique: Technique::Single, mistake: None, is_right: player.dice.random(), ms: 900, sprint: None },
}

impl Player<'_> {
    pub fn command(&mut self) -> Option<Command> {
        let &(name, _, make) = COMMANDS.choose_weighted(self.dice, |&(_, weight, _)| weight).unwrap();
        make(self).inspect(|command| assert_eq!(name_of(command), name))
    }

    /// The moves are mostly sound, and now and then a mine, an undo or all that is left to win.
    fn moves(&mut self) -> Vec<Input> {
        let (timed, dice) = (self.session.live().timed(), &mut *self.dice);
        let game = timed.game();
        let mines: Vec<Cell> =
            game.size().cells().filter(|&cell| game.field().is_some_and(|field| field.is_mine(cell))).collect();
        let point = Point { x: dice.random_range(-8..120), y: dice.random_range(-8..104) };
        let mut moves = match dice.random_range(0..16) {
            _ if timed.is_paused() => vec![Input::Pause(false)],
            // With few seeds and one first click, boards come up again.
            _ if !timed.has_started() && dice.random_ratio(5, 6) => {
                vec![Input::OpenKey(timed.safe_start().unwrap_or(Cell::new(3, 2)))]
            }
            0 | 1 => mines.choose(dice).map(|&mine| Input::OpenKey(mine)).into_iter().collect(),
            2 => vec![Input::Undo],
            3..6 => inputs(game, 15, point),
            _ => inputs(game, dice.random_range(0..30), point),
        };
        // The session passes its own options to the game.
        moves.retain(|input| !matches!(input, Input::Options(_)));
        moves
    }

    fn unfinished_part(&mut self) -> Option<Replay> {
        let replay = self.session.live().replay();
        let part = replay.cut_to(self.dice.random_range(0..=replay.events.len()));
        (part.field.is_some() && part.play_all().final_measures().is_none()).then_some(part)
    }

    fn other_settings(&mut self) -> Settings {
        let mut settings = self.session.settings().clone();
        settings.first_click = if self.dice.random() { FirstClick::Opening } else { FirstClick::Safe };
        settings.options.question_marks = self.dice.random();
        settings
    }

    fn request(&mut self) -> Option<Request> {
        Some(Request {
            paths: vec![self.files.choose(self.dice)?.clone()],
            are_own: self.dice.random(),
            only_players: None,
        })
    }

    /// A game of some category, as the history's list shows it.
    fn listed(&mut self, is_wanted: fn(&Summary) -> bool) -> Option<Summary> {
        let filter = Filter { shows_restarts: true, ..Filter::default() };
        let page = |category| {
            self.session.library().page(Query { filter: filter.clone(), ..Query::new(category) }, 0, 1000).finish().ok()
        };
        let category = *page(self.session.live().replay().category())?.categories.choose(self.dice)?;
        let games: Vec<Summary> = page(category)?.rows.into_iter().map(|row| row.game).filter(is_wanted).collect();
        games.choose(self.dice).copied()
    }

    pub fn recording(&mut self) -> Option<Recording> {
        let key = self.listed(|_| true)?.key;
        self.session.library().recording(key).finish().ok()?
    }
}
