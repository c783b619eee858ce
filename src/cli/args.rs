use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgGroup, Args, CommandFactory, FromArgMatches, Id, Parser, Subcommand};
use jiff::civil::Date;

use crate::advise::{Effort, Stage};
use crate::board::{Cell, Level, Size, Spec};
use crate::coach::Technique;
use crate::generate::{Daily, FirstClick, Grade, Luck, Mode};
use crate::language::Language;
use crate::store::{Settings, StoredName};

#[derive(Parser)]
#[command(name = "minesweeper", version, about)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
    /// Keep settings and games in this folder
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    /// The language, for this run
    #[arg(long, ignore_case = true, global = true, value_parser = language_parser())]
    pub lang: Option<Language>,
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    let choices = Language::all().map(|language| {
        PossibleValue::new(language.tag()).help(match language {
            Language::System => "That of the system's locale",
            Language::Chosen(translation) => translation.name,
        })
    });
    PossibleValuesParser::new(choices).map(|tag| Language::tagged(&tag).expect("it is one of the choices"))
}

impl Cli {
    /// Like `parse`, but an option for playing that stands before a subcommand is refused, not ignored.
    pub fn read() -> Self {
        let matches = Self::command().get_matches();
        let is_given = |id: &&Id| {
            !["data_dir", "lang"].contains(&id.as_str())
                && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
        };
        if let Some(name) = matches.subcommand_name()
            && matches.ids().any(|id| is_given(&id))
        {
            usage(format!("the options of `{name}` go after it")).exit();
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Deal boards and print them
    Generate(GenerateArgs),
    /// Print the exact chance of a mine under every covered cell
    Solve(PositionArgs),
    /// Print the easiest safe move and its proof, or else the safest guess
    Hint(PositionArgs),
    /// Print the best move, which with nothing safe is the guess that wins most often
    Advise(AdviseArgs),
    /// Read the position in screenshots of any Minesweeper
    Scan(ScanArgs),
    /// Let the engine play whole games, and print how many it wins
    Simulate(SimulateArgs),
    /// Print drills of one technique, or your own mistakes that are due
    Drill(DrillArgs),
    /// Print how each technique is coming along, and which to train next
    Progress(JsonArgs),
    /// Print statistics for each size and mode
    Stats(StatsArgs),
    /// List your games, oldest first
    History(JsonArgs),
    /// Delete games from the history
    Delete(DeleteArgs),
    /// Add replays, or the games of another database, to the history
    Import(ImportArgs),
    /// Copy the whole history into one file, which `import` takes in
    Backup(BackupArgs),
    /// Print the statistics, the verdict and the guesses of replays
    Review(ReviewArgs),
    /// Write a replay, or a stored game, as EVF 4
    Export(ExportArgs),
    /// Play games for the scripts that tune the engine
    #[command(hide = true)]
    Train(TrainArgs),
    /// Print the manual page
    #[command(hide = true)]
    Manual,
    /// Print a shell's completions
    #[command(hide = true)]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
#[command(group(ArgGroup::new("which").required(true).args(["technique", "due", "list"])))]
pub struct DrillArgs {
    /// Positions in which this is the easiest way to a safe cell; with `endgame`, nothing is safe
    #[arg(long, value_name = "T", ignore_case = true, value_parser = name_parser::<Technique>())]
    pub technique: Option<Technique>,
    /// Your own mistakes that are due
    #[arg(long)]
    pub due: bool,
    /// Name the techniques that find a safe cell, in the order of the course
    #[arg(long)]
    pub list: bool,
    /// How many drills [default: 1, or all that are due]
    #[arg(long, value_name = "N", conflicts_with = "list")]
    pub count: Option<usize>,
    /// The same seed gives the same drills
    #[arg(long, value_name = "N", conflicts_with_all = ["due", "list"])]
    pub seed: Option<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// Replays in AVF, RMV, MVF, EVF, EVFS or RAWVF, or folders of them
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Print a row a game, as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct ImportArgs {
    /// Replays, folders of them, or games databases; a database's own games become yours
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// The replays are your own, and count in your records
    #[arg(long)]
    pub mine: bool,
    /// Print the counts as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct BackupArgs {
    /// The file to write; `-` is standard output
    #[arg(value_name = "OUT.sqlite")]
    pub out: PathBuf,
    /// Overwrite the file if it exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct ExportArgs {
    /// The replay to read and the file to write; with --last or --id, only the file to write
    #[arg(required = true, num_args = 1..=2, value_names = ["FILE", "OUT.evf"])]
    pub files: Vec<PathBuf>,
    /// Export the last game that you won or lost
    #[arg(long)]
    pub last: bool,
    /// Export the game that `history` lists with this id
    #[arg(long, conflicts_with = "last")]
    pub id: Option<i64>,
    /// Overwrite the file if it exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct JsonArgs {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct StatsArgs {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Print every game, as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct DeleteArgs {
    /// The games' ids, as `history` lists them
    #[arg(required = true, value_name = "ID")]
    pub ids: Vec<i64>,
}

#[derive(Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    pub deal: DealArgs,
    /// The first click [default: the centre]
    #[arg(long, value_name = "C,R", value_parser = parse_cell, conflicts_with = "daily")]
    pub start: Option<Cell>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PositionArgs {
    /// A file of one or more positions; `-` is standard input
    pub positions: PathBuf,
    /// The mine total, for a position that states none
    #[arg(long, value_name = "N")]
    pub mines: Option<usize>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ScanArgs {
    /// PNG or JPEG files; `-` is standard input
    #[arg(required = true, value_name = "PICTURE")]
    pub pictures: Vec<PathBuf>,
    /// The mine total, which is not read from the picture
    #[arg(long, value_name = "N")]
    pub mines: Option<usize>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct AdviseArgs {
    #[command(flatten)]
    pub positions: PositionArgs,
    /// How hard to think
    #[arg(long, ignore_case = true, default_value = "deep")]
    pub effort: Effort,
}

#[derive(Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    pub deal: DealArgs,
    /// The first click [default: the centre]
    #[arg(long, value_name = "C,R", value_parser = parse_cell, conflicts_with = "daily")]
    pub start: Option<Cell>,
    /// How many games
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub count: u64,
    /// How hard to think
    #[arg(long, ignore_case = true, default_value = "quick")]
    pub effort: Effort,
    /// How many games to play at once, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// First print each game as a line of JSON
    #[arg(long)]
    pub trace: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct TrainArgs {
    #[command(flatten)]
    pub deal: DealArgs,
    #[arg(long, value_name = "C,R", value_parser = parse_cell)]
    pub start: Cell,
    #[arg(long, value_name = "N")]
    pub count: usize,
    /// Leave out the ideas after this one
    #[arg(long, default_value = "narrow-endgames")]
    pub stage: Stage,
    /// Print lessons from positions with at least so many open cells, and not the games' weights
    #[arg(long, value_name = "CELLS")]
    pub lessons: Option<usize>,
    /// Play the close choices of each game out so many times, and print those contests
    #[arg(long, value_name = "ROUNDS", conflicts_with = "lessons")]
    pub contests: Option<usize>,
}

#[derive(Args)]
pub struct PlayArgs {
    /// A replay, a board, a position or a screenshot to open
    #[arg(conflicts_with_all = ["level", "size", "board", "code", "daily"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub deal: DealArgs,
    /// Play exactly this layout: rows of `*` (mine) and `.` (safe)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "size", "daily"])]
    pub board: Option<PathBuf>,
    /// Open a position or a screenshot on the analysis board
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "level", "size", "board", "code", "daily"])]
    pub analyse: Option<PathBuf>,
    /// Play a share code or a PTTACG link; `-` reads the code from standard input
    #[arg(long, conflicts_with_all = ["level", "size", "board", "daily"], allow_hyphen_values = true)]
    pub code: Option<String>,
    /// Name a file that cannot be opened in the window, since a double click has no terminal
    #[arg(long, hide = true)]
    pub from_desktop: bool,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Take input from a script instead of the player; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Run the script without a display
    #[arg(long, requires = "script")]
    pub headless: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct DealArgs {
    /// A standard board
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    pub level: Option<Level>,
    /// A custom board, with sides of 1 to 1000
    #[arg(long, value_name = "WxH", requires = "mines")]
    pub size: Option<Size>,
    /// The mines on a custom board, from 0 to W*H-1
    #[arg(long, value_name = "N", requires = "size")]
    pub mines: Option<usize>,
    /// How mines are dealt
    #[arg(long, ignore_case = true)]
    pub mode: Option<Mode>,
    /// The hardest reasoning that a no-guess board needs
    #[arg(long, ignore_case = true, value_parser = name_parser::<Option<Grade>>().map(Logic))]
    pub logic: Option<Logic>,
    /// A needless guess always loses; for no-guess and fair
    #[arg(long)]
    pub strict: bool,
    /// The board of that day, or of today
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    #[arg(conflicts_with_all = ["level", "size", "mines", "mode", "logic", "strict", "first_click", "seed"])]
    pub daily: Option<Option<Date>>,
    /// With --daily, the small board of that day
    #[arg(long, requires = "daily")]
    pub small: bool,
    /// What the first click finds, in fair and classic mode
    #[arg(long, ignore_case = true)]
    pub first_click: Option<FirstClick>,
    /// The same seed, settings and first click give the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// A grade, or `any`.
#[derive(Clone, Copy, PartialEq)]
pub struct Logic(Option<Grade>);

fn name_parser<T: StoredName + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.stored_name()))
        .map(|name| T::from_stored_name(&name).expect("it is one of the choices"))
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|date| date.year() >= 1000);
    date.ok_or("a date is a day of the calendar, written YYYY-MM-DD, such as 2026-03-01")
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let cell = || {
        let (column, row) = text.split_once(',')?;
        Some(Cell::new(column.trim().parse().ok()?, row.trim().parse().ok()?))
    };
    cell().ok_or("a cell is written COLUMN,ROW, such as 4,0")
}

/// An error that ends the program as wrong usage.
pub fn usage(cause: impl std::fmt::Display) -> clap::Error {
    Cli::command().error(ErrorKind::ValueValidation, cause)
}

impl DealArgs {
    pub fn spec(&self) -> Result<Option<Spec>, clap::Error> {
        let custom =
            self.size.zip(self.mines).map(|(size, mines)| Spec::new(size, mines)).transpose().map_err(usage)?;
        Ok(custom.or(self.level.map(Level::spec)))
    }

