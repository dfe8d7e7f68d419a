//! Runs a typed chart on the engine.

use super::chart::{Action, Chart};
use super::{Env, Fault, Host, Refused, Stateful};
use crate::definition::{ROOT, StateId, TransitionId, Trigger, first_from};
use crate::engine::{self, Budget, Memory, Phase, Runtime, Signal, Taken};
use crate::{Step, StepKind};
use alloc::format;

pub(super) fn start<T: Stateful>(owner: &mut T, env: &mut Env<T>) {
    let memory = &mut owner.machine_mut().memory;
    if memory.phase == Phase::FRESH || memory.phase == Phase::STOPPED {
        memory.phase = Phase::BUSY;
        memory.tip = ROOT;
        memory.more.iter_mut().for_each(|more| more.words.clear());
        let mut run = Run::new(owner, env, Cause::Nothing);
        engine::start(run.chart.definition, &mut run);
        settle(owner, env);
    }
}

pub(super) fn stop<T: Stateful>(owner: &mut T, env: &mut Env<T>) {
    let memory = &mut owner.machine_mut().memory;
    match memory.phase {
        Phase::FRESH | Phase::STOPPED => {}
        phase if phase.is_busy() => return memory.raise(Signal::Stop),
        _ => {
            memory.phase = Phase::BUSY;
            let mut run = Run::new(owner, env, Cause::Nothing);
            engine::exit_all(run.chart.definition, &mut run);
        }
    }
    let memory = &mut owner.machine_mut().memory;
    memory.drop_pending();
    memory.phase = Phase::STOPPED;
}

/// Starts the machine if it is new, and marks it busy. Returns false if it has ended, or is busy already.
fn begin<T: Stateful>(owner: &mut T, env: &mut Env<T>) -> bool {
    if owner.machine().memory.phase == Phase::FRESH {
        start(owner, env);
    }
    let machine = owner.machine_mut();
    let ready = machine.memory.phase <= Phase::RESTING && !machine.is_finished();
    if ready {
        machine.memory.phase = Phase::BUSY;
    }
    ready
}

#[inline(never)]
pub(super) fn send<T: Stateful>(owner: &mut T, signal: Signal<T::Event>, env: &mut Env<T>) {
    if begin(owner, env) {
        handle(owner, signal, env);
        settle(owner, env);
    } else if owner.machine().memory.phase.is_busy() {
        owner.machine_mut().memory.raise(signal);
    }
}

#[inline(never)]
pub(super) fn advance<T: Stateful>(owner: &mut T, env: &mut Env<T>) {
    if !begin(owner, env) {
        return;
    }
    // Time passes first, so that a timer which these updates cause to start is not charged for this tick.
    owner.machine_mut().memory.elapse(1);
    let mut run = Run::new(owner, env, Cause::Nothing);
    let (chart, mut next) = (run.chart, Some(ROOT));
    while let Some(state) = next {
        chart.states[state as usize].update.iter().for_each(|&(hook, _)| run.call(&[hook]));
        next = run.memory().active(chart.definition).next_within(ROOT, state);
    }
    settle(owner, env);
}

pub(super) fn go<T: Stateful>(owner: &mut T, state: T::State, env: &mut Env<T>) -> Result<(), Refused> {
    if owner.machine().memory.phase == Phase::FRESH {
        start(owner, env);
    }
    let chart = owner.machine().chart;
    let (definition, target) = (chart.definition, chart.index.get(state));
    if let Some(target) = target
        && legal_move(owner, target, env).is_some()
    {
        send(owner, Signal::Go(target), env);
        return Ok(());
    }
    let from = refuse(owner, target, env);
    let to = target.map_or_else(|| format!("{state:?}").into(), |target| definition.name(target).into());
    Err(Refused { chart: definition.title(), from, to })
}

/// Goes where an update asks to.
#[inline(never)]
pub(super) fn ask<T: Stateful>(owner: &mut T, state: T::State, env: &mut Env<T>) {
    if let Err(refused) = go(owner, state, env) {
        T::Host::fault(env, Fault::Refused(refused));
    }
}

/// Traces a refused move, and returns the name of the state that it was from.
fn refuse<T: Stateful>(owner: &T, target: Option<StateId>, env: &mut Env<T>) -> &'static str {
    let (definition, active) = (owner.machine().chart.definition, owner.machine().active());
    // With regions, the leaf that matters is the one nearest to the target.
    let nearest = target.and_then(|target| definition.lineage(target).find(|&state| active.contains(state)));
    let nearest = nearest.unwrap_or(ROOT);
    let from = active.leaves().find(|&leaf| definition.contains(nearest, leaf)).unwrap_or(nearest);
    T::Host::trace(env, Step { target, ..Step::at(definition, StepKind::Refused, from) });
    definition.name(from)
}

