//! The CPU's time to get 50,000 sprites ready for a GPU. Neither row counts the driver's work or the GPU's.
//!
//! macroquad's row is its `draw_texture` calls alone, which fill vertex buffers. Ours is the `sprite` calls, sorting,
//! culling, batching, copying to the GPU's memory and recording the commands. macroquad needs a display.

use super::scene::{HEIGHT, SIZE, Scene, WIDTH};
use crate::harness::{Bench, Sample, time};
use macroquad::prelude as quad;
use statecade_core::draw::{DrawList, Sprite};
use statecade_render::{CpuRenderer, GpuRenderer};
use std::sync::mpsc::channel;
use std::time::Instant;

pub fn run(bench: &Bench) {
    if !cfg!(target_os = "linux") || std::env::var_os("DISPLAY").is_none() {
        return eprintln!("note: the gpu workload is left out, since it needs Linux with X11; try `xvfb-run`");
    }
    let mut renderer = match GpuRenderer::new() {
        Ok(renderer) => renderer,
        Err(cause) => return eprintln!("note: the gpu workload is left out, since {cause}"),
    };
    eprintln!("note: the adapter is {}; these are CPU times, and say nothing of a GPU's", renderer.adapter());
    let scene = Scene::new(bench.seed_or(1), 50_000, false, false);
    let (sprite, mut list) = (Sprite::from_image(scene.image.clone()), DrawList::new(WIDTH, HEIGHT));
    let ours = || {
        let start = Instant::now();
        scene.draw(sprite, &mut list);
        let finish = renderer.prepare(&list).expect("the frame is prepared");
        let elapsed = start.elapsed();
        finish().expect("the frame is painted");
        (elapsed, "-".into())
    };
    bench
        .case("gpu 50k-aa", 1)
        .rounds(21, 3)
        .ours(ours)
        .loose_peer("macroquad", macroquad(scene.clone()))
        .target(2.0)
        .run();
}

/// Whole frames: listed, painted and read back to memory, beside the same on the CPU.
pub fn frames(bench: &Bench) {
    let mut gpu = match GpuRenderer::new() {
        Ok(renderer) => renderer,
        Err(cause) => return eprintln!("note: the gpu-frames workload is left out, since {cause}"),
    };
    eprintln!("note: the adapter is {}", gpu.adapter());
    for (count, turned) in [(1000, false), (10_000, false), (50_000, false), (10_000, true), (50_000, true)] {
        let scene = Scene::new(bench.seed_or(1), count, false, turned);
        let (sprite, mut cpu) = (Sprite::from_image(scene.image.clone()), CpuRenderer::new());
        let [mut for_gpu, mut for_cpu] = [(); 2].map(|()| DrawList::new(WIDTH, HEIGHT));
        let on_gpu = || {
            let elapsed = time(|| {
                scene.draw(sprite, &mut for_gpu);
                gpu.render(&for_gpu).expect("the frame is painted");
            });
            (elapsed, "-".into())
        };
        let on_cpu = || {
            let elapsed = time(|| {
                scene.draw(sprite, &mut for_cpu);
                cpu.render(&for_cpu);
            });
            (elapsed, "-".into())
        };
        let name = format!("gpu-frames {count}{}", if turned { " rotated" } else { "" });
        bench.case(name, 1).rounds(21, 3).ours(on_gpu).reference("statecade on the CPU", on_cpu).run();
    }
}

/// macroquad owns its loop, so it has a thread, which draws a frame whenever it is its turn.
fn macroquad(scene: Scene) -> impl FnMut() -> Sample {
    let ((go, turns), (done, times)) = (channel(), channel());
    let frames = async move {
        let texture = quad::Texture2D::from_rgba8(SIZE as u16, SIZE as u16, scene.image.as_rgba());
        texture.set_filter(quad::FilterMode::Nearest);
        while turns.recv().is_ok() {
            quad::clear_background(quad::BLACK);
            let elapsed =
                time(|| scene.items.iter().for_each(|item| quad::draw_texture(&texture, item.x, item.y, quad::WHITE)));
            quad::next_frame().await;
            // Reading pixels back waits for the driver, which would otherwise run on into the other row's turn.
            quad::get_screen_data();
            _ = done.send(elapsed);
        }
    };
    std::thread::spawn(move || {
        let mut conf = macroquad::conf::Conf::default();
        (conf.miniquad_conf.window_width, conf.miniquad_conf.window_height) = (WIDTH as i32, HEIGHT as i32);
        conf.miniquad_conf.platform.swap_interval = Some(0);
        macroquad::Window::from_config(conf, frames);
    });
    move || {
        go.send(()).expect("macroquad is running");
        (times.recv().expect("macroquad is running"), "-".into())
    }
}
