//! Drawing a scene through the SDL canvas.

use std::rc::Rc;

use anyhow::{Error, Result};
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;
use sdl2::event::Event;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use super::board_texture::BoardTexture;
use crate::ui::paint::damage::{self, Placed};
use crate::ui::paint::{Board, Colour, Fonts, Grid, Item, Layer, Picture, Rect, Sprite};

/// Past this many cached pixels, textures that the last frame did not use are dropped.
const CACHE_PIXELS: u32 = 1 << 20;

pub type Textures = TextureCreator<WindowContext>;

struct Cached<'t> {
    texture: Texture<'t>,
    width: u32,
    height: u32,
    last_frame: u64,
}

pub struct Painter<'t> {
    textures: &'t Textures,
    fonts: Rc<Fonts>,
    cache: FxHashMap<Picture, Cached<'t>>,
    board: BoardTexture<'t>,
    frame: u64,
    shown: Vec<Placed>,
}

pub fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.width as u32, rect.height as u32)
}

/// SDL's software renderer draws on the window's own surface. A graphics card's is undefined once it has been shown.
fn keeps_pixels(canvas: &WindowCanvas) -> bool {
    canvas.info().name == "software"
}

/// Converts pixels to `ARGB8888`, which a window's surface takes without conversion.
pub fn argb(pixmap: &Pixmap) -> Vec<[u8; 4]> {
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    straight.map(|p| u32::from_be_bytes([p.alpha(), p.red(), p.green(), p.blue()]).to_ne_bytes()).collect()
}

/// An opaque texture is copied, which is much quicker than blending it.
pub fn format_for(is_opaque: bool) -> (PixelFormatEnum, BlendMode) {
    if is_opaque { (PixelFormatEnum::RGB888, BlendMode::NONE) } else { (PixelFormatEnum::ARGB8888, BlendMode::BLEND) }
}

impl<'t> Painter<'t> {
    pub fn new(textures: &'t Textures, fonts: Rc<Fonts>) -> Self {
        let board = BoardTexture::new(textures);
        Self { textures, fonts, cache: FxHashMap::default(), board, frame: 0, shown: Vec::new() }
    }

    /// Shows `items`, drawing only what differs from the last frame where the canvas keeps its pixels.
    pub fn present(&mut self, canvas: &mut WindowCanvas, items: Vec<Item>) -> Result<()> {
        let parts = self.paint_changes(canvas, items)?;
        if parts.is_empty() {
            return Ok(());
        }
        if !keeps_pixels(canvas) {
            canvas.present();
            return Ok(());
        }
        let rects: Vec<sdl2::sys::SDL_Rect> = parts.into_iter().map(|part| *sdl_rect(part)).collect();
        // SAFETY: the canvas and its window are alive, and SDL only reads so many rectangles. The call fails only while
        // a new size is on its way, and that brings a whole frame.
        unsafe {
            sdl2::sys::SDL_RenderFlush(canvas.raw());
            sdl2::sys::SDL_UpdateWindowSurfaceRects(canvas.window().raw(), rects.as_ptr(), rects.len() as i32);
        }
        Ok(())
    }

    /// Returns the parts that it has drawn.
    fn paint_changes(&mut self, canvas: &mut WindowCanvas, items: Vec<Item>) -> Result<Vec<Rect>> {
        let (width, height) = canvas.output_size().map_err(Error::msg)?;
        let window = Rect::new(0, 0, width as i32, height as i32);
        let placed = damage::place(items, window, |picture| {
            self.texture(picture)
                .map(|cached| cached.map_or((0, 0), |cached| (cached.width as i32, cached.height as i32)))
        })?;
        let mut parts = damage::between(&self.shown, &placed);
        if !parts.is_empty() && !keeps_pixels(canvas) {
            parts = vec![window];
        }
        for &part in &parts {
            self.paint(canvas, &placed, part)?;
        }
        self.shown = placed;
        if !parts.is_empty() {
            self.frame += 1;
            if self.cache.values().map(|cached| cached.width * cached.height).sum::<u32>() > CACHE_PIXELS {
                // Cells stay, because a frame that changes few of them says nothing of which are still on the board.
                let on_board = self.shown.iter().filter_map(|placed| match &placed.item {
                    Item::Board(board) => Some((board.grid.zoom.pixels, board.theme)),
                    _ => None,
                });
                let on_board: Vec<_> = on_board.collect();
                self.cache.retain(|picture, cached| {
                    cached.last_frame + 8 > self.frame
                        || matches!(*picture, Picture::Cell { side, theme, .. } if on_board.contains(&(side, theme)))
                });
            }
        }
        Ok(parts)
    }

    /// The frame on the screen is gone, and after a device reset so are the textures.
    pub fn forget(&mut self, cause: &Event) {
        self.shown.clear();
        if matches!(cause, Event::RenderDeviceReset { .. }) {
            *self = Self::new(self.textures, self.fonts.clone());
        }
    }

    pub fn screenshot(&mut self, canvas: &mut WindowCanvas, items: Vec<Item>) -> Result<Vec<u8>> {
        if keeps_pixels(canvas) {
            self.present(canvas, items)?;
        } else {
            // Presenting has discarded the pixels, so they are drawn anew.
            self.shown.clear();
            self.paint_changes(canvas, items)?;
            self.shown.clear();
        }
        let (width, height) = canvas.output_size().map_err(Error::msg)?;
        let pixels = canvas.read_pixels(None, PixelFormatEnum::RGB24).map_err(Error::msg)?;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        // Flat colours need no search for each row's best filter.
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        writer.finish()?;
        Ok(file)
    }

