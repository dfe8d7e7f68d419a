use crate::support::*;
use statecade::prelude::*;

fn now(play: &mut Playtest) -> u64 {
    play.arrange(|tick| tick.now())
}

#[test]
fn the_pause_menu_has_a_clock_that_runs_while_the_game_is_frozen() {
    let mut play = probing(|_| {});
    assert_eq!(now(play.wait(9).tap(Pause).wait(50)), 50);
    assert_eq!(now(play.tap(Pause)), 10);
}

#[test]
fn a_timer_fires_once_whichever_tick_the_pause_lands_on() {
    for pause_in in 4..=6 {
        let mut play = probing(|_| {});
        play.arrange(|tick| tick.post_after(5, "ring"));
        play.wait(pause_in - 1).tap(Pause).wait(20);
        assert_eq!(play.data::<Log>().count("ring"), usize::from(pause_in >= 5));
        assert_eq!(play.tap(Pause).wait(20).data::<Log>().count("ring"), 1);
    }
}

#[test]
fn a_cancelled_timer_never_fires() {
    let mut play = probing(|_| {});
    let [first, _] = play.arrange(|tick| ["first", "second"].map(|message| tick.post_after(5, message)));
    play.arrange(|tick| tick.cancel(first));
    assert_eq!(log(play.wait(10)), "A hears second");
}

#[test]
fn hit_stop_holds_the_scene_and_keeps_a_press_for_it() {
    let mut play = probing(|tick| note(tick, format_args!("{} {}", tick.now(), tick.pressed(Fire))));
    play.arrange(|tick| tick.freeze(3));
    assert_eq!(log(play.tap(Fire).wait(2)), "");
    assert_eq!(log(play.wait(2)), "1 true, 2 false");
}

#[test]
fn slow_motion_runs_that_share_of_the_ticks() {
    let mut play = probing(|_| {});
    play.arrange(|tick| tick.set_speed(0.25));
    assert_eq!(now(play.wait(400)), 100);
}

#[test]
fn every_ease_starts_and_ends_in_place() {
    for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot, Ease::Spring] {
        let mut tween = Tween::new(10.0);
        tween.go(100, 30.0, 20, ease);
        assert_eq!([100, 120, 500].map(|now| tween.at(now)), [10.0, 30.0, 30.0], "{ease:?}");
        assert!(!tween.is_done(119) && tween.is_done(120));
    }
}

#[test]
fn a_tween_that_is_sent_elsewhere_goes_on_from_where_it_is() {
    let mut tween = Tween::new(Vec2::ZERO);
    tween.go(0, vec2(100.0, 0.0), 10, Ease::Linear);
    tween.go(5, vec2(50.0, 100.0), 10, Ease::Linear);
    assert_eq!(tween.at(10), vec2(50.0, 50.0));
}
