//! Charts written in Rust, with the game's own enums for states and events.

mod builder;
mod cache;
mod chart;
mod check;
mod compile;
mod host;
mod local;
mod machine;
mod names;
mod pattern;
mod rule;
mod run;
#[cfg(feature = "serde")]
mod save;
mod shortcuts;
mod state_builder;
mod stateful;
mod target;

pub use builder::Builder;
pub use cache::{Driver, driver};
pub use check::{Problems, check};
pub use host::{Fault, Host, Plain, Refused};
pub use local::Local;
pub use machine::Machine;
pub use pattern::Pattern;
pub use state_builder::StateBuilder;
pub use stateful::Stateful;
pub use target::{DeepHistory, History, Next, Stay, Target};

type Env<'a, T> = <<T as Stateful>::Host as Host>::Env<'a>;
type Canvas<'a, T> = <<T as Stateful>::Host as Host>::Canvas<'a>;
