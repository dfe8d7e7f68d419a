//! `room.tmx` has cells of 8 pixels:
//!
//! ```text
//! #..#.....#
//! #........#
//! #..==..#.#
//! #......#.#
//! #......#.#
//! ##########
//! ```

use super::map;
use statecade::prelude::*;
use statecade::tile_map::{Bumps, Solidity};

const SIZE: Vec2 = vec2(6.0, 7.0);
const FLOOR: Bumps = Bumps { floor: true, ceiling: false, left: false, right: false };

/// A world with cells of this size, which asks a closure whether each is a wall.
struct Endless<F>(Vec2, F);

impl<F: Fn(IVec2) -> bool> Terrain for Endless<F> {
    fn bounds(&self) -> Rect {
        Rect { min: Vec2::MIN, max: Vec2::MAX }
    }

    fn tile_size(&self) -> Vec2 {
        self.0
    }

    fn solidity(&self, cell: IVec2) -> Solidity {
        if self.1(cell) { Solidity::Solid } else { Solidity::Open }
    }
}

fn moved(from: [f32; 2], by: [f32; 2]) -> ([f32; 2], [f32; 2], Bumps) {
    let (mut at, mut velocity) = (from.into(), by.into());
    let bumps = map("room").slide(&mut at, SIZE, &mut velocity);
    (at.into(), velocity.into(), bumps)
}

#[test]
fn a_box_stops_flush_and_slides_on() {
    assert_eq!(moved([10.0, 30.0], [2.0, 5.0]), ([12.0, 33.0], [2.0, 0.0], FLOOR));
    assert_eq!(moved([10.0, 20.0], [-5.0, 1.0]), ([8.0, 21.0], [0.0, 1.0], Bumps { left: true, ..Bumps::default() }));
    assert_eq!(moved([25.0, 9.0], [0.0, -3.0]), ([25.0, 8.0], [0.0, 0.0], Bumps { ceiling: true, ..Bumps::default() }));
}

#[test]
fn no_speed_carries_a_box_through_a_wall() {
    assert_eq!(moved([10.0, 33.0], [1e30, 0.0]).0, [50.0, 33.0]);
    assert_eq!(moved([10.0, 33.0], [f32::NAN, 0.0]).0, [10.0, 33.0]);
}

#[test]
fn a_one_way_platform_stops_only_what_comes_down_on_it() {
    assert_eq!(moved([34.0, 0.0], [0.0, 30.0]), ([34.0, 9.0], [0.0, 0.0], FLOOR));
    assert_eq!(moved([34.0, 30.0], [0.0, -25.0]).0, [34.0, 5.0]);
    assert_eq!(moved([10.0, 16.0], [32.0, 0.0]).0, [42.0, 16.0]);
    assert_eq!(moved([34.0, 10.0], [0.0, 2.0]).0, [34.0, 12.0], "it had not cleared the top");
}

#[test]
fn a_box_drops_through_a_platform_but_not_through_the_floor_or_the_air() {
    let room = map("room");
    for (y, drops) in [(9.0, true), (33.0, false), (2.0, false)] {
        let mut at = vec2(34.0, y);
        assert_eq!((room.drop_through(&mut at, SIZE), at.y > y), (drops, drops));
        assert_eq!(room.blocks(at, SIZE, Vec2::Y), y == 33.0);
    }
}

#[test]
fn a_box_as_wide_as_a_gap_fits_and_one_inside_a_wall_walks_out() {
    let (mut at, mut velocity) = (vec2(64.0, 0.0), vec2(0.0, 100.0));
    map("room").slide(&mut at, vec2(8.0, 8.0), &mut velocity);
    assert_eq!(at, vec2(64.0, 32.0));
    assert_eq!(moved([57.0, 25.0], [-9.0, 0.0]).0, [48.0, 25.0]);
}

#[test]
fn a_wandering_box_never_enters_a_wall_or_snags_on_a_seam_near_or_far_from_the_origin() {
    for (seed, origin) in [0, -20, 1000, -4000].into_iter().enumerate() {
        let (rng, tile, origin) = (Rng::new(seed as u64), vec2(16.0, 10.0), IVec2::splat(origin));
        let walls: Vec<bool> = (0..144).map(|_| rng.chance(0.15)).collect();
        let is_wall = |cell: IVec2| match cell - origin {
            IVec2 { x: 0..=1, y: 0..=1 } => false,
            IVec2 { x: x @ 0..12, y: y @ 0..12 } => walls[(y * 12 + x) as usize],
            _ => true,
        };
        let overlaps = |body: Rect| {
            let (first, last) = ((body.min / tile).floor().as_ivec2(), (body.max / tile).floor().as_ivec2());
            (first.y..=last.y).any(|y| (first.x..=last.x).any(|x| is_wall(ivec2(x, y))))
        };
        let (mut at, size) = (origin.as_vec2() * tile, vec2(rng.range(3.0..18.0), rng.range(3.0..18.0)));
        for _ in 0..3000 {
            let wish = polar(rng.pick(&[0.001, 0.3, 5.0, 70.0]), rng.angle());
            let (before, mut velocity) = (at, wish);
            let bumps = Endless(tile, &is_wall).slide(&mut at, size, &mut velocity);
            assert!(!overlaps(Rect::new(at, size).grown(-0.05)), "from {before} by {wish} to {at}");
            if bumps == Bumps::default() {
                assert!(at.distance(before + wish) < 0.05, "from {before} by {wish} to {at}");
            } else if wish.length() < 1.0 && (bumps.left || bumps.right) {
                let ahead = vec2(at.x + 0.1 * wish.x.signum(), before.y);
                assert!(overlaps(Rect::new(ahead, size).grown(-0.0005)), "from {before} by {wish} to {at}");
            }
        }
    }
}
