//! Long runs, by a robot and by random hands.

use crate::*;
use blocks::play::{Play, State::Won};

const HANDS: [Action; 7] = [Left, Right, Down, Up, Fire, Alt, HOLD];

fn blocks_in(well: &Well) -> usize {
    well.rows.iter().flatten().flatten().count()
}

fn place_a_piece(play: &mut Playtest) {
    play.until(is_falling);
    while let Some(action) = blocks::robot::next_press(play.data()) {
        play.tap(action);
    }
}

#[test]
fn a_robot_wins_a_sprint() {
    let mut play = in_mode(Mode::Sprint);
    while !has_ended(&play) {
        place_a_piece(&mut play);
    }
    assert!(is_in(&play, Won) && (40..44).contains(&play.data::<Score>().rows));
}

#[test]
fn under_random_input_no_block_is_made_or_lost_and_the_piece_always_fits() {
    let mut rows_cleared = 0;
    for seed in 0..30 {
        let mut play = start(title().seed(seed), Setup { level: 1 + seed as u32 % 15, ..Setup::default() });
        // Something to clear, as random hands fill few rows.
        play.data_mut::<Board>().well = well_of(&"###....### ".repeat(8));
        let (rng, mut before) = (Rng::new(seed), 0);
        while !has_ended(&play) {
            play.act(0, rng.pick(&HANDS), rng.chance(0.3)).step();
            let (Board { well, falling, .. }, score) = (play.data(), play.data::<Score>());
            let locks: usize = blocks::sounds::LOCK.iter().map(|&sound| play.played(sound).len()).sum();
            assert_eq!(blocks_in(well) + 10 * score.rows as usize, 48 + 4 * locks, "seed {seed}");
            assert!(falling.iter().all(|falling| well.fits(falling.piece)), "seed {seed}");
            assert!(well.rows.iter().all(|row| row.contains(&None)) && score.points >= before, "seed {seed}");
            before = score.points;
        }
        rows_cleared += play.data::<Score>().rows;
    }
    assert!(rows_cleared > 0);
}

#[test]
fn a_game_saved_and_loaded_at_every_tick_equals_an_unbroken_one() {
    let (mut unbroken, mut reloaded, mut scenes) = (title(), title(), Vec::new());
    let script = |play: &mut Playtest, tick: u64| match tick {
        0 | 560 | 570 | 580 => _ = play.tap(Confirm),
        20 => _ = clear(play, 4),
        60 | 70 => _ = play.tap(Pause),
        _ => _ = play.mash(if tick < 200 { &HANDS[..] } else { &[] }, u64::from(tick < 200), tick),
    };
    for tick in 0..600 {
        for play in [&mut unbroken, &mut reloaded] {
            script(play, tick);
            if (200..400).contains(&tick) {
                play.tap(Up)
            } else {
                play.step()
            };
        }
        let bytes = reloaded.save().unwrap();
        *reloaded = blocks::game();
        reloaded.load(&bytes).unwrap();
        assert_eq!(reloaded.checksum(), unbroken.checksum(), "round {tick}");
        scenes.extend(reloaded.scenes());
    }
    assert_eq!(reloaded.save(), unbroken.save());
    assert!(["PauseMenu", "Results", "HighScoreScreen"].iter().all(|scene| scenes.contains(scene)));
}

#[test]
fn the_chart_is_sound() {
    statecade::chart::check::<Play>().unwrap();
}

#[test]
fn the_screens_look_right() {
    let mut play = title();
    play.wait(60).assert_snapshot("tests/snapshots/title.png");
    play.choose("Options").assert_snapshot("tests/snapshots/options.png");
    play.choose("Back").choose("Play").wait(20).tap(HOLD);
    (0..23).for_each(|_| place_a_piece(&mut play));
    play.wait(200).assert_snapshot("tests/snapshots/play.png");
    let stack = "#.#....... ####...##. #########. #########. #########. #########. ##.#######";
    set_up(&mut play, stack, piece_at(I, 1, 7, 14)).tap(Up).wait(7).assert_snapshot("tests/snapshots/clear.png");
    play.hold(Down).until(has_ended).release(Down).wait(70).choose("Done").choose("Back");
    play.assert_snapshot("tests/snapshots/game-over.png");
}
