//! Shows the CPU renderer's pixels in a window.

use crate::Viewport;
use softbuffer::{Context, SoftBufferError, Surface};
use statecade_core::draw::{Color, DrawList, Image};
use statecade_render::CpuRenderer;
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

pub(super) struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    renderer: CpuRenderer,
    /// For each column of the viewport, the two of the image that it mixes.
    columns: Vec<[usize; 2]>,
}

impl Software {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        let surface = Surface::new(&Context::new(window.clone())?, window.clone())?;
        Ok(Self { surface, renderer: CpuRenderer::new(), columns: Vec::new() })
    }

    pub(super) fn show(
        &mut self,
        list: &DrawList,
        window: [u32; 2],
        viewport: Viewport,
    ) -> Result<(), SoftBufferError> {
        let [Some(width), Some(height)] = window.map(NonZeroU32::new) else { return Ok(()) };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        scale(self.renderer.render(list), viewport, &mut buffer, window[0] as usize, &mut self.columns);
        buffer.present()
    }
}

/// Each pixel of the viewport is the mean of four points inside it. At a whole scale the four agree, so the picture is
/// exact; at any other, a thin line softens instead of changing width or vanishing.
fn scale(image: &Image, viewport: Viewport, target: &mut [u32], stride: usize, columns: &mut Vec<[usize; 2]>) {
    let [[left, top], [width, height], game] =
        [viewport.at, viewport.size, [image.width(), image.height()]].map(|v| v.map(|n| n as usize));
    let points = |index: usize, from: usize, to: usize| [1, 3].map(|quarter| (4 * index + quarter) * from / (4 * to));
    columns.clear();
    columns.extend((0..width).map(|x| points(x, game[0], width)));
    target.fill(0);
    for y in 0..height {
        let start = (top + y) * stride + left;
        let rows = points(y, game[1], height);
        if y > 0 && rows == points(y - 1, game[1], height) {
            target.copy_within(start - stride..start - stride + width, start);
            continue;
        }
        let [upper, lower] = rows.map(|row| &image.pixels()[row * game[0]..][..game[0]]);
        for (pixel, &[a, b]) in target[start..start + width].iter_mut().zip(&*columns) {
            *pixel = mean(mean(pack(upper[a]), pack(upper[b])), mean(pack(lower[a]), pack(lower[b])));
        }
    }
}

fn pack(color: Color) -> u32 {
    u32::from_be_bytes([0, color.r, color.g, color.b])
}

/// The mean of each byte.
fn mean(a: u32, b: u32) -> u32 {
    (a & b) + (((a ^ b) & 0x00fe_fefe) >> 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(game: [u32; 2], reds: &[u8], window: [u32; 2]) -> Vec<u32> {
        let image = Image::from_fn(game[0], game[1], |x, y| Color::rgb(reds[(y * game[0] + x) as usize], 0, 0));
        let mut target = vec![u32::MAX; (window[0] * window[1]) as usize];
        scale(&image, Viewport::fit(game, window), &mut target, window[0] as usize, &mut Vec::new());
        target.iter().map(|pixel| pixel >> 16).collect()
    }

    #[test]
    fn a_whole_scale_repeats_pixels_exactly_between_black_bars() {
        assert_eq!(shown([2, 1], &[7, 255], [6, 2]), [0, 7, 7, 255, 255, 0, 0, 7, 7, 255, 255, 0]);
    }

    #[test]
    fn shrinking_keeps_a_thin_line() {
        assert_eq!(shown([4, 2], &[200, 0, 0, 0, 200, 0, 0, 0], [2, 1]), [100, 0]);
    }
}
