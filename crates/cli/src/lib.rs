//! The statecade command.
