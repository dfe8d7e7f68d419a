//! One panel for each way of drawing. `time` is in ticks.

use super::*;
use std::f32::consts::{FRAC_PI_2, TAU};

pub const WIDTH: u32 = 640;
pub const HEIGHT: u32 = 480;
const PANEL: Vec2 = vec2(152.0, 104.0);

const NIGHT: Color = Color::hex(0x1a1c2c);
const SLATE: Color = Color::hex(0x333c57);
const SKY: Color = Color::hex(0x41a6f6);
const LEAF: Color = Color::hex(0x38b764);
const GOLD: Color = Color::hex(0xffcd75);
const ROSE: Color = Color::hex(0xef5d70);

const DUCK: Sprite = Sprite::colored_art(
    ".......ggg..
     ......gg#gg.
     ......ggggrr
     g......ggg..
     ggg..ggggg..
     ggg###gggg..
     .ggg##gggg..
     ..ggggggg...
     ....r.r.....",
    &[('g', GOLD), ('r', ROSE)],
);
const FRAME: Sprite = Sprite::colored_art(
    "gg###gg
     g.bbb.g
     #bsssb#
     #bsssb#
     #bsssb#
     g.bbb.g
     gg###gg",
    &[('g', GOLD), ('b', SKY), ('s', SLATE)],
);

const SANS: Font = Font::file("sans.ttf").or("arabic.ttf").or("devanagari.ttf").or("japanese.otf");
const FLAME: Emitter = Emitter::new()
    .towards(-FRAC_PI_2, 0.7)
    .scatter(vec2(14.0, 2.0))
    .sizes(7.0, 1.0)
    .colors(ORANGE.alpha(0.6), RED.alpha(0.1))
    .additive();
const FLOCK: Emitter = Emitter::new()
    .sprite(DUCK)
    .speed(2.0, 3.0)
    .towards(-FRAC_PI_2, 0.8)
    .gravity(vec2(0.0, 0.08))
    .life(50, 70)
    .spin(-0.2, 0.2);

type Panel = fn(&Panels, &mut Screen);

const PANELS: [(&str, Panel); 16] = [
    ("sprites", Panels::sprites),
    ("turned and scaled", Panels::turned),
    ("tint, alpha, light", Panels::blending),
    ("filled", Panels::filled),
    ("outlined", Panels::outlined),
    ("lines", Panels::lines),
    ("nine-slices, a mask", Panels::nine_slices),
    ("layers, sorted by y", Panels::sorted),
    ("clips", Panels::clips),
    ("a camera", Panels::camera),
    ("two cameras", Panels::split),
    ("canvases", Panels::canvases),
    ("particles", Panels::particles),
    ("the built-in font", Panels::built_in_font),
    ("a font file", Panels::font_file),
    ("scripts", Panels::scripts),
];

#[derive(Clone, Default)]
pub struct Panels {
    time: f32,
    particles: Particles,
}

impl Panels {
    pub fn advance(&mut self) {
        self.particles.update();
        self.particles.emit(FLAME, vec2(40.0, 90.0), 4);
        if self.time % 12.0 == 0.0 {
            self.particles.emit(FLOCK, vec2(108.0, 90.0), 1);
        }
        self.time += 1.0;
    }

    pub fn show(&self, screen: &mut Screen) {
        screen.clear(BLACK);
        for (index, (title, panel)) in (0..).zip(PANELS) {
            let corner = ivec2(index % 4 * 160 + 4, index / 4 * 120 + 13).as_vec2();
            screen.text(title, corner - vec2(0.0, 11.0)).color(LIGHT_GRAY);
            let picture = screen.canvas(PANEL, |canvas| {
                canvas.clear(NIGHT);
                panel(self, canvas);
            });
            screen.sprite(picture, corner);
        }
    }

    fn sprites(&self, screen: &mut Screen) {
        screen.sprite(DUCK, vec2(10.0, 10.0));
        screen.sprite(DUCK, vec2(30.0, 10.0)).flip_x();
        screen.sprite(DUCK, vec2(50.0, 10.0)).flip_y();
        screen.sprite(DUCK.part(6, 0, 6, 4), vec2(80.0, 8.0)).scale(4.0);
        screen.sprite(DUCK, vec2(10.0, 44.0)).scale(5.0);
        screen.sprite(DUCK, vec2(112.0, 89.0)).anchor(vec2(0.5, 1.0)).stretch(vec2(2.5, 6.0)).flip_x();
    }

