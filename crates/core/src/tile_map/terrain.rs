//! What every kind of map can do, once it says which cells are solid.

use super::movement::slide;
use super::{Bumps, Solidity};
use crate::math::{IVec2, Rect, Vec2, vec2};

/// Cells that may be solid: a [`TileMap`](super::TileMap), a [`Grid`](super::Grid), or a world of the game's own making.
pub trait Terrain {
    /// The box that it fills, in pixels.
    fn bounds(&self) -> Rect;

    /// The size of one cell.
    fn tile_size(&self) -> Vec2;

    /// What a moving box meets in this cell.
    fn solidity(&self, cell: IVec2) -> Solidity;

    /// The column and row that hold this place.
    fn cell_at(&self, place: Vec2) -> IVec2 {
        (place / self.tile_size()).floor().as_ivec2()
    }

    /// The box that a cell fills.
    fn cell_bounds(&self, cell: IVec2) -> Rect {
        Rect::new(cell.as_vec2() * self.tile_size(), self.tile_size())
    }

    /// Moves a box by `velocity`.
    ///
    /// It stops flush with what it meets and slides along it, and the part of `velocity` that was stopped becomes 0.
    /// No speed carries it through a tile. Only cells that it moves into can stop it, so a box in a wall can walk out.
    fn slide(&self, top_left: &mut Vec2, size: Vec2, velocity: &mut Vec2) -> Bumps {
        slide(top_left, size, velocity, self.tile_size(), |cell| self.solidity(cell))
    }

    /// Whether the box would be stopped if it tried to move by `step`, such as one pixel towards a wall or the floor.
    fn blocks(&self, mut top_left: Vec2, size: Vec2, mut step: Vec2) -> bool {
        self.slide(&mut top_left, size, &mut step) != Bumps::default()
    }

    /// If only one-way platforms hold the box up, moves it a pixel into them, so that it falls through.
    fn drop_through(&self, top_left: &mut Vec2, size: Vec2) -> bool {
        let (mut lower, mut step) = (*top_left, vec2(0.0, 1.0));
        let only_solid = |cell| Some(self.solidity(cell)).filter(|&found| found == Solidity::Solid).unwrap_or_default();
        let drops = self.blocks(*top_left, size, step)
            && !slide(&mut lower, size, &mut step, self.tile_size(), only_solid).floor;
        if drops {
            *top_left = lower;
        }
        drops
    }

    /// Line of sight: whether the straight line between two places meets no solid cell. Nothing is seen from outside
    /// the [`bounds`](Self::bounds), or there.
    fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let (mut cell, last, way) = (self.cell_at(from), self.cell_at(to), to - from);
        if !self.bounds().contains(from) || !self.bounds().contains(to) {
            return false;
        }
        while self.solidity(cell) != Solidity::Solid {
            if cell == last {
                return true;
            }
            // It leaves by whichever of the two far sides it reaches first.
            let Rect { min, max } = self.cell_bounds(cell);
            let reach = (Vec2::select(way.cmpgt(Vec2::ZERO), max, min) - from) / way;
            let axis = usize::from(cell.x == last.x || (cell.y != last.y && reach.y < reach.x));
            cell[axis] += (last - cell).signum()[axis];
        }
        false
    }

    /// A shortest way round the solid cells, in steps across and down and within the [`bounds`](Self::bounds). It is
    /// the middle of each cell after the first, so it is empty if both places are in one cell.
    fn path(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        let (middle, goal) = (|cell| self.cell_bounds(cell).center(), self.cell_at(to));
        let is_open = |&cell: &IVec2| self.bounds().contains(middle(cell)) && self.solidity(cell) != Solidity::Solid;
        if !self.bounds().contains(from) || !self.bounds().contains(to) || !is_open(&goal) {
            return None;
        }
        let steps = |&cell: &IVec2| {
            let beside = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step);
            beside.into_iter().filter(is_open).map(|cell| (cell, 1))
        };
        let (start, estimate) = (self.cell_at(from), |cell: &IVec2| cell.manhattan_distance(goal));
        let (cells, _) = pathfinding::directed::astar::astar(&start, steps, estimate, |&cell| cell == goal)?;
        Some(cells.into_iter().skip(1).map(middle).collect())
    }
}
