//! The picture that explains each technique.

use crate::board::{Cell, Minefield, Position, Size, Tile};
use crate::coach::{CellRole, Technique};
use crate::ui::board::Highlight;

/// `.` is open, `o` an outlined number and `A` to `C` a lettered one. `#` is covered, `*` hides a mine and `F` flags
/// one. `+` is proven safe and `X` a mine. `y` is yellow and `p` and `q` are groups; as capitals they hide mines.
fn drawing(technique: Technique) -> &'static str {
    match technique {
        Technique::Single => "..... .AB.. ..X+* ..*##",
        Technique::OneOne => "..... AB... yY+#* #*##*",
        Technique::OneTwo => "...... ..AB.. *+YyX* ##*##*",
        Technique::OneTwoOne => "....... ..ooo.. *+X+X+* ##*##*#",
        Technique::OneTwoTwoOne => "........ ..oooo.. *++XX++* #*##*#*#",
        Technique::Reduction => "...F.. ..AB.. *+YyX* ##*##*",
        Technique::Hole => "..... ..A.. #YBy* *+++#",
        Technique::Corner => "...+# ..AP* .CBp# +QqX#",
        Technique::Chain => "..AP# .CBp* +Qq.# #*##*",
        Technique::Counting => "..... A...B pP+Qq +++++",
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
    pub fn of(technique: Technique) -> Self {
        let rows: Vec<&str> = drawing(technique).split(' ').collect();
        let size = Size::new(rows[0].len(), rows.len()).expect("the drawings are small");
        let symbols: Vec<char> = rows.concat().chars().collect();
        let mines: Vec<bool> = symbols.iter().map(|&symbol| "*FXYPQ".contains(symbol)).collect();
        let field = Minefield::new(size, &mines).expect("the drawings have open cells");
        let cells = || size.cells().zip(symbols.iter().copied());
        let tiles = cells().map(|(cell, symbol)| match (symbol, field.number(cell)) {
            ('.' | 'o' | 'A'..='C', Some(number)) => Tile::open(number),
            ('F', _) => Tile::FLAG,
            _ => Tile::COVERED,
        });
        Self {
            position: Position::new(size, field.spec().mines(), tiles.collect()),
            highlights: cells().filter_map(|(cell, symbol)| Some((cell, highlight(symbol)?))).collect(),
        }
    }

    /// Only what is proven, for a picture too small for letters.
    pub fn answers(highlights: &[(Cell, Highlight)]) -> Vec<(Cell, Highlight)> {
        highlights
            .iter()
            .copied()
            .filter(|(_, highlight)| [Highlight::SAFE, Highlight::MINE].contains(highlight))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::properties::{layouts, share_with_mine};

    #[test]
    fn the_marked_numbers_prove_what_is_drawn() {
        for technique in Technique::ALL {
            let Example { position, highlights } = Example::of(technique);
            let size = position.size();
            let marked = |wanted: fn(&Highlight) -> bool| {
                highlights.iter().filter(move |(_, its)| wanted(its)).map(|&(cell, _)| cell)
            };
            let numbers: Vec<Cell> = marked(|its| matches!(its, Highlight::Role(CellRole::Number(_)))).collect();
            let total = (technique == Technique::Counting).then_some(position.mines());
            let mut layouts = layouts(&position, &numbers, total).unwrap();
            for flag in marked(|its| *its == Highlight::Role(CellRole::Counted)) {
                layouts.retain(|&layout| share_with_mine(&[layout], size, flag) == 1.0);
            }
            for (cell, answer) in Example::answers(&highlights) {
                assert_eq!(
                    share_with_mine(&layouts, size, cell),
                    f64::from(answer == Highlight::MINE),
                    "{technique:?} {cell}"
                );
            }
        }
    }
}
