use super::{assert_alike, assert_says, saved};
use aseprite::{AsepriteFile, BlendMode, CelOptions, ColorMode, LayerOptions, LayerRef, Pixels};
use statecade::prelude::*;
use std::fs;

/// A file of one pixel and one frame.
fn dot(fill: impl FnOnce(&mut AsepriteFile)) -> Vec<u8> {
    let mut file = AsepriteFile::new(1, 1, ColorMode::Rgba);
    file.add_frame(100);
    fill(&mut file);
    let mut bytes = Vec::new();
    file.write_to(&mut bytes).unwrap();
    bytes
}

fn paint(file: &mut AsepriteFile, layer: LayerRef, Color { r, g, b, a }: Color, options: CelOptions) {
    let pixels = Pixels::new(vec![r, g, b, a], 1, 1, ColorMode::Rgba).unwrap();
    file.set_cel_with(layer, 0, CelOptions { pixels, ..options }).unwrap();
}

/// The colour of `over`, in a layer with these options, on `under`.
fn two_layers(name: &str, under: Color, over: Color, layer: LayerOptions, cel: CelOptions) -> Color {
    let bytes = dot(|file| {
        let [lower, upper] = [file.add_layer("Lower"), file.add_layer_with("Upper", layer)];
        paint(file, lower, under, CelOptions::default());
        paint(file, upper, over, cel);
    });
    Sprite::file(saved(&format!("{name}.aseprite"), bytes)).image().pixel(0, 0)
}

#[test]
fn hidden_reference_sunken_and_off_canvas_layers_do_not_show() {
    let (layer, cel) = (LayerOptions::default, CelOptions::default);
    assert_eq!(two_layers("shown", RED, BLUE, layer(), cel()), BLUE);
    assert_eq!(two_layers("hidden", RED, BLUE, LayerOptions { visible: false, ..layer() }, cel()), RED);
    assert_eq!(two_layers("traced", RED, BLUE, LayerOptions { reference_layer: true, ..layer() }, cel()), RED);
    assert_eq!(two_layers("sunken", RED, BLUE, layer(), CelOptions { z_index: -1, ..cel() }), RED);
    assert_eq!(two_layers("aside", RED, BLUE, layer(), CelOptions { x: -1, ..cel() }), RED);
}

#[test]
fn a_hidden_group_hides_its_layers() {
    let bytes = dot(|file| {
        let group = file.add_group_with("Group", LayerOptions { visible: false, ..Default::default() });
        let layer = file.add_layer_in("Inner", group);
        paint(file, layer, RED, CelOptions::default());
    });
    assert_eq!(Sprite::file(saved("group.ase", bytes)).image().pixel(0, 0).a, 0);
}

#[test]
fn the_opacities_of_a_layer_and_its_cel_multiply() {
    let (layer, cel) =
        (LayerOptions { opacity: 128, ..Default::default() }, CelOptions { opacity: 128, ..Default::default() });
    assert_eq!(two_layers("faint", Color::hex(0), Color::hex(0xffffff), layer, cel), Color::hex(0x404040));
}

#[test]
fn each_blend_mode_gives_its_colour() {
    use BlendMode::*;
    #[rustfmt::skip]
    let expected = [
        (Multiply, 0x323f1d), (Screen, 0xd6c5e9), (Overlay, 0xad7d3a), (Darken, 0x406420), (Lighten, 0xc8a0e6),
        (ColorDodge, 0xffffff), (ColorBurn, 0x240808), (HardLight, 0x648cd3), (SoftLight, 0xb3734d),
        (Difference, 0x883cc6), (Exclusion, 0xa486cc), (Hue, 0x2e8fd6), (Saturation, 0xc76421), (Color, 0x2f8fd5),
        (Luminosity, 0xd87430), (Addition, 0xffffff), (Subtract, 0x880000), (Divide, 0xff9f23),
    ];
    for (blend_mode, color) in expected {
        let (under, over) = (statecade::draw::Color::hex(0xc86420), statecade::draw::Color::hex(0x40a0e6));
        let layer = LayerOptions { blend_mode, ..Default::default() };
        let found = two_layers(&format!("{blend_mode:?}"), under, over, layer, CelOptions::default());
        assert_eq!(found, statecade::draw::Color::hex(color), "{blend_mode:?}");
    }
}

#[test]
fn a_cut_huge_or_foreign_file_is_refused() {
    let error = |name, bytes: &[u8]| Sprite::file(saved(name, bytes)).load().unwrap_err();
    let mut bytes = dot(|_| {});
    assert_says(error("cut.aseprite", &bytes[..130]), "cut.aseprite: it is cut short");
    assert_says(error("foreign.aseprite", b"\x89PNG, by another name"), "it is not an Aseprite file");
    bytes[6..12].copy_from_slice(&[99, 0, 0, 16, 0, 16]);
    assert_says(error("huge.aseprite", &bytes), "its 99 frames of 4096 x 4096 pixels do not fit in 8192 x 8192");
}

/// `NAME.png` is the first frame of `NAME.aseprite`, `NAME_02.png` the second, and so on.
#[test]
#[ignore = "needs files saved by Aseprite, in the folder that ASEPRITE_FILES names"]
fn files_saved_by_aseprite_match_their_pictures() {
    let folder = std::path::PathBuf::from(std::env::var("ASEPRITE_FILES").unwrap());
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pictures: Vec<_> = names.filter(|name| name.ends_with(".png")).collect();
    assert!(!pictures.is_empty());
    for picture in pictures {
        let stem = picture.trim_end_matches(".png");
        let numbered = stem.rsplit_once('_').and_then(|(name, number)| Some((name, number.parse().ok()?)));
        let (name, number): (_, u32) = numbered.unwrap_or((stem, 1));
        let bytes = fs::read(folder.join(format!("{name}.aseprite"))).unwrap();
        let sheet = Sheet::file(saved(&format!("outside-{name}.aseprite"), bytes));
        let expected = Image::from_png(&fs::read(folder.join(&picture)).unwrap()).unwrap();
        assert_alike(&sheet.frame(number - 1).image(), &expected, 0, &picture);
    }
}

#[test]
fn a_damaged_count_is_refused_before_it_is_allocated() {
    let mut bytes = dot(|file| file.set_palette(&[aseprite::Color { r: 1, g: 2, b: 3, a: 4, name: None }]).unwrap());
    let palette = bytes.windows(2).position(|kind| kind == [0x19, 0x20]).unwrap();
    bytes[palette + 5] = 0xff;
    assert_says(Sprite::file(saved("damaged.aseprite", bytes)).load().unwrap_err(), "it is damaged");
}
