//! The map that a game holds: a file, and the changes made to it.

use super::contents::{Cell, Contents, Grid, Kind, Layer};
use super::{MapObject, Properties, Solidity, Terrain, Tile};
use crate::asset::{Asset, Error, no_such};
use crate::draw::Color;
use crate::math::{IVec2, Rect, Vec2, ivec2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A map made in Tiled. It holds only the file's name and the tiles that the game has changed, so it is cheap to clone
/// and to save however large the map is.
///
/// Naming a layer or an object that it does not have ends the game with a list of those that it has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileMap {
    pub(super) file: Asset<Contents>,
    /// By layer's name, row and column, which stay true when the map is edited in Tiled.
    changes: BTreeMap<String, BTreeMap<i32, BTreeMap<i32, Cell>>>,
}

/// A tile layer with its changes.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub grid: &'a Grid,
    changes: Option<&'a BTreeMap<i32, BTreeMap<i32, Cell>>>,
}

impl Cells<'_> {
    #[inline]
    pub fn get(self, cell: IVec2) -> Cell {
        let changed = self.changes.and_then(|rows| rows.get(&cell.y)?.get(&cell.x).copied());
        changed.or_else(|| Some(self.grid.cells[self.grid.index(cell)?])).unwrap_or_default()
    }

    /// The cells of this layer that share any area with `area`: the first, and the one beyond the last.
    pub fn under(self, area: Rect, tile_size: Vec2) -> [IVec2; 2] {
        let corners = [(area.min / tile_size).floor(), (area.max / tile_size).ceil()];
        corners.map(|corner| corner.as_ivec2().clamp(self.grid.min, self.grid.max))
    }
}

impl TileMap {
    /// A `.tmx` file in the `assets` folder. It is loaded at its first use.
    pub const fn file(name: &'static str) -> Self {
        Self { file: Asset::file(name), changes: BTreeMap::new() }
    }

    /// Loads its file and its pictures now, and says what is wrong if that fails.
    pub fn load(self) -> Result<Self, Error> {
        self.file.try_get().map(|_| self)
    }

    /// Its background colour in Tiled, for [`Screen::clear`](crate::draw::Screen::clear).
    pub fn background(&self) -> Option<Color> {
        self.file.background
    }

    /// Its custom properties.
    pub fn properties(&self) -> &'static Properties {
        &self.file.get().properties
    }

    /// The custom properties of a layer.
    pub fn layer_properties(&self, layer: &str) -> &'static Properties {
        &self.layer(layer).properties
    }

    /// Every object, by layer and then in the file's order.
    pub fn objects(&self) -> &'static [MapObject] {
        &self.file.get().objects
    }

    /// The first object with this name.
    pub fn object(&self, name: &str) -> &'static MapObject {
        match self.objects().iter().find(|object| object.name == name) {
            Some(object) => object,
            None => no_such(self.file.name(), "object", name, self.objects().iter().map(|object| &*object.name)),
        }
    }

    /// The tile in one cell of a layer.
    pub fn tile(&self, layer: &str, cell: IVec2) -> Option<&'static Tile> {
        self.file.get().tile(self.cells(self.layer(layer))?.get(cell).id()?)
    }

    /// Puts the tile with this [`id`](Tile::id), or none, in one cell of a layer. A cell outside the map is ignored.
    ///
    /// # Panics
    /// If there is no such tile, or the layer is not a tile layer or shares its name with another.
    #[track_caller]
    pub fn set_tile(&mut self, layer: &str, cell: IVec2, id: Option<u32>) {
        let (contents, name) = (self.file.get(), self.file.name());
        let Kind::Tiles(grid) = &self.layer(layer).kind else { panic!("`{layer}` in {name} is not a tile layer") };
        let namesakes = contents.layers.iter().filter(|other| other.name == layer).count();
        assert!(namesakes == 1, "{name} has {namesakes} layers named `{layer}`; give each its own name");
        if let Some(id) = id {
            assert!(contents.tile(id).is_some(), "{name} has no tile with the id {id}");
        }
        if grid.index(cell).is_some() {
            let rows = match self.changes.get_mut(layer) {
                Some(rows) => rows,
                None => self.changes.entry(layer.into()).or_default(),
            };
            rows.entry(cell.y).or_default().insert(cell.x, id.map_or(Cell::default(), |id| Cell::new(id, [false; 3])));
        }
    }

    /// Each tile whose cell shares some area with `area`, in every layer that is not scenery.
    pub fn tiles_in(&self, area: Rect) -> impl Iterator<Item = (IVec2, &'static Tile)> {
        let contents = self.file.get();
        self.colliding(contents).flat_map(move |(cells, _)| {
            let [first, end] = cells.under(area, contents.tile_size);
            let places = (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| ivec2(x, y)));
            places.filter_map(move |cell| Some((cell, contents.tile(cells.get(cell).id()?)?)))
        })
    }

    fn layer(&self, name: &str) -> &'static Layer {
        let layers = &self.file.get().layers;
        match layers.iter().find(|layer| layer.name == name) {
            Some(layer) => layer,
            None => no_such(self.file.name(), "layer", name, layers.iter().map(|layer| &*layer.name)),
        }
    }

    pub(super) fn cells<'a>(&'a self, layer: &'a Layer) -> Option<Cells<'a>> {
        let Kind::Tiles(grid) = &layer.kind else { return None };
        Some(Cells { grid, changes: self.changes.get(&layer.name) })
    }

    fn colliding<'a>(&'a self, contents: &'a Contents) -> impl Iterator<Item = (Cells<'a>, Solidity)> {
        contents
            .layers
            .iter()
            .filter_map(|layer| self.cells(layer).and_then(|cells| Some((cells, cells.grid.solidity?))))
    }
}

impl Terrain for TileMap {
    fn bounds(&self) -> Rect {
        self.file.bounds
    }

    fn tile_size(&self) -> Vec2 {
        self.file.tile_size
    }

    fn solidity(&self, cell: IVec2) -> Solidity {
        let contents = self.file.get();
        let in_layer =
            |(cells, usual): (Cells, _)| Some(contents.tile(cells.get(cell).id()?)?.solidity.unwrap_or(usual));
        self.colliding(contents).filter_map(in_layer).max().unwrap_or_default()
    }
}
