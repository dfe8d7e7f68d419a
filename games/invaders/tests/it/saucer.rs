use super::*;
use invaders::saucer::Saucer;
use invaders::saucer::State::{Bursting, Flying, ShowingPoints};
use invaders::shot::{Burst, ShotCount};
use invaders::sounds::WARBLE;

fn saucer(game: &Game) -> Found<'_, Saucer> {
    game.find().expect("a saucer is out")
}

/// At the tick that the first saucer appears.
fn launched(shots: u32) -> Playtest {
    let mut play = in_peace();
    stop_the_rack(&mut play);
    play.data_mut::<ShotCount>().0 = shots;
    assert_eq!(128 + play.ticks_until(|game| game.has::<Saucer>()), 600);
    play
}

fn shoot_at_saucer(play: &mut Playtest, offset: f32) {
    let at = saucer(play).at + vec2(offset, 10.0);
    play.spawn(Shot { at });
    play.step();
}

#[test]
fn it_picks_its_side_from_the_shot_count_as_it_is_made() {
    for (shots, x, step) in [(0, 192.0, -2.0), (1, 9.0, 2.0), (8, 192.0, -2.0)] {
        let mut play = launched(shots);
        assert_eq!(saucer(&play).at, vec2(x, 40.0));
        assert_eq!([(); 6].map(|()| saucer(play.step()).at.x - x), [0.0, 0.0, step, step, step, 2.0 * step]);
        assert!(play.sounds().is_looping(WARBLE));
    }
}

#[test]
fn one_that_leaves_by_either_edge_has_a_successor_600_ticks_later() {
    for (shots, moves) in [(0, 93), (1, 92)] {
        let mut play = launched(shots);
        assert_eq!(play.ticks_until(|game| !game.has::<Saucer>()), 3 * moves);
        assert_eq!(play.ticks_until(|game| game.has::<Saucer>()), 600);
        assert_eq!(play.actors::<Saucer>().count(), 1);
    }
}

#[test]
fn it_launches_with_eight_invaders_and_with_seven_tries_again_600_ticks_later() {
    let mut play = in_peace();
    stop_the_rack(&mut play);
    keep_invaders(&mut play, |index, _| index < 7);
    assert!(!play.wait(600 - 128).has::<Saucer>());
    play.spawn(Invader::whole_rack().remove(54));
    assert_eq!(play.ticks_until(|game| game.has::<Saucer>()), 600);
}

#[test]
fn it_is_refused_while_the_cannon_is_dead() {
    let mut play = in_peace();
    bomb_the_cannon(play.wait(450));
    play.arrange(|tick| tick.remove_all::<Bomb>());
    assert_eq!(128 + 451 + play.ticks_until(|game| game.has::<Saucer>()), 1200);
}

#[test]
fn a_hit_scores_by_the_shot_count_and_the_8th_23rd_and_38th_give_300() {
    let at_launch = launched(0);
    let points = |nth_shot: u32| {
        let mut play = at_launch.clone();
        play.data_mut::<ShotCount>().0 = nth_shot - 1;
        shoot_at_saucer(&mut play, 12.0);
        player(&play).score
    };
    assert_eq!([8, 23, 38].map(points), [300; 3]);
    let cycle: Vec<u32> = (15..30).map(points).collect();
    assert_eq!(cycle, [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100]);
}

#[test]
fn a_hit_removes_the_shot_and_shows_a_burst_and_then_points_that_cannot_be_hit() {
    let mut play = launched(0);
    shoot_at_saucer(&mut play, 12.0);
    assert!(!play.has::<Shot>() && !play.has::<Burst>() && saucer(&play).is(Bursting));
    assert!(play.tap(Fire).has::<Shot>(), "the cannon can fire in the next tick");
    assert!(!play.sounds().is_looping(WARBLE));
    assert_eq!(1 + play.ticks_until(|game| saucer(game).is(ShowingPoints)), 24);
    let score = player(&play).score;
    shoot_at_saucer(&mut play, 12.0);
    assert_eq!(1 + play.ticks_until(|game| !game.has::<Saucer>()), 72);
    assert_eq!(player(&play).score, score);
    assert_eq!(96 + play.ticks_until(|game| game.has::<Saucer>()), 600);
}

#[test]
fn a_shot_that_misses_removes_neither() {
    for offset in [3.0, 20.0] {
        let mut play = launched(0);
        shoot_at_saucer(&mut play, offset);
        assert!(play.has::<Shot>() && saucer(&play).is(Flying));
    }
}

#[test]
fn a_new_wave_removes_it_and_restarts_the_wait_and_the_shot_count() {
    let mut play = launched(3);
    keep_invaders(&mut play, |index, _| index == 0);
    shoot_an_invader(&mut play);
    play.until(|game| player(game).wave == 2).arrange(|tick| tick.remove_all::<Bomb>());
    assert_eq!((play.has::<Saucer>(), play.data::<ShotCount>().0), (false, 0));
    assert_eq!(play.ticks_until(|game| game.has::<Saucer>()), 600);
}
