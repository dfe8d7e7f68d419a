//! A map as its file has it. This never changes, and every copy of a [`TileMap`](super::TileMap) shares it.

#![cfg_attr(not(feature = "tiled"), allow(dead_code, reason = "only the loader makes these"))]

use super::{Properties, Solidity};
use crate::animation::frame_after;
use crate::asset::{Cause, File, Load};
use crate::draw::{Color, Sprite};
use crate::math::{IVec2, Rect, Vec2};

pub(super) struct Contents {
    pub tile_size: Vec2,
    pub bounds: Rect,
    pub background: Option<Color>,
    pub parallax_origin: Vec2,
    /// Whether tiles are drawn from the right, and from the bottom. It matters where they overlap.
    pub reversed: [bool; 2],
    /// How far any tile's picture reaches out of its cell.
    pub overhang: f32,
    /// By id. A collection of images may leave gaps.
    pub tiles: Vec<Option<Box<Tile>>>,
    /// From the back, with groups flattened.
    pub layers: Vec<Layer>,
    pub objects: Vec<MapObject>,
    pub properties: Properties,
}

/// One kind of tile.
#[derive(Debug)]
#[non_exhaustive]
pub struct Tile {
    /// Its ID in Tiled, if it is in the map's first tileset. Each later tileset counts on from the one before.
    pub id: u32,
    /// Its class, or nothing.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// Its picture.
    pub sprite: Sprite,
    /// Its picture's size when drawn in a layer, and how far that is moved from the bottom left of its cell.
    pub(super) size: Vec2,
    pub(super) offset: Vec2,
    /// What its own properties say, if anything.
    pub(super) solidity: Option<Solidity>,
    /// Ids of tiles, each with its ticks.
    pub(super) animation: Vec<(u32, u32)>,
}

/// Something placed in an object layer.
#[derive(Debug)]
#[non_exhaustive]
pub struct MapObject {
    /// Its ID, which no other object in the map has.
    pub id: u32,
    /// Its name, or nothing.
    pub name: String,
    /// Its class, or else its tile's, or nothing.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// Its place in Tiled, about which it turns: for a tile, usually the bottom left.
    pub at: Vec2,
    /// The box around it, before it is turned.
    pub bounds: Rect,
    /// How far it is turned, in radians.
    pub angle: f32,
    /// The corners of a polygon or a polyline, as they lie in the map.
    pub points: Vec<Vec2>,
    /// The words of a text object.
    pub text: String,
    /// The picture of a tile object.
    pub sprite: Option<Sprite>,
    /// Whether a tile object is mirrored left to right, and top to bottom.
    pub flip: [bool; 2],
    /// Its custom properties, over those of its tile.
    pub properties: Properties,
}

pub(super) struct Layer {
    pub name: String,
    /// The names of the groups that it is in.
    pub groups: Vec<String>,
    pub look: Look,
    pub properties: Properties,
    pub kind: Kind,
}

/// How a layer is drawn, with its groups' settings included.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub visible: bool,
    pub offset: Vec2,
    pub parallax: Vec2,
    pub tint: Color,
}

pub(super) enum Kind {
    Tiles(Grid),
    Scenery(Vec<Scenery>),
    Image { sprite: Sprite, repeat: [bool; 2] },
}

pub(super) struct Grid {
    /// The first cell and the one beyond the last.
    pub min: IVec2,
    pub max: IVec2,
    pub cells: Vec<Cell>,
    /// That of tiles with none of their own. A layer that never collides has none.
    pub solidity: Option<Solidity>,
}

/// A tile object with no class, which the map draws.
pub(super) struct Scenery {
    pub object: usize,
    pub tile: u32,
    pub tint: Color,
    /// A box that holds it however it is turned.
    pub reach: Rect,
}

/// A tile's id plus one, or 0 for none, beneath three bits of mirroring.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct Cell(u32);

impl Cell {
    const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];

    pub fn new(id: u32, flips: [bool; 3]) -> Self {
        Self((0..3).filter(|&flip| flips[flip]).fold(id + 1, |bits, flip| bits | Self::FLIPS[flip]))
    }

    #[inline]
    pub fn id(self) -> Option<u32> {
        (self.0 % Self::FLIPS[2]).checked_sub(1)
    }

    /// Left to right, top to bottom, and (before those) across the diagonal.
    #[inline]
    pub fn flips(self) -> [bool; 3] {
        Self::FLIPS.map(|flip| self.0 & flip != 0)
    }
}

impl Grid {
    #[inline]
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = self.min.cmple(cell).all() && cell.cmplt(self.max).all();
        inside.then(|| ((cell.y - self.min.y) * (self.max.x - self.min.x) + cell.x - self.min.x) as usize)
    }
}

impl Contents {
    #[inline]
    pub fn tile(&self, id: u32) -> Option<&Tile> {
        self.tiles.get(id as usize)?.as_deref()
    }

    /// The picture that `tile` shows after this many ticks.
    #[inline]
    pub fn picture(&self, tile: &Tile, ticks: u64) -> Sprite {
        if tile.animation.is_empty() {
            return tile.sprite;
        }
        let round: u64 = tile.animation.iter().map(|&(_, ticks)| u64::from(ticks)).sum();
        self.tile(frame_after(ticks % round, tile.animation.iter().copied())).unwrap_or(tile).sprite
    }
}

impl Load for Contents {
    #[cfg(feature = "tiled")]
    fn load(file: &File) -> Result<Self, Cause> {
        super::tiled::load(file)
    }

    #[cfg(not(feature = "tiled"))]
    fn load(_: &File) -> Result<Self, Cause> {
        Err("this game was built without the `tiled` feature".into())
    }
}
