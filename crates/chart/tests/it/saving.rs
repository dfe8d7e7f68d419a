//! Snapshots and saves.

use crate::support::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

fn reload<T: DeserializeOwned>(owner: &impl Serialize) -> Result<T, String> {
    serde_json::from_str(&serde_json::to_string(owner).map_err(|e| e.to_string())?).map_err(|e| e.to_string())
}

owner!(Timed, |c| c.state(A, |s| s.after(10, B)).state(B, |s| s));

#[test]
fn a_snapshot_partway_through_a_timer_fires_once_after_the_remaining_ticks() {
    let (mut timed, mut log) = started::<Timed>();
    run(&mut timed, 4, &mut log);
    for mut restored in [timed.clone(), reload(&timed).unwrap()] {
        assert_eq!(restored, timed);
        run(&mut restored, 5, &mut log);
        assert_eq!(log.take(), "");
        restored.advance(&mut log);
        assert!(restored.is(B));
        run(&mut restored, 20, &mut log);
        assert_eq!(log.take(), "exit A; A -> B (after 10); enter B");
    }
}

#[test]
fn a_save_matches_an_edited_chart_by_name_or_names_the_missing_state() {
    owner!(Reordered, |c| c.state(C, |s| s.children([B, A]).after(2, End)).state(End, |s| s));
    owner!(Without, |c| c.state(B, |s| s));
    owner!(Split, |c| c.state(A, |s| s.children([A1, A2])));
    let (timed, mut log) = started::<Timed>();
    let mut reordered: Reordered = reload(&timed).unwrap();
    assert!(reordered.is(C) && reordered.is(A));
    run(&mut reordered, 2, &mut log);
    assert!(reordered.is(End), "a timer that is new to the chart starts on loading");
    assert!(reload::<Without>(&timed).unwrap_err().starts_with("cannot load Without: its chart has no state `A`"));
    assert!(reload::<Split>(&timed).unwrap_err().contains("which child of `A`"));
}

#[test]
fn a_machine_saved_before_its_start_or_after_its_stop_stays_that_way() {
    let (mut timed, mut log) = (reload::<Timed>(&Timed::default()).unwrap(), Log::default());
    timed.advance(&mut log);
    timed.stop(&mut log);
    run(&mut reload::<Timed>(&timed).unwrap(), 20, &mut log);
    assert_eq!(log.take(), "enter A; exit A");
}
