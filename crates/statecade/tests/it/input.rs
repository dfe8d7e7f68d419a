use crate::support::*;
use statecade::input::{Control, DeviceEvent, Stick};
use statecade::prelude::*;

/// Notes each of these that is true of Fire: P for pressed, H for held, R for released.
fn note_fire(tick: &mut Tick) {
    let facts = [(tick.pressed(Fire), 'P'), (tick.held(Fire), 'H'), (tick.released(Fire), 'R')];
    note(tick, facts.iter().map(|&(is, letter)| if is { letter } else { '.' }).collect::<String>());
}

fn button(pad: usize, button: PadButton, down: bool) -> DeviceEvent {
    DeviceEvent::Button { pad, button, down }
}

fn two_players(work: fn(&mut Tick)) -> Playtest {
    let mut play = Playtest::new(Game::new(probe("A", work)).with(Log::default()).local_players(2));
    log(&mut play);
    play
}

fn note_who_fires(tick: &mut Tick) {
    for player in 0..2 {
        if tick.player(player).held(Fire) {
            note(tick, player);
        }
    }
}

#[test]
fn exactly_one_tick_sees_a_press_however_many_ticks_its_frame_runs() {
    let mut play = probing(note_fire);
    play.device(key(Key::Space, true)).device(DeviceEvent::Pointer(Vec2::ONE)).device(key(Key::Space, true));
    assert_eq!(log(play.wait(3)), "PH., .H., .H.");
}

#[test]
fn a_key_that_goes_down_and_up_between_ticks_is_pressed_and_released() {
    let mut play = probing(note_fire);
    assert_eq!(log(play.device(key(Key::Space, true)).device(key(Key::Space, false)).wait(2)), "P.R, ...");
}

#[test]
fn one_press_of_a_button_that_opens_and_closes_a_screen_makes_one_change() {
    for pause in [Key::Escape, Key::KeyP] {
        let mut play = probing(|_| {});
        assert_eq!(log(play.device(key(pause, true)).wait(60)), "cover A");
        assert_eq!(log(play.device(key(pause, false)).device(key(pause, true)).wait(60)), "uncover A");
    }
}

#[test]
fn a_key_let_go_during_a_pause_reads_as_up_and_its_next_press_counts() {
    let mut play = probing(note_fire);
    play.device(key(Key::KeyZ, true)).step().tap(Pause).device(key(Key::KeyZ, false)).wait(3).tap(Pause);
    log(&mut play);
    assert_eq!(log(play.wait(2).key(Key::KeyZ)), "..R, ..., PH.");
}

#[test]
fn the_press_that_resumes_does_not_also_fire() {
    let mut play = probing(note_fire);
    play.tap(Pause).device(key(Key::Space, true)).wait(5);
    assert_eq!((play.scenes(), play.data::<Log>().count("P")), (vec!["Probe"], 0));
}

#[test]
fn losing_focus_lets_everything_go() {
    let mut play = probing(note_fire);
    play.device(key(Key::Space, true)).step();
    assert_eq!(log(play.device(DeviceEvent::FocusLost).wait(2)), "PH., ..R, ...");
}

#[test]
fn an_action_stays_down_until_the_last_of_its_keys_is_up() {
    let mut play = probing(note_fire);
    play.device(key(Key::Space, true)).device(key(Key::KeyZ, true)).step();
    assert_eq!(log(play.device(key(Key::Space, false)).step()), "PH., .H.");
}

#[test]
fn auto_repeat_waits_and_then_comes_steadily() {
    let mut play = probing(|tick| {
        if tick.anyone().repeated(Left, 10, 3) {
            note(tick, tick.now());
        }
    });
    assert_eq!(log(play.hold(Left).wait(18)), "1, 11, 14, 17");
}

