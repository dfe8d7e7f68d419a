//! Turns a Statecade draw list into pixels.
