//! Pixels in memory, and their PNG form.

use super::Color;
use std::fmt;

/// A grid of colours: a rendered frame, or the pixels of a sprite.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Image {
    width: u32,
    height: u32,
    pixels: Vec<Color>,
}

/// Why some bytes do not make an [`Image`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImageError(String);

impl Image {
    /// The most pixels along one side. Every desktop GPU holds a picture this large.
    pub const MAX_SIDE: u32 = 8192;

    /// An image of one colour.
    pub fn new(width: u32, height: u32, color: Color) -> Self {
        Self { width, height, pixels: vec![color; width as usize * height as usize] }
    }

    /// An image with the colour that `color_at(x, y)` gives each pixel.
    pub fn from_fn(width: u32, height: u32, mut color_at: impl FnMut(u32, u32) -> Color) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: places.map(|(x, y)| color_at(x, y)).collect() }
    }

    /// An image from four bytes a pixel, row by row from the top.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ImageError> {
        Self::check_size(width, height)?;
        let needed = width as usize * height as usize * 4;
        if rgba.len() != needed {
            return Err(ImageError(format!("{width} x {height} pixels need {needed} bytes, not {}", rgba.len())));
        }
        let pixels = rgba.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a)).collect();
        Ok(Self { width, height, pixels })
    }

    /// Refuses a size above [`Image::MAX_SIDE`]. Decoders ask before they allocate.
    pub fn check_size(width: u32, height: u32) -> Result<(), ImageError> {
        match Self::MAX_SIDE {
            max if width.max(height) > max => {
                Err(ImageError(format!("the image is {width} x {height} pixels, and the limit is {max} x {max}")))
            }
            _ => Ok(()),
        }
    }

    /// Decodes a PNG of any colour type and depth.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ImageError> {
        let bad = |cause| ImageError(format!("not a valid PNG: {cause}"));
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
        let (width, height) = decoder.read_header_info().map_err(bad)?.size();
        Self::check_size(width, height)?;
        let mut reader = decoder.read_info().map_err(bad)?;
        let mut samples = vec![0; width as usize * height as usize * reader.output_color_type().0.samples()];
        if reader.next_frame(&mut samples).map_err(bad)?.color_type == png::ColorType::GrayscaleAlpha {
            samples = samples.as_chunks().0.iter().flat_map(|&[gray, alpha]| [gray, gray, gray, alpha]).collect();
        }
        Self::from_rgba(width, height, &samples)
    }

    /// Encodes it as a PNG.
    ///
    /// # Panics
    /// If it has no pixels, which PNG cannot express.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.as_rgba()));
        written.expect("an image with pixels encodes into memory");
        bytes
    }

    /// Pixels across.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Pixels down.
    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The colour at a place.
    ///
    /// # Panics
    /// If the place is outside the image.
    #[inline]
    #[track_caller]
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        assert!(x < self.width && y < self.height, "({x}, {y}) is outside {self:?}");
        self.pixels[y as usize * self.width as usize + x as usize]
    }

    /// Every pixel, row by row from the top.
    #[inline]
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// Every pixel, to change.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        &mut self.pixels
    }

    /// Every pixel as four bytes.
    pub fn as_rgba(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Image({} x {})", self.width, self.height)
    }
}

impl fmt::Display for ImageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ImageError {}
