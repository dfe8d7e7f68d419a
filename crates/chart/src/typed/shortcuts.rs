//! The engine's answers, recorded ahead of time for the states where they cannot vary.
//!
//! Outside regions and history, what a transition exits and enters depends only on the active leaf. So each one is
//! run once on the engine with a recorder in place of its code, and an event then costs a table lookup and its hooks.

use super::chart::{Chart, Guard, Matcher, Update};
use super::names::variant;
use super::rule::{Call, Rule};
use super::state_builder::{action, keep};
use super::{Env, Stateful, run};
use crate::definition::{Definition, Kind, StateId, TransitionId, Trigger};
use crate::engine::{self, Memory, Phase, Runtime, Signal, Taken};
use crate::{Step, StepKind};
use alloc::{boxed::Box, vec, vec::Vec};

/// How many cells and recorded steps a chart may have. States beyond that go through the engine each time.
const BUDGET: usize = 1 << 17;

/// The last column serves every later variant of event, so a chart that names one of those has no shortcuts.
/// A constant lets the compiler drop the comparison for any smaller enum.
const COLUMNS: usize = 64;
const LAST_COLUMN: u64 = COLUMNS as u64 - 1;

/// Set in a resting phase if the leaf or an ancestor has an update hook.
const UPDATES: u32 = 1;

pub(super) struct Shortcuts<T: Stateful> {
    /// A row for each leaf, starting at its phase, and a column for each variant of event. `None` ignores the event.
    cells: Vec<Option<&'static Rule<T>>>,
    leaves: Vec<Leaf<T>>,
}

struct Leaf<T: Stateful> {
    phase: Phase,
    update: Update<T>,
    /// The rule for its own timer, if that is the only one that can be running.
    timer: Option<&'static Rule<T>>,
}

#[inline(always)]
pub(super) fn send<T: Stateful>(owner: &mut T, event: T::Event, env: &mut Env<T>) {
    let machine = owner.machine();
    let shortcuts = &machine.chart.shortcuts;
    let cell = machine.memory.phase.0 as usize + variant(&event).min(LAST_COLUMN) as usize;
    match shortcuts.cells.get(cell) {
        Some(Some(rule)) => rule.follow(owner, env, Some(&event)),
        Some(None) => {}
        None => run::send(owner, Signal::Event(event), env),
    }
}

#[inline(always)]
pub(super) fn advance<T: Stateful>(owner: &mut T, env: &mut Env<T>) {
    advance_by(owner, env, |owner, env| (leaf(owner).update.0)(owner, env, None));
}

#[inline(always)]
fn leaf<T: Stateful>(owner: &T) -> &'static Leaf<T> {
    let machine = owner.machine();
    &machine.chart.shortcuts.leaves[machine.memory.tip as usize]
}

pub(super) fn update_hook<T: Stateful>(hook: impl Fn(&mut T, &mut Env<T>) + Sync + 'static) -> Update<T> {
    let hook = keep(hook);
    let crowd = move |owners: &mut [T], mut mask: u64, phase: Phase, env: &mut Env<T>| {
        while let Some(owner) = owners.get_mut(mask.trailing_zeros() as usize)
            && owner.machine().memory.phase == phase
        {
            advance_by(owner, env, hook);
            mask &= mask - 1;
        }
        mask
    };
    (action(hook), keep(crowd))
}

#[inline(always)]
fn advance_by<T: Stateful>(owner: &mut T, env: &mut Env<T>, update: impl FnOnce(&mut T, &mut Env<T>)) {
    let machine = owner.machine_mut();
    let phase = machine.memory.phase;
    if phase >= Phase::RESTING {
        return run::advance(owner, env);
    }
    machine.memory.left -= 1;
    if phase.0 & UPDATES != 0 {
        machine.memory.phase = phase.busy();
        update(owner, env);
        if owner.machine().memory.phase != phase.busy() {
            return run::settle(owner, env);
        }
        owner.machine_mut().memory.phase = phase;
    }
    if owner.machine().memory.left == 0 {
        ring(owner, env);
    }
}

