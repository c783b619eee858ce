//! What one cell shows: a background, and perhaps a mark on it.

use std::array::from_fn;
use std::ops::Range;

use super::Picture;
use super::colour::Colour;
use super::edges::{Area, Span};
use super::shapes::{INKED, Ink, SIDE, Shape};

/// Most points at these depths from the cell's border are clear of both its bevel and its digit.
const RING: Range<usize> = 2..7;
const OUTER_RING: Range<usize> = 2..4;
/// A mark has most of its ink at least this deep in its cell.
const INNER: usize = 5;
/// The rim is measured in this many bands on each side, each two points deep.
const BANDS: usize = 3;
/// Every mark has ink at least this deep in its cell.
const CENTRE: usize = 9;
/// Fainter marks are noise or shading.
const MIN_CONTRAST: f32 = 24.0;
/// Most digits are at least this much like a model.
const CLEAR_DIGIT: f32 = 0.94;
/// On a dither, this share of the steps from point to point change the colour.
const DITHERED: f32 = 0.6;
const MIN_RELIEF: f32 = 3.0;
/// A row with this many inked points is a line of the grid, and no part of a mark.
const LINE: usize = SIDE - 4;

type Points = [[Colour; SIDE]; SIDE];

fn depth(x: usize, y: usize) -> usize {
    x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y)
}

fn square(range: Range<usize>) -> impl Iterator<Item = (usize, usize)> + Clone {
    range.clone().flat_map(move |y| range.clone().map(move |x| (x, y)))
}

/// For each point along a span, the first pixel that it is mixed from, and the shares of that pixel and the next ones.
fn mixtures(span: &Span, length: u32) -> [(usize, Vec<f32>); SIDE] {
    let step = (span.end - span.start) / SIDE as f32;
    // In a large cell the mixtures overlap, which evens out a dither.
    let reach = (1.3 * step).clamp(1.0, step.max(2.0));
    from_fn(|point| {
        let at = (span.start + (point as f32 + 0.5) * step - 0.5).clamp(0.0, (length - 1) as f32);
        let pixels = (at - reach + 1.0) as usize..=((at + reach) as usize).min(length as usize - 1);
        let shares = pixels.clone().map(|pixel| (reach - (pixel as f32 - at).abs()).max(0.0));
        let sum: f32 = shares.clone().sum();
        (*pixels.start(), shares.map(|share| share / sum).collect())
    })
}

fn resample(picture: &Picture, area: &Area) -> Points {
    let (columns, rows) = (mixtures(&area[0], picture.width), mixtures(&area[1], picture.height));
    let pixels = |mixtures: &[(usize, Vec<f32>); SIDE]| {
        mixtures[0].0..mixtures.iter().map(|(first, shares)| first + shares.len()).max().unwrap_or(0)
    };
    let (xs, ys) = (pixels(&columns), pixels(&rows));
    let narrowed: Vec<[Colour; SIDE]> = ys
        .clone()
        .map(|y| {
            let row: Vec<Colour> = xs.clone().map(|x| picture.colour(x, y)).collect();
            from_fn(|x| {
                let (first, shares) = &columns[x];
                row[first - xs.start..]
                    .iter()
                    .zip(shares)
                    .fold(Colour::default(), |sum, (&colour, &share)| sum + colour * share)
            })
        })
        .collect();
    let mut points = [[Colour::default(); SIDE]; SIDE];
    for (points, (first, shares)) in points.iter_mut().zip(&rows) {
        for (row, &share) in narrowed[first - ys.start..].iter().zip(shares) {
            points.iter_mut().zip(row).for_each(|(point, &colour)| *point = *point + colour * share);
        }
    }
    points
}

/// Whether the colour keeps changing along the cell's sides, where a bevel or a digit would leave it mostly even.
fn is_dithered(points: &Points) -> bool {
    let rows = [INNER, INNER + 1, SIDE - 2 - INNER, SIDE - 1 - INNER].map(|y| &points[y][INNER..SIDE - INNER]);
    let steps = rows.iter().flat_map(|row| row.windows(3)).map(|near| near[0].distance(near[2]));
    steps.clone().filter(|&step| step > MIN_CONTRAST / 2.0).count() as f32 > DITHERED * steps.count() as f32
}

fn blurred(points: &Points) -> Points {
    let near = |at: usize, step: usize| (at + step).saturating_sub(2).min(SIDE - 1);
    from_fn(|y| from_fn(|x| Colour::mean(square(0..4).map(|(dx, dy)| points[near(y, dy)][near(x, dx)]))))
}

/// The usual colour at some depths from the cell's border.
fn ring(points: &Points, depths: Range<usize>) -> Colour {
    let places = depths.flat_map(|near| {
        let far = SIDE - 1 - near;
        (near..far).step_by(3).flat_map(move |at| [(at, near), (far, at), (SIDE - 1 - at, far), (near, SIDE - 1 - at)])
    });
    Colour::median(&mut places.map(|(x, y)| points[y][x]).collect::<Vec<_>>())
}

#[derive(Clone)]
pub struct Background {
    colour: Colour,
    /// How the bands along the sides differ from that colour, which shows a bevel.
    rim: [Colour; 4 * BANDS],
    relief: f32,
}

fn typical_length(colours: [Colour; 4 * BANDS]) -> f32 {
    (colours.iter().map(|&colour| colour.dot(colour)).sum::<f32>() / colours.len() as f32).sqrt()
}

