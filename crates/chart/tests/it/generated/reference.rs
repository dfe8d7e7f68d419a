//! The algorithm of SCXML 1.0, Appendix D, procedure by procedure, with sets and no cleverness.

use super::model::{Act, Condition, Model, Trigger};
use statecade_chart::Kind;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A run that cannot be compared.
#[derive(Debug, PartialEq)]
pub enum Undefined {
    Endless,
    /// Going to a history from inside its parent, the algorithm can enter a region that it never left, and so make
    /// two of that region's children active.
    Illegal,
}

pub struct Reference<'a> {
    model: &'a Model,
    pub configuration: BTreeSet<usize>,
    pub log: Vec<String>,
    history: BTreeMap<usize, Vec<usize>>,
    internal: VecDeque<String>,
    /// When each sent event is due, its name, and whether it can be cancelled; in the order sent.
    external: Vec<(u64, String, bool)>,
    now: u64,
    running: bool,
}

#[derive(Default)]
struct EntrySet {
    states: BTreeSet<usize>,
    by_default: BTreeSet<usize>,
    history_content: BTreeMap<usize, usize>,
}

impl<'a> Reference<'a> {
    pub fn start(model: &'a Model) -> Result<Self, Undefined> {
        let (configuration, log, history, internal, external) = Default::default();
        let mut this = Self { model, configuration, log, history, internal, external, now: 0, running: true };
        let mut set = EntrySet::default();
        this.add_targets(&model.states[0].initial.0, 0, &mut set);
        this.enter_states(set);
        this.settle().map(|()| this)
    }

    pub fn send(&mut self, event: &str) -> Result<(), Undefined> {
        if self.running {
            self.microstep(&self.select(Some(event)))?;
            self.settle()?;
        }
        Ok(())
    }

    pub fn tick(&mut self) -> Result<(), Undefined> {
        self.now += 1;
        if self.running { self.settle() } else { Ok(()) }
    }

    fn settle(&mut self) -> Result<(), Undefined> {
        for _ in 0..100 {
            if !self.running {
                let last = *self.configuration.first().unwrap();
                self.perform(&self.model.states[last].exit);
                return Ok(());
            }
            let mut enabled = self.select(None);
            if enabled.is_empty() {
                let due = self.external.iter().position(|entry| entry.0 <= self.now);
                let Some(event) = self.internal.pop_front().or_else(|| Some(self.external.remove(due?).1)) else {
                    return Ok(());
                };
                enabled = self.select(Some(&event));
            }
            self.microstep(&enabled)?;
        }
        Err(Undefined::Endless)
    }

    fn kind(&self, state: usize) -> Kind {
        self.model.states[state].kind
    }

    fn is_atomic(&self, state: usize) -> bool {
        self.model.states[state].children.is_empty()
    }

    fn is_compound(&self, state: usize) -> bool {
        self.kind(state) == Kind::State && !self.is_atomic(state)
    }

    fn holds(&self, (state, wanted): Condition) -> bool {
        self.configuration.contains(&state) == wanted
    }

    fn answers(&self, index: usize, event: Option<&str>) -> bool {
        let transition = &self.model.transitions[index];
        let matches = match (&transition.trigger, event) {
            (Trigger::Always, None) => true,
            (Trigger::After(_), Some(event)) => event == format!("timer {index}"),
            (Trigger::Events(names), Some(event)) if self.model.typed => names[0] == event,
            (Trigger::Events(names), Some(event)) => names.iter().any(|name| {
                let wanted: Vec<_> = name.split('.').filter(|&part| !["*", ""].contains(&part)).collect();
                event.split('.').collect::<Vec<_>>().starts_with(&wanted)
            }),
            _ => false,
        };
        matches && transition.condition.is_none_or(|condition| self.holds(condition))
    }

    fn transitions_of(&self, state: usize) -> impl Iterator<Item = usize> + use<> {
        let all = &self.model.transitions;
        all.partition_point(|t| t.source < state)..all.partition_point(|t| t.source <= state)
    }

