use statecade::prelude::*;

pub const LASER: Sound = Sound::square(1300.0).slide_to(420.0).lasting(0.11).volume(0.25);
pub const MINE_SHOT: Sound = Sound::noise(2600.0).slide_to(300.0).lasting(0.3).volume(0.6);
pub const ROBOT_HIT: Sound = Sound::noise(600.0).slide_to(60.0).lasting(0.7);
pub const WIN: Sound = Sound::tune("G4 C5 E5 G5 - E5 G5 - C6 - - -").lasting(0.11).volume(0.45);
pub const FAIL: Sound = Sound::tune(". . E4 - Eb4 - D4 - Db4 - - -").wave(Wave::Saw).lasting(0.13).volume(0.35);

const MELODY: &str = "E5 - G5 . C6 - B5 G5 | A5 - - E5 - . C5 E5 | F5 - A5 . C6 - A5 F5 | G5 - - D5 - - . . |
                      E5 G5 C6 . D6 - C6 B5 | C6 - A5 E5 - . E5 G5 | A5 - F5 A5 G5 - D5 F5 | E5 - C5 - - - . .";
const BASS: &str = "C3 G3 C3 G3 | A2 E3 A2 E3 | F2 C3 F2 C3 | G2 D3 G2 B2 | C3 G3 C3 G3 | A2 E3 A2 E3 | F2 C3 G2 D3 |
                    C3 G2 C3 .";

/// Two parts of one length, which loop together.
pub const MUSIC: [Sound; 2] = [
    Sound::tune(MELODY).wave(Wave::Triangle).lasting(0.22).volume(0.25).music(),
    Sound::tune(BASS).wave(Wave::Triangle).lasting(0.44).volume(0.35).music(),
];
