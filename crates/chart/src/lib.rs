//! Statecharts that run on ticks and snapshot as a plain value, for any game engine.
//!
//! A type that has states keeps a [`Machine`] in a field and implements [`Stateful`]. Its chart is built and checked
//! once, then shared, so the machine itself is a small value that can be cloned, compared and saved.
//!
//! ```
//! use statecade_chart::{Builder, Machine, Stateful, stateful};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum State { Closed, Open }
//! #[derive(Clone, Debug, PartialEq)]
//! enum Event { Push }
//! use {Event::*, State::*};
//!
//! #[derive(Clone, Default)]
//! struct Door { creaks: u32, machine: Machine<Self> }
//!
//! impl Stateful for Door {
//!     stateful!(machine: State, Event);
//!
//!     fn chart(c: Builder<Self>) -> Builder<Self> {
//!         c.state(Closed, |s| s.on(Push, Open))
//!             .state(Open, |s| s.enter(|door, _| door.creaks += 1).after(2, Closed))
//!     }
//! }
//!
//! let mut door = Door::default();
//! door.send(Push, &mut ());
//! assert!(door.is(Open));
//! door.advance(&mut ());
//! door.advance(&mut ());
//! assert!(door.is(Closed));
//! ```
//!
//! Nesting, regions, history and the order of actions follow the W3C's SCXML algorithm. The crate is `no_std` with
//! `alloc`. The `serde` feature saves machines by state name, and `scxml` loads charts from files.

#![no_std]

extern crate alloc;

mod definition;
mod engine;
#[cfg(feature = "scxml")]
pub mod scxml;
mod typed;

pub use definition::{Definition, Kind, MAX_DEPTH, StateId, TransitionId};
pub use engine::{Active, Endless, Step, StepKind};
pub use typed::{
    Builder, DeepHistory, Driver, Fault, History, Host, Local, Machine, Next, Pattern, Plain, Problems, Refused,
    StateBuilder, Stateful, Stay, Target, check, driver,
};
