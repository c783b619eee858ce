//! Adds the rows that a grid's growth missed, because their lines were too faint or their digits too large.

use super::Picture;
use super::grid::{Grid, MAX_CELLS};
use super::sprite::Sprite;

/// A sprite that differs by less from one in the grid is the same picture, or has the same background.
const SAME: f32 = 0.5;
/// A row joins if this much of it has a background that the grid has,
const KNOWN_BACKGROUNDS: f32 = 0.8;
/// and if this much of it repeats a picture that a bare page could not show.
const KNOWN_PICTURES: f32 = 0.2;

/// `known` has a sprite of each look in the grid, with whether it is a blank.
pub fn extended(picture: &Picture, grid: &Grid, known: &[(&Sprite, bool)]) -> Grid {
    let belongs = |row: &Grid| {
        let sprites: Vec<Sprite> = row.cells().map(|area| Sprite::of(picture, &area)).collect();
        let share = |has: &dyn Fn(&Sprite) -> bool| {
            sprites.iter().filter(|sprite| has(sprite)).count() as f32 / sprites.len() as f32
        };
        let has_background =
            |sprite: &Sprite| known.iter().any(|(other, _)| other.background.difference(&sprite.background) < SAME);
        let is_repeat = |sprite: &Sprite| {
            !sprite.is_bare() && known.iter().any(|(other, is_blank)| !is_blank && other.difference(sprite) < SAME)
        };
        share(&has_background) >= KNOWN_BACKGROUNDS && share(&is_repeat) >= KNOWN_PICTURES
    };
    let mut grid = grid.clone();
    for (axis, length) in [picture.width, picture.height].into_iter().enumerate() {
        let pitch = (grid.area()[axis].end - grid.area()[axis].start) / grid.sides()[axis] as f32;
        for step in [-pitch, pitch] {
            while grid.sides().iter().product::<usize>() < MAX_CELLS {
                let (span, mut row) = (grid.area()[axis].clone(), grid.clone());
                let (last, index) = if step < 0.0 { (span.start, 0) } else { (span.end, grid.0[axis].len()) };
                let next = last + step;
                row.0[axis] = vec![last.min(next), last.max(next)];
                if next < -1.0 || next > length as f32 + 1.0 || !belongs(&row) {
                    break;
                }
                grid.0[axis].insert(index, next);
            }
        }
    }
    grid
}
