//! Shows the CPU renderer's pixels on a canvas, which the browser enlarges.

use super::page::{element, window};
use crate::{Options, Viewport};
use statecade_core::draw::{DrawList, Image};
use statecade_core::math::{Vec2, vec2};
use statecade_render::CpuRenderer;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, MouseEvent};

/// A game at full resolution paints no more pixels than this, which one thread can keep up with.
const MOST_PIXELS: f32 = 1600.0 * 900.0;

pub(super) struct Canvas {
    element: HtmlCanvasElement,
    renderer: CpuRenderer,
    game: [u32; 2],
    full_resolution: bool,
    /// The size that the page was last told to show it at, in CSS pixels.
    shown: [f64; 2],
}

impl Canvas {
    pub(super) fn find(options: &Options) -> Option<Self> {
        let element = element("game")?.dyn_into().ok()?;
        let renderer = CpuRenderer::new();
        let mut canvas = Self { element, renderer, game: [1; 2], full_resolution: false, shown: [0.0; 2] };
        canvas.adopt(options);
        Some(canvas)
    }

    /// Gives the page to a game.
    pub(super) fn adopt(&mut self, options: &Options) {
        window().document().inspect(|document| document.set_title(&options.title));
        options.square_icon().as_ref().and_then(set_icon);
        (self.game, self.full_resolution) = ([options.width, options.height], options.full_resolution);
        self.shown = [0.0; 2];
    }

    pub(super) fn show(&mut self, list: &DrawList) {
        self.game = [list.width(), list.height()];
        let (size, density) = (self.viewport().size, window().device_pixel_ratio());
        let shown = size.map(|side| f64::from(side) / density);
        if std::mem::replace(&mut self.shown, shown) != shown {
            let is_whole = size[0].is_multiple_of(self.game[0]) && !self.full_resolution;
            let ([width, height], scaling) = (shown, if is_whole { "pixelated" } else { "auto" });
            self.element.style().set_css_text(&format!("width:{width}px;height:{height}px;image-rendering:{scaling}"));
        }
        paint(&self.element, self.renderer.render(list));
    }

    /// How many pixels to paint along each of the game's, if it asked for full resolution.
    pub(super) fn density(&self) -> Option<f32> {
        let most = (MOST_PIXELS / (self.game[0] * self.game[1]) as f32).sqrt().max(1.0);
        self.full_resolution.then(|| self.viewport().scale().min(most))
    }

    /// The canvas lies in its parent as a game does in a window, counting the display's own pixels.
    fn viewport(&self) -> Viewport {
        let room =
            self.element.parent_element().map_or([1; 2], |parent| [parent.client_width(), parent.client_height()]);
        let room = room.map(|side| (f64::from(side) * window().device_pixel_ratio()) as u32);
        if self.full_resolution { Viewport::fill(self.game, room) } else { Viewport::fit(self.game, room) }
    }

    /// Where an event happened, in the game's own pixels.
    pub(super) fn place(&self, event: &MouseEvent) -> Vec2 {
        let area = self.element.get_bounding_client_rect();
        let from_corner = [f64::from(event.client_x()) - area.x(), f64::from(event.client_y()) - area.y()];
        let fraction = vec2((from_corner[0] / area.width()) as f32, (from_corner[1] / area.height()) as f32);
        fraction * vec2(self.game[0] as f32, self.game[1] as f32)
    }
}

fn paint(canvas: &HtmlCanvasElement, image: &Image) -> Option<()> {
    if [canvas.width(), canvas.height()] != [image.width(), image.height()] {
        canvas.set_width(image.width());
        canvas.set_height(image.height());
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(image.as_rgba()), image.width()).ok()?;
    context.put_image_data(&pixels, 0.0, 0.0).ok()
}

fn set_icon(icon: &Image) -> Option<()> {
    let canvas: HtmlCanvasElement = window().document()?.create_element("canvas").ok()?.unchecked_into();
    paint(&canvas, icon)?;
    element("icon")?.set_attribute("href", &canvas.to_data_url().ok()?).ok()
}
