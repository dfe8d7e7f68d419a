//! The check that a test calls.

use super::{Stateful, cache, compile::title};
use crate::definition::{Kind, ROOT, StateId};
use alloc::{format, string::String, vec, vec::Vec};
use core::fmt;

/// What [`check`] found. Both `Debug` and `Display` give one problem a line, so `unwrap` reads well.
#[derive(Clone, PartialEq)]
pub struct Problems {
    /// The chart's name.
    pub chart: String,
    /// Each problem, naming its state or transition.
    pub messages: Vec<String>,
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "in the chart of {}:", self.chart)?;
        self.messages.iter().try_for_each(|message| write!(f, "\n  {message}"))
    }
}

impl fmt::Debug for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Problems {}

/// Checks the chart of `T`, for a test: `check::<Door>().unwrap()`.
///
/// # Errors
/// If the chart is invalid, or has a state that cannot be reached, one that cannot be left and is neither final nor
/// [`forever`](crate::StateBuilder::forever), or a transition that can never fire. Any guard is assumed able to pass and to fail.
pub fn check<T: Stateful>() -> Result<(), Problems> {
    let messages = match cache::try_chart::<T>() {
        Ok(chart) => {
            let definition = chart.definition;
            let finishes =
                |&state: &StateId| definition.kind(state) == Kind::Final && definition.node(state).parent == ROOT;
            let idle =
                definition.states().filter(finishes).filter(|&state| !chart.states[state as usize].update.is_empty());
            let idle = idle.map(|state| definition.name(state)).map(|name| {
                format!("`{name}` finishes the machine, so its update never runs: use `forever`, not `final_state`")
            });
            definition.problems().into_iter().chain(idle).collect()
        }
        Err(message) => vec![message],
    };
    if messages.is_empty() { Ok(()) } else { Err(Problems { chart: title::<T>(), messages }) }
}
