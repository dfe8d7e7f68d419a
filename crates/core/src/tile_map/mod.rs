//! Tile maps from Tiled: drawing them, reading them, and moving a box against them.

mod contents;
mod draw;
mod map;
mod movement;
mod properties;
#[cfg(feature = "tiled")]
mod tiled;

pub use contents::{MapObject, Tile};
pub use map::TileMap;
pub use movement::{Bumps, Solidity, slide};
pub use properties::Properties;
