#![doc = include_str!("../README.md")]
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
