//! Places the lines between the cells on one axis, to a fraction of a pixel.

use std::f32::consts::TAU;

use super::edges::{Edges, Span};
use super::series::{best, correlation, dot, without_trend};

/// An edge that runs along this much of a cell is its side, and seldom a stroke of its digit.
const LONG_EDGE: f32 = 0.75;
/// What shorter edges count for. They are all that round cells have.
const SHORT_EDGE_WEIGHT: f32 = 0.04;
/// How far a line may lie from its even place, in cells. Some toolkits give their spare pixels to the first columns.
const MAX_DRIFT: f32 = 0.16;
/// How much of a cell may be missing at the picture's border.
const MAX_CUT: f32 = 0.25;

pub struct Lines {
    pub pitch: f32,
    /// They go on over the whole picture.
    pub places: Vec<f32>,
}

impl Lines {
    /// Fits lines of about this `pitch` to the edges in an area. They lie where the long edges gather, or with
    /// `between` half a cell from there, as on a board that is nothing but characters.
    pub fn fit(edges: &Edges, along: &Span, across: &Span, pitch: [f32; 2], between: bool) -> Self {
        let all = edges.profile(along, across, 0.0);
        let long = edges.profile(along, across, LONG_EDGE * pitch[1]);
        let sides: Vec<f32> =
            long.iter().zip(&all).map(|(long, all)| (long + SHORT_EDGE_WEIGHT * all).sqrt()).collect();
        let both: Vec<f32> = sides.iter().zip(&all).map(|(side, all)| side + all.sqrt()).collect();
        let pitch = refine(&without_trend(&both, pitch[0] as usize), pitch[0]);

        let first = (phase(&sides, pitch) + if between { 0.5 } else { 0.0 }).rem_euclid(1.0) * pitch;
        let even: Vec<f32> =
            (0..).map(|line| first + line as f32 * pitch).take_while(|&at| at < all.len() as f32).collect();
        let drifts = drifts(&without_trend(&sides, pitch as usize), &even, pitch);

        // An edge is measured at the middle of its pixel.
        let origin = edges.pixels(along).start as f32 + first + 0.5;
        let lines = -(origin / pitch) as i32 - 1..=((edges.length() - origin) / pitch) as i32 + 1;
        let drift = |line: i32| drifts.get(line.max(0) as usize).or(drifts.last()).unwrap_or(&0.0);
        let inside = -MAX_CUT * pitch..edges.length() + MAX_CUT * pitch;
        let places = lines.map(|line| origin + line as f32 * pitch + drift(line)).filter(|at| inside.contains(at));
        Self { pitch, places: places.collect() }
    }

    pub fn cells(&self) -> usize {
        self.places.len().saturating_sub(1)
    }

    /// A part of a cell, where 0 is its start and 1 its end.
    pub fn part(&self, cell: usize, part: Span) -> Span {
        self.places[cell] + part.start * self.pitch..self.places[cell] + part.end * self.pitch
    }
}

/// Measures the pitch over ever more cells.
fn refine(profile: &[f32], mut pitch: f32) -> f32 {
    let most = (0.6 * profile.len() as f32 / pitch).floor().max(1.0);
    let mut cells = 1.0;
    loop {
        let guess = (cells * pitch).round() as usize;
        let reach = 1 + (pitch / 24.0) as usize;
        let lag = best(guess - reach..=guess + reach, |&lag| correlation(profile, lag)).unwrap_or(guess);
        let [before, at, after] = [lag - 1, lag, lag + 1].map(|lag| correlation(profile, lag));
        if at > before && at > after {
            // This is the top of the parabola through the three.
            pitch = (lag as f32 + 0.5 * (after - before) / (2.0 * at - before - after)) / cells;
        }
        if cells >= most {
            return pitch;
        }
        cells = most.min(2.0 * cells);
    }
}

/// The place within a cell around which the profile gathers, in cells.
fn phase(profile: &[f32], pitch: f32) -> f32 {
    let (mut sine, mut cosine) = (0.0, 0.0);
    let mean = profile.iter().sum::<f32>() / profile.len().max(1) as f32;
    for (at, value) in profile.iter().enumerate() {
        // The ends fade, because a frame has its edges on one side of a line only.
        let weight = (at.min(profile.len() - at) as f32 / (2.0 * pitch)).min(1.0) * (value - mean);
        let angle = TAU * at as f32 / pitch;
        (sine, cosine) = (sine + weight * angle.sin(), cosine + weight * angle.cos());
    }
    f32::atan2(sine, cosine) / TAU
}

/// How far each line must move to look like the average line. Moves of a pixel are only noise.
fn drifts(profile: &[f32], even: &[f32], pitch: f32) -> Vec<f32> {
    let half = (pitch / 2.0) as isize;
    let around = |place: f32| -> Vec<f32> {
        let value = |at: isize| profile.get(at as usize).copied().unwrap_or(0.0);
        let (pixel, rest) = (place.floor() as isize, place - place.floor());
        (pixel - half..=pixel + half).map(|at| value(at) * (1.0 - rest) + value(at + 1) * rest).collect()
    };
    let reach = (2.0 * MAX_DRIFT * pitch) as i32;
    let moves: Vec<f32> = (-reach..=reach).map(|halves| halves as f32 / 2.0).collect();
    let mut drifts = vec![0.0; even.len()];
    // The second round has a sharper average.
    for _ in 0..2 {
        let mut average = vec![0.0; 2 * half as usize + 1];
        for (place, drift) in even.iter().zip(&drifts) {
            average.iter_mut().zip(around(place + drift)).for_each(|(sum, value)| *sum += value / even.len() as f32);
        }
        let fits: Vec<Vec<f32>> =
            even.iter().map(|place| moves.iter().map(|by| dot(&around(place + by), &average)).collect()).collect();
        let cost = 0.05 * dot(&average, &average);
        for (line, drift) in drifts.iter_mut().enumerate() {
            let near = &fits[line.saturating_sub(1)..even.len().min(line + 2)];
            let score = |&step: &usize| {
                fits[line][step] + near.iter().map(|fit| fit[step]).sum::<f32>() - cost * moves[step].abs()
            };
            *drift = best(0..moves.len(), score).map_or(0.0, |step| moves[step]);
        }
    }
    if drifts.iter().filter(|drift| drift.abs() > 1.0).count() < 2 { Vec::new() } else { drifts }
}
