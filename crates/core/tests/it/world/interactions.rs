use super::*;
use statecade_core::sound::Sound;
use statecade_core::{Actor, Handle, Interactions, Look};

#[derive(Clone, Serialize, Deserialize)]
struct Rock(f32);

impl Actor for Rock {
    fn shape(&self) -> Shape {
        square(self.0)
    }

    fn exit(&mut self, tick: &mut Tick) {
        log(tick, format!("rock {} exits", self.0));
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Shot>(|rock, _, tick| {
            log(tick, format!("rock {} is hit", rock.0));
            tick.remove_self();
        });
    }
}

#[derive(Clone)]
struct Shot(f32);

impl Actor for Shot {
    fn shape(&self) -> Shape {
        square(self.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Rock>(|shot, rock, tick| {
            log(tick, format!("shot {} hits rock {}", shot.0, rock.0));
            tick.remove_self();
        });
        on.touch::<Shield>(|_, _, tick| tick.remove_self());
    }
}

#[derive(Clone)]
struct Shield;

impl Actor for Shield {
    fn shape(&self) -> Shape {
        square(0.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch::<Shot>(|_, _, tick| log(tick, "blocked")).order(-1);
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Sensor(f32);

impl Actor for Sensor {
    fn shape(&self) -> Shape {
        square(self.0)
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.meet::<Rock>(|_, rock, tick| log(tick, format!("meets {}", rock.0))).order(1);
        on.part::<Rock>(|_, rock, tick| log(tick, format!("parts from {:?}", tick.get(rock).map(|rock| rock.0))));
        on.meet::<Rock>(|_, rock, tick| log(tick, format!("senses {}", rock.0))).within(50.0);
    }
}

fn move_to(game: &mut Game, sensor: Handle<Sensor>, x: f32) {
    game.arrange(|tick| tick.edit(sensor, move |sensor, _| sensor.0 = x));
}

#[test]
fn an_actor_removed_by_its_first_contact_skips_the_rest() {
    let mut game = game();
    game.arrange(|tick| (tick.spawn(Shot(0.0)), [1.0, 2.0, 3.0].map(|x| tick.spawn(Rock(x))), tick.spawn(Shot(4.0))));
    let told = ["shot 0 hits rock 1", "rock 1 is hit", "shot 4 hits rock 2", "rock 2 is hit"];
    assert_eq!(step(&mut game), [&told[..], &["rock 1 exits", "rock 2 exits"]].concat());
    assert_eq!(game.actors::<Rock>().map(|rock| rock.0).collect::<Vec<_>>(), [3.0]);
}

#[test]
fn an_actor_removed_twice_exits_once() {
    let mut game = game();
    let rock = game.arrange(|tick| tick.spawn(Rock(1.0)));
    game.arrange(|tick| {
        let newborn = tick.spawn(Rock(2.0));
        [rock, rock, newborn, newborn].into_iter().for_each(|rock| tick.remove(rock));
        tick.remove_all::<Rock>();
    });
    assert_eq!(step(&mut game), ["rock 1 exits", "rock 2 exits"]);
}

#[test]
fn a_lower_order_goes_first_and_both_sides_follow_it() {
    let mut game = game();
    game.arrange(|tick| (tick.spawn(Shot(0.0)), tick.spawn(Rock(1.0)), tick.spawn(Shield)));
    assert_eq!(step(&mut game), ["blocked"]);
    assert!(game.has::<Rock>() && !game.has::<Shot>());
}

#[test]
fn meeting_and_parting_are_told_once_each() {
    let mut game = game();
    let (sensor, _) = game.arrange(|tick| (tick.spawn(Sensor(100.0)), tick.spawn(Rock(0.0))));
    let path = [(61.0, None), (60.0, Some("senses 0")), (9.0, Some("meets 0")), (5.0, None)];
    for (x, told) in
        path.into_iter().chain([(10.0, Some("parts from Some(0.0)")), (10.0, None), (0.0, Some("meets 0"))])
    {
        move_to(&mut game, sensor, x);
        assert_eq!(step(&mut game), told.as_slice(), "at {x}");
    }
}

#[test]
fn a_survivor_hears_of_parting_when_the_other_is_removed() {
    let mut game = game();
    game.arrange(|tick| (tick.spawn(Sensor(0.0)), tick.spawn(Rock(5.0))));
    assert_eq!(step(&mut game), ["meets 5", "senses 5"]);
    game.arrange(|tick| tick.spawn(Shot(12.0)));
    assert_eq!(step(&mut game), ["rock 5 is hit", "shot 12 hits rock 5", "rock 5 exits"]);
    assert_eq!(step(&mut game), ["parts from None"]);
    assert_eq!(step(&mut game), NOTHING);
}

#[test]
fn nobody_parts_from_an_actor_that_was_removed_before_they_could_meet() {
    let mut game = game();
    game.arrange(|tick| (tick.spawn(Sensor(0.0)), tick.spawn(Rock(5.0)), tick.spawn(Shot(12.0))));
    assert_eq!(step(&mut game), ["rock 5 is hit", "shot 12 hits rock 5", "rock 5 exits"]);
    assert_eq!(step(&mut game), NOTHING);
}

#[test]
fn who_is_touching_and_the_wrap_are_cloned_and_saved() {
    let saving = || {
        game().saved_types(|types| {
            types.scene::<Field>("field").data::<Log>("log").actor::<Rock>("rock").actor::<Sensor>("sensor")
        })
    };
    let mut game = saving();
    let (sensor, ..) = game.arrange(|tick| {
        (tick.spawn(Sensor(495.0)), tick.spawn(Rock(0.0)), tick.wrap_around(Rect::new(Vec2::ZERO, Vec2::splat(500.0))))
    });
    assert_eq!(step(&mut game), ["meets 0", "senses 0"]);
    let (mut loaded, mut overwritten) = (saving(), saving());
    loaded.load(&game.save().unwrap()).unwrap();
    overwritten.arrange(|tick| (tick.spawn(Rock(1.0)), tick.spawn(Sensor(1.0))));
    step(&mut overwritten);
    overwritten.clone_from(&game);
    for mut copy in [game.clone(), loaded, overwritten] {
        assert_eq!(copy.checksum(), game.checksum());
        assert_eq!(step(&mut copy), NOTHING);
        move_to(&mut copy, sensor, 480.0);
        assert_eq!(step(&mut copy), ["parts from Some(0.0)"]);
    }
}

#[test]
fn an_interest_in_every_actor_ignores_where_they_are() {
    #[derive(Clone)]
    struct Census(u32);

    impl Actor for Census {
        fn interactions(on: &mut Interactions<Self>) {
            on.every::<Rock>(|census, rock, tick| log(tick, format!("{} counts {}", census.0, rock.0)));
            on.every::<Self>(|census, other, tick| log(tick, format!("{} sees {}", census.0, other.0)));
        }
    }

    let mut game = game();
    game.arrange(|tick| ([1, 2].map(|n| tick.spawn(Census(n))), [9e3, f32::NAN].map(|x| tick.spawn(Rock(x)))));
    let counted = ["1 counts 9000", "1 counts NaN", "2 counts 9000", "2 counts NaN", "1 sees 2", "2 sees 1"];
    assert_eq!(step(&mut game), counted);
}

#[derive(Clone)]
struct Fighter {
    x: f32,
    reach: Option<f32>,
}

impl Fighter {
    fn sword(&self) -> Shape {
        self.reach.map_or(Shape::NONE, |reach| square(self.x + reach))
    }

    fn hurtbox(&self) -> Shape {
        square(self.x)
    }
}

impl Actor for Fighter {
    fn interactions(on: &mut Interactions<Self>) {
        let wounded = |me: &mut Self, _: statecade_core::Found<Self>, tick: &mut Tick| {
            log(tick, format!("{} falls", me.x));
            tick.remove_self();
        };
        on.touch(wounded).mine(Self::hurtbox).theirs(Self::sword);
    }
}

#[test]
fn named_shapes_count_only_while_they_are_on() {
    let duel = |reaches: [Option<f32>; 2]| {
        let mut game = game();
        game.arrange(|tick| [(0.0, reaches[0]), (30.0, reaches[1])].map(|(x, reach)| tick.spawn(Fighter { x, reach })));
        step(&mut game)
    };
    assert_eq!(duel([None, None]), NOTHING);
    assert_eq!(duel([Some(15.0), Some(-15.0)]), NOTHING);
    assert_eq!(duel([Some(25.0), None]), ["30 falls"]);
    assert_eq!(duel([None, Some(-25.0)]), ["0 falls"]);
    assert_eq!(duel([Some(25.0), Some(-25.0)]), ["0 falls", "30 falls"]);
}

#[test]
fn an_enemy_changes_another_spawns_and_plays_a_sound_in_one_update() {
    const SHOUT: Sound = Sound::square(300.0);

    #[derive(Clone)]
    struct Guard {
        alerts: u32,
    }

    impl Actor for Guard {
        fn update(&mut self, tick: &mut Tick) {
            for other in tick.actors::<Guard>() {
                tick.edit(other, |other, _| other.alerts += 1);
                tick.spawn(Shield);
                tick.play(SHOUT);
            }
        }
    }

    let mut game = game();
    game.arrange(|tick| [0, 10, 20].map(|alerts| tick.spawn(Guard { alerts })));
    step(&mut game);
    assert_eq!(game.actors::<Guard>().map(|guard| guard.alerts).collect::<Vec<_>>(), [2, 12, 22]);
    assert_eq!(game.actors::<Shield>().count(), 6);
    assert!(game.sounds().played().contains(&SHOUT));
}
