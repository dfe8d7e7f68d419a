//! What outlasts a turn: each player's score, lives and field.

use crate::invader::Invader;
use crate::rack::Rack;
use crate::shield::Shield;
use crate::sounds;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// The switches inside the cabinet.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Cabinet {
    pub lives: u32,
    pub extra_life_at: u32,
}

impl Default for Cabinet {
    fn default() -> Self {
        Self { lives: 3, extra_life_at: 1500 }
    }
}

/// What a player leaves behind as the turn passes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Field {
    pub rack: Rack,
    pub invaders: Vec<Invader>,
    pub shields: Vec<Shield>,
}

impl Field {
    pub fn of_wave(wave: u32) -> Self {
        Self { rack: Rack::of_wave(wave), invaders: Invader::whole_rack(), shields: Shield::all() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub score: u32,
    /// Counting the cannon in play.
    pub lives: u32,
    /// Gone once it is awarded.
    extra_life_at: Option<u32>,
    pub wave: u32,
    pub field: Field,
}

impl Player {
    pub fn start_next_wave(&mut self) {
        self.wave += 1;
        self.field = Field::of_wave(self.wave);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Players {
    pub all: Vec<Player>,
    pub turn: usize,
    /// The robot plays, for no score.
    pub is_demo: bool,
}

impl Default for Players {
    fn default() -> Self {
        Self::new(1, Cabinet::default())
    }
}

impl Players {
    pub fn new(count: usize, cabinet: Cabinet) -> Self {
        let Cabinet { lives, extra_life_at } = cabinet;
        let (lives, extra_life_at) = (lives.clamp(3, 6), Some(extra_life_at));
        let player = Player { score: 0, lives, extra_life_at, wave: 1, field: Field::of_wave(1) };
        Self { all: vec![player; count], turn: 0, is_demo: false }
    }

    pub fn current(&self) -> &Player {
        &self.all[self.turn]
    }

    pub fn current_mut(&mut self) -> &mut Player {
        &mut self.all[self.turn]
    }

    /// The other player, unless there is none or they are out.
    pub fn waiting(&self) -> Option<usize> {
        (0..self.all.len()).find(|&other| other != self.turn && self.all[other].lives > 0)
    }
}

pub fn score(points: u32, tick: &mut Tick) {
    let players = tick.data_mut::<Players>();
    if players.is_demo {
        return;
    }
    let player = players.current_mut();
    player.score += points;
    if player.extra_life_at.take_if(|at| player.score >= *at).is_some() {
        player.lives += 1;
        tick.play(sounds::EXTRA_LIFE);
    }
}
