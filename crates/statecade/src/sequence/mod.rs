//! Cutscenes and dialogue: steps that run one after another, on the chart engine.

mod compile;
mod steps;

pub use steps::Steps;

use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// A cutscene or a conversation. The value holds whatever its steps need, such as handles to those who take part.
///
/// ```
/// # use statecade::prelude::*;
/// #[derive(Clone)]
/// struct Greeting;
///
/// impl Story for Greeting {
///     fn steps(s: Steps<Self>) -> Steps<Self> {
///         s.wait(30)
///             .choose("Is anybody there?")
///             .option("Yes", |s| s.say("Come in, then."))
///             .option("No", |s| s.run(|_, tick| tick.quit()))
///     }
/// }
///
/// # fn hook(tick: &mut Tick) {
/// tick.spawn(Sequence::new(Greeting));
/// # }
/// ```
pub trait Story: Clone + 'static {
    /// Lists its steps. This runs once, and every sequence of this type shares the result.
    fn steps(s: Steps<Self>) -> Steps<Self>;
}

/// An actor that plays a [`Story`] in its scene, and removes itself at the end.
///
/// Each step is a state of a chart, so it pauses, rewinds and saves like any other actor.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sequence<T: Story> {
    /// What the steps have to work with.
    pub story: T,
    #[serde(bound = "")]
    machine: Machine<Self>,
}

impl<T: Story> Sequence<T> {
    /// One that starts as it is spawned.
    pub fn new(story: T) -> Self {
        Self { story, machine: Machine::new() }
    }
}

impl<T: Story> Stateful for Sequence<T> {
    stateful!(machine: compile::Place, Answer);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        compile::chart(c, T::steps(Steps::new()))
    }
}

impl<T: Story> Actor for Sequence<T> {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<Answer>(|sequence, answer, tick| sequence.send(answer.clone(), tick));
    }
}
