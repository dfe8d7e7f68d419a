use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// A scene that lists the [save slots](Tick::save_to), to save in one or to load one. Push it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SlotsScreen {
    slots: u8,
    /// What to call the save, unless this is for loading.
    label: Option<String>,
    /// A slot that is not empty, while the player is asked whether to replace it.
    asking: Option<u8>,
    chosen: Option<u8>,
}

impl SlotsScreen {
    /// One that saves the game under this label. It asks before it replaces a save.
    pub fn save(label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..Self::load() }
    }

    /// One that loads.
    pub fn load() -> Self {
        Self { slots: 3, label: None, asking: None, chosen: None }
    }

    /// Offers the slots from 1 to `slots`. The default is 3.
    pub fn slots(self, slots: u8) -> Self {
        Self { slots, ..self }
    }

    fn save_in(&mut self, slot: u8, tick: &mut Tick) {
        self.chosen = Some(slot);
        tick.pop();
    }

    fn ask(&mut self, slot: u8, menu: &mut Menu, tick: &mut Tick) {
        menu.title(format_args!("Replace slot {slot}?"));
        if menu.button("No") || menu.cancelled() {
            self.asking = None;
        }
        if menu.button("Yes") {
            self.save_in(slot, tick);
        }
    }
}

impl Scene for SlotsScreen {
    fn beneath(&self) -> Beneath {
        Beneath::Frozen
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        if let Some(slot) = self.asking {
            return self.ask(slot, menu, tick);
        }
        let is_saving = self.label.is_some();
        menu.title(if is_saving { "Save" } else { "Load" });
        for slot in 1..=self.slots {
            let (name, found) = (format_args!("Slot {slot}"), tick.slot(slot).map(|save| save.label()));
            let shown = found.map_or("Empty", |label| label.unwrap_or("Cannot be loaded"));
            if !is_saving && !matches!(found, Some(Ok(_))) {
                menu.label_showing(name, shown);
            } else if menu.button_showing(name, shown) {
                match (is_saving, found) {
                    (false, _) => tick.load_from(slot),
                    (true, None) => self.save_in(slot, tick),
                    (true, Some(_)) => self.asking = Some(slot),
                }
            }
        }
        if menu.button("Back") || menu.cancelled() {
            tick.pop();
        }
        if self.asking.is_some() {
            menu.select(0);
        }
    }

    // It saves as it goes, so that it is not in the save itself.
    fn exit(&mut self, tick: &mut Tick) {
        if let (Some(slot), Some(label)) = (self.chosen, &self.label) {
            tick.save_to(slot, label);
        }
    }
}
