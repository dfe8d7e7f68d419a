//! The step limit, which turns an endless cycle into an error.

use crate::definition::{Definition, StateId};
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A chart kept moving without time passing, until it reached its step limit.
#[derive(Clone, Debug, PartialEq)]
pub struct Endless {
    /// The chart's name.
    pub chart: String,
    /// The states whose transitions it was taking at the end.
    pub states: Vec<String>,
    /// How many steps it was allowed.
    pub limit: u32,
}

impl fmt::Display for Endless {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { chart, states, limit } = self;
        write!(f, "{chart} did not settle in {limit} steps: it keeps going through `{}`", states.join("`, `"))
    }
}

impl core::error::Error for Endless {}

/// Counts the steps of one instant.
#[derive(Default)]
pub(crate) struct Budget {
    steps: u32,
    suspects: Vec<StateId>,
}

/// How many of the last steps are named in the error.
const WATCHED: u32 = 64;

impl Budget {
    #[inline]
    pub fn spend(&mut self, chart: &Definition, source: StateId) -> Result<(), Endless> {
        self.steps += 1;
        if self.steps.saturating_add(WATCHED) <= chart.step_limit { Ok(()) } else { self.watch(chart, source) }
    }

    #[cold]
    fn watch(&mut self, chart: &Definition, source: StateId) -> Result<(), Endless> {
        if let Err(place) = self.suspects.binary_search(&source) {
            self.suspects.insert(place, source);
        }
        if self.steps <= chart.step_limit {
            return Ok(());
        }
        let states = self.suspects.iter().map(|&state| chart.name(state).into()).collect();
        Err(Endless { chart: chart.title().into(), states, limit: chart.step_limit })
    }
}
