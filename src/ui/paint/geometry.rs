#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn centre(self) -> Pixel {
        Pixel { x: self.x + self.width / 2, y: self.y + self.height / 2 }
    }

    /// The centre, without rounding.
    pub fn middle(self) -> (f64, f64) {
        (f64::from(self.x + self.right()) / 2.0, f64::from(self.y + self.bottom()) / 2.0)
    }

    pub fn contains(self, at: Pixel) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn inset(self, by: i32) -> Self {
        self.pad(by, by)
    }

    pub fn pad(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// A rectangle of the given size with the same centre.
    pub fn centred(self, width: i32, height: i32) -> Self {
        Self::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The least rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Moves the rectangle as little as it takes to lie inside `room`.
    pub fn kept_within(self, room: Self) -> Self {
        let x = self.x.min(room.right() - self.width).max(room.x);
        Self { x, y: self.y.min(room.bottom() - self.height).max(room.y), ..self }
    }

    /// The strip of this height along the top.
    pub fn top(mut self, height: i32) -> Self {
        self.cut_top(height)
    }

    /// The strip of this height along the bottom.
    pub fn foot(mut self, height: i32) -> Self {
        self.cut_bottom(height)
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let piece = Self::new(self.x, self.y, width, self.height);
        *self = Self::new(self.x + width, self.y, self.width - width, self.height);
        piece
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        let piece = Self::new(self.right() - width, self.y, width, self.height);
        self.width = (self.width - width).max(0);
        piece
    }

    pub fn cut_top(&mut self, height: i32) -> Self {
        let piece = Self::new(self.x, self.y, self.width, height);
        *self = Self::new(self.x, self.y + height, self.width, self.height - height);
        piece
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let piece = Self::new(self.x, self.bottom() - height, self.width, height);
        self.height = (self.height - height).max(0);
        piece
    }

    /// Divides the rectangle into `count` equal columns with `gap` between them.
    pub fn columns(self, count: usize, gap: i32) -> impl Iterator<Item = Self> {
        let edge = move |index: usize| self.x + (self.width + gap) * index as i32 / count as i32;
        (0..count).map(move |index| Self::new(edge(index), self.y, edge(index + 1) - edge(index) - gap, self.height))
    }
}
