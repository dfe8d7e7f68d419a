//! The attract mode, pausing, saving and long random play.

use crate::*;
use asteroids::title::TICKS_A_PAGE;

const CONTROLS: &[Action] = &[Left, Right, Up, Fire, Fire, Fire, Alt];

#[test]
fn one_confirm_starts_a_game_for_one() {
    let mut play = Playtest::new(asteroids::game());
    assert_eq!((count::<Ship>(play.tap(Confirm)), play.scenes()), (1, vec!["Turn"]));
}

#[test]
fn the_attract_mode_has_rocks_and_saucers_that_shoot_but_no_ship_sound_or_score() {
    let (mut play, mut shots) = (Playtest::new(asteroids::game()), 0);
    for _ in 0..2000 {
        shots += count::<SaucerShot>(play.step());
        let sounds = play.sounds();
        assert!(
            !play.has::<Ship>() && sounds.played().is_empty() && !sounds.is_looping(asteroids::speaker::LARGE_SIREN)
        );
    }
    assert!(shots > 0 && play.has::<Rock>());
    assert_eq!(play.watch("score"), 0);
}

#[test]
fn the_title_alternates_with_the_best_scores() {
    let mut plays = [10, 20].map(|second_best| {
        let mut play = Playtest::new(asteroids::game());
        [90, second_best].into_iter().for_each(|score| _ = play.data_mut::<HighScores>().add("ACE", score));
        play
    });
    for shows_scores in [false, true, false] {
        assert_eq!(plays[0].screenshot().pixels() != plays[1].screenshot().pixels(), shows_scores);
        plays.iter_mut().for_each(|play| _ = play.wait(TICKS_A_PAGE.into()));
    }
}

#[test]
fn pausing_stops_the_field() {
    let mut play = new_game("1 PLAYER", 0);
    let rock = the::<Rock>(play.wait(140).tap(Pause));
    assert_eq!(the::<Rock>(play.choose("Options").choose("Back").wait(20)), rock);
    assert_ne!(the::<Rock>(play.choose("Resume").step()), rock);
}

#[test]
fn random_play_keeps_the_limits_and_survives_being_saved() {
    for (seed, mode) in (0..).zip(["1 PLAYER", "2 BY TURNS", "2 TOGETHER"]) {
        let mut unbroken = new_game(mode, seed);
        let mut reloaded = unbroken.clone();
        for stint in 0..80 {
            let save = reloaded.mash(CONTROLS, 50, stint).save().unwrap();
            reloaded.load(&save).unwrap();
            assert_eq!(unbroken.mash(CONTROLS, 50, stint).checksum(), reloaded.checksum(), "{mode}, stint {stint}");
            assert!(count::<Rock>(&unbroken) <= 26 && count::<Saucer>(&unbroken) <= 1);
            assert!(unbroken.actors::<Rock>().all(|rock| FIELD.contains(rock.at)));
        }
    }
}