/// The move to `target` of the innermost active state that has one, preferring the target's own region.
fn legal_move<T: Stateful>(owner: &T, target: StateId, env: &Env<T>) -> Option<Taken> {
    let machine = owner.machine();
    let (chart, active) = (machine.chart, machine.active());
    let definition = chart.definition;
    let from = |state: StateId| {
        let node = definition.node(state);
        let listed = node.transitions.iter().find(|&&id| {
            let edge = definition.edge(id);
            edge.trigger == Trigger::Move
                && edge.targets == [target]
                && chart.transitions[id as usize].guards.iter().all(|guard| guard(owner, env, None))
        });
        let unlisted = node.open || machine.memory.allowed().binary_search(&(state, target)).is_ok();
        let listed = listed.map(|&id| Taken::transition(active, id));
        listed.or_else(|| unlisted.then(|| Taken::unlisted(definition, state, target)))
    };
    if machine.is_finished() || machine.memory.phase == Phase::STOPPED {
        return None;
    }
    [ROOT].into_iter().chain(active.states()).filter_map(from).max_by_key(|taken| (taken.domain, taken.source))
}

/// Takes what one signal enables. Returns the source of the first transition taken.
fn handle<T: Stateful>(owner: &mut T, signal: Signal<T::Event>, env: &mut Env<T>) -> Option<StateId> {
    let chart = owner.machine().chart;
    let definition = chart.definition;
    let taken = match signal {
        Signal::Event(event) => return engine::step(definition, &mut Run::new(owner, env, Cause::Event(&event))),
        Signal::Done(state) => return engine::step(definition, &mut Run::new(owner, env, Cause::Done(state))),
        Signal::Timer(timer) => {
            if let Trigger::Every(ticks) = definition.edge(timer).trigger {
                owner.machine_mut().memory.schedule(ticks.into(), Signal::Timer(timer));
            }
            let passes = chart.transitions[timer as usize].guards.iter().all(|guard| guard(owner, env, None));
            passes.then(|| Taken::transition(owner.machine().active(), timer))?
        }
        Signal::Go(target) => legal_move(owner, target, env).or_else(|| {
            refuse(owner, Some(target), env);
            None
        })?,
        Signal::Stop => {
            owner.machine_mut().memory.phase = Phase::RESTING;
            stop(owner, env);
            return None;
        }
    };
    let mut run = Run::new(owner, env, Cause::Nothing);
    run.admit(taken).then(|| run.take(taken))
}

/// Takes the first held transition that has been let go.
fn release<T: Stateful>(owner: &mut T, env: &mut Env<T>) -> Option<StateId> {
    let machine = owner.machine();
    let afresh = |taken: Taken| taken.transition.map_or(taken, |id| Taken::transition(machine.active(), id));
    let mut waiting = machine.memory.waiting().iter().map(|(taken, _)| afresh(*taken)).enumerate();
    let (index, taken) = waiting.find(|&(_, taken)| !is_held(owner, taken, env))?;
    drop(waiting);
    let (_, event) = owner.machine_mut().memory.more().waiting.remove(index);
    Some(Run::new(owner, env, event.as_ref().map_or(Cause::Nothing, Cause::Event)).take(taken))
}

fn is_held<T: Stateful>(owner: &T, taken: Taken, env: &Env<T>) -> bool {
    let chart = owner.machine().chart;
    let holds = |state: StateId| {
        !chart.definition.contains(state, taken.source)
            && chart.states[state as usize].holds.iter().any(|busy| busy(owner, env, None))
    };
    chart.has_holds
        && !taken.transition.is_some_and(|id| chart.transitions[id as usize].urgent)
        && taken.domain.is_some_and(|domain| owner.machine().active().within(domain).any(holds))
}

/// Ends a shortcut, by settling the machine only if its hooks or its new state call for that.
#[inline(always)]
pub(super) fn rest<T: Stateful>(owner: &mut T, env: &mut Env<T>) {
    let memory = &mut owner.machine_mut().memory;
    match memory.phase.afterwards() {
        phase if phase < Phase::RESTING => memory.phase = phase,
        _ => settle(owner, env),
    }
}

