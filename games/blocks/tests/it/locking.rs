use crate::*;
use blocks::play::State::Lost;

fn on_the_floor() -> Playtest {
    let mut play = marathon();
    set_up(&mut play, "", piece_at(O, 0, 0, 0));
    play
}

fn ticks_to_lock(play: &mut Playtest) -> u64 {
    play.ticks_until(|game| !is_falling(game))
}

#[test]
fn a_piece_locks_after_30_grounded_ticks() {
    assert_eq!(ticks_to_lock(&mut on_the_floor()), 30);
}

#[test]
fn a_move_or_a_turn_restarts_the_ticks_and_a_blocked_attempt_does_not() {
    for (action, left) in [(Right, 29), (Fire, 29), (Left, 9)] {
        assert_eq!(ticks_to_lock(on_the_floor().wait(20).tap(action)), left, "{action}");
    }
}

#[test]
fn the_fifteenth_reset_locks_a_grounded_piece_and_blocked_attempts_use_none() {
    let mut play = on_the_floor();
    for _ in 0..14 {
        play.tap(Fire).tap(Left).wait(20);
    }
    assert!(is_falling(&play) && !is_falling(play.tap(Fire)));
}

#[test]
fn moves_in_the_air_use_no_resets() {
    let mut play = marathon();
    set_up(&mut play, "", piece_at(O, 0, 0, 5));
    (0..20).for_each(|_| _ = play.tap(Fire));
    assert_eq!(play.data::<Board>().falling.as_ref().unwrap().resets_left, 15);
}

#[test]
fn a_piece_never_locks_in_the_air_and_a_new_lowest_row_restores_its_resets() {
    let mut play = marathon();
    set_up(&mut play, "#.........", piece_at(O, 0, 0, 1));
    (0..14).for_each(|_| _ = play.tap(Fire));
    assert_eq!(play.tap(Right).ticks_until(|game| piece(game).at.y == 0), 45);
    (0..14).for_each(|_| _ = play.tap(Fire));
    assert_eq!(ticks_to_lock(&mut play), 29);
}

#[test]
fn falling_back_to_a_row_already_reached_restores_nothing() {
    let mut play = marathon();
    set_up(&mut play, "", piece_at(T, 0, 3, -1));
    (0..13).for_each(|turn| _ = play.tap(if turn % 2 == 0 { Left } else { Right }));
    play.hold(Fire).hold(Alt).step();
    assert_eq!(piece(&play).lowest_row(), 1, "the kick lifted it");
    assert_eq!(ticks_to_lock(&mut play), 46, "it locks in the tick that it lands");
}

#[test]
fn full_rows_vanish_and_the_rest_move_down_as_they_are() {
    let mut play = marathon();
    let above = format!("#......... {}", ".......... ".repeat(20));
    set_up(&mut play, &format!("{above} .#........ #########. #.#....... #########."), piece_at(I, 1, 7, 0)).tap(Up);
    let filled = |well: &Well| Vec::from_iter(well.rows.iter().map(|row| row.map(|cell| cell.is_some())));
    assert_eq!(filled(&play.data::<Board>().well), filled(&well_of(&format!("{above} .#.......# #.#......#"))));
    assert_eq!(play.watch("rows"), 2);
}

#[test]
fn the_next_piece_spawns_6_ticks_after_a_lock_or_30_after_a_clear() {
    for (rows, ticks) in [(0, 6), (1, 30), (4, 30)] {
        let mut play = marathon();
        clear(&mut play, rows);
        assert_eq!(play.ticks_until(is_falling), ticks);
    }
}

#[test]
fn a_piece_that_spawns_on_a_block_loses_whether_dealt_or_out_of_hold() {
    for (action, ticks) in [(Up, 6), (HOLD, 0)] {
        let mut play = marathon();
        set_up(&mut play, &"....#..... ".repeat(21), piece_at(O, 0, 0, 0)).tap(action);
        assert_eq!(play.ticks_until(has_ended), ticks);
        assert!(is_in(&play, Lost));
    }
}

#[test]
fn a_piece_that_locks_wholly_above_row_19_loses() {
    for (height, lost) in [(19, false), (20, true)] {
        let mut play = marathon();
        set_up(&mut play, &"#......... ".repeat(height), piece_at(O, 0, 0, 22)).tap(Up);
        assert_eq!(is_in(&play, Lost), lost);
        assert!(play.data::<Board>().well.is_filled(ivec2(0, 20)), "cells out of sight keep their blocks");
    }
}
