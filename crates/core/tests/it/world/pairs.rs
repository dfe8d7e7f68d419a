//! The pairs that handlers hear of, against a plain loop over all of them.

use super::*;
use statecade_core::{Actor, Interactions};

const TOUCH: u8 = 0;
const NEAR: u8 = 1;
const SWEPT: u8 = 2;

const RANGE: f32 = 6.5;

#[derive(Clone)]
struct Body<const TYPE: usize, const MODE: u8> {
    number: usize,
    shape: Shape,
    motion: Vec2,
}

type Name = (usize, usize);

#[derive(Clone, Default)]
struct Heard(Vec<(Name, Name)>);

impl<const TYPE: usize, const MODE: u8> Body<TYPE, MODE> {
    fn listen<const OTHER: usize>(on: &mut Interactions<Self>) {
        let terms = on.touch::<Body<OTHER, MODE>>(|me, other, tick| {
            tick.data_mut::<Heard>().0.push(((TYPE, me.number), (OTHER, other.number)));
        });
        if MODE == NEAR {
            terms.within(RANGE);
        }
    }
}

impl<const TYPE: usize, const MODE: u8> Actor for Body<TYPE, MODE> {
    fn shape(&self) -> Shape {
        self.shape.clone()
    }

    fn motion(&self) -> Vec2 {
        self.motion
    }

    fn interactions(on: &mut Interactions<Self>) {
        Self::listen::<0>(on);
        Self::listen::<1>(on);
    }
}

/// How far through the tick two bodies meet, or 2 if they meet and are not swept.
fn meeting(mode: u8, a: &Shape, b: &Shape, motion: Vec2) -> Option<f32> {
    match mode {
        NEAR => (a.distance(b) <= RANGE).then_some(2.0),
        _ if motion == Vec2::ZERO => a.touches(b).then_some(2.0),
        _ => a.clone().moved(-motion).sweep(motion, b).map(|hit| hit.fraction).or(a.touches(b).then_some(1.0)),
    }
}

/// Returns how many pairs there were.
fn compare<const MODE: u8>(rng: &Rng, counts: [usize; 2], wrap: Option<Rect>, shape: impl Fn() -> Shape) -> usize {
    let motion = || match MODE == SWEPT && rng.chance(0.3) {
        true => rng.point_in(Rect::centered(Vec2::ZERO, Vec2::splat(60.0))).floor(),
        false => Vec2::ZERO,
    };
    let bodies = counts.map(|count| (0..count).map(|_| (shape(), motion())).collect::<Vec<_>>());
    let mut game = game().with(Heard::default());
    game.arrange(|tick| {
        wrap.into_iter().for_each(|field| tick.wrap_around(field));
        for (number, (shape, motion)) in bodies[0].iter().cloned().enumerate() {
            tick.spawn(Body::<0, MODE> { number, shape, motion });
        }
        for (number, (shape, motion)) in bodies[1].iter().cloned().enumerate() {
            tick.spawn(Body::<1, MODE> { number, shape, motion });
        }
    });
    step(&mut game);

    let mut expected = Vec::new();
    for (first, second) in [(0, 0), (0, 1), (1, 1)] {
        let copies: Vec<_> = bodies[second].iter().map(|(shape, motion)| (laps(shape, wrap), motion)).collect();
        for (i, (a, a_motion)) in bodies[first].iter().enumerate() {
            for (j, (copies, b_motion)) in copies.iter().enumerate().skip(if first == second { i + 1 } else { 0 }) {
                let when = copies.iter().filter_map(|b| meeting(MODE, a, b, a_motion - *b_motion)).reduce(f32::min);
                expected.extend(when.map(|when| (when, (first, i), (second, j))));
            }
        }
    }
    expected.sort_by(|a, b| a.0.total_cmp(&b.0));
    let expected: Vec<_> = expected.into_iter().flat_map(|(_, a, b)| [(a, b), (b, a)]).collect();
    assert_eq!(game.data::<Heard>().0, expected, "{counts:?} in {wrap:?}");
    expected.len() / 2
}

fn area(corner: f32, side: f32) -> Rect {
    Rect::new(Vec2::splat(corner), Vec2::splat(side))
}

#[test]
fn pairs_and_their_order_equal_a_plain_loop_for_every_shape_and_spread() {
    let rng = &Rng::new(1);
    let spreads: [&dyn Fn() -> Shape; 6] = [
        &|| any_shape(rng, area(-150.0, 300.0), 16.0),
        &|| any_shape(rng, area(-4e6, 300.0), 16.0),
        &|| any_shape(rng, area(rng.pick(&[-9e4, 0.0, 7e5]), 150.0), 16.0),
        &|| any_shape(rng, area(0.0, 900.0), rng.pick(&[2.0, 8.0, 30.0, 300.0])),
        &|| any_shape(rng, area(0.0, 300.0), if rng.chance(0.01) { 1e5 } else { 12.0 }),
        &|| Shape::rect((rng.point_in(area(0.0, 30.0))).floor() * 8.0, rng.pick(&[vec2(8.0, 8.0), vec2(1.0, 99.0)])),
    ];
    for spread in spreads {
        let pairs = [[3, 9], [40, 5], [260, 170]].map(|counts| compare::<TOUCH>(rng, counts, None, spread));
        assert!(pairs[2] > 50);
    }
}

#[test]
fn pairs_and_their_order_equal_a_plain_loop_across_the_wrap() {
    let (rng, field) = (&Rng::new(2), area(-64.0, 200.0));
    for (counts, size) in [([4, 12], 90.0), ([150, 60], 20.0), ([20, 20], 190.0)] {
        assert!(compare::<TOUCH>(rng, counts, Some(field), || any_shape(rng, field, size)) > 0);
    }
}

#[test]
fn pairs_within_a_distance_equal_a_plain_loop() {
    let (rng, field) = (&Rng::new(3), area(0.0, 120.0));
    assert!(compare::<NEAR>(rng, [140, 20], None, || any_shape(rng, area(0.0, 250.0), 12.0)) > 50);
    assert!(compare::<NEAR>(rng, [25, 15], Some(field), || any_shape(rng, field, 12.0)) > 10);
}

#[test]
fn swept_pairs_come_first_in_the_order_that_they_met() {
    let (rng, field) = (&Rng::new(4), area(0.0, 250.0));
    for wrap in [None, Some(field)] {
        assert!(compare::<SWEPT>(rng, [140, 30], wrap, || any_shape(rng, field, 12.0)) > 50);
    }
}