    fn select(&self, event: Option<&str>) -> Vec<usize> {
        let mut enabled = Vec::new();
        for &state in self.configuration.iter().filter(|&&state| self.is_atomic(state)) {
            let mut candidates =
                [state].into_iter().chain(self.model.ancestors(state)).flat_map(|s| self.transitions_of(s));
            if let Some(found) = candidates.find(|&index| self.answers(index, event))
                && !enabled.contains(&found)
            {
                enabled.push(found);
            }
        }
        self.remove_conflicts(enabled)
    }

    fn remove_conflicts(&self, enabled: Vec<usize>) -> Vec<usize> {
        let source = |index: usize| self.model.transitions[index].source;
        let mut filtered: Vec<usize> = Vec::new();
        for t1 in enabled {
            let conflicts = filtered.iter().filter(|&&t2| !self.exit_set(&[t1]).is_disjoint(&self.exit_set(&[t2])));
            let conflicts: Vec<usize> = conflicts.copied().collect();
            if conflicts.iter().all(|&t2| self.model.is_descendant(source(t1), source(t2))) {
                filtered.retain(|t2| !conflicts.contains(t2));
                filtered.push(t1);
            }
        }
        filtered
    }

    fn exit_set(&self, transitions: &[usize]) -> BTreeSet<usize> {
        let domains: Vec<_> = transitions.iter().filter_map(|&index| self.domain(index)).collect();
        let is_inside = |&state: &usize| domains.iter().any(|&domain| self.model.is_descendant(state, domain));
        self.configuration.iter().copied().filter(is_inside).collect()
    }

    fn domain(&self, index: usize) -> Option<usize> {
        let transition = &self.model.transitions[index];
        let targets = self.effective_targets(&transition.targets);
        let holds_all = |state: usize| targets.iter().all(|&target| self.model.is_descendant(target, state));
        if targets.is_empty() {
            None
        } else if transition.internal && self.is_compound(transition.source) && holds_all(transition.source) {
            Some(transition.source)
        } else {
            self.model
                .ancestors(transition.source)
                .into_iter()
                .find(|&state| self.is_compound(state) && holds_all(state))
        }
    }

    fn effective_targets(&self, targets: &[usize]) -> Vec<usize> {
        let stands_for = |&target: &usize| match self.history.get(&target) {
            Some(value) => value.clone(),
            None if self.kind(target).is_history() => self.effective_targets(&self.model.states[target].initial.0),
            None => vec![target],
        };
        targets.iter().flat_map(stands_for).collect()
    }

    fn microstep(&mut self, enabled: &[usize]) -> Result<(), Undefined> {
        let model = self.model;
        self.exit_states(self.exit_set(enabled));
        enabled.iter().for_each(|&index| self.perform(&model.transitions[index].acts));
        let mut set = EntrySet::default();
        for &index in enabled {
            if let Some(domain) = self.domain(index) {
                let targets = &model.transitions[index].targets;
                targets.iter().for_each(|&target| self.add_descendants(target, &mut set));
                self.effective_targets(targets).iter().for_each(|&target| self.add_ancestors(target, domain, &mut set));
            }
        }
        let encloses_a_source = |&state: &usize| {
            enabled
                .iter()
                .map(|&index| model.transitions[index].source)
                .any(|source| source == state || model.is_descendant(source, state))
        };
        if !set.states.intersection(&self.configuration).all(encloses_a_source) {
            return Err(Undefined::Illegal);
        }
        self.enter_states(set);
        let is_legal = |&state: &usize| {
            let children = &model.states[state].children;
            let active = children.iter().filter(|child| self.configuration.contains(child)).count();
            let has_parent = model.states[state].parent.is_none_or(|p| p == 0 || self.configuration.contains(&p));
            has_parent && active == if self.is_compound(state) { 1 } else { children.len() }
        };
        self.configuration.iter().chain(&[0]).all(is_legal).then_some(()).ok_or(Undefined::Illegal)
    }

