//! The list of a game's types, under the names that saves know them by.

use super::SaveError;
use super::envelope::{from_cbor, to_cbor};
use crate::data::AnyData;
use crate::hooks::Kind;
use crate::scene::{AsModule, AsScene, Part, Role, Slot};
use crate::timers::{AnyLane, Lane, Message, Payload, Spawn};
use crate::world::{AnyColumn, Column};
use crate::{Actor, Module, Scene, Timer};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::any::{Any, TypeId};

/// What a type needs beyond `Clone` to be saved: `#[derive(Serialize, Deserialize)]`.
pub trait Saved: Clone + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + 'static> Saved for T {}

/// Every type that can be part of a game that saves, each under a name that must stay the same from release to release.
///
/// A type that is missing from the list is an error at its first use, so that a test finds it before a player does.
#[derive(Clone, Default)]
pub struct SavedTypes {
    pub(super) parts: Codecs<dyn Part>,
    pub(super) columns: Codecs<dyn AnyColumn>,
    pub(super) spawns: Codecs<dyn AnyLane>,
    pub(super) messages: Codecs<dyn AnyLane>,
    pub(super) data: Codecs<dyn AnyData>,
    migrations: Vec<Migration>,
    pub(super) in_use: bool,
    /// What [`Game::with`](crate::Game::with) was given, which may be before the list is.
    game_data: Vec<(TypeId, Kind)>,
}

impl SavedTypes {
    /// Lists a scene.
    #[track_caller]
    pub fn scene<T: Scene + Saved>(&mut self, name: &'static str) -> &mut Self {
        self.part::<T, AsScene>(name)
    }

    /// Lists a module.
    #[track_caller]
    pub fn module<T: Module + Saved>(&mut self, name: &'static str) -> &mut Self {
        self.part::<T, AsModule>(name)
    }

    /// Lists an actor.
    #[track_caller]
    pub fn actor<T: Actor + Saved>(&mut self, name: &'static str) -> &mut Self {
        self.columns.add::<Column<T>>(
            name,
            Holds(TypeId::of::<T>(), Layout::Rows),
            |column| to_cbor(&inside::<Column<T>>(column).rows),
            |value| Ok(Box::new(Column::<T>::new(from_cbor(value)?))),
        );
        add_lane::<T, Spawn<T>>(&mut self.spawns, name);
        self
    }

    /// Lists a type of [data](crate::Tick::data).
    #[track_caller]
    pub fn data<T: Saved>(&mut self, name: &'static str) -> &mut Self {
        let load = |value: &[u8]| Ok(Box::new(from_cbor::<T>(value)?) as _);
        self.data.add::<T>(name, Holds(TypeId::of::<T>(), Layout::One), |data| to_cbor(inside::<T>(data)), load);
        self
    }

    /// Lists a message that is [posted after a delay](crate::Tick::post_after). Others never outlast their tick.
    #[track_caller]
    pub fn message<T: Saved>(&mut self, name: &'static str) -> &mut Self {
        add_lane::<T, Message<T>>(&mut self.messages, name);
        self
    }

    /// Migrates old saves: what they hold under `old_name` is read as an `Old`, and made into a `New`.
    /// List `New` too, under a name of its own.
    ///
    /// A type that only gains a field needs none of this: mark the field `#[serde(default)]`.
    pub fn migrate<Old: DeserializeOwned, New: Saved + From<Old>>(&mut self, old_name: &'static str) -> &mut Self {
        self.migrations.push(Migration { old_name, new: TypeId::of::<New>(), convert: convert::<Old, New> });
        self
    }

    #[track_caller]
    fn part<T: Saved, R: Role<T>>(&mut self, name: &'static str) -> &mut Self {
        self.parts.add::<Slot<T, R>>(
            name,
            Holds(TypeId::of::<T>(), Layout::One),
            |part| to_cbor(&inside::<Slot<T, R>>(part).value),
            |value| Ok(Box::new(Slot::<T, R>::new(from_cbor(value)?))),
        );
        self
    }

    pub(crate) fn note_game_data(&mut self, holder: TypeId, kind: Kind) {
        self.game_data.push((holder, kind));
    }

    pub(crate) fn require_game_data(&self) {
        self.game_data.iter().for_each(|&(holder, kind)| self.require(holder, "data", || kind));
    }

    pub(crate) fn require_actor<T: Actor>(&self, kind: Kind) {
        self.require(TypeId::of::<Column<T>>(), "actor", || kind);
    }

    /// `holder` is the type that the game keeps a value of `kind` in, and `method` is the one that would list it.
    #[inline]
    pub(crate) fn require(&self, holder: TypeId, method: &str, kind: impl FnOnce() -> Kind) {
        let lanes = || self.spawns.has(holder) || self.messages.has(holder);
        if self.in_use && !(self.parts.has(holder) || self.columns.has(holder) || self.data.has(holder) || lanes()) {
            unlisted(method, kind().name);
        }
    }
}

