use super::*;
use statecade_core::{Actor, Look};

#[derive(Clone)]
struct Prop(usize, Shape);

impl Actor for Prop {
    fn shape(&self) -> Shape {
        self.1.clone()
    }
}

#[test]
fn searches_by_place_equal_a_plain_loop() {
    let (rng, field) = (&Rng::new(5), Rect::new(Vec2::splat(-100.0), Vec2::splat(300.0)));
    for (count, wrap) in [(9, None), (200, None), (9, Some(field)), (60, Some(field))] {
        let shapes: Vec<_> = (0..count).map(|_| any_shape(rng, field, 30.0)).collect();
        let mut game = game();
        game.arrange(|tick| {
            wrap.into_iter().for_each(|field| tick.wrap_around(field));
            shapes.iter().enumerate().for_each(|(number, shape)| _ = tick.spawn(Prop(number, shape.clone())));
        });
        let copies: Vec<_> = shapes.iter().map(|shape| laps(shape, wrap)).collect();
        let lowest = |score: &dyn Fn(&Shape) -> Option<f32>| copies.iter().flatten().filter_map(score).reduce(f32::min);
        for _ in 0..40 {
            let area = any_shape(rng, field, 60.0);
            let expected = (0..count).filter(|&number| copies[number].iter().any(|shape| area.touches(shape)));
            assert!(game.touching::<Prop>(area.clone()).map(|prop| prop.0).eq(expected));

            let (from, motion) = (rng.point_in(field), rng.point_in(Rect::centered(Vec2::ZERO, Vec2::splat(300.0))));
            let point = Shape::from(from);
            let nearest = &copies[game.nearest::<Prop>(from).unwrap().0];
            let least = lowest(&|shape| Some(point.distance(shape))).unwrap();
            assert!(nearest.iter().any(|shape| point.distance(shape) < least + 1e-3));

            let first = lowest(&|shape| Some(point.sweep(motion, shape)?.fraction));
            let hit = game.ray::<Prop>(from, from + motion);
            assert_eq!(hit.is_some(), first.is_some());
            assert!(hit.zip(first).is_none_or(|(hit, first)| hit.at.distance(from + motion * first) < 1e-2));
        }
    }
}

#[test]
fn searches_see_moves_removals_and_rewinds_at_once() {
    let mut game = game();
    let props: Vec<_> = game.arrange(|tick| (0..99).map(|n| tick.spawn(Prop(n, square(n as f32 * 20.0)))).collect());
    let before = game.clone();
    let ask_often = |game: &Game| {
        let answers: Vec<_> = (0..50).map(|_| game.nearest::<Prop>(vec2(-5.0, 5.0)).unwrap().0).collect();
        assert!(answers.iter().all(|&answer| answer == answers[0]));
        answers[0]
    };
    assert_eq!(ask_often(&game), 0);
    game.arrange(|tick| {
        tick.remove(props[0]);
        assert_eq!(tick.nearest::<Prop>(Vec2::ZERO).unwrap().0, 1);
    });
    assert_eq!(ask_often(&game), 1);
    game.arrange(|tick| tick.edit(props[70], |prop, _| prop.1 = square(0.0)));
    assert_eq!(ask_often(&game), 70);
    game.clone_from(&before);
    assert_eq!(ask_often(&game), 0);
}

#[test]
fn an_actor_finds_its_own_kind_but_not_itself() {
    #[derive(Clone)]
    struct Sheep(f32);

    impl Actor for Sheep {
        fn shape(&self) -> Shape {
            square(self.0)
        }

        fn update(&mut self, tick: &mut Tick) {
            let nearest = tick.nearest::<Sheep>(vec2(self.0, 0.0)).unwrap();
            for other in tick.touching::<Sheep>(self.shape()) {
                log(tick, format!("{} touches {}", self.0, other.0));
            }
            log(tick, format!("{} follows {}", self.0, nearest.0));
        }
    }

    let mut game = game();
    game.arrange(|tick| [0.0, 90.0, 5.0].map(|x| tick.spawn(Sheep(x))));
    assert_eq!(step(&mut game), ["0 touches 5", "0 follows 5", "90 follows 5", "5 touches 0", "5 follows 0"]);
}

#[test]
fn a_ray_reports_where_it_stopped() {
    let mut game = game();
    game.arrange(|tick| {
        [40.0, 20.0, 20.0].into_iter().enumerate().for_each(|(n, x)| _ = tick.spawn(Prop(n, square(x))))
    });
    let hit = game.ray::<Prop>(vec2(4.0, 5.0), vec2(68.0, 5.0)).unwrap();
    assert_eq!((hit.actor.0, hit.at, hit.normal), (1, vec2(20.0, 5.0), Vec2::NEG_X));
    assert!(game.ray::<Prop>(vec2(4.0, 5.0), vec2(19.0, 5.0)).is_none());
    assert!(game.ray::<Prop>(Vec2::ZERO, Vec2::NAN).is_none() && game.nearest::<Prop>(Vec2::INFINITY).is_none());
}

#[test]
fn a_wave_that_was_spawned_in_this_tick_is_not_taken_for_beaten() {
    #[derive(Clone)]
    struct Bat;
    impl statecade_core::Actor for Bat {}
    let mut game = game();
    game.arrange(|tick| {
        assert!(!tick.has::<Bat>());
        tick.spawn(Bat);
        assert!(tick.has::<Bat>());
    });
    assert_eq!(game.count::<Bat>(), 1);
}

#[test]
fn a_moving_flock_that_searches_its_own_kind_finds_what_a_plain_loop_does() {
    #[derive(Clone)]
    struct Bird(Vec2);

    impl Actor for Bird {
        fn shape(&self) -> Shape {
            self.0.into()
        }

        fn update(&mut self, tick: &mut Tick) {
            let distance = |bird: statecade_core::Found<Bird>| bird.0.distance(self.0);
            let least = tick.actors::<Bird>().map(distance).reduce(f32::min).unwrap();
            assert!(distance(tick.nearest(self.0).unwrap()) < least + 1e-3);
            let area = Shape::circle(self.0, 30.0);
            let near = tick.actors::<Bird>().filter(|bird| area.touches(&bird.shape())).map(|bird| bird.handle());
            assert!(tick.touching::<Bird>(area.clone()).map(|bird| bird.handle()).eq(near));
            self.0 = tick.rng().point_in(tick.bounds());
            if tick.rng().chance(0.05) {
                tick.remove_self();
            }
        }
    }

    let mut game = game();
    game.arrange(|tick| (0..300).for_each(|_| _ = tick.spawn(Bird(tick.rng().point_in(tick.bounds())))));
    for _ in 0..3 {
        step(&mut game);
        assert!(game.actors::<Bird>().all(|bird| game.nearest::<Bird>(bird.0).unwrap().0 == bird.0));
    }
}
