//! Runs a file's chart on the engine: SCXML's `mainEventLoop`.

use super::actions::{Action, EventId, SendId};
use super::listeners::Audience;
use super::{Chart, Document, Error, values};
use crate::definition::{Condition, ROOT, StateId, TransitionId, Trigger, first_from};
use crate::engine::{self, Budget, Memory, Phase, Runtime, Signal, Taken};
use crate::{Active, Step, StepKind};
use alloc::{collections::BTreeMap, format, string::ToString};
use core::fmt;

/// How many events a chart may have sent itself and not yet handled.
pub const MAX_WAITING: usize = 1_000_000;

/// The Rust side of a chart from a file. `()` supplies no guards and ignores the rest.
pub trait Program {
    /// The value of a condition other than `true`, `false` and `In`, or `None` for an unknown one.
    fn guard(&self, _name: &str) -> Option<bool> {
        None
    }

    /// Hears each `<log>`, whose expression is passed on as it was written.
    fn log(&mut self, _label: &str, _expr: &str) {}

    /// Hears of every exit, transition and entry, before its actions run.
    fn trace(&mut self, _step: Step) {}
}

impl Program for () {}

/// One run of a [`Chart`]: a value that can be cloned and compared.
#[derive(Clone)]
pub struct Machine {
    chart: Chart,
    memory: Memory<EventId>,
    in_flight: InFlight,
}

/// For each id, how many events with it may be waiting. Most cancels come after their event, and so need no search.
#[derive(Clone, Default)]
struct InFlight(BTreeMap<SendId, usize>);

impl InFlight {
    fn sent(&mut self, id: Option<SendId>) {
        if let Some(id) = id {
            *self.0.entry(id).or_default() += 1;
        }
    }

    fn arrived(&mut self, id: Option<SendId>) {
        if let Some(count) = id.and_then(|id| self.0.get_mut(&id)) {
            *count = count.saturating_sub(1);
        }
    }

    /// Says whether there may be any to cancel.
    fn take(&mut self, id: SendId) -> bool {
        self.0.get_mut(&id).is_some_and(|count| core::mem::take(count) > 0)
    }
}

impl Chart {
    /// A machine that has entered the initial states, and handled all that follows at once.
    ///
    /// # Errors
    /// If the program does not know one of the file's conditions, or the chart never settles.
    pub fn start(&self, program: &mut impl Program) -> Result<Machine, Error> {
        let unknown = self.0.guards.iter().filter(|(name, _)| program.guard(name).is_none());
        if let Some((name, &line)) = unknown.min_by_key(|&(_, line)| line) {
            return Err(Error::at(line, format!("the condition `{name}` is a guard that a program must supply")));
        }
        let mut machine = Machine { chart: self.clone(), memory: Memory::new(), in_flight: InFlight::default() };
        machine.memory.phase = Phase::RESTING;
        let mut run = machine.run(program);
        engine::start(&run.document.definition, &mut run);
        run.settle()?;
        Ok(machine)
    }

    /// Loads a machine that was serialised, matching its states by id.
    ///
    /// # Errors
    /// If the data is malformed, or names a state or event that this chart lacks.
    #[cfg(feature = "serde")]
    pub fn restore<'de, D: serde::Deserializer<'de>>(&self, deserializer: D) -> Result<Machine, D::Error> {
        let find = |saved: &str| (0..self.0.events.len() as EventId).find(|&event| self.0.spell(event) == saved);
        let memory = engine::save::deserialize(&self.0.definition, find, deserializer)?;
        let mut in_flight = InFlight::default();
        for (_, signal) in memory.timers() {
            if let Signal::Event(event) = signal {
                in_flight.sent(self.0.send_id(event));
            }
        }
        Ok(Machine { chart: self.clone(), memory, in_flight })
    }
}

impl Document {
    fn send_id(&self, event: EventId) -> Option<SendId> {
        self.events[event as usize].1.as_ref().map(|&(id, _)| id)
    }

    #[cfg(feature = "serde")]
    fn spell(&self, event: EventId) -> alloc::string::String {
        match &self.events[event as usize] {
            (name, Some((_, id))) => format!("{name} as {id}"),
            (name, None) => name.clone(),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Machine {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let document = &*self.chart.0;
        engine::save::serialize(&document.definition, &self.memory, |&event| Ok(document.spell(event)), serializer)
    }
}

impl Machine {
    /// Handles an event, and all that follows at once.
    ///
    /// # Errors
    /// If the chart never settles. It is left in valid states, with no events waiting.
    pub fn send(&mut self, event: &str, program: &mut impl Program) -> Result<(), Error> {
        if self.is_finished() {
            return Ok(());
        }
        let mut run = self.run(program);
        run.step(Some(event));
        run.settle()
    }

    /// Lets time pass, and handles each delayed event at its moment.
    ///
    /// # Errors
    /// As for [`send`](Self::send).
    pub fn wait(&mut self, mut milliseconds: u64, program: &mut impl Program) -> Result<(), Error> {
        loop {
            let next = self.memory.timers().next().map(|(left, _)| left).filter(|&left| left <= milliseconds);
            self.memory.elapse(next.unwrap_or(milliseconds));
            let Some(waited) = next else { return Ok(()) };
            milliseconds -= waited;
            self.run(program).settle()?;
        }
    }

    /// Whether the state with this id is active.
    pub fn is(&self, id: &str) -> bool {
        self.chart.0.ids.get(id).is_some_and(|&state| self.active().contains(state))
    }

    /// The active states.
    pub fn active(&self) -> Active<'_> {
        self.memory.active(self.chart.definition())
    }

    /// Whether it has reached a final state at the top level, where it stays.
    pub fn is_finished(&self) -> bool {
        self.memory.is_finished(self.chart.definition())
    }

    fn run<'a, P>(&'a mut self, program: &'a mut P) -> Run<'a, P> {
        Run { document: &self.chart.0, memory: &mut self.memory, in_flight: &mut self.in_flight, program, event: None }
    }
}

/// Machines of different [`Chart::parse`] calls are never equal.
impl PartialEq for Machine {
    fn eq(&self, other: &Self) -> bool {
        alloc::sync::Arc::ptr_eq(&self.chart.0, &other.chart.0) && self.memory == other.memory
    }
}

impl fmt::Debug for Machine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Machine({})", self.active())
    }
}

