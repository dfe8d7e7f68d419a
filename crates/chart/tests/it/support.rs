//! A host that keeps a log, and a short way to write a chart for it.

use statecade_chart::{Fault, Host, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum State { A, A1, A2, B, B1, B2, C, Both, End }

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Go,
    Back,
    Poke,
    Damage(u32),
}

/// Every step and fault, and whatever the hooks add.
#[derive(Default)]
pub struct Log(pub Vec<String>);

impl Log {
    pub fn add(&mut self, line: impl ToString) {
        self.0.push(line.to_string());
    }

    /// What has been logged since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.0).join("; ")
    }
}

impl Host for Log {
    type Env<'a> = Log;
    type Canvas<'a> = Vec<&'a str>;

    fn trace(log: &mut Log, step: Step) {
        log.add(step);
    }

    fn fault(log: &mut Log, fault: Fault) {
        log.add(format!("fault: {fault}"));
    }
}

/// Declares an owner with the given chart, a counter `n` and some state data.
macro_rules! owner {
    ($name:ident, |$c:ident| $chart:expr) => {
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        struct $name {
            n: u32,
            data: Local<u32>,
            machine: Machine<Self>,
        }

        impl Stateful for $name {
            stateful!(machine: State, Event; host: Log);

            fn chart($c: Builder<Self>) -> Builder<Self> {
                $chart
            }
        }
    };
}
pub(crate) use owner;

/// A new owner that has entered its initial states, and an empty log.
pub fn started<T: Default + statecade_chart::Stateful<Host = Log>>() -> (T, Log) {
    let mut owner = T::default();
    owner.start(&mut Log::default());
    (owner, Log::default())
}

pub fn run<T: statecade_chart::Stateful<Host = Log>>(owner: &mut T, ticks: u32, log: &mut Log) {
    (0..ticks).for_each(|_| owner.advance(log));
}

pub mod prelude {
    pub(crate) use super::{Event, Event::*, Log, State, State::*, owner, run, started};
    pub use statecade_chart::*;
}
