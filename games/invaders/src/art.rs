//! The pictures. Each is only as wide as its ink.

use statecade::prelude::*;

pub const NIGHT: Color = Color::hex(0x04040c);
pub const SCARLET: Color = Color::hex(0xff4538);
pub const VIOLET: Color = Color::hex(0xf070ff);
pub const ICE: Color = Color::hex(0x58e8ff);
pub const AMBER: Color = Color::hex(0xffdc58);
pub const LIME: Color = Color::hex(0x48ff68);

pub const MENU_STYLE: MenuStyle = MenuStyle { panel: NIGHT, border: LIME, accent: LIME, ..MenuStyle::DEFAULT };

/// The colour of the strip of film over this part of the cabinet's glass.
pub fn band(at: Vec2) -> Color {
    match at.y {
        ..56.0 => SCARLET,
        ..96.0 => VIOLET,
        ..128.0 => ICE,
        ..184.0 => AMBER,
        _ => LIME,
    }
}

pub fn draw(screen: &mut Screen, sprite: Sprite, at: Vec2) {
    screen.sprite(sprite, at).tint(band(at));
}

/// The two pictures of a sprite that has them side by side.
const fn poses(art: &'static str, width: u32) -> [Sprite; 2] {
    [Sprite::art(art).part(0, 0, width, 8), Sprite::art(art).part(width + 1, 0, width, 8)]
}

pub const BRUTE: [Sprite; 2] = poses(
    "##........##...#......#..
     .##########...##########.
     ###..##..###.###..##..###
     ####.##.####.###.####.###
     ############.############
     .#.#.##.#.#...##########.
     .##########...#.#.##.#.#.
     ##...##...##...##....##..",
    12,
);

pub const MOTH: [Sprite; 2] = poses(
    "#...#.#...#....#...#...
     ##..###..##.....###....
     ###.#.#.###...#.#.#.#..
     .#########...#########.
     ..##.#.##...####.#.####
     ...#####....##.#####.##
     ..#..#..#...#...###...#
     .#.......#......#.#....",
    11,
);

pub const EYE: [Sprite; 2] = poses(
    "..####.....####..
     .#....#...#....#.
     #.##...#.#...##.#
     #.##...#.#...##.#
     .#....#...#....#.
     ..####.....####..
     .#.##.#....#..#..
     #..##..#..##..##.",
    8,
);

pub const CANNON: Sprite = Sprite::art(
    "......#......
     ......#......
     .....###.....
     .#..##.##..#.
     .#.###.###.#.
     #############
     #############
     .##.##.##.##.",
);

pub const CANNON_WRECK: [Sprite; 2] = poses(
    "..#....#.....#.......#......#..
     .....#....#.......#.....#......
     #..#...#....#.......#.#...#...#
     ....##.#.#......#......##......
     ..#.#####..#......#.####.#.#...
     .#.########..#...#.#######..#..
     .####.#######.#.#.#####.#####..
     ###.####.##.###.####.####.#####",
    15,
);

pub const SAUCER: Sprite = Sprite::art(
    ".......##.......
     ......####......
     .....#....#.....
     ..############..
     ##.##.####.##.##
     .##############.
     ....########....
     ...#...##...#...",
);

pub const SAUCER_BURST: Sprite = Sprite::art(
    "..#.....#.....#...#..
     #...#.....##....#....
     ..#...##.#..##.....#.
     ....###.####..###....
     .#.##.####.#####..#.#
     .....##..####..#.....
     #..#...#..#..#...#...
     .....#....#.....#...#",
);

pub const INVADER_BURST: Sprite = Sprite::art(
    "#.....#.....#
     ..#...#...#..
     ....#...#....
     ##....#....##
     .....#.#.....
     ...#..#..#...
     .#....#....#.
     #.....#.....#",
);

/// Also the patch that a shot takes out of a shield.
pub const SHOT_BURST: Sprite = Sprite::art(
    ".#..#..#
     #.####..
     .######.
     .#######
     #######.
     .######.
     ..####.#
     #..#.#..",
);

/// Also the patch that a bomb takes out of a shield.
pub const BOMB_BURST: Sprite = Sprite::art(
    ".###.#
     #####.
     .####.
     ######
     .####.
     #####.
     .###.#
     #.#...",
);

/// Four pictures of each kind of bomb, side by side.
pub const BOMBS: Sprite = Sprite::art(
    ".#..#..#..#.###.#..#..#.#...#...#.#.
     ##..#..##.#..#.###.#..#..#...#.#.#..
     .#..#..#..#..#..#.###.#...#.#.#...#.
     .##.#.##..#..#..#..#.###.#.#...#...#
     .#..#..#..#..#..#..#..#.#...#...#.#.
     ##..#..##.#..#..#..#..#..#...#.#.#..
     .#..#..#..#.#########.#...#.#.#...#.
     .#.###.#.###.#..#..#.###.#.#...#...#",
);

pub const SHIELD: Sprite = Sprite::art(
    "......##########......
     ....##############....
     ..##################..
     .####################.
     .####################.
     ######################
     ######################
     ######################
     ######################
     ######################
     #########....#########
     #######........#######
     ######..........######
     ######..........######
     #####............#####
     #####............#####",
);
