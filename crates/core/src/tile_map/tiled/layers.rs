//! Layers, with their groups flattened.

use super::encoding::count_cells;
use super::{Builder, color, properties, solidity};
use crate::asset::Cause;
use crate::draw::WHITE;
use crate::math::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::tile_map::contents::{Cell, Grid, Kind, Layer, Look};
use crate::tile_map::{Properties, Solidity};
use tiled::{ChunkData, LayerType, TileLayer};

const CHUNK: IVec2 = ivec2(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);

impl<'a> Builder<'a> {
    pub(super) fn layers(
        &mut self,
        layers: &mut dyn Iterator<Item = tiled::Layer<'a>>,
        outer: Look,
        groups: &[String],
    ) -> Result<(), Cause> {
        for layer in layers {
            let mut look = Look {
                visible: outer.visible && layer.visible,
                offset: outer.offset + vec2(layer.offset_x, layer.offset_y),
                parallax: outer.parallax * vec2(layer.parallax_x, layer.parallax_y),
                tint: (outer.tint * layer.tint_color.map_or(WHITE, color)).alpha(layer.opacity),
            };
            let (name, properties) = (layer.name.clone(), properties(&layer.properties, &self.map.source));
            let kind = match layer.layer_type() {
                LayerType::Tiles(tiles) => self.grid(&tiles, look, &properties).map(Kind::Tiles),
                // The objects take the offset with them, since the game reads their places.
                LayerType::Objects(objects) => {
                    self.objects(objects, &name, std::mem::take(&mut look.offset)).map(Kind::Scenery)
                }
                LayerType::Image(picture) => match &picture.image {
                    Some(image) => self
                        .sprite(image)
                        .map(|sprite| Kind::Image { sprite, repeat: [picture.repeat_x, picture.repeat_y] }),
                    None => Ok(Kind::Scenery(Vec::new())),
                },
                LayerType::Group(group) => {
                    self.layers(&mut group.layers(), look, &[groups, &[name]].concat())?;
                    continue;
                }
            };
            let kind = kind.map_err(|cause| format!("layer `{name}`: {cause}"))?;
            self.contents.layers.push(Layer { name, groups: groups.to_vec(), look, properties, kind });
        }
        Ok(())
    }

    fn grid(&mut self, layer: &TileLayer, look: Look, properties: &Properties) -> Result<Grid, Cause> {
        let [min, max] = match layer {
            TileLayer::Finite(layer) => [IVec2::ZERO, ivec2(layer.width() as i32, layer.height() as i32)],
            TileLayer::Infinite(_) => chunk_bounds(&mut self.map.layers()).unwrap_or_default(),
        };
        let count = count_cells(u64::from(max.x.abs_diff(min.x)) * u64::from(max.y.abs_diff(min.y)), &mut self.cells)?;
        let mut cells = Vec::with_capacity(count as usize);
        for (x, y) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))) {
            let Some(tile) = layer.get_tile(x, y) else {
                cells.push(Cell::default());
                continue;
            };
            let index = tile.tileset_index();
            let ((tileset, first), next) = (self.tilesets[index], self.tilesets.get(index + 1));
            let id = first + tile.id();
            if next.is_some_and(|&(_, next)| id >= next) || self.contents.tile(id).is_none() {
                return Err(
                    format!("cell {x}, {y} holds tile {}, which `{}` does not have", tile.id(), tileset.name).into()
                );
            }
            cells.push(Cell::new(id, [tile.flip_h, tile.flip_v, tile.flip_d]));
        }

        let on_the_grid = look.offset == Vec2::ZERO && look.parallax == Vec2::ONE;
        let solidity = match solidity(properties)? {
            Some(Solidity::Open) => None,
            Some(_) if !on_the_grid => return Err("a layer with an offset or parallax cannot be solid".into()),
            stated => on_the_grid.then(|| stated.unwrap_or_default()),
        };
        Ok(Grid { min, max, cells, solidity })
    }

    /// An infinite map has no size of its own, so it is as large as the tiles in it.
    pub(super) fn fit_bounds(&mut self) {
        if !self.map.infinite() {
            return;
        }
        let grids = self.contents.layers.iter().filter_map(|layer| match &layer.kind {
            Kind::Tiles(grid) => Some(grid),
            _ => None,
        });
        let filled = grids.flat_map(|grid| {
            let width = grid.max.x - grid.min.x;
            let filled = (0..).zip(&grid.cells).filter(|(_, cell)| cell.id().is_some());
            filled.map(move |(index, _)| grid.min + ivec2(index % width, index / width))
        });
        let [min, max] = filled.map(|cell| [cell, cell + 1]).reduce(union).unwrap_or_default();
        let size = self.contents.tile_size;
        self.contents.bounds = Rect { min: min.as_vec2() * size, max: max.as_vec2() * size };
    }
}

/// The first cell of any chunk in these layers, and the one beyond the last.
fn chunk_bounds(layers: &mut dyn Iterator<Item = tiled::Layer>) -> Option<[IVec2; 2]> {
    let of_layer = |layer: tiled::Layer| match layer.layer_type() {
        LayerType::Tiles(TileLayer::Infinite(tiles)) => {
            let corners = tiles.chunks().map(|(place, _)| IVec2::from(place) * CHUNK);
            corners.map(|corner| [corner, corner.saturating_add(CHUNK)]).reduce(union)
        }
        LayerType::Group(group) => chunk_bounds(&mut group.layers()),
        _ => None,
    };
    layers.filter_map(of_layer).reduce(union)
}

fn union(a: [IVec2; 2], b: [IVec2; 2]) -> [IVec2; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}
