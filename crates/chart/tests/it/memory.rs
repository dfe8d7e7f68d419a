//! What machines and charts allocate.

use crate::files::file;
use crate::support::prelude::*;
use allocation_counter::measure;

#[derive(Default)]
struct Busy<const REGIONS: bool>(Machine<Self>);

impl<const REGIONS: bool> Stateful for Busy<REGIONS> {
    stateful!(0: State, Event);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        let c =
            c.state(A, |s| s.children([A1, A2]).on(Back, C)).state(A1, |s| s.on(Go, A2)).state(A2, |s| s.after(2, A1));
        if !REGIONS {
            return c.state(C, |s| s.when(|_, _| true, A));
        }
        c.initial(Both)
            .state(Both, |s| s.regions([A, B]))
            .state(B, |s| s.children([B1, B2]).every(3, |me, env| me.send(Go, env)))
            .state(B1, |s| s.on(Go, B2).then(|me, _| me.send_after(1, Poke)))
            .state(B2, |s| s.on(Poke, B1))
            .state(C, |s| s.on(Go, DeepHistory(Both)))
    }
}

fn exercise(owner: &mut impl Stateful<Event = Event, Host = ()>) {
    for tick in 0..200 {
        owner.send(if tick % 7 == 0 { Back } else { Go }, &mut ());
        owner.advance(&mut ());
    }
}

#[test]
fn a_nested_timed_machine_never_allocates() {
    Busy::<false>::definition();
    assert_eq!(measure(|| exercise(&mut Busy::<false>::default())).count_total, 0);
}

#[test]
fn regions_history_and_queues_allocate_only_the_first_time() {
    let mut busy = Busy::<true>::default();
    exercise(&mut busy);
    assert_eq!(measure(|| exercise(&mut busy)).count_total, 0);
}

#[test]
fn memory_grows_in_proportion_to_a_chart() {
    let peak = |regions: usize| {
        let region = |i| {
            format!("<state><history/><state><transition event='t' target='s{i}'/></state><final id='s{i}'/></state>")
        };
        let text = file(&format!("<parallel>{}</parallel>", (0..regions).map(region).collect::<String>()));
        let allocated = measure(|| {
            let mut machine = scxml::Chart::parse(&text).unwrap().start(&mut ()).unwrap();
            machine.send("t", &mut ()).unwrap();
            assert!(machine.is("s0") && machine.active().leaves().count() == regions);
        });
        allocated.bytes_max
    };
    assert!(peak(2500) < 20 * peak(250));
}
