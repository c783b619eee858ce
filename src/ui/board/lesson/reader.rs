//! Going through a lesson's slides.

use super::advice::Advice;
use super::highlight::{Highlight, draw_highlights};
use super::slides::{Slide, Slides};
use crate::board::{Cell, Position, Tile};
use crate::coach::{Claim, Statement, Verdict};
use crate::game::Game;
use crate::ui::action::Action;
use crate::ui::board::Purpose;
use crate::ui::kit::{Button, Speech, Ui};
use crate::ui::paint::{Grid, Svg};
use crate::words::{Msg, Remark, VisibleBoard, Words};

pub struct Lesson {
    /// The position that it was worked out for.
    pub position: Position,
    pub verdict: Option<Verdict>,
    slides: Slides,
    extent: Option<(Cell, Cell)>,
    /// What the counter showed in that position.
    counter: i64,
    /// The player can act on it.
    is_playable: bool,
    shown: usize,
}

impl Lesson {
    pub fn new(position: Position, advice: Advice, purpose: Purpose) -> Self {
        let verdict = if let Remark::Verdict { verdict, .. } = &advice.remark { Some(verdict.clone()) } else { None };
        let slides = Slides::new(&position, advice, purpose);
        let is_playable = purpose.takes_input() && verdict.is_none();
        let counter = VisibleBoard::of_position(&position).counter;
        Self { position, counter, verdict, extent: extent(&slides), is_playable, slides, shown: 0 }
    }

    fn slide(&self) -> &Slide {
        &self.slides.all[self.shown]
    }

    pub fn is_at_start(&self) -> bool {
        self.shown == 0
    }

    pub fn has_next(&self) -> bool {
        self.shown + 1 < self.slides.all.len()
    }

    /// Goes on by so many slides, or back, as far as there are any.
    pub(super) fn turn(&mut self, slides: isize) {
        self.shown = self.shown.saturating_add_signed(slides).min(self.slides.all.len() - 1);
    }

    pub(super) fn rewind(&mut self) -> bool {
        std::mem::take(&mut self.shown) > 0
    }

    pub(super) fn keep_what_to_click(&mut self, game: &Game) -> bool {
        let Remark::Open(cells) = &self.slide().remark else { return false };
        let count = cells.len();
        self.slides.facts.retain(|&(cell, _)| game.tile(cell).number().is_none());
        let left = self.slides.facts.iter().filter(|&&(_, mine)| !mine).count();
        self.slides.keep_only_what_to_click();
        self.shown = 0;
        (1..count).contains(&left)
    }

    /// Only the rest of a hint's last slide is left.
    pub fn is_being_followed(&self) -> bool {
        matches!(self.slides.all[0].remark, Remark::Open(_))
    }

    /// Within a proof, which of its slides this is, and of how many.
    fn progress(&self) -> Option<(usize, usize)> {
        let Slides { all, introduction, .. } = &self.slides;
        Some((self.shown.checked_sub(*introduction)? + 1, all.len() - introduction))
    }

