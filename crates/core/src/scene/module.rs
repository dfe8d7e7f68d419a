use super::{AsModule, Part, Slot, Step};
use crate::draw::Screen;
use crate::game::Config;
use crate::{Interactions, Menu, Tick, Watch};
use std::any::TypeId;

/// A named piece of a scene, such as gravity, scoring or a HUD: a plain value with any of these hooks.
/// A scene lists its modules in [`Scene::modules`](super::Scene::modules).
#[allow(unused_variables)]
pub trait Module: Clone + 'static {
    /// Whether it draws over its scene and the other modules, wherever it is listed.
    const IN_FRONT: bool = false;

    /// Runs as each scene that lists it enters.
    fn enter(&mut self, tick: &mut Tick) {}

    /// Runs every tick, in its listed place.
    fn update(&mut self, tick: &mut Tick) {}

    /// Draws it, on top of all that is listed before it.
    fn draw(&self, screen: &mut Screen) {}

    /// Runs as each scene that lists it exits. Modules exit in the reverse of their order.
    fn exit(&mut self, tick: &mut Tick) {}

    /// Adds rows to a pause menu that is on top of a scene that lists it.
    fn pause_menu(&mut self, menu: &mut Menu, tick: &mut Tick) {}

    /// Declares the messages that it listens for.
    fn interactions(on: &mut Interactions<Self>) {}

    /// Shows values to the stats overlay, to `--report` and to tests.
    fn watch(&self, watch: &mut Watch) {}
}

/// A scene's modules, in order.
pub struct Modules<'a> {
    pub(super) steps: &'a mut Vec<Step>,
    pub(super) shared: &'a mut Vec<(TypeId, Box<dyn Part>)>,
    pub(super) config: &'a Config,
}

impl Modules<'_> {
    /// Lists a module that belongs to this scene and ends with it.
    #[inline]
    pub fn with<M: Module>(&mut self, module: M) -> &mut Self {
        self.steps.push(Step::Own(Slot::<M, AsModule>::boxed(module, self.config)));
        self
    }

    /// Lists the game's one module of type `M`, which keeps its data from scene to scene.
    /// It starts as the value that the first of those scenes gives.
    pub fn shared<M: Module>(&mut self, module: M) -> &mut Self {
        let index = self.shared.iter().position(|(kind, _)| *kind == TypeId::of::<M>()).unwrap_or_else(|| {
            self.shared.push((TypeId::of::<M>(), Slot::<M, AsModule>::boxed(module, self.config)));
            self.shared.len() - 1
        });
        self.steps.push(Step::Shared(index));
        self
    }

    /// Puts the scene's own hooks and its actors here in the order. Otherwise they come last.
    pub fn scene(&mut self) -> &mut Self {
        self.steps.retain(|step| !matches!(step, Step::Scene));
        self.steps.push(Step::Scene);
        self
    }
}
