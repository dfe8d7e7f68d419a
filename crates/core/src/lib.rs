//! The game as a value: ticks, input, scenes, modules, actors and the draw list, with no I/O.
//!
//! Games import `statecade`, which adds a window and tests. Use this crate alone to step a [`Game`] from a loop of
//! your own: feed [`input::Devices`], call [`Game::step`], and paint what [`Game::draw`] lists.

pub mod animation;

pub mod asset;

pub mod draw;
pub mod geometry;
pub mod input;
pub mod inspect;
pub mod math;
pub mod sound;

pub mod tile_map;

mod actor;
mod chart;
mod checksum;
mod cloning;
mod data;
mod family;
mod game;
mod hooks;
mod interactions;
mod intern;
mod mail;
mod menu;
mod past;
mod reader;
mod replay;
mod rng;
mod save;
mod scene;
mod scratch;
mod settings;
mod stored;
mod tick;
mod timers;
mod tween;
mod vitals;
mod watch;
mod world;

pub use actor::Actor;
pub use chart::InGame;
pub use family::{Family, Includes, Nobody};
pub use game::Game;
pub use interactions::{Interactions, Terms};
pub use menu::{Menu, MenuStyle};
pub use replay::{Belongings, MAX_RECORDING_BYTES, Recording, ReplayError};
pub use rng::{RandomRange, Rng};
pub use save::{MAX_SAVE_BYTES, SaveError, SaveSlot, Saved, SavedTypes, SavedValues};
pub use scene::{Beneath, Module, Modules, Scene};
pub use settings::Settings;
#[doc(hidden)]
pub use statecade_chart;
pub use stored::{Stored, StoredError};
pub use tick::Tick;
pub use timers::Timer;
pub use tween::{Ease, Tween};
pub use vitals::{Load, Vitals};
pub use watch::{Shown, Watch, Watched};
pub use world::{Actors, Found, Handle, Look, RayHit, Touching, View};