/// Runs a busy machine until nothing more is due at this instant, and lets it rest.
#[inline(never)]
pub(super) fn settle<T: Stateful>(owner: &mut T, env: &mut Env<T>) {
    let chart = owner.machine().chart;
    let definition = chart.definition;
    let mut budget = Budget::default();
    // A hook may have stopped the machine, or replaced it with a new one.
    while owner.machine().memory.phase.is_busy() {
        if owner.machine().is_finished() {
            let stops = owner.machine().memory.raised().any(|signal| *signal == Signal::Stop);
            owner.machine_mut().memory.drop_pending();
            owner.machine_mut().memory.phase = Phase::RESTING;
            return if stops {
                stop(owner, env)
            };
        }
        let mut moved = if chart.has_holds { release(owner, env) } else { None };
        if moved.is_none() && !definition.eventless.is_empty() {
            moved = engine::step(definition, &mut Run::new(owner, env, Cause::Nothing));
        }
        if moved.is_none() {
            let memory = &mut owner.machine_mut().memory;
            let Some(signal) = memory.next_raised().or_else(|| memory.next_due()) else {
                memory.phase = if memory.has_agenda() { Phase::RESTING } else { chart.shortcuts.phase(memory.tip) };
                return;
            };
            moved = handle(owner, signal, env);
        }
        if let Some(Err(endless)) = moved.map(|source| budget.spend(definition, source)) {
            let memory = &mut owner.machine_mut().memory;
            while memory.next_raised().is_some() {}
            memory.phase = Phase::RESTING;
            return T::Host::fault(env, Fault::Endless(endless));
        }
    }
}

/// What the transitions of a step answer.
enum Cause<'a, E> {
    Nothing,
    Event(&'a E),
    Done(StateId),
}

struct Run<'a, 'env, T: Stateful> {
    chart: &'static Chart<T>,
    owner: &'a mut T,
    env: &'a mut Env<'env, T>,
    cause: Cause<'a, T::Event>,
}

impl<'a, 'env, T: Stateful> Run<'a, 'env, T> {
    fn new(owner: &'a mut T, env: &'a mut Env<'env, T>, cause: Cause<'a, T::Event>) -> Self {
        Self { chart: owner.machine().chart, owner, env, cause }
    }

    fn event(&self) -> Option<&'a T::Event> {
        if let Cause::Event(event) = self.cause { Some(event) } else { None }
    }

    fn call(&mut self, actions: &[Action<T>]) {
        let event = self.event();
        actions.iter().for_each(|action| action(self.owner, self.env, event));
    }

    fn take(&mut self, taken: Taken) -> StateId {
        engine::microstep(self.chart.definition, self, &[taken]);
        taken.source
    }

    fn trace(&mut self, kind: StepKind, state: StateId) {
        if state != ROOT {
            T::Host::trace(self.env, Step::at(self.chart.definition, kind, state));
        }
    }
}

impl<T: Stateful> Runtime for Run<'_, '_, T> {
    type Event = T::Event;

    fn memory(&mut self) -> &mut Memory<T::Event> {
        &mut self.owner.machine_mut().memory
    }

    fn enabled(&mut self, transition: TransitionId) -> bool {
        let (edge, code) = (self.chart.definition.edge(transition), &self.chart.transitions[transition as usize]);
        let answers = match self.cause {
            Cause::Nothing => matches!(edge.trigger, Trigger::Always),
            Cause::Event(event) => code.matcher.matches(event),
            Cause::Done(state) => matches!(edge.trigger, Trigger::Done) && edge.source == state,
        };
        answers && code.guards.iter().all(|guard| guard(self.owner, self.env, self.event()))
    }

    fn next_listener(&self, from: StateId) -> Option<StateId> {
        match self.cause {
            Cause::Nothing => first_from(&self.chart.definition.eventless, from),
            Cause::Event(_) => Some(from),
            Cause::Done(state) => first_from(&[state], from),
        }
    }

    fn admit(&mut self, taken: Taken) -> bool {
        if !is_held(self.owner, taken, self.env) {
            return true;
        }
        let reads_event = taken.transition.is_some_and(|id| self.chart.transitions[id as usize].reads_event);
        let event = self.event().filter(|_| reads_event).cloned();
        let waiting = &mut self.memory().more().waiting;
        if !waiting.iter().any(|(other, _)| *other == taken) {
            waiting.push((taken, event));
        }
        false
    }

    fn exit(&mut self, state: StateId) {
        self.trace(StepKind::Exit, state);
        self.call(&self.chart.states[state as usize].exit);
        self.call(self.chart.states[state as usize].cancel.as_slice());
        if let Some(more) = &mut self.memory().more {
            more.waiting.retain(|(taken, _)| taken.source != state);
        }
    }

    fn transit(&mut self, taken: Taken) {
        T::Host::trace(self.env, Step::taking(self.chart.definition, taken));
        if let Some(id) = taken.transition {
            self.call(&self.chart.transitions[id as usize].actions);
        }
    }

    fn enter(&mut self, state: StateId) {
        self.trace(StepKind::Enter, state);
        self.call(&self.chart.states[state as usize].enter);
    }
}