    /// The slide's cells. The one that it is most about comes last.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.slide().highlights.iter().map(|&(cell, _)| cell)
    }

    /// A verdict speaks of the board before the move, and anything else of `game` as it is now.
    fn board<'a>(&'a self, game: &'a Game) -> VisibleBoard<'a> {
        if self.verdict.is_some() {
            VisibleBoard::with_counter(&self.position, self.counter)
        } else {
            VisibleBoard::of_game(game)
        }
    }

    pub fn sentence(&self, words: &Words, game: &Game) -> String {
        self.slide().remark.text(words, self.board(game))
    }

    /// A verdict has a heading, and a sentence of a proof has its place in it.
    pub fn speech(&self, words: &Words, game: &Game) -> Speech {
        if let Remark::Verdict { verdict, survived } = &self.slide().remark {
            let [heading, body] = words.verdict(verdict, *survived);
            return Speech { heading, body, ..Speech::default() };
        }
        Speech { step: self.progress().filter(|&(_, count)| count > 1), ..self.sentence(words, game).into() }
    }

    /// The mark that a verdict's sentence speaks of.
    pub fn emblem(&self) -> Option<Highlight> {
        let mut highlights = self.slide().highlights.iter().map(|&(_, highlight)| highlight);
        highlights.rfind(|&highlight| highlight != Highlight::Clicked)
    }

    pub fn buttons<M: From<Action>>(&self, words: &Words, game: &Game) -> Vec<Button<M>> {
        let mut buttons = Vec::new();
        if !self.mines_to_flag(game).is_empty() {
            buttons.push(Button::labelled("flag-mines", words.get(Msg::FlagMines), Action::FlagProvenMines));
        }
        if !self.is_at_start() {
            buttons.push(Button::icon("hint-back", Svg::IconLeft, words.get(Msg::LessonBack), Action::HintBack));
        }
        if self.has_next() {
            let next = match self.progress() {
                Some(_) => Msg::LessonNext,
                None if self.shown + 1 < self.slides.introduction => Msg::LessonWhere,
                None if self.verdict.is_some() => Msg::ShowWhy,
                None => Msg::LessonWhy,
            };
            buttons.push(Button::labelled("hint", words.get(next), Action::Hint).main(true));
        } else if let Some(technique) = self.slides.technique.filter(|_| self.verdict.is_some()) {
            // It would have spared the move that the verdict is about.
            buttons.push(Button::labelled("drill", words.drill_offer(technique), Action::Drill(technique)).main(true));
        } else if !self.is_at_start() {
            // It keeps its place, so that one click too many does not land on "Back".
            buttons.push(Button::labelled("hint", words.get(Msg::LessonNext), Action::Hint).enabled(false));
        }
        buttons
    }

    /// The proven mines without a flag, on the slides that offer to flag them: the last, and one about the counter.
    pub fn mines_to_flag(&self, game: &Game) -> Vec<Cell> {
        let is_offered =
            self.is_playable && (matches!(self.slide().remark, Remark::Open(_)) || self.is_about_counter());
        let known = if is_offered { &self.slides.facts[..self.slide().known] } else { &[] };
        known.iter().filter(|&&(cell, mine)| mine && game.tile(cell).can_open()).map(|&(cell, _)| cell).collect()
    }

    pub fn is_about_counter(&self) -> bool {
        matches!(self.slide().remark, Remark::Statement(Statement { claim: Claim::MinesLeft(_), .. }))
    }

    /// The first and the last cell of the smallest box around all that the lesson points at, once it points at any.
    pub fn extent(&self) -> Option<(Cell, Cell)> {
        let is_verdict = self.verdict.is_some() && self.is_at_start();
        if is_verdict || self.slide().highlights.is_empty() { None } else { self.extent }
    }

    pub fn draw<M>(&self, ui: &mut Ui<M>, grid: Grid, tiles: &[Tile], game: &Game) {
        let slide = self.slide();
        let known = self.slides.facts[..slide.known].iter().map(|&(cell, mine)| (cell, Highlight::Known { mine }));
        let unflagged = known.filter(|&(cell, _)| tiles[grid.size.index(cell)] != Tile::FLAG);
        // Where every flag is proven, a sentence about the counter speaks only of the mines that have none.
        let board = self.board(game);
        let skips_flags = match slide.remark {
            Remark::Statement(ref statement @ Statement { claim: Claim::MinesLeft(left), .. }) => {
                board.unflagged_and_unproven(statement, left).1 == 0
            }
            _ => false,
        };
        let own = slide.highlights.iter().copied().filter(|&(cell, _)| !(skips_flags && board.is_flagged(cell)));
        // The move that a verdict is about stays marked all through its proof.
        let clicked = self.verdict.as_ref().map(|verdict| (verdict.cell, Highlight::Clicked));
        let shows = |&(cell, its): &(Cell, Highlight)| match its {
            Highlight::Clicked => false,
            // The explosion says "mine" already.
            Highlight::MINE | Highlight::Known { mine: true } => game.tile(cell) != Tile::EXPLODED,
            _ => true,
        };
        draw_highlights(ui, grid, tiles, &Vec::from_iter(unflagged.chain(own).filter(shows).chain(clicked)));
    }
}

fn extent(slides: &Slides) -> Option<(Cell, Cell)> {
    let cells = slides.all.iter().flat_map(|slide| &slide.highlights);
    // A guess may lie far from the proof of what was safe.
    let cells = cells.filter(|&&(_, its)| its != Highlight::Clicked).map(|&(cell, _)| (cell, cell));
    cells.reduce(|(first, last), (cell, _)| {
        let first = Cell::new(first.column.min(cell.column), first.row.min(cell.row));
        (first, Cell::new(last.column.max(cell.column), last.row.max(cell.row)))
    })
}
