//! Saves that a game makes and loads by itself. They are part of its value, so tests and replays have them too, and
//! the runner only copies them to and from the player's folder.

use super::SaveError;
use crate::input::Input;
use crate::scene::Change;
use crate::{Belongings, Game, Tick};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;

/// A save slot that is not empty.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    bytes: Rc<[u8]>,
    label: Rc<Result<String, SaveError>>,
}

impl SaveSlot {
    /// The label that it was [saved](Tick::save_to) with, or why it cannot be loaded.
    pub fn label(&self) -> Result<&str, &SaveError> {
        self.label.as_deref()
    }

    /// The save, as [`Game::load`] takes it.
    pub fn bytes(&self) -> &Rc<[u8]> {
        &self.bytes
    }
}

#[derive(Clone, Default)]
pub(crate) struct SaveSlots {
    pub filled: BTreeMap<u8, SaveSlot>,
    to_save: Vec<(u8, String)>,
    to_load: Option<u8>,
}

impl SaveSlots {
    #[inline]
    pub fn is_asked(&self) -> bool {
        !self.to_save.is_empty() || self.to_load.is_some()
    }
}

/// Save slots, which are kept between runs. They need the game's [list of types](Game::saved_types).
impl Tick<'_> {
    /// Saves the game in a slot, with a label for menus to show.
    ///
    /// That happens at the end of the tick and before its scene changes, so "save and quit" works. To save a new
    /// level as it starts, call this in its `enter`. A pause menu, and all above it, is left out of the save.
    #[track_caller]
    pub fn save_to(&mut self, slot: u8, label: impl Display) {
        assert!(self.shared.config.saved.in_use, "{}", SaveError::NoList);
        self.shared.slots.to_save.push((slot, label.to_string()));
    }

    /// At the end of the tick, becomes the game in a slot. No hook runs, and [stored](Game::stored) values stay as
    /// they are. If the slot is empty or cannot be loaded the game goes on, and [`slot`](Self::slot) says why.
    pub fn load_from(&mut self, slot: u8) {
        self.shared.slots.to_load = Some(slot);
    }

    /// Empties a slot.
    pub fn erase_slot(&mut self, slot: u8) {
        self.shared.slots.filled.remove(&slot);
    }

    /// What is in a slot.
    pub fn slot(&self, slot: u8) -> Option<&SaveSlot> {
        self.shared.slots.filled.get(&slot)
    }
}

impl Game {
    /// The slots that are not empty, in order.
    pub fn slots(&self) -> impl Iterator<Item = (u8, &SaveSlot)> {
        self.shared.slots.filled.iter().map(|(&number, slot)| (number, slot))
    }

    /// Puts bytes in a slot, whether or not they are a good save.
    pub fn fill_slot(&mut self, slot: u8, bytes: impl Into<Rc<[u8]>>) {
        let bytes = bytes.into();
        let label = Rc::new(self.open_save(&bytes).map(|(label, _)| label));
        self.shared.slots.filled.insert(slot, SaveSlot { bytes, label });
    }

    #[cold]
    pub(crate) fn save_to_slots(&mut self) {
        for (slot, label) in std::mem::take(&mut self.shared.slots.to_save) {
            if !self.is_over() {
                let bytes = self.resumed().as_ref().unwrap_or(self).save_labelled(label);
                self.fill_slot(slot, bytes.unwrap_or_else(|cause| panic!("cannot save to slot {slot}: {cause}")));
            }
        }
    }

    /// If the game is paused, a copy with the pause menu and all above it closed.
    fn resumed(&self) -> Option<Self> {
        let [paused, _] = self.stack.stages.array_windows().find(|[_, above]| above.menu.is_pause)?;
        let mut copy = self.clone();
        copy.stack.apply(Change::PopAbove(paused.local.scene_id), &mut copy.shared, &Input::default());
        Some(copy)
    }

    /// The count of ticks goes on, as a recording and the rewind history go by it.
    #[cold]
    pub(crate) fn load_from_slot(&mut self) {
        let Some(slot) = self.shared.slots.to_load.take() else { return };
        let Some(SaveSlot { bytes, .. }) = self.shared.slots.filled.get(&slot).cloned() else { return };
        let (ticks, belongings) = (self.shared.ticks, Belongings::of(self));
        match self.load(&bytes) {
            Ok(()) => {
                self.shared.ticks = ticks;
                belongings.give_to(self).unwrap_or_else(|cause| panic!("cannot keep a stored value: {cause}"));
            }
            Err(cause) => _ = self.shared.slots.filled.insert(slot, SaveSlot { bytes, label: Rc::new(Err(cause)) }),
        }
    }
}
