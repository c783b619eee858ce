//! The picture that explains each technique.

use crate::board::{Cell, Minefield, Position, Size, Tile};
use crate::coach::{CellRole, Technique};
use crate::ui::board::Highlight;

/// `.` is open, `o` an outlined number and `A` to `C` a lettered one. `#` is covered, `*` hides a mine and `f` flags
/// one, as does `F` with a ring. `+` is proven safe and `X` a mine. `y` is yellow and `p` and `q` are groups; as capitals they hide mines.
/// A `/` starts a second picture.
fn drawing(technique: Technique) -> &'static str {
    match technique {
        Technique::Single => "..... .AB.. ..X+* ..*##",
        Technique::OneOne => "..... BA... yY+#* #*##*",
        Technique::OneTwo => "...... ..AB.. *+YyX* ##*##*",
        Technique::OneTwoOne => "....... ..ooo.. *+X+X+* ##*##*#",
        Technique::OneTwoTwoOne => "........ ..oooo.. *++XX++* #*##*#*#",
        Technique::Reduction => "...F.. ..AB.. *+YyX* ##*##*",
        Technique::Hole => "..... ..B.. #YAy* *+++#",
        Technique::Corner => "...+# ..AP* .CBp# +QqX#/...X# ..AP* .CBp# XqQ+#",
        Technique::Chain => "..AP# .CBp* +Qq.# #*##*",
        Technique::Counting => "..... A...B pP+Qq +++++",
        Technique::Endgame => "..... ffff. ##*f.",
    }
}

pub struct Example {
    pub position: Position,
    pub highlights: Vec<(Cell, Highlight)>,
}

fn highlight(symbol: char) -> Option<Highlight> {
    Some(match symbol {
        'o' => Highlight::NUMBER,
        'A'..='C' => Highlight::Role(CellRole::Number(Some(symbol))),
        'F' => Highlight::Role(CellRole::Counted),
        '+' => Highlight::SAFE,
        'X' => Highlight::MINE,
        'y' | 'Y' => Highlight::INVOLVED,
        'p' | 'P' | 'q' | 'Q' => Highlight::Role(CellRole::Grouped(symbol.to_ascii_uppercase())),
        _ => return None,
    })
}

impl Example {
    pub fn all_of(technique: Technique) -> Vec<Self> {
        let mut examples: Vec<Self> = drawing(technique).split('/').map(Self::read).collect();
        if technique == Technique::Endgame {
            let wins =
                |(column, wins)| (Cell::new(column, 2), Highlight::Wins { chance: wins / 3.0, is_best: wins == 2.0 });
            examples[0].highlights.extend((0..).zip([2.0, 1.0, 2.0]).map(wins));
        }
        examples
    }

    fn read(drawing: &str) -> Self {
        let rows: Vec<&str> = drawing.split(' ').collect();
        let size = Size::new(rows[0].len(), rows.len()).expect("the drawings are small");
        let symbols: Vec<char> = rows.concat().chars().collect();
        let mines: Vec<bool> = symbols.iter().map(|&symbol| "*fFXYPQ".contains(symbol)).collect();
        let field = Minefield::new(size, &mines).expect("the drawings have open cells");
        let cells = || size.cells().zip(symbols.iter().copied());
        let tiles = cells().map(|(cell, symbol)| match (symbol, field.number(cell)) {
            ('.' | 'o' | 'A'..='C', Some(number)) => Tile::open(number),
            ('f' | 'F', _) => Tile::FLAG,
            _ => Tile::COVERED,
        });
        Self {
            position: Position::new(size, field.spec().mines(), tiles.collect()),
            highlights: cells().filter_map(|(cell, symbol)| Some((cell, highlight(symbol)?))).collect(),
        }
    }

    /// Marks only the answers, for a picture too small for letters.
    pub fn answers(&self) -> Vec<(Cell, Highlight)> {
        let answer = |&(cell, highlight)| match highlight {
            Highlight::SAFE | Highlight::MINE => Some((cell, highlight)),
            Highlight::Wins { is_best: true, .. } => Some((cell, Highlight::INVOLVED)),
            _ => None,
        };
        self.highlights.iter().filter_map(answer).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::properties::{layouts, share_with_mine};

    #[test]
    fn the_marked_numbers_prove_what_is_drawn() {
        let examples = |technique| Example::all_of(technique).into_iter().map(move |example| (technique, example));
        for (technique, example) in Technique::proving().flat_map(examples) {
            let Example { position, highlights } = &example;
            let size = position.size();
            let marked = |wanted: fn(&Highlight) -> bool| {
                highlights.iter().filter(move |(_, its)| wanted(its)).map(|&(cell, _)| cell)
            };
            let numbers: Vec<Cell> = marked(|its| matches!(its, Highlight::Role(CellRole::Number(_)))).collect();
            let total = (technique == Technique::Counting).then_some(position.mines());
            let mut layouts = layouts(position, &numbers, total).unwrap();
            for flag in marked(|its| *its == Highlight::Role(CellRole::Counted)) {
                layouts.retain(|&layout| share_with_mine(&[layout], size, flag) == 1.0);
            }
            for (cell, answer) in example.answers() {
                assert_eq!(
                    share_with_mine(&layouts, size, cell),
                    f64::from(answer == Highlight::MINE),
                    "{technique:?} {cell}"
                );
            }
        }
    }
}
