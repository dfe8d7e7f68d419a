//! Timers, delayed events and the tick that things happen in.

use crate::support::prelude::*;

#[test]
fn a_timed_state_updates_once_for_each_of_its_ticks_however_it_was_entered() {
    owner!(Subject, |c| c
        .state(A, |s| s.on(Go, B).update(|me, _| (me.n == 100).then_some(B)))
        .state(B, |s| s.enter(|me, _| me.n = 0).update(|me, _| me.n += 1).after(3, C))
        .state(C, |s| s));
    let (mut by_event, mut log) = started::<Subject>();
    let mut by_update = Subject { n: 100, ..by_event.clone() };
    by_event.send(Go, &mut log);
    by_update.advance(&mut log);
    for mut subject in [by_event, by_update] {
        run(&mut subject, 2, &mut log);
        assert!(subject.is(B));
        subject.advance(&mut log);
        assert_eq!((subject.n, subject.machine.state()), (3, C));
    }
}

#[test]
fn going_to_itself_restarts_a_state_and_staying_does_not() {
    owner!(Subject, |c| c.state(A, |s| s.on(Go, A).on(Poke, Stay).after(5, B)).state(B, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    run(&mut subject, 2, &mut log);
    subject.send(Poke, &mut log);
    assert_eq!((log.take().as_str(), subject.machine.ticks_left(A)), ("A (Poke)", Some(3)));
    subject.send(Go, &mut log);
    assert_eq!((log.take().as_str(), subject.machine.ticks_left(A)), ("exit A; A -> A (Go); enter A", Some(5)));
}

#[test]
fn a_region_that_waits_for_anothers_timer_moves_in_the_same_tick() {
    owner!(Subject, |c| c
        .state(Both, |s| s.regions([A, B]))
        .state(A, |s| s.children([A1, A2]))
        .state(B, |s| s.children([B1, B2]))
        .state(A1, |s| s.when(|me, _| me.is(B2), A2))
        .state(B1, |s| s.after(3, B2)));
    let (mut subject, mut log) = started::<Subject>();
    run(&mut subject, 2, &mut log);
    assert!(subject.is(A1));
    subject.advance(&mut log);
    assert!(subject.is(A2));
}

#[test]
fn the_earlier_of_two_timers_wins_and_leaving_cancels_the_other() {
    owner!(Subject, |c| c.state(A, |s| s.after(5, C).after_with(|me, _| me.n + 2, B)).state(B, |s| s).state(C, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    run(&mut subject, 2, &mut log);
    assert_eq!(log.take(), "exit A; A -> B (after a while); enter B");
    run(&mut subject, 9, &mut log);
    assert_eq!(log.take(), "");
}

#[test]
fn a_parents_timer_runs_on_while_its_children_change() {
    owner!(Subject, |c| c
        .state(A, |s| s.children([A1, A2]).after(7, B))
        .state(A1, |s| s.on(Go, A2))
        .state(A2, |s| s.after(2, A1))
        .state(B, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    let states = [(); 8].map(|()| {
        subject.send(Go, &mut log);
        subject.advance(&mut log);
        subject.machine.state()
    });
    assert_eq!(states, [A2, A1, A2, A1, A2, A1, B, B]);
}

#[test]
fn a_repeating_action_runs_until_its_state_is_left() {
    owner!(Subject, |c| c.state(A, |s| s.every(3, |me, _| me.n += 1).after(10, B)).state(B, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    run(&mut subject, 20, &mut log);
    assert_eq!(subject.n, 3);
}

#[test]
fn a_delayed_event_outlives_its_state_unless_it_is_cancelled() {
    owner!(Subject, |c| c
        .state(A, |s| s.enter(|me, _| me.send_after(3, Poke)).on(Go, B))
        .state(B, |s| s.on(Poke, C))
        .state(C, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    subject.send(Go, &mut log);
    run(&mut subject, 2, &mut log);
    let mut cancelled = subject.clone();
    cancelled.cancel(Poke);
    subject.advance(&mut log);
    cancelled.advance(&mut log);
    assert_eq!((subject.machine.state(), cancelled.machine.state()), (C, B));
}

#[test]
fn a_crowd_advances_exactly_as_its_members_would_in_turn() {
    owner!(Subject, |c| c
        .state(A, |s| s.update(|me, log| log.add(me.n)).after_with(|me, _| me.n % 7 + 1, B))
        .state(B, |s| s.after(3, C))
        .state(C, |s| s.when(|me, _| me.n % 5 > 0, A)));
    let mut crowd: Vec<_> = (0..150).map(|n| Subject { n, ..Subject::default() }).collect();
    let (mut singles, mut together, mut in_turn) = (crowd.clone(), Log::default(), Log::default());
    for _ in 0..20 {
        Subject::advance_all(&mut crowd, &mut together);
        singles.iter_mut().for_each(|single| single.advance(&mut in_turn));
    }
    assert_eq!((crowd, together.0), (singles, in_turn.0));
}

#[test]
fn a_hook_can_copy_stop_or_replace_its_own_machine() {
    owner!(Subject, |c| c
        .state(A, |s| s
            .update(|me, log| me.clone().send(Go, log))
            .on(Go, B)
            .on(Poke, B)
            .then(|me, log| me.stop(log))
            .on(Back, B)
            .then(|me, _| *me = Subject::default()))
        .state(B, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    subject.advance(&mut log);
    assert_eq!((log.take().as_str(), subject.is(A)), ("exit A; A -> B (Go); enter B", true));
    subject.send(Back, &mut log);
    assert!(subject.is(A));
    subject.send(Poke, &mut log);
    assert!(log.take().ends_with("enter A; exit A; A -> B (Poke); enter B; exit B"));
}
