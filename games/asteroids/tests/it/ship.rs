//! Flying, firing and hyperspace.

use crate::*;
use asteroids::burst::Wreck;
use std::collections::BTreeSet;

#[test]
fn a_new_ship_rests_at_the_centre_pointing_up() {
    let ship = the::<Ship>(empty_field(0).wait(5));
    assert_eq!((ship.at, ship.velocity), (vec2(512.0, 384.0), Vec2::ZERO));
    assert_near(ship.facing(), Vec2::NEG_Y);
}

#[test]
fn it_turns_three_256ths_a_tick_and_left_wins() {
    let mut play = empty_field(0);
    assert_eq!(the::<Ship>(play.hold(Right).wait(10)).heading, 192 + 30);
    assert_eq!(the::<Ship>(play.hold(Left).wait(4)).heading, 192 + 18);
}

#[test]
fn thrust_adds_a_sixteenth_and_drag_acts_only_without_it() {
    let mut play = empty_field(0);
    assert_near(the::<Ship>(play.hold(Up).wait(32)).velocity, vec2(0.0, -2.0));
    assert_near(the::<Ship>(play.release(Up).wait(2)).velocity, vec2(0.0, -2.0 * (255.0f32 / 256.0).powi(2)));
}

#[test]
fn top_speed_is_eight_on_each_axis_and_the_field_wraps() {
    let mut play = empty_field(0);
    edit::<Ship>(&mut play, |ship| ship.heading = 32);
    let ship = the::<Ship>(play.hold(Up).wait(400));
    assert_eq!(ship.velocity, vec2(8.0, 8.0));
    assert!(FIELD.contains(ship.at));
}

#[test]
fn each_shot_needs_a_press_and_a_fifth_is_dropped() {
    let mut play = empty_field(0);
    assert_eq!(count::<ShipShot>(play.hold(Fire).wait(5)), 1);
    (0..4).for_each(|_| _ = play.tap(Fire));
    assert_eq!(count::<ShipShot>(&play), 4);
    assert_eq!(count::<ShipShot>(play.wait(72)), 0);
}

#[test]
fn a_shot_starts_ahead_and_carries_the_ships_velocity_up_to_a_limit() {
    for (speed, expected) in [(vec2(2.0, 0.0), vec2(2.0, -7.875 - 0.0625)), (vec2(0.0, -8.0), vec2(0.0, -13.875))] {
        let mut play = empty_field(0);
        edit::<Ship>(&mut play, move |ship| ship.velocity = speed);
        let shot = the::<ShipShot>(play.hold(Up).tap(Fire));
        assert_near(shot.at, the::<Ship>(&play).at - vec2(0.0, 12.0));
        assert_near(shot.velocity, expected);
    }
}

#[test]
fn a_shot_wraps_lasts_72_ticks_and_outlives_its_ship() {
    let mut play = empty_field(0);
    shoot_down_ship(play.tap(Fire)).wait(70);
    assert_near(the::<ShipShot>(&play).at, vec2(512.0, 384.0 - 12.0 - 71.0 * 7.875 + 768.0));
    assert!(!play.step().has::<ShipShot>());
}

#[test]
fn hyperspace_takes_48_ticks_in_which_the_ship_cannot_act_or_be_hit() {
    let mut play = empty_field(0);
    (0..19).for_each(|_| _ = play.spawn(still_rock(Small, Vec2::ZERO)));
    play.hold(Up).hold(Right).wait(9).release(Up).release(Right).hold(Alt).step();
    let heading = the::<Ship>(&play).heading;
    shoot_down_ship(&mut play).tap(Fire).tap(Left).arrange(|tick| tick.remove_all::<SaucerShot>());
    assert_eq!(3 + play.ticks_until(|game| the::<Ship>(game).is(Flying)), 48);
    let ship = the::<Ship>(play.wait(5));
    assert!(ship.is(Flying), "a held key is no fresh press");
    assert_eq!((ship.velocity, ship.heading, count::<ShipShot>(&play)), (Vec2::ZERO, heading, 0));
    assert!(Rect { min: vec2(96.0, 96.0), max: vec2(928.0, 672.0) }.contains(ship.at) && ship.at != CENTER);
    assert!(the::<Ship>(play.tap(Alt)).is(InHyperspace), "there is no recharge");
}

#[test]
fn a_jump_fails_more_often_among_fewer_rocks() {
    let table = [(0, 8), (4, 8), (5, 7), (6, 7), (7, 6), (10, 5), (11, 4), (14, 3), (15, 2), (18, 1), (19, 0), (26, 0)];
    let field = empty_field(0);
    for (rocks, failures_in_32) in table {
        // Burning numbers until each roll of the 32 has come up makes the count exact.
        let (mut rolls, mut failures, mut start) = (BTreeSet::new(), 0, field.clone());
        (0..rocks).for_each(|_| _ = start.spawn(still_rock(Small, Vec2::ZERO)));
        while rolls.len() < 32 {
            let mut play = start.clone();
            if rolls.insert(start.arrange(|tick| tick.rng().range(0..32usize))) {
                failures += count::<Wreck>(play.tap(Alt).wait(48));
                assert_eq!(play.watch("lives"), if play.has::<Wreck>() { 2 } else { 3 });
            }
        }
        assert_eq!(failures, failures_in_32, "among {rocks} rocks");
    }
}