struct Run<'a, P> {
    document: &'a Document,
    memory: &'a mut Memory<EventId>,
    in_flight: &'a mut InFlight,
    program: &'a mut P,
    event: Option<(&'a str, Audience<'a>)>,
}

impl<'a, P: Program> Run<'a, P> {
    fn step(&mut self, event: Option<&'a str>) -> Option<StateId> {
        self.event = match event {
            Some(name) => Some((name, self.document.listeners.audience(name)?)),
            None => None,
        };
        engine::step(&self.document.definition, self)
    }

    /// Eventless transitions come first, then raised events, then sent ones that are due.
    fn settle(&mut self) -> Result<(), Error> {
        let Document { definition, states, .. } = self.document;
        let mut budget = Budget::default();
        while !self.memory.is_finished(definition) {
            let mut moved = if definition.eventless.is_empty() { None } else { self.step(None) };
            if moved.is_none() {
                let Some(event) = self.next_event() else { return Ok(()) };
                moved = self.step(Some(event));
            }
            let Some(source) = moved else { continue };
            let message = match budget.spend(definition, source) {
                Err(endless) => endless.to_string(),
                Ok(()) if self.memory.backlog() > MAX_WAITING => {
                    format!("`{}` has more than the limit of {MAX_WAITING} events waiting", definition.name(source))
                }
                Ok(()) => continue,
            };
            self.memory.drop_pending();
            return Err(Error::at(states[source as usize].line, message));
        }
        self.perform(&states[self.memory.tip as usize].exit);
        self.memory.drop_pending();
        Ok(())
    }

    fn next_event(&mut self) -> Option<&'a str> {
        let document = self.document;
        core::iter::from_fn(|| self.memory.next_raised().or_else(|| self.memory.next_due())).find_map(|signal| {
            match signal {
                Signal::Event(event) => {
                    self.in_flight.arrived(document.send_id(event));
                    Some(document.events[event as usize].0.as_str())
                }
                Signal::Done(state) => Some(document.states[state as usize].done.as_str()),
                _ => None,
            }
        })
    }

    fn holds(&self, condition: Option<&Condition>) -> bool {
        let active = self.memory.active(&self.document.definition);
        condition.is_none_or(|condition| match *condition {
            Condition::Named(ref name) => self.program.guard(name) == Some(true),
            Condition::False => false,
            Condition::In(state) => active.contains(state),
            Condition::NotIn(state) => !active.contains(state),
        })
    }

    fn perform(&mut self, actions: &[Action]) {
        for action in actions {
            match *action {
                Action::Raise(event) => self.memory.raise(Signal::Event(event)),
                Action::Send { event, delay } => {
                    self.in_flight.sent(self.document.send_id(event));
                    self.memory.schedule(delay, Signal::Event(event));
                }
                Action::Cancel(id) => {
                    let has_id = |event| self.document.send_id(event) == Some(id);
                    if self.in_flight.take(id) {
                        self.memory.cancel(|signal| matches!(*signal, Signal::Event(event) if has_id(event)));
                    }
                }
                Action::Log { ref label, ref expr } => self.program.log(label, expr),
                Action::If(ref branches) => {
                    if let Some((_, actions)) = branches.iter().find(|branch| self.holds(branch.0.as_ref())) {
                        self.perform(actions);
                    }
                }
            }
        }
    }

    fn trace(&mut self, kind: StepKind, state: StateId) {
        if state != ROOT {
            self.program.trace(Step::at(&self.document.definition, kind, state));
        }
    }
}

impl<P: Program> Runtime for Run<'_, P> {
    type Event = EventId;

    const ENTERS_ACTIVE_STATES: bool = true;

    fn memory(&mut self) -> &mut Memory<EventId> {
        self.memory
    }

    fn enabled(&mut self, transition: TransitionId) -> bool {
        let edge = self.document.definition.edge(transition);
        let answers = match (&edge.trigger, self.event) {
            (Trigger::Events(names), Some((event, _))) => names.iter().any(|name| values::matches(name, event)),
            (Trigger::Always, None) => true,
            _ => false,
        };
        answers && self.holds(edge.guard.as_ref())
    }

    fn next_listener(&self, from: StateId) -> Option<StateId> {
        match self.event {
            Some((_, audience)) => audience.first_from(from),
            None => first_from(&self.document.definition.eventless, from),
        }
    }

    fn exit(&mut self, state: StateId) {
        self.trace(StepKind::Exit, state);
        self.perform(&self.document.states[state as usize].exit);
    }

    fn transit(&mut self, taken: Taken) {
        self.program.trace(Step::taking(&self.document.definition, taken));
        taken.transition.into_iter().for_each(|transition| self.initial(transition));
    }

    fn enter(&mut self, state: StateId) {
        self.trace(StepKind::Enter, state);
        self.perform(&self.document.states[state as usize].enter);
    }

    fn initial(&mut self, transition: TransitionId) {
        if let Some((_, actions)) = self.document.transitions.get(transition as usize) {
            self.perform(actions);
        }
    }
}
