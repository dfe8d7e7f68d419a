//! Telling whether two games hold the same values, for the determinism check.

use super::envelope::{from_cbor, to_cbor};
use super::types::Named;
use super::{SaveError, SavedTypes};
use crate::Game;
use crate::scene::Step;
use ciborium::Value;

/// The values of a game's own types at one moment, as a save would hold them.
pub struct SavedValues(Vec<Named>);

impl SavedValues {
    /// The game's data, scenes, modules and actors.
    pub fn of(game: &Game) -> Result<Self, SaveError> {
        let SavedTypes { data, parts, columns, .. } = &game.config().saved;
        let mut values = Vec::new();
        values.extend(game.shared.data.entries.iter().map(|entry| data.save(&*entry.value)));
        values.extend(game.stack.modules.iter().map(|(_, module)| parts.save(&**module)));
        for stage in &game.stack.stages {
            values.push(parts.save(&*stage.scene));
            values.extend(stage.steps.iter().filter_map(|step| match step {
                Step::Own(module) => Some(parts.save(&**module)),
                Step::Scene | Step::Shared(_) => None,
            }));
            values.extend(stage.world.tables.iter().map(|table| columns.save(&*table.column)));
        }
        values.into_iter().collect::<Result<_, _>>().map(Self)
    }

    /// The listed name of the first type whose values differ. The order of a map's entries does not count.
    pub fn difference<'a>(&'a self, other: &'a Self) -> Option<&'a str> {
        let differs = |(ours, theirs): &(&Named, &Named)| {
            ours.0 != theirs.0 || ours.1 != theirs.1 && in_order(&ours.1) != in_order(&theirs.1)
        };
        let extra = || self.0.get(other.0.len()).or(other.0.get(self.0.len()));
        self.0.iter().zip(&other.0).find(differs).map(|(ours, _)| ours).or_else(extra).map(|named| &*named.0)
    }
}

fn in_order(cbor: &[u8]) -> Result<Vec<u8>, String> {
    fn sort(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(sort),
            Value::Map(entries) => {
                entries.iter_mut().for_each(|(_, value)| sort(value));
                entries.sort_by_cached_key(|(key, _)| to_cbor(key));
            }
            _ => {}
        }
    }
    let mut value = from_cbor(cbor)?;
    sort(&mut value);
    to_cbor(&value)
}
