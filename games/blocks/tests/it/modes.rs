//! Levels, and how each mode ends and is ranked.

use crate::*;
use blocks::play::State::{Lost, Won};

fn level_at(setup: Setup, rows: u32) -> statecade::Watched {
    let mut play = start(title(), setup);
    play.data_mut::<Score>().rows = rows;
    play.watch("level")
}

fn best(play: &Playtest, mode: &str) -> u32 {
    play.data::<HighScores>().of(mode).best()
}

#[test]
fn the_level_is_the_greater_of_the_first_and_one_more_than_the_tens_of_rows() {
    for (level, rows, expected) in [(1, 9, 1), (1, 10, 2), (5, 49, 5), (5, 50, 6), (1, 153, 15), (0, 0, 1), (99, 0, 15)]
    {
        assert_eq!(level_at(Setup { level, ..Setup::default() }, rows), expected);
    }
    for mode in [Mode::Sprint, Mode::Timed] {
        assert_eq!(level_at(Setup { mode, level: 9, endless: true }, 30), 1);
    }
}

#[test]
fn a_marathon_is_won_at_150_rows_and_ranked_by_score() {
    let mut play = marathon();
    play.data_mut::<Score>().rows = 148;
    clear(&mut play, 1);
    assert!(!has_ended(&play));
    clear(&mut play, 1);
    assert!(is_in(&play, Won));
    assert_eq!(best(&play, "Marathon"), 15 * 250);
}

#[test]
fn an_endless_marathon_has_neither_limit() {
    let mut play = start(title(), Setup { endless: true, ..Setup::default() });
    play.data_mut::<Score>().rows = 149;
    clear(&mut play, 1);
    assert!(!has_ended(play.wait(60)));
    assert_eq!(play.watch("level"), 16);
}

#[test]
fn a_sprint_is_won_at_40_rows_and_ranked_by_time() {
    let mut play = in_mode(Mode::Sprint);
    let mut times = Vec::new();
    for wait in [50, 10] {
        play.wait(wait).data_mut::<Score>().rows = 39;
        clear(&mut play, 1);
        assert!(is_in(&play, Won));
        times.push(play.wait(100).data::<Score>().ticks);
        play.choose("Done").choose("Back").choose("Play again").until(|game| !game.is_changing_scene());
    }
    assert_eq!((times[0] - times[1], best(&play, "Sprint")), (40, times[1]));
}

#[test]
fn a_lost_sprint_sets_no_time() {
    let mut play = in_mode(Mode::Sprint);
    assert!(is_in(play.hold(Down).until(has_ended), Lost));
    assert_eq!(best(&play, "Sprint"), 0);
}

#[test]
fn a_timed_game_ends_after_two_minutes_of_play_and_is_ranked_by_score() {
    let mut play = in_mode(Mode::Timed);
    let mut ticks = play.data::<Score>().ticks;
    while !has_ended(&play) {
        play.data_mut::<Board>().well = Well::default();
        play.hold(Down).step();
        ticks += 1;
    }
    assert_eq!(ticks, 7200);
    assert!(is_in(&play, Won) && points(&play) > 0);
    assert_eq!(best(&play, "Timed"), points(play.clone().wait(60)));
}

#[test]
fn pausing_stops_every_timer() {
    let (mut steady, mut paused) = (in_mode(Mode::Timed), in_mode(Mode::Timed));
    let seen = |play: &Playtest| {
        let Board { well, falling, .. } = play.data();
        (well.clone(), falling.as_ref().map(|f| (f.piece, f.grounded_ticks)), play.data::<Score>().ticks)
    };
    for play in [&mut steady, &mut paused] {
        set_up(play, "########..", piece_at(O, 0, 8, 1));
    }
    // Through a fall, a lock, a clear and a spawn.
    for _ in 0..130 {
        assert_eq!(seen(paused.tap(Pause).wait(3).tap(Pause)), seen(steady.step()));
    }
    assert!(paused.watch("rows") == 1 && is_falling(&paused));
}
