//! Online play for two, with rollback.
//!
//! The [`lobby`] connects two peers and gives both the same start. A [`Match`] then runs a copy of the game ahead of
//! the other player's input, to be seen and heard, and hands out each tick's input once it is certain.

mod link;
pub(crate) mod lobby;
mod packet;
mod progress;
mod rollback;
#[cfg(test)]
mod tests;

pub(crate) use link::Link;
pub(crate) use rollback::Match;