#[cold]
fn unlisted(method: &str, name: &str) -> ! {
    let saved_as = name.to_lowercase();
    panic!("{name} is not in the game's list of saved types: add `.{method}::<{name}>({saved_as:?})` in `saves`")
}

#[track_caller]
fn add_lane<T: 'static, P: Payload + Saved>(lanes: &mut Codecs<dyn AnyLane>, name: &'static str) {
    let load = |value: &[u8]| Ok(Box::new(from_cbor::<Lane<P>>(value)?) as _);
    lanes.add::<Lane<P>>(name, Holds(TypeId::of::<T>(), Layout::Timers), |lane| to_cbor(inside::<Lane<P>>(lane)), load);
}

fn inside<T: 'static>(holder: &dyn Any) -> &T {
    holder.downcast_ref().expect("a codec is found by the type that it is for")
}

type Coded<T> = Result<T, String>;

#[derive(Clone)]
struct Migration {
    old_name: &'static str,
    new: TypeId,
    convert: fn(&[u8], Layout) -> Coded<Vec<u8>>,
}

/// Which of the game's types a codec is for, and how its values are laid out.
#[derive(Clone, Copy)]
struct Holds(TypeId, Layout);

#[derive(Clone, Copy)]
enum Layout {
    One,
    Rows,
    Timers,
}

fn convert<Old: DeserializeOwned, New: Serialize + From<Old>>(bytes: &[u8], layout: Layout) -> Coded<Vec<u8>> {
    match layout {
        Layout::One => to_cbor(&New::from(from_cbor(bytes)?)),
        Layout::Rows => to_cbor(&Vec::from_iter(from_cbor::<Vec<Old>>(bytes)?.into_iter().map(New::from))),
        Layout::Timers => {
            let old = from_cbor::<Vec<(Timer, Old)>>(bytes)?;
            to_cbor(&Vec::from_iter(old.into_iter().map(|(timer, old)| (timer, New::from(old)))))
        }
    }
}

/// A value of one of the game's types, as a save holds it.
#[derive(Serialize, Deserialize)]
pub(super) struct Named(pub String, pub ByteBuf);

pub(super) struct Codecs<Erased: ?Sized>(Vec<Codec<Erased>>);

struct Codec<Erased: ?Sized> {
    name: &'static str,
    holder: TypeId,
    holds: Holds,
    save: fn(&dyn Any) -> Coded<Vec<u8>>,
    load: fn(&[u8]) -> Coded<Box<Erased>>,
}

impl<Erased: ?Sized> Default for Codecs<Erased> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Erased: ?Sized> Clone for Codecs<Erased> {
    fn clone(&self) -> Self {
        Self(self.0.iter().map(|codec| Codec { ..*codec }).collect())
    }
}

impl<Erased: ?Sized> Codecs<Erased> {
    #[track_caller]
    fn add<Holder: 'static>(
        &mut self,
        name: &'static str,
        holds: Holds,
        save: fn(&dyn Any) -> Coded<Vec<u8>>,
        load: fn(&[u8]) -> Coded<Box<Erased>>,
    ) {
        let holder = TypeId::of::<Holder>();
        let clashes = self.0.iter().any(|codec| codec.name == name && codec.holder != holder);
        assert!(!clashes, "two saved types are both named `{name}`");
        self.0.push(Codec { name, holder, holds, save, load });
    }

    pub fn has(&self, holder: TypeId) -> bool {
        self.0.iter().any(|codec| codec.holder == holder)
    }

    pub fn save(&self, holder: &dyn Any) -> Result<Named, SaveError> {
        let codec = self.0.iter().find(|codec| codec.holder == holder.type_id()).ok_or(SaveError::NoList)?;
        let value = (codec.save)(holder).map_err(|cause| SaveError::BadValue { name: codec.name.into(), cause })?;
        Ok(Named(codec.name.into(), value.into()))
    }

    pub fn load(&self, Named(name, value): &Named, types: &SavedTypes) -> Result<Box<Erased>, SaveError> {
        let migrated = || {
            types.migrations.iter().filter(|migration| migration.old_name == name).find_map(|migration| {
                let codec = self.0.iter().find(|codec| codec.holds.0 == migration.new)?;
                Some((migration.convert)(value, codec.holds.1).and_then(|value| (codec.load)(&value)))
            })
        };
        let loaded = self.0.iter().find(|codec| codec.name == name).map(|codec| (codec.load)(value)).or_else(migrated);
        let loaded = loaded.ok_or_else(|| SaveError::UnknownType(name.clone()))?;
        loaded.map_err(|cause| SaveError::BadValue { name: name.clone(), cause })
    }
}
