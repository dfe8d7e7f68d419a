//! Mouse and touch, which reach a game as one pointer, and the keyboard and gamepad.

use crate::*;
use mines::status::PAUSE_BUTTON;
use statecade::input::DeviceEvent;

fn row(play: &Playtest, label: &str) -> Vec2 {
    play.menu().and_then(|menu| menu.place_of(label)).unwrap().center()
}

#[test]
fn a_tap_turns_the_robot_to_its_side_and_fires() {
    let mut play = flying();
    let states = [20.0, 122.0, 220.0].map(|x| state(play.click(vec2(x, 160.0))));
    assert_eq!(states, [Backward, Backward, Forward]);
    assert_eq!(Vec::from_iter(play.actors::<Laser>().map(|laser| laser.heading)), [-1.0, -1.0, 1.0]);
}

#[test]
fn the_robot_follows_a_drag_no_faster_than_by_the_keys_and_settles() {
    let mut play = flying();
    play.device(DeviceEvent::Pointer(vec2(200.0, 82.0)));
    assert_eq!(robot(play.wait(5)).y, 140.0, "a mouse that is only resting does not steer");
    play.device(DeviceEvent::Mouse { button: MouseButton::Left, down: true });
    assert_eq!([4, 30, 1].map(|ticks| robot(play.wait(ticks)).y), [120.0, 60.0, 60.0]);
    assert_eq!(play.played(mines::sounds::LASER).len(), 1);
}

#[test]
fn a_pointer_alone_starts_pauses_resumes_resets_and_quits() {
    let mut play = title();
    assert_eq!(state(play.click(vec2(20.0, 100.0))), State::Pause);
    let at = row(&play, "Play");
    assert_eq!(state(play.click(at)), Forward);
    assert_eq!([(); 2].map(|()| state(play.step().click(PAUSE_BUTTON.center()))), [State::Pause, Forward]);
    assert!(!play.has::<Laser>() && robot(&play).y == 140.0);

    ask(&mut play, Fail);
    let at = row(play.wait(60), "Play again");
    assert_eq!(state(play.click(at).step()), State::Pause);
    let at = row(&play, "Quit");
    assert!(play.click(at).is_over());
}

#[test]
fn a_gamepad_alone_plays() {
    let mut play = title();
    for button in [PadButton::South, PadButton::PadUp, PadButton::PadLeft, PadButton::South, PadButton::Start] {
        let event = |down| DeviceEvent::Button { pad: 0, button, down };
        play.device(event(true)).step().device(event(false)).step();
    }
    assert_eq!((state(&play), robot(&play).y), (State::Pause, 135.0));
    assert_eq!(Vec::from_iter(play.actors::<Laser>().map(|laser| laser.heading)), [-1.0]);
}

#[test]
fn a_late_shot_does_not_dismiss_the_end_screen() {
    let mut play = in_state(Win);
    let at = row(&play, "Quit");
    assert_eq!(state(play.key(Key::Space).click(at).tap(Up).tap(Up)), Win);
    assert_eq!(state(play.wait(45).key(Key::Space)), State::Pause);
}
