//! Reads which states are active, and which a history remembers.

use crate::definition::{Definition, Kind, ROOT, StateId};
use core::fmt;

/// The active states of a machine, whatever its type. It displays as its innermost states.
#[derive(Clone, Copy)]
pub struct Active<'a> {
    pub(super) chart: &'a Definition,
    pub(super) tip: StateId,
    pub(super) words: &'a [u64],
}

impl<'a> Active<'a> {
    /// The chart that these states belong to.
    pub fn definition(self) -> &'a Definition {
        self.chart
    }

    /// Whether a state is active.
    #[inline]
    pub fn contains(self, state: StateId) -> bool {
        if self.chart.node(state).in_region {
            self.words.get(state as usize / 64).is_some_and(|word| word >> (state % 64) & 1 == 1)
        } else {
            self.chart.contains(state, self.tip)
        }
    }

    /// Every active state, parents before their children.
    pub fn states(self) -> impl Iterator<Item = StateId> + 'a {
        self.within(ROOT)
    }

    /// The active states that have no children: one for each region.
    pub fn leaves(self) -> impl Iterator<Item = StateId> + 'a {
        self.states().filter(move |&state| self.chart.children(state).is_empty())
    }

    /// The active descendants of an active state.
    #[inline]
    pub(crate) fn within(self, outer: StateId) -> impl Iterator<Item = StateId> + 'a {
        core::iter::successors(self.next_within(outer, outer), move |&state| self.next_within(outer, state))
    }

    /// The first active descendant of `outer` that comes after the active state `after`.
    #[inline]
    pub(crate) fn next_within(self, outer: StateId, after: StateId) -> Option<StateId> {
        if after < self.tip {
            return self.chart.contains(after, self.tip).then(|| self.chart.child_toward(after, self.tip));
        }
        next_bit(self.regions(), after + 1, self.chart.node(outer).end)
    }

    /// The last active descendant of `outer` that comes before `before`.
    #[inline]
    pub(crate) fn previous_within(self, outer: StateId, before: StateId) -> Option<StateId> {
        previous_bit(self.regions(), outer + 1, before).or((outer < self.tip && self.tip < before).then_some(self.tip))
    }

    #[inline]
    fn regions(self) -> &'a [u64] {
        self.words.get(..self.chart.region_words).unwrap_or_default()
    }

    /// The first state after `after` in the history record of `parent`.
    pub(crate) fn next_remembered(self, parent: StateId, after: StateId) -> Option<StateId> {
        let node = self.chart.node(parent);
        let record = self.words.get(node.record.clone()?)?;
        next_bit(record, after + 1 - parent, node.end - parent).map(|bit| parent + bit)
    }

    /// The descendants of `parent` that were active when it was last left.
    pub(crate) fn remembered(self, parent: StateId) -> impl Iterator<Item = StateId> + 'a {
        core::iter::successors(self.next_remembered(parent, parent), move |&state| self.next_remembered(parent, state))
    }

    /// Whether a state has reached a final child, or all of its regions have.
    pub(crate) fn is_complete(self, state: StateId) -> bool {
        match self.chart.kind(state) {
            // Regions finish in order within a step, so the last is the likeliest to be unfinished.
            Kind::Parallel => self.chart.children(state).iter().rev().all(|&region| self.is_complete(region)),
            _ => self
                .next_within(state, state)
                .is_some_and(|child| self.chart.kind(child) == Kind::Final && self.chart.node(child).parent == state),
        }
    }
}

impl fmt::Display for Active<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (i, leaf) in self.leaves().enumerate() {
            write!(f, "{}{}", if i == 0 { "" } else { ", " }, self.chart.name(leaf))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Active<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

/// The lowest set bit in `from..end`.
#[inline]
fn next_bit(words: &[u64], mut from: u32, end: u32) -> Option<u32> {
    while from < end {
        let word = words.get(from as usize / 64)? >> (from % 64);
        if word != 0 {
            return Some(from + word.trailing_zeros()).filter(|&bit| bit < end);
        }
        from = (from / 64 + 1) * 64;
    }
    None
}

/// The highest set bit in `from..end`.
#[inline]
fn previous_bit(words: &[u64], from: u32, end: u32) -> Option<u32> {
    let mut end = end.min(words.len() as u32 * 64);
    while from < end {
        let last = end - 1;
        let word = words[last as usize / 64] << (63 - last % 64);
        if word != 0 {
            return Some(last - word.leading_zeros()).filter(|&bit| bit >= from);
        }
        end = last / 64 * 64;
    }
    None
}