    pub fn chooses_board(&self) -> bool {
        *self != Self::default()
    }

    pub fn apply(&self, settings: &mut Settings) -> Result<(), clap::Error> {
        settings.board = self.spec()?.unwrap_or(settings.board);
        settings.mode = self.mode.unwrap_or(settings.mode);
        if let Some(Logic(logic)) = self.logic {
            if let Some(mode) = self.mode
                && logic.is_some()
                && !mode.is_no_guess()
            {
                return Err(usage(format!(
                    "only no-guess boards have a grade, so `--logic` cannot go with `--mode {}`",
                    mode.name()
                )));
            }
            settings.logic = logic;
            settings.mode = if logic.is_some() { Mode::NoGuess } else { settings.mode };
        }
        if self.strict && self.mode == Some(Mode::Classic) {
            return Err(usage("`--strict` goes with `--mode no-guess` or `--mode fair`"));
        } else if self.strict && settings.mode == Mode::Classic {
            settings.mode = Mode::NoGuess;
        }
        settings.strict |= self.strict;
        if (self.strict || self.mode == Some(Mode::Fair)) && settings.is_too_large(settings.board) {
            return Err(usage(format!(
                "fair and strict games have up to {} cells, and {} is larger",
                Luck::MAX_CELLS,
                settings.board.size()
            )));
        }
        settings.first_click = self.first_click.unwrap_or(settings.first_click);
        Ok(())
    }

    pub fn daily(&self) -> Option<Daily> {
        let date = self.daily?.unwrap_or_else(|| super::games::now().today());
        Some(Daily { date, is_small: self.small })
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(rand::random)
    }
}
