//! Finding the boxes that meet, without trying every pair.
//!
//! Boxes of about the usual size go into a [`Grid`]. Those too large for its cells look themselves up in it, and are
//! then dealt with among themselves in the same way. The pairs are sorted at the end, so the choice of cells never shows in the result.

mod columns;
mod grid;
mod pairs;

use self::columns::Columns;
use self::grid::Grid;
use self::pairs::Pairs;
pub(crate) use self::pairs::{MAX_PAIRS, Pair};
use super::contact::meet;
use super::shape::is_finite;
use super::wrap::{images, unroll};
use crate::math::{Rect, Vec2};
use std::borrow::Cow;

/// Up to this many boxes, trying every pair is quickest.
const FEW: usize = 56;

/// How many times a search may start again with larger cells.
const RETRIES: u32 = 8;

/// Finds pairs of boxes that overlap or share an edge. Boxes that are not finite meet nothing.
#[derive(Default)]
pub(crate) struct BroadPhase {
    grid: Grid,
    few: Columns,
    pairs: Pairs,
    spare_lists: Vec<Vec<u32>>,
    spare_boxes: Vec<Vec<Rect>>,
    held: Option<Held>,
    /// Those of the held list that are too large for the grid.
    held_large: Vec<u32>,
}

/// The named list that the grid still holds. Bullets that can hit a dozen types of enemy are then sorted only once.
#[derive(Clone, Copy)]
struct Held {
    name: usize,
    /// The usual size of the seekers that its cells were chosen for.
    seekers: Vec2,
}

/// Whether even laying the boxes out would take longer than trying every pair.
fn is_tiny(first: &[Rect], second: &[Rect]) -> bool {
    first.len().saturating_mul(second.len()) <= 160
}

/// The caller's boxes, ready to search.
struct Set<'a> {
    /// In a field that wraps, they are followed by copies across its edges.
    boxes: Cow<'a, [Rect]>,
    /// The original of each copy.
    owners: Vec<u32>,
    /// Those that are finite.
    members: Vec<u32>,
}

impl Set<'_> {
    fn group(&self, first: bool) -> Group<'_> {
        Group { boxes: &self.boxes, members: &self.members, first }
    }
}

/// Some boxes, named by their indices.
#[derive(Clone, Copy)]
struct Group<'a> {
    boxes: &'a [Rect],
    members: &'a [u32],
    /// Whether they are the first of each pair.
    first: bool,
}

impl<'a> Group<'a> {
    fn only(self, members: &'a [u32]) -> Self {
        Self { members, ..self }
    }

    fn len(self) -> usize {
        self.members.len()
    }

    #[inline]
    fn iter(self) -> impl ExactSizeIterator<Item = (u32, Rect)> {
        self.members.iter().map(move |&index| (index, self.boxes[index as usize]))
    }

    /// A width and a height that a good share of the boxes have, or nearly, and fit within.
    fn usual_size(self) -> Vec2 {
        const SAMPLES: usize = 15;
        // Golden-ratio steps spread the samples out without falling in with any pattern in the spawn order.
        let mut sizes: [Vec2; SAMPLES] = std::array::from_fn(|n| {
            let place = (u64::from((n as u32).wrapping_mul(0x9E37_79B9)) * self.len() as u64) >> 32;
            self.boxes[self.members[place as usize] as usize].size()
        });
        let (least, most) = sizes.iter().fold((sizes[0], Vec2::ZERO), |(a, b), &size| (a.min(size), b.max(size)));
        if most.cmple(2.0 * least).all() {
            return most;
        }
        let mut kept = &mut sizes[..];
        for axis in 0..2 {
            kept.sort_unstable_by(|a, b| a[axis].total_cmp(&b[axis]));
            let limit = 2.0 * kept[kept.len() / 2][axis].max(0.0);
            let count = kept.partition_point(|size| size[axis] <= limit).max(1);
            kept = &mut kept[..count];
        }
        kept.iter().fold(Vec2::ZERO, |most, &size| most.max(size))
    }
}

impl BroadPhase {
    /// Each pair of `boxes` that meet, with the lower index first, in order. `None` if there are over [`MAX_PAIRS`].
    ///
    /// In a field that wraps, pairs that miss by a hair may be included.
    pub fn among(&mut self, boxes: &[Rect], wrap: Option<Rect>) -> Option<&[Pair]> {
        self.pairs.start(true);
        if is_tiny(boxes, boxes) {
            return Some(self.try_all(boxes, boxes, wrap, |index| index + 1));
        }
        let set = self.prepare(boxes, wrap);
        self.search_among(set.group(true));
        self.pairs.credit_copies((boxes.len(), &set.owners), (boxes.len(), &set.owners));
        self.put_away(set);
        self.pairs.finish(boxes.len(), boxes.len())
    }

