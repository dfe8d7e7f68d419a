//! The custom properties that Tiled puts on maps, layers, tiles and objects.

use crate::draw::Color;
use std::collections::BTreeMap;

/// Values by name. A member of a class or a list is named with a dot, as in `loot.gold` or `stops.0`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(pub(super) BTreeMap<String, Value>);

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "tiled"), expect(dead_code, reason = "only the loader makes one"))]
pub(super) enum Value {
    Flag(bool),
    Integer(i32),
    Number(f32),
    Text(String),
    Color(Color),
}

impl Properties {
    /// A `bool`.
    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.0.get(name)? { Some(*flag) } else { None }
    }

    /// An `int`, or the id of an `object`.
    pub fn integer(&self, name: &str) -> Option<i32> {
        if let Value::Integer(integer) = self.0.get(name)? { Some(*integer) } else { None }
    }

    /// A `float` or an `int`.
    pub fn number(&self, name: &str) -> Option<f32> {
        if let Value::Number(number) = self.0.get(name)? { Some(*number) } else { self.integer(name).map(|n| n as f32) }
    }

    /// A `string`, or a `file` by its path inside the `assets` folder.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.0.get(name)? { Some(text) } else { None }
    }

    /// A `color`.
    pub fn color(&self, name: &str) -> Option<Color> {
        if let Value::Color(color) = self.0.get(name)? { Some(*color) } else { None }
    }
}
