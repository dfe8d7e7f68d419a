//! Tables of legal moves, and updates that ask for the next state.

use crate::support::prelude::*;

owner!(Flow, |c| c.state(A, |s| s.to([B])).state(B, |s| s.to([A, C])).state(C, |s| s));

#[test]
fn an_illegal_move_names_both_states_and_changes_nothing() {
    let (mut flow, mut log) = started::<Flow>();
    let before = flow.clone();
    assert_eq!(flow.go(C, &mut log).unwrap_err().to_string(), "Flow cannot go from `A` to `C`");
    assert_eq!(flow.go(End, &mut log).unwrap_err().to_string(), "Flow cannot go from `A` to `End`");
    assert_eq!(flow, before);
    assert_eq!(log.0[0], "refused A -> C");
    flow.go(B, &mut log).unwrap();
    assert!(flow.is(B));
}

#[test]
fn a_move_added_at_run_time_belongs_to_one_machine_and_is_saved_with_it() {
    let (mut flow, mut log) = started::<Flow>();
    let mut other = flow.clone();
    flow.machine.allow(A, C);
    let mut flow: Flow = serde_json::from_str(&serde_json::to_string(&flow).unwrap()).unwrap();
    flow.go(C, &mut log).unwrap();
    assert_eq!(log.take(), "exit A; A -> C; enter C");
    assert!(other.go(C, &mut log).is_err());
}

#[test]
fn an_update_that_asks_for_an_unlisted_move_is_a_fault() {
    owner!(Subject, |c| c.state(A, |s| s.update(|_, _| Some(C)).to([B])).state(B, |s| s).state(C, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    subject.advance(&mut log);
    assert_eq!(log.take(), "refused A -> C; fault: Subject cannot go from `A` to `C`");
}

#[test]
fn a_move_within_one_region_leaves_the_others_alone() {
    owner!(Subject, |c| c
        .state(Both, |s| s.regions([A, B]))
        .state(A, |s| s.children([A1, A2]))
        .state(B, |s| s.children([B1, B2]))
        .state(A1, |s| s.update(|_, _| Some(A2)))
        .state(B1, |s| s.update(|_, _| Some(B2))));
    let (mut subject, mut log) = started::<Subject>();
    subject.advance(&mut log);
    assert_eq!(log.take(), "exit A1; A1 -> A2; enter A2; exit B1; B1 -> B2; enter B2");
}
