//! The table of legal moves, and what asks for them.

use crate::*;

#[test]
fn every_request_is_granted_ignored_or_refused_by_the_table() {
    let table = [
        (State::Pause, &[Forward, Backward, Off][..]),
        (Forward, &[Backward, State::Pause, Win, Fail, Off]),
        (Backward, &[Forward, State::Pause, Win, Fail, Off]),
        (Win, &[Reset, Off]),
        (Fail, &[Reset, Off]),
    ];
    for (from, legal) in table {
        for to in [State::Pause, Forward, Backward, Win, Fail, Reset, Off] {
            let mut play = in_state(from);
            play.start_trace();
            ask(&mut play, to);
            let refused = play.watched().into_iter().find(|(name, _)| *name == "refused").map(|(_, r)| r.to_string());
            match to {
                Off => assert!(play.is_over()),
                _ if to == from => assert!(refused.is_none() && play.take_trace().is_empty()),
                Reset if legal.contains(&to) => assert_eq!((state(&play), refused), (State::Pause, None)),
                _ if legal.contains(&to) => assert_eq!((state(&play), refused), (to, None)),
                _ => {
                    assert_eq!(state(&play), from);
                    assert_eq!(refused, Some(format!("Flow cannot go from `{from:?}` to `{to:?}`")));
                    assert!(play.take_trace()[0].ends_with(&format!("refused {from:?} -> {to:?}")));
                }
            }
        }
    }
}

#[test]
fn the_game_starts_in_pause_and_one_confirm_goes_forward() {
    let mut play = title();
    assert!(play.watch("state") == "Pause" && play.watch("score") == 0 && play.watch("lives") == 3);
    assert_eq!(play.tap(Confirm).watch("state"), "Forward");
    assert_eq!(play.tap(Pause).scenes(), ["Sky"]);
}

#[test]
fn left_and_right_ask_for_backward_and_forward_even_in_pause() {
    let mut play = title();
    let states = [Left, Right, Right, Pause, Left, Pause, Right].map(|action| state(play.tap(action)));
    assert_eq!(states, [Backward, Forward, Forward, State::Pause, Backward, State::Pause, Forward]);
}

#[test]
fn pause_and_confirm_return_to_the_heading_before() {
    for resume in [Pause, Confirm] {
        let mut play = title();
        assert_eq!(state(play.tap(resume)), Forward);
        assert_eq!(state(play.tap(Left).hold(Down).wait(30).tap(Pause).wait(30).tap(resume)), Backward);
    }
}

#[test]
fn at_the_end_confirm_resets_and_cancel_shuts_down_and_nothing_else_is_heard() {
    for end in [Win, Fail] {
        assert_eq!(state(in_state(end).mash(&[Left, Right, Pause, Fire], 100, 1)), end);
        assert_eq!(state(in_state(end).tap(Confirm)), State::Pause);
        assert!(in_state(end).tap(Cancel).is_over());
    }
}

#[test]
fn reset_puts_everything_back_as_at_the_start() {
    let mut play = flying();
    play.hold(Up).wait(170).release(Up).tap(Fire).tap(Left);
    *play.data_mut() = Tally { score: 50, lives: 1 };
    line_up_a_crash(&mut play);
    play.step().tap(Confirm);
    assert_eq!(places(&play), places(&title()));
    assert!(play.watch("state") == "Pause" && play.watch("score") == 0 && play.watch("lives") == 3);
    assert_eq!(state(play.step().tap(Confirm)), Forward);
    assert_eq!(play.ticks_until(|game| game.has::<Mine>()), 120);
}

#[test]
fn nothing_moves_meets_or_is_lost_in_pause_or_at_the_end() {
    for still in [State::Pause, Win, Fail] {
        let mut play = flying();
        play.wait(130).tap(Fire);
        line_up_a_hit(&mut play);
        line_up_a_crash(&mut play);
        ask(&mut play, still);
        let before = places(&play);
        assert_eq!(places(play.mash(&[Up, Down, Fire], 300, 2)), before);
        assert!(play.watch("score") == 0 && play.watch("lives") == 3);
    }
}
