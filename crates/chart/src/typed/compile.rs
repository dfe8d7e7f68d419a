//! Turns a builder into a checked chart.

use super::chart::{Action, Chart, StateCode, TransitionCode};
use super::names::{StateIndex, short_name};
use super::shortcuts::{self, Shortcuts};
use super::state_builder::{Listed, action};
use super::target::Aim;
use super::{Builder, StateBuilder, Stateful};
use crate::definition::{Condition, Draft, Edge, Kind, ROOT, StateId, TransitionId, Trigger};
use crate::engine::Signal;
use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec, vec::Vec};

pub(super) fn title<T>() -> String {
    short_name::<T>().unwrap_or_else(|| "chart".into())
}

/// A state as it was described, before it has an id.
struct Described<T: Stateful> {
    name: String,
    value: Option<T::State>,
    builder: StateBuilder<T>,
    parent: Option<usize>,
    children: Vec<usize>,
    /// The ids of the state itself, and of those of its histories that are targeted.
    id: Option<StateId>,
    histories: Vec<(Kind, StateId)>,
}

/// The described states, with the root first.
struct Outline<T: Stateful> {
    states: Vec<Described<T>>,
    by_name: BTreeMap<String, usize>,
}

pub(super) fn compile<T: Stateful>() -> Result<Chart<T>, String> {
    let Builder { root, states, step_limit } = T::chart(Builder::new());
    let mut outline = Outline::new(root, states)?;
    let mut draft = Draft::new(title::<T>());
    let order = outline.number(&mut draft)?;

    let (mut states, mut transitions, mut values) = (Vec::new(), Vec::new(), Vec::new());
    for (id, index) in (0..).zip(order) {
        let builder = index.map(|index| core::mem::replace(&mut outline.states[index].builder, StateBuilder::new()));
        let mut builder = builder.unwrap_or_else(StateBuilder::new);
        let value = index.and_then(|index| outline.states[index].value);
        values.extend(value.map(|value| (value, id)));
        if builder.asks && !builder.transitions.iter().any(|listed| listed.trigger == Trigger::Move) {
            draft.open(id);
        }
        if builder.lasts {
            draft.lasts(id);
        }
        let mut timers = Vec::new();
        for listed in core::mem::take(&mut builder.transitions) {
            let names: Vec<_> = listed.guards.iter().map(|(name, _)| name.as_str()).collect();
            let guard = (!names.is_empty()).then(|| Condition::Named(names.join(" and ")));
            let edge = Edge::new(id, listed.trigger.clone(), outline.resolve(&listed.targets));
            let transition = draft.transition(Edge { guard, internal: listed.internal, ..edge });
            timers.extend(arm(&listed, transition).map(|arm| (transition, arm)));
            let Listed { matcher, guards, actions, reads_event, urgent, .. } = listed;
            let guards = guards.into_iter().map(|(_, guard)| guard).collect();
            transitions.push(TransitionCode { matcher, guards, actions, reads_event, urgent });
        }
        states.push((builder, value, timers));
    }
    // Initial transitions have no code, so they take the ids after those that do.
    for (id, (builder, ..)) in (0..).zip(&states) {
        if let Some(targets) = &builder.initial {
            draft.transition(Edge::new(id, Trigger::Initial, outline.resolve(targets)));
        }
    }

    let mut definition = draft.finish().map_err(|flaw| flaw.message)?;
    definition.step_limit = step_limit.unwrap_or(definition.step_limit);
    let definition = &*Box::leak(Box::new(definition));
    let states: Vec<_> = states.into_iter().map(|(builder, value, timers)| code(builder, value, timers)).collect();
    let mut chart = Chart {
        definition,
        has_holds: states.iter().any(|state| !state.holds.is_empty()),
        states,
        transitions,
        index: StateIndex::new(&values),
        initial: shortcuts::initial_states(definition),
        shortcuts: Shortcuts::none(),
    };
    chart.shortcuts = Shortcuts::new(&chart);
    Ok(chart)
}

/// The entry action that starts a transition's timer, if it has one.
fn arm<T: Stateful>(listed: &Listed<T>, timer: TransitionId) -> Option<Action<T>> {
    let start =
        move |owner: &mut T, ticks: u32| owner.machine_mut().memory.schedule(ticks.into(), Signal::Timer(timer));
    match (&listed.trigger, listed.delay) {
        (&Trigger::After(Some(ticks)) | &Trigger::Every(ticks), _) => Some(action(move |owner, _| start(owner, ticks))),
        (_, Some(delay)) => Some(action(move |owner, env| {
            let ticks = delay(owner, env);
            start(owner, ticks);
        })),
        _ => None,
    }
}