/// Whether one owner is merely waiting is a guess that the processor often gets wrong. So those that are waiting
/// are counted down without a branch, and the others then advance in order.
#[inline]
pub(super) fn advance_all<T: Stateful>(owners: &mut [T], env: &mut Env<T>) {
    for batch in owners.chunks_mut(u64::BITS as usize) {
        let mut waiting = u64::MAX;
        for owner in batch.iter_mut().rev() {
            let memory = &mut owner.machine_mut().memory;
            let waits = (memory.phase.0 & (Phase::BUSY.0 | UPDATES) == 0) & (memory.left != 1);
            memory.left -= u32::from(waits);
            waiting = waiting << 1 | u64::from(waits);
        }
        let mut working = !waiting;
        while let Some(owner) = batch.get_mut(working.trailing_zeros() as usize) {
            let phase = owner.machine().memory.phase;
            if phase < Phase::RESTING && phase.0 & UPDATES != 0 {
                working = (leaf(owner).update.1)(batch, working, phase, env);
            } else {
                advance(owner, env);
                working &= working - 1;
            }
        }
    }
}

#[cold]
#[inline(never)]
fn ring<T: Stateful>(owner: &mut T, env: &mut Env<T>) {
    let (timer, machine) = (leaf(owner).timer, owner.machine_mut());
    match timer {
        Some(rule) => {
            if machine.memory.clear_alarm().is_some() {
                rule.follow(owner, env, None);
            }
        }
        None => {
            machine.memory.phase = Phase::BUSY;
            run::settle(owner, env);
        }
    }
}

impl<T: Stateful> Shortcuts<T> {
    pub fn none() -> Self {
        Self { cells: Vec::new(), leaves: Vec::new() }
    }

    /// The phase in which a machine rests at this tip.
    #[inline]
    pub fn phase(&self, tip: StateId) -> Phase {
        self.leaves.get(tip as usize).map_or(Phase::RESTING, |leaf| leaf.phase)
    }

    pub fn new(chart: &Chart<T>) -> Self {
        let definition = chart.definition;
        let mut this = Self::none();
        if chart.transitions.iter().filter_map(|code| code.matcher.sample()).any(|event| variant(event) >= LAST_COLUMN)
        {
            return this;
        }
        let mut budget = BUDGET;
        let (mut recordings, idle) = (Vec::new(), update_hook(|_, _| ()));
        for (state, _) in (0..).zip(&chart.states) {
            let recorded = record_leaf(chart, state, &mut budget);
            let mut leaf = Leaf::<T> { phase: Phase::RESTING, update: idle, timer: None };
            if let Some(recorded) = recorded {
                let update = update(chart, state);
                leaf.update = update.unwrap_or(leaf.update);
                let row = this.cells.len().next_multiple_of(2) + usize::from(update.is_some());
                this.cells.resize(row + COLUMNS, None);
                leaf.phase = Phase(row as u32);
                recordings.push((state, recorded));
            }
            this.leaves.push(leaf);
        }
        for (state, recorded) in recordings {
            let row = this.phase(state).0 as usize;
            let timers = recorded
                .iter()
                .filter(|(id, _)| matches!(chart.transitions[*id as usize].matcher, Matcher::None))
                .count();
            // Each rule falls back on those of lower priority, so they are linked last first.
            for (id, recorder) in recorded.iter().rev() {
                let code = &chart.transitions[*id as usize];
                let columns = match &code.matcher {
                    Matcher::None => {
                        let edge = definition.edge(*id);
                        if timers == 1 && matches!(edge.trigger, Trigger::After(_)) && code.guards.is_empty() {
                            this.leaves[state as usize].timer = Some(this.rule(chart, *id, recorder, None));
                        }
                        continue;
                    }
                    Matcher::Any => 0..=LAST_COLUMN,
                    Matcher::Variant(sample) | Matcher::Equal(sample) => variant(sample)..=variant(sample),
                };
                for cell in columns.map(|column| row + column as usize) {
                    this.cells[cell] = Some(this.rule(chart, *id, recorder, this.cells[cell]));
                }
            }
        }
        this
    }

    fn rule(
        &self,
        chart: &Chart<T>,
        transition: TransitionId,
        recorder: &Recorder,
        otherwise: Option<&'static Rule<T>>,
    ) -> &'static Rule<T> {
        let (mut calls, mut steps) = (Vec::new(), Vec::new());
        for &(step, tip) in &recorder.steps {
            steps.push(step);
            let actions = match step.kind {
                StepKind::Exit => &chart.states[step.state as usize].exit,
                StepKind::Enter => &chart.states[step.state as usize].enter,
                _ => &chart.transitions[transition as usize].actions,
            };
            // The one timer that was running has just rung, so there is none to cancel.
            let is_timed = matches!(chart.transitions[transition as usize].matcher, Matcher::None);
            let cancel = chart.states[step.state as usize].cancel.filter(|_| step.kind == StepKind::Exit && !is_timed);
            for &action in actions.iter().chain(&cancel) {
                calls.push((core::mem::take(&mut steps), Call { tip, action }));
            }
        }
        let tip = recorder.memory.tip;
        Box::leak(Box::new(Rule::new(calls, steps, tip, self.phase(tip)).guarded(guard(chart, transition), otherwise)))
    }
}