    /// Each box of `first` with each of `second` that it meets. Otherwise like [`BroadPhase::among`].
    ///
    /// A list can have a name, which promises that it is the same as when that name was last given.
    pub fn between(&mut self, lists: [&[Rect]; 2], names: [Option<usize>; 2], wrap: Option<Rect>) -> Option<&[Pair]> {
        let [first, second] = lists;
        self.pairs.start(false);
        if is_tiny(first, second) {
            return Some(self.try_all(first, second, wrap, |_| 0));
        }
        let longer = usize::from(first.len() < second.len());
        let (few, name) = (self.prepare(lists[1 - longer], wrap), names[longer].filter(|_| wrap.is_none()));
        let seekers = few.group(longer == 1);
        let suits = |held: Held| seekers.len() > 0 && held.seekers.cmple(2.0 * seekers.usual_size()).all();
        if self.held.is_some_and(|held| Some(held.name) == name && suits(held)) {
            self.search_held(seekers, Group { boxes: lists[longer], members: &[], first: longer == 0 }, RETRIES);
        } else {
            let many = self.prepare(lists[longer], wrap);
            self.search_between(seekers, many.group(longer == 0), name, RETRIES);
            let owners = if longer == 0 { [&many.owners, &few.owners] } else { [&few.owners, &many.owners] };
            self.pairs.credit_copies((first.len(), owners[0]), (second.len(), owners[1]));
            self.put_away(many);
        }
        self.put_away(few);
        self.pairs.finish(first.len(), second.len())
    }

    /// Withdraws the promises that names have made.
    pub fn forget_names(&mut self) {
        self.held = None;
    }

    fn try_all(&mut self, first: &[Rect], second: &[Rect], wrap: Option<Rect>, skip: fn(usize) -> usize) -> &[Pair] {
        for (index, &a) in first.iter().enumerate().filter(|(_, a)| is_finite(**a)) {
            for (other, &b) in second.iter().enumerate().skip(skip(index)) {
                if wrap.map_or(meet(a, b), |field| images(field, a, b).next().is_some()) && is_finite(b) {
                    self.pairs.add(index as u32, other as u32);
                }
            }
        }
        self.pairs.as_found()
    }

    fn prepare<'a>(&mut self, boxes: &'a [Rect], wrap: Option<Rect>) -> Set<'a> {
        let mut owners = self.list();
        let boxes = wrap.map_or(Cow::Borrowed(boxes), |field| {
            let mut unrolled = self.spare_boxes.pop().unwrap_or_default();
            boxes.clone_into(&mut unrolled);
            unroll(field, &mut unrolled, &mut owners);
            Cow::Owned(unrolled)
        });
        Set { members: self.finite(&boxes), boxes, owners }
    }

    fn put_away(&mut self, set: Set) {
        self.spare_lists.extend([set.members, set.owners]);
        if let Cow::Owned(boxes) = set.boxes {
            self.spare_boxes.push(boxes);
        }
    }

    fn list(&mut self) -> Vec<u32> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        list
    }

    fn finite(&mut self, boxes: &[Rect]) -> Vec<u32> {
        let mut list = self.list();
        list.extend(0..boxes.len() as u32);
        let finite = |rect: &Rect| grid::corners(*rect).is_finite_mask();
        if !boxes.iter().fold(glam::BVec4A::TRUE, |all, rect| all & finite(rect)).all() {
            list.retain(|&index| is_finite(boxes[index as usize]));
        }
        list
    }

    fn search_among(&mut self, group: Group) {
        if group.len() <= FEW {
            self.few.fill(group.boxes, group.members);
            for (place, (index, rect)) in group.iter().enumerate() {
                self.few.scan_few(rect, place + 1, |other| self.pairs.add(index, other));
            }
            return;
        }
        let mut large = self.list();
        self.held = None;
        self.grid.build(group, None, &mut large);
        self.grid.find_inner_pairs(&mut self.pairs);
        self.look_up(group.only(&large), group, RETRIES);
        self.search_among(group.only(&large));
        self.spare_lists.push(large);
    }

    /// `name` is that of `b`.
    fn search_between(&mut self, a: Group, b: Group, name: Option<usize>, retries: u32) {
        let (few, many, name) = if a.len() <= b.len() { (a, b, name) } else { (b, a, None) };
        if few.len() == 0 || self.pairs.overflowed() {
            return;
        }
        if few.len() <= 8 || few.len().saturating_mul(many.len()) <= 2 * FEW * FEW {
            self.few.fill(many.boxes, many.members);
            for (index, rect) in few.iter() {
                self.few.scan_few(rect, 0, |other| self.pairs.add_as(few.first, index, other));
            }
            return;
        }
        self.held_large.clear();
        self.grid.build(many, Some(few), &mut self.held_large);
        self.held = name.map(|name| Held { name, seekers: few.usual_size() });
        self.search_held(few, many, retries);
    }

    /// Finds what `seekers` meet among the boxes that the grid was built from, whether or not they fitted.
    fn search_held(&mut self, seekers: Group, held: Group, retries: u32) {
        let mut large = self.list();
        large.extend(&self.held_large);
        self.look_up(seekers, held, retries);
        self.search_between(seekers, held.only(&large), None, retries);
        self.spare_lists.push(large);
    }

    /// Finds what `seekers` meet in the grid, which holds some of `held`.
    fn look_up(&mut self, seekers: Group, held: Group, retries: u32) {
        let mut too_wide = self.list();
        // Large seekers may spend about as much as a coarser grid would cost, before they ask for one.
        let budget = if retries == 0 { usize::MAX } else { 2 * self.grid.members().len() };
        self.grid.look_up(seekers, budget, &mut self.pairs, &mut too_wide);
        if !too_wide.is_empty() {
            let mut members = self.list();
            members.extend(self.grid.members());
            self.search_between(held.only(&members), seekers.only(&too_wide), None, retries - 1);
            self.spare_lists.push(members);
        }
        self.spare_lists.push(too_wide);
    }
}
