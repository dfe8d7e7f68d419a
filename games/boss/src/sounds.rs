use statecade::prelude::*;

pub const SHOT: Sound = Sound::square(1300.0).slide_to(700.0).lasting(0.05).volume(0.15);
pub const DASH: Sound = Sound::noise(2500.0).slide_to(9000.0).lasting(0.16).volume(0.4);
pub const DASH_READY: Sound = Sound::sine(1320.0).lasting(0.05).volume(0.25);
pub const HURT: Sound = Sound::saw(330.0).slide_to(60.0).lasting(0.35).volume(0.8);
pub const BOSS_HIT: Sound = Sound::noise(3500.0).slide_to(1500.0).lasting(0.05).volume(0.3);
pub const VOLLEY: Sound = Sound::triangle(260.0).slide_to(130.0).lasting(0.14).volume(0.6);
pub const ALARM: Sound = Sound::tune("A4 . D#4 . A4 . D#4").lasting(0.12).volume(0.35);
pub const WINDUP: Sound = Sound::saw(110.0).slide_to(660.0).lasting(0.75).sustained().volume(0.3);
pub const STRIKE: Sound = Sound::noise(1400.0).slide_to(120.0).lasting(0.45).volume(0.9);
pub const STUN: Sound = Sound::triangle(880.0).slide_to(330.0).vibrato(3.0, 12.0).lasting(0.8).volume(0.5);
pub const ROAR: Sound = Sound::saw(70.0).slide_to(140.0).vibrato(2.0, 25.0).lasting(0.9).volume(0.8);
pub const CRACK: Sound = Sound::noise(2000.0).slide_to(400.0).lasting(0.15).volume(0.6);
pub const BLAST: Sound = Sound::noise(800.0).slide_to(50.0).lasting(1.2);
pub const VICTORY: Sound = Sound::tune("D5 F#5 A5 D6 . A5 D6 - - -").lasting(0.11).volume(0.5);
pub const DEFEAT: Sound = Sound::tune("D4 - C4 - A#3 - A3 - - -").wave(Wave::Triangle).lasting(0.14).volume(0.7);

const fn bass(notes: &'static str, step: f32) -> Sound {
    Sound::tune(notes).wave(Wave::Triangle).lasting(step).volume(0.45).music()
}

/// One for each boss.
pub const THEMES: [Sound; 3] = [
    bass("D2 . D3 D2 . D2 C3 . | D2 . D3 D2 . F2 G2 A2", 0.14),
    bass("E2 E3 E2 G2 E3 E2 A#2 A2 | E2 E3 E2 G2 D3 E2 B2 G2", 0.125),
    bass("C2 C2 C3 C2 C#2 C2 C3 C2 | D#2 D#2 D#3 D#2 C#2 C#3 G2 F#2", 0.11),
];
