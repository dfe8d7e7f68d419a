//! The trait that gives a type a chart.

use super::{Builder, Canvas, Env, Host, Machine, Refused, cache, run, shortcuts};
use crate::Definition;
use crate::engine::{Phase, Signal};
use core::fmt::Debug;

/// A type with a chart. Write [`chart`](Self::chart), and let [`stateful!`](crate::stateful) write the rest.
///
/// The machine runs to completion: what a hook asks of it is queued, and handled once the current transition is
/// over, before the outermost call returns.
pub trait Stateful: Sized + 'static {
    /// The states, usually an enum. Their names come from `Debug`.
    type State: Copy + Debug + PartialEq + Send + Sync;
    /// The events: an enum whose variants may carry data, or `()`.
    type Event: Clone + Debug + PartialEq + Send + Sync;
    /// What the hooks are given.
    type Host: Host;

    /// Describes the chart. This runs once, and every machine of this type shares the result.
    fn chart(c: Builder<Self>) -> Builder<Self>;

    /// The field that holds the machine.
    fn machine(&self) -> &Machine<Self>;

    /// The same field, to change.
    fn machine_mut(&mut self) -> &mut Machine<Self>;

    /// Whether a state is active. Before the machine starts, this answers for the states that it will start in.
    #[inline]
    fn is(&self, state: Self::State) -> bool {
        self.machine().is(state)
    }

    /// Handles an event, and all that follows from it. An event that no active state answers is ignored.
    #[inline(always)]
    fn send(&mut self, event: Self::Event, env: &mut Env<Self>) {
        shortcuts::send(self, event, env);
    }

    /// Sends an event in the `ticks`th tick from now, whatever the state is by then.
    fn send_after(&mut self, ticks: u32, event: Self::Event) {
        self.machine_mut().memory.schedule(ticks.into(), Signal::Event(event));
    }

    /// Cancels every delayed event that equals this one.
    fn cancel(&mut self, event: Self::Event) {
        let unwanted = Signal::Event(event);
        self.machine_mut().memory.cancel(|signal| *signal == unwanted);
    }

    /// Makes a legal move: one listed by [`to`](crate::StateBuilder::to), or added by [`Machine::allow`].
    ///
    /// # Errors
    /// If no active state allows the move. The error names both states, and nothing changes.
    fn go(&mut self, state: Self::State, env: &mut Env<Self>) -> Result<(), Refused> {
        run::go(self, state, env)
    }

    /// Enters the initial states, unless the machine is running. The first event, move or tick does this too.
    fn start(&mut self, env: &mut Env<Self>) {
        run::start(self, env);
    }

    /// Runs one tick: the update hooks, then what they asked for, eventless transitions and the timers now due.
    #[inline(always)]
    fn advance(&mut self, env: &mut Env<Self>) {
        shortcuts::advance(self, env);
    }

    /// Runs one tick of each owner, in order. For a crowd in a slice, this is quicker than a loop.
    #[inline]
    fn advance_all(owners: &mut [Self], env: &mut Env<Self>) {
        shortcuts::advance_all(owners, env);
    }

    /// Runs the draw hooks of the active states, parents first. It draws nothing before the machine starts.
    fn draw_states(&self, canvas: &mut Canvas<Self>) {
        let Machine { chart, memory } = self.machine();
        if memory.phase != Phase::FRESH && memory.phase != Phase::STOPPED {
            for state in [0].into_iter().chain(memory.active(chart.definition).states()) {
                chart.states[state as usize].draw.iter().for_each(|draw| draw(self, canvas));
            }
        }
    }

    /// Exits every active state. The machine then ignores everything until it is started again, afresh.
    fn stop(&mut self, env: &mut Env<Self>) {
        run::stop(self, env);
    }

    /// The chart's states and transitions.
    ///
    /// # Panics
    /// If the chart is invalid.
    fn definition() -> &'static Definition {
        cache::chart::<Self>().definition
    }
}

/// Writes the types and accessors of a [`Stateful`] implementation.
///
/// | Form | Meaning |
/// | --- | --- |
/// | `stateful!(machine: State)` | The machine is in the field `machine`, and there are no events. |
/// | `stateful!(machine: State, Event)` | With events. |
/// | `stateful!(machine: State, Event; host: Plain<World>)` | With a [`Host`] other than `()`. |
#[macro_export]
macro_rules! stateful {
    ($field:tt: $state:ty $(; host: $host:ty)?) => {
        $crate::stateful!($field: $state, () $(; host: $host)?);
    };
    ($field:tt: $state:ty, $event:ty) => {
        $crate::stateful!($field: $state, $event; host: ());
    };
    ($field:tt: $state:ty, $event:ty; host: $host:ty) => {
        type State = $state;
        type Event = $event;
        type Host = $host;

        #[inline(always)]
        fn machine(&self) -> &$crate::Machine<Self> {
            &self.$field
        }

        #[inline(always)]
        fn machine_mut(&mut self) -> &mut $crate::Machine<Self> {
            &mut self.$field
        }
    };
}
