//! Charts that a game runs. What does not depend on the game is tested in the chart crate.

use State::*;
use serde::{Deserialize, Serialize};
use statecade::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Log(Vec<String>);

fn log(tick: &mut Tick, line: impl ToString) {
    tick.data_mut::<Log>().0.push(line.to_string());
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Lit,
    Spent,
}

#[derive(Clone, Debug, PartialEq)]
struct Douse;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Fuse {
    /// How many markers there were when it was lit.
    seen: Local<usize>,
    machine: Machine<Self>,
}

impl Stateful for Fuse {
    stateful!(machine: State, Douse);

    fn chart(c: Builder<Self>) -> Builder<Self> {
        c.state(Lit, |s| {
            s.owns(|fuse| &mut fuse.seen, |_, tick| tick.actors::<Marker>().count())
                .enter(|fuse, tick| log(tick, format_args!("lit beside {}", *fuse.seen)))
                .update(|_, tick| log(tick, "burn"))
                .exit(|fuse, tick| log(tick, format_args!("out beside {}", *fuse.seen)))
                .on(Douse, Spent)
                .after(3, Spent)
        })
        .state(Spent, |s| s.final_state())
    }
}

impl Actor for Fuse {}

#[derive(Clone, Serialize, Deserialize)]
struct Marker;

impl Actor for Marker {}

#[derive(Clone, Serialize, Deserialize)]
struct Yard;

impl Scene for Yard {
    fn enter(&mut self, tick: &mut Tick) {
        tick.spawn(Marker);
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.pressed(Fire) {
            let fuse = tick.spawn(Fuse::default());
            if tick.held(Alt) {
                tick.edit(fuse, |fuse, tick| fuse.send(Douse, tick));
            }
        }
    }
}

fn yard() -> Playtest {
    let game = Game::new(Yard).with(Log::default());
    Playtest::new(
        game.saves(|list| {
            list.scene::<Yard>("yard").actor::<Fuse>("fuse").actor::<Marker>("marker").data::<Log>("log")
        }),
    )
}

fn logged(play: &Playtest) -> String {
    play.data::<Log>().0.join(", ")
}

const WHOLE_BURN: &str = "lit beside 1, burn, burn, burn, out beside 1";

#[test]
fn an_actor_enters_its_initial_state_once_before_its_first_update_and_can_read_the_world() {
    let mut play = yard();
    assert_eq!(logged(play.tap(Fire)), "lit beside 1");
    assert_eq!(logged(play.wait(9)), WHOLE_BURN);
    assert_eq!(play.find::<Fuse>().unwrap().seen.get(), None);
}

#[test]
fn an_event_in_the_tick_of_the_spawn_comes_after_the_initial_entry() {
    assert_eq!(logged(yard().hold(Alt).tap(Fire).wait(9)), "lit beside 1, out beside 1");
}

#[test]
fn removing_an_actor_exits_its_states_once() {
    let mut play = yard();
    play.tap(Fire).arrange(|tick| tick.remove_all::<Fuse>());
    assert_eq!(logged(play.wait(9)), "lit beside 1, out beside 1");
}

#[test]
fn a_snapshot_or_a_save_partway_through_a_timer_fires_once_after_the_remaining_ticks() {
    let (mut play, mut loaded) = (yard(), yard());
    loaded.load(&play.tap(Fire).step().save().unwrap()).unwrap();
    for mut restored in [play.clone(), loaded] {
        assert_eq!(restored.ticks_until(|game| game.find::<Fuse>().unwrap().is(Spent)), 2);
        assert_eq!(logged(restored.wait(9)), WHOLE_BURN);
    }
}
