//! The pictures that explain each technique, one for each sentence.

use crate::board::{Cell, Position, Size, Tile};
use crate::coach::{CellRole, Technique};
use crate::ui::board::{Highlight, draw_picture};
use crate::ui::kit::Ui;
use crate::ui::paint::Rect;

/// `.` is open, and so are a circled number `o`, one in a hexagon `h`, and `n`, which the reasoning uses without a mark.
/// `#` is covered, `*` hides a mine and `f` flags one, as does `F` for a known mine. `+` is proven safe and `X` a mine.
/// `d` is dotted, `s` striped and `b` both; as capitals they hide mines. `w` and `W` win two games in three, and `l` one.
fn drawings(technique: Technique) -> &'static [&'static str] {
    match technique {
        Technique::Single => &["..... .o... ..X#* ..*##", "..... .no.. ..X+* ..*##"],
        Technique::OneOne => &["..... o.... dD##* #*##*", "..... oh... bBs#* #*##*", "..... oh... bB+#* #*##*"],
        Technique::OneTwo => &[
            "...... ..o... *dDd** ##*##*",
            "...... ..oh.. *dBbS* ##*##*",
            "...... ..oh.. *dBbX* ##*##*",
            "...... ..oh.. *+BbX* ##*##*",
        ],
        Technique::OneTwoOne => {
            &["....... ..ooo.. *#*#*#* ##*##*#", "....... ..ooo.. *#X#X#* ##*##*#", "....... ..ooo.. *+X+X+* ##*##*#"]
        }
        Technique::OneTwoTwoOne => &[
            "........ ..oooo.. *##**##* #*##*#*#",
            "........ ..oooo.. *##XX##* #*##*#*#",
            "........ ..oooo.. *++XX++* #*##*#*#",
        ],
        Technique::Reduction => {
            &["...F.. ..oh.. *#*#** ##*##*", "...F.. ..oh.. *dBbS* ##*##*", "...F.. ..oh.. *+BbX* ##*##*"]
        }
        Technique::Hole => &["..... ..o.. #D.d* *####", "..... ..o.. #Bhb* *sss#", "..... ..o.. #Bhb* *+++#"],
        Technique::Corner => &[
            "...d# ..oD* ...d# #*#*#",
            "...d# ..oD* .h.d# sSs*#",
            "...d# ..oD* .hnd# sSsX#",
            "...+# ..oD* .hnd# +SsX#",
            "...D# ..oD* .hnd# SsS##",
            "...X# ..oD* .hnd# XsS+#",
        ],
        Technique::Chain => &["..oD# ...d* #*#.# #*##*", "..oD# ..hd* #Ss.# #*##*", "..n*# .oh#* +Ss.# #*##*"],
        Technique::Counting => &[
            "..... ..... #*#*# #####",
            "..... o.... dD#*# #####",
            "..... o...h dD#Ss #####",
            "..... o...h dD+Ss +++++",
        ],
        Technique::Endgame => &["..... ffff. ##*f.", "..... ffff. #l*f.", "..... ffff. wlWf."],
    }
}

const MINES: &str = "*fFXDSBW";

pub struct Example {
    pub position: Position,
    pub highlights: Vec<(Cell, Highlight)>,
}

fn highlight(symbol: char) -> Option<Highlight> {
    Some(match symbol {
        'o' => Highlight::CIRCLED,
        'h' => Highlight::HEXAGON,
        'F' => Highlight::Role(CellRole::Counted),
        '+' => Highlight::SAFE,
        'X' => Highlight::MINE,
        'd' | 'D' => Highlight::DOTTED,
        's' | 'S' => Highlight::STRIPED,
        'b' | 'B' => Highlight::SHARED,
        'w' | 'W' => Highlight::Wins { chance: 2.0 / 3.0, is_best: true },
        'l' => Highlight::Wins { chance: 1.0 / 3.0, is_best: false },
        _ => return None,
    })
}

impl Example {
    pub fn steps_of(technique: Technique) -> Vec<Self> {
        drawings(technique).iter().copied().map(Self::read).collect()
    }

