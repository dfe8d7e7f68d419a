//! Screens on a stack, and the modules that they run.

mod change;
mod clock;
mod module;
mod part;
mod passage;
mod stack;
mod stage;

pub(crate) use change::Change;
pub(crate) use clock::Clock;
pub use module::{Module, Modules};
pub(crate) use part::{AsModule, AsScene, Part, Role, Slot};
pub(crate) use passage::{Effect, Passage};
pub(crate) use stack::Stack;
pub(crate) use stage::{Running, SharedModules, Stage, Step};

use crate::draw::Screen;
use crate::{Interactions, Menu, Tick, Watch};

/// One screen of a game: a plain value with any of these hooks. What it is made with is its set-up.
///
/// A scene owns its actors, timers, clock and [data](Tick::provide), and takes them with it when it ends. One that is
/// [`Stateful`](statecade_chart::Stateful) has its chart run just as an [`Actor`](crate::Actor)'s is.
#[allow(unused_variables)]
pub trait Scene: Clone + 'static {
    /// Runs once, as it goes on the stack and before its modules enter.
    fn enter(&mut self, tick: &mut Tick) {}

    /// Runs every tick, just before its actors update.
    fn update(&mut self, tick: &mut Tick) {}

    /// Draws it, just before its actors draw.
    fn draw(&self, screen: &mut Screen) {}

    /// Runs once, as it leaves the stack and after its modules and actors exit.
    fn exit(&mut self, tick: &mut Tick) {}

    /// Lists the rows of its menu, if it has one just now. This runs as it enters and after each of its ticks, and the
    /// menu is drawn over all else in the scene.
    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {}

    /// Adds rows to a pause menu that is on top of it.
    fn pause_menu(&mut self, menu: &mut Menu, tick: &mut Tick) {}

    /// Runs when another scene is pushed on top of it.
    fn covered(&mut self, tick: &mut Tick) {}

    /// Runs when it is the top scene again.
    fn uncovered(&mut self, tick: &mut Tick) {}

    /// What happens to the scenes under this one.
    fn beneath(&self) -> Beneath {
        Beneath::Hidden
    }

    /// Lists its modules in the order that they run and draw. It is asked once, before it enters.
    fn modules(&self, list: &mut Modules) {}

    /// Declares the messages that it listens for.
    fn interactions(on: &mut Interactions<Self>) {}

    /// Shows values to the stats overlay, to `--report` and to tests.
    fn watch(&self, watch: &mut Watch) {}
}

/// What a scene lets those under it do. They never get input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Beneath {
    /// They neither update nor draw.
    Hidden,
    /// They draw but do not update, as under a pause menu.
    Frozen,
    /// They update and draw, as under an inventory in a game that never stops.
    Running,
}
