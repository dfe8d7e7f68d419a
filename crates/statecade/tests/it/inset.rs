//! One game drawn inside another.

use statecade::prelude::*;

const WINDOW: Rect = Rect::new(vec2(20.0, 10.0), vec2(40.0, 20.0));

/// A red box through a camera and a white one on a canvas, over a colour.
#[derive(Clone)]
struct Guest(Color);

impl Scene for Guest {
    fn update(&mut self, tick: &mut Tick) {
        if self.0 == BLUE {
            tick.slide(Vec2::NEG_X, 10).switch(Guest(GREEN));
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(self.0);
        let stamp = screen.canvas(vec2(8.0, 8.0), |canvas| canvas.clear(WHITE));
        screen.sprite(stamp, screen.size() - 8.0);
        screen.camera(Camera::new(screen.size()).looking_at(vec2(500.0, 500.0)).zoomed(2.0));
        screen.rect(Rect::new(vec2(500.0, 500.0), vec2(4.0, 90.0)), RED);
    }
}

#[derive(Clone)]
struct Host(Playtest);

impl Scene for Host {
    fn draw(&self, screen: &mut Screen) {
        screen.clear(GRAY);
        screen.inset(&self.0, WINDOW);
        screen.pixel(WINDOW.min, YELLOW);
    }
}

fn guest() -> Playtest {
    Playtest::new(Game::new(Guest(BLUE)).resolution(80, 40))
}

fn assert_shown_at_half_size(guest: &Playtest) {
    let (whole, host) = (guest.screenshot(), Playtest::new(Game::new(Host(guest.clone())).resolution(100, 50)));
    let expected = Image::from_fn(100, 50, |x, y| match vec2(x as f32, y as f32) {
        at if at == WINDOW.min => YELLOW,
        at if WINDOW.contains(at) => whole.pixel(2 * (x - 20), 2 * (y - 10)),
        _ => GRAY,
    });
    assert!(host.screenshot() == expected);
}

#[test]
fn its_cameras_and_canvases_shrink_into_the_box_and_what_follows_is_in_front() {
    assert_shown_at_half_size(&guest());
}

#[test]
fn its_slides_stay_in_the_box() {
    let mut guest = guest();
    assert!(guest.wait(6).is_changing_scene());
    assert_shown_at_half_size(&guest);
}
