//! Boxes laid out edge by edge, so that four can be tested at once.

use glam::Vec4;

use crate::geometry::NOWHERE;
use crate::math::Rect;

/// How many boxes one test covers.
pub(super) const LANES: usize = 4;

/// A scan may read this far beyond the last box, where it finds nothing.
const PADDING: usize = 16;

#[derive(Default)]
pub(super) struct Columns {
    edges: [Vec<f32>; 4],
    /// Which box is at each place.
    pub indices: Vec<u32>,
}

impl Columns {
    pub fn fill(&mut self, boxes: &[Rect], indices: &[u32]) {
        self.indices.clear();
        self.indices.extend(indices);
        self.gather(boxes);
    }

    /// Fetches the edges of the boxes named in `indices`.
    pub fn gather(&mut self, boxes: &[Rect]) {
        let len = self.indices.len();
        let [left, top, right, bottom] = self.edges.each_mut().map(|edges| {
            edges.resize(len + PADDING, f32::NAN);
            edges[len..].fill(f32::NAN);
            edges.as_chunks_mut::<LANES>().0.iter_mut()
        });
        let (whole, rest) = self.indices.as_chunks::<LANES>();
        let last = std::array::from_fn(|lane| rest.get(lane).map_or(NOWHERE, |&index| boxes[index as usize]));
        let mut slots = left.zip(top).zip(right).zip(bottom);
        let store = |(four, (((left, top), right), bottom)): ([Rect; LANES], (((&mut _, &mut _), &mut _), &mut _))| {
            *left = four.map(|rect| rect.min.x);
            *top = four.map(|rect| rect.min.y);
            *right = four.map(|rect| rect.max.x);
            *bottom = four.map(|rect| rect.max.y);
        };
        whole.iter().map(|four| four.map(|index| boxes[index as usize])).zip(&mut slots).for_each(store);
        [last].into_iter().zip(slots).for_each(store);
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        // Slices of one length need one bounds check between them.
        let len = self.edges[0].len();
        let [left, top, right, bottom] = &self.edges;
        View { left, top: &top[..len], right: &right[..len], bottom: &bottom[..len] }
    }

    /// Reports the index of each box from place `from` onwards that meets `rect`. Suits scans that mostly miss.
    #[inline]
    pub fn scan_few(&self, rect: Rect, from: usize, mut found: impl FnMut(u32)) {
        let (view, probe) = (self.view(), Probe::new(rect));
        let mut place = from;
        while place < self.indices.len() {
            let block = view.part::<PADDING>(place);
            let mut hits = (0..PADDING / LANES).fold(0, |hits, n| hits | block.test(&probe, n * LANES) << (n * LANES));
            while hits != 0 {
                found(self.indices[place + hits.trailing_zeros() as usize]);
                hits &= hits - 1;
            }
            place += PADDING;
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    left: &'a [f32],
    top: &'a [f32],
    right: &'a [f32],
    bottom: &'a [f32],
}

/// One box, with each edge in every lane.
pub(super) struct Probe([Vec4; 4]);

impl Probe {
    #[inline]
    pub fn new(Rect { min, max }: Rect) -> Self {
        Self([Vec4::splat(min.x), Vec4::splat(min.y), Vec4::splat(max.x), Vec4::splat(max.y)])
    }
}

impl View<'_> {
    #[inline]
    fn part<const LEN: usize>(self, from: usize) -> Self {
        let Self { left, top, right, bottom } = self;
        let to = from + LEN;
        Self { left: &left[from..to], top: &top[from..to], right: &right[from..to], bottom: &bottom[from..to] }
    }

    #[inline]
    pub fn probe(self, place: usize) -> Probe {
        let Self { left, top, right, bottom } = self;
        Probe([
            Vec4::splat(left[place]),
            Vec4::splat(top[place]),
            Vec4::splat(right[place]),
            Vec4::splat(bottom[place]),
        ])
    }

    /// A bit for each of the four boxes from `place` onwards that meets the probe.
    #[inline]
    pub fn test(self, Probe([left, top, right, bottom]): &Probe, place: usize) -> u32 {
        let four = self.part::<LANES>(place);
        let across = Vec4::from_slice(four.left).cmple(*right) & left.cmple(Vec4::from_slice(four.right));
        let down = Vec4::from_slice(four.top).cmple(*bottom) & top.cmple(Vec4::from_slice(four.bottom));
        (across & down).bitmask()
    }
}
