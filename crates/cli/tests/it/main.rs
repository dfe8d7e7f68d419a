//! The command, run as a user would run it.

mod chart;
mod new;
#[cfg(feature = "net")]
mod online;
mod play;
#[cfg(feature = "web")]
mod web;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
