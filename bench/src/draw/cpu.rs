//! W9: the time to clear a frame and draw the scene, on one thread with nearest sampling.

use super::pygame::Pygame;
use super::scene::{BACKGROUND, HEIGHT, SIZE, Scene, WIDTH};
use crate::harness::{Bench, Sample, checksum, time};
use statecade_core::draw::{Color, DrawList, Sprite};
use statecade_render::CpuRenderer;
use std::time::Duration;

/// Name, sprites, whether hard-edged, and whether turned and scaled.
const CASES: [(&str, usize, bool, bool); 7] = [
    ("10k-aa", 10_000, false, false),
    ("10k-binary", 10_000, true, false),
    ("10k-rotated", 10_000, false, true),
    ("50k-aa", 50_000, false, false),
    ("50k-binary", 50_000, true, false),
    // With so few, little is hidden, and skipping what is hidden cannot help.
    ("1k-aa", 1_000, false, false),
    ("1k-binary", 1_000, true, false),
];

pub fn run(bench: &Bench) {
    for (name, count, hard_edged, turned) in CASES {
        let scene = &Scene::new(bench.seed_or(1), count, hard_edged, turned);
        let mut case = bench.case(format!("w9 {name}"), 1).rounds(if count > 10_000 { 5 } else { 15 }, 1);
        case = case.ours(ours(scene)).loose_peer("vello_cpu", vello(scene));
        // No two libraries turn a sprite alike, but upright frames must equal tiny-skia's.
        case = match turned {
            true => case.loose_peer("tiny-skia", skia(scene)).target_against("vello_cpu", 3.0),
            false => case.peer("tiny-skia", skia(scene)),
        };
        let ways = ["pygame-ce", "pygame-ce-premultiplied", "pygame-ce-rle", "pygame-ce-colorkey"];
        for way in &ways[..if turned { 1 } else { 3 + usize::from(hard_edged) }] {
            match Pygame::start(way, scene) {
                Ok(mut pygame) => case = case.loose_peer(way, move || pygame.frame()),
                Err(cause) => {
                    eprintln!("note: {way} is left out, and is the best peer; `pip install pygame-ce` ({cause})")
                }
            }
        }
        if count == 10_000 && !turned { case.target(2.0) } else { case }.run();
    }
}

/// The time of a frame that follows another, since the other rows have had the caches in between.
fn warm(mut frame: impl FnMut()) -> Duration {
    frame();
    time(frame)
}

fn sum(rgba: &[u8]) -> String {
    checksum(rgba.iter().map(|&byte| byte.into()))
}

fn ours(scene: &Scene) -> impl FnMut() -> Sample {
    let sprite = Sprite::from_image(scene.image.clone());
    let (mut list, mut renderer) = (DrawList::new(WIDTH, HEIGHT), CpuRenderer::new());
    move || {
        let elapsed = warm(|| {
            scene.draw(sprite, &mut list);
            renderer.render(&list);
        });
        (elapsed, sum(renderer.render(&list).as_rgba()))
    }
}

fn skia(scene: &Scene) -> impl FnMut() -> Sample {
    use tiny_skia::{Pixmap, PixmapPaint, PixmapRef, Transform};
    let (texels, paint) = (scene.premultiplied(), PixmapPaint::default());
    let mut frame = Pixmap::new(WIDTH, HEIGHT).expect("it has a size");
    move || {
        let sprite = PixmapRef::from_bytes(&texels, SIZE, SIZE).expect("the size matches");
        let elapsed = warm(|| {
            let Color { r, g, b, a } = BACKGROUND;
            frame.fill(tiny_skia::Color::from_rgba8(r, g, b, a));
            for item in &scene.items {
                if scene.turned {
                    let place = Transform::from_translate(item.x + 16.0, item.y + 16.0).pre_rotate(item.degrees);
                    frame.draw_pixmap(-16, -16, sprite, &paint, place.pre_scale(item.scale, item.scale), None);
                } else {
                    frame.draw_pixmap(item.x as i32, item.y as i32, sprite, &paint, Transform::identity(), None);
                }
            }
        });
        (elapsed, sum(frame.data()))
    }
}

fn vello(scene: &Scene) -> impl FnMut() -> Sample {
    use vello_cpu::kurbo::{Affine, Rect};
    use vello_cpu::peniko::{self, ImageQuality, ImageSampler};
    use vello_cpu::{Image, ImageSource, Pixmap, RenderContext, Resources};
    let mut sprite = Pixmap::new(SIZE as u16, SIZE as u16);
    sprite.data_as_u8_slice_mut().copy_from_slice(&scene.premultiplied());
    let sampler = ImageSampler { quality: ImageQuality::Low, ..Default::default() };
    let image = Image { image: ImageSource::Pixmap(sprite.into()), sampler };
    let (mut context, mut resources) = (RenderContext::new(WIDTH as u16, HEIGHT as u16), Resources::new());
    let mut frame = Pixmap::new(WIDTH as u16, HEIGHT as u16);
    move || {
        let elapsed = warm(|| {
            let Color { r, g, b, a } = BACKGROUND;
            context.reset();
            context.set_paint(peniko::Color::from_rgba8(r, g, b, a));
            context.fill_rect(&Rect::new(0.0, 0.0, WIDTH.into(), HEIGHT.into()));
            context.set_paint(image.clone());
            for item in &scene.items {
                let mut place = Affine::translate((f64::from(item.x), f64::from(item.y)));
                if scene.turned {
                    place = place.pre_translate((16.0, 16.0).into()).pre_rotate(f64::from(item.degrees).to_radians());
                    place = place.pre_scale(item.scale.into()).pre_translate((-16.0, -16.0).into());
                }
                context.set_transform(place);
                context.fill_rect(&Rect::new(0.0, 0.0, SIZE.into(), SIZE.into()));
            }
            context.flush();
            context.render(&mut frame, &mut resources);
        });
        (elapsed, sum(frame.data_as_u8_slice()))
    }
}
