//! Aseprite files. The library reads them, and this flattens their layers as Aseprite does for an export.

mod blend;
mod cel;
mod framing;

use super::picture::{Picture, Run, Tag};
use super::{Cause, File, ticks_in};
use crate::draw::{Color, Image};
use aseprite::{AsepriteFile, BlendMode, LayerKind, LoopDirection};
use blend::{blend, scale};

const CLEAR: Color = Color::rgba(0, 0, 0, 0);
// Flags in the file's header.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_BLEND_AS_ONE: u32 = 2;
const DEEPEST_GROUP: usize = 64;

pub(super) fn load(file: &File) -> Result<Picture, Cause> {
    let framing::Checked { size, frames, bytes } = framing::check(file.bytes())?;
    let source = AsepriteFile::from_reader(&bytes[..])?;
    let ticks = source.frames().iter().map(|frame| ticks_in(frame.duration_ms.into())).collect();
    let tags = source.tags().iter().map(|found| tag(found, frames)).collect();
    Picture::of_frames(file.name(), size, ticks, tags, |frame| flatten(&source, frame, None, 0))
}

fn tag(tag: &aseprite::Tag, frames: u32) -> Tag {
    let last = (tag.to_frame as u32).min(frames - 1);
    let first = (tag.from_frame as u32).min(last);
    let run = Run {
        first,
        count: last - first + 1,
        backwards: matches!(tag.direction, LoopDirection::Reverse | LoopDirection::PingPongReverse),
        ping_pong: matches!(tag.direction, LoopDirection::PingPong | LoopDirection::PingPongReverse),
        passes: tag.repeat.into(),
    };
    Tag { name: tag.name.clone(), run }
}

/// One frame of the layers in `group`, or in the whole file.
fn flatten(source: &AsepriteFile, frame: usize, group: Option<usize>, depth: usize) -> Result<Image, Cause> {
    if depth > DEEPEST_GROUP {
        return Err(format!("its groups nest more than {DEEPEST_GROUP} deep").into());
    }
    let mut image = Image::new(source.width().into(), source.height().into(), CLEAR);
    for index in drawing_order(source, frame, group) {
        let layer = &source.layers()[index];
        let opacity = if source.flags() & LAYERS_HAVE_OPACITY != 0 && !layer.background { layer.opacity } else { 255 };
        let mode = if layer.background { BlendMode::Normal } else { layer.blend_mode };
        if layer.kind == LayerKind::Group {
            let inner = flatten(source, frame, Some(index), depth + 1)?;
            for (under, &over) in image.pixels_mut().iter_mut().zip(inner.pixels()) {
                *under = blend(*under, over, opacity, mode);
            }
        } else if let Some(cel) = source.layer_ref(index).and_then(|layer| source.resolve_cel(layer, frame)) {
            let opacity = scale(cel.opacity, opacity);
            cel::paint(source, layer, cel, &mut image, |under, over| blend(under, over, opacity, mode))?;
        }
    }
    Ok(image)
}

/// The shown layers that blend straight into `group`, from the back.
fn drawing_order(source: &AsepriteFile, frame: usize, group: Option<usize>) -> Vec<usize> {
    let layers = source.layers();
    let is_drawn = |&index: &usize| {
        let layer = &layers[index];
        let placed = if source.flags() & GROUPS_BLEND_AS_ONE != 0 {
            layer.parent == group
        } else {
            let mut groups = std::iter::successors(layer.parent, |&parent| layers[parent].parent);
            layer.kind != LayerKind::Group && groups.all(|parent| layers[parent].visible)
        };
        placed && layer.visible && !layer.reference_layer
    };
    let mut order: Vec<_> = (0..layers.len()).filter(is_drawn).collect();
    order.sort_by_key(|&index| {
        let z = source.layer_ref(index).and_then(|layer| source.cel(layer, frame)).map_or(0, |cel| cel.z_index);
        (index as i64 + i64::from(z), z)
    });
    order
}
