//! Boxes sorted by the cell of their top-left corner, in a grid that has no edge.
//!
//! The rows of the endless grid are wound on to a ring of buckets, each row a golden section further round than the
//! last. So the ring fills evenly wherever the boxes are, and cells that are side by side stay so in memory.

use glam::Vec4;

use super::Group;
use super::columns::{Columns, LANES, Probe, View};
use super::pairs::Pairs;
use crate::math::{Rect, Vec2};

/// A bucket with more boxes than this suggests that the cells are too large.
const CROWD: u32 = 24;

#[derive(Default)]
pub(super) struct Grid {
    layout: Layout,
    /// Each member's bucket, in the order given. One past the ring for those that are too large.
    buckets: Vec<u32>,
    /// The place of each bucket's first box.
    starts: Vec<u32>,
    /// The bucket of the box at each place.
    sorted_buckets: Vec<u32>,
    boxes: Columns,
    hits: Hits,
}

#[derive(Clone, Copy, Default)]
struct Layout {
    cells_per_unit: Vec4,
    /// A power of two.
    ring: u32,
    row_step: u32,
}

#[inline]
pub(super) fn corners(Rect { min, max }: Rect) -> Vec4 {
    Vec4::new(min.x, min.y, max.x, max.y)
}

impl Layout {
    fn new(cell: Vec2, buckets: usize) -> Self {
        // The margin absorbs rounding, and keeps the cells out of step with things laid out on a lattice.
        let scale = (cell.max(Vec2::splat(1e-6)) * 1.0137).recip();
        let ring = (buckets * 3 / 4).next_power_of_two().max(64) as u32;
        let row_step = ((u64::from(ring) * 0x61C8_8647) >> 32) as u32 | 1;
        Self { cells_per_unit: Vec4::new(scale.x, scale.y, scale.x, scale.y), ring, row_step }
    }

    /// The first and last column and row that `rect` reaches.
    ///
    /// All that correctness needs is that these never fall as the coordinates rise. Adding 2^23 leaves a whole number
    /// in a float's low bits; further out, the cells widen as the gaps between floats do.
    #[inline]
    fn cells(self, rect: Rect) -> [i32; 4] {
        const WHOLE: f32 = 8_388_608.0;
        let scaled = corners(rect) * self.cells_per_unit;
        let (signed, whole) = (scaled.to_array(), (scaled.abs() + WHOLE).to_array());
        std::array::from_fn(|n| {
            let sign = signed[n].to_bits() as i32 >> 31;
            ((whole[n].to_bits() - WHOLE.to_bits()) as i32 ^ sign) - sign
        })
    }

    #[inline]
    fn bucket(self, column: i32, row: i32) -> u32 {
        (row as u32).wrapping_mul(self.row_step).wrapping_add(column as u32) & (self.ring - 1)
    }
}

impl Grid {
    /// Takes in those of `group` that reach across at most two cells each way, and lists the rest in `large`.
    /// At least one is taken. Cells much smaller than the `seekers` would only slow them down.
    pub fn build(&mut self, group: Group, seekers: Option<Group>, large: &mut Vec<u32>) {
        let buckets = seekers.map_or(2 * group.len(), |seekers| group.len() / 2 + 2 * seekers.len());
        let mut cell = group.usual_size().max(seekers.map_or(Vec2::ZERO, Group::usual_size) / 2.0);
        let mut crowding = self.count(group, Layout::new(cell, buckets));
        // The usual size can hide a dense crowd of much smaller boxes.
        while crowding > CROWD as usize * group.len() {
            let crowded = |&(_, &bucket): &(_, &u32)| bucket < self.layout.ring && self.size_of(bucket) > CROWD;
            large.extend(group.members.iter().zip(&self.buckets).filter(crowded).map(|(index, _)| index));
            let smallest = seekers.and_then(|seekers| seekers.iter().map(|(_, rect)| rect.size()).reduce(Vec2::min));
            let finer = group.only(large).usual_size().max(smallest.unwrap_or_default() / 2.0).min(cell);
            large.clear();
            if !finer.cmplt(cell / 2.0).any() {
                break;
            }
            cell = finer;
            crowding = self.count(group, Layout::new(cell, buckets));
        }
        while self.size_of(self.layout.ring) as usize == group.len() {
            cell = cell.max(Vec2::splat(1e-6)) * 2.0;
            self.count(group, Layout::new(cell, buckets));
        }
        self.sort(group, large);
    }

    /// Between [`Grid::count`] and [`Grid::sort`], how many boxes a bucket has.
    fn size_of(&self, bucket: u32) -> u32 {
        self.starts[bucket as usize + 2]
    }

    /// Works out each member's bucket, and returns how many pairs share one.
    fn count(&mut self, group: Group, layout: Layout) -> usize {
        self.layout = layout;
        self.buckets.clear();
        self.buckets.extend(group.iter().map(|(_, rect)| {
            let [left, top, right, bottom] = layout.cells(rect);
            if (right - left) | (bottom - top) <= 1 { layout.bucket(left, top) } else { layout.ring }
        }));
        self.starts.clear();
        self.starts.resize(layout.ring as usize + 3, 0);
        let (sizes, mut sharing) = (&mut self.starts[2..], 0);
        for &bucket in &self.buckets {
            let size = &mut sizes[bucket as usize];
            sharing += *size as usize;
            *size += 1;
        }
        let large = self.size_of(layout.ring) as usize;
        sharing - large * large.saturating_sub(1) / 2
    }

