//! How a board is being looked at, and where on it the pointer and the keys act.

use super::camera::Camera;
use super::ending::Finish;
use super::lesson::Tutor;
use super::minimap::Minimap;
use super::motion::Motion;
use super::odds::Odds;
use crate::board::Cell;
use crate::game::Move;
use crate::replay::{Point, TimedGame};
use crate::ui::kit::Layout;
use crate::ui::paint::{Grid, Pixel, Zoom};
use crate::work::Job;

/// What a board is on the screen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Playing,
    /// Its board was made up for a lesson, or is a copy.
    Learning,
    Watching,
    /// Clicks change what its cells show.
    Editing,
}

impl Purpose {
    pub fn takes_input(self) -> bool {
        self != Self::Watching
    }
}

/// What a plain click or a tap does to a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Open,
    Flag,
    Pencil,
}

/// It holds no game: its screen hands one in, and decides what becomes of input.
/// Its methods take the window's layout.
pub struct BoardView {
    pub purpose: Purpose,
    pub tutor: Tutor,
    pub tool: Tool,
    /// The screen decides how its game's end looks.
    pub finish: Finish,
    /// Narrows the stage to what the screen leaves for the board.
    pub narrow: fn(Layout) -> Layout,
    pub(super) camera: Camera,
    /// Where a lesson has zoomed in: the camera before that, and after.
    pub(super) zoomed_for_lesson: Option<(Camera, Camera)>,
    keys_cell: Cell,
    /// The cursor shows from the first key on, until the mouse is used.
    shows_cursor: bool,
    pub(super) odds: Job<Option<Odds>>,
    pub(super) shows_odds: bool,
    pub(super) motion: Option<Motion>,
}

impl BoardView {
    pub fn new(purpose: Purpose, timed: &TimedGame, narrow: fn(Layout) -> Layout) -> Self {
        let size = timed.game().size();
        let interest = timed.game().last_move().map(Move::cell).or(timed.safe_start());
        Self {
            purpose,
            tutor: Tutor::default(),
            tool: Tool::Open,
            finish: Finish::Bare,
            zoomed_for_lesson: None,
            narrow,
            camera: Camera::new(size, interest),
            keys_cell: interest.unwrap_or(size.centre()),
            shows_cursor: false,
            odds: Job::default(),
            shows_odds: false,
            motion: None,
        }
    }

    /// The view of the next game. It keeps the cursor, where that game has no place of its own for it.
    pub fn for_next_game(&self, timed: &TimedGame) -> Self {
        let mut next = Self::new(self.purpose, timed, self.narrow);
        next.shows_cursor = self.shows_cursor;
        if self.shows_cursor && timed.game().size() == self.camera.size() && timed.safe_start().is_none() {
            next.keys_cell = self.keys_cell;
            next.camera = self.camera;
        }
        next
    }

    pub(super) fn narrowed(&self, layout: Layout) -> Layout {
        // A fixed cell size is for real games and their replays. The small boards of lessons fill their room.
        let cell = if matches!(self.purpose, Purpose::Learning | Purpose::Editing) { None } else { layout.cell };
        let mut narrowed = (self.narrow)(Layout { cell, ..layout });
        // A replay has less room than its game had, and is better small than cut off.
        if self.purpose == Purpose::Watching {
            let fitting = Zoom::fit(self.camera.size(), narrowed.stage).factor();
            narrowed.cell.take_if(|side| f64::from(*side) > fitting);
        }
        // A board of fixed cells stays in the middle of the window, as far as there is room for that.
        if let Some(side) = narrowed.cell {
            let spare = narrowed.stage.width - side * self.camera.size().width() as i32;
            narrowed.stage.cut_right(spare.min(narrowed.stage.x - layout.stage.x).max(0));
        }
        narrowed
    }

    /// Takes up `tool`, or puts it down again. The analysis board has tools of its own, and only a game has a bar for the pencil.
    pub fn switch_tool(&mut self, tool: Tool) {
        let is_offered = self.purpose == Purpose::Playing || (self.purpose != Purpose::Editing && tool != Tool::Pencil);
        self.tool = if self.tool != tool && is_offered { tool } else { Tool::Open };
    }

    /// The cell of the cursor, while that shows.
    pub fn cursor(&self) -> Option<Cell> {
        self.shows_cursor.then_some(self.keys_cell)
    }

    pub fn grid(&self, layout: Layout) -> Grid {
        self.camera.grid(&self.narrowed(layout))
    }