impl Background {
    fn of(points: &Points, colour: Colour) -> Self {
        let rim = from_fn(|index| {
            let (side, band) = (index / BANDS, index % BANDS);
            let point = |along: usize, deep: usize| {
                let deep = if side % 2 == 0 { deep } else { SIDE - 1 - deep };
                if side < 2 { points[along][deep] } else { points[deep][along] }
            };
            Colour::mean((SIDE / 4..SIDE * 3 / 4).flat_map(|along| [0, 1].map(|deep| point(along, 2 * band + deep))))
                - colour
        });
        Self { colour, rim, relief: typical_length(rim) }
    }

    /// It is 1 where a difference begins to mean something. A strong rim may vary more, as scaling makes it do.
    pub fn difference(&self, other: &Self) -> f32 {
        let rim = typical_length(from_fn(|band| self.rim[band] - other.rim[band]));
        self.colour.distance(other.colour) / 16.0 + rim / (10.0 + 0.4 * (self.relief + other.relief))
    }
}

#[derive(Clone)]
pub struct Mark {
    pub shape: Shape,
    colour: Colour,
}

impl Mark {
    fn of(points: &Points, background: Colour) -> Option<Self> {
        let centre = square(CENTRE..SIDE - CENTRE).map(|(x, y)| points[y][x] - background);
        let strongest = centre.clone().max_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)))?;
        let contrast = Colour::mean(centre.filter(|colour| colour.dot(strongest) > 0.6 * strongest.dot(strongest)));
        if contrast.length() < MIN_CONTRAST {
            return None;
        }
        let unit = contrast * (1.0 / contrast.dot(contrast));
        let mut ink = points.map(|row| row.map(|colour| (colour - background).dot(unit).clamp(0.0, 1.0)));
        erase_lines(&mut ink);
        Some(Self { shape: Shape::of(&central_blots(&ink))?, colour: background + contrast })
    }

    /// The likeness to the nearest digit.
    fn clarity(&self) -> f32 {
        self.shape.likenesses()[1..=8].iter().copied().fold(0.0, f32::max)
    }
}

/// Erases the grid's lines and all that lies outside them, so that a digit that touches one comes free.
fn erase_lines(ink: &mut Ink) {
    let inside = |is_line: &dyn Fn(usize) -> bool| {
        (0..RING.end).rfind(|&at| is_line(at)).map_or(1, |at| at + 1)
            ..(SIDE - RING.end..SIDE).find(|&at| is_line(at)).unwrap_or(SIDE - 1)
    };
    let columns = inside(&|x| ink.iter().filter(|row| row[x] > INKED).count() >= LINE);
    let rows = inside(&|y| ink[y].iter().filter(|&&ink| ink > INKED).count() >= LINE);
    square(0..SIDE).filter(|(x, y)| !columns.contains(x) || !rows.contains(y)).for_each(|(x, y)| ink[y][x] = 0.0);
}

/// Keeps the connected blots that belong to a mark, with their soft borders, and drops corners and outlines.
fn central_blots(ink: &Ink) -> Ink {
    let (mut kept, mut seen) = ([[0.0; SIDE]; SIDE], [[false; SIDE]; SIDE]);
    // The outermost points have no ink, so a step from an inked one stays in the cell.
    let around = |(x, y): (usize, usize)| square(0..3).map(move |(dx, dy)| (x + dx - 1, y + dy - 1));
    for (x, y) in square(RING.end..SIDE - RING.end) {
        if ink[y][x] <= INKED || std::mem::replace(&mut seen[y][x], true) {
            continue;
        }
        let (mut blot, mut next) = (vec![(x, y)], 0);
        while let Some(&point) = blot.get(next) {
            blot.extend(around(point).filter(|&(x, y)| ink[y][x] > INKED && !std::mem::replace(&mut seen[y][x], true)));
            next += 1;
        }
        let depths = || blot.iter().map(|&(x, y)| depth(x, y));
        let is_outline = 2 * depths().filter(|&depth| depth < INNER).count() > blot.len();
        if !is_outline && (depths().any(|depth| depth >= CENTRE) || depths().all(|depth| depth >= INNER)) {
            blot.into_iter().flat_map(around).for_each(|(x, y)| kept[y][x] = ink[y][x]);
        }
    }
    kept
}

#[derive(Clone)]
pub struct Sprite {
    pub background: Background,
    pub mark: Option<Mark>,
}

impl Sprite {
    pub fn of(picture: &Picture, area: &Area) -> Self {
        let mut points = resample(picture, area);
        if is_dithered(&points) {
            points = blurred(&points);
        }
        let (mut ground, outer) = (ring(&points, RING), ring(&points, OUTER_RING));
        let mut mark = Mark::of(&points, ground);
        // A very fat digit passes for the background, and its holes for the mark.
        if let Some(holes) = mark.as_ref().filter(|mark| mark.colour.distance(outer) < MIN_CONTRAST)
            && let Some(digit) =
                Mark::of(&points, outer).filter(|digit| digit.clarity() > holes.clarity().max(CLEAR_DIGIT))
        {
            (ground, mark) = (outer, Some(digit));
        }
        Self { background: Background::of(&points, ground), mark }
    }

    /// Whether it is one even colour.
    pub fn is_bare(&self) -> bool {
        self.mark.is_none() && self.background.relief < MIN_RELIEF
    }

    /// It is 1 where a difference begins to mean something.
    pub fn difference(&self, other: &Self) -> f32 {
        let background = self.background.difference(&other.background);
        match (&self.mark, &other.mark) {
            (None, None) => background,
            (Some(a), Some(b)) => {
                let size = (a.shape.height - b.shape.height).abs();
                0.3 * background
                    + 10.0 * (1.0 - a.shape.likeness(&b.shape))
                    + a.colour.distance(b.colour) / 90.0
                    + 2.0 * size
            }
            _ => background + 1.5,
        }
    }
}
