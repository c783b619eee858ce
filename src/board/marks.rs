//! What the marks of a typed position mean.
//!
//! People write both an open blank and a covered cell as a dot, a dash or a square. Taking one for the other can call a
//! mine safe, so such a mark gets a meaning only where the other marks and the numbers leave it just one.

use super::{Cell, Size, Tile};

const COVERED: &str = "H■▪█▓";
/// These are covered too, but leave open which mark the other covered cells have.
const QUESTIONS: &str = "Q❓❔";
const FLAGS: &str = "FM🚩⛳🏴🏳⚑⚐💣旗雷";
/// The first of these that a position has is its covered cell, unless another mark is. The rest are flags.
const CLOSED: &str = "#?X*!";
/// With more unclear marks than this, the text is hardly a position.
const MOST_UNCLEAR: usize = 3;

/// The tile of a mark that has only one meaning.
pub fn plain_tile(mark: char) -> Option<Tile> {
    match mark.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(Tile::open(digit as u8 - b'0')),
        digit @ '０'..='８' => Some(Tile::open((digit as u32 - '０' as u32) as u8)),
        mark if COVERED.contains(mark) || QUESTIONS.contains(mark) => Some(Tile::COVERED),
        mark if FLAGS.contains(mark) => Some(Tile::FLAG),
        _ => None,
    }
}

/// Whether the mark is a letter that nobody uses for a cell, and so belongs to a word.
pub fn is_letter_of_word(mark: char) -> bool {
    mark.is_alphabetic() && plain_tile(mark).is_none() && !"XOUxou".contains(mark)
}

/// One way to take the unclear marks.
struct Reading {
    tiles: Vec<Tile>,
    /// One mark stands for blanks and one for covered cells, at most, and a space is the likeliest blank.
    is_usual: bool,
    has_unclear_blanks: bool,
}

impl Reading {
    fn new(marks: &[char], blanks: &[char], covered: &[char]) -> Self {
        let has = |tile| marks.iter().any(|&mark| plain_tile(mark) == Some(tile) && !QUESTIONS.contains(mark));
        let covered_marks = covered.len() + usize::from(has(Tile::COVERED));
        let closed = CLOSED.chars().find(|mark| covered_marks == 0 && marks.contains(mark));
        let tile = |&mark: &char| match plain_tile(mark) {
            Some(tile) => tile,
            None if blanks.contains(&mark) => Tile::open(0),
            None if covered.contains(&mark) || closed == Some(mark) => Tile::COVERED,
            None => Tile::FLAG,
        };
        Self {
            tiles: marks.iter().map(tile).collect(),
            is_usual: covered_marks <= 1
                && (blanks.is_empty() || !covered.contains(&' '))
                && blanks.len() + usize::from(has(Tile::open(0))) <= 1,
            has_unclear_blanks: !blanks.is_empty(),
        }
    }

    fn is_closed(&self, size: Size, cell: Cell) -> bool {
        self.tiles[size.index(cell)].number().is_none()
    }

    fn is_beside_blank(&self, size: Size, cell: Cell) -> bool {
        size.neighbours(cell).any(|near| self.tiles[size.index(near)] == Tile::open(0))
    }

    /// Whether each number and the total have room for their mines, with a move left to make.
    fn is_possible(&self, size: Size, mines: Option<usize>) -> bool {
        let can_be_mine: Vec<bool> =
            size.cells().map(|cell| self.is_closed(size, cell) && !self.is_beside_blank(size, cell)).collect();
        let room_around = |cell| size.neighbours(cell).filter(|&near| can_be_mine[size.index(near)]).count() as u8;
        let room = can_be_mine.iter().filter(|&&can| can).count();
        let closed = size.cells().filter(|&cell| self.is_closed(size, cell)).count();
        size.cells().all(|cell| self.tiles[size.index(cell)].number() <= Some(room_around(cell)))
            && self.tiles.contains(&Tile::COVERED)
            && mines.is_none_or(|mines| mines <= room && mines < closed)
    }

    /// In a real game, a blank has opened all its neighbours. This finds an unclear mark that is a blank beside one of the
    /// `closed` tiles. It may as well be a flag or a frame, and as a blank it would call its neighbours safe.
    fn stray_blank(&self, marks: &[char], size: Size, closed: &[Tile]) -> Option<char> {
        let is_unclear_blank = |index: usize| self.tiles[index] == Tile::open(0) && plain_tile(marks[index]).is_none();
        let is_stray = |&index: &usize| {
            is_unclear_blank(index)
                && size.neighbours(size.cell(index)).any(|near| closed.contains(&self.tiles[size.index(near)]))
        };
        (0..marks.len()).find(is_stray).map(|index| marks[index])
    }
}

/// The tile of each mark, or else a mark that can be read in two ways.
pub fn tiles(marks: &[char], size: Size, mines: Option<usize>) -> Result<Vec<Tile>, char> {
    let marks: Vec<char> = marks.iter().map(char::to_ascii_uppercase).collect();
    let mut unclear = arrayvec::ArrayVec::<char, MOST_UNCLEAR>::new();
    for &mark in marks.iter().filter(|&&mark| plain_tile(mark).is_none() && !CLOSED.contains(mark)) {
        if !unclear.contains(&mark) {
            unclear.try_push(mark).map_err(|_| mark)?;
        }
    }
    let reading = |choice: usize| {
        let taken = |as_blank| {
            (0..unclear.len()).filter(|bit| choice >> bit & 1 == as_blank).map(|bit| unclear[bit]).collect::<Vec<_>>()
        };
        Reading::new(&marks, &taken(1), &taken(0))
    };
    let mut readings: Vec<Reading> = (0..1 << unclear.len()).map(reading).collect();
    // Each test narrows the choice, unless it would leave none. The solver names what is wrong with an impossible one.
    let tests: [&dyn Fn(&Reading) -> bool; 3] =
        [&|reading| reading.is_usual, &|reading| reading.is_possible(size, mines), &|reading| {
            reading.is_usual
                && reading.has_unclear_blanks
                && reading.stray_blank(&marks, size, &[Tile::COVERED, Tile::FLAG]).is_none()
                && reading.tiles.contains(&Tile::COVERED)
        }];
    for passes in tests {
        if readings.len() > 1 && readings.iter().any(passes) {
            readings.retain(passes);
        }
    }
    match &readings[..] {
        [first, second, ..] => {
            let differs = |index: &usize| first.tiles[*index].number() != second.tiles[*index].number();
            Err(marks[(0..marks.len()).find(differs).expect("they take some mark differently")])
        }
        // An opening goes round a wrong flag, which is too rare to choose a reading by, and no reason to refuse one.
        [only] if let Some(mark) = only.stray_blank(&marks, size, &[Tile::COVERED]) => Err(mark),
        _ => Ok(readings.remove(0).tiles),
    }
}
