//! Scenes of random marks, some of them absurd.

use crate::*;
use fastrand::Rng;

pub struct Scene {
    rng: Rng,
    sprites: Vec<Sprite>,
    /// One number in so many is huge, tiny, infinite or NaN.
    absurd: u32,
}

impl Scene {
    pub fn new(seed: u64, absurd: u32) -> Self {
        let mut rng = Rng::with_seed(seed % 4);
        let mut sprite = |width, height| {
            let color = |_, _| Color::rgba(rng.u8(..), rng.u8(..), rng.u8(..), [0, 90, 255, 255][rng.usize(..4)]);
            Sprite::from_image(Image::from_fn(width, height, color))
        };
        Self { sprites: vec![sprite(1, 1), sprite(7, 40), sprite(45, 33)], rng: Rng::with_seed(seed), absurd }
    }

    fn number(&mut self, least: f32, most: f32) -> f32 {
        let absurd = [f32::NAN, f32::INFINITY, f32::MAX, 3e9, 1e5, 4000.0, 1e-3, 1e-30, 0.0];
        match self.rng.u32(..self.absurd) {
            0 => self.rng.choice(absurd).unwrap() * if self.rng.bool() { 1.0 } else { -1.0 },
            _ => least + (most - least) * self.rng.f32(),
        }
    }

    fn point(&mut self) -> Vec2 {
        vec2(self.number(-30.0, 110.0), self.number(-30.0, 90.0))
    }

    pub fn draw(&mut self, screen: &mut Screen, marks: u32) {
        for _ in 0..marks {
            let alpha = if self.rng.bool() { 255 } else { self.rng.u8(..) };
            let color = Color::rgba(self.rng.u8(..), self.rng.u8(..), self.rng.u8(..), alpha);
            let (at, size, width) = (self.point(), self.point(), self.number(0.0, 5.0));
            let sprite = self.sprites[self.rng.usize(..3)].part(self.rng.u32(..3), self.rng.u32(..2), 99, 99);
            match self.rng.u32(..17) {
                0 | 1 => _ = screen.sprite(sprite, at).flip(self.rng.bool(), self.rng.bool()),
                2 => _ = screen.sprite(sprite, at).tint(color).stretch(size / 30.0),
                3 => _ = screen.sprite(sprite, at).stretch(size / 30.0).rotate(self.number(0.0, 7.0)),
                4 => _ = screen.sprite(sprite, at).rotate(self.rng.i8(-4..5) as f32 * std::f32::consts::FRAC_PI_2),
                5 => _ = screen.sprite(sprite, at).tint(color).additive(),
                6 => _ = screen.rect(Rect::new(at, size), color).outline(width),
                7 => _ = screen.circle(at, size.x / 3.0, color),
                8 => _ = screen.circle(at, size.x / 3.0, color).outline(width),
                9 => _ = screen.line(at, size, color),
                10 => _ = screen.polygon((0..self.rng.u8(..6)).map(|_| self.point()), color),
                11 => _ = screen.path((0..self.rng.u8(..4)).map(|_| self.point()), color).width(width),
                12 => _ = screen.text("Hi, you", at).color(color).scale(width).wrap(size.x).shadow(BLUE),
                13 => _ = screen.nine_slice(sprite, Rect::new(at, size), self.rng.u32(..9)),
                14 => screen.clip(Rect::new(at, size), |screen| self.draw(screen, 2)),
                15 => screen.hud(|screen| {
                    screen.camera(Camera::new(size).placed(self.point() / 4.0).looking_at(at).zoomed(width));
                    self.draw(screen, 2);
                }),
                _ => {
                    let canvas = screen.canvas(vec2(50.0, 35.0), |canvas| self.draw(canvas, 2));
                    screen.sprite(canvas, at).rotate(self.number(-1.0, 1.0).max(0.0));
                }
            }
        }
    }
}

#[test]
fn no_number_is_too_absurd_to_draw() {
    let (mut renderer, mut smoother) = (CpuRenderer::new(), statecade_render::Smoother::new());
    for seed in 0..1500 {
        let list = list(83, 61, |screen| Scene::new(seed, 5).draw(screen, 12));
        smoother.push(&list);
        for list in [&list, smoother.between(0.5)] {
            assert!(renderer.render(list).pixels().iter().all(|pixel| pixel.a == 255), "seed {seed}");
        }
    }
}

#[test]
fn a_frame_does_not_depend_on_those_before_it() {
    let mut renderer = CpuRenderer::new();
    for seed in 0..100 {
        let list = list(40 + seed as u32, 61, |screen| Scene::new(seed, 1000).draw(screen, 30));
        assert!(renderer.render(&list) == CpuRenderer::new().render(&list), "seed {seed}");
    }
}

#[test]
fn a_canvas_from_an_earlier_frame_draws_nothing_where_it_is_gone_or_unfinished() {
    let mut stale = None;
    list(1, 1, |screen| stale = Some(screen.canvas(vec2(9.0, 9.0), |canvas| canvas.clear(RED))));
    assert_draws(".", |screen| _ = screen.sprite(stale.unwrap(), Vec2::ZERO));
    assert_draws(".", |screen| {
        let itself = screen.canvas(Vec2::ONE, |canvas| _ = canvas.sprite(stale.unwrap(), Vec2::ZERO));
        screen.sprite(itself, Vec2::ZERO);
    });
}
