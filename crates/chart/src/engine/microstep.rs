//! Takes selected transitions: all exits, then their actions, then all entries.

use super::{Runtime, Signal, Taken};
use crate::definition::{Definition, Kind, ROOT, StateId};

/// Enters the chart's initial states.
pub(crate) fn start<R: Runtime>(chart: &Definition, runtime: &mut R) {
    runtime.enter(ROOT);
    Entry { chart, runtime, domain: ROOT }.descend(ROOT, Way::To(&[]));
}

/// Exits every active state, innermost first.
pub(crate) fn exit_all<R: Runtime>(chart: &Definition, runtime: &mut R) {
    exit_within(chart, runtime, ROOT);
    runtime.exit(ROOT);
}

/// The transitions' domains must be disjoint and in document order, as selection leaves them.
pub(crate) fn microstep<R: Runtime>(chart: &Definition, runtime: &mut R, selected: &[Taken]) {
    let domains = selected.iter().filter_map(|taken| taken.domain);
    if chart.words > chart.region_words {
        let memory = runtime.memory();
        for domain in domains.clone() {
            let mut state = domain;
            while let Some(next) = memory.active(chart).next_within(domain, state) {
                state = next;
                memory.record(chart, state);
            }
        }
    }
    for domain in domains.rev() {
        exit_within(chart, runtime, domain);
    }
    for &taken in selected {
        runtime.transit(taken);
    }
    for taken in selected {
        let (Some(domain), Some(target)) = (taken.domain, taken.target) else { continue };
        // The domain follows what a history remembers, so the history itself may lie outside it.
        let top = if chart.kind(target).is_history() { domain.min(chart.node(target).parent) } else { domain };
        Entry { chart, runtime, domain }.descend(top, Way::To(taken.targets(chart)));
    }
}

fn exit_within<R: Runtime>(chart: &Definition, runtime: &mut R, domain: StateId) {
    let mut state = chart.node(domain).end;
    while let Some(previous) = runtime.memory().active(chart).previous_within(domain, state) {
        state = previous;
        runtime.exit(state);
        runtime.memory().deactivate(chart, state);
    }
}

/// How to go on down from a state.
#[derive(Clone, Copy)]
enum Way<'a> {
    /// To these descendants, in document order, or by default if there are none.
    To(&'a [StateId]),
    /// By the history record of `parent`: all the way if deep, or else for one level.
    Remembered { parent: StateId, deep: bool },
}

/// Walks down from a domain in document order, which enters the same states as SCXML's `computeEntrySet`.
struct Entry<'a, R> {
    chart: &'a Definition,
    runtime: &'a mut R,
    domain: StateId,
}

impl<'a, R: Runtime> Entry<'a, R> {
    fn enter(&mut self, state: StateId, way: Way<'a>) {
        let chart = self.chart;
        if state > self.domain {
            self.runtime.memory().activate(chart, state);
        }
        if state > self.domain || R::ENTERS_ACTIVE_STATES {
            self.runtime.enter(state);
        }
        let node = chart.node(state);
        if !node.children.is_empty() {
            let way = self.resolve(state, way, true);
            self.descend(state, way);
        } else if node.kind == Kind::Final && node.parent != ROOT {
            let memory = self.runtime.memory();
            memory.raise(Signal::Done(node.parent));
            let grandparent = chart.node(node.parent).parent;
            if chart.kind(grandparent) == Kind::Parallel && memory.active(chart).is_complete(grandparent) {
                memory.raise(Signal::Done(grandparent));
            }
        }
    }

    /// Follows the initial transition of `state` and its histories. Their actions run only as it is being entered.
    fn resolve(&mut self, state: StateId, way: Way<'a>, entering: bool) -> Way<'a> {
        let chart = self.chart;
        let default = match way {
            Way::To([]) => chart.node(state).initial,
            Way::To(&[target]) if chart.kind(target).is_history() && chart.node(target).parent == state => {
                if self.runtime.memory().active(chart).next_remembered(state, state).is_some() {
                    return Way::Remembered { parent: state, deep: chart.kind(target) == Kind::DeepHistory };
                }
                chart.node(target).initial
            }
            _ => None,
        };
        let Some(default) = default else { return way };
        if entering {
            self.runtime.initial(default);
        }
        self.resolve(state, Way::To(chart.targets(default)), entering)
    }

    fn descend(&mut self, state: StateId, way: Way<'a>) {
        let chart = self.chart;
        let way = self.resolve(state, way, false);
        let only = match way {
            _ if state < self.domain => chart.child_toward(state, self.domain),
            _ if chart.kind(state) == Kind::Parallel => {
                return chart.children(state).iter().for_each(|&region| self.enter(region, self.narrow(way, region)));
            }
            Way::To(targets) => chart.child_toward(state, targets[0]),
            Way::Remembered { parent, .. } => {
                self.runtime.memory().active(chart).next_remembered(parent, state).unwrap_or(chart.children(state)[0])
            }
        };
        self.enter(only, self.narrow(way, only));
    }

    /// The part of a way that lies below `child`.
    fn narrow(&self, way: Way<'a>, child: StateId) -> Way<'a> {
        match way {
            Way::To(targets) => {
                let below = &targets[targets.partition_point(|&target| target <= child)..];
                Way::To(&below[..below.partition_point(|&target| target < self.chart.node(child).end)])
            }
            Way::Remembered { deep: true, .. } => way,
            Way::Remembered { deep: false, .. } => Way::To(&[]),
        }
    }
}
