use crate::*;

/// Tries 2 to 5 for 0 to R, R to 0, R to 2, 2 to R, 2 to L, L to 2, L to 0 and 0 to L.
const SHIFTS: [[(i32, i32); 4]; 8] = [
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
];

const I_SHIFTS: [[(i32, i32); 4]; 8] = [
    [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
];

const TURNS: [(usize, usize); 8] = [(0, 1), (1, 0), (1, 2), (2, 1), (2, 3), (3, 2), (3, 0), (0, 3)];

#[test]
fn a_turn_takes_the_first_try_that_fits_or_changes_nothing() {
    let mut play = marathon();
    for kind in [I, T, J, L, S, Z] {
        for ((from, to), shifts) in TURNS.into_iter().zip(if kind == I { I_SHIFTS } else { SHIFTS }) {
            let before = piece_at(kind, from, 3, 8);
            let tries = Vec::from_iter([(0, 0)].iter().chain(&shifts).map(|(x, y)| piece_at(kind, to, 3 + x, 8 + y)));
            // A solid well, with room cut for each subset of the tries.
            for subset in 0..32 {
                let well = &mut set_up(&mut play, "", before).data_mut::<Board>().well;
                well.rows.fill([Some(O); 10]);
                let open = (0..5).filter(|number| subset >> number & 1 == 1).map(|number| tries[number]);
                for cell in open.chain([before]).flat_map(Piece::cells) {
                    well.rows[cell.y as usize][cell.x as usize] = None;
                }
                let expected = tries.iter().copied().find(|&to| well.fits(to)).unwrap_or(before);
                assert_eq!(piece(play.tap(if to == (from + 1) % 4 { Fire } else { Alt })), expected);
            }
        }
    }
}

#[test]
fn a_t_on_the_floor_turns_clockwise_by_try_3() {
    let mut play = marathon();
    assert_eq!(cells(set_up(&mut play, "", piece_at(T, 0, 3, -1))), [(3, 0), (4, 0), (4, 1), (5, 0)]);
    assert_eq!(cells(play.tap(Fire)), [(3, 0), (3, 1), (3, 2), (4, 1)]);
}

#[test]
fn an_upright_i_at_the_left_wall_turns_clockwise_by_try_3() {
    let mut play = marathon();
    assert_eq!(cells(set_up(&mut play, "", piece_at(I, 1, -2, 5))), [(0, 5), (0, 6), (0, 7), (0, 8)]);
    assert_eq!(cells(play.tap(Fire)), [(0, 6), (1, 6), (2, 6), (3, 6)]);
}

#[test]
fn an_o_always_turns_and_never_shifts() {
    let mut play = marathon();
    let before = cells(set_up(&mut play, "#########. ..#######. ..#######.", piece_at(O, 0, 0, 0)));
    for turns in [1, 2, 3, 0] {
        assert_eq!((cells(play.tap(Fire)), piece(&play).turns), (before, turns));
    }
}
