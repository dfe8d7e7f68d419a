//! The chart crate, through its public API.

mod hosting;
mod moves;
mod saving;
mod support;
mod timing;
mod transitions;
