//! What events do, and in what order.

use crate::support::prelude::*;

#[test]
fn the_initial_entry_runs_once_before_the_first_update_and_can_read_the_world() {
    owner!(Subject, |c| c.state(A, |s| s.enter(|me, log| me.n = log.0.len() as u32).update(|me, log| log.add(me.n))));
    let (mut subject, mut log) = (Subject::default(), Log(vec!["world".into()]));
    assert!(subject.is(A));
    run(&mut subject, 2, &mut log);
    assert_eq!(log.take(), "world; enter A; 2; 2");
}

#[test]
fn an_event_sent_to_a_new_machine_is_handled_after_the_initial_entry() {
    owner!(Subject, |c| c.state(A, |s| s.on(Go, B)).state(B, |s| s));
    let mut log = Log::default();
    Subject::default().send(Go, &mut log);
    assert_eq!(log.take(), "enter A; exit A; A -> B (Go); enter B");
}

#[test]
fn when_two_regions_change_together_all_exits_run_before_any_entry() {
    owner!(Subject, |c| c
        .state(Both, |s| s.regions([A, B]))
        .state(A, |s| s.children([A1, A2]))
        .state(B, |s| s.children([B1, B2]))
        .state(A1, |s| s.on(Go, A2))
        .state(B1, |s| s.on(Go, B2)));
    let (mut subject, mut log) = started::<Subject>();
    subject.send(Go, &mut log);
    assert_eq!(log.take(), "exit B1; exit A1; A1 -> A2 (Go); B1 -> B2 (Go); enter A2; enter B2");
    assert_eq!(subject.machine.states().collect::<Vec<_>>(), [Both, A, A2, B, B2]);
}

#[test]
fn an_event_raised_on_entry_is_handled_after_the_transition_in_the_same_call() {
    owner!(Subject, |c| c
        .state(A, |s| s.on(Go, B))
        .state(B, |s| s.children([B1]).enter(|me, log| me.send(Poke, log)).on(Poke, C))
        .state(C, |s| s));
    let (mut subject, mut log) = started::<Subject>();
    subject.send(Go, &mut log);
    assert_eq!(log.take(), "exit A; A -> B (Go); enter B; enter B1; exit B1; exit B; B -> C (Poke); enter C");
}

#[test]
fn an_eventless_cycle_is_a_fault_that_names_its_states() {
    owner!(Subject, |c| c.state(C, |s| s.on(Go, A)).state(A, |s| s.always(B)).state(B, |s| s.always(A)));
    let (mut subject, mut log) = started::<Subject>();
    subject.send(Go, &mut log);
    let fault = log.0.pop().unwrap();
    assert_eq!(fault, "fault: Subject did not settle in 10008 steps: it keeps going through `A`, `B`");
    assert!(subject.is(A) != subject.is(B));
}

#[test]
fn cycles_of_events_and_of_instant_timers_are_faults_too() {
    owner!(Events, |c| c.step_limit(9).state(A, |s| s.on(Go, Stay).then(|me, log| me.send(Go, log))));
    owner!(Timers, |c| c.step_limit(9).state(A, |s| s.after(0, A)));
    let mut log = Log::default();
    Events::default().send(Go, &mut log);
    assert!(log.take().ends_with("fault: Events did not settle in 9 steps: it keeps going through `A`"));
    Timers::default().start(&mut log);
    assert!(log.take().ends_with("fault: Timers did not settle in 9 steps: it keeps going through `A`"));
}

#[test]
fn entry_and_exit_read_the_states_own_data_which_exists_only_meanwhile() {
    owner!(Subject, |c| c.state(A, |s| s.on(Go, B)).state(B, |s| s
        .enter(|me, log| log.add(*me.data))
        .owns(|me| &mut me.data, |_, log| log.0.len() as u32)
        .update(|me, _| *me.data += 10)
        .exit(|me, log| log.add(*me.data))
        .after(1, A)));
    let (mut subject, mut log) = started::<Subject>();
    assert_eq!(subject.data.get(), None);
    subject.send(Go, &mut log);
    subject.advance(&mut log);
    assert_eq!(log.take(), "exit A; A -> B (Go); enter B; 3; exit B; 13; B -> A (after 1); enter A");
    assert_eq!(subject.data.get(), None);
}

