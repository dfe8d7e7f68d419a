use super::*;
use statecade_core::{Actor, Handle, Interactions, Look};

#[derive(Clone)]
struct Token(u32);

impl Actor for Token {}

#[test]
fn spawn_order_and_handles_hold_through_any_churn() {
    let (rng, mut game) = (Rng::new(6), game());
    let (mut live, mut gone, mut made) = (Vec::<(u32, Handle<Token>)>::new(), Vec::new(), 0);
    for _ in 0..60 {
        let share = rng.pick(&[0.0, 0.01, 0.3, 1.0]);
        game.arrange(|tick| {
            for _ in 0..rng.range(0..150) {
                live.push((made, tick.spawn(Token(made))));
                made += 1;
            }
            for (_, handle) in live.extract_if(.., |_| rng.chance(share)) {
                tick.remove(handle);
                gone.push(handle);
            }
        });
        assert!(game.actors::<Token>().map(|token| (token.0, token.handle())).eq(live.iter().copied()));
        assert!(live.iter().all(|&(number, handle)| game.get(handle).unwrap().0 == number));
        assert!(gone.iter().all(|&handle| game.get(handle).is_none()));
    }
}

#[test]
fn a_rewind_across_a_spawn_and_a_removal_gives_the_same_handles_and_order() {
    let mut game = game();
    let first = game.arrange(|tick| [0, 1, 2].map(|number| tick.spawn(Token(number))));
    let snapshot = game.clone();
    let play = |game: &mut Game| {
        game.arrange(|tick| tick.remove(first[1]));
        step(game);
        let spawned = game.arrange(|tick| [3, 4].map(|number| tick.spawn(Token(number))));
        (spawned, game.actors::<Token>().map(|token| (token.0, token.handle())).collect::<Vec<_>>(), game.checksum())
    };
    let once = play(&mut game);
    game.clone_from(&snapshot);
    assert!(game.get(first[1]).is_some() && game.get(once.0[0]).is_none());
    assert_eq!(play(&mut game), once);
}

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
    assert_eq!(allocation_counter::measure(|| (0..24).for_each(|_| game.step(&input))).count_total, 0);
    assert!(game.data::<Calls>().0.iter().all(|&calls| calls > 0));
}
