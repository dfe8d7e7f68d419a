use super::*;
use invaders::saucer::Saucer;
use invaders::turn::Turn;
use statecade::chart::check;

const PLAY: [Action; 3] = [Left, Right, Fire];

fn demonstration() -> Playtest {
    let mut play = Playtest::new(invaders::game());
    play.until(|game| game.has::<Cannon>());
    play
}

#[test]
fn the_charts_have_no_loose_ends() {
    let findings = [check::<Turn>(), check::<Rack>(), check::<Cannon>(), check::<Bomb>(), check::<Saucer>()];
    assert!(findings.iter().all(|found| found.is_ok()), "{findings:?}");
}

#[test]
fn the_title_and_the_field_look_right() {
    let mut play = Playtest::new(invaders::game());
    play.assert_snapshot("tests/snapshots/title.png");
    play.tap(Confirm).until(|game| game.has::<Saucer>()).mash(&PLAY, 60, 1);
    play.assert_snapshot("tests/snapshots/play.png");
}

#[test]
fn the_robot_fires_and_kills_for_no_score_and_no_saucer_until_it_dies() {
    let mut play = demonstration();
    let mut fewest = 55;
    while play.has::<Rack>() {
        fewest = fewest.min(places(&play).len());
        assert!(!play.has::<Saucer>() && player(&play).score == 0);
        play.step();
    }
    assert!(fewest < 50);
    assert_eq!(play.scenes(), ["Title"]);
}

#[test]
fn the_robot_walks_to_the_nearest_invader_that_is_not_over_a_shield_or_stands_still() {
    for (xs, end) in [(&[40.0, 60.0, 110.0][..], 60.0), (&[40.0, 80.0], 16.0)] {
        let mut play = demonstration();
        stop_the_rack(&mut play);
        keep_invaders(&mut play, |_, _| false);
        play.arrange(|tick| tick.remove_all::<Bomb>());
        for &x in xs {
            play.spawn(Invader { row: 4, column: 1, at: Some(vec2(x, 8.0)), pose: 0 });
        }
        assert_eq!(cannon_at(play.wait(60)).x, end);
    }
}

#[test]
fn confirm_starts_a_real_game_from_the_demonstration() {
    let mut play = demonstration();
    play.tap(Confirm).until(|game| game.has::<Cannon>());
    assert!(!play.data::<Players>().is_demo);
    assert_eq!(cannon_at(play.wait(20)).x, 16.0);
}

#[test]
fn a_clone_made_in_mid_game_plays_the_same() {
    let mut original = fighting();
    let mut copy = original.mash(&PLAY, 700, 2).clone();
    for seed in 0..30 {
        assert_eq!(original.mash(&PLAY, 100, seed).checksum(), copy.mash(&PLAY, 100, seed).checksum());
    }
    assert!(original.screenshot() == copy.screenshot());
}

#[test]
fn a_game_saved_with_a_time_capsule_pending_goes_on_the_same() {
    let mut original = in_peace();
    original.until(|game| game.has::<Saucer>()).until(|game| !game.has::<Saucer>()).mash(&PLAY, 100, 3);
    let mut loaded = Playtest::new(invaders::game());
    loaded.load(&original.save().unwrap()).unwrap();
    for play in [&mut original, &mut loaded] {
        assert_eq!(play.ticks_until(|game| game.has::<Saucer>()), 500);
        play.mash(&PLAY, 1000, 4);
    }
    assert_eq!(original.checksum(), loaded.checksum());
    assert!(original.screenshot() == loaded.screenshot());
}
