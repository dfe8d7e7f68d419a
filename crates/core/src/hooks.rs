//! What the framework works out once about each actor, scene and module type.

use crate::chart::InGame;
use crate::checksum::Checksum;
use crate::draw::Screen;
use crate::{Interactions, Tick};
use foldhash::HashMap;
use statecade_chart::{Active, Driver};
use std::any::{Any, TypeId, type_name};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub(crate) struct Hooks<T: 'static> {
    pub kind: Kind,
    pub interactions: Interactions<T>,
    chart: OnceCell<Option<Driver<T, InGame>>>,
}

/// A type, as errors, traces and checksums know it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind {
    pub id: TypeId,
    pub name: &'static str,
    /// Of the name, as a `TypeId` differs from build to build.
    pub hash: u64,
}

impl Kind {
    pub fn of<T: 'static>() -> Self {
        let (name, mut hash) = (short_name(type_name::<T>()), Checksum::default());
        hash.add_text(name);
        Self { id: TypeId::of::<T>(), name, hash: hash.finish() }
    }
}

/// A type's name without its path or parameters.
pub(crate) fn short_name(path: &str) -> &str {
    let plain = path.split_once('<').map_or(path, |(plain, _)| plain);
    plain.rsplit_once("::").map_or(plain, |(_, name)| name)
}

thread_local! {
    /// Entries depend on their type alone and never change, so games that share them do not affect each other.
    static CACHE: RefCell<HashMap<TypeId, Rc<dyn Any>>> = RefCell::default();
}

impl<T: 'static> Hooks<T> {
    pub fn new(declare: fn(&mut Interactions<T>)) -> Self {
        let mut interactions = Interactions::new();
        declare(&mut interactions);
        Self { kind: Kind::of::<T>(), interactions, chart: OnceCell::new() }
    }

    /// The hooks of `T` in one role, since a type can be both a scene and an actor.
    pub fn cached<Role: 'static>(make: impl FnOnce() -> Self) -> Rc<Self> {
        let key = TypeId::of::<(T, Role)>();
        if let Some(Ok(hooks)) = CACHE.with_borrow(|cache| cache.get(&key).cloned()).map(Rc::downcast) {
            return hooks;
        }
        let hooks = Rc::new(make());
        CACHE.with_borrow_mut(|cache| cache.insert(key, hooks.clone()));
        hooks
    }

    /// Takes a value because a type's chart can be found only once one of its machines exists.
    #[inline]
    pub fn chart(&self, _: &T) -> Option<&Driver<T, InGame>> {
        self.chart.get_or_init(statecade_chart::driver).as_ref()
    }

    pub fn active<'a>(&self, owner: &'a T) -> Option<Active<'a>> {
        self.chart(owner).map(|chart| (chart.active)(owner))
    }

    pub fn start_chart(&self, owner: &mut T, tick: &mut Tick) {
        if let Some(chart) = self.chart(owner) {
            (chart.start)(owner, tick);
        }
    }

    #[inline]
    pub fn advance_chart(&self, owner: &mut T, tick: &mut Tick) {
        if let Some(chart) = self.chart(owner) {
            (chart.advance)(owner, tick);
        }
    }

    pub fn stop_chart(&self, owner: &mut T, tick: &mut Tick) {
        if let Some(chart) = self.chart(owner) {
            (chart.stop)(owner, tick);
        }
    }

    pub fn draw_chart(&self, owner: &T, screen: &mut Screen) {
        if let Some(chart) = self.chart(owner) {
            (chart.draw)(owner, screen);
        }
    }
}