#[test]
fn a_buffered_press_counts_once_and_only_while_it_is_fresh() {
    let jump_on_landing = |tick: &mut Tick| {
        if tick.now() >= 10 && tick.anyone().buffered(Fire, 5) {
            tick.anyone().consume(Fire);
            note(tick, tick.now());
        }
    };
    assert_eq!(log(probing(jump_on_landing).wait(5).tap(Fire).wait(20)), "10");
    assert_eq!(log(probing(jump_on_landing).wait(4).tap(Fire).wait(20)), "");
}

#[test]
fn a_stick_has_a_dead_zone_and_keys_give_a_direction_of_length_one() {
    let mut play = probing(|tick| note(tick, format_args!("{:.1}", tick.direction())));
    for x in [0.19, 0.6, 1.0, 0.0] {
        play.device(DeviceEvent::Stick { pad: 0, stick: Stick::Left, tilt: vec2(x, 0.0) }).step();
    }
    assert_eq!(log(play.hold(Left).tap(Up)), "[0.0, 0.0], [0.5, 0.0], [1.0, 0.0], [0.0, 0.0], [-0.7, -0.7]");
}

#[test]
fn two_players_share_the_keyboard() {
    assert_eq!(log(two_players(note_who_fires).key(Key::KeyF).key(Key::Space)), "1, 0");
}

#[test]
fn a_gamepad_plugged_in_mid_game_takes_the_free_seat() {
    let mut play = two_players(note_who_fires);
    assert_eq!(log(play.device(button(7, PadButton::South, true)).step()), "0");
    assert_eq!(log(play.device(button(3, PadButton::South, true)).step()), "0, 1");
    assert_eq!(log(play.device(DeviceEvent::Pad { pad: 7, connected: false }).step()), "1");
    assert_eq!(log(play.device(button(9, PadButton::South, true)).step()), "0, 1");
}

#[test]
fn a_game_has_actions_of_its_own() {
    const DASH: Action = Action::Own("dash");
    let scene = probe("A", |tick| note(tick, tick.pressed(DASH)));
    let mut play = Playtest::new(Game::new(scene).with(Log::default()).bind(DASH, Key::KeyC));
    assert_eq!(log(play.key(Key::KeyC).step().script("0 tap DASH")), "enter A, true, false, true, false");
}

#[test]
#[should_panic(expected = "the action `dash` has no key")]
fn an_action_that_was_never_bound_is_named() {
    probing(|tick| _ = tick.pressed(Action::Own("dash"))).step();
}

#[test]
fn the_controls_screen_rebinds_and_swaps_a_key_that_was_another_actions_last() {
    let mut play = probing(note_fire);
    play.arrange(|tick| tick.push(ControlsScreen::default()));
    play.choose("Alt").key(Key::KeyQ).choose("Fire").key(Key::KeyQ).choose("Back");
    let first_key = |action| play.settings().bindings.controls(0, action).iter().find(|it| !it.is_on_gamepad());
    assert_eq!([Fire, Alt].map(first_key), [Some(&Key::KeyQ.into()), Some(&Key::Space.into())]);
    assert!(log(play.key(Key::KeyQ)).ends_with("PH."));
}

#[test]
fn no_rebinding_locks_a_player_out_of_the_menus() {
    let keys = [Key::Enter, Key::Escape, Key::ArrowDown, Key::ArrowUp, Key::Space, Key::KeyP, Key::Backspace];
    for seed in 0..50 {
        let (rng, mut play) = (Rng::new(seed), probing(|_| {}));
        let (defaults, actions) = (play.settings().bindings.clone(), play.actions().to_vec());
        for _ in 0..12 {
            play.data_mut::<Settings>().bindings.rebind(0, rng.pick(&actions), Control::Key(rng.pick(&keys)));
        }
        play.key(Key::Escape).key(Key::ArrowDown).key(Key::Enter).key(Key::ArrowDown).key(Key::ArrowDown);
        play.key(Key::Enter).key(Key::ArrowUp).key(Key::ArrowUp).key(Key::Enter);
        assert_eq!(play.settings().bindings, defaults, "with seed {seed}");
    }
}
