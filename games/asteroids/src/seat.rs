use crate::field::{AMBER, BRIGHT, CENTER};
use serde::{Deserialize, Serialize};
use statecade::input::Controls;
use statecade::prelude::*;

/// Whose ship, shot or score something is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// 0 for the first player.
    pub number: usize,
    /// Whether the other player is on the field at the same time.
    pub has_partner: bool,
}

impl Seat {
    /// Teams who take turns share all the controls, as at a cabinet.
    pub fn controls<'a>(self, tick: &'a Tick) -> Controls<'a> {
        if self.has_partner { tick.player(self.number) } else { tick.anyone() }
    }

    /// Where its ships appear.
    pub fn launch_pad(self) -> Vec2 {
        if self.has_partner { CENTER + self.side() * 48.0 } else { CENTER }
    }

    /// Where its score is shown.
    pub fn scoreboard(self) -> Vec2 {
        vec2(CENTER.x, 40.0) + self.side() * 332.0
    }

    pub fn color(self) -> Color {
        if self.has_partner && self.number > 0 { AMBER } else { BRIGHT }
    }

    fn side(self) -> Vec2 {
        if self.number == 0 { Vec2::NEG_X } else { Vec2::X }
    }
}
