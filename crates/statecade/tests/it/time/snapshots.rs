use super::yard::{self, ACTIONS, BANG, Bomb, FUSE, Tally};
use statecade::input::Input;
use statecade::prelude::*;
use statecade::{RandomInput, Recording, Timeline};

#[test]
fn a_timed_transition_fires_once_after_a_restore_when_its_remaining_ticks_are_up() {
    let mut play = Playtest::new(yard::game());
    play.tap(Fire).wait(10);
    let (snapshot, save) = (Game::clone(&play), play.save().unwrap());
    let remaining = play.ticks_until(|game| game.data::<Tally>().blown == 1);
    assert_eq!(remaining, u64::from(FUSE) - 10);

    let mut loaded = Playtest::new(yard::game());
    loaded.load(&save).unwrap();
    Game::clone_from(&mut play, &snapshot);
    for mut play in [play, loaded] {
        assert_eq!(play.ticks_until(|game| game.data::<Tally>().blown == 1), remaining);
        assert_eq!(play.wait(100).data::<Tally>(), &Tally { lit: 1, blown: 1 });
    }
}

#[test]
fn a_game_saved_and_loaded_on_every_tick_equals_an_unbroken_one_and_runs_no_entry_actions() {
    let (mut unbroken, mut broken) = (Playtest::new(yard::game()), Playtest::new(yard::game()));
    for seed in 0..400 {
        let actions = if seed % 50 == 0 { &[Pause][..] } else { &ACTIONS };
        unbroken.mash(actions, 1, seed);
        let save = broken.mash(actions, 1, seed).save().unwrap();
        *broken = yard::game();
        broken.load(&save).unwrap();
        assert_eq!((broken.checksum(), broken.data::<Tally>()), (unbroken.checksum(), unbroken.data::<Tally>()));
    }
    assert!(unbroken.data::<Tally>().blown > 3);
}

/// A run under random input, and what `look` saw after each count of ticks.
fn run<T>(mut game: Game, ticks: u64, look: fn(&Game) -> T) -> (Game, Recording, Timeline, Vec<T>) {
    let (mut recording, mut random) = (Recording::new(&game), RandomInput::new(3));
    game.start();
    let (mut timeline, mut seen) = (Timeline::new(&game), vec![look(&game)]);
    while game.ticks() < ticks {
        let (input, mut next) = (random.next(&game), game.clone());
        next.step(&input);
        let input = if next.scenes() == ["Yard"] { input } else { Input::default() };
        game.step(&input);
        recording.push(&input, &game);
        timeline.note(&game, &recording);
        seen.push(look(&game));
    }
    (game, recording, timeline, seen)
}

#[test]
fn a_rewind_across_spawns_and_removals_gives_the_first_runs_handles_and_order() {
    let look = |game: &Game| {
        (game.checksum(), Vec::from_iter(game.actors::<Bomb>().map(|bomb| (bomb.handle(), bomb.at.to_array()))))
    };
    for budget in [64, 0] {
        let (mut game, recording, mut timeline, seen) = run(yard::game().rewind_budget(budget), 1500, look);
        assert!(game.data::<Tally>().blown > 10);
        let rng = Rng::new(1);
        for ticks in (1400..=1500).rev().chain([0, 1500, 1]).chain((0..20).map(|_| rng.range(0..=1500))) {
            timeline.seek(&mut game, ticks, &recording).unwrap();
            assert_eq!(look(&game), seen[ticks as usize], "after {ticks} ticks");
        }
        assert!(budget > 0 || timeline.snapshots().count() == 2);
    }
}

#[test]
fn ticks_that_are_run_again_leave_no_sound_to_play_twice() {
    let (mut game, recording, mut timeline, bangs) = run(yard::game(), 600, |game| game.sounds().played().to_vec());
    assert!(bangs.iter().flatten().filter(|sound| sound.is(BANG)).count() > 5);
    for ticks in (0..600).rev() {
        timeline.seek(&mut game, ticks, &recording).unwrap();
        recording.step(&mut game).unwrap();
        assert_eq!(game.sounds().played(), bangs[ticks as usize + 1], "in tick {ticks}");
    }
}

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Braid(u32);

impl Scene for Braid {
    fn enter(&mut self, tick: &mut Tick) {
        tick.keep_past(20);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0 += 1;
        if tick.pressed(Fire) {
            tick.spawn(Bomb { at: tick.rng().point_in(tick.bounds()), machine: Machine::new() });
        }
        if tick.held(Left) {
            tick.rewind(1);
        }
    }
}

#[test]
fn a_scene_that_rewinds_goes_back_with_its_actors_as_far_as_it_remembers() {
    let game = Game::new(Braid(0)).with(Tally::default()).with(yard::Best::default()).saves(|types| {
        types.scene::<Braid>("braid").actor::<Bomb>("bomb").data::<Tally>("tally").data::<yard::Best>("best")
    });
    let mut play = Playtest::new(game);
    let now = |play: &Playtest| (play.scene::<Braid>().unwrap().0, play.find::<Bomb>().map(|bomb| bomb.at));
    let (_, first) = now(play.wait(50).tap(Fire).wait(4));
    assert_eq!(now(play.hold(Left).wait(4)), (51, first));
    assert_eq!(now(play.wait(1)), (50, None));
    assert_eq!(now(play.release(Left).tap(Fire)), (51, first), "the generator goes back too");
    assert_eq!(now(play.wait(30).hold(Left).wait(100)).0, 61);
    play.check(300);
}
