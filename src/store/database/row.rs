//! A row of the table `games`, read and written. A new figure needs a column, and a line in each direction here.

use rusqlite::Row;
use rusqlite::types::Value;

use crate::board::Spec;
use crate::formats::tidy_name;
use crate::generate::Daily;
use crate::replay::{BoardSource, Clicks, GameNotes};
use crate::store::game::{
    BoardHash, Ending, GameKey, LedgerTime, Life, Listed, MovesHash, Outcome, StoredGame, Summary,
};
use crate::store::names::StoredName;

/// The columns are read by position: by name, a long history takes several times as long.
macro_rules! columns {
    ($($column:ident)+) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        enum Column { $($column),+ }

        pub const SELECT: &str = concat!("SELECT ", stringify!($($column),+), " FROM games");
    };
}

columns!(
    id key width height mines mode source day is_early board_hash ending outcome loss_events studying moves moves_hash
    started_at began ended time_ms bbbv solved_bbbv zini left_clicks right_clicks chords no_flags
    paused resumed assisted practice rescues format own player
);

/// The condition for the games of the history.
pub const IS_LISTED: &str = "ending IN ('won', 'lost', 'abandoned')";

pub fn number<T: TryFrom<i64>>(row: &Row, column: impl rusqlite::RowIndex) -> Option<T> {
    row.get_ref(column).ok()?.as_i64().ok()?.try_into().ok()
}

pub fn text<'r>(row: &'r Row, column: impl rusqlite::RowIndex) -> Option<&'r str> {
    row.get_ref(column).ok()?.as_str().ok()
}

pub fn named<T: StoredName>(row: &Row, column: impl rusqlite::RowIndex) -> Option<T> {
    T::from_stored_name(text(row, column)?)
}

pub fn read(row: &Row) -> Option<Listed> {
    let whole = |column: Column| number::<i64>(row, column as usize);
    let count = |column: Column| number::<usize>(row, column as usize);
    let clicks = |column: Column| number::<u32>(row, column as usize).filter(|&clicks| clicks < u32::MAX / 3);
    let flag = |column: Column| whole(column).map(|value| value != 0);
    let word = |column: Column| text(row, column as usize);
    let life = match (word(Column::ending)?, count(Column::loss_events)) {
        ("playing", _) => Life::Playing,
        ("abandoned" | "practice", _) => Life::Abandoned,
        ("won", _) => Life::Won,
        ("lost", None) => Life::Lost,
        ("lost", Some(loss_events)) => Life::TakenBack { loss_events, is_left: !flag(Column::studying)? },
        ("deleted", _) => Life::Deleted {
            ending: named(row, Column::outcome as usize)?,
            moves: MovesHash { count: count(Column::moves)?, hash: whole(Column::moves_hash)? },
        },
        _ => return None,
    };
    let spec = Spec::of(count(Column::width)?, count(Column::height)?, count(Column::mines)?).ok()?;
    let source = match word(Column::source)? {
        "dealt" => BoardSource::Dealt,
        "daily" => word(Column::day)?
            .parse()
            .map_or(BoardSource::Elsewhere, |date| BoardSource::Daily(Daily::of_size(date, spec))),
        "file" => BoardSource::File,
        "code" => BoardSource::Code,
        "replay" => BoardSource::Replay,
        _ => BoardSource::Elsewhere,
    };
    let game = Summary {
        key: GameKey(whole(Column::key)?),
        spec,
        variant: named(row, Column::mode as usize)?,
        source,
        board: whole(Column::board_hash).map(BoardHash),
        life,
        outcome: named(row, Column::outcome as usize).unwrap_or(Outcome::Abandoned),
        started_at: whole(Column::started_at),
        is_early: flag(Column::is_early)?,
        began: LedgerTime(whole(Column::began)?),
        ended: LedgerTime(whole(Column::ended)?),
        time_ms: count(Column::time_ms)? as u64,
        bbbv: count(Column::bbbv)?,
        solved_bbbv: count(Column::solved_bbbv)?,
        zini: count(Column::zini).filter(|&zini| zini > 0),
        clicks: Clicks {
            left: clicks(Column::left_clicks)?,
            right: clicks(Column::right_clicks)?,
            chord: clicks(Column::chords)?,
        },
        no_flags: flag(Column::no_flags),
        notes: GameNotes {
            paused: flag(Column::paused)?,
            resumed: flag(Column::resumed)?,
            assisted: flag(Column::assisted)?,
            practice: flag(Column::practice)?,
            rescues: count(Column::rescues)?,
        },
        format: named(row, Column::format as usize),
        is_own: flag(Column::own)?,
    };
    Some(Listed { id: whole(Column::id)?, game, player: tidy_name(word(Column::player).unwrap_or_default()) })
}

