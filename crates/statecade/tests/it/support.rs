//! Scenes that write down what happens to them.

use statecade::input::DeviceEvent;
use statecade::prelude::*;

#[derive(Clone, Default)]
pub struct Log(Vec<String>);

impl Log {
    pub fn count(&self, word: &str) -> usize {
        self.0.iter().filter(|line| line.contains(word)).count()
    }
}

pub fn note(tick: &mut Tick, line: impl ToString) {
    tick.data_mut::<Log>().0.push(line.to_string());
}

/// What has been noted since the last call.
pub fn log(play: &mut Playtest) -> String {
    std::mem::take(&mut play.data_mut::<Log>().0).join(", ")
}

pub fn start(scene: impl Scene) -> Playtest {
    Playtest::new(Game::new(scene).with(Log::default()))
}

pub fn key(key: Key, down: bool) -> DeviceEvent {
    DeviceEvent::Key { key, down }
}

/// Notes its life, but not its updates, and runs `work` in each of those.
#[derive(Clone)]
pub struct Probe {
    pub name: &'static str,
    pub beneath: Beneath,
    pub work: fn(&mut Tick),
}

pub fn probe(name: &'static str, work: fn(&mut Tick)) -> Probe {
    Probe { name, beneath: Beneath::Hidden, work }
}

pub fn idle(name: &'static str) -> Probe {
    probe(name, |_| {})
}

impl Scene for Probe {
    fn enter(&mut self, tick: &mut Tick) {
        note(tick, format_args!("enter {}", self.name));
    }

    fn update(&mut self, tick: &mut Tick) {
        (self.work)(tick);
    }

    fn exit(&mut self, tick: &mut Tick) {
        note(tick, format_args!("exit {}", self.name));
    }

    fn covered(&mut self, tick: &mut Tick) {
        note(tick, format_args!("cover {}", self.name));
    }

    fn uncovered(&mut self, tick: &mut Tick) {
        note(tick, format_args!("uncover {}", self.name));
    }

    fn beneath(&self) -> Beneath {
        self.beneath
    }

    fn modules(&self, list: &mut Modules) {
        list.with(Pausable);
    }

    fn interactions(on: &mut Interactions<Self>) {
        on.message::<&str>(|probe, message, tick| note(tick, format_args!("{} hears {message}", probe.name)));
    }
}

/// A playtest of one probe, with its entry already read from the log.
pub fn probing(work: fn(&mut Tick)) -> Playtest {
    let mut play = start(probe("A", work));
    log(&mut play);
    play
}
