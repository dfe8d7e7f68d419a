//! Scenes and modules with their types erased.

use super::{Beneath, Module, Modules, Scene};
use crate::draw::Screen;
use crate::game::Config;
use crate::hooks::{Hooks, Kind};
use crate::{InGame, Interactions, Menu, Tick, Watch};
use dyn_clone::DynClone;
use statecade_chart::{Active, Driver};
use std::any::{Any, TypeId};
use std::marker::PhantomData;
use std::rc::Rc;

pub(crate) enum Hook<'a> {
    Enter,
    Exit,
    Covered,
    Uncovered,
    Hear(&'a dyn Any),
    Menu(&'a mut Menu),
    PauseMenu(&'a mut Menu),
}

pub(crate) trait Part: Any + DynClone {
    fn kind(&self) -> Kind;
    fn update(&mut self, tick: &mut Tick);
    fn run(&mut self, hook: Hook, tick: &mut Tick);
    fn draw(&self, screen: &mut Screen);
    fn watch(&self, watch: &mut Watch);
    fn chart(&self) -> Option<Active<'_>>;
    fn beneath(&self) -> Beneath;
    fn modules(&self, list: &mut Modules);
    fn is_in_front(&self) -> bool;
}

dyn_clone::clone_trait_object!(Part);

/// Which of the two traits a [`Slot`] calls.
pub(crate) trait Role<T>: Clone + 'static {
    /// The method of `SavedTypes` for it.
    const LISTED_BY: &str;
    const INTERACTIONS: fn(&mut Interactions<T>);
    const UPDATE: fn(&mut T, &mut Tick);
    const DRAW: fn(&T, &mut Screen);
    const WATCH: fn(&T, &mut Watch);
    const BENEATH: fn(&T) -> Beneath = |_| Beneath::Hidden;
    const MODULES: fn(&T, &mut Modules) = |_, _| {};
    const IN_FRONT: bool = false;
    fn run(value: &mut T, hook: Hook, tick: &mut Tick);
}

#[derive(Clone)]
pub(crate) struct AsScene;

impl<T: Scene> Role<T> for AsScene {
    const LISTED_BY: &str = "scene";
    const INTERACTIONS: fn(&mut Interactions<T>) = T::interactions;
    const UPDATE: fn(&mut T, &mut Tick) = T::update;
    const DRAW: fn(&T, &mut Screen) = T::draw;
    const WATCH: fn(&T, &mut Watch) = T::watch;
    const BENEATH: fn(&T) -> Beneath = T::beneath;
    const MODULES: fn(&T, &mut Modules) = T::modules;

    #[inline]
    fn run(scene: &mut T, hook: Hook, tick: &mut Tick) {
        match hook {
            Hook::Enter => scene.enter(tick),
            Hook::Exit => scene.exit(tick),
            Hook::Covered => scene.covered(tick),
            Hook::Uncovered => scene.uncovered(tick),
            Hook::Menu(menu) => scene.menu(menu, tick),
            Hook::PauseMenu(menu) => scene.pause_menu(menu, tick),
            Hook::Hear(_) => {}
        }
    }
}

#[derive(Clone)]
pub(crate) struct AsModule;

impl<T: Module> Role<T> for AsModule {
    const LISTED_BY: &str = "module";
    const INTERACTIONS: fn(&mut Interactions<T>) = T::interactions;
    const UPDATE: fn(&mut T, &mut Tick) = T::update;
    const DRAW: fn(&T, &mut Screen) = T::draw;
    const WATCH: fn(&T, &mut Watch) = T::watch;
    const IN_FRONT: bool = T::IN_FRONT;

    #[inline]
    fn run(module: &mut T, hook: Hook, tick: &mut Tick) {
        match hook {
            Hook::Enter => module.enter(tick),
            Hook::Exit => module.exit(tick),
            Hook::PauseMenu(menu) => module.pause_menu(menu, tick),
            _ => {}
        }
    }
}

/// It holds nothing but the value, so that a module with no fields costs no allocation.
#[derive(Clone)]
pub(crate) struct Slot<T: 'static, R> {
    pub value: T,
    role: PhantomData<R>,
}

impl<T: Clone + 'static, R: Role<T>> Slot<T, R> {
    pub fn new(value: T) -> Self {
        Self { value, role: PhantomData }
    }

    /// For a value that is about to become part of the game, and so of its saves.
    #[inline]
    pub fn boxed(value: T, config: &Config) -> Box<dyn Part> {
        config.saved.require(TypeId::of::<Self>(), R::LISTED_BY, Kind::of::<T>);
        Box::new(Self::new(value))
    }

    fn hooks() -> Rc<Hooks<T>> {
        Hooks::cached::<R>(|| Hooks::new(R::INTERACTIONS))
    }

    /// A type that is too small to hold even a pointer to a machine is spared the search.
    #[inline]
    fn driver() -> Option<Driver<T, InGame>> {
        if size_of::<T>() < size_of::<usize>() { None } else { statecade_chart::driver() }
    }
}

impl<T: Clone + 'static, R: Role<T>> Part for Slot<T, R> {
    fn kind(&self) -> Kind {
        Self::hooks().kind
    }

    fn update(&mut self, tick: &mut Tick) {
        R::UPDATE(&mut self.value, tick);
        Self::driver().inspect(|chart| (chart.advance)(&mut self.value, tick));
    }

    fn run(&mut self, hook: Hook, tick: &mut Tick) {
        let value = &mut self.value;
        match hook {
            Hook::Enter => {
                R::run(value, hook, tick);
                Self::driver().inspect(|chart| (chart.start)(value, tick));
            }
            Hook::Exit => {
                Self::driver().inspect(|chart| (chart.stop)(value, tick));
                R::run(value, hook, tick);
            }
            Hook::Hear(message) => Self::hooks().interactions.hear(value, message, tick),
            _ => R::run(value, hook, tick),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        R::DRAW(&self.value, screen);
        Self::driver().inspect(|chart| (chart.draw)(&self.value, screen));
    }

    fn watch(&self, watch: &mut Watch) {
        R::WATCH(&self.value, watch);
    }

    fn chart(&self) -> Option<Active<'_>> {
        Self::driver().map(|chart| (chart.active)(&self.value))
    }

    fn beneath(&self) -> Beneath {
        R::BENEATH(&self.value)
    }

    fn modules(&self, list: &mut Modules) {
        R::MODULES(&self.value, list);
    }

    fn is_in_front(&self) -> bool {
        R::IN_FRONT
    }
}
