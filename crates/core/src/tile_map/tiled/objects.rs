//! Object layers.

use super::{Builder, properties};
use crate::asset::Cause;
use crate::draw::WHITE;
use crate::math::{Rect, Vec2, vec2};
use crate::tile_map::MapObject;
use crate::tile_map::contents::Scenery;
use tiled::{DrawOrder, ObjectAlignment, ObjectLayer, ObjectShape, ObjectTile};

impl<'a> Builder<'a> {
    /// Adds a layer's objects to the map, and gives those that the map itself draws.
    pub(super) fn objects(&mut self, layer: ObjectLayer<'a>, name: &str, offset: Vec2) -> Result<Vec<Scenery>, Cause> {
        let mut scenery = Vec::new();
        for found in layer.objects() {
            let mut object = self.object(&found, name, offset);
            if let Some(tile) = found.get_tile() {
                let tile = self.apply_tile(&mut object, &tile)?;
                if found.visible && object.class.is_empty() {
                    let radius =
                        (object.bounds.min - object.at).abs().max((object.bounds.max - object.at).abs()).length();
                    let reach = Rect::new(object.at, Vec2::ZERO).grown(radius);
                    scenery.push(Scenery {
                        object: self.contents.objects.len(),
                        tile,
                        tint: WHITE.alpha(found.opacity),
                        reach,
                    });
                }
            }
            self.contents.objects.push(object);
        }
        if layer.draw_order == DrawOrder::TopDown {
            let y = |scenery: &Scenery| self.contents.objects[scenery.object].at.y;
            scenery.sort_by(|a, b| y(a).total_cmp(&y(b)));
        }
        Ok(scenery)
    }

    fn object(&self, found: &tiled::Object, layer: &str, offset: Vec2) -> MapObject {
        let (at, angle) = (vec2(found.x, found.y) + offset, found.rotation.to_radians());
        let (mut bounds, mut corners, mut words) = (Rect::new(at, Vec2::ZERO), Vec::new(), String::new());
        match &found.shape {
            ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height } => bounds.max += vec2(*width, *height),
            ObjectShape::Text { width, height, text, .. } => {
                bounds.max += vec2(*width, *height);
                words = text.replace("\r\n", "\n");
            }
            ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
                let points = points.iter().map(|&point| Vec2::from(point));
                let [min, max] =
                    [Vec2::min, Vec2::max].map(|pick| at + points.clone().reduce(pick).unwrap_or_default());
                bounds = Rect { min, max };
                corners = points.map(|point| at + Vec2::from_angle(angle).rotate(point)).collect();
            }
            ObjectShape::Point(..) => {}
        }
        MapObject {
            id: found.id(),
            name: found.name.clone(),
            class: found.user_type.clone(),
            layer: layer.into(),
            at,
            bounds,
            angle,
            points: corners,
            text: words,
            sprite: None,
            flip: [false; 2],
            properties: properties(&found.properties, &self.map.source),
        }
    }

    /// Gives an object what it takes from its tile, and returns the tile's id.
    fn apply_tile(&mut self, object: &mut MapObject, found: &ObjectTile<'a>) -> Result<u32, Cause> {
        let tileset = found.get_tileset();
        let id = self.first_id(tileset)? + found.id();
        let missing =
            || format!("object {} shows tile {}, which `{}` does not have", object.id, found.id(), tileset.name);
        let tile = self.contents.tile(id).ok_or_else(missing)?;
        let own = tile.sprite.size();
        let size = if object.bounds.size() == Vec2::ZERO { own } else { object.bounds.size() };
        let offset = vec2(tileset.offset_x as f32, tileset.offset_y as f32) * size / own;
        object.bounds = Rect::new(object.at - anchor(tileset.object_alignment) * size + offset, size);
        (object.sprite, object.flip) = (Some(tile.sprite), [found.flip_h, found.flip_v]);
        if object.class.is_empty() {
            object.class.clone_from(&tile.class);
        }
        for (name, value) in &tile.properties.0 {
            object.properties.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
        Ok(id)
    }
}

fn anchor(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}
