//! Keeps a game's save slots in the player's folder, as `slot-N.save`.

use super::{disk::read_bytes, notice};
use crate::{Game, MAX_SAVE_BYTES};
use statecade_platform::files;
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(super) struct SlotFiles {
    folder: PathBuf,
    /// What each file holds.
    known: BTreeMap<u8, Rc<[u8]>>,
    has_failed: bool,
}

impl SlotFiles {
    /// Fills `game`'s slots. A file that is no good fills its slot too, so that a menu can say what is wrong with it.
    pub fn open(folder: &Path, game: &mut Game) -> Self {
        let mut slots = Self { folder: folder.into(), known: BTreeMap::new(), has_failed: false };
        for slot in 0..=u8::MAX {
            let path = slots.path(slot);
            let bytes: Rc<[u8]> = match read_bytes(&path, MAX_SAVE_BYTES) {
                Ok(bytes) => bytes.into(),
                Err(cause) if cause.kind() == ErrorKind::NotFound || !path.exists() => continue,
                Err(cause) => {
                    notice(format_args!("warning: cannot read {}: {cause}", path.display()));
                    Rc::default()
                }
            };
            game.fill_slot(slot, bytes.clone());
            slots.known.insert(slot, bytes);
        }
        slots
    }

    /// After a failure it does nothing until it is asked to `retry`.
    pub fn write_changes(&mut self, game: &Game, retry: bool) {
        let now = || game.slots().map(|(number, slot)| (number, slot.bytes()));
        let address = |(number, bytes): (u8, &Rc<[u8]>)| (number, bytes.as_ptr());
        let is_same = now().map(address).eq(self.known.iter().map(|(&number, bytes)| address((number, bytes))));
        if is_same || self.has_failed && !retry {
            return;
        }
        let (now, had_failed) = (BTreeMap::from_iter(now()), std::mem::take(&mut self.has_failed));
        for slot in BTreeSet::from_iter(now.keys().chain(self.known.keys()).copied()) {
            if let Err(cause) = self.write(slot, now.get(&slot).copied()) {
                self.has_failed = true;
                if !had_failed {
                    notice(format_args!("warning: cannot write {}: {cause}", self.path(slot).display()));
                }
            }
        }
    }

    fn write(&mut self, slot: u8, bytes: Option<&Rc<[u8]>>) -> std::io::Result<()> {
        let Some(bytes) = bytes else {
            self.known.remove(&slot);
            return files::remove(&self.path(slot));
        };
        if self.known.get(&slot) != Some(bytes) {
            files::write_atomically(&self.path(slot), bytes)?;
        }
        self.known.insert(slot, bytes.clone());
        Ok(())
    }

    fn path(&self, slot: u8) -> PathBuf {
        self.folder.join(format!("slot-{slot}.save"))
    }
}
