//! The command, run as a user would run it.

mod chart;
mod new;
#[cfg(feature = "web")]
mod web;
