use crate::*;

fn bar(screen: &mut Screen, from: f32, to: f32, color: Color) {
    screen.rect(Rect { min: vec2(from, 0.0), max: vec2(to, 1.0) }, color);
}

#[test]
fn layers_sort_within_a_group_and_never_across() {
    assert_draws("#rgb", |screen| {
        screen.clear(BLUE);
        screen.layer(5);
        bar(screen, 0.0, 2.0, RED);
        screen.layer(-5);
        bar(screen, 0.0, 3.0, GREEN);
        screen.begin_group();
        bar(screen, 0.0, 1.0, WHITE);
    });
}

#[test]
fn lower_is_in_front_and_ties_keep_their_order() {
    assert_draws("rbg", |screen| {
        for (y, to, color) in [(9.0, 1.0, RED), (2.0, 3.0, GREEN), (2.0, 2.0, BLUE)] {
            screen.sort_by_y(y);
            bar(screen, 0.0, to, color);
        }
    });
}

#[test]
fn a_camera_carries_on_to_actors_and_a_hud_is_outside_and_above() {
    assert_draws("#rrr..", |screen| {
        screen.camera(Camera::new(screen.size()).looking_at(vec2(101.5, 0.5)).zoomed(2.0));
        screen.hud(|screen| screen.pixel(Vec2::ZERO, WHITE));
        screen.begin_actor(1);
        screen.layer(9);
        bar(screen, 100.0, 102.0, RED);
    });
}

#[test]
fn a_split_screen_shows_the_same_actors_twice() {
    let camera = Camera::new(vec2(4.0, 1.0));
    assert_draws(".rrr.rr..", |screen| {
        screen.cameras([camera, camera.placed(vec2(5.0, 0.0)).looking_at(vec2(6.0, 0.5))]);
        bar(screen, 1.0, 6.0, RED);
    });
}

#[test]
fn clips_nest_and_end() {
    assert_draws("bgr.", |screen| {
        screen.clip(Rect::new(Vec2::ZERO, vec2(3.0, 1.0)), |screen| {
            screen.clear(RED);
            screen.clip(Rect::new(vec2(-5.0, 0.0), vec2(7.0, 1.0)), |screen| screen.clear(GREEN));
        });
        screen.pixel(Vec2::ZERO, BLUE);
    });
}

#[test]
fn a_canvas_is_a_sprite_and_may_show_other_canvases() {
    assert_draws("bgbr", |screen| {
        screen.clear(BLUE);
        let earlier = screen.canvas(Vec2::ONE, |canvas| canvas.clear(RED));
        let outer = screen.canvas(vec2(3.0, 1.0), |canvas| {
            let inner = canvas.canvas(Vec2::ONE, |canvas| canvas.clear(GREEN));
            canvas.sprite(earlier, Vec2::ZERO);
            canvas.sprite(inner, vec2(2.0, 0.0));
        });
        screen.sprite(outer, Vec2::X).flip_x();
    });
}

#[test]
fn a_scene_slides_and_dims_as_a_whole() {
    assert_draws("..rr", |screen| {
        screen.scene_effect(vec2(2.0, 0.0), RED);
        screen.begin_group();
        screen.clear(WHITE);
    });
}
