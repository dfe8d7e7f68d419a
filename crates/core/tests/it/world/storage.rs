use super::*;
use statecade_core::{Actor, Handle, Look};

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
