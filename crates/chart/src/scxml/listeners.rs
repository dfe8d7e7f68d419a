//! Which states listen for an event, so that many regions can each send one without putting it to all the others.

use crate::definition::{Definition, StateId, Trigger, first_from};
use alloc::{collections::BTreeMap, string::String, vec::Vec};

pub(super) struct Listeners {
    /// For each descriptor in the chart, its place in `groups`.
    places: BTreeMap<String, usize>,
    groups: Vec<Group>,
}

struct Group {
    /// The states that use one descriptor, in order.
    states: Vec<StateId>,
    /// The group of the longest other descriptor that matches whatever this one does.
    wider: Option<usize>,
}

/// The states that listen for one event.
#[derive(Clone, Copy)]
pub(super) struct Audience<'a> {
    groups: &'a [Group],
    narrowest: usize,
}

/// Each descriptor that matches `event`, longest first.
fn descriptors(event: &str) -> impl Iterator<Item = &str> {
    let prefixes = event.rmatch_indices('.').map(|(end, _)| &event[..end]);
    [event].into_iter().chain(prefixes).filter(|&descriptor| descriptor != "*").chain(["*"])
}

impl Listeners {
    pub fn new(definition: &Definition) -> Self {
        let mut by_descriptor = BTreeMap::<&str, Vec<StateId>>::new();
        for edge in &definition.edges {
            if let Trigger::Events(names) = &edge.trigger {
                names.iter().for_each(|name| by_descriptor.entry(name).or_default().push(edge.source));
            }
        }
        let places: BTreeMap<String, usize> = by_descriptor.keys().map(|&name| name.into()).zip(0..).collect();
        let groups = by_descriptor.into_iter().map(|(name, mut states)| {
            states.sort_unstable();
            Group { states, wider: descriptors(name).skip(1).find_map(|wider| places.get(wider).copied()) }
        });
        Self { groups: groups.collect(), places }
    }

    /// `None` if no state listens.
    pub fn audience(&self, event: &str) -> Option<Audience<'_>> {
        let &narrowest = descriptors(event).find_map(|descriptor| self.places.get(descriptor))?;
        Some(Audience { groups: &self.groups, narrowest })
    }
}

impl Audience<'_> {
    pub fn first_from(self, from: StateId) -> Option<StateId> {
        let places = core::iter::successors(Some(self.narrowest), |&place| self.groups[place].wider);
        places.filter_map(|place| first_from(&self.groups[place].states, from)).min()
    }
}
