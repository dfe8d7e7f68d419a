//! The peers of W5 and W6, each in several configurations.

use super::Tally;
use super::boxes::{Edges, overlaps};
use broccoli::aabb::{Num, pin::AabbPin};
use broccoli::axgeom;
use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};

pub type SelfPairs = Box<dyn FnMut(&[Edges], &mut Tally)>;
/// Takes bullets, then enemies.
pub type CrossPairs = Box<dyn FnMut(&[Edges], &[Edges], &mut Tally)>;

pub fn swarm_peers() -> Vec<(&'static str, SelfPairs)> {
    vec![
        ("broccoli f32", broccoli_self(|v| v, false)),
        ("broccoli i32", broccoli_self(fixed, false)),
        ("broccoli i32 kept order", broccoli_self(fixed, true)),
        ("parry refit", parry_self(Upkeep::Refit)),
        ("parry rebuild 1 in 16", parry_self(Upkeep::Periodic)),
    ]
}

pub fn bullet_peers() -> Vec<(&'static str, CrossPairs)> {
    vec![
        ("naive", Box::new(naive_cross)),
        ("broccoli f32 enemy tree", swapped(broccoli_cross(|v| v))),
        ("broccoli f32 bullet tree", broccoli_cross(|v| v)),
        ("broccoli i32 enemy tree", swapped(broccoli_cross(fixed))),
        ("broccoli i32 bullet tree", broccoli_cross(fixed)),
        ("parry enemy tree", swapped(parry_cross(Upkeep::Rebuild))),
        ("parry bullet tree", parry_cross(Upkeep::Refit)),
        ("parry two trees", parry_two_trees()),
    ]
}

fn swapped(mut find: CrossPairs) -> CrossPairs {
    Box::new(move |a, b, tally| find(b, a, tally))
}

pub fn naive_self(rects: &[Edges], tally: &mut Tally) {
    for (i, a) in rects.iter().enumerate() {
        for (j, b) in rects[..i].iter().enumerate() {
            if overlaps(a, b) {
                tally.add(i as u32, j as u32);
            }
        }
    }
}

fn naive_cross(bullets: &[Edges], enemies: &[Edges], tally: &mut Tally) {
    for (i, a) in bullets.iter().enumerate() {
        for (j, b) in enemies.iter().enumerate() {
            if overlaps(a, b) {
                tally.add(i as u32, j as u32);
            }
        }
    }
}

fn fixed(v: f32) -> i32 {
    (v * 32.0) as i32
}

fn broccoli_rect<N>(r: &Edges, convert: impl Fn(f32) -> N) -> axgeom::Rect<N> {
    broccoli::rect(convert(r[0]), convert(r[2]), convert(r[1]), convert(r[3]))
}

/// Building a tree permutes its items. `keep_order` starts from last tick's permutation.
fn broccoli_load<N>(
    items: &mut Vec<(axgeom::Rect<N>, u32)>,
    rects: &[Edges],
    convert: impl Fn(f32) -> N + Copy,
    keep_order: bool,
) {
    if keep_order && items.len() == rects.len() {
        for (rect, id) in items {
            *rect = broccoli_rect(&rects[*id as usize], convert);
        }
    } else {
        items.clear();
        items.extend(rects.iter().zip(0..).map(|(r, id)| (broccoli_rect(r, convert), id)));
    }
}

fn broccoli_self<N: Num + 'static>(convert: impl Fn(f32) -> N + Copy + 'static, keep_order: bool) -> SelfPairs {
    let mut items = Vec::new();
    Box::new(move |rects, tally| {
        broccoli_load(&mut items, rects, convert, keep_order);
        broccoli::Tree::new(&mut items).find_colliding_pairs(|a, b| tally.add(a.1, b.1));
    })
}

/// A tree of the first set, queried with each of the second.
///
/// Not `find_colliding_pairs_with`: in 6.3.0 that reports containment, not overlap.
fn broccoli_cross<N: Num + 'static>(convert: impl Fn(f32) -> N + Copy + 'static) -> CrossPairs {
    let mut items = Vec::new();
    Box::new(move |indexed, queries, tally| {
        broccoli_load(&mut items, indexed, convert, true);
        let mut tree = broccoli::Tree::new(&mut items);
        for (query, id) in queries.iter().zip(0..) {
            let mut query = broccoli_rect(query, convert);
            tree.find_all_intersect_rect(AabbPin::new(&mut query), |_, hit| tally.add(id, hit.1));
        }
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Upkeep {
    /// Incremental optimisation and a refit each tick.
    Refit,
    /// A refit each tick and a rebuild every 16th. Read its mean: the median hides the rebuilds.
    Periodic,
    Rebuild,
}

#[derive(Default)]
struct Parry {
    bvh: Bvh,
    workspace: BvhWorkspace,
    tick: u32,
}

fn aabb(r: &Edges) -> Aabb {
    Aabb::new(Vector::new(r[0], r[1]), Vector::new(r[2], r[3]))
}

impl Parry {
    fn update(&mut self, rects: &[Edges], upkeep: Upkeep) {
        self.tick += 1;
        let due = upkeep == Upkeep::Rebuild || (upkeep == Upkeep::Periodic && self.tick.is_multiple_of(16));
        if due || self.bvh.is_empty() {
            self.bvh = Bvh::from_iter(BvhBuildStrategy::Binned, rects.iter().map(aabb).enumerate());
            return;
        }
        for (rect, id) in rects.iter().zip(0..) {
            self.bvh.insert_or_update_partially(aabb(rect), id, 0.0);
        }
        if upkeep == Upkeep::Refit {
            self.bvh.optimize_incremental(&mut self.workspace);
        }
        self.bvh.refit(&mut self.workspace);
    }
}

fn parry_self(upkeep: Upkeep) -> SelfPairs {
    let mut tree = Parry::default();
    Box::new(move |rects, tally| {
        tree.update(rects, upkeep);
        tree.bvh.traverse_bvtt_single_tree::<false>(&mut tree.workspace, &mut |a, b| tally.add(a, b));
    })
}

/// A tree of the first set, queried with each of the second.
fn parry_cross(upkeep: Upkeep) -> CrossPairs {
    let mut tree = Parry::default();
    Box::new(move |indexed, queries, tally| {
        tree.update(indexed, upkeep);
        for (query, id) in queries.iter().zip(0..) {
            tree.bvh.intersect_aabb(&aabb(query)).for_each(|hit| tally.add(id, hit));
        }
    })
}

fn parry_two_trees() -> CrossPairs {
    let (mut left, mut right) = (Parry::default(), Parry::default());
    Box::new(move |bullets, enemies, tally| {
        left.update(bullets, Upkeep::Refit);
        right.update(enemies, Upkeep::Rebuild);
        for (a, b) in left.bvh.leaf_pairs(&right.bvh, |a, b| a.intersects(b)) {
            if overlaps(&bullets[a as usize], &enemies[b as usize]) {
                tally.add(a, b);
            }
        }
    })
}