/// A state's data and timers are only more entry and exit actions, around its own.
fn code<T: Stateful>(
    builder: StateBuilder<T>,
    value: Option<T::State>,
    timers: Vec<(TransitionId, Action<T>)>,
) -> StateCode<T> {
    let StateBuilder { fill, enter, update, draw, mut exit, clear, holds, .. } = builder;
    exit.extend(clear);
    let cancel = timers.first().zip(timers.last()).map(|(&(first, _), &(last, _))| {
        let is_mine =
            move |signal: &Signal<T::Event>| matches!(signal, Signal::Timer(id) if (first..=last).contains(id));
        action(move |owner: &mut T, _| owner.machine_mut().memory.cancel(is_mine))
    });
    let enter = fill.into_iter().chain(enter).chain(timers.into_iter().map(|(_, arm)| arm)).collect();
    StateCode { value, enter, update, draw, exit, cancel, holds }
}

impl<T: Stateful> Outline<T> {
    fn new(root: StateBuilder<T>, states: Vec<(T::State, StateBuilder<T>)>) -> Result<Self, String> {
        if root.kind != Kind::State || !root.children.is_empty() {
            return Err("`any` cannot have children or regions, or be final: describe a state for that".into());
        }
        let mut outline = Self { states: Vec::new(), by_name: BTreeMap::new() };
        outline.push("any".into(), None, root);
        for (state, builder) in states {
            if outline.find(state).is_some() {
                return Err(format!("`{state:?}` is described twice"));
            }
            outline.push(format!("{state:?}"), Some(state), builder);
        }
        for parent in 0..outline.states.len() {
            outline.adopt(parent)?;
        }
        let top_level = (1..outline.states.len()).filter(|&index| outline.states[index].parent.is_none());
        outline.states[0].children = top_level.collect();
        for index in 0..outline.states.len() {
            outline.check_targets(index)?;
        }
        Ok(outline)
    }

    fn push(&mut self, name: String, value: Option<T::State>, builder: StateBuilder<T>) -> usize {
        let index = self.states.len();
        if value.is_some() {
            self.by_name.insert(name.clone(), index);
        }
        let (children, histories) = (Vec::new(), Vec::new());
        self.states.push(Described { name, value, builder, parent: None, children, id: None, histories });
        index
    }

    fn find(&self, state: T::State) -> Option<usize> {
        self.by_name.get(&format!("{state:?}")).copied()
    }

    /// Links a state to the children that it lists, which need no description of their own.
    fn adopt(&mut self, parent: usize) -> Result<(), String> {
        for child in self.states[parent].builder.children.clone() {
            let index = self.find(child);
            let index = index.unwrap_or_else(|| self.push(format!("{child:?}"), Some(child), StateBuilder::new()));
            if let Some(other) = self.states[index].parent.replace(parent) {
                let (first, second) = (&self.states[other].name, &self.states[parent].name);
                return Err(format!("`{child:?}` is listed inside `{first}`, and again inside `{second}`"));
            }
            self.states[parent].children.push(index);
        }
        Ok(())
    }

    /// Refuses unknown targets, and notes which histories are needed.
    fn check_targets(&mut self, index: usize) -> Result<(), String> {
        let Described { name, builder, .. } = &self.states[index];
        if let Some(mistake) = &builder.mistake {
            return Err(format!("`{name}` {mistake}"));
        }
        let aims = builder.transitions.iter().map(|listed| &listed.targets).chain(&builder.initial).flatten();
        let mut histories = Vec::new();
        for &(state, history) in aims {
            let unknown =
                || format!("`{name}` goes to `{state:?}`, which is not in the chart: describe it with `state`");
            let target = self.find(state).ok_or_else(unknown)?;
            histories.extend(history.map(|kind| (target, kind)));
        }
        for (target, kind) in histories {
            if !self.states[target].histories.contains(&(kind, ROOT)) {
                self.states[target].histories.push((kind, ROOT));
            }
        }
        Ok(())
    }

    /// Adds the states to the draft in document order. Returns what each id describes, or `None` for a history.
    fn number(&mut self, draft: &mut Draft) -> Result<Vec<Option<usize>>, String> {
        let (mut order, mut stack) = (Vec::new(), vec![(0, ROOT)]);
        while let Some((index, parent)) = stack.pop() {
            let state = &mut self.states[index];
            let id = if index == 0 { ROOT } else { draft.state(state.name.clone(), state.builder.kind, parent)? };
            state.id = Some(id);
            order.push(Some(index));
            for (kind, history) in &mut state.histories {
                *history = draft.state(format!("{kind:?}({})", state.name), *kind, id)?;
                order.push(None);
            }
            stack.extend(state.children.iter().rev().map(|&child| (child, id)));
        }
        match self.states.iter().position(|state| state.id.is_none()) {
            Some(lost) => {
                let in_cycle = self.states.iter().fold(lost, |index, _| self.states[index].parent.unwrap_or(index));
                Err(format!("`{}` is inside itself", self.states[in_cycle].name))
            }
            None => Ok(order),
        }
    }

    fn resolve(&self, aims: &[Aim<T::State>]) -> Vec<StateId> {
        let id = |&(state, history): &Aim<T::State>| {
            let target = &self.states[self.find(state)?];
            history.map_or(target.id, |kind| target.histories.iter().find(|entry| entry.0 == kind).map(|entry| entry.1))
        };
        aims.iter().filter_map(id).collect()
    }
}
