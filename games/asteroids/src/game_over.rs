use crate::field::{BRIGHT, CENTER};
use crate::hud::Hud;
use crate::lettering;
use crate::teams::Teams;
use crate::title::Title;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::cmp::Reverse;

const TICKS_TO_INITIALS: u64 = 150;

/// The last rocks drift on, while each player with one of the ten best scores gives their initials.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GameOver {
    /// The scores that are still to be signed, the best last.
    unsigned: Vec<HighScoreScreen>,
}

impl Scene for GameOver {
    fn enter(&mut self, tick: &mut Tick) {
        tick.spawn_all(tick.data::<Teams>().current.rocks.clone());
        let mut players: Vec<_> = tick.data::<Teams>().players().map(|it| (it.score, it.seat.number)).collect();
        players.sort_by_key(|&(score, seat)| (Reverse(score), seat));
        for (score, seat) in players {
            let screen = HighScoreScreen::default().initials().player(seat).record(score, tick);
            if screen.place().is_some() {
                self.unsigned.insert(0, screen);
            }
        }
    }

    fn modules(&self, list: &mut Modules) {
        list.with(Hud);
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.now() >= TICKS_TO_INITIALS {
            match self.unsigned.pop() {
                Some(screen) => tick.push(screen),
                None => tick.switch(Title),
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        lettering::write(screen, "GAME OVER", vec2(CENTER.x, 170.0), 36.0, BRIGHT);
    }
}
