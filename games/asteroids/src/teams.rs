//! What outlasts a turn. During one, the actors hold the truth about the team whose turn it is.

use crate::heartbeat::Heartbeat;
use crate::rock::Rock;
use crate::saucer_maker::{FIRST_GAP, SaucerMaker};
use crate::score::ScoreKeeper;
use crate::seat::Seat;
use crate::ship::POINTING_UP;
use crate::ship_maker::ShipMaker;
use crate::wave_maker::WaveMaker;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// The switches inside the cabinet.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Cabinet {
    pub ships: u32,
}

impl Default for Cabinet {
    fn default() -> Self {
        Self { ships: 3 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Alone,
    /// Two players, each with their own rocks.
    ByTurns,
    /// Two ships at once, among the same rocks.
    Together,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub score: u32,
    pub ships: u32,
    pub heading: u8,
}

/// One field, and the one or two players on it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Team {
    pub players: Vec<Player>,
    pub has_played: bool,
    pub wave: u32,
    pub gap: u32,
    pub heartbeat: Heartbeat,
    pub rocks: Vec<Rock>,
}

impl Team {
    /// Spawns the actors that carry on this team's game.
    pub fn set_out(self, tick: &mut Tick) {
        for player in self.players {
            tick.spawn(ScoreKeeper { seat: player.seat, score: player.score });
            tick.spawn(ShipMaker::new(player, !self.has_played));
        }
        tick.spawn(WaveMaker::new(self.wave));
        tick.spawn(SaucerMaker::new(self.gap));
        tick.spawn(self.heartbeat);
        tick.spawn_all(self.rocks);
    }

    /// The opposite of [`set_out`](Self::set_out).
    pub fn gather(tick: &Tick) -> Option<Self> {
        Some(Self {
            players: on_the_field(tick).collect(),
            has_played: true,
            wave: tick.find::<WaveMaker>()?.wave,
            gap: tick.find::<SaucerMaker>()?.gap,
            heartbeat: Heartbeat::clone(&*tick.find()?),
            rocks: tick.actors::<Rock>().map(|rock| Rock::clone(&rock)).collect(),
        })
    }

    pub fn is_out(&self) -> bool {
        self.players.iter().all(|player| player.ships == 0)
    }
}

/// The players whose turn it is, as they now stand.
pub fn on_the_field<'a>(look: impl Look<'a> + Copy) -> impl Iterator<Item = Player> {
    look.actors::<ScoreKeeper>().zip(look.actors::<ShipMaker>()).map(|(keeper, maker)| Player {
        seat: keeper.seat,
        score: keeper.score,
        ships: maker.ships,
        heading: maker.heading,
    })
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Teams {
    pub current: Team,
    pub other: Option<Team>,
}

impl Default for Teams {
    fn default() -> Self {
        Self::new(Mode::Alone, Cabinet::default())
    }
}

impl Teams {
    pub fn new(mode: Mode, cabinet: Cabinet) -> Self {
        let (ships, has_partner) = (cabinet.ships.clamp(3, 4), mode == Mode::Together);
        let player = |number| Player { seat: Seat { number, has_partner }, score: 0, ships, heading: POINTING_UP };
        let team = |seats: &[usize]| Team {
            players: seats.iter().copied().map(player).collect(),
            gap: FIRST_GAP,
            ..Team::default()
        };
        match mode {
            Mode::Alone => Self { current: team(&[0]), other: None },
            Mode::ByTurns => Self { current: team(&[0]), other: Some(team(&[1])) },
            Mode::Together => Self { current: team(&[0, 1]), other: None },
        }
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.current).chain(&self.other).flat_map(|team| &team.players)
    }

    /// Gives the turn to the other team if it has a ship, and says whether it had.
    pub fn pass_turn(&mut self) -> bool {
        let other = self.other.as_mut().filter(|other| !other.is_out());
        other.map(|other| std::mem::swap(other, &mut self.current)).is_some()
    }
}
