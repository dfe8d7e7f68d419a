//! The chart crate, through its public API.

mod checks;
mod files;
mod generated;
mod hosting;
mod memory;
mod moves;
mod saving;
mod support;
mod timing;
mod transitions;
