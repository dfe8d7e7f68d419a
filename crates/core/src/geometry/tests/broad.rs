use super::Dice;
use crate::geometry::contact::meet;
use crate::geometry::{BroadPhase, NOWHERE, Pair, images};
use crate::math::{Rect, Vec2, vec2};

/// Makes one box of a field whose side is given.
type Spread = fn(&mut Dice, f32) -> Rect;

const SPREADS: [(&str, Spread); 13] = [
    ("uniform", |d, side| Rect::new(d.point(side), Vec2::splat(8.0))),
    ("on a lattice", |d, side| Rect::new((d.point(side) / 8.0).floor() * 8.0, Vec2::splat(8.0))),
    ("around the origin", |d, side| Rect::new(d.point(side) - side / 2.0, d.point(12.0))),
    ("points", |d, side| Rect::new(d.point(side / 8.0).floor(), Vec2::ZERO)),
    ("of every size", |d, side| Rect::new(d.point(side * 4.0), Vec2::splat((1 << d.below(11)) as f32 / 8.0))),
    ("long and thin", |d, side| {
        Rect::new(d.point(side * 4.0), [vec2(400.0, 0.5), vec2(0.5, 400.0)][d.below(2) as usize])
    }),
    ("with giants", |d, side| {
        Rect::centered(d.point(side), Vec2::splat([1e4, 1e30, 8.0][d.below(150).min(2) as usize]))
    }),
    ("in clusters", |d, side| Rect::new(d.point(side / 2.0) + (d.below(4) as f32 - 2.0) * 65_536.0, Vec2::splat(8.0))),
    ("far away", |d, side| Rect::new(d.point(side * 8.0) - 1e9, d.point(100.0))),
    ("at the ends of the range", |d, _| Rect::new((d.point(2.0) - 1.0) * 3e38, d.point(3e37))),
    ("in a line", |d, side| Rect::new(vec2(5.0, d.up_to(side * 20.0)), Vec2::splat(8.0))),
    ("a tiny crowd among large ones", |d, side| match d.below(5) {
        0 | 1 => Rect::new(d.point(side / 100.0), Vec2::splat(0.08)),
        _ => Rect::new(d.point(side * 40.0), Vec2::splat(300.0)),
    }),
    ("partly nowhere", |d, side| match d.below(6) {
        0 => NOWHERE,
        1 => Rect::new(vec2(f32::INFINITY, 3.0), Vec2::ONE),
        2 => Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY },
        _ => Rect::new(d.point(side), Vec2::splat(8.0)),
    }),
];

fn scatter(spread: Spread, dice: &mut Dice, count: u32) -> Vec<Rect> {
    (0..count).map(|_| spread(dice, 300.0)).collect()
}

fn all_pairs(first: &[Rect], second: &[Rect], test: impl Fn(Rect, Rect) -> bool) -> Vec<Pair> {
    let finite = |boxes: &[Rect]| -> Vec<(u32, Rect)> {
        (0..).zip(boxes.iter().copied()).filter(|(_, rect)| rect.min.is_finite() && rect.max.is_finite()).collect()
    };
    let (mut pairs, second) = (Vec::new(), finite(second));
    for (i, a) in finite(first) {
        pairs.extend(second.iter().filter(|(_, b)| test(a, *b)).map(|&(j, _)| Pair::new(i, j)));
    }
    pairs
}

#[test]
fn pairs_among_one_set_equal_those_of_a_plain_loop() {
    let (mut broad, mut dice) = (BroadPhase::default(), Dice(0));
    for (name, spread) in SPREADS {
        for count in [0, 1, 12, 17, 56, 57, 333, 900] {
            let boxes = scatter(spread, &mut dice, count);
            let mut expected = all_pairs(&boxes, &boxes, meet);
            expected.retain(|pair| pair.first() < pair.second());
            assert!(count < 900 || !expected.is_empty(), "{name}");
            assert!(*broad.among(&boxes, None).unwrap() == expected, "{count} {name}");
        }
    }
}

#[test]
fn pairs_between_two_sets_equal_those_of_a_plain_loop() {
    let (mut broad, mut dice) = (BroadPhase::default(), Dice(1 << 32));
    for (first_name, first) in SPREADS {
        let a = scatter(first, &mut dice, 300);
        broad.forget_names();
        for (second_name, second) in SPREADS {
            let count = dice.below(400);
            let b = scatter(second, &mut dice, count);
            let found = broad.between([&a, &b], [Some(0), None], None).unwrap();
            assert!(found == all_pairs(&a, &b, meet), "{first_name} and {second_name}");
            let found = broad.between([&b, &a], [None, Some(0)], None).unwrap();
            assert!(found == all_pairs(&b, &a, meet), "{second_name} and {first_name}");
        }
    }
}

#[test]
fn no_pair_is_lost_across_the_wrap() {
    let (mut broad, mut dice) = (BroadPhase::default(), Dice(2 << 32));
    let field = Rect::new(vec2(-40.0, 16.0), vec2(296.0, 200.0));
    for (name, spread) in SPREADS {
        let (a, b) = (scatter(spread, &mut dice, 200), scatter(spread, &mut dice, 150));
        let meets = |a, b| images(field, a, b).next().is_some();
        let found = broad.between([&a, &b], [None; 2], Some(field)).unwrap();
        assert!(found.is_sorted_by(|p, q| p < q));
        assert!(all_pairs(&a, &b, meets).iter().all(|pair| found.binary_search(pair).is_ok()), "{name}");
        let found = broad.among(&a, Some(field)).unwrap();
        assert!(found.is_sorted_by(|p, q| p < q) && found.iter().all(|pair| pair.first() < pair.second()));
        let mut expected = all_pairs(&a, &a, meets).into_iter().filter(|pair| pair.first() < pair.second());
        assert!(expected.all(|pair| found.binary_search(&pair).is_ok()), "{name}");
    }
}

#[test]
fn a_wrapped_point_is_always_inside_the_field() {
    let field = Rect::new(Vec2::ZERO, vec2(1024.0, 768.0));
    assert_eq!(field.wrap(vec2(-1.0, 770.0)), vec2(1023.0, 2.0));
    assert_eq!(field.wrap(vec2(-1e-9, 768.0)), Vec2::ZERO);
    assert_eq!(field.short_way(vec2(1020.0, 5.0), vec2(4.0, 760.0)), vec2(8.0, -13.0));
}
