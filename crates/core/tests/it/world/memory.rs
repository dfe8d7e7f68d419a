//! What actors allocate.

use super::*;
use allocation_counter::measure;
use statecade_core::sound::Sound;
use statecade_core::statecade_chart::{Builder, Machine, Stateful};
use statecade_core::{Actor, Interactions, Look, Timer, stateful};

const PEN: Rect = Rect::new(Vec2::ZERO, Vec2::splat(240.0));

/// Everything about these repeats every 24 ticks.
#[derive(Clone)]
struct Mote<const SWEPT: bool> {
    at: Vec2,
    velocity: Vec2,
    age: u32,
}

#[derive(Clone, Default)]
struct Calls([u32; 6]);

impl<const SWEPT: bool> Actor for Mote<SWEPT> {
    fn update(&mut self, tick: &mut Tick) {
        (self.at, self.age) = (PEN.wrap(self.at + self.velocity), self.age + 1);
        if self.age == 8 {
            tick.remove_self();
            tick.spawn(Self { age: 0, ..*self });
        }
        if !SWEPT {
            let near = tick.touching::<Mote<true>>(Shape::circle(self.at, 9.0)).count() as u32;
            tick.data_mut::<Calls>().0[0] += near;
        }
    }

    fn shape(&self) -> Shape {
        Shape::circle(self.at, 2.0)
    }

    fn motion(&self) -> Vec2 {
        if SWEPT { self.velocity } else { Vec2::ZERO }
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.touch_own_kind(|_, _, tick| tick.data_mut::<Calls>().0[1] += 1);
        on.meet::<Mote<true>>(|_, other, tick| tick.edit(other, |_, tick| tick.data_mut::<Calls>().0[2] += 1));
        on.part::<Mote<true>>(|_, _, tick| tick.data_mut::<Calls>().0[3] += 1);
        on.contact::<Mote<false>>(|_, _, _, tick| tick.data_mut::<Calls>().0[4] += 1);
        on.touch::<Mote<false>>(|_, _, tick| tick.data_mut::<Calls>().0[5] += 1).within(3.0);
    }
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let (rng, mut game, input) = (Rng::new(7), game().with(Calls::default()), Input::default());
    game.arrange(|tick| {
        tick.wrap_around(PEN);
        for number in 0..200 {
            let (at, age) = (rng.point_in(PEN).floor(), rng.range(0..8));
            let velocity = rng.pick(&[Vec2::X, Vec2::Y, Vec2::NEG_ONE]) * 10.0;
            match number % 4 {
                0 => _ = tick.spawn(Mote::<true> { at, velocity, age }),
                _ => _ = tick.spawn(Mote::<false> { at, velocity, age }),
            }
        }
    });
    (0..50).for_each(|_| game.step(&input));
    *game.data_mut() = Calls::default();
    assert_eq!(measure(|| (0..24).for_each(|_| game.step(&input))).count_total, 0);
    assert!(game.data::<Calls>().0.iter().all(|&calls| calls > 0));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Alive,
    Young,
    Old,
    Gone,
}

/// Lives for six ticks, and leaves an egg that hatches in two.
#[derive(Clone, Default)]
struct Mayfly {
    alarm: Timer,
    machine: Machine<Self>,
}

#[derive(Clone)]
struct Buzz(usize);

impl Mayfly {
    fn hatch(&mut self, tick: &mut Tick) {
        self.alarm = tick.post_after(50, Buzz(5));
        tick.post_after(1, Buzz(0));
        tick.play(Sound::square(440.0));
    }

    fn fly(&mut self, tick: &mut Tick) {
        tick.keep_playing(Sound::noise(200.0));
        tick.post(Buzz(1));
        if let Some(other) = tick.find::<Self>() {
            tick.tell(other, Buzz(2));
            tick.edit(other, |_, tick| tick.data_mut::<Calls>().0[3] += 1);
        }
    }

    fn die(&mut self, tick: &mut Tick) {
        tick.data_mut::<Calls>().0[4] += 1;
        tick.cancel(self.alarm);
        tick.remove_self();
        tick.spawn_after(2, Self::default());
    }
}

impl Stateful for Mayfly {
    stateful!(machine: Phase);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        use Phase::*;
        c.state(Alive, |s| s.children([Young, Old]).enter(Self::hatch))
            .state(Young, |s| s.after(2, Old))
            .state(Old, |s| s.update(Self::fly).after(4, Gone))
            .state(Gone, |s| s.final_state().enter(Self::die))
    }
}

impl Actor for Mayfly {
    fn interactions(on: &mut Interactions<Self>) {
        on.message::<Buzz>(|_, buzz, tick| tick.data_mut::<Calls>().0[buzz.0] += 1);
    }
}

#[test]
fn nor_does_one_with_charts_timers_messages_sounds_spawns_and_removals() {
    let (mut game, input) = (game().with(Calls::default()), Input::default());
    game.arrange(|tick| (0..20).for_each(|number| _ = tick.spawn_after(number % 8, Mayfly::default())));
    (0..24).for_each(|_| game.step(&input));
    *game.data_mut() = Calls::default();
    let step = |_| _ = (game.step(&input), game.checksum());
    assert_eq!(measure(|| (0..64).for_each(step)).count_total, 0);
    assert_eq!(game.data::<Calls>().0.map(|calls| calls > 0), [true, true, true, true, true, false]);
    assert!(!game.sounds().played().is_empty());
}

/// The most bytes in use at once, with this many actors that touch and replace themselves, always as densely.
fn peak_bytes(actors: usize) -> u64 {
    #[derive(Clone)]
    struct Dot(Vec2);

    impl Actor for Dot {
        fn shape(&self) -> Shape {
            Shape::circle(self.0, 4.0)
        }

        fn interactions(on: &mut Interactions<Self>) {
            on.meet::<Self>(|dot, _, tick| {
                tick.remove_self();
                tick.spawn(Dot(dot.0.perp().abs()));
            });
        }
    }

    let (rng, field) = (Rng::new(1), Rect::new(Vec2::ZERO, Vec2::splat(16.0 * (actors as f32).sqrt())));
    let play = || {
        let mut game = game();
        game.arrange(|tick| tick.spawn_all((0..actors).map(|_| Dot(rng.point_in(field)))));
        (0..2).for_each(|_| _ = step(&mut game));
    };
    measure(play).bytes_max
}

#[track_caller]
fn assert_memory_is_in_proportion(sizes: &[usize]) {
    let each: Vec<u64> = sizes.iter().map(|&actors| peak_bytes(actors) / actors as u64).collect();
    // Buffers grow by doubling, so the share of each actor swings.
    assert!(each.iter().all(|&bytes| bytes < 2 * each[0] && bytes < 400), "{each:?} bytes an actor");
}

#[test]
fn ten_times_the_actors_take_about_ten_times_the_memory() {
    assert_memory_is_in_proportion(&[1000, 10_000, 100_000]);
}

#[test]
#[ignore = "takes ten seconds in a debug build"]
fn so_do_a_million() {
    assert_memory_is_in_proportion(&[1000, 1_000_000]);
}
