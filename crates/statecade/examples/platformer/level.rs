//! The level, which fills itself from its map, and the panel that ends it.

use crate::SIZE;
use crate::fox::Fox;
use crate::things::{Creature, Flag, GEM, Gem, Lantern};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const MAP: TileMap = TileMap::file("level.tmx");
const PANEL: Sprite = Sprite::file("panel.png");
pub const MUSIC: Sound = Sound::file("dusk.ogg").music().fade_out(1.0);
pub const CREAM: Color = Color::hex(0xfff1dc);

#[derive(Clone, Serialize, Deserialize)]
pub struct Level;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub gems: u32,
    pub all_gems: u32,
    pub falls: u32,
}

impl Scene for Level {
    fn enter(&mut self, tick: &mut Tick) {
        let (start, mut tally) = (MAP.object("start").at, Tally::default());
        for object in MAP.objects() {
            match &*object.class {
                "Creature" => _ = tick.spawn(Creature::new(object)),
                "Lantern" => _ = tick.spawn(Lantern::new(object.at)),
                "Flag" => _ = tick.spawn(Flag(object.at)),
                "Gem" => {
                    tick.spawn(Gem(object.at));
                    tally.all_gems += 1;
                }
                _ => {}
            }
        }
        tick.spawn(Fox::new(start));
        tick.provide(MAP);
        tick.provide(tally);
        tick.provide(Particles::default());
        tick.provide(
            Camera::new(SIZE).within(MAP.bounds()).with_dead_zone(vec2(16.0, 32.0)).eased(0.15).looking_at(start),
        );
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.keep_playing(MUSIC);
        tick.data_mut::<Particles>().update();
    }

    fn draw(&self, screen: &mut Screen) {
        let (map, tally) = (screen.data::<TileMap>(), screen.data::<Tally>());
        screen.camera(*screen.data());
        screen.tile_layer(map, "Behind");
        for hint in map.objects().iter().filter(|object| object.class == "Hint") {
            screen.text(&hint.text, hint.at).color(CREAM).shadow(Color::hex(0x1c1430));
        }
        // Actors are in layer 0, so they sink behind the water.
        screen.layer(1);
        screen.tile_layer(map, "Water");
        screen.particles(screen.data());
        screen.hud(|screen| {
            screen.nine_slice(PANEL, Rect::new(vec2(4.0, 4.0), vec2(56.0, 18.0)), 4);
            screen.animation(GEM, vec2(6.0, 4.0));
            screen.text(format_args!("{}/{}", tally.gems, tally.all_gems), vec2(24.0, 8.0)).color(CREAM);
        });
    }

    fn modules(&self, list: &mut Modules) {
        list.with(Pausable);
    }

    fn watch(&self, watch: &mut Watch) {
        let tally = watch.data::<Tally>();
        watch.show("gems", tally.gems);
        watch.show("falls", tally.falls);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Finish {
    pub seconds: f32,
}

impl Scene for Finish {
    fn beneath(&self) -> Beneath {
        Beneath::Running
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        let Tally { gems, all_gems, falls } = *tick.data();
        menu.center(SIZE * vec2(0.35, 0.45));
        menu.title(MAP.properties().text("title").unwrap_or_default());
        menu.label(format_args!("{gems} of {all_gems} gems"));
        menu.label(format_args!("{:.1} seconds, {falls} falls", self.seconds));
        if menu.button("Again") {
            tick.fade(30).restart();
        }
        if menu.button("Quit") {
            tick.quit();
        }
    }
}
