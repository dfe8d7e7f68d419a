//! A menu that appears in the middle of a scene, and keys that mean one thing to play and another to it.

use statecade::prelude::*;

#[derive(Clone, Default)]
struct Level {
    paused: bool,
    shots: u32,
}

impl Scene for Level {
    fn modules(&self, list: &mut Modules) {
        list.with(Cheats);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.paused |= tick.pressed(Pause);
        self.shots += u32::from(tick.pressed(Fire));
    }

    fn menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        if self.paused {
            self.paused = !menu.button("Resume");
            menu.pause_entries();
            if menu.button("Quit") {
                tick.quit();
            }
        }
    }
}

#[derive(Clone)]
struct Cheats;

impl Module for Cheats {
    fn pause_menu(&mut self, menu: &mut Menu, _: &mut Tick) {
        menu.button("Skip");
    }
}

#[test]
fn a_scene_that_pauses_in_place_gets_the_rows_of_its_own_modules() {
    let mut play = Playtest::new(Game::new(Level::default()));
    play.tap(Pause);
    assert_eq!(Vec::from_iter(play.menu().unwrap().rows().map(|row| row.0)), ["Resume", "Skip", "Quit"]);
}

#[test]
fn a_direction_held_from_before_a_menu_appeared_does_not_steer_it() {
    let mut play = Playtest::new(Game::new(Level::default()));
    play.hold(Down).wait(30).tap(Pause).wait(30);
    assert_eq!(play.menu().unwrap().selected(), 0);
    play.release(Down).step().hold(Down).wait(30);
    assert_eq!(play.menu().unwrap().selected(), 2);
}

#[test]
fn a_reassigned_key_leaves_its_standard_action_and_only_confirms_in_a_menu() {
    let mut play = Playtest::new(Game::new(Level::default()).reassign(Up, Key::Space));
    assert_eq!([Fire, Up].map(|action| play.settings().bindings.key_of(action)), ["Z", "Up"]);
    play.key(Key::Space).key(Key::KeyZ).tap(Pause).key(Key::Space);
    assert!(play.scene::<Level>().is_some_and(|level| !level.paused && level.shots == 1));
}
