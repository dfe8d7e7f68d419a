//! Handles to pictures.

use super::list::Area;
use super::texture::{self, Texture};
use super::{Color, Image, art};
use crate::asset::{self, picture};
use crate::intern::Interner;
use crate::math::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use std::borrow::Cow;
use std::sync::Arc;

/// A picture, or a part of one. It is a handle: cheap to copy, and fit to keep in an actor or a `const`.
///
/// ```
/// # use statecade_core::{draw::Sprite, math::vec2};
/// const SHIP: Sprite = Sprite::art(
///     "..#..
///      .###.",
/// );
/// assert_eq!(SHIP.size(), vec2(5.0, 2.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub(super) source: Source,
    /// It may reach past the picture, whose size is not known until it is loaded.
    pub(super) area: Area,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Art(&'static str, &'static art::Palette),
    File(&'static str),
    Kept(&'static Arc<Texture>),
    Canvas(u32),
}

impl Sprite {
    /// A sprite written as text, a row a line: `#` is white, ready to be tinted, and `.` is clear.
    /// Indentation and blank lines are ignored.
    ///
    /// # Panics
    /// If the rows differ in length or hold another letter. In a `const`, that is a compile error:
    /// ```compile_fail,E0080
    /// const RAGGED: statecade_core::draw::Sprite = statecade_core::draw::Sprite::art("##\n#");
    /// ```
    #[track_caller]
    pub const fn art(art: &'static str) -> Self {
        Self::colored_art(art, &[])
    }

    /// Like [`Sprite::art`], with a colour for each further letter, such as `&[('r', RED), ('y', YELLOW)]`.
    #[track_caller]
    pub const fn colored_art(art: &'static str, palette: &'static [(char, Color)]) -> Self {
        match art::measure(art, palette) {
            Ok((width, height)) => Self { source: Source::Art(art, palette), area: Area { x: 0, y: 0, width, height } },
            Err(fault) => panic!("{}", fault),
        }
    }

    /// A PNG, or the first frame of an Aseprite file, in the `assets` folder.
    /// It is loaded at its first use, and saved by its name.
    /// If it cannot be loaded, that use ends the game with the path and the cause; [`Sprite::load`] asks first.
    pub const fn file(name: &'static str) -> Self {
        Self { source: Source::File(name), area: Area::ALL }
    }

    /// A sprite of pixels made at run time. Each different image is kept until the program ends, so make
    /// these once, and draw what changes from tick to tick on a [canvas](super::Screen::canvas).
    ///
    /// # Panics
    /// If a side is above [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn from_image(image: Image) -> Self {
        if let Err(error) = Image::check_size(image.width(), image.height()) {
            panic!("{error}");
        }
        let area = Area::ALL.within(image.width(), image.height());
        Self { source: Source::Kept(texture::keep(image)), area }
    }

    /// A rectangle of this sprite, from its top left. What lies outside the sprite is left off.
    #[must_use]
    pub const fn part(self, x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { area: self.area.part(x, y, width, height), ..self }
    }

    /// Its width and height in pixels.
    #[inline]
    pub fn size(self) -> Vec2 {
        match self.source {
            Source::File(_) => self.area_of(&self.texture()).size(),
            _ => self.area.size(),
        }
    }

    /// A copy of its pixels.
    ///
    /// # Panics
    /// If it is a canvas, whose pixels only the renderer has.
    pub fn image(self) -> Image {
        let texture = self.texture();
        let Area { x, y, width, height } = self.area_of(&texture);
        Image::from_fn(width.into(), height.into(), |i, j| texture.image().pixel(u32::from(x) + i, u32::from(y) + j))
    }

    /// Loads its file now, if it has one, and says what is wrong if that fails.
    pub fn load(self) -> Result<Self, asset::Error> {
        match self.source {
            Source::File(name) => picture::texture(name).map(|_| self),
            _ => Ok(self),
        }
    }

    pub(super) fn texture(self) -> Arc<Texture> {
        match self.source {
            Source::Art(art, palette) => texture::of_art(art, palette),
            Source::File(name) => picture::texture(name).unwrap_or_else(|error| error.raise()).clone(),
            Source::Kept(texture) => texture.clone(),
            Source::Canvas(_) => panic!("a canvas can be drawn, in the frame that made it, but not read"),
        }
    }

    fn area_of(self, texture: &Texture) -> Area {
        self.area.within(texture.image().width(), texture.image().height())
    }
}

#[derive(Serialize, Deserialize)]
enum Saved {
    Art(Cow<'static, str>, Cow<'static, art::Palette>),
    File(Cow<'static, str>),
    Pixels(u32, u32, Cow<'static, [u8]>),
}

impl Serialize for Sprite {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = match self.source {
            Source::Art(art, palette) => Saved::Art(art.into(), palette.into()),
            Source::File(name) => Saved::File(name.into()),
            Source::Kept(kept) => {
                Saved::Pixels(kept.image().width(), kept.image().height(), kept.image().as_rgba().into())
            }
            Source::Canvas(_) => return Err(ser::Error::custom("a canvas lasts one frame, and cannot be saved")),
        };
        (saved, self.area).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sprite {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static TEXTS: Interner<str> = Interner::new();
        static PALETTES: Interner<art::Palette> = Interner::new();
        let (saved, area) = <(Saved, Area)>::deserialize(deserializer)?;
        let whole = match saved {
            Saved::Art(art, palette) => {
                art::measure(&art, &palette).map_err(de::Error::custom)?;
                Self::colored_art(TEXTS.keep(&art), PALETTES.keep(&palette))
            }
            Saved::File(name) => Self::file(TEXTS.keep(&name)),
            Saved::Pixels(width, height, rgba) => {
                Self::from_image(Image::from_rgba(width, height, &rgba).map_err(de::Error::custom)?)
            }
        };
        Ok(whole.part(area.x.into(), area.y.into(), area.width.into(), area.height.into()))
    }
}
