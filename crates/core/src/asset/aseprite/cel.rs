//! The pixels of one layer in one frame.

use super::CLEAR;
use crate::asset::Cause;
use crate::draw::{Color, Image};
use aseprite::{AsepriteFile, Cel, CelKind, ColorMode, Layer, LayerKind, TilesetData};

/// Puts `cel` on `image`, joining each pair of colours with `blend`.
pub(super) fn paint(
    source: &AsepriteFile,
    layer: &Layer,
    cel: &Cel,
    image: &mut Image,
    blend: impl Fn(Color, Color) -> Color,
) -> Result<(), Cause> {
    let color = |data: &[u8], index| color(source, layer, data, index);
    match cel.kind {
        CelKind::Raw { ref pixels, x, y } | CelKind::Compressed { ref pixels, x, y, .. } => {
            let [width, height] = [pixels.width, pixels.height].map(usize::from);
            cover(image, [x, y], [width, height], blend, |x, y| color(&pixels.data, y * width + x))
        }
        CelKind::Tilemap {
            width: columns,
            height: rows,
            ref tiles,
            x,
            y,
            tile_id_bitmask,
            x_flip_bitmask,
            y_flip_bitmask,
            d_flip_bitmask,
            ..
        } => {
            let is_ours = |id| layer.kind == LayerKind::Tilemap { tileset_index: id };
            let tileset = source.tilesets().iter().find(|tileset| is_ours(tileset.id)).ok_or("a tileset is missing")?;
            let TilesetData::Embedded { pixels, .. } = &tileset.data else {
                return Err(format!("the tiles of layer `{}` are in another file; embed them", layer.name).into());
            };
            let [width, height, columns, rows] =
                [tileset.tile_width, tileset.tile_height, columns, rows].map(usize::from);
            cover(image, [x, y], [columns * width, rows * height], blend, |x, y| {
                let tile = *tiles.get(y / height * columns + x / width)?;
                let flip = |at, side, mask| if tile & mask != 0 { side - 1 - at % side } else { at % side };
                let (x, y) = (flip(x, width, x_flip_bitmask), flip(y, height, y_flip_bitmask));
                let (x, y) = if tile & d_flip_bitmask != 0 { (y, x) } else { (x, y) };
                let id = tile & tile_id_bitmask;
                if id >= tileset.tile_count || x >= width || y >= height {
                    return Some(CLEAR);
                }
                color(pixels, (id as usize * height + y) * width + x)
            })
        }
        _ => Err(format!("layer `{}` has a cel of an unknown kind", layer.name).into()),
    }
}

/// Blends a box of colours into the part of `image` that it covers.
fn cover(
    image: &mut Image,
    at: [i16; 2],
    size: [usize; 2],
    blend: impl Fn(Color, Color) -> Color,
    color_at: impl Fn(usize, usize) -> Option<Color>,
) -> Result<(), Cause> {
    let sides = [image.width(), image.height()].map(|side| side as usize);
    // Each place along an axis of the image, with the same place in the box.
    let along = |axis: usize| {
        let (start, skipped) = (at[axis].max(0) as usize, usize::from(at[axis].min(0).unsigned_abs()));
        (start..sides[axis]).zip(skipped..size[axis])
    };
    for (row, y) in along(1) {
        for (column, x) in along(0) {
            let pixel = &mut image.pixels_mut()[row * sides[0] + column];
            *pixel = blend(*pixel, color_at(x, y).ok_or("a cel has too few pixels")?);
        }
    }
    Ok(())
}

fn color(source: &AsepriteFile, layer: &Layer, data: &[u8], index: usize) -> Option<Color> {
    Some(match source.color_mode() {
        ColorMode::Indexed => match *data.get(index)? {
            entry if entry == source.transparent_index() && !layer.background => CLEAR,
            entry => source.palette().get(usize::from(entry)).map_or(CLEAR, |c| Color::rgba(c.r, c.g, c.b, c.a)),
        },
        ColorMode::Grayscale => data.as_chunks().0.get(index).map(|&[gray, a]| Color::rgba(gray, gray, gray, a))?,
        _ => data.as_chunks().0.get(index).map(|&[r, g, b, a]| Color::rgba(r, g, b, a))?,
    })
}
