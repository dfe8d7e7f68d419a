//! From the `tiled` crate's maps to ours.

mod encoding;
mod layers;
mod objects;
mod tilesets;

use super::Properties;
use super::Solidity;
use super::contents::{Contents, Look};
use super::properties::Value;
use crate::asset::{Cause, File};
use crate::draw::{Color, Image, Sprite, WHITE};
use crate::math::{Rect, Vec2, vec2};
use statecade_assets::Name;
use std::io::{self, Cursor};
use std::path::Path;
use tiled::{Orientation, PropertyValue, RenderOrder};

/// The most cells in all the layers of a map: 64 layers of 1000 x 1000, or 4 of 4000 x 4000.
const MOST_CELLS: u64 = 1 << 26;

/// A map on its way in.
struct Builder<'a> {
    file: &'a File,
    map: &'a tiled::Map,
    contents: Contents,
    /// Each tileset so far, with the id of its first tile.
    tilesets: Vec<(&'a tiled::Tileset, u32)>,
    cells: u64,
}

pub(super) fn load(file: &File) -> Result<Contents, Cause> {
    let map = tiled::Loader::with_reader(Reader(file)).load_tmx_map(file.name()).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { err, .. } => err.to_string(),
        other => other.to_string(),
    })?;
    if map.orientation != Orientation::Orthogonal {
        return Err(format!("it is {}, and only orthogonal maps are supported", map.orientation).into());
    }
    if map.tile_width == 0 || map.tile_height == 0 {
        return Err("its tiles have no size".into());
    }
    let tile_size = vec2(map.tile_width as f32, map.tile_height as f32);
    let order = map.render_order;
    let contents = Contents {
        tile_size,
        bounds: Rect::new(Vec2::ZERO, vec2(map.width as f32, map.height as f32) * tile_size),
        background: map.background_color.map(color),
        parallax_origin: vec2(map.parallax_origin_x, map.parallax_origin_y),
        reversed: [
            matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp),
            matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp),
        ],
        overhang: 0.0,
        tiles: Vec::new(),
        layers: Vec::new(),
        objects: Vec::new(),
        properties: properties(&map.properties, &map.source),
    };
    let mut builder = Builder { file, map: &map, contents, tilesets: Vec::new(), cells: 0 };
    for tileset in map.tilesets() {
        builder.first_id(tileset)?;
    }
    let look = Look { visible: true, offset: Vec2::ZERO, parallax: Vec2::ONE, tint: WHITE };
    builder.layers(&mut map.layers(), look, &[])?;
    builder.fit_bounds();
    Ok(builder.contents)
}

struct Reader<'a>(&'a File);

impl tiled::ResourceReader for Reader<'_> {
    type Resource = Cursor<Vec<u8>>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let name = path.to_string_lossy();
        let plain = if name == self.0.name() {
            encoding::plain(self.0.bytes()).map_err(|cause| cause.to_string())
        } else {
            let bytes = self.0.read(&name).map_err(io::Error::other)?;
            encoding::plain(&bytes).map_err(|cause| format!("{name}: {cause}"))
        };
        plain.map(Cursor::new).map_err(io::Error::other)
    }
}

impl Builder<'_> {
    fn sprite(&self, image: &tiled::Image) -> Result<Sprite, Cause> {
        let sprite = Sprite::file(Name::intern(&image.source.to_string_lossy()).0).load()?;
        let Some(key) = image.transparent_colour.map(color) else { return Ok(sprite) };
        // The keyed copy is part of the map, so a change to the picture must reload the map.
        let picture = Image::from_png(&self.file.read(&image.source.to_string_lossy())?)?;
        let keyed = |x, y| Some(picture.pixel(x, y)).filter(|&pixel| pixel != key).unwrap_or(Color { a: 0, ..key });
        Ok(Sprite::from_image(Image::from_fn(picture.width(), picture.height(), keyed)))
    }
}

fn color(color: tiled::Color) -> Color {
    Color::rgba(color.red, color.green, color.blue, color.alpha)
}

/// Converts properties that were written in the file at `source`.
fn properties(found: &tiled::Properties, source: &Path) -> Properties {
    let mut properties = Properties::default();
    found.iter().for_each(|(name, value)| add_property(&mut properties, name.clone(), value, source));
    properties
}

fn add_property(to: &mut Properties, name: String, value: &PropertyValue, source: &Path) {
    let mut add_member =
        |member: &dyn std::fmt::Display, value| add_property(to, format!("{name}.{member}"), value, source);
    let value = match value {
        PropertyValue::BoolValue(flag) => Value::Flag(*flag),
        PropertyValue::FloatValue(number) => Value::Number(*number),
        PropertyValue::IntValue(integer) => Value::Integer(*integer),
        // Tiled writes 0 for no object, and an empty path for no file.
        PropertyValue::ObjectValue(0) => return,
        PropertyValue::FileValue(path) if path.is_empty() => return,
        PropertyValue::ObjectValue(id) => Value::Integer(id.cast_signed()),
        PropertyValue::ColorValue(found) => Value::Color(color(*found)),
        PropertyValue::StringValue(text) => Value::Text(text.replace("\r\n", "\n")),
        PropertyValue::FileValue(path) => Value::Text(source.with_file_name(path).to_string_lossy().replace('\\', "/")),
        PropertyValue::ListValue(list) => return list.iter().enumerate().for_each(|(n, value)| add_member(&n, value)),
        PropertyValue::ClassValue { properties, .. } => {
            return properties.iter().for_each(|(member, value)| add_member(member, value));
        }
    };
    to.0.insert(name, value);
}

/// What the properties `one_way` and `solid` say.
fn solidity(properties: &Properties) -> Result<Option<Solidity>, Cause> {
    let flag = |name: &str| {
        let named = |(key, _): &(&String, &Value)| key.trim().replace(['-', ' '], "_").eq_ignore_ascii_case(name);
        match properties.0.iter().find(named) {
            None => Ok(None),
            Some((_, Value::Flag(flag))) => Ok(Some(*flag)),
            Some((key, _)) => Err(format!("its property `{key}` must be of the type bool")),
        }
    };
    Ok(match (flag("one_way")?, flag("solid")?) {
        (Some(true), _) => Some(Solidity::OneWay),
        (_, solid) => solid.map(|solid| if solid { Solidity::Solid } else { Solidity::Open }),
    })
}
