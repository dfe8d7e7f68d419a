use statecade::prelude::*;

const fn thump(hertz: f32) -> Sound {
    Sound::square(hertz).slide_to(hertz * 0.8).lasting(0.09).volume(0.9)
}

pub const MARCH: [Sound; 4] = [thump(98.0), thump(87.0), thump(78.0), thump(73.0)];
pub const SHOT: Sound = Sound::saw(1500.0).slide_to(280.0).lasting(0.22).volume(0.45);
pub const INVADER_DIES: Sound = Sound::noise(5000.0).slide_to(700.0).lasting(0.22).volume(0.7);
pub const CANNON_DIES: Sound = Sound::noise(900.0).slide_to(90.0).lasting(1.0);
pub const WARBLE: Sound = Sound::triangle(820.0).vibrato(4.0, 6.0).lasting(0.5).volume(0.4);
pub const SAUCER_DIES: Sound = Sound::square(1100.0).slide_to(140.0).vibrato(5.0, 14.0).lasting(0.9).volume(0.5);
pub const EXTRA_LIFE: Sound = Sound::tune("C6 E6 G6 C7 . G6 C7 -").lasting(0.07).volume(0.5);
