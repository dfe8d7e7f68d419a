//! Tests play the real game, with no window.

use crate::actors::{Gem, Ghost, Hero, Mood};
use statecade::prelude::*;

fn playing() -> Playtest {
    let mut play = Playtest::new(crate::game()).seed(1);
    play.tap(Confirm).until(|game| game.has::<Hero>());
    play
}

#[test]
fn walking_onto_a_gem_scores() {
    let mut play = playing();
    let ahead = play.actors::<Hero>().next().unwrap().at + vec2(30.0, 0.0);
    play.spawn(Gem { at: ahead });
    play.hold(Right).wait(15);
    assert_eq!(play.watch("score"), 1);
}

#[test]
fn the_ghost_wakes_and_catches_a_hero_who_stands_still() {
    let mut play = playing();
    play.until(|game| game.actors::<Ghost>().any(|ghost| ghost.is(Mood::Chasing)));
    play.until(|game| game.scenes() == ["Title"]);
}

#[test]
fn the_ghost_sleeps_through_a_pause() {
    let mut play = playing();
    play.tap(Pause).wait(100);
    assert_eq!(play.scenes(), ["Play", "PauseMenu"]);
    assert!(play.actors::<Ghost>().all(|ghost| ghost.is(Mood::Dozing)));
}
