//! Where the picture's colour changes, along each axis.

use std::ops::Range;

use super::Picture;

/// Edges are measured on strips of this many pixels, which averages out noise and keeps straight lines.
const STRIP: usize = 4;
/// The strength of a step of three levels in 255: fainter than any chequer, and more than JPEG leaves on flat colour.
const FAINT: u8 = 22;
/// The strength of a step of 25 levels, which any digit reaches.
const CLEAR: u8 = 78;

/// A stretch of one axis, in pixels.
pub type Span = Range<f32>;
/// A rectangle. In every such pair, x comes first.
pub type Area = [Span; 2];

/// The edges that one meets on going along an axis. A strength is the root of a step, so that faint lines count.
pub struct Edges {
    length: usize,
    strips: Vec<Vec<u8>>,
}

impl Edges {
    pub fn of(picture: &Picture) -> [Self; 2] {
        let (width, height) = (picture.width as usize, picture.height as usize);
        let roots: Vec<u8> =
            (0..=255 * STRIP).map(|sum| (16.0 * (sum as f32 / STRIP as f32 - 1.0).max(0.0).sqrt()) as u8).collect();
        let strength = |a: &[u16; 4], b: &[u16; 4]| {
            roots[usize::from(a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])))]
        };

        let along_x = picture.rgba.chunks_exact(4 * width * STRIP).map(|rows| {
            let mut sums = vec![0; 4 * width];
            for row in rows.chunks_exact(4 * width) {
                sums.iter_mut().zip(row).for_each(|(sum, &byte)| *sum += u16::from(byte));
            }
            let mut strip = vec![0; width];
            for (edge, near) in strip[1..].iter_mut().zip(sums.as_chunks().0.windows(3)) {
                *edge = strength(&near[0], &near[2]);
            }
            strip
        });

        let mut along_y = vec![vec![0; height]; width / STRIP];
        let mut last_rows = vec![[[0; 4]; 2]; width / STRIP];
        for (y, row) in picture.rgba.chunks_exact(4 * width).enumerate() {
            for ((pixels, last), strip) in
                row.as_chunks::<{ 4 * STRIP }>().0.iter().zip(&mut last_rows).zip(&mut along_y)
            {
                let mut sum = [0; 4];
                pixels.iter().enumerate().for_each(|(index, &byte)| sum[index % 4] += u16::from(byte));
                if y >= 2 {
                    strip[y - 1] = strength(&last[y % 2], &sum);
                }
                last[y % 2] = sum;
            }
        }
        [Self { length: width, strips: along_x.collect() }, Self { length: height, strips: along_y }]
    }

    pub fn length(&self) -> f32 {
        self.length as f32
    }

    /// The pixels of a span that lie in the picture.
    pub fn pixels(&self, span: &Span) -> Range<usize> {
        let end = (span.end.round() as usize).min(self.length);
        (span.start.round() as usize).min(end)..end
    }

    fn strips(&self, across: &Span) -> &[Vec<u8>] {
        let [start, end] = [across.start, across.end].map(|at| (at / STRIP as f32).round() as usize);
        &self.strips[start.min(self.strips.len())..end.max(start + 1).min(self.strips.len())]
    }

    /// For each pixel of `along`, the mean strength of the edges that run on for `run` pixels.
    pub fn profile(&self, along: &Span, across: &Span, run: f32) -> Vec<f32> {
        let (pixels, strips) = (self.pixels(along), self.strips(across));
        let (mut sums, mut weakest) = (vec![0u32; pixels.len()], vec![0; pixels.len()]);
        for strips in strips.windows(((run / STRIP as f32).round() as usize).max(1)) {
            weakest.copy_from_slice(&strips[0][pixels.clone()]);
            for strip in &strips[1..] {
                weakest.iter_mut().zip(&strip[pixels.clone()]).for_each(|(least, &edge)| *least = edge.min(*least));
            }
            sums.iter_mut().zip(&weakest).for_each(|(sum, &edge)| *sum += u32::from(edge));
        }
        sums.into_iter().map(|sum| sum as f32 / strips.len().max(1) as f32).collect()
    }

    /// Whether a straight edge somewhere in `along` runs through all of `across`.
    pub fn has_line(&self, along: &Span, across: &Span) -> bool {
        let strips = self.strips(across);
        !strips.is_empty() && self.pixels(along).any(|at| strips.iter().all(|strip| strip[at] >= FAINT))
    }

    pub fn has_clear_edge(&self, along: &Span, across: &Span) -> bool {
        self.strips(across).iter().any(|strip| strip[self.pixels(along)].iter().any(|&edge| edge >= CLEAR))
    }
}
