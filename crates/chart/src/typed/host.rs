//! What surrounds a machine.

use crate::{Endless, Step};
use alloc::borrow::Cow;
use core::{fmt, marker::PhantomData};

/// A marker type that says what a chart's hooks are given, and hears what its machines do.
///
/// `()` gives hooks nothing, and [`Plain`] gives them a type of yours. Write your own for an environment that
/// borrows, or to trace.
pub trait Host: Sized + 'static {
    /// What actions, guards and computed delays are given.
    type Env<'a>;
    /// What draw hooks are given.
    type Canvas<'a>;

    /// Hears of every exit, transition, entry and refused move, before its actions run. It costs nothing unless it
    /// is overridden.
    #[inline(always)]
    fn trace(_env: &mut Self::Env<'_>, _step: Step<'static>) {}

    /// Hears of a mistake in a chart that showed only as it ran. The machine is left in a valid state.
    ///
    /// # Panics
    /// By default, with the fault's message.
    fn fault(_env: &mut Self::Env<'_>, fault: Fault) {
        panic!("{fault}");
    }
}

impl Host for () {
    type Env<'a> = ();
    type Canvas<'a> = ();
}

/// The host whose hooks get an `E`, and whose draw hooks get a `C`.
pub struct Plain<E, C = ()>(PhantomData<(E, C)>);

impl<E: 'static, C: 'static> Host for Plain<E, C> {
    type Env<'a> = E;
    type Canvas<'a> = C;
}

/// A move that the chart does not allow.
#[derive(Clone, Debug, PartialEq)]
pub struct Refused {
    /// The chart's name.
    pub chart: &'static str,
    /// The state that it was in, and still is.
    pub from: &'static str,
    /// The state that was asked for.
    pub to: Cow<'static, str>,
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} cannot go from `{}` to `{}`", self.chart, self.from, self.to)
    }
}

impl core::error::Error for Refused {}

/// A mistake in a chart that shows only as it runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It reached its step limit. The events that it had queued are dropped.
    Endless(Endless),
    /// An update asked for a next state that is not among its state's legal moves.
    Refused(Refused),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Endless(endless) => endless.fmt(f),
            Self::Refused(refused) => refused.fmt(f),
        }
    }
}

impl core::error::Error for Fault {}
