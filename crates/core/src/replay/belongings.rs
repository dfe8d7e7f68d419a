use crate::{Game, StoredError};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// What is the player's and not the run's: the [stored](Game::stored) values, settings and scores among them, and the
/// [save slots](crate::Tick::save_to). Carry them across a load or a rewind, so that the player loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Belongings {
    /// Each by its name, as TOML.
    stored: Vec<(String, String)>,
    slots: Vec<(u8, ByteBuf)>,
}

impl Belongings {
    /// What `game` has now. A value that TOML cannot hold is left out, as it never outlives a run.
    pub fn of(game: &Game) -> Self {
        let stored = game.stored_values().iter();
        Self {
            stored: stored.filter_map(|value| Some((value.name.into(), value.to_toml(game).ok()?))).collect(),
            slots: game.slots().map(|(number, slot)| (number, slot.bytes().to_vec().into())).collect(),
        }
    }

    /// Gives them to `game` in place of its own. Values that it does not store are ignored.
    pub fn give_to(&self, game: &mut Game) -> Result<(), StoredError> {
        for stored in game.stored_values().to_vec() {
            let Some((name, text)) = self.stored.iter().find(|(name, _)| name == stored.name) else { continue };
            stored.load_toml(game, text).map_err(|cause| StoredError::Invalid(format!("{name}: {cause}")))?;
        }
        game.shared.slots.filled.clear();
        self.slots.iter().for_each(|(number, bytes)| game.fill_slot(*number, &bytes[..]));
        Ok(())
    }
}
