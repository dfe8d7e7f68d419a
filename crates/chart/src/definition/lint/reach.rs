//! Which states a chart can enter.

use crate::definition::{Definition, Kind, ROOT, StateId};
use alloc::{string::String, vec::Vec};

/// `never` holds a reason for each transition that cannot fire.
pub(super) fn reachable(chart: &Definition, never: &[Option<String>]) -> Vec<bool> {
    let work = Vec::from([Work::EnterByDefault(ROOT)]);
    let mut search = Search { chart, reached: chart.marks(), defaulted: chart.marks(), shallow: chart.marks(), work };
    while let Some(work) = search.work.pop() {
        match work {
            Work::EnterByDefault(state) => search.enter_by_default(state),
            Work::Leave(state) if chart.node(state).open => return Vec::from_iter(chart.nodes.iter().map(|_| true)),
            Work::Leave(state) => {
                for &transition in chart.node(state).transitions.iter().filter(|&&id| never[id as usize].is_none()) {
                    let edge = chart.edge(transition);
                    if let (Some(&first), Some(&last)) = (edge.targets.first(), edge.targets.last()) {
                        search.enter(chart.domain(state, edge.internal, first, last), &edge.targets);
                    }
                }
            }
        }
    }
    search.reached
}

enum Work {
    EnterByDefault(StateId),
    Leave(StateId),
}

struct Search<'a> {
    chart: &'a Definition,
    reached: Vec<bool>,
    /// Entered with no deeper target, so that its initial states are entered too.
    defaulted: Vec<bool>,
    /// Has a shallow history in use, which enters by default any child that was reached in another way.
    shallow: Vec<bool>,
    work: Vec<Work>,
}

impl Search<'_> {
    fn reach(&mut self, state: StateId) {
        if !core::mem::replace(&mut self.reached[state as usize], true) {
            self.work.push(Work::Leave(state));
            if self.shallow[self.chart.node(state).parent as usize] {
                self.work.push(Work::EnterByDefault(state));
            }
        }
    }

    fn enter_by_default(&mut self, state: StateId) {
        if core::mem::replace(&mut self.defaulted[state as usize], true) {
            return;
        }
        let chart = self.chart;
        let node = chart.node(state);
        self.reach(state);
        if node.kind == Kind::History {
            self.shallow[node.parent as usize] = true;
            let visited = chart.children(node.parent).iter().filter(|&&child| self.reached[child as usize]);
            self.work.extend(visited.map(|&child| Work::EnterByDefault(child)));
        }
        match node.initial.map(|initial| chart.edge(initial)) {
            Some(edge) => {
                self.enter_regions(chart.position(state), &edge.targets);
                self.enter(chart.position(state), &edge.targets);
            }
            None => self.enter_regions(state, &[]),
        }
    }

    fn enter(&mut self, domain: StateId, targets: &[StateId]) {
        let chart = self.chart;
        for (index, &target) in targets.iter().enumerate() {
            self.work.push(Work::EnterByDefault(target));
            let is_new =
                |&state: &StateId| state > domain && (index == 0 || !chart.contains(state, targets[index - 1]));
            for ancestor in chart.lineage(target).skip(1).take_while(is_new) {
                self.reach(ancestor);
                if ancestor != chart.position(target) {
                    self.enter_regions(ancestor, targets);
                }
            }
        }
    }

    /// Enters by default the regions of a parallel state that hold no target.
    fn enter_regions(&mut self, state: StateId, targets: &[StateId]) {
        let chart = self.chart;
        if chart.kind(state) == Kind::Parallel {
            let is_aimed_at = |region: StateId| {
                let next = targets.get(targets.partition_point(|&target| target < region));
                next.is_some_and(|&target| chart.contains(region, target))
            };
            let others = chart.children(state).iter().filter(|&&region| !self.defaulted[region as usize]);
            self.work
                .extend(others.filter(|&&region| !is_aimed_at(region)).map(|&region| Work::EnterByDefault(region)));
        }
    }
}
