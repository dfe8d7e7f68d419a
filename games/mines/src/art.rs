//! The colours and the pictures, which are drawn at twice their size or more.

use statecade::prelude::*;

pub const INK: Color = Color::hex(0x141c38);
pub const STEEL: Color = Color::hex(0x404c74);
pub const ICE: Color = Color::hex(0xb4dcf8);
pub const GOLD: Color = Color::hex(0xffcc4c);
pub const ROSE: Color = Color::hex(0xff4866);
pub const SUN: Color = Color::hex(0xfff6d0);
pub const ZENITH: Color = Color::hex(0x3878d8);
pub const HORIZON: Color = Color::hex(0xf8ccb0);

pub const MENU_STYLE: MenuStyle = MenuStyle { panel: INK, border: STEEL, accent: GOLD, ..MenuStyle::DEFAULT };

pub const SPARKS: Emitter = Emitter::new().life(14, 34).speed(0.6, 3.0).drag(0.06).sizes(4.0, 1.0).colors(SUN, ROSE);
pub const SMOKE: Emitter = Emitter::new().life(24, 44).speed(0.1, 0.6).sizes(8.0, 14.0).colors(STEEL, ICE.alpha(0.0));

const PALETTE: &[(char, Color)] = &[
    ('k', INK),
    ('s', STEEL),
    ('g', Color::hex(0x98a8c8)),
    ('i', ICE),
    ('c', Color::hex(0x48f0e0)),
    ('y', GOLD),
    ('o', Color::hex(0xf88838)),
    ('r', ROSE),
];

pub const ROBOT: Sprite = Sprite::colored_art(
    "........rr..........
     ........kk..........
     .....kkkkkkkkkk.....
     ....k##########k....
     ...kk###kkkkkkkk....
     ...ko###kkckkckk....
     ...kk###kkckkckk....
     ....kggggkkkkkgk....
     .kkk.kkkkkkkkkk.kkk.
     koyok######kkkkkgggk
     koyok#oo##kggggg##rr
     koookgoo##ksssssgggk
     koookgg####kkkkkkkk.
     kssskgggggggk.......
     .kkk.kkkkkkk........
     ksssk.ksk.ksk.......
     .....kggkkggk.......
     .....kggkkggk.......
     .....koookoook......
     .....kkkkkkkkk......",
    PALETTE,
);

/// Under the robot's pack, and as wide as the robot so that they flip together.
const FLAME: Sprite = Sprite::colored_art(
    ".y#y................ .oyo................ ..o................. ....................
     .y#y................ .y#y................ .oyo................ ..o.................",
    PALETTE,
);
pub const FLAMES: [Sprite; 2] = [FLAME.part(0, 0, 20, 4), FLAME.part(0, 4, 20, 4)];

pub const MINE: Sprite = Sprite::colored_art(
    "....kk....
     .k.kkkk.k.
     ..kggssk..
     .kgsssskk.
     kkgskkskkk
     kksskkskkk
     .kssssskk.
     ..kkkkkk..
     .k.kkkk.k.
     ....kk....",
    PALETTE,
);

pub const CLOUD: Sprite = Sprite::colored_art(
    ".........#####..........
     .......#########........
     ......###########.###...
     ..###.################..
     .#####################..
     #######################.
     ###i################i###
     .iiiii####iiii####iiiii.
     ...iiiiiiii..iiiiiiii...",
    PALETTE,
);

pub const HEART: Sprite = Sprite::art(
    ".##...##.
     ####.####
     #########
     #########
     .#######.
     ..#####..
     ...###...
     ....#....",
);

pub const PAUSE: Sprite = Sprite::art("##..## ##..## ##..## ##..## ##..## ##..##");
pub const PLAY: Sprite = Sprite::art("##.... ####.. ###### ###### ####.. ##....");
