use crate::field::{BRIGHT, CENTER};
use crate::hud::Hud;
use crate::lettering;
use crate::teams::Teams;
use crate::title::Title;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const TICKS_TO_INITIALS: u64 = 150;

/// The last rocks drift on, while each player with one of the ten best scores gives their initials.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GameOver {
    /// The first seat whose score is still to be entered.
    seat: usize,
    initials: String,
}

impl GameOver {
    /// The seat and score of the next player to ask.
    fn next_entry(&self, tick: &Tick) -> Option<(usize, u32)> {
        let entries = tick.data::<Teams>().players().map(|player| (player.seat.number, player.score));
        entries.filter(|&(seat, score)| seat >= self.seat && tick.data::<HighScores>().rank(score).is_some()).min()
    }
}

impl Scene for GameOver {
    fn enter(&mut self, tick: &mut Tick) {
        tick.spawn_all(tick.data::<Teams>().current.rocks.clone());
    }

    fn modules(&self, list: &mut Modules) {
        list.with(Hud);
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.now() >= TICKS_TO_INITIALS && self.next_entry(tick).is_none() {
            tick.switch(Title);
        }
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        let Some((seat, score)) = self.next_entry(tick).filter(|_| tick.now() >= TICKS_TO_INITIALS) else { return };
        menu.center(CENTER + vec2(0.0, 60.0));
        menu.title(format_args!("PLAYER {}: ONE OF THE TEN BEST", seat + 1));
        menu.label("PRESS ENTER TO SIGN");
        if menu.text("YOUR INITIALS", &mut self.initials, 3) {
            tick.data_mut::<HighScores>().add(std::mem::take(&mut self.initials).to_ascii_uppercase(), score);
            self.seat = seat + 1;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        lettering::write(screen, "GAME OVER", vec2(CENTER.x, 170.0), 36.0, BRIGHT);
    }
}
