//! Statecharts that run on ticks and snapshot as a plain value, for any game engine.
