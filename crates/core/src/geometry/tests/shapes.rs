use super::Dice;
use crate::geometry::{Contact, Hit, Mask, Shape};
use crate::math::{Rect, Vec2, polar, vec2};

const SLACK: f32 = 2e-3;

/// A shape, and the same thing as clouds of points, each standing for its hull thickened by `radius`.
#[derive(Debug)]
struct Sample {
    shape: Shape,
    clouds: Vec<Vec<Vec2>>,
    radius: f32,
}

fn corners(Rect { min, max }: Rect) -> Vec<Vec2> {
    vec![min, max, vec2(min.x, max.y), vec2(max.x, min.y)]
}

/// With `whole` coordinates, edges and corners often coincide.
fn sample(dice: &mut Dice, kind: u32, whole: bool) -> Sample {
    let point = |dice: &mut Dice, limit| if whole { dice.point(limit).floor() } else { dice.point(limit) };
    let (at, size) = (point(dice, 8.0), point(dice, 6.0) + 1.0);
    let points: Vec<_> = (0..2 + dice.below(5)).map(|_| at + point(dice, 8.0)).collect();
    let (shape, clouds, radius) = match kind {
        0 => (Shape::rect(at, size), vec![corners(Rect::new(at, size))], 0.0),
        1 => (Shape::circle(at, size.x - 1.0), vec![vec![at]], size.x - 1.0),
        2 => (Shape::segment(points[0], points[1]), vec![points[..2].to_vec()], 0.0),
        3 => (Shape::polygon(points.clone()), vec![points], 0.0),
        _ => {
            let mask = Mask::from_fn(4, 3, |x, y| (x, y) == (1, 1) || dice.below(3) == 0);
            let solid = (0..12).filter(|n| mask.get(n % 4, n / 4)).map(|n| at + vec2((n % 4) as f32, (n / 4) as f32));
            (Shape::mask(at, &mask), solid.map(|at| corners(Rect::new(at, Vec2::ONE))).collect(), 0.0)
        }
    };
    Sample { shape, clouds, radius }
}

fn for_every_pairing(mut check: impl FnMut(&Sample, &Sample, &mut Dice)) {
    let mut dice = Dice(0);
    for round in 0..25 * 60 {
        let whole = round / 25 % 2 == 0;
        let (a, b) = (sample(&mut dice, round % 5, whole), sample(&mut dice, round / 5 % 5, whole));
        check(&a, &b, &mut dice);
    }
}

/// The widest gap between the shadows of two clouds, over every direction that could matter.
fn cloud_gap(a: &[Vec2], b: &[Vec2]) -> f32 {
    let all = [a, b].concat();
    let lines = all.iter().flat_map(|p| all.iter().filter_map(move |q| (p - q).try_normalize()));
    let gap = |axis: Vec2| {
        let lowest = |cloud: &[Vec2], axis: Vec2| cloud.iter().map(|p| p.dot(axis)).fold(f32::MAX, f32::min);
        lowest(a, axis) + lowest(b, -axis)
    };
    lines.flat_map(|line| [line, line.perp()]).chain([Vec2::X]).map(gap).fold(f32::MIN, f32::max)
}

fn gap(a: &Sample, b: &Sample) -> f32 {
    let gaps = a.clouds.iter().flat_map(|p| b.clouds.iter().map(move |q| cloud_gap(p, q)));
    gaps.fold(f32::MAX, f32::min) - a.radius - b.radius
}

#[test]
fn every_pairing_agrees_with_a_search_over_all_directions() {
    for_every_pairing(|a, b, _| {
        let (gap, touches) = (gap(a, b), a.shape.touches(&b.shape));
        assert_eq!(touches, b.shape.touches(&a.shape), "{a:?} {b:?}");
        assert!(gap.abs() < SLACK || touches == (gap < 0.0), "{a:?} {b:?}");
        assert!((a.shape.distance(&b.shape) - gap.max(0.0)).abs() < SLACK, "{a:?} {b:?}");
        let contact = a.shape.contact(&b.shape);
        assert_eq!(contact.is_some(), touches);
        if let Some(Contact { normal, depth }) = contact {
            let masked = [a, b].iter().any(|sample| format!("{sample:?}").contains("Mask"));
            assert!(normal.is_normalized() && (masked || (depth + gap).abs() < SLACK), "{a:?} {b:?}");
            let out = if masked { depth } else { depth + SLACK };
            assert!(!a.shape.clone().moved(normal * out).touches(&b.shape), "{a:?} {b:?} {contact:?}");
        }
    });
}

