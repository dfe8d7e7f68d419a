//! Values that a game shows to the stats overlay, to `--report` and to tests.

use crate::geometry::Shape;
use crate::math::Vec2;
use crate::reader::Reader;
use crate::world::{Look, View};
use serde::Serialize;
use std::any::TypeId;
use std::fmt::{self, Debug, Display};

/// Collects watched values, in the `watch` hook of a scene, module or actor. It can [`Look`] at the scene's actors.
///
/// Watched values count towards the checksum. If two share a name, the last is shown.
pub struct Watch<'a> {
    pub(crate) reader: Reader<'a>,
    pub(crate) sink: &'a mut dyn FnMut(&'static str, Shown),
}

impl<'a> Watch<'a> {
    /// Shows a number, a `bool`, a `Vec2` or a string.
    pub fn show<'v>(&mut self, name: &'static str, value: impl Into<Shown<'v>>) {
        (self.sink)(name, value.into());
    }

    /// Shows anything else, such as a state, as its `Debug` text.
    pub fn show_debug(&mut self, name: &'static str, value: impl Debug) {
        (self.sink)(name, Shown(Inner::Text(&format_args!("{value:?}"))));
    }

    /// The scene's or the game's value of type `T`, as [`Tick::data`](crate::Tick::data) gives it.
    #[track_caller]
    pub fn data<T: 'static>(&self) -> &'a T {
        self.reader.data.get(self.reader.depth)
    }
}

impl<'a> Look<'a> for &Watch<'a> {
    fn view(self, _: TypeId) -> View<'a> {
        self.reader.view
    }
}

/// A value on its way to being [shown](Watch::show), with its text not yet copied.
pub struct Shown<'a>(Inner<'a>);

enum Inner<'a> {
    Plain(Watched),
    Point(Vec2),
    Str(&'a str),
    Text(&'a dyn Display),
}

impl Shown<'_> {
    /// Adds it to a list, in place of any other of that name.
    pub(crate) fn keep_in(self, all: &mut Vec<(&'static str, Watched)>, name: &'static str) {
        let value = match self.0 {
            Inner::Plain(value) => value,
            Inner::Point(point) => Watched::Text(point.to_string()),
            Inner::Str(text) => Watched::Text(text.into()),
            Inner::Text(text) => Watched::Text(text.to_string()),
        };
        match all.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = value,
            None => all.push((name, value)),
        }
    }

    pub(crate) fn add_to(&self, sum: &mut crate::checksum::Checksum) {
        use fmt::Write;
        match self.0 {
            Inner::Plain(Watched::Int(number)) => sum.add(number as u64),
            // The bits of a NaN differ between processors.
            Inner::Plain(Watched::Float(number)) => sum.add(if number.is_nan() { 1 } else { number.to_bits() }),
            Inner::Plain(ref value) => _ = write!(sum, "{value}"),
            Inner::Point(point) => sum.add(Shape::from(point).fingerprint()),
            Inner::Str(text) => _ = sum.write_str(text),
            Inner::Text(text) => _ = write!(sum, "{text}"),
        }
    }
}

/// A watched value. It compares with plain numbers and strings, for tests.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Watched {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
}

impl Display for Watched {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => Display::fmt(value, f),
            Self::Int(value) => Display::fmt(value, f),
            Self::Float(value) => write!(f, "{value:.2}"),
            Self::Text(value) => Display::fmt(value, f),
        }
    }
}

impl<'a> From<&'a str> for Shown<'a> {
    fn from(text: &'a str) -> Self {
        Self(Inner::Str(text))
    }
}

impl From<Vec2> for Shown<'_> {
    fn from(point: Vec2) -> Self {
        Self(Inner::Point(point))
    }
}

impl PartialEq<&str> for Watched {
    fn eq(&self, other: &&str) -> bool {
        matches!(self, Self::Text(text) if text == other)
    }
}

macro_rules! plain {
    ($variant:ident as $wide:ty: $($plain:ty)*) => {$(
        impl From<$plain> for Shown<'_> {
            fn from(value: $plain) -> Self {
                Self(Inner::Plain(Watched::$variant(value as $wide)))
            }
        }

        impl PartialEq<$plain> for Watched {
            fn eq(&self, other: &$plain) -> bool {
                *self == Self::$variant(*other as $wide)
            }
        }
    )*};
}

plain!(Bool as bool: bool);
plain!(Int as i64: i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
plain!(Float as f64: f32 f64);
