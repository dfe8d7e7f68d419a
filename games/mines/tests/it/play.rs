//! The robot, clouds, mines and lasers.

use crate::*;

#[test]
fn the_robot_moves_5_pixels_a_tick_within_the_field_and_stays_centred() {
    let mut play = flying();
    assert_eq!(robot(&play), vec2(102.0, 140.0));
    assert_eq!(robot(play.hold(Up).wait(3)), vec2(102.0, 125.0));
    assert_eq!(robot(play.hold(Left).wait(50)), vec2(102.0, 40.0));
    assert_eq!(robot(play.release(Up).hold(Down).wait(2)), vec2(102.0, 50.0));
    assert_eq!(robot(play.wait(50)), vec2(102.0, 240.0));
}

#[test]
fn clouds_scroll_against_the_heading_and_wrap() {
    for (heading, step) in [(Forward, -1.0), (Backward, 1.0)] {
        let mut play = in_state(heading);
        assert_eq!(places(play.step())[0], Cloud::ALL[0].at + vec2(step, 0.0));
        assert!(play.wait(315).actors::<Cloud>().zip(Cloud::ALL).all(|(cloud, start)| *cloud == start));
    }
}

#[test]
fn a_mine_enters_from_the_right_after_every_120_ticks_spent_in_forward() {
    let mut play = flying();
    play.wait(100).tap(Left).wait(200).tap(Pause).wait(200).tap(Right);
    assert_eq!(play.ticks_until(|game| game.has::<Mine>()), 19);
    assert_eq!(play.find::<Mine>().unwrap().at.x, 244.0);
    assert_eq!(play.ticks_until(|game| game.actors::<Mine>().count() == 2), 120);
    assert_eq!(play.find::<Mine>().unwrap().at.x, 124.0);
}

#[test]
fn mines_enter_at_any_height_within_the_field() {
    let height = |seed| title().seed(seed).tap(Right).wait(119).find::<Mine>().unwrap().at.y as u32;
    let heights = Vec::from_iter((0..60).map(height));
    assert!((40..60).contains(heights.iter().min().unwrap()) && (241..=260).contains(heights.iter().max().unwrap()));
}

#[test]
fn a_mine_is_gone_once_wholly_past_the_left_edge_or_a_field_past_the_right() {
    for (heading, x, ticks) in [(Forward, 0.0, 20), (Backward, 244.0, 244)] {
        let mut play = in_state(heading);
        let mine = play.spawn(Mine { at: vec2(x, 50.0) });
        assert_eq!(play.ticks_until(|game| game.get(mine).is_none()), ticks);
    }
}

#[test]
fn each_press_sends_a_laser_that_keeps_its_way_at_2_pixels_a_tick() {
    let mut play = flying();
    play.tap(Fire).tap(Left).hold(Fire).wait(5);
    let xs = |game: &Game| Vec::from_iter(game.actors::<Laser>().map(|laser| laser.center.x));
    let before = xs(&play);
    assert!(before[0] > 142.0 && before[1] < 102.0);
    assert_eq!(xs(play.wait(10)), [before[0] + 20.0, before[1] - 20.0]);
    assert_eq!(xs(play.wait(60)), [0.0; 0]);
}

#[test]
fn there_is_no_limit_on_lasers() {
    let mut play = flying();
    (0..40).for_each(|_| _ = play.tap(Fire));
    assert_eq!(play.actors::<Laser>().count(), 40);
}

#[test]
fn one_laser_and_one_mine_remove_each_other_and_score_10() {
    for (mines, lasers) in [(1, 1), (2, 1), (1, 2)] {
        let mut play = flying();
        (0..mines).for_each(|_| _ = play.spawn(Mine { at: vec2(200.0, 150.0) }));
        (0..lasers).for_each(|_| _ = play.spawn(Laser { center: vec2(160.0, 160.0), heading: 1.0 }));
        play.until(|game| game.data::<Tally>().score > 0);
        assert_eq!(play.watch("score"), 10);
        assert_eq!((play.actors::<Mine>().count(), play.actors::<Laser>().count()), (mines - 1, lasers - 1));
    }
}

#[test]
fn a_score_above_300_wins() {
    let mut play = flying();
    play.data_mut::<Tally>().score = 290;
    for expected in [Forward, Win] {
        line_up_a_hit(&mut play);
        assert_eq!(state(play.step()), expected);
    }
}

#[test]
fn a_mine_that_meets_the_robot_bursts_and_takes_one_of_three_lives() {
    let mut play = flying();
    for (lives, expected) in [(2, Forward), (1, Forward), (0, Fail)] {
        play.spawn(Mine { at: robot(&play) + vec2(45.0, 39.0) });
        assert_eq!(play.ticks_until(|game| !game.has::<Mine>()), 6);
        assert!(play.watch("lives") == lives && state(&play) == expected);
    }
}

#[test]
fn the_win_stands_if_the_last_life_goes_in_the_same_tick() {
    let mut play = flying();
    *play.data_mut() = Tally { score: 300, lives: 1 };
    line_up_a_crash(&mut play);
    line_up_a_crash(&mut play);
    line_up_a_hit(&mut play);
    assert_eq!(state(play.wait(5)), Win);
    assert!(play.watch("lives") == 0 && play.watched().iter().all(|(name, _)| *name != "refused"));
}
