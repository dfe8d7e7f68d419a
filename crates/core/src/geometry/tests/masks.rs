use super::Dice;
use crate::geometry::{Mask, Shape};
use crate::math::{Rect, Vec2, vec2};

fn noise(dice: &mut Dice, one_in: u32) -> Mask {
    Mask::from_fn(dice.below(140), dice.below(6), |_, _| dice.below(one_in) == 0)
}

fn pixels(mask: &Mask, at: Vec2) -> Vec<Rect> {
    let all = (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| (x, y)));
    all.filter(|&(x, y)| mask.get(x, y)).map(|(x, y)| Rect::new(at + vec2(x as f32, y as f32), Vec2::ONE)).collect()
}

fn offset(dice: &mut Dice) -> Vec2 {
    vec2(dice.below(400) as f32 / 2.0 - 100.0, dice.below(16) as f32 / 2.0 - 4.0)
}

#[test]
fn masks_touch_when_two_of_their_pixels_overlap() {
    let (mut dice, mut touching) = (Dice(0), 0);
    for _ in 0..1000 {
        let (a, b, at) = (noise(&mut dice, 9), noise(&mut dice, 9), offset(&mut dice));
        let theirs = pixels(&b, at);
        let expected = pixels(&a, Vec2::ZERO).iter().any(|p| theirs.iter().any(|q| p.overlaps(*q)));
        assert_eq!(Shape::mask(Vec2::ZERO, &a).touches(&Shape::mask(at, &b)), expected);
        touching += u32::from(expected);
    }
    assert!(touching > 100);
}

#[test]
fn erasing_clears_exactly_the_covered_pixels() {
    let mut dice = Dice(1 << 32);
    for _ in 0..300 {
        let (start, brush, at) = (noise(&mut dice, 2), noise(&mut dice, 2), offset(&mut dice).floor());
        let area = Rect::new(offset(&mut dice), vec2(dice.up_to(90.0), dice.up_to(3.0)));
        let mut worn = start.clone();
        let gone = worn.erase(at, &brush) + worn.erase_rect(area);
        let brushed = pixels(&brush, at);
        let expected = Mask::from_fn(start.width(), start.height(), |x, y| {
            let pixel = Rect::new(vec2(x as f32, y as f32), Vec2::ONE);
            start.get(x, y) && !pixel.overlaps(area) && !brushed.contains(&pixel)
        });
        assert_eq!(worn, expected);
        assert_eq!(gone, start.count() - worn.count());
        assert_eq!(worn.fingerprint() == start.fingerprint(), gone == 0);
        assert_eq!(worn.runs().map(|run| run.size().x as u32).sum::<u32>(), worn.count());
    }
}

#[test]
fn erasing_at_nan_or_far_away_does_nothing() {
    let mut mask = Mask::filled(70, 3);
    for at in [Vec2::NAN, Vec2::INFINITY, Vec2::splat(-1e30), Vec2::splat(1e30)] {
        assert_eq!(mask.erase(at, &Mask::filled(5, 5)) + mask.erase_rect(Rect::new(at, Vec2::ONE)), 0);
    }
    assert_eq!(mask.erase_rect(Rect::centered(Vec2::ZERO, Vec2::splat(1e30))), 210);
}

#[test]
fn a_sprite_makes_a_mask_of_its_opaque_pixels() {
    let mask = Mask::from(crate::draw::Sprite::art(".#.\n##."));
    assert_eq!(mask, Mask::from_fn(3, 2, |x, y| x == 1 || (x, y) == (0, 1)));
}
