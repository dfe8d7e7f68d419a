//! Points, rows, level and time.

use crate::rules::{Locked, Spin};
use crate::setup::{Mode, Setup};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

pub const TIME_LIMIT: u32 = 2 * 60 * 60;

/// How the game under way stands, or how the last one ended.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Score {
    pub setup: Setup,
    pub points: u32,
    pub rows: u32,
    pub ticks: u32,
}

impl Score {
    pub fn level(&self) -> u32 {
        let level = self.setup.level.clamp(1, 15).max(1 + self.rows / 10);
        match self.setup.mode {
            Mode::Marathon if self.setup.endless => level,
            Mode::Marathon => level.min(15),
            Mode::Sprint | Mode::Timed => 1,
        }
    }

    pub fn rows_to_win(&self) -> Option<u32> {
        match self.setup.mode {
            Mode::Marathon if !self.setup.endless => Some(150),
            Mode::Sprint => Some(40),
            _ => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.rows_to_win().is_some_and(|goal| self.rows >= goal)
            || self.setup.mode == Mode::Timed && self.ticks >= TIME_LIMIT
    }

    pub fn show(&self, watch: &mut Watch) {
        watch.show("score", self.points);
        watch.show("rows", self.rows);
        watch.show("level", self.level());
    }
}

/// What a lock earned. The [`Score`] has it already.
pub struct Scored {
    pub lock: Locked,
    pub points: u32,
    pub back_to_back: bool,
    /// The clearing locks in a row before this one.
    pub combo: u32,
    pub levelled_up: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scoring {
    last_clear_was_difficult: bool,
    clears_in_a_row: u32,
}

impl Scoring {
    fn score(&mut self, lock: &Locked, tick: &mut Tick) {
        let rows = lock.cleared.len();
        let difficult = rows == 4 || rows > 0 && lock.spin.is_some();
        let back_to_back = difficult && self.last_clear_was_difficult;
        if rows > 0 {
            self.last_clear_was_difficult = difficult;
        }
        self.clears_in_a_row = if rows > 0 { self.clears_in_a_row + 1 } else { 0 };
        let combo = self.clears_in_a_row.saturating_sub(1);

        let figure = match lock.spin {
            None => [0, 100, 300, 500, 800][rows],
            Some(Spin::Mini) => [100, 200, 400][rows],
            Some(Spin::Full) => [400, 800, 1200, 1600][rows],
        };
        let extra = [0, 800, 1200, 1800, if back_to_back { 3200 } else { 2000 }][rows];
        let points = if back_to_back { figure * 3 / 2 } else { figure }
            + if lock.emptied_the_well { extra } else { 0 }
            + 50 * combo;

        let score = tick.data_mut::<Score>();
        let level = score.level();
        score.points += points * level;
        score.rows += rows as u32;
        let levelled_up = score.level() > level;
        tick.post(Scored { lock: lock.clone(), points: points * level, back_to_back, combo, levelled_up });
    }
}

impl Module for Scoring {
    fn interactions(on: &mut Interactions<Self>) {
        on.message(Self::score);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.data::<Score>().show(watch);
    }
}
