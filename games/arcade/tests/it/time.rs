//! Every bundled game can be replayed, saved, checked and explored. The long runs are for an optimised build.

use arcade::GAMES;
use statecade::prelude::*;
use statecade::{RandomInput, Recording};

/// Runs of random input with this many ticks in all. One ends when it quits the game.
fn runs(make: fn() -> Game, ticks: u64) -> Vec<(Recording, Game)> {
    let (mut runs, mut random, mut left) = (Vec::new(), RandomInput::new(ticks), ticks);
    while left > 0 {
        let mut game = make().seed(left);
        let mut recording = Recording::new(&game);
        while game.ticks() < left && !game.is_over() {
            let input = random.next(&game);
            game.step(&input);
            recording.push(&input, &game);
        }
        left -= game.ticks();
        runs.push((recording, game));
    }
    runs
}

fn replay_each_game(ticks: u64) {
    for bundled in GAMES {
        for (recording, run) in runs(bundled.make, ticks) {
            let (mut again, mut read) = ((bundled.make)(), Recording::from_bytes(&recording.to_bytes()).unwrap());
            assert_eq!(read.play(&mut again), Ok(()), "{}", bundled.name);
            assert!(again.checksum() == run.checksum() && again.save() == run.save(), "{}", bundled.name);
        }
    }
}

fn save_each_game_on_every_tick(ticks: u64) {
    for bundled in GAMES {
        let new = (bundled.make)();
        for (mut recording, unbroken) in runs(bundled.make, ticks) {
            let mut game = new.clone();
            recording.set_up(&mut game).unwrap();
            while recording.step(&mut game).unwrap_or_else(|cause| panic!("{}: {cause}", bundled.name)) {
                let save = std::mem::replace(&mut game, new.clone()).save().unwrap();
                game.load(&save).unwrap();
            }
            assert!(game.checksum() == unbroken.checksum() && game.save() == unbroken.save(), "{}", bundled.name);
        }
    }
}

/// On a thread each, as every check takes at least a second.
fn play_each_game(test: impl Fn(Playtest) + Sync) {
    std::thread::scope(|scope| {
        for bundled in GAMES {
            let thread = std::thread::Builder::new().name(bundled.name.into());
            thread.spawn_scoped(scope, || test(Playtest::new((bundled.make)()))).unwrap();
        }
    });
}

#[test]
fn a_replay_equals_the_run() {
    replay_each_game(1500);
}

#[test]
fn a_game_saved_and_loaded_on_every_tick_equals_the_unbroken_run() {
    save_each_game_on_every_tick(250);
}

#[test]
fn the_check_and_the_explorer_find_nothing() {
    play_each_game(|mut play| _ = play.check(250).explore(1500));
}

#[test]
#[ignore = "it needs an optimised build"]
fn at_length_replays_and_saves_equal_the_run() {
    replay_each_game(100_000);
    save_each_game_on_every_tick(10_000);
}

#[test]
#[ignore = "it needs an optimised build"]
fn at_length_the_check_and_the_explorer_find_nothing() {
    play_each_game(|mut play| _ = play.check(100_000).explore(100_000));
}

#[test]
#[ignore = "it needs an optimised build"]
fn at_length_an_hour_of_busy_play_is_recorded_in_under_600_kb() {
    for bundled in GAMES {
        let hour = 3600 * u64::from((bundled.make)().ticks_per_second());
        let runs = runs(bundled.make, hour);
        // Each run has a header, where an unbroken hour would have one.
        let header = Recording::new(&(bundled.make)()).to_bytes().len();
        let bytes = header + runs.iter().map(|(recording, _)| recording.to_bytes().len() - header).sum::<usize>();
        println!("{}: {bytes} bytes", bundled.name);
        assert!(bytes < 600_000, "{}: {bytes} bytes", bundled.name);
    }
}
