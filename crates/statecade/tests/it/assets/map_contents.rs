use super::map_pictures::{layer, tmx};
use super::{FOLDER, assert_says, map, raised, saved};
use statecade::prelude::*;
use statecade::tile_map::Solidity::{OneWay, Open, Solid};

#[test]
fn a_map_has_its_size_and_properties() {
    let room = map("room");
    assert_eq!((room.bounds().max, room.background()), (vec2(80.0, 48.0), Some(Color::hex(0x102030))));
    let properties = room.properties();
    assert_eq!((properties.text("title"), properties.number("gravity")), (Some("Fish & chips"), Some(0.25)));
    assert_eq!(properties.color("fog"), Some(Color::rgba(0x11, 0x22, 0x33, 0x80)));
    assert!(TileMap::file(properties.text("next").unwrap()).load().is_ok());
    assert_eq!((properties.flag("title"), properties.text("absent")), (None, None));
    assert_eq!(room.layer_properties("Unseen").flag("solid"), Some(true));
}

#[test]
fn objects_have_their_places_and_what_they_inherit() {
    let room = map("room");
    assert_eq!((room.object("start").at, &*room.object("sign").text), (vec2(10.0, 20.0), "Hello"));
    let trap = room.object("trap");
    assert_eq!((&*trap.class, trap.bounds), ("Spikes", Rect::new(vec2(16.0, 32.0), vec2(8.0, 8.0))));
    assert_eq!((trap.properties.integer("damage"), trap.properties.flag("sharp")), (Some(9), Some(true)));
    assert!(room.object("path").points[1].distance(vec2(20.0, 20.0)) < 0.001);
    assert_eq!(room.object("chest").properties.number("gold"), Some(5.0));
    assert_says(raised(|| room.object("exit")), "no object named `exit`; it has start, trap, path");
}

#[test]
fn tiles_and_layers_say_what_is_solid() {
    let room = map("room");
    let cells = [(0, 0), (3, 2), (2, 4), (1, 0), (2, 0), (3, 0), (-1, 0)];
    assert_eq!(cells.map(|cell| room.solidity(cell.into())), [Solid, OneWay, Open, Open, Open, Solid, Open]);
    let touched = |area| room.tiles_in(area).map(|(cell, tile)| (cell, &*tile.class)).collect::<Vec<_>>();
    assert_eq!(touched(Rect::new(vec2(8.0, 32.0), vec2(9.0, 8.0))), [(ivec2(2, 4), "Spikes")]);
    assert_eq!(touched(Rect::new(vec2(8.0, 32.0), vec2(8.0, 8.0))), []);
}

#[test]
fn a_changed_tile_belongs_to_that_copy_and_is_saved() {
    let (mut room, wall, air) = (map("room"), ivec2(0, 0), ivec2(5, 1));
    let before = room.clone();
    room.set_tile("Ground", air, room.tile("Ground", wall).map(|tile| tile.id));
    room.set_tile("Ground", wall, None);
    let loaded: TileMap = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
    assert_eq!([wall, air].map(|cell| loaded.solidity(cell)), [Open, Solid]);
    assert_eq!([wall, air].map(|cell| before.solidity(cell)), [Solid, Open]);
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_change_nothing() {
    for encoding in ["csv", "xml", "zlib"] {
        let text = std::fs::read_to_string(format!("{FOLDER}/maps/encoded-{encoding}.tmx")).unwrap();
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n").replace("../", ""));
        let ids = |map: &TileMap| map.tiles_in(map.bounds()).map(|(cell, tile)| (cell, tile.id)).collect::<Vec<_>>();
        assert_eq!(ids(&TileMap::file(saved(&format!("windows-{encoding}.tmx"), text))), ids(&map("encoded-csv")));
    }
}

#[test]
fn a_bad_map_is_refused_with_the_cause() {
    let good = tmx(2, &layer(2, "", "1,2,3,4"));
    let solid = |kind| format!("<properties><property name='Solid' type='{kind}' value='true'/></properties><data");
    let cases = [
        (good.replace(",4", ""), "line 2: this layer should have 4 tiles, and has 3"),
        (good.replace(",4", ",x"), "line 2: `x` is not a tile's number"),
        (good.replace(",4", ",99"), "layer `Ground`: cell 1, 1 holds tile 98, which `small` does not have"),
        (good.replace("small.tsx", "smal.tsx"), "cannot load tilesets/smal.tsx: there is no such file"),
        (good.replace("tilesets/", "../"), "outside the assets folder"),
        (good.replace("orthogonal", "isometric"), "it is isometric, and only orthogonal maps are supported"),
        (good.replace("</map>", ""), "it is cut short"),
        (good.replace("<data", &solid("string")), "its property `Solid` must be of the type bool"),
        (good.replace("><data", &format!(" offsetx='1'>{}", solid("bool"))), "an offset or parallax cannot be solid"),
        (tmx(9000, &layer(9000, "", "1")), "more than the limit of 67108864 cells"),
        (tmx(1, &"<group>".repeat(500)), "it nests more than 100 deep"),
        (r#"{"type": "map"}"#.into(), "save maps as .tmx"),
    ];
    for (index, (text, cause)) in cases.into_iter().enumerate() {
        let error = TileMap::file(saved(&format!("bad-{index}.tmx"), text)).load().unwrap_err();
        assert_says(&error.path, &format!("bad-{index}.tmx"));
        assert_says(error, cause);
    }
}
