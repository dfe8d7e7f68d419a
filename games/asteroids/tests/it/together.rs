//! Two ships at once.

use crate::*;
use asteroids::ship_maker::ShipMaker;

fn together() -> Playtest {
    without_makers(new_game("2 TOGETHER", 0))
}

fn ships(play: &Playtest) -> Vec<Ship> {
    play.actors::<Ship>().map(|ship| Ship::clone(&ship)).collect()
}

#[test]
fn each_player_flies_their_own_ship() {
    let mut play = together();
    let ships = ships(play.act(0, Left, true).act(1, Up, true).wait(4));
    assert_eq!((ships[0].heading, ships[0].is_thrusting), (180, false));
    assert_eq!((ships[1].heading, ships[1].is_thrusting), (192, true));
}

#[test]
fn a_player_who_is_alone_can_use_either_set_of_keys() {
    assert_eq!(the::<Ship>(empty_field(0).key(Key::KeyA).key(Key::ArrowLeft)).heading, 186);
}

#[test]
fn each_has_four_shots_which_pass_through_the_other() {
    let mut play = together();
    edit::<Ship>(&mut play, |ship| ship.heading = 0);
    for down in [true, false].repeat(6) {
        play.act(0, Fire, down).act(1, Fire, down).step();
    }
    assert_eq!((count::<ShipShot>(play.wait(20)), count::<Ship>(&play)), (8, 2));
}

#[test]
fn points_and_lives_are_each_players_own() {
    let mut play = together();
    play.spawn(still_rock(Small, ships(&play)[1].at));
    play.step();
    let watched = ["score", "lives", "partner's score", "partner's lives"].map(|name| play.watch(name).to_string());
    assert_eq!(watched, ["0", "3", "100", "2"]);
    assert_eq!(play.ticks_until(|game| count::<Ship>(game) == 2), 192 + 16);
}

#[test]
fn the_small_saucer_aims_at_the_nearer_ship() {
    let mut play = together();
    play.spawn(still_saucer(true, CENTER + vec2(20.0, 0.0)));
    assert!(the::<SaucerShot>(play.wait(72)).velocity.x > 0.0);
}

#[test]
fn the_game_ends_when_the_last_wreck_of_both_has_gone() {
    let mut play = new_game("2 TOGETHER", 0);
    play.arrange(|tick| tick.actors::<ShipMaker>().for_each(|maker| tick.edit(maker, |maker, _| maker.ships = 1)));
    shoot_down_ship(shoot_down_ship(&mut play).wait(50));
    assert_eq!(play.ticks_until(|game| game.scenes() == ["GameOver"]), 192);
}
