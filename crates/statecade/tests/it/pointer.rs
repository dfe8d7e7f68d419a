//! The pointer and the sticks, from playtests and from scripts.

use crate::support::*;
use statecade::prelude::*;

fn note_pointer(tick: &mut Tick) {
    let pointer = tick.pointer();
    let deed = if pointer.pressed {
        "press"
    } else if pointer.released {
        "release"
    } else {
        "move"
    };
    note(tick, format_args!("{deed} {}", pointer.at));
}

#[test]
fn a_drag_presses_moves_and_lets_go_as_a_script_does() {
    let expected = "press [1, 2], move [30, 40], release [30, 40]";
    assert_eq!(log(probing(note_pointer).drag(vec2(1.0, 2.0), vec2(30.0, 40.0))), expected);
    assert_eq!(log(probing(note_pointer).script("0 grab 1 2\n1 POINT 30 40\n2 drop 30 40")), expected);
    assert_eq!(log(probing(note_pointer).script("0 click 5 6")), "press [5, 6], release [5, 6]");
}

#[test]
fn sticks_stay_as_they_are_tilted() {
    let sticks = || probing(|tick| note(tick, format_args!("{} {}", tick.direction(), tick.aim())));
    assert_eq!(log(sticks().steer(Vec2::Y).aim(Vec2::NEG_X).wait(2)), "[0, 1] [-1, 0], [0, 1] [-1, 0]");
    assert_eq!(log(sticks().script("0 steer 0 1\n1 aim -1 0")), "[0, 1] [0, 0], [0, 1] [-1, 0]");
}

#[derive(Clone)]
struct Target(u32);

const BULL: Rect = Rect::centered(vec2(20.0, 20.0), vec2(10.0, 10.0));

impl Scene for Target {
    fn update(&mut self, tick: &mut Tick) {
        self.0 += u32::from(tick.pointer().clicked(BULL));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.rect(BULL, if BULL.contains(screen.pointer().at) { RED } else { WHITE });
    }
}

#[test]
fn a_click_waits_out_a_fade_and_drawing_sees_the_pointer() {
    let mut play = start(idle("A"));
    play.arrange(|tick| tick.fade(30).switch(Target(0)));
    assert_eq!(play.click(BULL.center()).click(Vec2::ZERO).scene::<Target>().unwrap().0, 1);
    assert_eq!(play.screenshot().pixel(20, 20), WHITE);
    assert_eq!(play.point(BULL.center()).screenshot().pixel(20, 20), RED);
}