    fn sort(&mut self, group: Group, large: &mut Vec<u32>) {
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.boxes.indices.resize(group.len(), 0);
        self.sorted_buckets.resize(group.len(), 0);
        let (next, indices) = (&mut self.starts[1..], &mut self.boxes.indices[..]);
        let sorted_buckets = &mut self.sorted_buckets[..indices.len()];
        for (&index, &bucket) in group.members.iter().zip(&self.buckets) {
            let place = &mut next[bucket as usize];
            indices[*place as usize] = index;
            sorted_buckets[*place as usize] = bucket;
            *place += 1;
        }
        large.extend(self.boxes.indices.drain(self.starts[self.layout.ring as usize] as usize..));
        self.boxes.gather(group.boxes);
    }

    /// The boxes that it holds.
    pub fn members(&self) -> &[u32] {
        &self.boxes.indices
    }

    fn scanner<'a>(&'a mut self, pairs: &'a mut Pairs, seekers_first: bool) -> (Scanner<'a>, &'a [u32]) {
        let Self { layout, starts, boxes, hits, sorted_buckets, .. } = self;
        let sink = Sink { hits, indices: &boxes.indices, pairs, seekers_first };
        (Scanner { ring: layout.ring as usize, starts, view: boxes.view(), count: 0, sink }, sorted_buckets)
    }

    /// Finds the pairs among its own boxes. Each looks at the rest of its cell, the next cell, and the three below.
    pub fn find_inner_pairs(&mut self, pairs: &mut Pairs) {
        let row_step = self.layout.row_step as usize;
        let (mut scanner, buckets) = self.scanner(pairs, true);
        for (place, (&index, &bucket)) in scanner.sink.indices.iter().zip(buckets).enumerate() {
            let (probe, bucket) = (scanner.view.probe(place), bucket as usize);
            scanner.scan_from(&probe, index, place + 1, bucket + 2);
            scanner.scan_buckets(&probe, index, (bucket + row_step - 1) & (scanner.ring - 1), 3);
        }
        scanner.flush();
    }

    /// Finds what each of `seekers` meets. Large ones share `budget` tests, and the rest are listed in `too_wide`.
    pub fn look_up(&mut self, seekers: Group, mut budget: usize, pairs: &mut Pairs, too_wide: &mut Vec<u32>) {
        const CHEAP: u64 = 16;
        let (layout, len) = (self.layout, self.members().len());
        let (mut scanner, _) = self.scanner(pairs, seekers.first);
        let everything = (len / LANES) as u64;
        for (index, rect) in seekers.iter() {
            let [left, top, right, bottom] = layout.cells(rect);
            let (columns, rows) = ((right - left + 2) as u64, (bottom - top + 2) as u64);
            let tests = rows * (1 + columns / 8);
            if tests > CHEAP {
                let Some(rest) = budget.checked_sub(tests.min(everything) as usize) else {
                    too_wide.push(index);
                    continue;
                };
                budget = rest;
            }
            let probe = Probe::new(rect);
            if tests > everything || columns >= layout.ring.into() {
                scanner.scan(&probe, index, 0, len);
            } else {
                for row in top - 1..bottom + 1 {
                    scanner.scan_buckets(&probe, index, layout.bucket(left - 1, row) as usize, columns as usize);
                }
            }
        }
        scanner.flush();
    }
}

/// Tests that found something: the seeker's index, and the first place tested above a bit for each box met.
struct Hits(Box<[(u32, u32); Hits::ROOM]>);

impl Hits {
    const ROOM: usize = 256;
}

impl Default for Hits {
    fn default() -> Self {
        Self(Box::new([(0, 0); _]))
    }
}

/// Tests boxes four at a time, with no branch on the outcome.
///
/// A test may run past the range asked for. What it finds there does meet the probe, so at worst a pair is repeated.
struct Scanner<'a> {
    ring: usize,
    starts: &'a [u32],
    view: View<'a>,
    count: usize,
    sink: Sink<'a>,
}

struct Sink<'a> {
    hits: &'a mut Hits,
    indices: &'a [u32],
    pairs: &'a mut Pairs,
    seekers_first: bool,
}

impl Scanner<'_> {
    #[inline(always)]
    fn scan_buckets(&mut self, probe: &Probe, seeker: u32, first: usize, count: usize) {
        self.scan_from(probe, seeker, self.starts[first] as usize, first + count);
    }

    /// Scans from `place` up to the bucket `end`, which may be round the ring.
    #[inline(always)]
    fn scan_from(&mut self, probe: &Probe, seeker: u32, place: usize, end: usize) {
        if end <= self.ring {
            self.scan(probe, seeker, place, self.starts[end] as usize);
        } else {
            std::hint::cold_path();
            self.scan(probe, seeker, place, self.starts[self.ring] as usize);
            self.scan(probe, seeker, 0, self.starts[end - self.ring] as usize);
        }
    }

    #[inline(always)]
    fn scan(&mut self, probe: &Probe, seeker: u32, mut place: usize, end: usize) {
        loop {
            if self.count >= Hits::ROOM {
                self.flush();
                if self.sink.pairs.overflowed() {
                    return;
                }
            }
            let met = self.view.test(probe, place);
            self.sink.hits.0[self.count] = (seeker, (place as u32) << LANES | met);
            self.count += usize::from(met != 0);
            place += LANES;
            if place >= end {
                return;
            }
        }
    }

    #[inline(always)]
    fn flush(&mut self) {
        let Sink { hits, indices, pairs, seekers_first } = &mut self.sink;
        report(&hits.0[..self.count], indices, pairs, *seekers_first);
        self.count = 0;
    }
}

#[inline(never)]
fn report(hits: &[(u32, u32)], indices: &[u32], pairs: &mut Pairs, seekers_first: bool) {
    for &(seeker, hit) in hits {
        let (place, mut met) = (hit >> LANES, hit % (1 << LANES));
        while met != 0 {
            pairs.add_as(seekers_first, seeker, indices[(place + met.trailing_zeros()) as usize]);
            met &= met - 1;
        }
    }
}
