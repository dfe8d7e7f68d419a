use crate::*;
use statecade_render::Smoother;

/// The frame halfway between the last two of so many ticks.
fn halfway(ticks: u8, draw: impl Fn(&mut Screen, f32)) -> Image {
    let mut smoother = Smoother::new();
    (0..ticks).for_each(|tick| smoother.push(&list(200, 40, |screen| draw(screen, tick.into()))));
    CpuRenderer::new().render(smoother.between(0.5)).clone()
}

/// The frame between ticks must be the one that the game itself would draw at `time`.
#[track_caller]
fn assert_shows(time: f32, draw: impl Fn(&mut Screen, f32)) {
    let expected = render(200, 40, |screen| draw(screen, time));
    assert!(lit(&expected).is_some() && halfway(4, draw) == expected);
}

#[test]
fn whatever_moves_turns_or_grows_is_shown_on_its_way() {
    assert_shows(2.5, |screen, t| _ = screen.sprite(Sprite::art("##"), vec2(t * 6.0, 9.0)).scale(2.0 + t * 2.0));
    assert_shows(2.5, |screen, t| _ = screen.sprite(Sprite::art("#######"), vec2(20.0, 9.0)).rotate(t * 0.5));
    assert_shows(2.5, |screen, t| _ = screen.polygon([vec2(t * 4.0, 0.0), vec2(50.0, t * 8.0), vec2(3.0, 30.0)], RED));
    assert_shows(2.5, |screen, t| _ = screen.text("a line with far more than a few letters", vec2(t * -4.0, 0.0)));
    assert_shows(2.5, |screen, t| screen.clip(Rect::new(vec2(t * 4.0, 0.0), Vec2::ONE), |screen| screen.clear(RED)));
    assert_shows(2.5, |screen, t| screen.pixel(vec2(t * 60.0, 0.0), RED));
}

#[test]
fn a_jump_across_the_screen_is_not_smeared() {
    assert_shows(3.0, |screen, t| screen.pixel(vec2((190.0 + t * 4.0) % 200.0, 0.0), RED));
    assert_shows(3.0, |screen, t| {
        screen.camera(Camera::new(screen.size()).looking_at(vec2(if t < 3.0 { 0.0 } else { 70.0 }, 0.0)));
        screen.pixel(Vec2::ZERO, RED);
    });
}

#[test]
fn actors_keep_their_own_paths_when_one_goes() {
    assert_shows(2.5, |screen, t| {
        for actor in u8::from(t > 2.0)..3 {
            screen.begin_actor(actor.into());
            screen.pixel(vec2(t * 4.0, f32::from(actor) * 6.0), RED);
        }
    });
}

#[test]
fn scenery_that_is_culled_does_not_slide() {
    for culled_by_hand in [false, true] {
        assert_shows(2.5, |screen, t| {
            let camera = Camera::new(screen.size()).looking_at(vec2(t * 6.0, 20.0));
            let posts = |screen: &mut Screen, visible: Rect| {
                let first = (visible.min.x / 16.0).floor();
                (0..40).for_each(|i| screen.pixel(vec2((first + i as f32) * 16.0, 9.0), RED));
            };
            screen.camera(camera);
            if culled_by_hand {
                posts(screen, camera.visible().moved(vec2(-14.0, 0.0)))
            } else {
                screen.each_view(posts)
            }
        });
    }
}

#[test]
fn the_end_of_the_way_is_the_latest_tick() {
    let mut smoother = Smoother::new();
    for list in [59, 60, 61].map(gallery::gallery) {
        smoother.push(&list);
        smoother.between(0.3);
        assert!(CpuRenderer::new().render(smoother.between(1.0)) == CpuRenderer::new().render(&list));
    }
}
