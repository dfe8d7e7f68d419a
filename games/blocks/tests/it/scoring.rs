use crate::*;

/// A well, the T in it, and the turn that spins it in.
type Slot = (&'static str, Piece, Action);

const fn t(turns: usize, x: i32, y: i32) -> Piece {
    Piece { kind: T, turns, at: ivec2(x, y) }
}

const FULL: [Slot; 4] = [
    ("#......... ...######. #.#######.", t(1, 0, 0), Fire),
    ("#......... ...######. #.########", t(1, 0, 0), Fire),
    ("#......... ...####### #.########", t(1, 0, 0), Fire),
    ("##........ #......... #.######## #..####### #.########", t(0, 1, 2), Fire),
];

const MINI: [Slot; 3] = [
    (".......... .########.", t(0, 0, 0), Fire),
    (".......... .#########", t(0, 0, 0), Fire),
    (".#........ .......... #......... #..####### #.########", t(2, 0, 2), Alt),
];

fn spin(play: &mut Playtest, (picture, piece, turn): Slot) -> u32 {
    earned(set_up(play, picture, piece), &[turn, Up])
}

#[test]
fn plain_clears_score_by_the_table_times_the_level() {
    for level in [1, 7] {
        assert_eq!(
            [0, 1, 2, 3, 4].map(|rows| clear(&mut at_level(level), rows)),
            [0, 100, 300, 500, 800].map(|p| p * level)
        );
    }
}

#[test]
fn the_level_that_counts_is_the_one_before_the_clear() {
    let mut play = marathon();
    play.data_mut::<Score>().rows = 9;
    assert_eq!(clear(&mut play, 1), 100);
    assert_eq!(play.watch("level"), 2);
}

#[test]
fn spins_score_by_the_table_times_the_level() {
    assert_eq!(FULL.map(|slot| spin(&mut at_level(2), slot)), [800, 1600, 2400, 3200]);
    assert_eq!(MINI.map(|slot| spin(&mut at_level(2), slot)), [200, 400, 800]);
}

#[test]
fn try_5_makes_a_full_spin_of_one_with_an_open_corner_in_front() {
    let slot = ("##........ #......... #.#....... #..#...... #.........", t(0, 1, 2), Fire);
    assert_eq!(spin(&mut marathon(), slot), 400);
}

#[test]
fn two_corners_or_another_piece_make_no_spin() {
    assert_eq!(spin(&mut marathon(), ("...######. #.#######.", t(1, 0, 0), Fire)), 0);
    assert_eq!(spin(&mut marathon(), ("#.#....... .......... #.........", piece_at(L, 3, 0, 0).turned(2), Fire)), 0);
}

#[test]
fn a_move_or_a_fall_after_the_turn_cancels_the_spin_and_a_blocked_move_does_not() {
    let mut play = marathon();
    // Each ends with three corners filled: the first slides under a ledge, and the second drops beside a pillar.
    let ledge = "#......... .......... #.#.......";
    assert_eq!(earned(set_up(&mut play, ledge, t(1, 2, 0)), &[Alt, Left, Left, Up]), 0);
    assert_eq!(earned(set_up(&mut play, "#......... #......... #.#.......", t(0, 0, 2)), &[Fire, Up]), 2 * 2);
    assert_eq!(earned(set_up(&mut play, FULL[0].0, FULL[0].1), &[Fire, Left, Up]), 400);
}

#[test]
fn a_spin_that_locks_by_the_timer_counts_too() {
    let mut play = marathon();
    set_up(&mut play, FULL[2].0, FULL[2].1).tap(Fire).wait(29);
    assert_eq!(points(&play), 1200);
}

#[test]
fn two_four_row_clears_by_consecutive_pieces_give_800_and_then_1250() {
    let mut play = marathon();
    assert_eq!([4, 4].map(|rows| clear(&mut play, rows)), [800, 1200 + 50]);
}

#[test]
fn only_a_plain_clear_of_up_to_three_rows_breaks_the_chain() {
    for (between, second) in [(0, 1200), (1, 800), (2, 800), (3, 800)] {
        let mut play = in_mode(Mode::Timed);
        assert_eq!([4, between, 0, 4].map(|rows| clear(&mut play, rows))[3], second, "{between} rows between");
    }
}

#[test]
fn a_spin_that_clears_is_difficult_and_one_that_does_not_leaves_the_chain_alone() {
    let mut play = in_mode(Mode::Timed);
    let slots = [FULL[0], MINI[1], FULL[0], FULL[2], MINI[0], MINI[1]];
    assert_eq!(slots.map(|slot| spin(&mut play, slot)), [400, 200, 400, 1800, 100, 300]);
    assert_eq!(clear(&mut play, 4), 1200 + 50);
}

#[test]
fn a_combo_adds_50_times_the_level_for_each_clear_before_until_a_lock_clears_nothing() {
    let mut play = at_level(3);
    assert_eq!([1, 1, 1, 0, 1].map(|rows| clear(&mut play, rows)), [300, 450, 600, 0, 300]);
}

#[test]
fn leaving_the_well_empty_earns_extra() {
    let quad = ("#########. ".repeat(4), piece_at(I, 1, 7, 0));
    let clears = [
        (("######....".into(), piece_at(I, 0, 6, -2)), 100 + 800),
        (("########.. ".repeat(2), piece_at(O, 0, 8, 0)), 300 + 1200),
        (("#########. #########. ########..".into(), piece_at(J, 3, 8, 0)), 500 + 1800),
        (quad.clone(), 800 + 2000),
    ];
    for ((picture, piece), expected) in clears {
        assert_eq!(earned(set_up(&mut at_level(2), &picture, piece), &[Up]), 2 * expected);
    }
    let mut play = marathon();
    clear(&mut play, 4);
    assert_eq!(earned(set_up(&mut play, &quad.0, quad.1), &[Up]), 1200 + 3200 + 50);
}
