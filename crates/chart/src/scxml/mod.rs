//! Charts from SCXML files, on the same engine. Time is in milliseconds.
//!
//! ```
//! use statecade_chart::scxml::Chart;
//!
//! let chart = Chart::parse(r#"
//!     <scxml xmlns="http://www.w3.org/2005/07/scxml">
//!         <state id="off"><transition event="press" target="on"/></state>
//!         <state id="on">
//!             <onentry><send event="timeout" delay="2s"/></onentry>
//!             <transition event="timeout" target="off"/>
//!         </state>
//!     </scxml>"#)?;
//! let mut lamp = chart.start(&mut ())?;
//! lamp.send("press", &mut ())?;
//! assert!(lamp.is("on"));
//! lamp.wait(2000, &mut ())?;
//! assert!(lamp.is("off"));
//! # Ok::<(), statecade_chart::scxml::Error>(())
//! ```

mod actions;
mod element;
mod listeners;
mod machine;
mod parse;
mod values;

pub use machine::{MAX_WAITING, Machine, Program};
pub use values::milliseconds;

use crate::definition::{Definition, Place, StateId};
use actions::{Action, Events};
use alloc::{collections::BTreeMap, string::String, sync::Arc, vec::Vec};
use core::fmt;

/// The longest file that is read, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// A checked chart from a file. Clones share it.
#[derive(Clone)]
pub struct Chart(Arc<Document>);

struct Document {
    definition: Definition,
    ids: BTreeMap<String, StateId>,
    states: Vec<StateCode>,
    /// The line and actions of each transition that is in the file.
    transitions: Vec<(usize, Vec<Action>)>,
    events: Events,
    listeners: listeners::Listeners,
    /// The conditions that the program must supply, each with its first line.
    guards: BTreeMap<String, usize>,
}

#[derive(Default)]
struct StateCode {
    line: usize,
    enter: Vec<Action>,
    exit: Vec<Action>,
    /// The event that says it is complete, if it has children.
    done: String,
}

impl Chart {
    /// Reads the text of a file.
    ///
    /// # Errors
    /// If it is not a valid chart, uses scripting, or is beyond [`MAX_BYTES`] or [`MAX_DEPTH`](crate::MAX_DEPTH).
    pub fn parse(text: &str) -> Result<Self, Error> {
        parse::document(text).map(|document| Self(Arc::new(document)))
    }

    /// The chart's states and transitions, and its diagrams.
    pub fn definition(&self) -> &Definition {
        &self.0.definition
    }

    /// The conditions that a [`Program`] must supply.
    pub fn guards(&self) -> impl Iterator<Item = &str> {
        self.0.guards.keys().map(String::as_str)
    }

    /// States that cannot be reached, dead ends that are not final, and transitions that can never fire, by line.
    pub fn problems(&self) -> Vec<Error> {
        let Document { definition, states, transitions, .. } = &*self.0;
        let flaws = definition.flaws().into_iter();
        let mut problems: Vec<_> =
            flaws.map(|flaw| Error::at(line_of(flaw.place, states, transitions), flaw.message)).collect();
        problems.sort_by_key(|problem| problem.line);
        problems
    }
}

fn line_of(place: Place, states: &[StateCode], transitions: &[(usize, Vec<Action>)]) -> usize {
    match place {
        Place::State(state) => states[state as usize].line,
        Place::Transition(transition) => transitions.get(transition as usize).map_or(states[0].line, |code| code.0),
    }
}

impl fmt::Debug for Chart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Chart({})", self.definition().title())
    }
}

/// Something wrong with a file, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// The line, counting from 1.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

impl Error {
    fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl core::error::Error for Error {}
