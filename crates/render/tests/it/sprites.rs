use crate::*;
use std::f32::consts::{FRAC_PI_2, PI};

const FLAG: Sprite = Sprite::colored_art("rg b#", &INKS);

#[test]
fn a_sprite_lands_on_the_nearest_pixel() {
    assert_draws(".... .rg. .b#.", |screen| _ = screen.sprite(FLAG, vec2(0.5, 1.4)));
    assert_draws("#.. ...", |screen| _ = screen.sprite(FLAG, vec2(-1.0, -1.0)));
}

#[test]
fn flips_and_turns_keep_it_in_place() {
    assert_draws("gr #b", |screen| _ = screen.sprite(FLAG, Vec2::ZERO).flip_x());
    assert_draws("b# rg", |screen| _ = screen.sprite(FLAG, Vec2::ZERO).flip_y());
    assert_draws("br. #g. ...", |screen| _ = screen.sprite(FLAG, Vec2::ZERO).rotate(FRAC_PI_2));
    assert_draws("#b. gr. ...", |screen| _ = screen.sprite(FLAG, Vec2::ZERO).rotate(PI));
    assert_draws("#g br", |screen| _ = screen.sprite(FLAG, Vec2::ZERO).rotate(FRAC_PI_2).flip_x());
}

#[test]
fn the_anchor_stays_put() {
    assert_draws("rrgg rrgg bb## bb##", |screen| _ = screen.sprite(FLAG, screen.center()).centered().scale(2.0));
    assert_draws("br.. #g..", |screen| _ = screen.sprite(FLAG, vec2(2.0, 0.0)).anchor(Vec2::ZERO).rotate(FRAC_PI_2));
    assert_draws("gr.. #b..", |screen| _ = screen.sprite(FLAG, vec2(2.0, 0.0)).stretch(vec2(-1.0, 1.0)));
}

#[test]
fn a_part_stops_at_the_edge_of_its_sprite() {
    assert_draws("g. #.", |screen| _ = screen.sprite(FLAG.part(1, 0, 9, 9), Vec2::ZERO));
    assert_draws("..", |screen| _ = screen.sprite(FLAG.part(5, 0, 1, 1), Vec2::ZERO).rotate(1.0));
    assert_eq!(FLAG.part(1, 0, 1, 2).part(0, 1, 1, 1).image().pixels(), [WHITE]);
}

#[test]
fn tint_alpha_and_light_blend() {
    let image = render(3, 1, |screen| {
        screen.clear(Color::rgb(100, 0, 200));
        screen.sprite(Sprite::art("#"), vec2(0.0, 0.0)).tint(GREEN);
        screen.sprite(Sprite::art("#"), vec2(1.0, 0.0)).alpha(0.2).tint(GREEN);
        screen.sprite(Sprite::art("#"), vec2(2.0, 0.0)).tint(GRAY).additive();
    });
    assert_eq!(image.pixels(), [GREEN, Color::rgb(80, 51, 160), Color::rgb(228, 128, 255)]);
}

#[test]
fn a_nine_slice_keeps_its_corners() {
    let frame = Sprite::colored_art("rgr g#g rgb", &INKS);
    assert_draws("rgggr g###g g###g rgggb", |screen| _ = screen.nine_slice(frame, screen.bounds(), 1));
}

#[test]
fn a_saved_sprite_comes_back_the_same() {
    let made = Sprite::from_image(Image::from_fn(3, 2, |x, y| Color::rgba(x as u8, y as u8, 9, 200)));
    for sprite in [FLAG, FLAG.part(1, 0, 1, 2), made.part(1, 1, 2, 1), Sprite::file("hero.png").part(8, 8, 4, 4)] {
        assert_eq!(through_json(&sprite), sprite);
    }
    let ragged = serde_json::to_string(&FLAG).unwrap().replace("rg b#", "rg b");
    assert!(serde_json::from_str::<Sprite>(&ragged).unwrap_err().to_string().contains("same length"));
}

#[test]
fn art_is_the_same_however_it_is_spaced() {
    assert_eq!(Sprite::art("\r\n\t#.\r\n\r\n  .#  \r\n").image(), Sprite::art("#.\n.#").image());
}

#[test]
fn lists_are_equal_when_the_same_calls_filled_them() {
    let draw = |x, color| list(9, 9, |screen| _ = screen.sprite(FLAG, vec2(x, 0.0)).tint(color));
    assert_eq!(draw(f32::NAN, RED), draw(f32::NAN, RED));
    assert_ne!(draw(1.0, RED), draw(1.0, BLUE));
    assert_ne!(draw(1.0, RED), draw(1.1, RED));
}

#[test]
fn a_frame_survives_png() {
    let image = render(40, 20, |screen| _ = screen.text(42, Vec2::ONE).color(ORANGE));
    assert_eq!(Image::from_png(&image.to_png()), Ok(image));
}
