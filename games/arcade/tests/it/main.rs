//! The arcade, and what all of its games have in common.

mod every_game;
mod lobby;
mod soak;
mod time;
