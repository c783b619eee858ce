//! What one number, or two together, prove. It works incrementally, so the generator can play with it.

use super::{Analysis, Impossible, Rule, analyse};
use crate::board::{Cell, Position, Size, Tile};
use crate::work::Budget;

/// A cell's index in a grid with a margin, in which no step to a near cell needs a bounds test.
pub type Site = usize;

const MARGIN: usize = 2;
/// Opposite directions add up to 7.
const DIRECTIONS: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Each set of directions as bits of an 8x8 mask, around the bit at (1, 1).
const MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let set = index / 8;
        let (dx, dy) = DIRECTIONS[index % 8];
        masks[set] |= ((set as u64 >> (index % 8)) & 1) << ((dy + 1) * 8 + dx + 1);
        index += 1;
    }
    masks
};
/// Moves a mask's middle to (3, 3), which leaves room for every number that can share a cell with it.
const CENTRED: isize = 2 * 8 + 2;
/// The directions of the cells that a number shares with another, by the other's bit among the 5x5 cells around it.
const SHARED: [u8; 40] = {
    let mut shared = [0; 40];
    let mut index = 0;
    while index < 40 * 8 {
        let (bit, direction) = (index / 8, 1 << (index % 8));
        if MASKS[direction] << CENTRED & MASKS[255] << bit != 0 {
            shared[bit] |= direction as u8;
        }
        index += 1;
    }
    shared
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Undecided,
    Safe,
    Mine,
    Open,
    Outside,
}

/// What two numbers prove, as masks centred on the first.
#[derive(Clone, Copy)]
struct Pair {
    safe: u64,
    mines: u64,
}

#[derive(Clone)]
pub struct Deducer {
    size: Size,
    stride: usize,
    offsets: [isize; 8],
    status: Vec<Status>,
    /// An open cell keeps the directions of its undecided neighbours, and the mines among them.
    undecided_around: Vec<u8>,
    need: Vec<i8>,
    /// Numbers that have changed, to be tried alone, and then in pairs.
    singles: Vec<Site>,
    pairs: Vec<Site>,
    in_pairs: Vec<bool>,
    /// Cells proven safe that nobody has taken yet.
    pub safe: Vec<Site>,
    undecided: usize,
    mines: usize,
    broken: Option<Site>,
}

pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let bit = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(bit)
    })
}

/// A bit for each byte that is not 0. Multiplying gathers the top bits of eight bytes into one byte.
fn gathered(block: [u8; 8]) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let block = u64::from_le_bytes(block);
    ((((block & LOW_BITS) + LOW_BITS) | block) & !LOW_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56
}

/// Baseline x86-64 has no instruction that counts bits, and a table is quicker than what stands in for it.
fn count(directions: u8) -> i8 {
    const COUNTS: [i8; 256] = {
        let mut counts = [0; 256];
        let mut set = 0;
        while set < 256 {
            counts[set] = set.count_ones() as i8;
            set += 1;
        }
        counts
    };
    COUNTS[usize::from(directions)]
}

/// The places of the bytes that are not 0. Most are, so they are passed over many at a time.
pub(super) fn nonzero(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let (chunks, rest) = bytes.as_chunks::<64>();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    let set_of = |chunk: &[u8; 64]| chunk.as_chunks().0.iter().rfold(0, |set, &block| set << 8 | gathered(block));
    let sets = chunks.iter().map(set_of).chain([set_of(&last)]);
    sets.enumerate().flat_map(|(index, set)| bits(set).map(move |bit| 64 * index + bit))
}

impl Deducer {
    /// A board with nothing open.
    pub fn new(size: Size) -> Self {
        Self::with_numbers(size, std::iter::repeat_n(&vec![Tile::COVERED; size.width()][..], size.height()))
    }

    pub fn of(position: &Position) -> Self {
        Self::with_numbers(position.size(), position.tiles().chunks(position.width())).ready()
    }

    /// The same as [`Self::of`] and then [`Self::settle`], but quicker. Where numbers clash it may blame another.
    pub fn settled(position: &Position) -> Self {
        let mut this = Self::with_numbers(position.size(), position.tiles().chunks(position.width()));
        this.decide_plain_mines();
        let mut this = this.ready();
        this.settle();
        this
    }

