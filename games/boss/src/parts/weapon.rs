use serde::{Deserialize, Serialize};
use statecade::prelude::*;

/// Fires a fan of shots, and takes a while to reload.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Weapon {
    count: u32,
    /// The angle between neighbours.
    gap: f32,
    speed: f32,
    reload: u32,
    ready_at: u64,
}

impl Weapon {
    pub const fn fan(count: u32, gap: f32, speed: f32, reload: u32) -> Self {
        Self { count, gap, speed, reload, ready_at: 0 }
    }

    pub const fn ring(count: u32, speed: f32, reload: u32) -> Self {
        Self::fan(count, TAU / count as f32, speed, reload)
    }

    /// The same weapon, with a whole reload to go.
    pub fn unloaded(self, tick: &Tick) -> Self {
        Self { ready_at: tick.now() + u64::from(self.reload), ..self }
    }

    /// From 0 just after firing, to 1 when it is ready.
    pub fn charge(self, now: u64) -> f32 {
        1.0 - self.ready_at.saturating_sub(now) as f32 / self.reload as f32
    }

    /// The velocity of each shot, if it is ready.
    pub fn fire(&mut self, aim: f32, tick: &Tick) -> Option<impl Iterator<Item = Vec2> + use<>> {
        let Self { count, gap, speed, ready_at, .. } = *self;
        (tick.now() >= ready_at).then(|| {
            *self = self.unloaded(tick);
            (0..count).map(move |shot| polar(speed, aim + gap * (shot as f32 - (count - 1) as f32 / 2.0)))
        })
    }
}
