//! Makes each `rust` block in the README and the manual a doctest.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
