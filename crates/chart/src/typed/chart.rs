//! A definition together with its code.

use super::names::{StateIndex, variant};
use super::shortcuts::Shortcuts;
use super::{Canvas, Env, Stateful};
use crate::definition::Definition;
use crate::engine::{Memory, Phase};
use alloc::vec::Vec;

type Event<T> = <T as Stateful>::Event;
pub(super) type Action<T> = &'static (dyn Fn(&mut T, &mut Env<T>, Option<&Event<T>>) + Sync);
/// Advances the owners that a mask names, for as long as they are in one phase, and returns the rest of the mask.
pub(super) type Crowd<T> = &'static (dyn Fn(&mut [T], u64, Phase, &mut Env<T>) -> u64 + Sync);
pub(super) type Guard<T> = &'static (dyn Fn(&T, &Env<T>, Option<&Event<T>>) -> bool + Sync);
pub(super) type Delay<T> = &'static (dyn Fn(&T, &Env<T>) -> u32 + Sync);
pub(super) type Draw<T> = &'static (dyn Fn(&T, &mut Canvas<T>) + Sync);

/// Everything that the machines of one type share.
pub(super) struct Chart<T: Stateful> {
    pub definition: &'static Definition,
    pub states: Vec<StateCode<T>>,
    pub transitions: Vec<TransitionCode<T>>,
    pub index: StateIndex<T::State>,
    pub has_holds: bool,
    /// The states that a machine will start in.
    pub initial: Memory<()>,
    pub shortcuts: Shortcuts<T>,
}

pub(super) struct StateCode<T: Stateful> {
    /// `None` for the root and for histories.
    pub value: Option<T::State>,
    pub enter: Vec<Action<T>>,
    pub update: Vec<Update<T>>,
    pub draw: Vec<Draw<T>>,
    pub exit: Vec<Action<T>>,
    /// Stops its timers, after its exit actions.
    pub cancel: Option<Action<T>>,
    pub holds: Vec<Guard<T>>,
}

/// An update hook, and a loop with that hook inlined.
pub(super) type Update<T> = (Action<T>, Crowd<T>);

pub(super) struct TransitionCode<T: Stateful> {
    pub matcher: Matcher<T::Event>,
    pub guards: Vec<Guard<T>>,
    pub actions: Vec<Action<T>>,
    pub reads_event: bool,
    pub urgent: bool,
}

/// The events that a transition answers.
pub(super) enum Matcher<E> {
    None,
    Any,
    Variant(E),
    Equal(E),
}

impl<E: PartialEq> Matcher<E> {
    #[inline]
    pub fn matches(&self, event: &E) -> bool {
        match self {
            Self::None => false,
            Self::Any => true,
            Self::Variant(sample) => variant(sample) == variant(event),
            Self::Equal(sample) => sample == event,
        }
    }

    pub fn sample(&self) -> Option<&E> {
        match self {
            Self::None | Self::Any => None,
            Self::Variant(sample) | Self::Equal(sample) => Some(sample),
        }
    }
}
