//! Finds the patches of a picture in which edges repeat both ways. A board is one of them.

use super::edges::{Area, Edges, Span};
use super::series::{best, correlation, without_trend};

/// No digit can be read in a smaller cell, and JPEG's own blocks repeat at 8 pixels.
const MIN_PITCH: usize = 9;
const SMALLEST_WINDOW: f32 = 96.0;
/// A window is searched for pitches that fit into it this many times.
const REPEATS: [usize; 2] = [3, 20];
/// More repeats than this make a pitch no surer.
const ENOUGH_REPEATS: f32 = 8.0;
const MIN_CORRELATION: f32 = 0.25;
/// A profile that varies no more than this shows only noise, or the blocks of a JPEG.
const NOISE: f32 = 0.8;
/// Multiples of a pitch repeat as well as it does, and with a fractional pitch they repeat better.
const SHARE_OF_MULTIPLE: f32 = 0.65;
/// The cells of a terminal are about twice as tall as wide, or half as tall.
const MAX_ASPECT: f32 = 2.6;

pub struct Patch {
    pub area: Area,
    /// The distance from one cell to the next.
    pub pitch: [f32; 2],
    score: f32,
}

pub fn is_same_pitch(a: f32, b: f32) -> bool {
    (a - b).abs() <= (0.06 * a).max(1.0)
}

/// How well a window's edges repeat at each lag, from 0 to 1.
struct Repeats(Vec<f32>);

impl Repeats {
    fn of(edges: &Edges, along: &Span, across: &Span) -> Self {
        // The root keeps one strong frame from drowning many faint lines.
        let profile: Vec<f32> = edges.profile(along, across, 0.0).into_iter().map(f32::sqrt).collect();
        let profile = without_trend(&profile, profile.len() / 8);
        let whole = correlation(&profile, 0) + NOISE;
        Self((0..profile.len() / REPEATS[0] + 2).map(|lag| (correlation(&profile, lag) / whole).min(1.0)).collect())
    }

    fn near(&self, lag: usize) -> f32 {
        self.0.iter().skip(lag - 1).take(3).copied().fold(0.0, f32::max)
    }

    fn pitch(&self) -> Option<usize> {
        let at = &self.0;
        let is_peak = |&lag: &usize| at[lag] > MIN_CORRELATION && at[lag] > at[lag - 1] && at[lag] >= at[lag + 1];
        let mut peaks = (MIN_PITCH..at.len() - 1).filter(is_peak);
        let top = best(peaks.clone(), |&lag| at[lag])?;
        let divides_top = |lag: usize| {
            let times = (top + lag / 2) / lag;
            top.abs_diff(times * lag) <= times / 2 + 1
        };
        peaks.find(|&lag| at[lag] >= SHARE_OF_MULTIPLE * at[top] && divides_top(lag))
    }
}

/// Spans of `side` pixels that overlap by half and cover `length`.
fn windows(length: f32, side: f32) -> impl Iterator<Item = Span> {
    let slack = (length - side).max(0.0);
    let steps = (2.0 * slack / side).ceil();
    (0..=steps as usize).map(move |step| slack * step as f32 / steps.max(1.0)).map(move |at| at..length.min(at + side))
}

fn patches_in(edges: &[Edges; 2], area: Area, side: f32) -> Option<impl Iterator<Item = Patch>> {
    let along_x = Repeats::of(&edges[0], &area[0], &area[1]);
    let x = along_x.pitch()?;
    let along_y = Repeats::of(&edges[1], &area[1], &area[0]);
    let y = along_y.pitch()?;
    // Digits in the middle of the cells can halve the pitch that is found, on one axis or on both.
    let choices = [([x, x], 1.0), ([y, y], 1.0), ([x, y], 0.8), ([2 * x, 2 * y], 0.6)];
    Some(choices.into_iter().filter_map(move |([x, y], weight)| {
        let (fit, long, short) = (along_x.near(x).min(along_y.near(y)), x.max(y) as f32, x.min(y) as f32);
        let score = weight * fit * (side / long).min(ENOUGH_REPEATS).sqrt();
        (fit > MIN_CORRELATION && long <= MAX_ASPECT * short && side <= long * REPEATS[1] as f32).then(|| Patch {
            area: area.clone(),
            pitch: [x as f32, y as f32],
            score,
        })
    }))
}

/// The most regular patch comes first.
pub fn find(edges: &[Edges; 2]) -> Vec<Patch> {
    let (width, height) = (edges[0].length(), edges[1].length());
    let (mut patches, mut side) = (Vec::new(), SMALLEST_WINDOW);
    while side < 2.0 * width.min(height) {
        for rows in windows(height, side) {
            patches.extend(
                windows(width, side).filter_map(|columns| patches_in(edges, [columns, rows.clone()], side)).flatten(),
            );
        }
        side *= 2.0;
    }
    patches.sort_by(|a, b| b.score.total_cmp(&a.score));
    patches
}
