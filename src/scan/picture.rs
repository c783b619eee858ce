//! Pictures, and the files that they come from.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::colour::Colour;
use crate::language::{Phrase, phrase};

/// An 8K desktop that does not compress at all takes 100 MB.
pub const MAX_FILE_BYTES: u64 = 128 << 20;
/// An 8K desktop has 33 million pixels.
pub const MAX_PIXELS: u64 = 50_000_000;

/// Four bytes a pixel, row by row.
#[derive(Clone)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

fn format(head: &[u8]) -> Option<ImageFormat> {
    image::guess_format(head).ok().filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Jpeg))
}

/// The decoder would fill the rest of such a JPEG with grey, and half a board could pass for a whole one.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: &[u8] = &[0xff, 0xda];
    const END_OF_IMAGE: &[u8] = &[0xff, 0xd9];
    jpeg.windows(2).rfind(|pair| [START_OF_SCAN, END_OF_IMAGE].contains(pair)) != Some(END_OF_IMAGE)
}

pub fn too_large() -> Phrase {
    phrase!(ScanTooLarge, megapixels = MAX_PIXELS / 1_000_000, megabytes = MAX_FILE_BYTES >> 20)
}

impl From<ImageError> for Phrase {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { too_large() } else { phrase!(ScanDamaged) }
    }
}

impl Picture {
    /// Whether a file that starts with `head` is a PNG or a JPEG.
    pub fn is_picture(head: &[u8]) -> bool {
        format(head).is_some()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Phrase> {
        let format = format(bytes).ok_or(phrase!(ScanNotAPicture))?;
        let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
        let (width, height) = decoder.dimensions();
        if bytes.len() as u64 > MAX_FILE_BYTES || u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(too_large());
        }
        if format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(phrase!(ScanDamaged));
        }
        Ok(Self { width, height, rgba: DynamicImage::from_decoder(decoder)?.into_rgba8().into_raw() })
    }

    /// The colour of the pixel at a place, or of the nearest one.
    pub(super) fn colour(&self, x: usize, y: usize) -> Colour {
        let (x, y) = (x.min(self.width as usize - 1), y.min(self.height as usize - 1));
        let pixel = &self.rgba[4 * (y * self.width as usize + x)..][..3];
        Colour::of([pixel[0], pixel[1], pixel[2]].map(f32::from))
    }
}
