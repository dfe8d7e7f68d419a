//! How a fight went.

use crate::fight::{Difficulty, Fight};
use crate::look::{self, AMBER, AQUA, DUSK, EMBER, NIGHT};
use crate::sounds;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    difficulty: Difficulty,
    score: u32,
    pub won: bool,
    /// Until the player has put a name to it.
    high_score: Option<HighScoreScreen>,
}

impl Verdict {
    pub fn new(difficulty: Difficulty, score: u32, won: bool, tick: &mut Tick) -> Self {
        let table = HighScoreScreen::of(difficulty.name()).record(score, tick);
        Self { difficulty, score, won, high_score: table.place().is_some().then_some(table) }
    }
}

impl Scene for Verdict {
    fn enter(&mut self, tick: &mut Tick) {
        tick.play(if self.won { sounds::VICTORY } else { sounds::DEFEAT });
    }

    fn beneath(&self) -> Beneath {
        Beneath::Frozen
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        menu.center(vec2(240.0, 196.0));
        if let Some(table) = self.high_score.take_if(|_| menu.button("ENTER YOUR NAME")) {
            tick.push(table);
        }
        if menu.button("AGAIN") {
            tick.fade(16).reset(Fight::new(self.difficulty, 0));
        }
        if menu.button("TITLE") || menu.cancelled() {
            tick.fade(16).restart();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect(screen.bounds(), NIGHT.alpha(0.7));
        let (verdict, color) = if self.won { ("VICTORY", AQUA) } else { ("DEFEAT", EMBER) };
        look::headline(screen, verdict, vec2(240.0, 62.0), 6.0, color);
        screen.text(format_args!("{:06}", self.score), vec2(240.0, 112.0)).centered().scale(2.0);
        let (best, at) = (screen.data::<HighScores>().of(self.difficulty.name()).best(), vec2(240.0, 134.0));
        match self.high_score.as_ref().and_then(HighScoreScreen::place) {
            Some(place) => screen.text(format_args!("HIGH SCORE: PLACE {}", place + 1), at).centered().color(AMBER),
            None => screen.text(format_args!("BEST {best:06}"), at).centered().color(DUSK),
        };
    }
}
