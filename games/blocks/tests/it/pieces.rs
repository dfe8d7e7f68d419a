//! Spawning, the bag, hold and the ghost.

use crate::*;
use blocks::setup::Handling;

fn spawn_next<'a>(play: &'a mut Playtest, kind: Kind, picture: &str) -> &'a mut Playtest {
    set_up(play, picture, piece_at(O, 0, 8, 0)).data_mut::<Board>().queue[0] = kind;
    play.tap(Up).wait(6)
}

#[test]
fn each_piece_spawns_in_row_20_and_drops_a_row_at_once() {
    let spawned = [
        (I, [(3, 19), (4, 19), (5, 19), (6, 19)]),
        (O, [(4, 19), (4, 20), (5, 19), (5, 20)]),
        (T, [(3, 19), (4, 19), (4, 20), (5, 19)]),
        (J, [(3, 19), (3, 20), (4, 19), (5, 19)]),
        (L, [(3, 19), (4, 19), (5, 19), (5, 20)]),
        (S, [(3, 19), (4, 19), (4, 20), (5, 20)]),
        (Z, [(3, 20), (4, 19), (4, 20), (5, 19)]),
    ];
    for (kind, expected) in spawned {
        assert_eq!(cells(spawn_next(&mut marathon(), kind, "")), expected, "{kind:?}");
        let blocked = cells(spawn_next(&mut marathon(), kind, &"....#..... ".repeat(20)));
        assert_eq!(blocked, expected.map(|(x, y)| (x, y + 1)), "{kind:?}");
    }
}

#[test]
fn pieces_come_in_bags_of_seven_as_the_five_previews_show() {
    let mut orders = Vec::new();
    for seed in 0..8 {
        let (mut play, mut dealt, mut shown) = (start(title().seed(seed), Setup::default()), Vec::new(), Vec::new());
        for _ in 0..140 {
            dealt.push(piece(play.until(is_falling)).kind);
            shown.push(play.data::<Board>().queue[..5].to_vec());
            play.tap(Up).data_mut::<Board>().well = Well::default();
        }
        assert!(dealt.chunks(7).all(|bag| Kind::ALL.iter().all(|kind| bag.contains(kind))));
        assert!(dealt[1..].windows(5).zip(shown).all(|(came, shown)| came == shown));
        assert!(dealt.split(|&kind| kind == I).all(|between| between.len() <= 12));
        assert!(!orders.contains(&dealt));
        orders.push(dealt);
    }
}

#[test]
fn hold_brings_out_the_next_piece_and_then_the_held_one_once_for_each_lock() {
    let mut play = marathon();
    let (first, queue) = (piece(&play).kind, play.data::<Board>().queue.clone());
    play.tap(Fire).tap(Left).tap(HOLD);
    assert_eq!(piece(&play), Piece::new(queue[0]).moved(0, -1));
    assert_eq!(piece(play.tap(HOLD)).kind, queue[0]);

    play.tap(Up).until(is_falling).tap(HOLD);
    assert_eq!(piece(&play), Piece::new(first).moved(0, -1));
    assert_eq!(piece(play.tap(Up).until(is_falling)).kind, queue[2]);
}

#[test]
fn a_piece_comes_out_of_hold_with_fresh_timers() {
    let mut play = marathon();
    set_up(&mut play, "", piece_at(T, 0, 3, -1)).tap(Left).wait(25).tap(HOLD);
    let falling = play.data::<Board>().falling.as_ref().unwrap();
    assert_eq!((falling.grounded_ticks, falling.resets_left), (0, 15));
    assert_eq!(play.ticks_until(|game| piece(game).lowest_row() == 18), 59);
}

#[test]
fn the_ghost_is_drawn_where_a_hard_drop_lands_unless_it_is_turned_off() {
    let mut play = marathon();
    set_up(&mut play, "....#..... ....#.....", piece_at(T, 0, 3, 12));
    let with = play.screenshot();
    play.data_mut::<Handling>().ghost = false;
    let without = play.screenshot();
    play.tap(Up);
    for cell in (0..200).map(|index| ivec2(index % 10, index / 10)) {
        let at = blocks::view::place(cell).center();
        let index = at.y as usize * 320 + at.x as usize;
        let landed = play.data::<Board>().well.rows[cell.y as usize][cell.x as usize] == Some(T);
        assert_eq!(with.pixels()[index] != without.pixels()[index], landed, "{cell}");
    }
}
