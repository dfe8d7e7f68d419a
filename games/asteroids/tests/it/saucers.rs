use crate::*;
use asteroids::speaker::{LARGE_SIREN, SAUCER_FIRES, SMALL_SIREN};
use std::collections::BTreeSet;

/// Takes away any saucer and its shots, and has the countdown reach zero in the next tick.
fn count_down(play: &mut Playtest) -> Option<Saucer> {
    play.arrange(|tick| (tick.remove_all::<Saucer>(), tick.remove_all::<SaucerShot>()));
    edit::<SaucerMaker>(play, |maker| maker.countdown = 1);
    play.step().find::<Saucer>().map(|saucer| Saucer::clone(&saucer))
}

/// A field whose ship cannot be hit.
fn safe_field() -> Playtest {
    let mut play = empty_field(0);
    edit::<Ship>(&mut play, |ship| ship.at = Vec2::NAN);
    play
}

#[test]
fn the_first_comes_508_ticks_into_a_wave_and_the_next_after_four_gaps() {
    let mut play = new_game("1 PLAYER", 0);
    edit::<Ship>(&mut play, |ship| ship.at = Vec2::NAN);
    play.until(|game| game.has::<Rock>()).arrange(|tick| tick.remove_all::<Rock>());
    assert_eq!(play.ticks_until(|game| game.has::<Saucer>()), 508);
    assert_eq!(play.ticks_until(|game| !game.has::<Saucer>()), 512);
    assert_eq!(play.ticks_until(|game| game.has::<Saucer>()), 4 * 140);
}

#[test]
fn the_countdown_waits_while_the_ship_is_away() {
    let mut play = empty_field(0);
    for mut play in [play.clone().tap(Alt).clone(), shoot_down_ship(&mut play).clone()] {
        let countdown = the::<SaucerMaker>(&play).countdown;
        assert_eq!(the::<SaucerMaker>(play.wait(40)).countdown, countdown);
    }
}

#[test]
fn the_first_three_are_large_and_the_gap_falls_to_32() {
    let mut play = empty_field(0);
    edit::<ScoreKeeper>(&mut play, |keeper| keeper.score = 30_000);
    let mut next = || (count_down(&mut play).unwrap().is_small, the::<SaucerMaker>(&play).gap);
    assert_eq!([(); 4].map(|()| next()), [(false, 140), (false, 134), (false, 128), (true, 122)]);
    assert_eq!([(); 20].map(|()| next())[14..], [(true, 32); 6]);
}

#[test]
fn below_30000_points_the_chance_of_a_large_one_falls_with_the_gap() {
    for (gap, in_256) in [(122, 62), (32, 17)] {
        let mut play = empty_field(0);
        let mut is_large = |_: &_| {
            edit::<SaucerMaker>(&mut play, move |maker| maker.gap = gap + 6);
            !count_down(&mut play).unwrap().is_small
        };
        let large = (0..4 * 256).filter(&mut is_large).count();
        assert!(large.abs_diff(4 * in_256) < in_256, "{large} of 1024 at a gap of {gap}");
    }
}

#[test]
fn it_holds_off_while_rocks_are_being_struck_unless_few_remain() {
    for (wave, rocks, comes) in [(1, 0, false), (1, 1, true), (1, 5, true), (1, 6, false), (9, 9, true), (9, 10, false)]
    {
        let mut play = empty_field(0);
        (0..=rocks).for_each(|_| _ = play.spawn(still_rock(Small, SPOT)));
        play.spawn(WaveMaker::new(wave));
        assert_eq!(count_down(shoot_rock(&mut play)).is_some(), comes, "{rocks} rocks in wave {wave}");
        if rocks > 0 && !comes {
            assert_eq!(play.ticks_until(|game| game.has::<Saucer>()), 5 * 72, "the first try after 320 ticks");
        }
    }
}

#[test]
fn it_crosses_from_either_side_and_changes_course_every_128_ticks() {
    let (mut play, mut starts, mut climbs) = (safe_field(), BTreeSet::new(), BTreeSet::new());
    for _ in 0..8 {
        let mut saucer = count_down(&mut play).unwrap();
        starts.insert((saucer.at.x as i32, saucer.velocity.x as i32));
        for age in 1..512 {
            let next = the::<Saucer>(play.step());
            assert!(next.velocity == saucer.velocity || age % 128 == 0);
            assert_eq!(next.at, FIELD.wrap(saucer.at + next.velocity));
            climbs.insert(next.velocity.y as i32);
            saucer = next;
        }
    }
    assert_eq!((starts, climbs), ([(0, 2), (1024, -2)].into(), [-2, 0, 2].into()));
}

#[test]
fn it_fires_after_72_ticks_and_then_every_40_with_at_most_two_in_flight() {
    let mut play = safe_field();
    play.spawn(still_saucer(false, SPOT));
    let start = play.ticks() - 1;
    play.wait(160).spawn(saucer_shot(CENTER));
    let ages = play.wait(150).played(SAUCER_FIRES).into_iter().map(|tick| tick - start);
    assert_eq!(ages.collect::<Vec<_>>(), [72, 112, 152, 232, 272]);
}

#[test]
fn its_gun_waits_while_the_ship_is_in_hyperspace() {
    let mut play = empty_field(0);
    (0..19).for_each(|_| _ = play.spawn(still_rock(Small, Vec2::ZERO)));
    play.spawn(still_saucer(false, vec2(40.0, 400.0)));
    assert_eq!(1 + play.tap(Alt).ticks_until(|game| game.has::<SaucerShot>()), 72 + 48);
}

#[test]
fn the_small_one_aims_the_short_way_round_and_better_from_35000_points() {
    for (is_small, points, worst) in [(true, 34_990, 22.5), (true, 35_000, 11.25), (false, 35_000, 180.0)] {
        let mut play = empty_field(0);
        edit::<Ship>(&mut play, |ship| ship.at = vec2(100.0, 384.0));
        edit::<ScoreKeeper>(&mut play, move |keeper| keeper.score = points);
        let errors = [(); 40].map(|()| {
            play.spawn(still_saucer(is_small, vec2(900.0, 384.0)));
            let shot = the::<SaucerShot>(play.wait(72));
            play.arrange(|tick| (tick.remove_all::<Saucer>(), tick.remove_all::<SaucerShot>()));
            assert_near(shot.velocity.normalize() * 7.875, shot.velocity);
            assert_near(shot.at, vec2(900.0, 384.0) + shot.velocity.normalize() * 12.0);
            shot.velocity.to_angle().to_degrees().abs()
        });
        let error = errors.into_iter().fold(0.0, f32::max);
        assert!((0.8 * worst..=worst).contains(&error), "{error} degrees");
    }
}

#[test]
fn each_size_has_its_own_siren_while_it_is_out() {
    for is_small in [false, true] {
        let mut play = empty_field(0);
        let sirens =
            |play: &mut Playtest| [LARGE_SIREN, SMALL_SIREN].map(|siren| play.step().sounds().is_looping(siren));
        let saucer = play.spawn(still_saucer(is_small, SPOT));
        assert_eq!(sirens(&mut play), [!is_small, is_small]);
        play.arrange(|tick| tick.remove(saucer));
        assert_eq!(sirens(&mut play), [false; 2]);
    }
}
