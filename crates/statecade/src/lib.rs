//! A 2D game framework that puts state first: statecharts, a scene stack, ordered modules, and actors that declare
//! their interactions. The whole game is one value stepped by fixed ticks, so it can be tested without a window.
//!
//! ```no_run
#![doc = include_str!("../examples/orbit.rs")]
//! ```
//!
//! Start with [`Scene`], [`Tick`] and [`Screen`](draw::Screen). Then come [`Actor`] and [`Interactions`],
//! [`Stateful`](chart::Stateful), [`Module`] and [`Playtest`].

pub mod prelude;
pub mod run;

mod check;
mod explore;
mod memory;
#[cfg(all(feature = "net", not(target_family = "wasm")))]
mod net;
mod playtest;
mod script;
mod sequence;
mod stock;
mod timeline;

pub use explore::{Bug, Exploration, RandomInput};
pub use playtest::Playtest;
pub use run::Run;
pub use script::{Script, ScriptError};
pub use sequence::{Sequence, Steps, Story};
pub use statecade_assets::{Asset, embed_assets};
pub use statecade_chart as chart;
pub use statecade_core::*;
pub use stock::*;
pub use timeline::Timeline;
