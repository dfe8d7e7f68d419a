//! Where a transition can lead.

use crate::Kind;
use alloc::{vec, vec::Vec};

/// A state, and the kind of its history if that is what is meant.
pub(super) type Aim<S> = (S, Option<Kind>);

/// The target of a transition that only runs its action: nothing is exited or entered, and timers run on.
#[derive(Clone, Copy, Debug)]
pub struct Stay;

/// The child that this state was last in, entered afresh; or its initial child if it has never been left.
#[derive(Clone, Copy, Debug)]
pub struct History<S>(pub S);

/// Everything that this state was last in, at every depth, entered afresh.
#[derive(Clone, Copy, Debug)]
pub struct DeepHistory<S>(pub S);

/// A state, an array of states in different regions, a [`History`], a [`DeepHistory`] or [`Stay`].
///
/// `Form` only tells these apart for the compiler.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a target in a chart whose states are `{S}`")]
pub trait Target<S, Form> {
    #[doc(hidden)]
    fn aims(target: Self) -> Vec<Aim<S>>;
}

impl<S> Target<S, ()> for S {
    fn aims(target: Self) -> Vec<Aim<S>> {
        vec![(target, None)]
    }
}

impl<S, const N: usize> Target<S, [(); 0]> for [S; N] {
    fn aims(target: Self) -> Vec<Aim<S>> {
        target.into_iter().map(|state| (state, None)).collect()
    }
}

impl<S> Target<S, Stay> for Stay {
    fn aims(_: Self) -> Vec<Aim<S>> {
        Vec::new()
    }
}

impl<S> Target<S, History<()>> for History<S> {
    fn aims(target: Self) -> Vec<Aim<S>> {
        vec![(target.0, Some(Kind::History))]
    }
}

impl<S> Target<S, History<()>> for DeepHistory<S> {
    fn aims(target: Self) -> Vec<Aim<S>> {
        vec![(target.0, Some(Kind::DeepHistory))]
    }
}

/// What an update hook returns: nothing, or `Some(state)` to go there next.
#[diagnostic::on_unimplemented(
    message = "an update hook returns `()` or `Option<{S}>`, not `{Self}`",
    note = "if the value is not wanted, end the hook with `;`"
)]
pub trait Next<S> {
    /// Whether it can ever name a state.
    #[doc(hidden)]
    const ASKS: bool;
    #[doc(hidden)]
    fn state(self) -> Option<S>;
}

impl<S> Next<S> for () {
    const ASKS: bool = false;

    #[inline(always)]
    fn state(self) -> Option<S> {
        None
    }
}

impl<S> Next<S> for Option<S> {
    const ASKS: bool = true;

    #[inline(always)]
    fn state(self) -> Option<S> {
        self
    }
}
