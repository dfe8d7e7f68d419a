//! Tile maps, from Tiled or from text: drawing them, reading them, and finding a way through them.

mod contents;
mod draw;
mod grid;
mod map;
mod movement;
mod properties;
mod terrain;
#[cfg(feature = "tiled")]
mod tiled;

pub use contents::{MapObject, Tile};
pub use grid::Grid;
pub use map::TileMap;
pub use movement::{Bumps, Solidity};
pub use properties::Properties;
pub use terrain::Terrain;
