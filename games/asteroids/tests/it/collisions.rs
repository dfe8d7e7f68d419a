//! What strikes what, from how far, in which order and for how many points.

use crate::*;

const ROCKS: [(Size, f32, u32); 3] = [(Large, 33.0, 20), (Medium, 18.0, 50), (Small, 10.5, 100)];

/// Checks that the two are destroyed at exactly `reach` apart, for these points, and not an eighth further.
#[track_caller]
fn assert_strike<A: Actor, B: Actor>(target: A, at: Vec2, striker: impl Fn(Vec2) -> B, reach: f32, points: u32) {
    for (distance, struck) in [(reach, true), (reach + 0.125, false)] {
        let mut play = empty_field(0);
        let pair = (play.spawn(target.clone()), play.spawn(striker(FIELD.wrap(at - vec2(0.0, distance)))));
        play.step();
        let gone = (play.get(pair.0).is_none(), play.get(pair.1).is_none());
        assert_eq!((gone, score(&play)), ((struck, struck), points * u32::from(struck)), "at {distance}");
    }
}

fn ship(at: Vec2) -> Ship {
    let mut ship = Ship::new(Seat::default(), 0);
    ship.at = at;
    ship
}

#[test]
fn everything_strikes_rocks_even_across_the_wrap() {
    for ((size, radius, points), at) in ROCKS.into_iter().flat_map(|rock| [(rock, SPOT), (rock, vec2(200.0, 2.0))]) {
        assert_strike(still_rock(size, at), at, ship_shot, radius, points);
        assert_strike(still_rock(size, at), at, ship, radius + 7.0, points);
        assert_strike(still_rock(size, at), at, saucer_shot, radius, 0);
        assert_strike(still_rock(size, at), at, |at| still_saucer(false, at), radius + 9.25, 0);
        assert_strike(still_rock(size, at), at, |at| still_saucer(true, at), radius + 4.75, 0);
    }
}

#[test]
fn ships_and_saucers_strike_each_other() {
    assert_strike(still_saucer(false, SPOT), SPOT, ship_shot, 18.0, 200);
    assert_strike(still_saucer(true, SPOT), SPOT, ship_shot, 10.5, 1000);
    assert_strike(ship(SPOT), SPOT, saucer_shot, 10.5, 0);
    assert_strike(ship(SPOT), SPOT, |at| still_saucer(false, at), 10.5 + 9.25, 200);
    assert_strike(ship(SPOT), SPOT, |at| still_saucer(true, at), 10.5 + 4.75, 1000);
}

#[test]
fn a_striker_hits_one_thing_and_a_rock_is_struck_once() {
    for (rocks, shots) in [(2, 1), (1, 2)] {
        let mut play = empty_field(0);
        (0..rocks).for_each(|_| _ = play.spawn(still_rock(Small, SPOT)));
        (0..shots).for_each(|_| _ = play.spawn(ship_shot(SPOT)));
        play.step();
        assert_eq!((count::<Rock>(&play), count::<ShipShot>(&play), score(&play)), (rocks - 1, shots - 1, 100));
    }
}

#[test]
fn a_rock_goes_to_the_ships_shot_then_the_saucers_shot_then_the_saucer_then_the_ship() {
    // Each touches the rock, and none another.
    let places = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| SPOT + side * 30.0);
    for first in 0..4 {
        let mut play = empty_field(0);
        play.spawn(still_rock(Large, SPOT));
        let ship = play.spawn(ship(places[3]));
        _ = (first <= 2).then(|| play.spawn(still_saucer(false, places[2])));
        _ = (first <= 1).then(|| play.spawn(saucer_shot(places[1])));
        _ = (first == 0).then(|| play.spawn(ship_shot(places[0])));
        play.step();
        let left = [play.has::<ShipShot>(), play.has::<SaucerShot>(), play.has::<Saucer>(), play.get(ship).is_some()];
        assert_eq!(left, [0, 1, 2, 3].map(|striker| striker > first));
    }
}

#[test]
fn shots_pass_through_shots_and_their_own_shooter() {
    let mut play = empty_field(0);
    play.spawn(still_saucer(false, SPOT));
    let apart = vec2(800.0, 600.0);
    play.arrange(|tick| {
        (tick.spawn_all([CENTER, apart].map(ship_shot)), tick.spawn_all([SPOT, apart].map(saucer_shot)))
    });
    play.step();
    assert_eq!((count::<ShipShot>(&play), count::<SaucerShot>(&play)), (2, 2));
    assert!(play.has::<Ship>() && play.has::<Saucer>());
}
