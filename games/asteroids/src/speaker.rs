use crate::saucer::Saucer;
use crate::ship::Ship;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

const fn beat(hertz: f32) -> Sound {
    Sound::square(hertz).slide_to(hertz * 0.9).lasting(4.0 / 60.0).sustained().volume(0.7)
}

pub const BEATS: [Sound; 2] = [beat(73.0), beat(65.0)];
pub const SHIP_FIRES: Sound = Sound::square(1400.0).slide_to(190.0).lasting(0.26).volume(0.3);
pub const SAUCER_FIRES: Sound = Sound::square(1900.0).slide_to(900.0).lasting(0.22).volume(0.22);
pub const THRUST: Sound = Sound::noise(170.0).lasting(0.8).volume(0.55);
/// For a large rock, a medium one and a small one.
pub const BANGS: [Sound; 3] = [
    Sound::noise(330.0).slide_to(200.0).lasting(0.95).volume(0.9),
    Sound::noise(700.0).slide_to(450.0).lasting(0.8).volume(0.75),
    Sound::noise(1500.0).slide_to(900.0).lasting(0.65).volume(0.6),
];
pub const SHIP_DIES: Sound = Sound::noise(500.0).slide_to(80.0).lasting(1.4);
pub const LARGE_SIREN: Sound = Sound::triangle(720.0).vibrato(4.0, 5.0).lasting(0.4).volume(0.35);
pub const SMALL_SIREN: Sound = Sound::triangle(1250.0).vibrato(4.0, 8.0).lasting(0.25).volume(0.3);
pub const EXTRA_SHIP: Sound = Sound::tune("F7 . F7 . F7 . F7 . F7 . F7 . F7 . F7").lasting(0.066).volume(0.3);

/// Plays the sounds that others post. Where there is none, as in the attract mode, all is silent.
#[derive(Clone, Serialize, Deserialize)]
pub struct Speaker;

impl Actor for Speaker {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<Sound>(|_, &sound, tick| tick.play(sound));
        on.every::<Saucer>(|_, saucer, tick| {
            tick.keep_playing(if saucer.is_small { SMALL_SIREN } else { LARGE_SIREN })
        });
        on.every::<Ship>(|_, ship, tick| {
            if ship.is_thrusting {
                tick.keep_playing(THRUST);
            }
        });
    }
}
