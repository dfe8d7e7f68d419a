//! A frame (a tick, the draw list and the CPU's painting) full of one feature, at a usual size and at ten times that.

use super::alone;
use crate::harness::{Bench, time};
use statecade::input::Input;
use statecade::prelude::*;
use statecade_render::CpuRenderer;
use std::fs;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/statecade/examples");
const WORDS: &str = "The quick brown fox jumps over the lazy dog";
const SIZE: Vec2 = vec2(640.0, 360.0);

pub fn run(bench: &Bench) {
    let maps = tempfile::tempdir().expect("there is a temporary folder");
    statecade::asset::add_folder(maps.path());
    for name in ["gallery", "platformer"] {
        statecade::asset::add_folder(format!("{EXAMPLES}/{name}/assets"));
    }
    for times in [1, 10] {
        frame(bench, "text", 50 * times, |lines| Text { lines, font: Font::BUILT_IN });
        frame(bench, "ttf", 50 * times, |lines| Text { lines, font: Font::file("sans.ttf") });
        frame(bench, "menu", 100 * times, Rows);
        frame(bench, "dialogue", 100 * times, |lines| TextBox::new(WORDS.repeat(lines)));
        frame(bench, "particles", 5000 * times, |count| Fountain { count, particles: Particles::default() });
        frame(bench, "shapes", 1000 * times, Shapes);
        frame(bench, "queries", 1000 * times, Range);

        let side = if times == 1 { 316 } else { 1000 };
        let mut names = (0..).map(|copy| &*format!("{side}-{copy}.tmx").leak());
        let mut write = || names.next().inspect(|name| fs::write(maps.path().join(name), tmx(side)).unwrap()).unwrap();
        frame(bench, "map", side * side, |_| Map(TileMap::file(write())));
        let load = || {
            let map = TileMap::file(write());
            (time(|| drop(map.load().expect("the map loads"))), "-".into())
        };
        bench.case(format!("load map {}", side * side), 1).rounds(3, 0).ours(load).run();
    }
}

fn frame<S: Scene>(bench: &Bench, name: &str, size: usize, scene: impl FnOnce(usize) -> S) {
    let mut game = Game::new(scene(size)).resolution(SIZE.x as u32, SIZE.y as u32);
    let (mut list, mut renderer) = (DrawList::new(1, 1), CpuRenderer::new());
    (0..40).for_each(|_| game.step(&Input::default()));
    alone(bench, format!("frame {name} {size}"), || {
        game.step(&Input::default());
        game.draw(&mut list);
        renderer.render(&list);
    });
}

/// Every line changes in every frame.
#[derive(Clone)]
struct Text {
    lines: usize,
    font: Font,
}

impl Scene for Text {
    fn draw(&self, screen: &mut Screen) {
        let now = screen.now();
        for line in 0..self.lines {
            let at = vec2((line / 25 * 15) as f32, (line % 25 * 14) as f32);
            screen.text(format_args!("{WORDS} {line} {now}"), at).font(self.font);
        }
    }
}

#[derive(Clone)]
struct Rows(usize);

impl Scene for Rows {
    fn menu(&mut self, menu: &mut Menu, _: &mut Tick) {
        (0..self.0).for_each(|row| _ = menu.button(format_args!("Level {row}")));
    }
}

#[derive(Clone)]
struct Fountain {
    count: usize,
    particles: Particles,
}

impl Scene for Fountain {
    fn update(&mut self, _: &mut Tick) {
        const DROPS: Emitter = Emitter::new().life(40, 40).speed(1.0, 4.0).drag(0.01).colors(CYAN, BLUE.alpha(0.2));
        self.particles.update();
        self.particles.emit(DROPS, SIZE / 2.0, self.count as u32 / 40);
    }

    fn draw(&self, screen: &mut Screen) {
        screen.particles(&self.particles);
    }
}

#[derive(Clone)]
struct Shapes(usize);

impl Scene for Shapes {
    fn draw(&self, screen: &mut Screen) {
        let rng = Rng::new(1);
        for _ in 0..self.0 / 4 {
            let at = rng.point_in(screen.bounds());
            screen.circle(at, 8.0, RED);
            screen.circle(at, 12.0, WHITE).outline(1.0);
            screen.line(at, at + polar(30.0, rng.angle()), GREEN);
            screen.polygon([0.0, 2.0, 4.0].map(|angle| at + polar(10.0, angle)), BLUE);
        }
    }
}

/// So many posts, and as many searches of each kind among them.
#[derive(Clone)]
struct Range(usize);

#[derive(Clone)]
struct Post(Vec2);

impl Actor for Post {
    fn shape(&self) -> Shape {
        Shape::circle(self.0, 4.0)
    }
}

impl Range {
    fn anywhere(&self, tick: &Tick) -> Vec2 {
        tick.rng().point_in(Rect::new(Vec2::ZERO, Vec2::splat(30.0 * (self.0 as f32).sqrt())))
    }
}

impl Scene for Range {
    fn enter(&mut self, tick: &mut Tick) {
        (0..self.0).for_each(|_| _ = tick.spawn(Post(self.anywhere(tick))));
    }

    fn update(&mut self, tick: &mut Tick) {
        for _ in 0..self.0 {
            let at = self.anywhere(tick);
            let near = tick.touching::<Post>(Shape::circle(at, 30.0)).count();
            std::hint::black_box((near, tick.nearest::<Post>(at), tick.ray::<Post>(at, at + 100.0)));
        }
    }
}

#[derive(Clone)]
struct Map(TileMap);

impl Scene for Map {
    fn draw(&self, screen: &mut Screen) {
        screen.camera(Camera::new(SIZE).looking_at(self.0.bounds().center()));
        screen.tile_map(&self.0);
    }
}

fn tmx(side: usize) -> String {
    let rng = Rng::new(1);
    let cells = Vec::from_iter((0..side * side).map(|_| rng.range(1..=16_u32).to_string())).join(",");
    format!(
        r#"<map version="1.8" orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="tiles.tsx"/>
        <layer name="Ground" width="{side}" height="{side}"><data encoding="csv">{cells}</data></layer></map>"#
    )
}
