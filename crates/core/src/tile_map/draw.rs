//! Drawing the part of a map that is in view.

use super::TileMap;
use super::contents::{Contents, Kind, Layer, Look, Scenery};
use super::map::Cells;
use crate::asset::no_such;
use crate::draw::{Color, Screen, Sprite};
use crate::math::{Rect, Vec2, ivec2, vec2};
use std::f32::consts::FRAC_PI_2;

impl Screen<'_> {
    /// Draws a map's visible layers, animating its tiles by the scene's clock. Only the cells in view cost anything.
    pub fn tile_map(&mut self, map: &TileMap) {
        let layers = map.file.get().layers.iter();
        layers.filter(|layer| layer.look.visible).for_each(|layer| draw_layer(self, map, layer));
    }

    /// Draws one layer of a map even if it is hidden, or the visible layers of a group, so that actors can go between.
    pub fn tile_layer(&mut self, map: &TileMap, name: &str) {
        let layers = &map.file.get().layers;
        let in_group = |layer: &Layer| layer.groups.iter().any(|group| group == name);
        if !layers.iter().any(|layer| layer.name == name || in_group(layer)) {
            no_such(map.file.name(), "layer", name, layers.iter().map(|layer| &*layer.name));
        }
        let chosen = layers.iter().filter(|layer| layer.name == name || (layer.look.visible && in_group(layer)));
        chosen.for_each(|layer| draw_layer(self, map, layer));
    }
}

fn draw_layer(screen: &mut Screen, map: &TileMap, layer: &Layer) {
    let (contents, ticks) = (map.file.get(), screen.now());
    let Look { offset: shift, parallax, tint, .. } = layer.look;
    let draw = |screen: &mut Screen, view: Rect| {
        let mut painter = Painter { screen, contents, shift, view: view.moved(-shift), tint, ticks };
        match layer.kind {
            Kind::Tiles(_) => map.cells(layer).into_iter().for_each(|cells| painter.tiles(cells)),
            Kind::Scenery(ref scenery) => scenery.iter().for_each(|scenery| painter.scenery(scenery)),
            Kind::Image { sprite, repeat } => painter.image(sprite, repeat),
        }
    };
    if parallax == Vec2::ONE {
        screen.each_view(draw);
    } else {
        let key = u64::from(parallax.x.to_bits()) << 32 | u64::from(!parallax.y.to_bits());
        screen.parallax(parallax, contents.parallax_origin, key, |screen| screen.each_view(draw));
    }
}

struct Painter<'a, 'b> {
    screen: &'a mut Screen<'b>,
    contents: &'a Contents,
    /// Where the layer's origin is in the world.
    shift: Vec2,
    /// What is in view, from the layer's origin.
    view: Rect,
    tint: Color,
    ticks: u64,
}

impl Painter<'_, '_> {
    fn tiles(&mut self, cells: Cells) {
        let Contents { tile_size, overhang, reversed, .. } = *self.contents;
        let [first, end] = cells.under(self.view.grown(overhang), tile_size);
        let along = |axis: usize| {
            (first[axis]..end[axis]).map(move |n| if reversed[axis] { first[axis] + end[axis] - 1 - n } else { n })
        };
        for y in along(1) {
            for x in along(0) {
                let cell = cells.get(ivec2(x, y));
                let Some(tile) = cell.id().and_then(|id| self.contents.tile(id)) else { continue };
                let sprite = self.contents.picture(tile, self.ticks);
                let foot = self.shift + ivec2(x, y + 1).as_vec2() * tile_size + tile.offset;
                let [across, down, diagonal] = cell.flips();
                // A quarter turn about the top left, after a flip from top to bottom, mirrors across the diagonal.
                let at = foot + if diagonal { vec2(tile.size.y, -tile.size.x) } else { vec2(0.0, -tile.size.y) };
                let drawn = self.screen.sprite(sprite, at).tint(self.tint).sized(tile.size);
                if diagonal {
                    drawn.flip(down, !across).anchor(Vec2::ZERO).rotate(FRAC_PI_2);
                } else {
                    drawn.flip(across, down);
                }
            }
        }
    }

    fn scenery(&mut self, scenery: &Scenery) {
        if !scenery.reach.overlaps(self.view) {
            return;
        }
        let Some(tile) = self.contents.tile(scenery.tile) else { return };
        let object = &self.contents.objects[scenery.object];
        let (size, [across, down]) = (object.bounds.size(), object.flip);
        let drawn = self.screen.sprite(self.contents.picture(tile, self.ticks), object.at + self.shift);
        let drawn = drawn.tint(self.tint * scenery.tint).sized(size).flip(across, down);
        drawn.anchor((object.at - object.bounds.min) / size).rotate(object.angle);
    }

    fn image(&mut self, sprite: Sprite, repeat: [bool; 2]) {
        let size = sprite.size();
        let (first, end) = ((self.view.min / size).floor().as_ivec2(), (self.view.max / size).ceil().as_ivec2());
        let along =
            |axis: usize| if repeat[axis] { first[axis]..end[axis] } else { first[axis].max(0)..end[axis].min(1) };
        for y in along(1) {
            for x in along(0) {
                self.screen.sprite(sprite, self.shift + ivec2(x, y).as_vec2() * size).tint(self.tint);
            }
        }
    }
}
