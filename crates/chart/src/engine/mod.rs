//! The SCXML algorithm on integer ids. A front end supplies the code, through [`Runtime`].

mod active;
mod limit;
mod memory;
mod microstep;
#[cfg(feature = "serde")]
pub(crate) mod save;
mod select;
mod step;
mod timers;

pub use active::Active;
pub use limit::Endless;
pub use step::{Step, StepKind};

pub(crate) use limit::Budget;
pub(crate) use memory::{Memory, Phase, Signal};
pub(crate) use microstep::{exit_all, microstep, start};
pub(crate) use select::{Taken, step};

use crate::definition::{StateId, TransitionId};

/// What the algorithm needs from a front end.
///
/// Actions may reach the memory too, so the algorithm never keeps a borrow of it across one.
pub(crate) trait Runtime {
    type Event;

    /// Going to a history from inside its parent, the W3C's algorithm enters the states between that parent and
    /// the transition's domain, although it never left them. Files want the letter; code wants entries and exits paired.
    const ENTERS_ACTIVE_STATES: bool = false;

    fn memory(&mut self) -> &mut Memory<Self::Event>;
    /// Whether a transition of an active state answers the signal in hand, and its guard passes.
    fn enabled(&mut self, transition: TransitionId) -> bool;
    /// The first state from `from` on that might answer the signal in hand, so that selection can pass over the
    /// regions that cannot.
    fn next_listener(&self, from: StateId) -> Option<StateId> {
        Some(from)
    }
    /// The last word on a transition that has been selected.
    fn admit(&mut self, _taken: Taken) -> bool {
        true
    }
    fn exit(&mut self, state: StateId);
    fn transit(&mut self, taken: Taken);
    fn enter(&mut self, state: StateId);
    /// Runs the actions of an initial transition, or of a history's default one.
    fn initial(&mut self, _transition: TransitionId) {}
}
