use crate::*;

#[test]
fn boxes_and_circles_are_filled_or_outlined() {
    assert_draws("#### #..# ####", |screen| _ = screen.rect(screen.bounds(), WHITE).outline(1.0));
    assert_draws(".##. #### #### .##.", |screen| _ = screen.circle(screen.center(), 2.0, WHITE));
    assert_draws(".####. ##..## #....# #....# ##..## .####.", |screen| {
        screen.circle(screen.center(), 2.95, WHITE).outline(1.0);
    });
}

#[test]
fn a_polygon_may_be_concave() {
    let corners = [(0, 0), (1, 0), (1, 2), (3, 2), (3, 0), (4, 0), (4, 3), (0, 3)].map(|(x, y)| ivec2(x, y).as_vec2());
    assert_draws("#..# #..# ####", |screen| _ = screen.polygon(corners, WHITE));
}

#[test]
fn every_line_has_both_ends_and_one_pixel_a_step() {
    let from = ivec2(20, 20);
    for to in (0..41 * 41).map(|i| ivec2(i % 41, i / 41)) {
        let image = render(41, 41, |screen| _ = screen.line(from.as_vec2(), to.as_vec2(), WHITE));
        let lit = image.pixels().iter().filter(|&&color| color == WHITE).count() as i32;
        assert_eq!(lit, (to - from).abs().max_element() + 1, "to {to}");
        assert_eq!([image.pixel(20, 20), image.pixel(to.x as u32, to.y as u32)], [WHITE; 2], "to {to}");
    }
}

#[test]
fn a_see_through_outline_is_no_darker_at_its_joints() {
    for width in [1.0, 2.0, 7.0] {
        let corners = [vec2(8.0, 8.0), vec2(50.0, 12.0), vec2(46.0, 50.0), vec2(10.0, 40.0)];
        let image = render(60, 60, |screen| _ = screen.polygon(corners, WHITE.alpha(0.5)).outline(width));
        assert!(image.pixels().iter().all(|color| [BLACK, GRAY].contains(color)), "width {width}");
        assert_eq!(image.pixel(50, 12), GRAY);
    }
}

#[test]
fn a_mask_shows_what_is_left_of_it() {
    let mut mask = statecade_core::geometry::Mask::filled(3, 2);
    mask.erase_rect(Rect::new(Vec2::X, Vec2::ONE));
    assert_draws(".g.g .ggg", |screen| screen.mask(&mask, Vec2::X, GREEN));
}