/// Each column with its value, but for the id.
pub fn write(
    StoredGame { summary: game, replay, credit, previous }: &StoredGame,
    saved_at: i64,
) -> Vec<(&'static str, Value)> {
    let count = |count: usize| Value::from(count as i64);
    let word = |word: &str| Value::from(word.to_owned());
    let (source, day) = match game.source {
        BoardSource::Dealt => ("dealt", None),
        BoardSource::Daily(Daily { date, .. }) => ("daily", Some(date.to_string())),
        BoardSource::File => ("file", None),
        BoardSource::Code => ("code", None),
        BoardSource::Replay => ("replay", None),
        BoardSource::Elsewhere => ("elsewhere", None),
    };
    let (ending, outcome, moves) = match game.life {
        Life::Deleted { ending, moves } => ("deleted", ending.stored_name(), Some(moves)),
        life if game.notes.practice && life.ending() != Ending::Playing => {
            ("practice", game.outcome.stored_name(), None)
        }
        life => (life.ending().stored_name(), game.outcome.stored_name(), None),
    };
    let loss_events =
        if let Life::TakenBack { loss_events, .. } = game.life { count(loss_events) } else { Value::Null };
    vec![
        ("key", game.key.0.into()),
        ("width", count(game.spec.size().width())),
        ("height", count(game.spec.size().height())),
        ("mines", count(game.spec.mines())),
        ("mode", word(game.variant.stored_name())),
        ("source", word(source)),
        ("day", day.into()),
        ("is_early", game.is_early.into()),
        ("board_hash", game.board.map(|board| board.0).into()),
        ("ending", word(ending)),
        ("outcome", word(outcome)),
        ("loss_events", loss_events),
        ("studying", matches!(game.life, Life::TakenBack { is_left: false, .. }).into()),
        ("moves", moves.map(|moves| moves.count as i64).into()),
        ("moves_hash", moves.map(|moves| moves.hash).into()),
        ("started_at", game.started_at.into()),
        ("began", game.began.0.into()),
        ("ended", game.ended.0.into()),
        ("time_ms", (game.time_ms as i64).into()),
        ("bbbv", count(game.bbbv)),
        ("solved_bbbv", count(game.solved_bbbv)),
        ("zini", count(game.zini.unwrap_or(0))),
        ("left_clicks", game.clicks.left.into()),
        ("right_clicks", game.clicks.right.into()),
        ("chords", game.clicks.chord.into()),
        ("no_flags", game.no_flags.into()),
        ("paused", game.notes.paused.into()),
        ("resumed", game.notes.resumed.into()),
        ("assisted", game.notes.assisted.into()),
        ("practice", game.notes.practice.into()),
        ("rescues", count(game.notes.rescues)),
        ("format", word(game.format.map_or("", StoredName::stored_name))),
        ("own", game.is_own.into()),
        ("player", word(&credit.player)),
        ("program", word(&credit.program)),
        ("country", word(&credit.country)),
        ("mode_word", word(&credit.mode)),
        ("clock_ms", (replay.clock_ms as i64).into()),
        ("previous", previous.map(|key| key.0).into()),
        ("saved_at", saved_at.into()),
        ("repeated", false.into()),
    ]
}