    fn turned(&self, screen: &mut Screen) {
        screen.sprite(DUCK, screen.center()).centered().scale(3.5).rotate(self.time * 0.02);
        for angle in around(8) {
            screen.sprite(DUCK, screen.center() + polar(42.0, angle)).centered().rotate(angle);
        }
    }

    fn blending(&self, screen: &mut Screen) {
        for (color, angle) in [RED, GREEN, BLUE].into_iter().zip(around(3)) {
            screen.circle(vec2(42.0, 52.0) + polar(13.0, angle + self.time * 0.02), 24.0, color).additive();
        }
        for step in [0.0, 1.0, 2.0, 3.0] {
            screen.sprite(DUCK, vec2(86.0, 8.0) + step * 8.0).scale(3.0).alpha(0.25 + step / 4.0);
        }
        screen.sprite(DUCK, vec2(96.0, 70.0)).scale(3.0).tint(SKY);
    }

    fn filled(&self, screen: &mut Screen) {
        screen.rect(Rect::new(vec2(8.0, 8.0), vec2(50.0, 36.0)), SKY);
        screen.circle(vec2(48.0, 62.0), 30.0, ROSE.alpha(0.7));
        screen.polygon(self.star(), GOLD);
    }

    fn outlined(&self, screen: &mut Screen) {
        screen.rect(Rect::new(vec2(8.0, 8.0), vec2(50.0, 36.0)), SKY).outline(1.0);
        screen.circle(vec2(48.0, 62.0), 30.0, ROSE).outline(1.0);
        screen.circle(vec2(48.0, 62.0), 18.0, LEAF).outline(5.0);
        screen.polygon(self.star(), GOLD.alpha(0.7)).outline(3.0);
    }

    fn star(&self) -> impl Iterator<Item = Vec2> {
        let radii = [34.0, 14.0].into_iter().cycle();
        around(10).zip(radii).map(|(angle, radius)| vec2(112.0, 52.0) + polar(radius, angle + self.time * 0.01))
    }

    fn lines(&self, screen: &mut Screen) {
        for way in around(24).map(|angle| polar(1.0, angle + self.time * 0.005)) {
            screen.line(vec2(44.0, 52.0) + way * 10.0, vec2(44.0, 52.0) + way * 40.0, WHITE);
            screen.pixel(vec2(44.0, 52.0) + way * 6.0, GOLD);
        }
        screen
            .path(around(20).map(|t| vec2(118.0 + 20.0 * sin(2.0 * t + self.time * 0.05), 10.0 + t * 14.0)), LEAF)
            .width(4.0);
    }

    fn nine_slices(&self, screen: &mut Screen) {
        screen.nine_slice(FRAME, Rect::new(vec2(8.0, 8.0), vec2(110.0 + 20.0 * sin(self.time * 0.05), 36.0)), 3);
        screen.nine_slice(FRAME, Rect::new(vec2(8.0, 52.0), vec2(44.0, 44.0)), 3).tint(ROSE);
        screen.mask(&Mask::from_fn(64, 32, |x, y| x & y & 15 == 0), vec2(70.0, 58.0), LEAF);
    }

    fn sorted(&self, screen: &mut Screen) {
        for (angle, color) in around(5).zip([WHITE, SKY, LEAF, ROSE, GRAY]) {
            let feet = vec2(76.0, 66.0) + polar(1.0, angle + self.time * 0.02) * vec2(36.0, 14.0);
            screen.layer(-1);
            screen.rect(Rect::centered(feet, vec2(30.0, 6.0)), SLATE);
            screen.layer(0);
            screen.sort_by_y(feet.y);
            screen.sprite(DUCK, feet).anchor(vec2(0.5, 1.0)).scale(4.0).tint(color);
        }
    }

