//! The objects of W7 and W8.

use super::Tally;
use bevy_ecs::component::Component;

#[derive(Clone, Copy, Component)]
pub struct Pos(pub [f32; 2]);

#[derive(Clone, Copy, Component)]
pub struct Vel(pub [f32; 2]);

/// The 16 bytes particular to each of the four types of object.
#[derive(Clone, Copy, Component)]
pub struct Data<const KIND: usize>(pub [u32; 4]);

/// Runs `$body` with `$k` as a constant equal to `$kind`.
macro_rules! with_kind {
    ($kind:expr, $k:ident => $body:expr) => {
        match $kind {
            0 => {
                const $k: usize = 0;
                $body
            }
            1 => {
                const $k: usize = 1;
                $body
            }
            2 => {
                const $k: usize = 2;
                $body
            }
            _ => {
                const $k: usize = 3;
                $body
            }
        }
    };
}

pub(super) use with_kind;

#[derive(Clone, Copy)]
pub struct Object {
    pub pos: Pos,
    pub vel: Vel,
    pub data: [u32; 4],
}

impl Object {
    pub fn numbered(n: u32) -> Self {
        Self {
            pos: Pos([(n % 1024) as f32, (n / 1024) as f32]),
            vel: Vel([(n % 5) as f32 - 2.0, (n % 7) as f32 - 3.0]),
            data: [n; 4],
        }
    }
}

#[inline]
pub fn advance(pos: &mut Pos, vel: &Vel) {
    pos.0 = [pos.0[0] + vel.0[0], pos.0[1] + vel.0[1]];
}

pub fn count(tally: &mut Tally, pos: &Pos, data: &[u32; 4]) {
    tally.add(pos.0[0].to_bits() ^ pos.0[1].to_bits().rotate_left(16), data[0]);
}
