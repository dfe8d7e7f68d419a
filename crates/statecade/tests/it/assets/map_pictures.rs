//! The maps in `tests/assets/maps` were saved by Tiled, and the picture beside each is from its `tmxrasterizer`.

use super::{FOLDER, assert_alike, map, saved};
use statecade::prelude::*;
use std::{fs, path::Path, process::Command};

#[derive(Clone)]
struct Show(TileMap, Vec2);

impl Scene for Show {
    fn draw(&self, screen: &mut Screen) {
        screen.clear(Color::hex(0));
        screen.camera(Camera::new(screen.size()).looking_at(self.1 + screen.center()));
        screen.tile_map(&self.0);
    }
}

/// Shows the map with this place at the top left.
fn show(map: &TileMap, corner: Vec2, width: u32, height: u32) -> Playtest {
    Playtest::new(Game::new(Show(map.clone(), corner)).resolution(width, height))
}

fn pictured_maps() -> Vec<String> {
    let names = fs::read_dir(format!("{FOLDER}/maps")).unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<_> = names.filter_map(|name| Some(name.to_str()?.strip_suffix(".png")?.to_owned())).collect();
    assert!(names.len() > 10);
    names
}

fn assert_matches(name: &str, ticks: u64, picture: &Path) {
    let expected = Image::from_png(&fs::read(picture).unwrap()).unwrap();
    let on_black = |x, y| {
        let pixel = expected.pixel(x, y);
        Color::hex(0).lerp(Color { a: 255, ..pixel }, f32::from(pixel.a) / 255.0)
    };
    let (map, width, height) = (map(name), expected.width(), expected.height());
    let found = show(&map, map.bounds().min, width, height).wait(ticks).screenshot();
    // Only this one has see-through layers, which the two round differently.
    let tolerance = if name == "layers" { 3 } else { 0 };
    assert_alike(&found, &Image::from_fn(width, height, on_black), tolerance, name);
}

#[test]
fn maps_in_every_encoding_match_tileds_pictures() {
    for name in pictured_maps() {
        assert_matches(&name, 0, Path::new(&format!("{FOLDER}/maps/{name}.png")));
    }
}

#[test]
#[ignore = "needs Tiled's tmxrasterizer"]
fn maps_match_tmxrasterizer_as_their_tiles_animate() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("map.png");
    let moments =
        pictured_maps().into_iter().map(|name| (name, 0)).chain([9, 21, 27].map(|ticks| ("layers".into(), ticks)));
    for (name, ticks) in moments {
        let mut command = Command::new("tmxrasterizer");
        command.env("QT_QPA_PLATFORM", "offscreen").args(["--no-smoothing", "--advance-animations"]);
        command.arg((ticks * 1000 / 60).to_string()).arg(format!("{FOLDER}/maps/{name}.tmx")).arg(&picture);
        assert!(command.output().unwrap().status.success());
        assert_matches(&name, ticks, &picture);
    }
}

#[test]
fn any_window_on_a_map_shows_that_part_of_the_whole() {
    let rng = Rng::new(1);
    for map in ["order-left-up", "scenery", "layers"].map(map) {
        let whole = show(&map, Vec2::ZERO, 112, 80).screenshot();
        for _ in 0..20 {
            let (left, top) = (rng.range(0..100_u32), rng.range(0..70_u32));
            let part = Image::from_fn(12, 10, |x, y| whole.pixel(left + x, top + y));
            assert_alike(&show(&map, vec2(left as f32, top as f32), 12, 10).screenshot(), &part, 0, "the window");
        }
    }
}

pub fn tmx(side: usize, layers: &str) -> String {
    let size = format!(r#"width="{side}" height="{side}""#);
    let tileset = r#"<tileset firstgid="1" source="tilesets/small.tsx"/>"#;
    format!(
        r#"<map version="1.10" orientation="orthogonal" {size} tilewidth="8" tileheight="8">{tileset}{layers}</map>"#
    )
}

pub fn layer(side: usize, attributes: &str, csv: &str) -> String {
    format!(
        "\n<layer name='Ground' width='{side}' height='{side}' {attributes}><data encoding='csv'>{csv}</data></layer>"
    )
}

#[test]
fn a_huge_map_draws_and_saves_no_more_than_a_small_one() {
    let cost = |side: usize| {
        let text = tmx(side, &layer(side, "", &"1,".repeat(side * side)));
        let mut map = TileMap::file(saved(&format!("{side:04}.tmx"), text));
        map.set_tile("Ground", ivec2(30, 30), None);
        let mut list = DrawList::new(320, 180);
        show(&map, vec2(200.0, 200.0), 320, 180).draw(&mut list);
        (list.frame.marks.len(), serde_json::to_string(&map).unwrap().len())
    };
    let (marks, bytes) = cost(1000);
    assert_eq!((marks, bytes), cost(100));
    assert!((40 * 23..2 * 40 * 23).contains(&marks), "{marks}");
}

#[test]
fn a_parallax_layer_moves_by_its_share_and_an_image_repeats() {
    let at = |attributes: &str, x: f32| {
        let image =
            format!("<imagelayer {attributes}><image source='tilesets/cloud.png' width='10' height='6'/></imagelayer>");
        let map = TileMap::file(saved(&format!("{}-{x}.tmx", attributes.len()), tmx(1, &image)));
        show(&map, vec2(x - 10.0, 0.0), 20, 6).screenshot()
    };
    assert_eq!(at("parallaxx='0.25'", 16.0), at("", 4.0));
    assert_eq!(at("repeatx='1'", -997.0), at("repeatx='1'", 3.0));
    assert_ne!(at("repeatx='1'", 3.0), at("", 3.0));
}

#[test]
fn a_backdrop_that_stands_still_does_so_between_ticks_too() {
    let image = "<imagelayer parallaxx='0'><image source='tilesets/cloud.png' width='10' height='6'/></imagelayer>";
    let map = TileMap::file(saved("backdrop.tmx", tmx(1, image)));
    let (mut smoother, mut list) = (statecade_render::Smoother::new(), DrawList::new(20, 6));
    for x in [40.0, 48.0] {
        show(&map, vec2(x, 0.0), 20, 6).draw(&mut list);
        smoother.push(&list);
    }
    let between = statecade_render::CpuRenderer::new().render(smoother.between(0.5)).clone();
    assert_eq!(between, show(&map, Vec2::ZERO, 20, 6).screenshot());
}
