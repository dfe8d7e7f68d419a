//! The blitter, on every kind of vector that this CPU has, against the plainest reading of a plan.

use super::*;
use crate::plan::premultiply;
use statecade_core::draw::{Color, Screen, Sprite};
use statecade_core::math::vec2;

fn plainly(frame: &Frame) -> Vec<u8> {
    let mut plan = Plan::default();
    plan.build(frame);
    let mut pixels = vec![[0, 0, 0, 255]; (frame.size[0] * frame.size[1]) as usize];
    let times = |a: u8, b: u8| ((u32::from(a) * u32::from(b) + 127) / 255) as u8;
    for quad in &plan.quads {
        let ([left, top, right, bottom], area) = (quad.bounds.map(i32::from), quad.area.map(i32::from));
        for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
            let [u, v] = [0, 1].map(|i| (quad.start[i] + (x - left) * quad.across[i] + (y - top) * quad.down[i]) >> 16);
            if (0..area[2]).contains(&u) && (0..area[3]).contains(&v) {
                let image = quad.picture.checked_sub(1).map(|index| frame.textures[index as usize].image());
                let texel = image
                    .map_or(u32::MAX, |image| premultiply(image.pixel((area[0] + u) as u32, (area[1] + v) as u32)));
                let front = [0, 1, 2, 3].map(|i| times(texel.to_le_bytes()[i], quad.tint.to_le_bytes()[i]));
                let back = &mut pixels[(y * frame.size[0] as i32 + x) as usize];
                *back = [0, 1, 2, 3].map(|i| front[i].saturating_add(times(back[i], 255 - front[3])));
            }
        }
    }
    pixels.into_flattened()
}

#[test]
fn every_instruction_set_paints_what_the_plan_says() {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [Level::new().as_avx2().map(Level::Avx2), Level::new().as_sse4_2().map(Level::Sse4_2)].into_iter().flatten(),
    );
    let mut rng = fastrand::Rng::with_seed(1);
    let sprites = [(0, 255), (0, 140), (255, 255)].map(|(least, soft)| {
        let alpha = |x, y| [least, soft, 255, 255, 255][(x / 5 + y / 3) as usize % 5];
        Sprite::from_image(Image::from_fn(77, 50, |x, y| Color::rgba(rng.u8(..), rng.u8(..), rng.u8(..), alpha(x, y))))
    });
    for scene in 0..60 {
        let mut list = DrawList::new(rng.u32(1..200), rng.u32(1..130));
        let mut screen = Screen::new(&mut list);
        for _ in 0..scene * 2 {
            let sprite = sprites[rng.usize(..3)].part(rng.u32(..40), rng.u32(..20), rng.u32(..80), rng.u32(..60));
            let (at, tint) = (vec2(rng.f32(), rng.f32()) * (screen.size() + 30.0) - 30.0, Color::hex(rng.u32(..)));
            let drawn = screen.sprite(sprite, at).flip(rng.bool(), rng.bool());
            match rng.u8(..9) {
                0 => _ = drawn.tint(tint),
                1 => _ = drawn.tint(tint).alpha(rng.f32()),
                2 => _ = drawn.additive(),
                3 => _ = drawn.stretch(vec2(rng.f32(), rng.f32()) * 3.0),
                4 => _ = drawn.rotate(rng.f32() * 7.0).scale(rng.f32() * 2.0),
                5 => _ = screen.circle(at, rng.f32() * 20.0, tint.alpha(rng.f32() * 2.0)),
                6 => _ = screen.line(at, screen.center(), tint),
                _ => {}
            }
        }
        let expected = plainly(&list.frame);
        for &level in &levels {
            assert!(CpuRenderer::with_level(level).render(&list).as_rgba() == expected, "scene {scene} on {level:?}");
        }
    }
}
