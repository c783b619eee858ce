//! A proof's statements in words.

use super::{Msg, Words, say};
use crate::board::{Cell, Position, Size, Tile};
use crate::coach::{CellRole, Claim, Label, Need, PairClaim, Statement, Sum};
use crate::game::Game;

/// What the player has before their eyes. A sentence about flags or the counter follows it.
#[derive(Clone, Copy)]
pub struct VisibleBoard<'a> {
    size: Size,
    tiles: &'a [Tile],
    /// The mines less the flags.
    pub counter: i64,
}

impl<'a> VisibleBoard<'a> {
    pub fn of_game(game: &'a Game) -> Self {
        Self { size: game.size(), tiles: game.tiles(), counter: game.mines_left() }
    }

    pub fn of_position(position: &'a Position) -> Self {
        let flags = position.tiles().iter().filter(|&&tile| tile == Tile::FLAG).count();
        Self::with_counter(position, position.mines() as i64 - flags as i64)
    }

    pub fn with_counter(position: &'a Position, counter: i64) -> Self {
        Self { size: position.size(), tiles: position.tiles(), counter }
    }

    /// For a statement about the mines that are `left`, counts the known mines without a flag, and the unproven flags.
    pub fn unflagged_and_unproven(&self, statement: &Statement, left: i64) -> (i64, i64) {
        let known = statement.cells.iter().filter(|&&(_, role)| role == CellRole::Counted);
        let unflagged = known.filter(|&&(cell, _)| !self.is_flagged(cell)).count() as i64;
        (unflagged, left + unflagged - self.counter)
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.tiles[self.size.index(cell)] == Tile::FLAG
    }
}

/// What is left of a number, with the subtraction where there is one.
fn worked_out(Need { shown, needed }: Need) -> String {
    if needed == shown {
        needed.to_string()
    } else {
        format!("{shown}\u{a0}−\u{a0}{}\u{a0}=\u{a0}{needed}", shown - needed)
    }
}

/// The terms and what they come to; a single one as it is.
fn added_up(terms: impl IntoIterator<Item = i64>) -> String {
    let terms: Vec<i64> = terms.into_iter().collect();
    let total = terms.iter().sum::<i64>().to_string();
    if terms.len() < 2 {
        return total;
    }
    format!("{} = {total}", terms.iter().map(i64::to_string).collect::<Vec<_>>().join(" + "))
}

impl Words {
    pub fn statement(&self, statement: &Statement, board: VisibleBoard) -> String {
        let claim = self.claim(statement, board);
        let safe = statement.cells.iter().filter(|&&(_, role)| role == CellRole::Proven { mine: false });
        match safe.filter(|&&(cell, _)| board.is_flagged(cell)).count() {
            0 => claim,
            wrong => self.join([claim, say!(self, StepWrongFlag, count = wrong)]),
        }
    }

    fn claim(&self, statement: &Statement, board: VisibleBoard) -> String {
        match statement.claim {
            Claim::Plain(message) => self.get(message),
            Claim::Number(message, shown, count) => {
                self.with(message, vec![("number", shown.into()), ("count", count.into())])
            }
            Claim::Need(message, need, label) => {
                let values = vec![
                    ("cells", self.group(label).into()),
                    ("mark", if label == Label::Second { "hexagon" } else { "circle" }.into()),
                    ("number", need.shown.into()),
                    ("known", (need.shown - need.needed).into()),
                    ("count", need.needed.into()),
                    ("sum", worked_out(need).into()),
                ];
                self.with(message, values)
            }
            Claim::Group(message, label, mines) => {
                self.with(message, vec![("cells", self.group(label).into()), ("count", mines.into())])
            }
            Claim::Pair(message, PairClaim { needs: [a, b], safe, mines }) => {
                let values = vec![
                    ("first", a.shown.into()),
                    ("second", b.shown.into()),
                    ("a", a.needed.into()),
                    ("b", b.needed.into()),
                    ("safe", safe.into()),
                    ("mines", mines.into()),
                ];
                self.with(message, values)
            }
            Claim::Pattern(message, name) => self.with(message, vec![("name", name.into())]),
            Claim::NeedsMore { shown, given, mines } => {
                say!(self, TrioNeedsMore, number = shown, given = given, count = mines)
            }
            Claim::MinesLeft(left) => self.mines_left(statement, left, board),
            Claim::Count(ref sum) => self.count(sum),
            Claim::CountFails(ref sum) => self.count_fails(sum),
            Claim::Case(ref path) => {
                let label = path.iter().map(u8::to_string).collect::<Vec<_>>().join(".");
                let message = if path.last() == Some(&1) { Msg::FirstCase } else { Msg::SecondCase };
                self.with(message, vec![("case", label.into())])
            }
            Claim::SupposedNeeds([a, b]) => {
                say!(self, SupposedNeeds, first = a.shown, second = b.shown, a = worked_out(a), b = worked_out(b))
            }
        }
    }

    fn group(&self, label: Label) -> String {
        match label {
            Label::First => self.get(Msg::CellsDotted),
            Label::Second => self.get(Msg::CellsStriped),
            Label::Letter(letter) => say!(self, CellsLettered, letter = letter.to_string()),
        }
    }

    /// Leads from the counter, which takes every flag on trust and knows no unflagged mine, to the mines that are left.
    fn mines_left(&self, statement: &Statement, left: i64, board: VisibleBoard) -> String {
        let (unflagged, unproven) = board.unflagged_and_unproven(statement, left);
        if unflagged == 0 && unproven == 0 {
            return say!(self, CounterPlain, left = left);
        }
        let mut sentences = vec![say!(self, CounterShows, counter = board.counter)];
        let mut sum = board.counter.to_string();
        if unproven > 0 {
            sentences.push(say!(self, CounterUnproven, count = unproven));
            sum += &format!(" + {unproven}");
        }
        if unflagged > 0 {
            sentences.push(say!(self, CounterUnflagged, count = unflagged));
            sum += &format!(" − {unflagged}");
        }
        sentences.push(say!(self, CounterLeft, sum = format!("{sum} = {left}"), left = left));
        self.join(sentences)
    }

    fn count(&self, &Sum { ref groups, elsewhere, left, .. }: &Sum) -> String {
        let sum = added_up(groups.iter().map(|group| group.mines));
        match (groups.len(), elsewhere) {
            (0, None) => self.get(Msg::CountNoneLeft),
            (0, Some(_)) => say!(self, CountAllLeft, count = left),
            (1, None) => say!(self, CountOneGroup, left = left),
            (_, None) => say!(self, CountGroups, sum = sum),
            (_, Some(others)) => {
                say!(self, CountRestMines, sum = sum, left = left, most = left - others, others = others)
            }
        }
    }

    fn count_fails(&self, &Sum { ref groups, elsewhere, supposed, left }: &Sum) -> String {
        let parts = [supposed].into_iter().filter(|&count| count > 0).chain(groups.iter().map(|group| group.mines));
        match elsewhere {
            None => say!(self, CountExceeded, sum = added_up(parts), left = left),
            Some(others) => say!(self, CountUnmet, sum = added_up(parts.chain([others])), others = others, left = left),
        }
    }
}
