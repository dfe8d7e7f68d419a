use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Cave(u32);

impl Scene for Cave {
    fn modules(&self, list: &mut Modules) {
        list.with(Pausable);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0 += u32::from(tick.pressed(Alt));
        if tick.pressed(Up) {
            tick.push(SlotsScreen::save("At the shrine"));
        }
    }

    fn pause_menu(&mut self, menu: &mut Menu, tick: &mut Tick) {
        if menu.button("Save") {
            tick.push(SlotsScreen::save(format!("Depth {}", self.0)));
        }
        if menu.button("Load") {
            tick.push(SlotsScreen::load());
        }
        if menu.button("Quick save") {
            tick.save_to(3, "Quick");
            tick.pop_above();
        }
    }
}

fn cave() -> Playtest {
    Playtest::new(Game::new(Cave(0)).saves(|types| types.scene::<Cave>("cave")))
}

fn shown(play: &Playtest) -> Vec<&str> {
    play.menu().unwrap().rows().map(|(_, value)| value).collect()
}

#[test]
fn a_save_made_from_the_pause_menu_loads_into_play() {
    for (rows, slot) in [(&["Save", "Slot 2", "Resume"][..], "Slot 2"), (&["Quick save"], "Slot 3")] {
        let mut play = cave();
        rows.iter().fold(play.tap(Alt).tap(Pause), |play, row| play.choose(row));
        assert_eq!(play.scenes(), ["Cave"]);
        assert_eq!(play.tap(Alt).tap(Alt).tap(Pause).choose("Load").choose(slot).scenes(), ["Cave"]);
        assert_eq!(play.tap(Alt).scene::<Cave>().unwrap().0, 2);
    }
}

#[test]
fn a_save_is_replaced_only_after_a_yes_and_the_screen_is_not_in_it() {
    let mut play = cave();
    play.tap(Up).choose("Slot 2").tap(Pause).choose("Save").choose("Slot 2").tap(Confirm).step();
    assert_eq!(shown(&play), ["Empty", "At the shrine", "Empty", ""]);
    assert_eq!(play.clone().choose("Back").choose("Load").choose("Slot 2").scenes(), ["Cave"]);
    play.choose("Slot 2").choose("Yes").fill_slot(1, *b"junk");
    assert_eq!(shown(play.choose("Load")), ["Cannot be loaded", "Depth 0", "Empty", ""]);
    assert_eq!(play.menu().unwrap().selected(), 1, "only a good save can be chosen");
}