    fn exit_states(&mut self, states: BTreeSet<usize>) {
        let model = self.model;
        for &state in &states {
            for &history in &model.states[state].histories {
                let is_kept = |&other: &usize| match self.kind(history) {
                    Kind::DeepHistory => self.is_atomic(other) && model.is_descendant(other, state),
                    _ => model.states[other].parent == Some(state),
                };
                let value = self.configuration.iter().copied().filter(is_kept).collect();
                self.history.insert(history, value);
            }
        }
        for &state in states.iter().rev() {
            self.perform(&model.states[state].exit);
            for index in self.transitions_of(state) {
                self.external.retain(|entry| entry.1 != format!("timer {index}"));
            }
            self.configuration.remove(&state);
        }
    }

    fn enter_states(&mut self, set: EntrySet) {
        let model = self.model;
        for &state in &set.states {
            if !self.configuration.insert(state) && model.typed {
                continue;
            }
            self.perform(&model.states[state].enter);
            for index in self.transitions_of(state) {
                if let Trigger::After(delay) = model.transitions[index].trigger {
                    self.external.push((self.now + delay, format!("timer {index}"), false));
                }
            }
            if set.by_default.contains(&state) {
                self.perform(&model.states[state].initial.1);
            }
            if let Some(&history) = set.history_content.get(&state) {
                self.perform(&model.states[history].initial.1);
            }
            match (self.kind(state), &model.ancestors(state)[..]) {
                (Kind::Final, [_root]) => self.running = false,
                (Kind::Final, &[parent, grandparent, ..]) => {
                    self.internal.push_back(format!("done.state.s{parent}"));
                    if self.kind(grandparent) == Kind::Parallel && self.is_in_final_state(grandparent) {
                        self.internal.push_back(format!("done.state.s{grandparent}"));
                    }
                }
                _ => {}
            }
        }
    }

    fn is_in_final_state(&self, state: usize) -> bool {
        let mut children = self.model.states[state].children.iter();
        match self.kind(state) {
            Kind::Parallel => children.all(|&child| self.is_in_final_state(child)),
            _ => children.any(|&child| self.kind(child) == Kind::Final && self.configuration.contains(&child)),
        }
    }

    fn add_targets(&self, targets: &[usize], ancestor: usize, set: &mut EntrySet) {
        targets.iter().for_each(|&target| self.add_descendants(target, set));
        targets.iter().for_each(|&target| self.add_ancestors(target, ancestor, set));
    }

    fn add_descendants(&self, state: usize, set: &mut EntrySet) {
        let default = &self.model.states[state].initial.0;
        if self.kind(state).is_history() {
            let parent = self.model.states[state].parent.unwrap();
            if !self.history.contains_key(&state) {
                set.history_content.insert(parent, state);
            }
            return self.add_targets(self.history.get(&state).unwrap_or(default), parent, set);
        }
        set.states.insert(state);
        if self.is_compound(state) {
            set.by_default.insert(state);
            self.add_targets(default, state, set);
        }
        self.add_regions(state, set);
    }

    fn add_ancestors(&self, state: usize, until: usize, set: &mut EntrySet) {
        for ancestor in self.model.ancestors(state).into_iter().take_while(|&ancestor| ancestor != until) {
            set.states.insert(ancestor);
            self.add_regions(ancestor, set);
        }
    }

    fn add_regions(&self, state: usize, set: &mut EntrySet) {
        for &child in self.model.states[state].children.iter().filter(|_| self.kind(state) == Kind::Parallel) {
            if !set.states.iter().any(|&other| self.model.is_descendant(other, child)) {
                self.add_descendants(child, set);
            }
        }
    }

    fn perform(&mut self, acts: &[Act]) {
        for act in acts {
            match act {
                Act::Log(text) => self.log.push(text.clone()),
                Act::Raise(event) => self.internal.push_back(event.to_string()),
                Act::Send(event, delay) => self.external.push((self.now + delay, event.to_string(), *delay > 0)),
                Act::Cancel(id) => self.external.retain(|(_, event, has_id)| !(*has_id && event == id)),
                Act::If(condition, yes, no) => {
                    self.perform(std::slice::from_ref(if self.holds(*condition) { yes } else { no }))
                }
            }
        }
    }
}
