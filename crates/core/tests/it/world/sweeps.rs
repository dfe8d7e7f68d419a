use super::*;
use statecade_core::{Actor, Interactions, Look};

#[derive(Clone)]
struct Wall<const TYPE: u8>(Rect);

impl<const TYPE: u8> Actor for Wall<TYPE> {
    fn shape(&self) -> Shape {
        self.0.into()
    }
}

fn pane<const TYPE: u8>(x: f32) -> Wall<TYPE> {
    Wall(Rect::new(vec2(x, -50.0), vec2(1.0, 100.0)))
}

#[derive(Clone)]
struct Bullet {
    x: f32,
    swept: bool,
}

impl Bullet {
    fn stop_at<const TYPE: u8>(on: &mut Interactions<Self>) {
        on.touch::<Wall<TYPE>>(|_, wall, tick| {
            log(tick, wall.0.min.x);
            tick.remove_self();
        });
    }
}

impl Actor for Bullet {
    fn update(&mut self, _: &mut Tick) {
        self.x += 100.0;
    }

    fn shape(&self) -> Shape {
        square(self.x)
    }

    fn motion(&self) -> Vec2 {
        if self.swept { vec2(100.0, 0.0) } else { Vec2::ZERO }
    }

    fn interactions(on: &mut Interactions<Self>) {
        Self::stop_at::<0>(on);
        Self::stop_at::<1>(on);
    }
}

#[test]
fn a_swept_shot_stops_at_the_nearest_thin_wall_of_any_type() {
    for (swept, stopped) in [(false, None), (true, Some("40"))] {
        let mut game = game();
        game.arrange(|tick| {
            tick.spawn(Bullet { x: 0.0, swept });
            (tick.spawn(pane::<0>(60.0)), tick.spawn(pane::<1>(80.0)), tick.spawn(pane::<1>(40.0)))
        });
        assert_eq!(step(&mut game), stopped.as_slice());
    }
}

#[derive(Clone)]
struct Ball<const SWEPT: bool> {
    at: Vec2,
    velocity: Vec2,
}

impl<const SWEPT: bool> Actor for Ball<SWEPT> {
    fn update(&mut self, _: &mut Tick) {
        self.at += self.velocity;
    }

    fn shape(&self) -> Shape {
        Shape::rect(self.at, Vec2::splat(10.0))
    }

    fn motion(&self) -> Vec2 {
        if SWEPT { self.velocity } else { Vec2::ZERO }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.contact::<Wall<0>>(|ball, _, contact, tick| {
            ball.at += contact.normal * contact.depth;
            ball.velocity = ball.velocity.reflect(contact.normal);
            log(tick, "bounce");
        });
    }
}

#[test]
fn a_contact_after_a_sweep_leads_back_to_the_surface_that_was_hit() {
    let mut game = game();
    game.arrange(|tick| {
        (tick.spawn(pane::<0>(42.0)), tick.spawn(Ball::<true> { at: Vec2::ZERO, velocity: vec2(128.0, 0.0) }))
    });
    assert_eq!(step(&mut game), ["bounce"]);
    assert_eq!(game.find::<Ball<true>>().unwrap().at, vec2(32.0, 0.0));
    assert_eq!(step(&mut game), NOTHING);
    assert_eq!(game.find::<Ball<true>>().unwrap().at, vec2(-96.0, 0.0));
}

#[test]
fn landing_on_two_tiles_bounces_once() {
    let mut game = game();
    game.arrange(|tick| {
        tick.spawn(Ball::<false> { at: vec2(11.0, -11.0), velocity: vec2(0.0, 3.0) });
        [0.0, 16.0].map(|x| tick.spawn(Wall::<0>(Rect::new(vec2(x, 0.0), Vec2::splat(16.0)))))
    });
    assert_eq!(step(&mut game), ["bounce"]);
    let ball = game.find::<Ball<false>>().unwrap();
    assert_eq!((ball.at, ball.velocity), (vec2(11.0, -10.0), vec2(0.0, -3.0)));
}

#[derive(Clone)]
struct Knight {
    shield_at: f32,
}

impl Actor for Knight {
    fn shape(&self) -> Shape {
        square(50.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.meet::<Bullet>(|_, _, tick| log(tick, "hurt"));
        on.touch::<Bullet>(|_, bullet, tick| {
            log(tick, "blocked");
            tick.remove(bullet);
        })
        .mine(|knight| square(knight.shield_at));
    }
}

#[test]
fn a_shield_stops_a_swept_shot_only_if_it_is_in_front() {
    for (shield_at, expected) in [(45.0, &["blocked"][..]), (50.0, &["hurt", "blocked"]), (55.0, &["hurt", "blocked"])]
    {
        let mut game = game();
        game.arrange(|tick| (tick.spawn(Knight { shield_at }), tick.spawn(Bullet { x: 0.0, swept: true })));
        assert_eq!(step(&mut game), expected);
    }
}
