//! What is in the world.

use crate::draw::Screen;
use crate::geometry::Shape;
use crate::hooks::Hooks;
use crate::math::Vec2;
use crate::{Interactions, Tick, Watch};

/// Something in a scene: a plain struct with any of these hooks. [`Tick::spawn`] adds one.
///
/// Each hook runs for all actors before the next hook starts: by type, in the order that the types first appeared in
/// the scene, and then in spawn order. An actor that is [`Stateful`](statecade_chart::Stateful) has its chart
/// started, advanced and drawn just after its own `enter`, `update` and `draw`, and stopped just before its `exit`.
#[allow(unused_variables)]
pub trait Actor: Clone + 'static {
    /// Runs once, at the end of the tick that spawned it.
    fn enter(&mut self, tick: &mut Tick) {}

    /// Runs every tick.
    fn update(&mut self, tick: &mut Tick) {}

    /// Runs every tick, after all updates and before any interaction.
    fn begin(&mut self, tick: &mut Tick) {}

    /// Runs every tick, after all interactions.
    fn end(&mut self, tick: &mut Tick) {}

    /// Runs once, at the end of the tick that removed it, or when its scene ends.
    fn exit(&mut self, tick: &mut Tick) {}

    /// Draws it. Actors draw by [layer](Screen::layer), and then in spawn order.
    fn draw(&self, screen: &mut Screen) {}

    /// Where it is, for interactions. By default it touches nothing.
    fn shape(&self) -> Shape {
        Shape::NONE
    }

    /// How far it moved in this tick. Give this for something fast, and its shapes are swept along the way that it
    /// came, so that it cannot pass through anything thin.
    fn motion(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Declares what it cares about. It ignores everything else.
    fn interactions(on: &mut Interactions<Self>) {}

    /// Shows values to the stats overlay, to `--report` and to tests.
    fn watch(&self, watch: &mut Watch) {}
}

pub(crate) fn hooks_of<T: Actor>() -> std::rc::Rc<Hooks<T>> {
    struct AsActor;
    Hooks::cached::<AsActor>(|| Hooks::new(T::interactions))
}