#[test]
fn a_sweep_stops_where_small_steps_would() {
    let mut hits = 0;
    for_every_pairing(|a, b, dice| {
        let motion = if dice.below(3) == 0 { Vec2::X * 16.0 } else { polar(16.0, dice.up_to(6.3)) };
        let start = a.shape.clone().moved(-motion * 0.75);
        let at = |fraction: f32| start.clone().moved(motion * fraction);
        let hit = start.sweep(motion, &b.shape);
        let free = hit.map_or(1.0, |hit| hit.fraction - SLACK);
        let mut steps = (1..32).map(|step| step as f32 / 32.0).filter(|&fraction| fraction < free);
        assert!(steps.all(|fraction| !at(fraction).touches(&b.shape)), "{a:?} {b:?} {motion} {hit:?}");
        if let Some(Hit { fraction, normal }) = hit {
            assert!(at(fraction).distance(&b.shape) < SLACK, "{a:?} {b:?} {motion} {hit:?}");
            assert!(normal.is_normalized() && (fraction == 0.0 || normal.dot(motion) <= SLACK));
            hits += 1;
        }
    });
    assert!(hits > 500);
}

#[test]
fn only_circles_and_segments_include_their_edges() {
    let square = |x: f32| Rect::new(vec2(x, 0.0), Vec2::splat(4.0));
    let solid =
        |x| [square(x).into(), Shape::polygon(corners(square(x))), Shape::mask(square(x).min, &Mask::filled(4, 4))];
    let edged =
        [Shape::circle(vec2(6.0, 2.0), 2.0), vec2(4.0, 2.0).into(), Shape::segment(vec2(4.0, 1.0), vec2(9.0, 2.0))];
    for left in solid(0.0) {
        assert!(solid(4.0).iter().all(|right| !left.touches(right)));
        assert!(solid(3.5).iter().all(|right| left.touches(right)));
        assert!(edged.iter().all(|right| left.touches(right)));
    }
    assert!(Shape::circle(Vec2::ZERO, 2.0).touches(&Shape::circle(vec2(3.0, 4.0), 3.0)));
}

#[test]
fn a_box_slides_along_a_floor_and_stops_at_a_wall() {
    let runner = Shape::rect(Vec2::ZERO, Vec2::splat(4.0));
    assert_eq!(runner.sweep(Vec2::X * 100.0, &Shape::rect(vec2(10.0, 4.0), Vec2::splat(4.0))), None);
    let wall = Shape::segment(vec2(54.0, -9.0), vec2(54.0, 9.0));
    assert_eq!(runner.sweep(Vec2::X * 100.0, &wall), Some(Hit { fraction: 0.5, normal: Vec2::NEG_X }));
    assert_eq!(runner.sweep(Vec2::X * -100.0, &wall), None);
}

#[test]
fn a_shape_that_is_not_finite_touches_nothing() {
    let everything = Shape::circle(Vec2::ZERO, 1e18);
    for bad in [vec2(f32::NAN, 0.0), vec2(0.0, f32::INFINITY)] {
        let shapes = [
            Shape::NONE,
            Shape::rect(bad, Vec2::ONE),
            Shape::rect(Vec2::ONE, bad),
            Shape::circle(bad, 1.0),
            Shape::segment(Vec2::ZERO, bad),
            Shape::polygon([Vec2::X, bad, Vec2::Y]),
            Shape::mask(bad, &Mask::filled(2, 2)),
        ];
        for shape in shapes {
            assert!(shape.bounds().is_none() && !shape.touches(&everything) && !everything.touches(&shape));
            assert_eq!((shape.sweep(Vec2::X, &everything), shape.distance(&everything)), (None, f32::INFINITY));
        }
    }
}
