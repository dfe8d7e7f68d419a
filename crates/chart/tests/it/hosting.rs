//! Running a chart from an engine.

use crate::support::prelude::*;

#[test]
fn a_driver_runs_a_chart_without_knowing_that_there_is_one() {
    owner!(Subject, |c| c
        .state(A, |s| s.children([A1]).draw(|_, canvas| canvas.push("A")).after(1, B))
        .state(A1, |s| s.draw(|_, canvas| canvas.push("A1")))
        .state(B, |s| s));
    fn play<T: 'static>(mut owner: T) -> Option<String> {
        let (driver, mut log, mut canvas) = (driver::<T, Log>()?, Log::default(), Vec::new());
        (driver.start)(&mut owner, &mut log);
        (driver.draw)(&owner, &mut canvas);
        log.add(canvas.join("+"));
        (driver.advance)(&mut owner, &mut log);
        log.add((driver.active)(&owner));
        (driver.stop)(&mut owner, &mut log);
        Some(log.take())
    }
    let expected = "enter A; enter A1; A+A1; exit A1; exit A; A -> B (after 1); enter B; B; exit B";
    assert_eq!(play(Subject::default()).unwrap(), expected);
    assert_eq!(play("no chart"), None);
    assert!(driver::<Subject, ()>().is_none());
}

#[test]
fn hooks_can_borrow_their_environment() {
    struct World<'a>(&'a mut u32);
    struct Engine;
    impl Host for Engine {
        type Env<'a> = World<'a>;
        type Canvas<'a> = ();
    }
    #[derive(Default)]
    struct Subject(Machine<Self>);
    impl Subject {
        fn count(&mut self, world: &mut World) {
            *world.0 += 1;
        }
    }
    impl Stateful for Subject {
        stateful!(0: State; host: Engine);
        fn chart(c: Builder<Self>) -> Builder<Self> {
            c.state(A, |s| s.update(Self::count).when(|_, world| *world.0 == 2, B)).state(B, |s| s)
        }
    }
    let (mut subject, mut count) = (Subject::default(), 0);
    (0..5).for_each(|_| subject.advance(&mut World(&mut count)));
    assert_eq!((count, subject.machine().state()), (2, B));
    assert!(size_of::<Subject>() <= 32);
}
