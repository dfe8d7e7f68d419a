//! Shows the CPU renderer's pixels on a canvas, which the browser enlarges.

use super::page::{element, window};
use crate::{Options, Viewport};
use statecade_core::draw::DrawList;
use statecade_core::math::{Vec2, vec2};
use statecade_render::CpuRenderer;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, MouseEvent};

pub(super) struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    renderer: CpuRenderer,
    game: [u32; 2],
    /// The size that the page was last told to show it at, in CSS pixels.
    shown: [f64; 2],
}

impl Canvas {
    pub(super) fn find(options: &Options) -> Option<Self> {
        let element: HtmlCanvasElement = element("game")?.dyn_into().ok()?;
        let context = element.get_context("2d").ok()??.dyn_into().ok()?;
        window().document()?.set_title(&options.title);
        let game = [options.width, options.height];
        Some(Self { element, context, renderer: CpuRenderer::new(), game, shown: [0.0; 2] })
    }

    pub(super) fn show(&mut self, list: &DrawList) {
        self.game = [list.width(), list.height()];
        self.fit();
        let image = self.renderer.render(list);
        if [self.element.width(), self.element.height()] != [image.width(), image.height()] {
            self.element.set_width(image.width());
            self.element.set_height(image.height());
        }
        // Neither call can fail for an image of the canvas's own size.
        if let Ok(pixels) = ImageData::new_with_u8_clamped_array(Clamped(image.as_rgba()), image.width()) {
            _ = self.context.put_image_data(&pixels, 0.0, 0.0);
        }
    }

    /// Sizes the canvas within its parent as a window would, counting the display's own pixels.
    fn fit(&mut self) {
        let Some(parent) = self.element.parent_element() else { return };
        let density = window().device_pixel_ratio();
        let room = [parent.client_width(), parent.client_height()].map(|side| (f64::from(side) * density) as u32);
        let size = Viewport::fit(self.game, room).size;
        let shown = size.map(|side| f64::from(side) / density);
        if std::mem::replace(&mut self.shown, shown) != shown {
            let scaling = if size[0].is_multiple_of(self.game[0]) { "pixelated" } else { "auto" };
            let [width, height] = shown;
            self.element.style().set_css_text(&format!("width:{width}px;height:{height}px;image-rendering:{scaling}"));
        }
    }

    /// Where an event happened, in the game's own pixels.
    pub(super) fn place(&self, event: &MouseEvent) -> Vec2 {
        let area = self.element.get_bounding_client_rect();
        let from_corner = [f64::from(event.client_x()) - area.x(), f64::from(event.client_y()) - area.y()];
        let fraction = vec2((from_corner[0] / area.width()) as f32, (from_corner[1] / area.height()) as f32);
        fraction * vec2(self.game[0] as f32, self.game[1] as f32)
    }
}
