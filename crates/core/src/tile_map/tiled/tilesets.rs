//! Tilesets, which become one list of tiles.

use super::{Builder, properties, solidity};
use crate::animation::Sheet;
use crate::asset::{Cause, ticks_in};
use crate::draw::Sprite;
use crate::math::{Vec2, vec2};
use crate::tile_map::Tile;
use tiled::{FillMode, TileData, TileRenderSize, Tileset};

const MOST_TILES: u32 = 1 << 20;

impl<'a> Builder<'a> {
    /// The id of a tileset's first tile. Its tiles are added the first time.
    pub(super) fn first_id(&mut self, tileset: &'a Tileset) -> Result<u32, Cause> {
        if let Some(&(_, first)) = self.tilesets.iter().find(|(known, _)| std::ptr::eq(*known, tileset)) {
            return Ok(first);
        }
        let first = self.contents.tiles.len() as u32;
        self.tilesets.push((tileset, first));
        let sprites = self.sprites(tileset).map_err(|cause| format!("tileset `{}`: {cause}", tileset.name))?;
        for (local, sprite) in sprites {
            let id =
                first.checked_add(local).filter(|&id| id < MOST_TILES).ok_or("it has over a million kinds of tile")?;
            let data = tileset.get_tile(local);
            let tile = self.tile(tileset, first, id, sprite, data.as_deref().unwrap_or(&TileData::default()));
            let tile = tile.map_err(|cause| format!("tile {local} of tileset `{}`: {cause}", tileset.name))?;
            let beyond = tile.size.max_element() - self.contents.tile_size.min_element();
            self.contents.overhang = self.contents.overhang.max(beyond.max(0.0) + tile.offset.abs().max_element());
            self.contents.tiles.resize_with(id as usize, || None);
            self.contents.tiles.push(Some(Box::new(tile)));
        }
        Ok(first)
    }

    /// Each tile's picture, in the order of their IDs.
    fn sprites(&self, tileset: &Tileset) -> Result<Vec<(u32, Sprite)>, Cause> {
        if let Some(image) = &tileset.image {
            // As in Tiled, the picture decides how many tiles there are, since it may have grown since the last save.
            let Tileset { tile_width, tile_height, margin, spacing, .. } = *tileset;
            let sheet = Sheet::spaced_grid(self.sprite(image)?, tile_width, tile_height, margin, spacing);
            return Ok((0..sheet.count().min(MOST_TILES + 1)).map(|id| (id, sheet.frame(id))).collect());
        }
        let mut sprites = Vec::new();
        for (id, tile) in tileset.tiles() {
            let Some(image) = &tile.image else { continue };
            let whole = self.sprite(image)?;
            let part = tile.image_rect.map(|rect| [rect.x, rect.y, rect.width, rect.height].map(|n| n.max(0) as u32));
            sprites.push((id, part.map_or(whole, |[x, y, width, height]| whole.part(x, y, width, height))));
        }
        sprites.sort_by_key(|&(id, _)| id);
        Ok(sprites)
    }

    fn tile(&self, tileset: &Tileset, first: u32, id: u32, sprite: Sprite, data: &TileData) -> Result<Tile, Cause> {
        let (own, cell) = (sprite.size(), self.contents.tile_size);
        let (size, inset) = match (tileset.tile_render_size, tileset.fill_mode) {
            (TileRenderSize::Tile, _) => (own, Vec2::ZERO),
            (TileRenderSize::Grid, FillMode::Stretch) => (cell, Vec2::ZERO),
            (TileRenderSize::Grid, _) => {
                let size = own * (cell / own).min_element();
                (size, (cell - size) * vec2(0.5, -0.5))
            }
        };
        let properties = properties(&data.properties, &tileset.source);
        let frames = data.animation.iter().flatten();
        Ok(Tile {
            id,
            class: data.user_type.clone(),
            sprite,
            size,
            offset: vec2(tileset.offset_x as f32, tileset.offset_y as f32) + inset,
            solidity: solidity(&properties)?,
            animation: frames.map(|frame| (first.saturating_add(frame.tile_id), ticks_in(frame.duration))).collect(),
            properties,
        })
    }
}
