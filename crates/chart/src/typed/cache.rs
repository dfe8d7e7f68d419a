//! The chart of each type, built at its first use. Entries never change, so they are no hidden state.

use super::chart::Chart;
use super::compile::{compile, title};
use super::names::hash;
use super::{Host, Stateful};
use crate::{Active, Definition};
use alloc::{boxed::Box, string::String};
use core::any::{Any, TypeId};
use once_cell::race::OnceBox;

struct Entry {
    owner: TypeId,
    chart: Box<dyn Any + Send + Sync>,
    driver: Box<dyn Any + Send + Sync>,
    next: OnceBox<Entry>,
}

static BUCKETS: [OnceBox<Entry>; 64] = [const { OnceBox::new() }; 64];

/// The entry for `owner`, or else the empty place where it belongs.
#[inline]
fn find(owner: TypeId) -> Result<&'static Entry, &'static OnceBox<Entry>> {
    let mut place = &BUCKETS[hash(owner) as usize % BUCKETS.len()];
    while let Some(entry) = place.get() {
        if entry.owner == owner {
            return Ok(entry);
        }
        place = &entry.next;
    }
    Err(place)
}

#[inline]
pub(super) fn try_chart<T: Stateful>() -> Result<&'static Chart<T>, String> {
    loop {
        match find(TypeId::of::<T>()) {
            Ok(entry) => return Ok(entry.chart.downcast_ref().expect("an entry holds its owner's chart")),
            // Another thread may fill the place first, with this type or another, so look again either way.
            Err(place) => _ = place.set(entry::<T>()?),
        }
    }
}

#[inline]
pub(super) fn chart<T: Stateful>() -> &'static Chart<T> {
    try_chart().unwrap_or_else(|message| panic!("in the chart of {}: {message}", title::<T>()))
}

#[cold]
fn entry<T: Stateful>() -> Result<Box<Entry>, String> {
    let chart = compile::<T>()?;
    let driver = Driver::<T, T::Host> {
        start: T::start,
        advance: T::advance,
        stop: T::stop,
        draw: T::draw_states,
        active: |owner| owner.machine().active(),
        definition: chart.definition,
    };
    let (chart, driver) = (Box::new(chart), Box::new(driver));
    Ok(Box::new(Entry { owner: TypeId::of::<T>(), chart, driver, next: OnceBox::new() }))
}

/// Runs the chart of a `T` from code that does not know whether `T` has one. See [`driver`].
pub struct Driver<T, H: Host> {
    /// [`Stateful::start`].
    pub start: fn(&mut T, &mut H::Env<'_>),
    /// [`Stateful::advance`].
    pub advance: fn(&mut T, &mut H::Env<'_>),
    /// [`Stateful::stop`].
    pub stop: fn(&mut T, &mut H::Env<'_>),
    /// [`Stateful::draw_states`].
    pub draw: fn(&T, &mut H::Canvas<'_>),
    /// The states that a `T` is in.
    pub active: fn(&T) -> Active<'_>,
    /// The chart's states and transitions.
    pub definition: &'static Definition,
}

impl<T, H: Host> Clone for Driver<T, H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T, H: Host> Copy for Driver<T, H> {}

/// The driver of `T`, if it is [`Stateful`] with the host `H`. This lets an engine run charts with no forwarding
/// code in the game.
///
/// A chart is known from when its first [`Machine`](crate::Machine) is made or loaded, so ask once you hold a `T`.
#[inline]
pub fn driver<T: 'static, H: Host>() -> Option<Driver<T, H>> {
    find(TypeId::of::<T>()).ok()?.driver.downcast_ref().copied()
}
