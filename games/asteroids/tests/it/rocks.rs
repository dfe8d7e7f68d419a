//! Rocks, waves and the heartbeat.

use crate::*;
use asteroids::burst::Burst;
use asteroids::heartbeat::Heartbeat;
use asteroids::rock::nudged;
use asteroids::speaker::BEATS;
use std::collections::BTreeSet;

/// The first wave has just come, the ship has gone out of harm's way, and no saucer will come.
fn first_wave() -> Playtest {
    let mut play = new_game("1 PLAYER", 1);
    play.arrange(|tick| tick.remove_all::<SaucerMaker>());
    edit::<Ship>(&mut play, |ship| ship.at = Vec2::NAN);
    play.until(|game| game.has::<Rock>());
    play
}

fn clear_rocks(play: &mut Playtest) -> u32 {
    std::iter::from_fn(|| play.has::<Rock>().then(|| _ = shoot_rock(play))).count() as u32
}

fn beats(play: &Playtest) -> Vec<u64> {
    BEATS.iter().flat_map(|&note| play.played(note)).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn a_large_rock_takes_seven_hits_and_gives_520_points() {
    let mut play = empty_field(0);
    play.spawn(still_rock(Large, SPOT));
    let pieces: Vec<_> = shoot_rock(&mut play).actors::<Rock>().map(|rock| (rock.size, rock.at)).collect();
    assert_eq!(pieces, [(Medium, SPOT); 2]);
    assert_eq!((1 + clear_rocks(&mut play), score(&play)), (7, 520));
}

#[test]
fn the_first_wave_gives_2080_points() {
    let mut play = first_wave();
    assert_eq!((clear_rocks(&mut play), score(&play)), (28, 2080));
}

#[test]
fn the_first_wave_comes_after_127_ticks() {
    assert_eq!(new_game("1 PLAYER", 0).ticks_until(|game| game.has::<Rock>()), 127);
}

#[test]
fn waves_grow_to_eleven_and_come_127_ticks_after_the_last_burst() {
    let (mut play, mut outlines) = (first_wave(), BTreeSet::new());
    for rocks in [4, 6, 8, 10, 11, 11] {
        assert_eq!(count::<Rock>(&play), rocks);
        assert!(play.actors::<Rock>().all(|rock| rock.size == Large && rock.at.min_element() == 0.0));
        outlines.extend(play.actors::<Rock>().map(|rock| rock.outline));
        clear_rocks(&mut play);
        assert_eq!(play.ticks_until(|game| !game.has::<Burst>()), 38);
        assert_eq!(play.ticks_until(|game| game.has::<Rock>()), 127);
    }
    assert_eq!(outlines.len(), 4);
}

#[test]
fn a_wave_waits_for_the_saucer_to_go() {
    let mut play = new_game("1 PLAYER", 0);
    edit::<Ship>(&mut play, |ship| ship.at = Vec2::NAN);
    let saucer = play.spawn(still_saucer(false, SPOT));
    assert!(!play.wait(300).has::<Rock>());
    play.arrange(|tick| tick.remove(saucer));
    assert!(play.step().has::<Rock>());
}

#[test]
fn a_piece_beyond_26_rocks_is_not_made() {
    let mut play = empty_field(0);
    (0..25).for_each(|_| _ = play.spawn(still_rock(Large, SPOT)));
    assert_eq!(count::<Rock>(shoot_rock(&mut play)), 26);
    assert_eq!(count::<Rock>(shoot_rock(&mut play)), 26);
}

#[test]
fn a_pieces_speed_is_forced_into_range_and_keeps_its_sign() {
    let cases = [(28, 10), (-28, -10), (3, -3), (3, -4), (10, 5)];
    assert_eq!(cases.map(|(parent, change)| nudged(parent, change)), [31, -31, 6, -6, 15]);
}

#[test]
fn pieces_differ_from_their_parent_by_minus_16_to_15_eighths() {
    let (mut play, mut speeds) = (empty_field(0), BTreeSet::new());
    for _ in 0..150 {
        play.arrange(|tick| tick.remove_all::<Rock>());
        play.spawn(Rock { eighths: ivec2(10, 10), ..still_rock(Medium, SPOT) });
        speeds.extend(shoot_rock(&mut play).actors::<Rock>().flat_map(|rock| rock.eighths.to_array()));
    }
    assert_eq!(speeds, (6..=25).chain([-6]).collect());
}

#[test]
fn rocks_fly_straight_through_each_other_and_round_the_field() {
    let mut play = empty_field(0);
    let flier = play.spawn(Rock { eighths: ivec2(-16, 0), ..still_rock(Large, SPOT) });
    play.spawn(still_rock(Large, vec2(100.0, 200.0)));
    assert_eq!(play.wait(110).get(flier).unwrap().at, vec2(1004.0, 200.0));
    assert_eq!(count::<Rock>(&play), 2);
}

#[test]
fn the_heartbeat_alternates_and_is_fastest_2560_ticks_into_a_wave() {
    let mut play = first_wave();
    assert_eq!(play.ticks_until(|game| the::<Heartbeat>(game).silence() == 8), 2560);
    let all = beats(play.wait(200));
    assert_eq!([all[1] - all[0], all[all.len() - 1] - all[all.len() - 2]], [4 + 48, 4 + 8]);
    assert!(all.iter().step_by(2).eq(&play.played(BEATS[0])));
    clear_rocks(&mut play);
    let heard = beats(&play).len();
    assert_eq!(beats(play.until(|game| game.has::<Rock>())).len(), heard);
    assert_eq!(the::<Heartbeat>(&play).silence(), 48);
}

#[test]
fn the_heartbeat_goes_on_through_hyperspace_and_stops_while_the_ship_is_dead() {
    let mut play = empty_field(0);
    (0..19).for_each(|_| _ = play.spawn(still_rock(Small, Vec2::ZERO)));
    assert_eq!(beats(play.wait(30).tap(Alt).wait(48)).len(), 2);
    assert_eq!(beats(shoot_down_ship(&mut play).until(|game| game.has::<Ship>())).len(), 2);
    assert_eq!(beats(play.step()).len(), 3);
}