    fn clips(&self, screen: &mut Screen) {
        screen.clip(screen.bounds().grown(-20.0), |screen| {
            screen.clear(SLATE);
            screen.sprite(DUCK, screen.center()).centered().scale(10.0).rotate(self.time * 0.01);
            screen.clip(Rect::new(Vec2::ZERO, screen.center()), |screen| screen.clear(SKY.alpha(0.5)));
        });
    }

    fn duck(&self) -> Vec2 {
        polar(40.0, self.time * 0.02)
    }

    fn world(&self, screen: &mut Screen) {
        screen.clear(NIGHT);
        screen.each_view(|screen, visible| {
            let [first, last] = [visible.min, visible.max].map(|corner| (corner / 16.0).floor().as_ivec2());
            for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
                screen.rect(
                    Rect::new(ivec2(x, y).as_vec2() * 16.0, Vec2::splat(16.0)),
                    SLATE.alpha(((x + y) & 1) as f32),
                );
            }
        });
        screen.circle(Vec2::ZERO, 26.0, SKY);
        screen.sprite(DUCK, self.duck()).centered();
    }

    fn camera(&self, screen: &mut Screen) {
        let zoom = 2.0 + sin(self.time * 0.03) / 2.0;
        screen.camera(Camera::new(PANEL).looking_at(self.duck()).zoomed(zoom));
        screen.hud(|screen| _ = screen.text(format_args!("zoom {zoom:.2}"), vec2(4.0, 4.0)).shadow(BLACK));
        self.world(screen);
    }

    fn split(&self, screen: &mut Screen) {
        let inset = Camera::new(vec2(56.0, 48.0)).placed(vec2(92.0, 4.0)).looking_at(Vec2::ZERO).zoomed(0.5);
        screen.cameras([Camera::new(PANEL).looking_at(self.duck()), inset]);
        self.world(screen);
        screen.hud(|screen| _ = screen.rect(inset.viewport, WHITE).outline(1.0));
    }

    fn canvases(&self, screen: &mut Screen) {
        let badge = screen.canvas(vec2(44.0, 30.0), |canvas| {
            canvas.rect(canvas.bounds(), LEAF.alpha(0.5));
            canvas.sprite(DUCK, vec2(16.0, 3.0));
            canvas.text("QUACK", vec2(22.0, 20.0)).centered();
        });
        screen.sprite(badge, vec2(6.0, 6.0));
        screen.sprite(badge, vec2(6.0, 38.0)).flip_y().alpha(0.4);
        screen.sprite(badge, vec2(100.0, 56.0)).centered().scale(2.0).rotate(0.4 * sin(self.time * 0.04));
    }

    fn particles(&self, screen: &mut Screen) {
        screen.particles(&self.particles);
    }

    fn built_in_font(&self, screen: &mut Screen) {
        screen.text("GAME OVER", vec2(76.0, 14.0)).centered().scale(2.0).color(ROSE).shadow(SLATE);
        screen.text("Größe Ωμέγα Привет ←↑→ ♥", vec2(4.0, 30.0)).color(GOLD);
        screen
            .text("Long lines wrap between words, and line up as you ask.", vec2(148.0, 50.0))
            .wrap(120.0)
            .align(Align::Right);
    }

    fn font_file(&self, screen: &mut Screen) {
        let (words, font) = ("AVATAR, kerned, wrapped and measured", SANS.size(14.0));
        screen.rect(Rect::centered(vec2(76.0, 34.0), font.measure_wrapped(words, 140.0)), SLATE);
        screen.text(words, vec2(76.0, 34.0)).font(font).wrap(140.0).centered();
        screen.text("Crisp", vec2(6.0, 66.0)).font(SANS.size(11.0).crisp()).scale(2.0).color(LEAF);
        screen.text("Big", vec2(84.0, 56.0)).font(SANS).scale(2.0).color(GOLD).shadow(ROSE);
    }

    fn scripts(&self, screen: &mut Screen) {
        screen
            .text("Привет Γεια\nمرحبا 123 بالعالم\nनमस्ते दुनिया\nこんにちは、世界", screen.center())
            .font(SANS)
            .centered();
    }
}

/// So many angles, evenly around a circle.
fn around(count: u8) -> impl Iterator<Item = f32> {
    (0..count).map(move |step| f32::from(step) * TAU / f32::from(count))
}
