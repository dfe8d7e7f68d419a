use super::Locked;
use crate::board::{self, Board};
use crate::piece::Kind;
use crate::{HOLD, art, hud, sounds};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Swaps the falling piece for the one put away before, once between locks.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hold {
    held: Option<Kind>,
    used: bool,
}

impl Module for Hold {
    fn update(&mut self, tick: &mut Tick) {
        let Board { falling: Some(falling), .. } = tick.data() else { return };
        if tick.pressed(HOLD) && !self.used {
            self.used = true;
            let next = self.held.replace(falling.piece.kind).unwrap_or_else(|| board::deal(tick));
            board::spawn(next, tick);
            tick.play(sounds::HOLD);
        }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<Locked>(|hold, _, _| hold.used = false);
    }

    fn draw(&self, screen: &mut Screen) {
        if let Some(kind) = self.held {
            art::piece(screen, kind, hud::HELD, if self.used { art::SPENT } else { art::color(kind) });
        }
    }
}
