use crate::*;

const VIEW: Vec2 = vec2(100.0, 60.0);

#[test]
fn a_camera_follows_once_its_target_leaves_the_dead_zone() {
    let mut camera = Camera::new(VIEW).looking_at(Vec2::ZERO).with_dead_zone(vec2(20.0, 20.0)).eased(0.5);
    camera.follow(vec2(9.0, -9.0));
    assert_eq!(camera.center, Vec2::ZERO);
    camera.follow(vec2(30.0, -9.0));
    assert_eq!(camera.center, vec2(10.0, 0.0));
}

#[test]
fn a_camera_stays_within_its_bounds_and_centres_those_too_small() {
    let mut camera = Camera::new(VIEW).zoomed(2.0).within(Rect::new(Vec2::ZERO, vec2(400.0, 20.0)));
    camera.follow(vec2(999.0, 999.0));
    assert_eq!(camera.visible(), Rect::new(vec2(350.0, -5.0), VIEW / 2.0));
}

#[test]
fn to_screen_says_where_things_are_drawn_and_to_world_undoes_it() {
    let camera = Camera::new(VIEW).placed(vec2(20.0, 10.0)).looking_at(vec2(-300.0, 70.0)).zoomed(3.0);
    let point = vec2(-295.0, 66.0);
    let image = render(120, 70, |screen| {
        screen.camera(camera);
        screen.pixel(point, WHITE);
    });
    assert_eq!(lit(&image), Some(Rect::new(camera.to_screen(point).round(), Vec2::splat(3.0))));
    assert!(camera.to_world(camera.to_screen(point)).distance(point) < 0.001);
}

#[test]
fn a_shake_moves_the_picture_and_dies_away() {
    let mut camera = Camera::new(VIEW);
    camera.shake(8.0, 10);
    camera.shake(1.0, 99);
    let thrown = [(); 12].map(|()| {
        let image = render(100, 60, |screen| {
            screen.camera(camera);
            screen.pixel(VIEW / 2.0, WHITE);
        });
        camera.update();
        lit(&image).unwrap().min.distance(VIEW / 2.0)
    });
    assert!((7.0..9.0).contains(&thrown[0]) && (3.0..5.0).contains(&thrown[5]), "{thrown:?}");
    assert_eq!(thrown[10..], [0.0; 2]);
}

#[test]
fn a_backdrop_scrolls_by_its_share() {
    let camera = Camera::new(VIEW).looking_at(VIEW / 2.0 + vec2(80.0, 0.0));
    assert_eq!([0.0, 0.25, 1.0].map(|share| camera.parallax(share).visible().min.x), [0.0, 20.0, 80.0]);
}

#[test]
fn tiles_meet_without_seams_or_overlaps_at_any_zoom() {
    let tile = Sprite::from_image(Image::new(8, 8, WHITE.alpha(0.5)));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let camera = Camera::new(VIEW).looking_at(vec2(rng.f32(), rng.f32()) * 16000.0).zoomed(0.5 + rng.f32() * 3.0);
        let image = render(100, 60, |screen| {
            screen.camera(camera);
            screen.each_view(|screen, visible| {
                let [first, last] = [visible.min, visible.max].map(|corner| (corner / 8.0).floor().as_ivec2());
                for y in first.y..=last.y {
                    (first.x..=last.x).for_each(|x| _ = screen.sprite(tile, ivec2(x, y).as_vec2() * 8.0));
                }
            });
        });
        assert!(image.pixels().iter().all(|&pixel| pixel == GRAY), "{camera:?}");
    }
}

#[test]
fn what_a_camera_follows_holds_still_on_the_screen() {
    for x in (0..200).map(|step| step as f32 * 0.25 - 20.0) {
        assert_draws("..#.", |screen| {
            screen.camera(Camera::new(screen.size()).looking_at(vec2(x, 1.0)));
            screen.pixel(vec2(x, 0.0), WHITE);
        });
    }
}
