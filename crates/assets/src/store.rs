//! The loaded assets, shared by the whole process.
//!
//! Contents are never freed. That lets a handle be a plain name and lend them out without a lock or a count.

use crate::file::tidy;
use crate::folders::Stamp;
use crate::{Error, File, Load};
use std::any::{Any, TypeId};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

type Contents = &'static (dyn Any + Send + Sync);
type Entries = BTreeMap<TypeId, BTreeMap<String, Entry>>;

struct Entry {
    contents: Contents,
    stamps: Vec<Stamp>,
    load: fn(&str) -> Result<Entry, Error>,
}

#[derive(Clone, Copy)]
struct Recent {
    name: &'static str,
    contents: Contents,
    reloads: u32,
}

const RECENT_BITS: u32 = 8;

static ENTRIES: Mutex<Entries> = Mutex::new(BTreeMap::new());
static RELOADS: AtomicU32 = AtomicU32::new(0);

thread_local! {
    /// Spares most look-ups the lock and the comparing of text. The address of the name picks the slot.
    static RECENT: [Cell<Option<Recent>>; 1 << RECENT_BITS] = const { [const { Cell::new(None) }; 1 << RECENT_BITS] };
}

fn entries() -> MutexGuard<'static, Entries> {
    ENTRIES.lock().unwrap_or_else(PoisonError::into_inner)
}

#[inline]
pub(crate) fn get<T: Load>(name: &'static str) -> Result<&'static T, Error> {
    // One file may be loaded as two types, as an Aseprite file is; their sizes nearly always part them.
    let key = name.as_ptr().addr() as u64 ^ (size_of::<T>() as u64) << 32;
    let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_BITS)) as usize;
    let reloads = RELOADS.load(Ordering::Acquire);
    if let Some(recent) = RECENT.with(|recent| recent[slot].get())
        && std::ptr::eq(recent.name, name)
        && recent.reloads == reloads
        && let Some(contents) = recent.contents.downcast_ref()
    {
        return Ok(contents);
    }
    let contents = find(name, TypeId::of::<T>(), load::<T>)?;
    RECENT.with(|recent| recent[slot].set(Some(Recent { name, contents, reloads })));
    Ok(contents.downcast_ref().expect("entries are filed by type"))
}

#[cold]
fn find(name: &str, kind: TypeId, load: fn(&str) -> Result<Entry, Error>) -> Result<Contents, Error> {
    let known = |name: &str| Some(entries().get(&kind)?.get(name)?.contents);
    if let Some(contents) = known(name) {
        return Ok(contents);
    }
    let name = tidy(name)?;
    if let Some(contents) = known(&name) {
        return Ok(contents);
    }
    // The lock is not held while loading, since a loader may use other assets.
    let entry = load(&name)?;
    Ok(entries().entry(kind).or_default().entry(name).or_insert(entry).contents)
}

fn load<T: Load>(name: &str) -> Result<Entry, Error> {
    let file = File::open(name)?;
    // Some libraries panic on a damaged file, and one that an editor has half saved must not end the game.
    let loaded = catch_unwind(AssertUnwindSafe(|| T::load(&file))).unwrap_or_else(|_| Err("it is damaged".into()));
    let contents = loaded.map_err(|cause| file.error(cause))?;
    Ok(Entry { contents: Box::leak(Box::new(contents)), stamps: file.into_stamps(), load: load::<T> })
}

/// Loads again each asset whose file has changed on disk. Call it between ticks; a window does so in a debug build.
///
/// A file that is now bad keeps its old contents, and its error is returned, once.
pub fn reload_changed() -> Vec<Error> {
    let mut changed = Vec::new();
    for (kind, named) in entries().iter_mut() {
        for (name, entry) in named {
            if entry.stamps.iter_mut().map(Stamp::refresh).filter(|changed| *changed).count() > 0 {
                changed.push((*kind, name.clone(), entry.load));
            }
        }
    }
    let mut errors = Vec::new();
    for (kind, name, load) in changed {
        match load(&name) {
            Ok(entry) => {
                entries().entry(kind).or_default().insert(name, entry);
                RELOADS.fetch_add(1, Ordering::Release);
            }
            Err(error) => errors.push(error),
        }
    }
    errors
}
