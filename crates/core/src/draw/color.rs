//! Colours, and names for the common ones.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// An sRGB colour with straight (not premultiplied) alpha. The default is [`TRANSPARENT`].
///
/// In a table or a setting it is `"#ff8800"`, `"#ff880080"`, `0xff8800`, `[255, 136, 0]` or its fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize)]
#[serde(try_from = "Written")]
#[repr(C, align(4))]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 is solid.
    pub a: u8,
}

impl Color {
    /// A solid colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with an opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// A solid colour as paint programs show it, such as `0xff8800`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with its opacity multiplied by `alpha`, from 0 to 1.
    #[inline]
    #[must_use]
    pub const fn alpha(self, alpha: f32) -> Self {
        Self { a: (self.a as f32 * alpha.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The colour that is `amount` of the way to `other`, from 0 to 1.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        self.zip(other, |from, to| (f32::from(from) + (f32::from(to) - f32::from(from)) * amount + 0.5) as u8)
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u8, u8) -> u8) -> Self {
        Self::rgba(join(self.r, other.r), join(self.g, other.g), join(self.b, other.b), join(self.a, other.a))
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a colour, such as \"#ff8800\" or [255, 136, 0]")]
enum Written {
    Fields { r: u8, g: u8, b: u8, a: Option<u8> },
    List(Vec<u8>),
    Number(u32),
    Text(String),
}

impl TryFrom<Written> for Color {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let channels = match written {
            Written::Fields { r, g, b, a } => return Ok(Self::rgba(r, g, b, a.unwrap_or(255))),
            Written::Number(rgb @ ..=0xff_ffff) => return Ok(Self::hex(rgb)),
            Written::Number(_) => None,
            Written::List(channels) => Some(channels),
            Written::Text(text) => {
                let digits = text.trim().trim_start_matches('#');
                (0..digits.len()).step_by(2).map(|at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok()).collect()
            }
        };
        match channels.as_deref() {
            Some(&[r, g, b]) => Ok(Self::rgb(r, g, b)),
            Some(&[r, g, b, a]) => Ok(Self::rgba(r, g, b, a)),
            _ => Err("a colour has red, green, blue and perhaps opacity, as in \"#ff8800\" or [255, 136, 0, 128]"),
        }
    }
}

/// Multiplies channel by channel, which is what tinting does.
impl std::ops::Mul for Color {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| ((u32::from(a) * u32::from(b) + 127) / 255) as u8)
    }
}

/// No colour at all.
pub const TRANSPARENT: Color = Color::rgba(0, 0, 0, 0);

macro_rules! named {
    ($($name:ident = $hex:literal),*) => {
        $(#[doc = concat!("`", stringify!($hex), "`")] pub const $name: Color = Color::hex($hex);)*
    };
}

named! {
    BLACK = 0x000000, DARK_GRAY = 0x404040, GRAY = 0x808080, LIGHT_GRAY = 0xc0c0c0, WHITE = 0xffffff,
    RED = 0xff0000, ORANGE = 0xff8000, YELLOW = 0xffff00, GREEN = 0x00ff00, CYAN = 0x00ffff, BLUE = 0x0000ff,
    PURPLE = 0x8000ff, MAGENTA = 0xff00ff, PINK = 0xff80c0, BROWN = 0x804000
}
