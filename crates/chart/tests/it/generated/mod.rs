//! Compares the engine with a plain, slow reading of the W3C's algorithm, on generated charts.

mod from_file;
mod from_rust;
mod model;
mod reference;
