//! Each way for data to escape the game's value, and the tick at which the check sees it.

use super::{assert_says, failure, yard};
use serde::{Deserialize, Serialize};
use statecade::prelude::*;
use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

/// From tick 40 on, it watches or draws what `leak` gives.
#[derive(Clone)]
struct Leaky {
    leak: Rc<dyn Fn() -> u64>,
    only_drawn: bool,
    value: u64,
}

impl Scene for Leaky {
    fn update(&mut self, tick: &mut Tick) {
        if tick.now() > 40 {
            self.value = (self.leak)();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.text(self.value, Vec2::ZERO);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("value", if self.only_drawn { 0 } else { self.value });
    }
}

pub fn leaky(only_drawn: bool, leak: impl Fn() -> u64 + 'static) -> Game {
    Game::new(Leaky { leak: Rc::new(leak), only_drawn, value: 0 })
}

pub fn clock() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap()
}

fn verdict(game: Game) -> String {
    failure(|| Playtest::new(game).check(100).ticks())
}

#[test]
fn a_sound_game_passes_though_random_input_quits_it() {
    Playtest::new(yard::game()).check(1000);
}

#[test]
fn a_shared_cell_a_static_the_clock_and_hash_order_are_caught_at_the_first_tick_that_they_show() {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let cell = Cell::new(0);
    let games = [
        leaky(false, move || cell.replace(cell.get() + 1)),
        leaky(false, || COUNT.fetch_add(1, Ordering::Relaxed)),
        leaky(false, || clock().as_nanos() as u64),
        leaky(false, || HashSet::<u64>::from_iter(0..50).iter().fold(0, |hash: u64, n| hash.wrapping_mul(31) ^ n)),
    ];
    for game in games {
        assert_says(&verdict(game), "the check failed at tick 40: the checksum differs");
    }
}

#[test]
fn a_clock_of_whole_seconds_is_caught_too() {
    assert_says(&verdict(leaky(false, || clock().as_secs())), "the check failed at tick ");
}

#[test]
fn a_leak_that_is_only_drawn_is_caught() {
    assert_says(&verdict(leaky(true, || clock().as_nanos() as u64)), "at tick 40: the picture differs");
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Hidden {
    reads_the_clock: bool,
    unseen: u32,
    #[serde(skip)]
    unsaved: u32,
}

impl Scene for Hidden {
    fn update(&mut self, tick: &mut Tick) {
        match self.reads_the_clock {
            true if tick.now() > 7 => self.unseen = clock().subsec_nanos(),
            true => {}
            false => self.unsaved += 1,
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.show("unsaved", self.unsaved);
    }
}

#[test]
fn a_game_that_saves_has_its_hidden_fields_and_its_saves_checked() {
    let game = |reads_the_clock| {
        Game::new(Hidden { reads_the_clock, ..Hidden::default() }).saves(|types| types.scene::<Hidden>("hidden"))
    };
    assert_says(&verdict(game(true)), "at tick 7: what is saved as \"hidden\" differs");
    assert_says(&verdict(game(false)), "at tick 0: the checksum differs in a game that was saved and loaded");
}
