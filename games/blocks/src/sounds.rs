use statecade::prelude::*;

pub const SHIFT: Sound = Sound::square(330.0).lasting(0.02).volume(0.15);
pub const ROTATE: Sound = Sound::triangle(520.0).slide_to(780.0).lasting(0.05).volume(0.4);
pub const HOLD: Sound = Sound::sine(700.0).slide_to(350.0).lasting(0.12).volume(0.5);
pub const HARD_DROP: Sound = Sound::noise(1400.0).slide_to(150.0).lasting(0.1).volume(0.5);
pub const SPIN: Sound = Sound::saw(300.0).slide_to(1200.0).vibrato(2.0, 24.0).lasting(0.25).volume(0.3);
pub const LEVEL_UP: Sound = Sound::tune(". . . . A5 D6 F6 A6 - -").lasting(0.07).volume(0.35);
pub const WON: Sound = Sound::tune("D5 F#5 A5 D6 . A5 D6 - F#6 - - -").lasting(0.1).volume(0.45);
pub const LOST: Sound = Sound::tune("A4 G4 F4 E4 D4 - C#4 - D3 - - -").wave(Wave::Triangle).lasting(0.1);

/// By the number of rows cleared.
pub const LOCK: [Sound; 5] = [
    Sound::triangle(160.0).slide_to(90.0).lasting(0.07).volume(0.7),
    Sound::tune("D5 A5").lasting(0.06).volume(0.35),
    Sound::tune("D5 F5 A5").lasting(0.06).volume(0.35),
    Sound::tune("D5 F5 A5 D6").lasting(0.06).volume(0.4),
    Sound::tune("D5 A5 D6 F6 A6 D7 -").lasting(0.055).volume(0.45),
];

const MELODY: &str = "D5 - . F5 A5 - G5 F5 | E5 - F5 D5 - . A4 C5 | D5 - . F5 Bb5 - A5 G5 | F5 - G5 A5 - - . . |
                      C6 - . A5 F5 - G5 A5 | G5 - E5 C5 - . D5 E5 | F5 - D5 Bb4 D5 - F5 G5 | E5 - C#5 A4 - - . . |
                      A5 . A5 G5 F5 . D5 . | G5 . G5 F5 E5 . C5 . | F5 . F5 E5 D5 . Bb4 D5 | E5 - - A5 - - . . |
                      D6 - C6 A5 - F5 G5 A5 | C6 - G5 E5 - C5 D5 E5 | F5 G5 F5 D5 E5 - C#5 E5 | D5 - - - . . . .";
const BASS: &str = "D3 . A3 D3 | D3 . A3 C3 | Bb2 . F3 Bb2 | F3 . C3 E3 | F3 . C4 F3 | C3 . G3 C3 | Bb2 . F3 G3 |
                    A2 . E3 A2 | D3 D3 A3 D3 | C3 C3 G3 C3 | Bb2 Bb2 F3 Bb2 | A2 C#3 E3 A3 | D3 . F3 D3 |
                    C3 . G3 C3 | Bb2 . A2 A2 | D3 A2 D3 .";

/// Two parts of one length, which loop together.
pub const MUSIC: [Sound; 2] = [
    Sound::tune(MELODY).lasting(0.2).volume(0.14).music(),
    Sound::tune(BASS).wave(Wave::Triangle).lasting(0.4).volume(0.4).music(),
];
