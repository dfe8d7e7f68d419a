//! Moving a box against a grid.

use crate::math::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// The most cells that one move crosses along an axis.
const FURTHEST: f32 = 4096.0;

/// What a moving box meets in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Solidity {
    /// Nothing.
    #[default]
    Open,
    /// A platform along the top edge, which stops only what comes down on it.
    OneWay,
    /// A block.
    Solid,
}

/// The sides of a box that were stopped in a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Bumps {
    pub floor: bool,
    pub ceiling: bool,
    pub left: bool,
    pub right: bool,
}

pub(super) fn slide(
    at: &mut Vec2,
    size: Vec2,
    velocity: &mut Vec2,
    tile_size: Vec2,
    solidity: impl Fn(IVec2) -> Solidity,
) -> Bumps {
    let mut bumps = Bumps::default();
    if !(at.is_finite() && size.is_finite() && velocity.is_finite() && tile_size.min_element() > 0.0) {
        return bumps;
    }
    let motion = velocity.clamp(-FURTHEST * tile_size, FURTHEST * tile_size);
    // Moving across and then down is true to a straight line only in steps of a cell or less.
    let steps = (motion / tile_size).abs().max_element().ceil();
    let mut step = motion / steps;
    for _ in 0..steps as u32 {
        for axis in [0, 1] {
            if step[axis] != 0.0 && advance(at, size, axis, step[axis], tile_size, &solidity) {
                let sides = [[&mut bumps.left, &mut bumps.right], [&mut bumps.ceiling, &mut bumps.floor]];
                *sides[axis][usize::from(step[axis] > 0.0)] = true;
                (step[axis], velocity[axis]) = (0.0, 0.0);
            }
        }
    }
    bumps
}

/// Moves along one axis, and says whether something stopped the move.
fn advance(at: &mut Vec2, size: Vec2, axis: usize, by: f32, tile: Vec2, solidity: impl Fn(IVec2) -> Solidity) -> bool {
    // Rounding may leave a flush box a hair inside a cell. An overlap this thin counts as none.
    let hair = (at.abs() + size).max(Vec2::splat(4096.0)) * 2.0 * f32::EPSILON;
    let across = 1 - axis;
    let first = ((at[across] + hair[across]) / tile[across]).floor() as i32;
    let last = (((at[across] + size[across] - hair[across]) / tile[across]).floor() as i32).max(first);
    let weakest = if axis == 1 && by > 0.0 { Solidity::OneWay } else { Solidity::Solid };

    let (sign, lead) = if by > 0.0 { (1.0, size[axis]) } else { (-1.0, 0.0) };
    let edge = at[axis] + lead;
    // The grid line that the leading edge is on or comes to next. A step can just reach the one after, too.
    let next = sign * ((sign * edge - hair[axis]) / tile[axis]).ceil();
    for line in [next, next + sign] {
        if sign * (line * tile[axis] - edge) > by.abs() {
            break;
        }
        let beyond = if by > 0.0 { line } else { line - 1.0 } as i32;
        let cell = |other| if axis == 0 { IVec2::new(beyond, other) } else { IVec2::new(other, beyond) };
        if (first..=last).any(|other| solidity(cell(other)) >= weakest) {
            at[axis] = line * tile[axis] - lead;
            return true;
        }
    }
    at[axis] += by;
    false
}
