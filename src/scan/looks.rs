//! Groups the cells that look the same.

use super::series::best;
use super::sprite::Sprite;
use crate::board::Tile;

/// Cells that differ by less are one look. It is low, because two looks can get one label, but one cannot get two.
const SAME: f32 = 0.45;
/// Even a blurred board has fewer looks than a photograph or a page of text: some, and one more for every few cells.
const SOME_LOOKS: usize = 36;
const CELLS_FOR_LOOK: usize = 8;
const MAX_LOOKS: usize = 160;

pub struct Look<'a> {
    /// Its first cell stands for it.
    pub sprite: &'a Sprite,
    pub cells: Vec<usize>,
    /// The mean likeness of its marks to each tile, if it has marks.
    pub likenesses: Option<[f32; Tile::COUNT]>,
}

/// The commonest look comes first. There are none where the cells are too varied to be a board.
pub fn group<'a>(sprites: &[&'a Sprite]) -> Option<Vec<Look<'a>>> {
    /// So many cells of a look are compared with the models.
    const SAMPLES: usize = 6;

    let mut looks: Vec<Look> = Vec::new();
    for (cell, &sprite) in sprites.iter().enumerate() {
        let differences = looks.iter().map(|look| look.sprite.difference(sprite)).enumerate();
        match best(differences.filter(|&(_, difference)| difference < SAME), |(_, difference)| -difference) {
            Some((look, _)) => looks[look].cells.push(cell),
            None if looks.len() == MAX_LOOKS.min(SOME_LOOKS + sprites.len() / CELLS_FOR_LOOK) => return None,
            None => looks.push(Look { sprite, cells: vec![cell], likenesses: None }),
        }
    }
    for look in &mut looks {
        let marks = look.cells.iter().filter_map(|&cell| sprites[cell].mark.as_ref());
        let each: Vec<_> = marks.take(SAMPLES).map(|mark| mark.shape.likenesses()).collect();
        let mean = |tile: usize| each.iter().map(|likenesses| likenesses[tile]).sum::<f32>() / each.len() as f32;
        look.likenesses = (!each.is_empty()).then(|| std::array::from_fn(mean));
    }
    looks.sort_by_key(|look| std::cmp::Reverse(look.cells.len()));
    Some(looks)
}
