//! The position that is being edited, and the way back through its changes.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::board::{Cell, Diagram, Tile};
use crate::formats::document::Screenshot;
use crate::ui::paint::Photo;

/// Undo forgets its oldest steps once they hold more cells than this.
const UNDO_CELLS: usize = 8_000_000;

#[derive(Clone)]
pub struct Source {
    pub photo: Photo,
    looks: Rc<[u16]>,
}

#[derive(Clone)]
struct Page {
    diagram: Diagram,
    source: Option<Source>,
}

pub struct Editor {
    page: Page,
    earlier: VecDeque<Page>,
    /// The cell that was set last, and what it showed before.
    last_set: Option<(Cell, Tile)>,
}

impl Editor {
    pub fn new(diagram: Diagram, screenshot: Option<Screenshot>) -> Self {
        let source =
            screenshot.map(|Screenshot { board, looks }| Source { photo: Photo(board.into()), looks: looks.into() });
        Self { page: Page { diagram, source }, earlier: VecDeque::new(), last_set: None }
    }

    pub fn diagram(&self) -> &Diagram {
        &self.page.diagram
    }

    pub fn source(&self) -> Option<&Source> {
        self.page.source.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        self.last_set = None;
        self.earlier.pop_back().into_iter().for_each(|page| self.page = page);
    }

    /// Makes `diagram` the last thing that undo leads to.
    pub fn came_after(&mut self, diagram: Diagram) {
        self.earlier.push_front(Page { diagram, source: None });
    }

    /// Starts a step of undo. It takes in all changes until the next.
    pub fn begin_step(&mut self) {
        self.last_set = None;
        self.earlier.push_back(self.page.clone());
        if self.earlier.len() * self.diagram().size.area() > UNDO_CELLS {
            self.earlier.pop_front();
        }
    }

    /// The picture goes, as it shows another board.
    pub fn replace(&mut self, diagram: Diagram) {
        self.page = Page { diagram, source: None };
    }

    pub fn set_total(&mut self, mines: Option<usize>) {
        self.page.diagram.mines = mines.map(|mines| mines.min(self.diagram().size.area()));
    }

    pub fn confirm(&mut self) {
        self.page.diagram.unsure.clear();
    }

    /// Setting a doubtful cell corrects the reading, so all that look like it follow.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let is_correction = self.diagram().unsure.contains(&cell);
        self.last_set = Some((cell, self.diagram().tile(cell)));
        self.put(cell, tile);
        if is_correction {
            self.set_alike();
        }
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        let diagram = &mut self.page.diagram;
        diagram.tiles[diagram.size.index(cell)] = tile;
        diagram.unsure.remove(&cell);
    }

    /// The cells that look like the one that was set last, and still show what that did.
    fn alike(&self) -> Vec<Cell> {
        let (Some((set, before)), Some(Source { looks, .. })) = (self.last_set, self.source()) else {
            return Vec::new();
        };
        let (diagram, size) = (self.diagram(), self.diagram().size);
        let is_alike = |&cell: &Cell| looks[size.index(cell)] == looks[size.index(set)] && diagram.tile(cell) == before;
        size.cells().filter(is_alike).collect()
    }

    /// How many cells the last change may have been meant for too. A covered cell that gets a number or a flag is just the next move.
    pub fn alike_to_offer(&self) -> usize {
        match self.last_set {
            Some((cell, Tile::COVERED)) if self.diagram().tile(cell) != Tile::open(0) => 0,
            _ => self.alike().len(),
        }
    }

    pub fn set_alike(&mut self) {
        if let Some((set, _)) = self.last_set {
            let tile = self.diagram().tile(set);
            self.alike().into_iter().for_each(|cell| self.put(cell, tile));
            self.last_set = None;
        }
    }
}
