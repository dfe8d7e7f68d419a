//! Moving sideways, gravity and the two drops.

use crate::*;
use blocks::setup::Handling;

/// The ticks, counting from 0, in which the piece moves sideways, each with its step.
fn shifts(play: &mut Playtest, ticks: u32) -> Vec<(u32, i32)> {
    let step = |play: &mut Playtest| -piece(play).at.x + piece(play.step()).at.x;
    (0..ticks).map(|tick| (tick, step(play))).filter(|&(_, step)| step != 0).collect()
}

#[test]
fn a_held_direction_moves_at_once_then_after_10_ticks_then_every_2_up_to_the_wall() {
    let mut play = marathon();
    set_up(&mut play, "", piece_at(O, 0, 3, 15)).hold(Right);
    assert_eq!(shifts(&mut play, 30), [(0, 1), (10, 1), (12, 1), (14, 1), (16, 1)]);
}

#[test]
fn the_delay_and_the_repeat_can_be_changed() {
    let mut play = marathon();
    *play.data_mut() = Handling { delay: 4, repeat: 3, ghost: true };
    set_up(&mut play, "", piece_at(O, 0, 8, 15)).hold(Left);
    assert_eq!(shifts(&mut play, 11), [(0, -1), (4, -1), (7, -1), (10, -1)]);
}

#[test]
fn the_delay_keeps_charging_between_pieces() {
    let mut play = marathon();
    clear(&mut play, 1);
    play.hold(Left).until(is_falling);
    assert_eq!(shifts(&mut play, 4), [(0, -1), (2, -1)]);
}

#[test]
fn the_later_of_two_directions_wins_and_starts_its_own_delay() {
    for (first, later, step, x) in [(Left, Right, 1, 4), (Right, Left, -1, 4)] {
        let mut play = marathon();
        set_up(&mut play, "", piece_at(O, 0, x, 15)).hold(first).wait(12).hold(later);
        assert_eq!(shifts(&mut play, 13), [(0, step), (10, step), (12, step)]);
        assert_eq!(shifts(play.release(later), 2), [(1, -step)]);
    }
}

#[test]
fn rotation_hold_and_hard_drop_never_repeat() {
    for (action, sound) in
        [(Fire, blocks::sounds::ROTATE), (HOLD, blocks::sounds::HOLD), (Up, blocks::sounds::HARD_DROP)]
    {
        assert_eq!(marathon().hold(action).hold(Down).wait(300).played(sound).len(), 1, "{action}");
    }
}

/// How far a piece falls in this many ticks, lifted back up after each.
fn rows_fallen(play: &mut Playtest, ticks: u32) -> f64 {
    set_up(play, "", piece_at(O, 0, 4, 38));
    let fall = |_| {
        let falling = play.step().data_mut::<Board>().falling.as_mut().unwrap();
        f64::from(38 - std::mem::replace(&mut falling.piece.at.y, 38))
    };
    (0..ticks).map(fall).sum()
}

#[test]
fn gravity_follows_the_table() {
    let table = [60.0, 47.58, 37.07, 28.36, 21.31, 15.72, 11.38, 8.08, 5.63, 3.85, 2.58, 1.69, 1.09, 0.69, 0.42];
    for (level, ticks_a_row) in (1..).zip(table) {
        let rows = rows_fallen(&mut at_level(level), 1200);
        let [least, most] = [0.005, -0.005].map(|rounding: f64| (1200.0 / (ticks_a_row + rounding)).floor());
        assert!((least..=most).contains(&rows), "{rows} rows at level {level}");
    }
}

#[test]
fn gravity_stops_at_20_rows_a_tick_and_jumps_over_nothing() {
    for level in [19, 20, 116, 1000] {
        let mut play = start(title(), Setup { endless: true, ..Setup::default() });
        play.data_mut::<Score>().rows = 10 * (level - 1);
        assert_eq!(rows_fallen(&mut play, 10), 200.0, "level {level}");
        set_up(&mut play, &format!("....#..... {}", ".......... ".repeat(9)), piece_at(O, 0, 4, 19));
        assert_eq!(piece(play.step()).at.y, 10);
    }
}

#[test]
fn at_level_1_a_row_takes_exactly_60_ticks_or_3_with_a_soft_drop() {
    for (soft, ticks) in [(false, 60), (true, 3)] {
        let mut play = marathon();
        set_up(&mut play, "", piece_at(O, 0, 4, 19)).act(0, Down, soft);
        for row in (0..19).rev() {
            assert_eq!(play.ticks_until(|game| piece(game).at.y == row), ticks);
        }
        assert!(is_falling(play.wait(28)), "a soft drop does not lock");
        assert_eq!(points(&play), if soft { 19 } else { 0 });
    }
}

#[test]
fn a_hard_drop_locks_in_its_tick_and_drops_are_never_multiplied() {
    let mut play = at_level(5);
    assert_eq!(earned(set_up(&mut play, "", piece_at(O, 0, 4, 12)), &[Up]), 24);
    assert!(!is_falling(&play) && play.data::<Board>().well.is_filled(ivec2(4, 0)));
    set_up(&mut play, "", piece_at(O, 0, 4, 7)).hold(Down).wait(12);
    assert_eq!(points(&play), 24 + 7);
}

#[test]
fn in_one_tick_hold_comes_before_rotating_then_moving_then_dropping() {
    let mut play = marathon();
    // Moving first would be blocked by the tower, and turning first clears it.
    set_up(&mut play, &"..#....... ".repeat(20), Piece::new(O)).data_mut::<Board>().queue[0] = I;
    play.script("0 tap up\n0 tap left\n0 tap fire\n0 tap hold");
    assert!((0..4).all(|y| play.data::<Board>().well.rows[y][4] == Some(I)));
}