#[test]
fn guards_and_actions_read_the_data_that_an_event_carries() {
    owner!(Subject, |c| c
        .state(A, |s| s
            .on(Damage(0), C)
            .on(Damage, B)
            .only_if_with(|_, event, _| matches!(event, Damage(10..)))
            .on(Damage, Stay)
            .then_with(|me, event, _| if let Damage(amount) = event {
                me.n += amount;
            }))
        .state(B, |s| s)
        .state(C, |s| s));
    for (last, state) in [(0, C), (10, B)] {
        let (mut subject, mut log) = started::<Subject>();
        [3, 4, last].into_iter().for_each(|amount| subject.send(Damage(amount), &mut log));
        assert_eq!((subject.n, subject.machine.state()), (7, state));
    }
}

#[test]
fn states_and_events_can_be_numbers_and_strings() {
    #[derive(Default)]
    struct Subject(Machine<Self>);
    impl Stateful for Subject {
        stateful!(0: u32, &'static str);
        fn chart(c: Builder<Self>) -> Builder<Self> {
            c.state(7, |s| s.on("up", 8).on("down", 6)).state(8, |s| s).state(6, |s| s)
        }
    }
    let mut subject = Subject::default();
    ["sideways", "down"].into_iter().for_each(|event| subject.send(event, &mut ()));
    assert_eq!([5, 6, 7, 8].map(|state| subject.is(state)), [false, true, false, false]);
}

owner!(Dodger, |c| c
    .state(A, |s| s.children([A1, A2]).on(Go, B).on(Back, C).urgent())
    .state(A1, |s| s.hold_while(|me, _| me.n == 0).after(5, A2))
    .state(B, |s| s)
    .state(C, |s| s));

#[test]
fn a_child_holds_off_its_parents_exit_until_it_leaves_by_itself() {
    let (mut dodger, mut log) = started::<Dodger>();
    dodger.send(Go, &mut log);
    run(&mut dodger, 4, &mut log);
    assert_eq!(log.take(), "");
    dodger.advance(&mut log);
    assert_eq!(log.take(), "exit A1; A1 -> A2 (after 5); enter A2; exit A2; exit A; A -> B (Go); enter B");
}

#[test]
fn a_held_exit_goes_ahead_when_the_child_lets_go_even_after_a_save() {
    let (mut dodger, mut log) = started::<Dodger>();
    dodger.send(Go, &mut log);
    let mut dodger: Dodger = serde_json::from_str(&serde_json::to_string(&dodger).unwrap()).unwrap();
    dodger.n = 1;
    dodger.advance(&mut log);
    assert_eq!(log.take(), "exit A1; exit A; A -> B (Go); enter B");
}

#[test]
fn an_urgent_transition_ignores_a_hold_and_drops_what_was_waiting() {
    let (mut dodger, mut log) = started::<Dodger>();
    dodger.send(Go, &mut log);
    dodger.send(Back, &mut log);
    run(&mut dodger, 9, &mut log);
    assert_eq!(log.take(), "exit A1; exit A; A -> C (Back); enter C");
}

#[test]
fn history_enters_the_remembered_state_afresh() {
    owner!(Subject, |c| c
        .state(Both, |s| s.children([A, B]).on(Poke, C))
        .state(A, |s| s.on(Go, B2))
        .state(B, |s| s.children([B1, B2]))
        .state(B2, |s| s.after(9, A))
        .state(C, |s| s.on(Go, DeepHistory(Both)).on(Back, History(Both))));
    let (mut subject, mut log) = started::<Subject>();
    subject.send(Go, &mut log);
    run(&mut subject, 5, &mut log);
    subject.send(Poke, &mut log);
    let mut shallow = subject.clone();
    subject.send(Go, &mut log);
    shallow.send(Back, &mut log);
    assert_eq!((subject.machine.ticks_left(B2), shallow.machine.state()), (Some(9), B1));
}

#[test]
fn a_parallel_state_is_done_when_every_region_is_and_a_top_level_final_ends_the_machine() {
    owner!(Subject, |c| c
        .any(|s| s.on(Poke, Both))
        .state(Both, |s| s.regions([A, B]).on_done(End))
        .state(A, |s| s.children([A1, A2]).on(Go, A2).internal())
        .state(B, |s| s.children([B1, B2]).on(Back, B2).internal())
        .state(A2, |s| s.final_state())
        .state(B2, |s| s.final_state())
        .state(End, |s| s.final_state()));
    let (mut subject, mut log) = started::<Subject>();
    subject.send(Go, &mut log);
    assert!(subject.is(Both));
    subject.send(Back, &mut log);
    subject.send(Poke, &mut log);
    assert!(subject.is(End) && subject.machine.is_finished());
}
