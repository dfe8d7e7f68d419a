//! The game as a value: ticks, input, scenes, modules, actors and the draw list, with no I/O.

pub mod draw;

pub mod geometry;

pub mod input;

mod intern;

pub mod math;

pub mod sound;
