//! serde for a typed machine. Neither its states nor its events need serde of their own.

use super::chart::Chart;
use super::{Machine, Stateful, cache};
use crate::engine::save;
use alloc::format;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The event that the chart lists under this name.
fn listed<'a, T: Stateful>(chart: &'a Chart<T>, name: &str) -> Option<&'a T::Event> {
    chart.transitions.iter().filter_map(|code| code.matcher.sample()).find(|event| format!("{event:?}") == name)
}

impl<T: Stateful> Serialize for Machine<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |event: &T::Event| match format!("{event:?}") {
            name if listed(self.chart, &name) == Some(event) => Ok(name),
            name => Err(format!("a waiting event is saved by name, so the chart must list `on({name}, ..)`")),
        };
        save::serialize(self.chart.definition, &self.memory, name, serializer)
    }
}

impl<'de, T: Stateful> Deserialize<'de> for Machine<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let chart = cache::chart::<T>();
        let memory = save::deserialize(chart.definition, |name| listed(chart, name).cloned(), deserializer)?;
        Ok(Self { chart, memory })
    }
}