    /// The point under the pointer. Over the board, the pointer puts the cursor out of sight.
    pub fn point_at(&mut self, layout: Layout, at: Pixel) -> Point {
        let point = self.grid(layout).point(at);
        if point.cell(self.camera.size()).is_some() {
            self.shows_cursor = false;
        }
        point
    }

    /// Like [`Self::point_at`], for a button that goes down. The keys go on from there.
    pub fn press_at(&mut self, layout: Layout, at: Pixel) -> Point {
        let point = self.point_at(layout, at);
        if let Some(cell) = point.cell(self.camera.size()) {
            self.keys_cell = cell;
        }
        point
    }

    /// The cell that the keys act on, whether or not the cursor shows there.
    pub fn keys_cell(&self) -> Cell {
        self.keys_cell
    }

    pub fn put_cursor(&mut self, layout: Layout, cell: Cell) {
        (self.keys_cell, self.shows_cursor) = (cell, true);
        self.camera.reveal(&self.narrowed(layout), cell);
    }

    /// A player who listens cannot see that the view has left the cursor behind, as it does for a hint.
    pub fn return_to_cursor(&mut self, layout: Layout) {
        self.put_cursor(layout, self.keys_cell);
    }

    pub fn move_cursor(&mut self, layout: Layout, dx: i8, dy: i8) {
        // A cursor that was left behind by panning comes to the view, not the view to it.
        let grid = self.grid(layout);
        let middle = if grid.shows(self.keys_cell) { None } else { grid.point(grid.visible.centre()).cell(grid.size) };
        let Cell { column, row } = middle.unwrap_or(self.keys_cell);
        let moved = |from: u16, by: i8, count: usize| from.saturating_add_signed(by.into()).min(count as u16 - 1);
        self.put_cursor(layout, Cell::new(moved(column, dx, grid.size.width()), moved(row, dy, grid.size.height())));
    }

    /// Where a key acts: at `pointer`, unless there is none or the arrows were used last; then at the cursor.
    pub fn cell_for_key(&mut self, layout: Layout, pointer: Option<Pixel>) -> Option<Cell> {
        let grid = self.grid(layout);
        if let Some(at) = pointer
            && !self.shows_cursor
        {
            return grid.point(at).cell(grid.size);
        }
        // A cursor that has been panned out of sight shows itself first, rather than act unseen.
        let cell = Some(self.keys_cell).filter(|&cell| grid.shows(cell));
        self.move_cursor(layout, 0, 0);
        cell
    }

    /// About the pointer where it is over the board, and else about the cursor or the middle.
    pub fn zoom(&mut self, layout: Layout, steps: i32, pointer: Option<Pixel>) {
        let grid = self.grid(layout);
        let cursor = self.cursor().map(|cell| grid.rect(cell).centre());
        let anchor = [pointer, cursor].into_iter().flatten().find(|&at| grid.visible.contains(at));
        self.camera.zoom(&self.narrowed(layout), steps, anchor.unwrap_or(grid.visible.centre()));
    }

    /// Whether the board is all in view, at a size at which it can be played.
    pub fn fits(&self, layout: Layout) -> bool {
        self.camera.fits(&self.narrowed(layout))
    }

    pub fn fit(&mut self) {
        self.camera.fit();
    }

    pub fn pan(&mut self, layout: Layout, from: Pixel, to: Pixel) {
        self.camera.pan(&self.narrowed(layout), to.x - from.x, to.y - from.y);
    }

    /// Only a board that does not fit has one.
    pub(super) fn minimap(&self, layout: Layout) -> Option<Minimap> {
        let grid = self.grid(layout);
        (grid.visible != grid.bounds).then(|| Minimap::new(&self.narrowed(layout), grid.size))
    }

    /// Looks at the place that lies under `at` on the map.
    pub fn drag_minimap(&mut self, layout: Layout, at: Pixel) {
        let map = Minimap::new(&self.narrowed(layout), self.camera.size()).map;
        self.camera.look_at(map.place_under((f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)));
    }

    /// Pans to `cell`, unless it shows or a lesson has zoomed in on something else.
    pub fn keep_in_sight(&mut self, layout: Layout, cell: Cell) {
        if self.zoomed_for_lesson.is_none() && !self.grid(layout).shows(cell) {
            self.camera.reveal(&self.narrowed(layout), cell);
        }
    }

    /// The centre of `cell`, which is first brought into view at a size that can be hit, as a player would have to.
    pub fn aim_at(&mut self, layout: Layout, cell: Cell) -> Pixel {
        let grid = self.grid(layout);
        if !grid.shows(cell) || grid.zoom.cells > 1 {
            self.camera.reveal(&self.narrowed(layout), cell);
        }
        self.grid(layout).rect(cell).centre()
    }
}
