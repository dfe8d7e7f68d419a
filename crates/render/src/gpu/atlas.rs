//! Packs pictures into one array texture, so that sprites of different pictures share a draw call.

use super::GpuError;
use super::device::Gpu;
use crate::plan::premultiply;
use etagere::{AtlasAllocator, size2};
use foldhash::HashMap;
use statecade_core::draw::Image;
use statecade_core::draw::list::Texture;
use std::sync::Arc;
use wgpu::{Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureView};

/// The side of a layer, which every GPU can hold.
const SIDE: u32 = 2048;
/// With this many layers, 256 MB, the rest of a frame's pictures get a texture each.
const MOST_LAYERS: usize = 16;
/// A picture with its own texture gives it up after this many frames unused.
const PATIENCE: u64 = 256;

/// Where a picture is on the GPU.
#[derive(Clone)]
pub(super) enum Home {
    Layer { layer: u32, corner: [u16; 2] },
    Alone(TextureView),
}

pub(super) struct Atlas {
    pub view: TextureView,
    layers: Vec<AtlasAllocator>,
    /// By the texture's id, with the frame of its last use.
    homes: HashMap<u64, (Home, u64)>,
    frames: u64,
}

impl Atlas {
    pub fn new(gpu: &Gpu, layers: usize) -> Result<Self, GpuError> {
        Ok(Self {
            view: gpu.texture([SIDE; 2], Some(layers as u32))?,
            layers: vec![AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)); layers],
            homes: HashMap::default(),
            frames: 0,
        })
    }

    /// Makes sure that each of a frame's textures has a [home](Self::home).
    pub fn hold(&mut self, gpu: &Gpu, textures: &[Arc<Texture>]) -> Result<(), GpuError> {
        self.frames += 1;
        let mut repacked = false;
        while !self.try_hold(gpu, textures, repacked && self.layers.len() == MOST_LAYERS)? {
            // Starting again sheds what is no longer drawn. Leaving half free keeps that rare.
            let images = textures.iter().map(|texture| texture.image()).filter(|image| fits(image));
            let needed = (2 * images.map(|image| image.pixels().len()).sum::<usize>()).div_ceil((SIDE * SIDE) as usize);
            *self = Self::new(gpu, needed.max(self.layers.len() + usize::from(repacked)).min(MOST_LAYERS))?;
            repacked = true;
        }
        if self.frames.is_multiple_of(PATIENCE) {
            self.homes.retain(|_, (home, used)| matches!(home, Home::Layer { .. }) || self.frames - *used < PATIENCE);
        }
        Ok(())
    }

    pub fn home(&self, texture: &Texture) -> Home {
        self.homes[&texture.id()].0.clone()
    }

    /// Returns false if the layers are full, unless pictures may `spill` into textures of their own.
    fn try_hold(&mut self, gpu: &Gpu, textures: &[Arc<Texture>], spill: bool) -> Result<bool, GpuError> {
        for texture in textures {
            if let Some((_, used)) = self.homes.get_mut(&texture.id()) {
                *used = self.frames;
                continue;
            }
            let image = texture.image();
            let [width, height] = [image.width().max(1), image.height().max(1)];
            let room = self.layers.iter_mut().zip(0..).find_map(|(layer, index)| {
                Some((layer.allocate(size2(width as i32, height as i32))?.rectangle.min, index))
            });
            let home = match room {
                Some((corner, layer)) => {
                    upload(gpu, image, &self.view, Origin3d { x: corner.x as u32, y: corner.y as u32, z: layer });
                    Home::Layer { layer, corner: [corner.x as u16, corner.y as u16] }
                }
                None if fits(image) && !spill => return Ok(false),
                None => {
                    let view = gpu.texture([width, height], None)?;
                    upload(gpu, image, &view, Origin3d::ZERO);
                    Home::Alone(view)
                }
            };
            self.homes.insert(texture.id(), (home, self.frames));
        }
        Ok(true)
    }
}

fn fits(image: &Image) -> bool {
    image.width().max(image.height()) <= SIDE
}

fn upload(gpu: &Gpu, image: &Image, to: &TextureView, origin: Origin3d) {
    let texels: Vec<_> = image.pixels().iter().map(|&color| premultiply(color).to_le_bytes()).collect();
    gpu.queue.write_texture(
        TexelCopyTextureInfo { origin, ..to.texture().as_image_copy() },
        texels.as_flattened(),
        TexelCopyBufferLayout { bytes_per_row: Some(image.width() * 4), ..Default::default() },
        Extent3d { width: image.width(), height: image.height(), depth_or_array_layers: 1 },
    );
}