    fn read(drawing: &str) -> Self {
        let rows: Vec<&str> = drawing.split(' ').collect();
        let size = Size::new(rows[0].len(), rows.len()).expect("the drawings are small");
        let symbols: Vec<char> = rows.concat().chars().collect();
        let cells = || size.cells().zip(symbols.iter().copied());
        let mines_around =
            |cell| size.neighbours(cell).filter(|&near| MINES.contains(symbols[size.index(near)])).count();
        let tiles = cells().map(|(cell, symbol)| match symbol {
            '.' | 'o' | 'h' | 'n' => Tile::open(mines_around(cell) as u8),
            'f' | 'F' => Tile::FLAG,
            _ => Tile::COVERED,
        });
        let mines = symbols.iter().filter(|&&symbol| MINES.contains(symbol)).count();
        Self {
            position: Position::new(size, mines, tiles.collect()),
            highlights: cells().filter_map(|(cell, symbol)| Some((cell, highlight(symbol)?))).collect(),
        }
    }

    /// Returns the heart of a technique's pictures, with only its answers marked.
    pub fn emblem_of(technique: Technique) -> Self {
        let (step, [left, top, width, height]) = match technique {
            Technique::Single => (1, [1, 1, 3, 2]),
            Technique::OneOne => (2, [0, 1, 3, 2]),
            Technique::OneTwo => (3, [2, 1, 3, 2]),
            Technique::OneTwoOne => (2, [2, 1, 3, 2]),
            Technique::OneTwoTwoOne => (2, [2, 1, 4, 2]),
            Technique::Reduction => (2, [2, 0, 3, 3]),
            Technique::Hole => (2, [1, 1, 3, 3]),
            Technique::Corner => (3, [0, 0, 4, 4]),
            Technique::Chain => (2, [0, 0, 4, 3]),
            Technique::Counting => (3, [0, 1, 5, 3]),
            Technique::Endgame => (2, [0, 1, 4, 2]),
        };
        let whole = Self::read(drawings(technique)[step]);
        let size = Size::new(width.into(), height.into()).expect("the emblems are small");
        let in_whole = |cell: Cell| Cell::new(left + cell.column, top + cell.row);
        let answers = whole.answers();
        let answer = |cell| Some((cell, answers.iter().find(|(its, _)| *its == in_whole(cell))?.1));
        Self {
            position: Position::new(size, 0, size.cells().map(|cell| whole.position.tile(in_whole(cell))).collect()),
            highlights: size.cells().filter_map(answer).collect(),
        }
    }

    pub fn draw<M>(&self, ui: &mut Ui<M>, room: Rect) {
        draw_picture(ui, room, &self.position, &self.highlights);
    }

    /// Its place in the middle of `room`, with cells of at most `side` pixels.
    pub fn place_within<M>(&self, ui: &Ui<M>, room: Rect, side: i32) -> Rect {
        let (width, height, rim) = (self.position.width() as i32, self.position.height() as i32, 2 * ui.px(3));
        let side = side.min((room.width - rim) / width).min((room.height - rim) / height);
        room.centred(side * width + rim, side * height + rim)
    }

    /// Marks only the answers, for a picture too small for more.
    fn answers(&self) -> Vec<(Cell, Highlight)> {
        let answer = |&(cell, highlight)| match highlight {
            Highlight::SAFE | Highlight::MINE => Some((cell, highlight)),
            Highlight::Wins { is_best: true, .. } => Some((cell, Highlight::BestGuess)),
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
    fn each_sentence_has_a_picture_in_every_language() {
        for (translation, technique) in crate::language::Translation::ALL
            .iter()
            .flat_map(|translation| Technique::ALL.map(|technique| (translation, technique)))
        {
            let sentences = crate::words::Words::new(translation).explanation(technique).lines().count();
            assert_eq!(sentences, drawings(technique).len(), "{} {technique:?}", translation.tag);
        }
    }

    #[test]
    fn the_marked_numbers_prove_what_is_drawn() {
        let steps = |technique| drawings(technique).iter().map(move |drawing| (technique, drawing));
        for (technique, drawing) in Technique::proving().flat_map(steps) {
            let example = Example::read(drawing);
            let Example { position, highlights } = &example;
            let size = position.size();
            let marked = |wanted: fn(&Highlight) -> bool| {
                highlights.iter().filter(move |(_, its)| wanted(its)).map(|&(cell, _)| cell)
            };
            let symbols = size.cells().zip(drawing.replace(' ', "").into_bytes());
            let numbers: Vec<Cell> =
                symbols.filter(|(_, symbol)| b"ohn".contains(symbol)).map(|(cell, _)| cell).collect();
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
