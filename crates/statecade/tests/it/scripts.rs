use crate::support::*;
use statecade::Script;
use statecade::prelude::*;

fn parse(text: &str) -> Result<Script, String> {
    Script::parse(text, &Game::new(idle("A"))).map_err(|error| error.to_string())
}

#[test]
fn lines_come_in_any_order_and_a_tap_lasts_one_tick() {
    let mut play = probing(|tick| note(tick, u8::from(tick.held(Fire)) + u8::from(tick.pressed(Fire))));
    assert_eq!(log(play.script("6 up fire\n1 tap fire\n2 tap fire\n4 down fire")), "0, 2, 2, 0, 2, 1, 0");
}

#[test]
fn a_script_as_people_save_it_reads_like_a_clean_one() {
    let clean = parse("0 down left\n5 tap fire\n").unwrap();
    for text in [
        "\u{feff}0 down left\r\n5 tap fire",
        "0 down left\r5 tap fire\r",
        "\n\n  0\tDOWN  Left # walk\n# and shoot\n5\u{a0}Tap FIRE  \n\n",
    ] {
        assert_eq!(parse(text).unwrap(), clean, "{text:?}");
    }
}

#[test]
fn a_bad_line_is_named_with_the_valid_choices() {
    let error = |text| parse(text).unwrap_err();
    assert_eq!(
        error("\n0 press fire"),
        "line 2: unknown verb `press`: expected one of down, up, tap, point, click, grab, drop, steer, aim"
    );
    assert_eq!(error("0 aim 1 NaN"), "line 1: expected `TICK steer|aim X Y`, found `0 aim 1 NaN`");
    assert!(error("0 tap jump").ends_with("left, right, up, down, fire, alt, confirm, cancel, pause"));
    assert_eq!(error("-1 tap fire"), "line 1: `-1` is not a tick: expected a whole number from 0");
    assert_eq!(error("0 tap"), "line 1: expected `TICK down|up|tap ACTION`, found `0 tap`");
}
