//! These need an adapter, for which Mesa's software Vulkan will do: `cargo test --features gpu -- --ignored`.

use crate::{gallery::gallery, random::Scene, *};
use statecade_render::GpuRenderer;

/// The most that a channel may differ by, out of 255. The two round differently as they blend, and that is all.
const TOLERANCE: u8 = 3;

#[track_caller]
fn assert_agree(gpu: &mut GpuRenderer, list: &DrawList, what: impl std::fmt::Display) {
    let (theirs, ours) = (gpu.render(list).unwrap(), CpuRenderer::new().render(list).clone());
    assert_eq!((theirs.width(), theirs.height()), (ours.width(), ours.height()));
    let worst = theirs.as_rgba().iter().zip(ours.as_rgba()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
    assert!(worst <= TOLERANCE, "{what} differs by {worst} on {}", gpu.adapter());
}

#[test]
#[ignore = "needs an adapter"]
fn the_renderers_agree_on_the_gallery() {
    let mut gpu = GpuRenderer::new().unwrap();
    for ticks in [0, 60, 171] {
        assert_agree(&mut gpu, &gallery(ticks), format_args!("tick {ticks}"));
    }
}

#[test]
#[ignore = "needs an adapter"]
fn the_renderers_agree_on_random_scenes() {
    let mut gpu = GpuRenderer::new().unwrap();
    for seed in 0..300 {
        let mut list = DrawList::new(83, 61);
        list.set_density([1.0, 1.0, 2.0, 1.37][seed as usize / 75]);
        Scene::new(seed, 20).draw(&mut Screen::new(&mut list), 25);
        assert_agree(&mut gpu, &list, format_args!("seed {seed}"));
    }
}

#[test]
#[ignore = "needs an adapter"]
fn pictures_may_outgrow_the_atlas() {
    let mut gpu = GpuRenderer::new().unwrap();
    let sprites = [(1100, 1100), (2049, 3), (1100, 1101), (3, 2100), (4, 4)].map(|(width, height)| {
        Sprite::from_image(Image::new(width, height, Color::rgb(width as u8, (height * 50) as u8, 99)))
    });
    for shown in [0..1, 2..3, 0..5, 3..5] {
        let draw =
            |screen: &mut Screen| shown.clone().for_each(|i| _ = screen.sprite(sprites[i], Vec2::splat(i as f32)));
        assert_agree(&mut gpu, &list(9, 9, draw), format_args!("{shown:?}"));
    }
}

#[test]
#[ignore = "needs an adapter"]
fn a_whole_scale_repeats_pixels_exactly() {
    let list = list(83, 61, |screen| Scene::new(1, 1000).draw(screen, 50));
    let mut gpu = GpuRenderer::new().unwrap();
    let small = gpu.render(&list).unwrap();
    assert!(gpu.render_scaled(&list, 249, 183) == Ok(Image::from_fn(249, 183, |x, y| small.pixel(x / 3, y / 3))));
}

#[test]
#[ignore = "needs an adapter"]
fn a_shader_sees_the_frame_and_a_bad_one_names_its_line() {
    let mut gpu = GpuRenderer::new().unwrap();
    let mut shade = |code| {
        gpu.render(&list(2, 1, |screen| {
            screen.pixel(Vec2::ZERO, RED);
            screen.shader(Shader::wgsl(code), [0.0, 0.0, 1.0, 0.0]);
        }))
    };
    let error = shade("fn effect(uv: vec2f) -> vec4f {\n    return frmae(uv);\n}").unwrap_err().to_string();
    assert!(error.contains("frmae") && error.contains(":2:12"), "{error}");
    let mirrored = shade("fn effect(uv: vec2f) -> vec4f { return frame(1.0 - uv) + screen.values; }");
    assert_eq!(mirrored.unwrap().pixels(), [BLUE, MAGENTA]);
}
