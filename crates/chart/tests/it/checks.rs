//! What is refused when a chart is built, and what the check reports.

use crate::support::prelude::*;

macro_rules! problems {
    (|$c:ident| $chart:expr) => {{
        owner!(Subject, |$c| $chart);
        check::<Subject>().err().map_or(String::new(), |problems| problems.messages.join("\n"))
    }};
}

#[test]
fn unknown_and_duplicate_states_are_errors_that_name_the_state() {
    assert!(problems!(|c| c.state(A, |s| s.on(Go, B))).starts_with("`A` goes to `B`, which is not in the chart"));
    assert_eq!(problems!(|c| c.state(A, |s| s).state(A, |s| s)), "`A` is described twice");
    assert_eq!(
        problems!(|c| c.state(A, |s| s.children([C])).state(B, |s| s.children([C]))),
        "`C` is listed inside `A`, and again inside `B`"
    );
    assert_eq!(problems!(|c| c.state(C, |s| s).state(A, |s| s.children([A]))), "`A` is inside itself");
    assert_eq!(problems!(|c| c), "the chart has no states");
}

#[test]
fn impossible_targets_are_errors_that_name_the_states() {
    assert_eq!(
        problems!(|c| c.state(A, |s| s.children([A1, A2]).on(Go, [A1, A2]))),
        "`A` cannot go to both `A1` and `A2`, as they are not in different regions"
    );
    assert_eq!(
        problems!(|c| c.state(A, |s| s.children([A1]).initial(B)).state(B, |s| s)),
        "`A` cannot start in `B`, which is not inside `A`"
    );
    assert_eq!(problems!(|c| c.state(A, |s| s.on(Go, History(A)))), "`A` has no children, so it has no history");
    assert_eq!(problems!(|c| c.state(A, |s| s.final_state().on(Go, A))), "the final state `A` cannot have transitions");
}

#[test]
fn a_misplaced_refinement_is_an_error() {
    assert_eq!(problems!(|c| c.state(A, |s| s.then(|_, _| ()))), "`A` uses `then` before listing a transition");
    assert_eq!(
        problems!(|c| c.state(A, |s| s.after(1, A).then_with(|_, _, _| ()))),
        "`A` uses `then_with` on a transition that has no event"
    );
}

#[test]
#[should_panic = "in the chart of Subject: `A` is described twice"]
fn an_invalid_chart_makes_no_machine() {
    owner!(Subject, |c| c.state(A, |s| s).state(A, |s| s));
    Subject::default();
}

#[test]
fn unreachable_states_and_dead_ends_are_reported() {
    assert_eq!(
        problems!(|c| c.state(A, |s| s.on(Go, B)).state(B, |s| s.on(Go, B)).state(C, |s| s.on(Go, A))),
        "`B` is a dead end: nothing leaves it, and it is not final\n`C` cannot be reached"
    );
    assert_eq!(
        problems!(|c| c.state(C, |s| s.on(Go, A2)).state(A, |s| s.children([A1, A2]).on(Back, C))),
        "`A1` cannot be reached"
    );
}

#[test]
fn transitions_that_can_never_fire_are_reported_with_the_reason() {
    assert_eq!(
        problems!(|c| c.state(A, |s| s.on(Damage, Stay).on(Damage(3), A))),
        "`A -> A (Damage(3))` can never fire: `A (Damage)` always comes first"
    );
    assert_eq!(
        problems!(|c| c.state(A, |s| s.after(9, A).after(2, End)).state(End, |s| s.final_state())),
        "`A -> A (after 9)` can never fire: `A -> End (after 2)` always comes first"
    );
    assert_eq!(
        problems!(|c| c.state(A, |s| s.children([A1]).on(Go, A).on_done(A)).state(A1, |s| s.on(Go, A))),
        "`A -> A (Go)` can never fire: every state inside `A` takes the event first\n\
         `A -> A (done)` can never fire: `A` needs a final child, or one in every region"
    );
}

#[test]
fn a_sound_chart_has_no_problems() {
    let regions = problems!(|c| c
        .state(Both, |s| s.regions([A, B]))
        .state(A, |s| s.children([A1, A2]))
        .state(B, |s| s.children([B1, B2]))
        .state(A1, |s| s.on(Go, A2).only_if(|me, _| me.n > 0).on(Go, Stay))
        .state(B1, |s| s.to([B2]))
        .state(B2, |s| s.after(5, End))
        .state(End, |s| s.final_state()));
    let pattern = problems!(|c| c.state(A, |s| s.update(|_, _| Some(B))).state(B, |s| s.update(|_, _| Some(A))));
    assert_eq!([regions, pattern], ["", ""]);
}

#[test]
fn a_state_that_lasts_forever_is_no_dead_end_and_a_final_one_cannot_update() {
    assert_eq!(problems!(|c| c.state(A, |s| s.on(Go, B)).state(B, |s| s.update(|_, _| ()).forever())), "");
    assert_eq!(
        problems!(|c| c.state(A, |s| s.on(Go, B)).state(B, |s| s.update(|_, _| ()).final_state())),
        "`B` finishes the machine, so its update never runs: use `forever`, not `final_state`"
    );
}
