//! The parts that the player and the bosses are put together from.

mod health;
mod movement;
mod weapon;

pub use health::{Health, HealthChanged};
pub use movement::Movement;
pub use weapon::Weapon;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Player,
    Boss,
}
