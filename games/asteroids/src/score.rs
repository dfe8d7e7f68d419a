use crate::seat::Seat;
use crate::{lettering, speaker};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const EXTRA_SHIP_EVERY: u32 = 10_000;

/// Who has earned them, if anyone, and how many.
pub struct Points(pub Option<Seat>, pub u32);
pub struct ExtraShip(pub Seat);

/// Adds up one player's points. Where there is none, as in the attract mode, nothing scores.
#[derive(Clone, Serialize, Deserialize)]
pub struct ScoreKeeper {
    pub seat: Seat,
    pub score: u32,
}

/// The best score of those on the field, which is what saucers go by.
pub fn best(tick: &Tick) -> u32 {
    tick.actors::<ScoreKeeper>().map(|keeper| keeper.score).max().unwrap_or(0)
}

pub fn draw(screen: &mut Screen, seat: Seat, score: u32, color: Color) {
    lettering::write(screen, format_args!("{score:02}"), seat.scoreboard(), 27.0, color);
}

impl ScoreKeeper {
    fn add(&mut self, &Points(scorer, points): &Points, tick: &mut Tick) {
        if scorer != Some(self.seat) {
            return;
        }
        let before = self.score;
        self.score = before.saturating_add(points);
        for _ in before / EXTRA_SHIP_EVERY..self.score / EXTRA_SHIP_EVERY {
            tick.post(ExtraShip(self.seat));
            tick.post(speaker::EXTRA_SHIP);
        }
    }
}

impl Actor for ScoreKeeper {
    fn interactions(on: &mut Interactions<Self>) {
        on.message(Self::add);
    }

    fn draw(&self, screen: &mut Screen) {
        draw(screen, self.seat, self.score, self.seat.color());
    }
}
