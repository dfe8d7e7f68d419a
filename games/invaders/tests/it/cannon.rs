use super::*;
use invaders::bomb::State::Bursting;
use invaders::shot::{Burst, ShotCount};
use invaders::sounds::SHOT;

fn shots_fired(game: &Game) -> u32 {
    game.data::<ShotCount>().0
}

/// Presses fire in every tick until a shot comes.
fn ticks_to_next_shot(play: &mut Playtest) -> usize {
    let before = shots_fired(play);
    1 + (0..100).take_while(|_| shots_fired(play.tap(Fire)) == before).count()
}

#[test]
fn it_appears_at_16_after_128_ticks_and_moves_a_pixel_a_tick_within_its_limits() {
    let mut play = new_wave("1 PLAYER");
    play.arrange(|tick| tick.remove_all::<Bomb>());
    assert_eq!(play.ticks_until(|game| game.has::<Cannon>()), 128);
    assert_eq!(cannon_at(play.hold(Left).wait(5)), vec2(16.0, 216.0));
    assert_eq!(cannon_at(play.hold(Right).wait(10)).x, 26.0, "right wins");
    assert_eq!(cannon_at(play.wait(200)).x, 185.0);
    assert_eq!(cannon_at(play.release(Right).wait(5)).x, 180.0);
}

#[test]
fn a_shot_climbs_four_pixels_a_tick_and_bursts_at_the_top() {
    let mut play = in_peace();
    assert_eq!(play.tap(Fire).find::<Shot>().unwrap().at, vec2(24.0, 212.0));
    assert_eq!(play.wait(3).find::<Shot>().unwrap().at, vec2(24.0, 200.0));
    assert_eq!(play.ticks_until(|game| game.has::<Burst>()), (200 - 36) / 4);
    assert_eq!(ticks_to_next_shot(&mut play), 17);
    assert_eq!(play.played(SHOT).len(), 2);
}

#[test]
fn each_shot_needs_a_fresh_press_and_an_early_press_is_dropped() {
    let mut play = in_peace();
    assert_eq!(shots_fired(play.hold(Fire).wait(200)), 1);
    assert_eq!(shots_fired(play.tap(Fire).wait(10).tap(Fire).wait(200)), 2);
}

#[test]
fn a_shot_kills_the_one_invader_that_it_meets_first() {
    let mut play = in_peace();
    move_cannon(&mut play, 60.0);
    play.tap(Fire).until(|game| !game.has::<Shot>());
    let column: Vec<_> = play.actors::<Invader>().filter(|invader| invader.column == 3).map(|it| it.row).collect();
    assert_eq!((column, player(&play).score), (vec![1, 2, 3, 4], 10));
    assert_eq!(ticks_to_next_shot(&mut play), 17);
}

#[test]
fn a_shot_hits_only_an_invaders_ink() {
    for (offset, hits) in [(1.0, false), (2.0, true), (13.0, true), (14.0, false)] {
        let mut play = in_peace();
        stop_the_rack(&mut play);
        let at = places(&play)[0].unwrap() + vec2(offset, 8.0);
        play.spawn(Shot { at });
        assert_eq!(player(play.wait(2)).score == 10, hits, "at {offset}");
    }
}

#[test]
fn a_shot_and_a_bomb_both_burst_for_no_points() {
    let mut play = in_peace();
    let bomb = drop_bomb(&mut play, vec2(23.0, 150.0));
    play.tap(Fire).until(|game| !game.has::<Shot>());
    assert!(play.get(bomb).unwrap().is(Bursting));
    assert_eq!((player(&play).score, ticks_to_next_shot(&mut play)), (0, 17));
}

#[test]
fn shots_wear_a_hole_through_a_shield_that_later_shots_pass() {
    let mut play = in_peace();
    move_cannon(&mut play, 28.0);
    let mut left = vec![shield_pixels(&play)];
    while player(&play).score == 0 {
        play.tap(Fire).until(|game| !game.has::<Shot>() && !game.has::<Burst>());
        left.push(shield_pixels(&play));
    }
    let erased: Vec<u32> = left.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!((3..=7).contains(&erased.len()), "{erased:?}");
    assert!(erased[0] > 0 && erased.iter().all(|&pixels| pixels <= 64) && erased.ends_with(&[0]), "{erased:?}");
}
