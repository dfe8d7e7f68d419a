//! What a game draws, as a list for a renderer to paint.
//!
//! Games call the methods of [`Screen`], which fill a [`DrawList`]. Only renderers read [`list`].

mod art;
mod built_in_font;
mod camera;
mod color;
mod font;
mod image;
mod inset;
pub mod list;
mod options;
mod particles;
mod screen;
mod shader;
mod shapes;
mod sprite;
mod text;
mod texture;
#[cfg(feature = "ttf")]
mod ttf;

pub use camera::Camera;
pub use color::*;
pub use font::Font;
pub use image::{Image, ImageError};
pub use list::DrawList;
pub use options::{LineOptions, NineSliceOptions, ShapeOptions, SpriteOptions};
pub use particles::{Emitter, Particles};
pub use screen::Screen;
pub use shader::Shader;
pub use sprite::Sprite;
pub use text::{Align, TextOptions};