    fn paint(&mut self, canvas: &mut WindowCanvas, placed: &[Placed], part: Rect) -> Result<()> {
        // Nothing shows through a board, so a click need not paint the page and the plate under its cell.
        let hides_part = |placed: &Placed| {
            matches!(placed.item, Item::Board(Board { layer: Layer::Whole, .. }))
                && placed.bounds.intersection(part) == part
        };
        let first = placed.iter().rposition(hides_part).unwrap_or(0);
        for Placed { item, bounds } in placed[first..].iter().filter(|placed| placed.bounds.overlaps(part)) {
            let visible = bounds.intersection(part);
            canvas.set_clip_rect(sdl_rect(visible));
            match *item {
                Item::Fill(_, colour) => fill(canvas, visible, colour)?,
                Item::Box { rect, radius, thickness, colour } => {
                    self.rounded(canvas, rect, radius, thickness, colour)?
                }
                Item::Picture(at, ref picture) => {
                    if let Some(cached) = self.texture(picture)? {
                        let place = sdl2::rect::Rect::new(at.x, at.y, cached.width, cached.height);
                        canvas.copy(&cached.texture, None, place).map_err(Error::msg)?;
                    }
                }
                Item::Board(ref board) => self.cells(canvas, board, visible)?,
                Item::Clip(_) => {}
            }
        }
        canvas.set_clip_rect(None);
        Ok(())
    }

    fn texture(&mut self, picture: &Picture) -> Result<Option<&Cached<'t>>> {
        if !self.cache.contains_key(picture) {
            let Some(pixmap) = picture.rasterise(&self.fonts) else { return Ok(None) };
            let (width, height) = (pixmap.width(), pixmap.height());
            let (format, blend) = format_for(picture.is_opaque());
            let mut texture = self.textures.create_texture_static(format, width, height)?;
            texture.update(None, argb(&pixmap).as_flattened(), width as usize * 4)?;
            texture.set_blend_mode(blend);
            self.cache.insert(picture.clone(), Cached { texture, width, height, last_frame: 0 });
        }
        Ok(self.cache.get_mut(picture).map(|cached| {
            cached.last_frame = self.frame;
            &*cached
        }))
    }

    /// Draws those of the cells that show in `visible`.
    fn cells(&mut self, canvas: &mut WindowCanvas, board: &Board, visible: Rect) -> Result<()> {
        if board.grid.zoom.pixels < BoardTexture::BELOW_SIDE {
            return self.board.draw(canvas, board, visible, &self.fonts);
        }
        let Board { ref sprites, theme, layer, .. } = *board;
        let grid = Grid { visible, ..board.grid };
        let mut places = vec![Vec::new(); Sprite::COUNT];
        for cell in grid.cells() {
            places[sprites[grid.size.index(cell)].index()].push(sdl_rect(grid.rect(cell)));
        }
        for (sprite, places) in Sprite::all().zip(places).filter(|(_, places)| !places.is_empty()) {
            if let Some(cached) = self.texture(&Picture::Cell { sprite, side: grid.zoom.pixels, theme, layer })? {
                for place in places {
                    canvas.copy(&cached.texture, None, place).map_err(Error::msg)?;
                }
            }
        }
        Ok(())
    }

    /// Draws four quarters of a ring, and plain rectangles between them.
    fn rounded(
        &mut self,
        canvas: &mut WindowCanvas,
        rect: Rect,
        radius: i32,
        thickness: Option<i32>,
        colour: Colour,
    ) -> Result<()> {
        let radius = radius.min(rect.width / 2).min(rect.height / 2);
        let edge = thickness.unwrap_or(radius);
        if let Some(ring) = self.texture(&Picture::Ring { radius, thickness: edge, colour })? {
            for (x, from_x) in [(rect.x, 0), (rect.right() - radius, radius)] {
                for (y, from_y) in [(rect.y, 0), (rect.bottom() - radius, radius)] {
                    let quarter = |x, y| sdl_rect(Rect::new(x, y, radius, radius));
                    canvas.copy(&ring.texture, quarter(from_x, from_y), quarter(x, y)).map_err(Error::msg)?;
                }
            }
        }
        let (mut across, mut down) = (rect.pad(radius, 0), rect.pad(0, radius));
        for side in [across.cut_top(edge), across.cut_bottom(edge), down.cut_left(edge), down.cut_right(edge)] {
            fill(canvas, side, colour)?;
        }
        if thickness.is_none() {
            fill(canvas, rect.inset(radius), colour)?;
        }
        Ok(())
    }
}

fn fill(canvas: &mut WindowCanvas, rect: Rect, Colour([red, green, blue, alpha]): Colour) -> Result<()> {
    if rect.is_empty() {
        return Ok(());
    }
    canvas.set_blend_mode(if alpha == u8::MAX { BlendMode::NONE } else { BlendMode::BLEND });
    canvas.set_draw_color(Color::RGBA(red, green, blue, alpha));
    canvas.fill_rect(sdl_rect(rect)).map_err(Error::msg)
}
