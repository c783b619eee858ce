//! Going through a lesson's slides.

use super::advice::Advice;
use super::highlight::{Highlight, draw_badge, draw_highlight};
use super::slides::{Slide, Slides};
use crate::board::{Cell, Position, Tile};
use crate::coach::Verdict;
use crate::game::Game;
use crate::ui::action::Action;
use crate::ui::kit::{Button, Ui};
use crate::ui::paint::{Grid, Svg};
use crate::words::{Msg, Words};

/// Below this side, in pixels, a cell has no room for a highlight.
const HIGHLIGHTED_SIDE: i32 = 6;

pub struct Lesson {
    /// The position that it was worked out for.
    pub position: Position,
    pub verdict: Option<Verdict>,
    slides: Slides,
    shown: usize,
}

impl Lesson {
    pub fn new(position: Position, advice: Advice) -> Self {
        let slides = Slides::new(&position, &advice);
        let verdict = if let Advice::Verdict { verdict, .. } = advice { Some(verdict) } else { None };
        Self { position, verdict, slides, shown: 0 }
    }

    fn slide(&self) -> &Slide {
        &self.slides.all[self.shown]
    }

    pub fn is_at_start(&self) -> bool {
        self.shown == 0
    }

    fn has_next(&self) -> bool {
        self.shown + 1 < self.slides.all.len()
    }

    pub fn next(&mut self) {
        self.shown += usize::from(self.has_next());
    }

    pub fn back(&mut self) {
        self.shown = self.shown.saturating_sub(1);
    }

    pub fn rewind(&mut self) {
        self.shown = 0;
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
    pub fn sentence(&self, words: &Words, game: &Game) -> String {
        let tile_at = |cell| if self.verdict.is_some() { self.position.tile(cell) } else { game.tile(cell) };
        self.slide().remark.text(words, &tile_at)
    }

    /// The sentence, led by its place in the proof.
    pub fn caption(&self, words: &Words, game: &Game) -> String {
        let sentence = self.sentence(words, game);
        match self.progress().filter(|&(_, count)| count > 1) {
            Some((slide, count)) => format!("{slide}/{count}  {sentence}"),
            None => sentence,
        }
    }

    pub fn buttons<M: From<Action>>(&self, words: &Words) -> Vec<Button<M>> {
        let mut buttons = Vec::new();
        if !self.is_at_start() {
            buttons.push(Button::icon("hint-back", Svg::IconLeft, words.get(Msg::LessonBack), Action::HintBack));
        }
        if self.slides.all.len() > 1 {
            let next = match self.progress() {
                Some(_) => Msg::LessonNext,
                None if self.shown + 1 < self.slides.introduction => Msg::LessonWhere,
                None => Msg::LessonWhy,
            };
            buttons
                .push(Button::labelled("hint", words.get(next), Action::Hint).accented(true).enabled(self.has_next()));
        }
        buttons
    }

    /// Each highlighted cell is drawn anew from `tiles`, which lifts it above an overlay.
    pub fn draw<M>(&self, ui: &mut Ui<M>, grid: Grid, tiles: &[Tile]) {
        if grid.zoom.pixels < HIGHLIGHTED_SIDE {
            return;
        }
        let slide = self.slide();
        let known = self.slides.facts[..slide.known].iter().map(|&(cell, mine)| (cell, Highlight::Known { mine }));
        let all = known.chain(slide.highlights.iter().copied());
        let visible: Vec<(Cell, Highlight)> = all.filter(|&(cell, _)| grid.visible.overlaps(grid.rect(cell))).collect();
        for &(cell, highlight) in &visible {
            draw_highlight(ui, grid, cell, highlight, tiles[grid.size.index(cell)]);
        }
        for &(cell, highlight) in &visible {
            draw_badge(ui, grid, cell, highlight);
        }
    }
}
