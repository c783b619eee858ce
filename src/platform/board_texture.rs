//! Cells too small and too many to copy one by one are written into a single texture.

use anyhow::{Error, Result};
use rustc_hash::FxHashMap;
use sdl2::render::{Texture, WindowCanvas};

use super::painter::{Textures, argb, format_for, sdl_rect};
use crate::ui::paint::{Board, Fonts, Grid, Layer, Picture, Rect, Sprite, Theme};

type Argb = [u8; 4];

pub struct BoardTexture<'t> {
    textures: &'t Textures,
    /// Each layer has its own.
    held: FxHashMap<Layer, Texture<'t>>,
    /// Every sprite's pixels, one sprite after another, for each side, theme and layer that has been drawn.
    atlases: FxHashMap<(usize, &'static Theme, Layer), Vec<Argb>>,
}

impl<'t> BoardTexture<'t> {
    pub const BELOW_SIDE: i32 = 12;

    pub fn new(textures: &'t Textures) -> Self {
        Self { textures, held: FxHashMap::default(), atlases: FxHashMap::default() }
    }

    /// Draws the cells in `visible`, which is not empty.
    pub fn draw(&mut self, canvas: &mut WindowCanvas, board: &Board, visible: Rect, fonts: &Fonts) -> Result<()> {
        let Board { ref sprites, theme, layer, .. } = *board;
        let grid @ Grid { bounds, zoom, size, .. } = Grid { visible, ..board.grid };
        let (side, stride) = (zoom.pixels as usize, zoom.cells as usize);
        let atlas = self.atlases.entry((side, theme, layer)).or_insert_with(|| {
            let picture = |sprite| Picture::Cell { sprite, side: zoom.pixels, theme, layer }.rasterise(fonts);
            Sprite::all().filter_map(picture).flat_map(|pixmap| argb(&pixmap)).collect()
        });
        let (width, height) = (visible.width as u32, visible.height as u32);
        let (format, blend) = format_for(layer == Layer::Whole);
        let mut texture = match self.held.remove(&layer).map(|texture| (texture.query(), texture)) {
            Some((held, texture)) if held.width >= width && held.height >= height => texture,
            _ => self.textures.create_texture_streaming(format, width, height)?,
        };
        texture.set_blend_mode(blend);
        let texture = self.held.entry(layer).or_insert(texture);

        let (columns, _) = grid.spans();
        let (left, top) = ((visible.x - bounds.x) as usize, (visible.y - bounds.y) as usize);
        let mut line = vec![Argb::default(); columns.len().div_ceil(stride) * side];
        let area = sdl_rect(Rect { x: 0, y: 0, ..visible });
        let write = |bytes: &mut [u8], pitch: usize| {
            for (y, target) in (top..top + height as usize).zip(bytes.chunks_mut(pitch)) {
                let row = &sprites[y / side * stride * size.width()..][columns.clone()];
                scan_line(&mut line, row, stride, side, &atlas[y % side * side..]);
                let shown = line[left % side..][..width as usize].as_flattened();
                target[..shown.len()].copy_from_slice(shown);
            }
        };
        texture.with_lock(area, write).map_err(Error::msg)?;
        canvas.copy(texture, area, sdl_rect(visible)).map_err(Error::msg)
    }
}

/// Writes one line of pixels across every `stride`th sprite of `row`. `atlas` starts at that line of the first sprite.
fn scan_line(line: &mut [Argb], row: &[Sprite], stride: usize, side: usize, atlas: &[Argb]) {
    // With the side a constant, each copy is a move or two instead of a call.
    fn fixed<const SIDE: usize>(line: &mut [Argb], row: &[Sprite], stride: usize, atlas: &[Argb]) {
        for (target, sprite) in line.as_chunks_mut::<SIDE>().0.iter_mut().zip(row.iter().step_by(stride)) {
            target.copy_from_slice(&atlas[sprite.index() * SIDE * SIDE..][..SIDE]);
        }
    }
    type Scan = fn(&mut [Argb], &[Sprite], usize, &[Argb]);
    const BY_SIDE: [Scan; BoardTexture::BELOW_SIDE as usize - 1] = [
        fixed::<1>,
        fixed::<2>,
        fixed::<3>,
        fixed::<4>,
        fixed::<5>,
        fixed::<6>,
        fixed::<7>,
        fixed::<8>,
        fixed::<9>,
        fixed::<10>,
        fixed::<11>,
    ];
    BY_SIDE[side - 1](line, row, stride, atlas);
}
