//! The moving boxes of W5 and W6.
//!
//! Low edges are multiples of 1/16 and high edges odd multiples of 1/32. So `f32` arithmetic is exact, and no two
//! boxes merely touch: open and closed interval tests agree.

use crate::harness::Rng;

/// `[min x, min y, max x, max y]`.
pub type Edges = [f32; 4];

#[inline]
pub fn overlaps(a: &Edges, b: &Edges) -> bool {
    (a[0] <= b[2]) & (a[1] <= b[3]) & (b[0] <= a[2]) & (b[1] <= a[3])
}

/// On each axis, a box whose step would leave its pen stays put and turns round.
#[inline]
pub fn bounce(edges: &mut Edges, velocity: &mut [f32; 2], pen: &Edges) {
    for axis in 0..2 {
        let (low, high) = (edges[axis] + velocity[axis], edges[axis + 2] + velocity[axis]);
        if low < pen[axis] || high > pen[axis + 2] {
            velocity[axis] = -velocity[axis];
        } else {
            (edges[axis], edges[axis + 2]) = (low, high);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Uniform,
    Mixed,
    Clustered,
    /// One box covers half the field.
    Giant,
    /// Long and thin, half lying and half standing.
    Thin,
    /// Sides from 2 to 128, with as much area of each size.
    Varied,
    /// Uniform, but far into negative coordinates.
    Far,
}

/// Boxes, each of which bounces inside its pen. A box's number is its index.
#[derive(Clone, Default)]
pub struct Boxes {
    pub edges: Vec<Edges>,
    pub velocities: Vec<[f32; 2]>,
    pub pens: Vec<Edges>,
}

impl Boxes {
    pub fn swarm(rng: &mut Rng, spread: Spread, count: usize) -> Self {
        let side = |scale: f64, share: f64| (scale * (count as f64 * share).sqrt()).round() as u32;
        let (pen, origins) = match spread {
            Spread::Far => (side(16.0, 1.0), vec![[-200_000, 100_000]]),
            Spread::Uniform | Spread::Giant | Spread::Varied => (side(16.0, 1.0), vec![[0, 0]]),
            Spread::Mixed | Spread::Thin => (side(29.0, 1.0), vec![[0, 0]]),
            Spread::Clustered => {
                (side(16.0, 0.125), (0..8).map(|_| [0; 2].map(|_| rng.below(side(256.0, 1.0)) as i32)).collect())
            }
        };
        let mut boxes = Self::default();
        for index in 0..count {
            let size = match spread {
                Spread::Mixed if index % 100 == 0 => [160; 2],
                Spread::Giant if index == 0 => [pen * 7 / 10; 2],
                Spread::Thin => [[64, 1], [1, 64]][index % 2],
                Spread::Varied => [2 << ((index + 1).trailing_zeros() / 2).min(6); 2],
                _ => [8; 2],
            };
            boxes.push(rng, origins[index % origins.len()], [pen; 2], size, 2);
        }
        boxes
    }

    pub fn in_one_pen(rng: &mut Rng, pen: [u32; 2], count: usize, size: u32, speed: u32) -> Self {
        let mut boxes = Self::default();
        (0..count).for_each(|_| boxes.push(rng, [0, 0], pen, [size; 2], speed));
        boxes
    }

    fn push(&mut self, rng: &mut Rng, origin: [i32; 2], pen: [u32; 2], size: [u32; 2], speed: u32) {
        let [left, top] = origin.map(|edge| edge as f32);
        let [x, y] = [0, 1].map(|axis| rng.below((pen[axis] - size[axis]) * 16) as f32 / 16.0);
        let [width, height] = size.map(|side| side as f32 - 1.0 / 32.0);
        self.edges.push([left + x, top + y, left + x + width, top + y + height]);
        self.velocities.push([0; 2].map(|_| rng.below(speed * 32 + 1) as f32 / 16.0 - speed as f32));
        self.pens.push([left, top, left + pen[0] as f32, top + pen[1] as f32]);
    }

    #[inline(never)]
    pub fn step(&mut self) {
        for ((edges, velocity), pen) in self.edges.iter_mut().zip(&mut self.velocities).zip(&self.pens) {
            bounce(edges, velocity, pen);
        }
    }
}
