use statecade_core::math::vec2;
use statecade_platform::Viewport;

#[test]
fn a_small_game_is_scaled_by_a_whole_number_between_bars() {
    let viewport = Viewport::fit([224, 256], [1920, 1080]);
    assert_eq!((viewport.at, viewport.size), ([512, 28], [896, 1024]));
    assert_eq!(viewport.to_game(vec2(512.0 + 40.0, 28.0 + 6.0)), vec2(10.0, 1.5));
}

#[test]
fn a_large_game_fills_or_shrinks_to_the_window() {
    assert_eq!(Viewport::fit([1024, 768], [1920, 1080]).size, [1440, 1080]);
    assert_eq!(Viewport::fit([1024, 768], [512, 600]).size, [512, 384]);
}

#[test]
fn the_picture_never_leaves_the_window() {
    let sides = [1, 2, 3, 179, 224, 333, 768, 1025, 4000];
    let sizes = || sides.into_iter().flat_map(|width| sides.map(|height| [width, height]));
    for (game, window) in sizes().flat_map(|game| sizes().map(move |window| (game, window))) {
        let Viewport { at, size, .. } = Viewport::fit(game, window);
        assert!((0..2).all(|axis| size[axis] > 0 && at[axis] + size[axis] <= window[axis]), "{game:?} in {window:?}");
    }
}

#[test]
fn a_first_window_fits_the_monitor() {
    assert_eq!(Viewport::first_window([224, 256], [1920, 1080]), [672, 768]);
    assert_eq!(Viewport::first_window([1024, 768], [1920, 1080]), [1024, 768]);
    assert_eq!(Viewport::first_window([1024, 768], [1366, 768]), [861, 646]);
}