    fn with_numbers<'t>(size: Size, rows: impl Iterator<Item = &'t [Tile]>) -> Self {
        let stride = size.width() + 2 * MARGIN;
        let sites = stride * (size.height() + 2 * MARGIN);
        // The tiles are copied first, since one long loop vectorises better than one for each row.
        let mut tiles = vec![u8::MAX; sites];
        for (padded, row) in tiles[MARGIN * stride + MARGIN..].chunks_mut(stride).zip(rows) {
            padded.iter_mut().zip(row).for_each(|(byte, tile)| *byte = tile.index() as u8);
        }
        let status = |&tile: &u8| match tile {
            0..=8 => Status::Open,
            u8::MAX => Status::Outside,
            _ => Status::Undecided,
        };
        Self {
            size,
            stride,
            offsets: DIRECTIONS.map(|(dx, dy)| dy * stride as isize + dx),
            status: tiles.iter().map(status).collect(),
            // Pairs are sought eight bytes at a time, which may reach past the last site.
            undecided_around: vec![0; sites + 8],
            need: tiles.into_iter().map(|tile| if tile <= 8 { tile as i8 } else { 0 }).collect(),
            singles: Vec::with_capacity(128),
            pairs: Vec::with_capacity(64),
            in_pairs: vec![false; sites],
            safe: Vec::with_capacity(64),
            undecided: size.area(),
            mines: 0,
            broken: None,
        }
    }

    /// Most mines lie beside a number that has no other cells. Loops over the whole board, which vectorise, find them
    /// far sooner than going from cell to cell.
    fn decide_plain_mines(&mut self) {
        let mut sums: Vec<i8> = self.status.iter().map(|&status| i8::from(status == Status::Undecided)).collect();
        let mut scratch = sums.clone();
        self.sum_around(&mut sums, &mut scratch);
        for (covered, &need) in sums.iter_mut().zip(&self.need) {
            *covered = i8::from((need > 0) & (need == *covered));
        }
        self.sum_around(&mut sums, &mut scratch);
        for (cornered, status) in sums.iter_mut().zip(&mut self.status) {
            let is_mine = (*cornered > 0) & (*status == Status::Undecided);
            (*cornered, *status) = (i8::from(is_mine), if is_mine { Status::Mine } else { *status });
        }
        self.sum_around(&mut sums, &mut scratch);
        for ((need, mines), &status) in self.need.iter_mut().zip(sums).zip(&self.status) {
            *need -= if status == Status::Open { mines } else { 0 };
        }
        self.mines = self.count(Status::Mine);
    }

    /// Gives each cell the sum of the nine values around it: across first, and then down.
    fn sum_around(&self, values: &mut [i8], across: &mut [i8]) {
        let add = |sums: &mut [i8], values: &[i8], step: usize| {
            for (((sum, a), b), c) in sums[step..].iter_mut().zip(values).zip(&values[step..]).zip(&values[2 * step..])
            {
                *sum = a + b + c;
            }
        };
        add(across, values, 1);
        add(values, across, self.stride);
    }

    fn count(&self, wanted: Status) -> usize {
        // Bytes are added many at a time.
        let in_block = |block: &[Status]| block.iter().map(|&status| u8::from(status == wanted)).sum::<u8>();
        self.status.chunks(224).map(|block| usize::from(in_block(block))).sum()
    }

    /// Works out what each number has left.
    fn ready(mut self) -> Self {
        // The loop has no branch and its slices have one length, so that it vectorises.
        let first = self.stride + 1;
        let length = self.sites() - 2 * first;
        let near = self.offsets.map(|offset| &self.status[first.wrapping_add_signed(offset)..][..length]);
        let (own, arounds) = (&self.status[first..][..length], &mut self.undecided_around[first..][..length]);
        for index in 0..length {
            let bit = |direction: usize| u8::from(near[direction][index] == Status::Undecided) << direction;
            let around = (0..8).fold(0, |set, direction| set | bit(direction));
            arounds[index] = around * u8::from(own[index] == Status::Open);
        }
        self.undecided = self.count(Status::Undecided);
        let has_work: Vec<u8> =
            self.undecided_around.iter().zip(&self.need).map(|(&cells, &need)| cells | need as u8).collect();
        nonzero(&has_work).for_each(|site| self.singles.push(site));
        self
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn sites(&self) -> usize {
        self.status.len()
    }

    pub fn site(&self, cell: Cell) -> Site {
        (usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.column) + MARGIN
    }

    #[inline]
    pub fn cell(&self, site: Site) -> Cell {
        let (site, stride) = (site as u32, self.stride as u32);
        Cell::new((site % stride) as u16 - MARGIN as u16, (site / stride) as u16 - MARGIN as u16)
    }

    pub fn around(&self, site: Site) -> [Site; 8] {
        self.offsets.map(|offset| site.wrapping_add_signed(offset))
    }

    /// What `values` holds for the neighbours of `site`. Row by row, that takes fewer bounds tests.
    #[inline]
    fn values_around<T: Copy>(&self, values: &[T], site: Site) -> [T; 8] {
        let [above, beside, below] = [site - self.stride, site, site + self.stride].map(|mid| &values[mid - 1..][..3]);
        [above[0], above[1], above[2], beside[0], beside[2], below[0], below[1], below[2]]
    }

    /// The directions of the live numbers around `site`. A test of each in turn would often be mispredicted.
    #[inline]
    fn live_around(&self, site: Site) -> u64 {
        gathered(self.values_around(&self.undecided_around, site))
    }

    pub fn status(&self, site: Site) -> Status {
        self.status[site]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Status]> {
        let rows = self.status.chunks(self.stride).skip(MARGIN).take(self.size.height());
        rows.map(|row| &row[MARGIN..][..self.size.width()])
    }

    pub fn undecided(&self) -> usize {
        self.undecided
    }

    pub fn undecided_sites(&self) -> impl Iterator<Item = Site> {
        (0..self.sites()).filter(|&site| self.status(site) == Status::Undecided)
    }

    /// Whether an undecided cell lies beside a number.
    pub fn is_on_frontier(&self, site: Site) -> bool {
        self.live_around(site) != 0
    }

    /// Decides the cells that lie beside no number.
    pub fn decide_untouched(&mut self, mine: bool) {
        let untouched: Vec<Site> = self.undecided_sites().filter(|&site| !self.is_on_frontier(site)).collect();
        untouched.into_iter().for_each(|site| self.decide(site, mine));
    }

    /// Decides every cell that an exact `analysis` of this board has found certain.
    pub fn decide_certain(&mut self, analysis: &Analysis) {
        if analysis.chances.len() < self.undecided && [0.0, 1.0].contains(&analysis.free) {
            self.decide_untouched(analysis.free == 1.0);
        }
        analysis.certain().for_each(|(site, mine)| self.decide(site, mine));
    }

    /// How many mines are proven.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Whether `site` is a number that still has undecided neighbours.
    pub fn is_live(&self, site: Site) -> bool {
        self.undecided_around[site] != 0
    }

    pub fn live_numbers(&self) -> impl Iterator<Item = Site> {
        nonzero(&self.undecided_around)
    }

    /// What the number at `site` still demands.
    #[inline]
    pub fn rule(&self, site: Site) -> Rule {
        let cells = bits(self.undecided_around[site].into()).map(|bit| site.wrapping_add_signed(self.offsets[bit]));
        Rule { site, number: Some(self.cell(site)), need: self.need[site], cells: cells.collect() }
    }

    /// A bit for each undecided neighbour of a number, in the order of [`Self::around`].
    pub fn undecided_directions(&self, site: Site) -> u8 {
        self.undecided_around[site]
    }

    pub fn decide(&mut self, site: Site, mine: bool) {
        if self.status[site] != Status::Undecided {
            return;
        }
        self.status[site] = if mine { Status::Mine } else { Status::Safe };
        self.undecided -= 1;
        self.mines += usize::from(mine);
        if !mine {
            self.safe.push(site);
        }
        for direction in bits(self.live_around(site)) {
            let near = site.wrapping_add_signed(self.offsets[direction]);
            self.undecided_around[near] &= !(0x80 >> direction);
            self.need[near] -= i8::from(mine);
            self.singles.push(near);
        }
    }

    /// A safe cell shows its number.
    pub fn open(&mut self, site: Site, number: u8) {
        let statuses = self.values_around(&self.status, site).map(|status| status as u8);
        let with = |wanted: Status| !gathered(statuses.map(|status| status ^ wanted as u8)) as u8;
        let (around, need) = (with(Status::Undecided), number as i8 - count(with(Status::Mine)));
        self.status[site] = Status::Open;
        self.undecided_around[site] = around;
        self.need[site] = need;
        if around != 0 {
            self.singles.push(site);
        }
    }

    /// The numbers around an undecided cell change, because a mine was put there or taken away.
    ///
    /// No deduction so far depended on that cell: a single number decides all its cells, and what a
    /// pair leaves undecided counts towards both of its numbers alike.
    pub fn renumber(&mut self, site: Site, change: i8) {
        for direction in bits(self.live_around(site)) {
            let near = site.wrapping_add_signed(self.offsets[direction]);
            self.need[near] += change;
            self.singles.push(near);
        }
    }

    /// Whether [`Self::renumber`] would let a number beside `site` decide its cells alone. With `uses_pairs`, it must
    /// prove a cell safe instead, alone or with one other.
    pub fn would_help(&mut self, site: Site, change: i8, uses_pairs: bool) -> bool {
        let queued = self.singles.len();
        self.renumber(site, change);
        let renumbered = &self.singles[queued..];
        let helps = if uses_pairs {
            renumbered.iter().any(|&near| self.need[near] == 0)
                || renumbered.iter().any(|&near| self.pair(near).is_some_and(|pair| pair.safe != 0))
        } else {
            renumbered.iter().any(|&near| self.single(near).is_some())
        };
        // The numbers stay queued, since a seed's board depends on the order of play.
        renumbered.iter().for_each(|&near| self.need[near] -= change);
        helps
    }

    /// Draws one conclusion, or finds that there is none.
    pub fn advance(&mut self) -> bool {
        self.advance_by_one_number() || self.advance_by_pair()
    }

    pub fn advance_by_one_number(&mut self) -> bool {
        while let Some(site) = self.singles.pop() {
            let around = self.undecided_around[site];
            if !(0..=count(around)).contains(&self.need[site]) {
                self.broken.get_or_insert(site);
            } else if around == 0 {
                continue;
            } else if let Some(mine) = self.single(site) {
                for bit in bits(around.into()) {
                    self.decide(site.wrapping_add_signed(self.offsets[bit]), mine);
                }
                return true;
            } else if !self.in_pairs[site] {
                self.in_pairs[site] = true;
                self.pairs.push(site);
            }
        }
        false
    }

    fn advance_by_pair(&mut self) -> bool {
        while let Some(site) = self.pairs.pop() {
            self.in_pairs[site] = false;
            if self.is_live(site)
                && let Some(pair) = self.pair(site)
            {
                self.decide_by(site, pair);
                // The number may have more to say with another partner.
                self.singles.push(site);
                return true;
            }
        }
        false
    }

    fn decide_by(&mut self, site: Site, Pair { safe, mines }: Pair) {
        let corner = site.wrapping_sub(3 * self.stride + 3);
        for bit in bits(safe | mines) {
            self.decide(corner.wrapping_add(bit / 8 * self.stride + bit % 8), mines >> bit & 1 == 1);
        }
    }

    pub fn settle(&mut self) {
        while self.advance() {}
    }

    /// What the numbers still demand, unless settling has found one that cannot be met.
    pub(super) fn rules(&self) -> Result<Vec<Rule>, Impossible> {
        if let Some(site) = self.broken {
            return Err(Impossible::Numbers(self.cell(site)));
        }
        let mut rules = Vec::with_capacity(64);
        self.live_numbers().for_each(|site| rules.push(self.rule(site)));
        Ok(rules)
    }

    /// Counts the layouts of what is still undecided, on a board of `total` mines.
    pub fn analyse(&self, total: usize, budget: &mut Budget) -> Result<Analysis, Impossible> {
        analyse(&self.rules()?, self.undecided, total as i64 - self.mines as i64, budget)
    }

    /// Whether all of a number's undecided neighbours are mines, or all are safe.
    fn single(&self, site: Site) -> Option<bool> {
        let need = self.need[site];
        (need == 0 || need == count(self.undecided_around[site])).then_some(need > 0)
    }

    /// If one number needs as many more mines than another as it has cells to itself, those are all
    /// mines, and the cells that the other has to itself are safe.
    fn pair(&self, site: Site) -> Option<Pair> {
        let around = self.undecided_around[site];
        let own = MASKS[usize::from(around)] << CENTRED;
        let corner = site - 2 * self.stride - 2;
        let live = (0..5).fold(0, |live, row| {
            let block = self.undecided_around[corner + row * self.stride..].first_chunk();
            live | gathered(*block.expect("the list is padded")) << (8 * row)
        });
        // The partners are the other live numbers beside its cells, counted from the corner at (1, 1).
        let across = own | own << 1 | own >> 1;
        let beside = (across | across << 8 | across >> 8) >> 9;
        for bit in bits(live & beside & !(1 << CENTRED)) {
            let other = corner + bit / 8 * self.stride + bit % 8;
            let shared = count(around & SHARED[bit]);
            let (own_count, their_count) = (count(around) - shared, count(self.undecided_around[other]) - shared);
            let excess = self.need[site] - self.need[other];
            if ((excess == own_count) | (-excess == their_count)) & (own_count + their_count > 0) {
                let theirs = MASKS[usize::from(self.undecided_around[other])] << bit;
                let (more, fewer) = if excess == own_count { (own, theirs) } else { (theirs, own) };
                return Some(Pair { safe: fewer & !more, mines: more & !fewer });
            }
        }
        None
    }
}
