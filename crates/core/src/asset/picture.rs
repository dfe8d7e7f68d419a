//! Picture files: PNG and Aseprite.

use super::{Asset, Cause, Error, File, Load};
use crate::draw::list::Texture;
use crate::draw::{Image, Sprite};
use statecade_assets::Name;
use std::sync::Arc;

/// After a file's name, it names the picture that holds all the file's frames.
const ALL_FRAMES: &str = "#frames";

/// The frames of a picture file. A PNG has one.
pub(crate) struct Picture {
    first: Arc<Texture>,
    /// All the frames, in rows.
    grid: Arc<Texture>,
    grid_name: Name,
    /// How long each frame shows.
    pub ticks: Vec<u32>,
    pub tags: Vec<Tag>,
}

/// A named run of frames.
pub(crate) struct Tag {
    pub name: String,
    pub run: Run,
}

/// Some neighbouring frames, and the way to go through them.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: u32,
    pub count: u32,
    pub backwards: bool,
    pub ping_pong: bool,
    /// How often it passes from one end to the other before it stops, or 0 if it never stops.
    pub passes: u32,
}

impl Picture {
    /// Makes the `ticks.len()` frames of this size with `frame`, unless they would not fit in one image.
    #[cfg(feature = "aseprite")]
    pub(super) fn of_frames(
        name: &str,
        [width, height]: [u32; 2],
        ticks: Vec<u32>,
        tags: Vec<Tag>,
        mut frame: impl FnMut(usize) -> Result<Image, Cause>,
    ) -> Result<Self, Cause> {
        let (columns, rows) = grid_of([width, height], ticks.len() as u32)?;
        let mut grid = Image::new(columns * width, rows * height, crate::draw::Color::rgba(0, 0, 0, 0));
        let first = frame(0)?;
        for index in 0..ticks.len() {
            let later = if index > 0 { Some(frame(index)?) } else { None };
            let [width, height, columns] = [width, height, columns].map(|n| n as usize);
            let rows = grid.pixels_mut().chunks_mut(columns * width).skip(index / columns * height);
            for (row, pixels) in rows.zip(later.as_ref().unwrap_or(&first).pixels().chunks(width)) {
                row[index % columns * width..][..width].copy_from_slice(pixels);
            }
        }
        let grid_name = Name::intern(&format!("{name}{ALL_FRAMES}"));
        Ok(Self { first: Texture::new(first), grid: Texture::new(grid), grid_name, ticks, tags })
    }

    pub fn frame(&self, index: u32) -> Sprite {
        let (width, height) = (self.first.image().width(), self.first.image().height());
        let columns = self.grid.image().width() / width;
        Sprite::file(self.grid_name.0).part(index % columns * width, index / columns * height, width, height)
    }
}

/// The columns and rows that hold `count` frames of this size.
#[cfg(feature = "aseprite")]
pub(super) fn grid_of([width, height]: [u32; 2], count: u32) -> Result<(u32, u32), Cause> {
    const MAX: u32 = Image::MAX_SIDE;
    Image::check_size(width, height)?;
    if width == 0 || height == 0 || count == 0 {
        return Err("it has no pixels".into());
    }
    let columns = count.min(MAX / width);
    if count.div_ceil(columns) > MAX / height {
        return Err(format!("its {count} frames of {width} x {height} pixels do not fit in {MAX} x {MAX}").into());
    }
    Ok((columns, count.div_ceil(columns)))
}

impl Load for Picture {
    fn load(file: &File) -> Result<Self, Cause> {
        if matches!(&*file.extension(), "ase" | "aseprite") {
            #[cfg(feature = "aseprite")]
            return super::aseprite::load(file);
            #[cfg(not(feature = "aseprite"))]
            return Err("this game was built without the `aseprite` feature".into());
        }
        let first = Texture::new(Image::from_png(file.bytes())?);
        let (grid, grid_name) = (first.clone(), Name::intern(file.name()));
        Ok(Self { first, grid, grid_name, ticks: vec![1], tags: Vec::new() })
    }
}

/// The pixels that [`Sprite::file`] means by this name.
pub(crate) fn texture(name: &'static str) -> Result<&'static Arc<Texture>, Error> {
    Ok(match name.strip_suffix(ALL_FRAMES) {
        Some(name) => &Asset::<Picture>::file(name).try_get()?.grid,
        None => &Asset::<Picture>::file(name).try_get()?.first,
    })
}