/// Records each event's and timer's transition from a leaf, in order of priority, if all of them are fixed.
fn record_leaf<T: Stateful>(
    chart: &Chart<T>,
    leaf: StateId,
    budget: &mut usize,
) -> Option<Vec<(TransitionId, Recorder)>> {
    let definition = chart.definition;
    let node = definition.node(leaf);
    if node.kind != Kind::State || node.in_region || !node.children.is_empty() {
        return None;
    }
    let mut spend = |cost: usize| {
        *budget = budget.saturating_sub(cost);
        (*budget > 0).then_some(())
    };
    spend(COLUMNS + definition.depth(leaf))?;
    if chart.has_holds {
        return None;
    }
    let mut recorded = Vec::new();
    for &id in definition.lineage(leaf).flat_map(|state| &definition.node(state).transitions) {
        let edge = definition.edge(id);
        spend(1)?;
        match edge.trigger {
            Trigger::Move | Trigger::Done => continue,
            Trigger::Always => return None,
            _ if edge.domain.is_none() && !edge.targets.is_empty() => return None,
            _ => {}
        }
        let mut recorder = Recorder::new(definition);
        recorder.memory.tip = leaf;
        let taken = Taken::transition(recorder.memory.active(definition), id);
        engine::microstep(definition, &mut recorder, &[taken]);
        let copies = if matches!(chart.transitions[id as usize].matcher, Matcher::Any) { COLUMNS } else { 1 };
        spend(recorder.steps.len() * copies)?;
        // Regions, history records and completion all leave their mark here.
        if recorder.memory.more.is_some() {
            return None;
        }
        recorded.push((id, recorder));
    }
    Some(recorded)
}

/// The update hooks of a leaf and its ancestors, as one.
fn update<T: Stateful>(chart: &Chart<T>, leaf: StateId) -> Option<Update<T>> {
    let inner_first = chart.definition.lineage(leaf).flat_map(|state| chart.states[state as usize].update.iter().rev());
    match inner_first.copied().collect::<Vec<_>>() {
        hooks if hooks.len() <= 1 => hooks.first().copied(),
        hooks => Some(update_hook(move |owner, env| hooks.iter().rev().for_each(|(hook, _)| hook(owner, env, None)))),
    }
}

/// All that a transition asks of an event of the right variant, as one guard.
fn guard<T: Stateful>(chart: &Chart<T>, transition: TransitionId) -> Option<Guard<T>> {
    let code = &chart.transitions[transition as usize];
    let wanted = if let Matcher::Equal(sample) = &code.matcher { Some(sample.clone()) } else { None };
    if wanted.is_none() && code.guards.len() <= 1 {
        return code.guards.first().copied();
    }
    let guards = code.guards.clone();
    Some(Box::leak(Box::new(move |owner: &T, env: &Env<T>, event: Option<&T::Event>| {
        (wanted.is_none() || wanted.as_ref() == event) && guards.iter().all(|guard| guard(owner, env, event))
    })))
}

/// The states that a machine will start in.
pub(super) fn initial_states(definition: &'static Definition) -> Memory<()> {
    let mut recorder = Recorder::new(definition);
    engine::start(definition, &mut recorder);
    recorder.memory
}

/// Notes each step, with the innermost state that is active during it.
struct Recorder {
    definition: &'static Definition,
    memory: Memory<()>,
    steps: Vec<(Step<'static>, StateId)>,
}

impl Recorder {
    fn new(definition: &'static Definition) -> Self {
        Self { definition, memory: Memory::new(), steps: vec![] }
    }
}

impl Runtime for Recorder {
    type Event = ();

    fn memory(&mut self) -> &mut Memory<()> {
        &mut self.memory
    }

    fn enabled(&mut self, _: TransitionId) -> bool {
        false
    }

    fn exit(&mut self, state: StateId) {
        self.steps.push((Step::at(self.definition, StepKind::Exit, state), self.memory.tip));
    }

    fn transit(&mut self, taken: Taken) {
        self.steps.push((Step::taking(self.definition, taken), self.memory.tip));
    }

    fn enter(&mut self, state: StateId) {
        self.steps.push((Step::at(self.definition, StepKind::Enter, state), self.memory.tip));
    }
}
