//! Random input for a long time. `scripts/long-tests` has the full run.

use arcade::GAMES;
use statecade::draw::DrawList;
use statecade::input::{DeviceEvent, Devices};
use statecade::prelude::*;
use std::collections::BTreeSet;

const STINT: u64 = 1000;

/// Mostly it plays. Now and then it lays about every device, and so finds its way into each menu.
fn fidget(devices: &mut Devices, game: &Game, is_wild: bool, rng: &Rng) {
    use {Key::*, PadButton::*};
    let (action, down) = (rng.pick(game.actions()), rng.chance(0.5));
    if !is_wild {
        return devices.act(rng.range(0..game.players()), action, down && !matches!(action, Action::Pause | Cancel));
    }
    let (pad, size) = (rng.range(0..3), game.size().as_vec2());
    let key = rng.pick(&[ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Space, Backspace, KeyZ, KeyP]);
    devices.event(match rng.range(0..20) {
        0..8 => DeviceEvent::Key { key, down },
        8..10 => DeviceEvent::Button { pad, button: rng.pick(&[South, East, Start, PadDown, PadLeft]), down },
        10..13 => DeviceEvent::Pointer(rng.point_in(Rect::new(-0.1 * size, 1.2 * size))),
        13..16 => DeviceEvent::Mouse { button: MouseButton::Left, down },
        16 => DeviceEvent::Typed(rng.pick(&['a', 'Z', ' ', 'ß', '雪', '"'])),
        17 => DeviceEvent::Wheel(rng.range(-3.0..3.0)),
        18 => DeviceEvent::Pad { pad, connected: down },
        _ => DeviceEvent::FocusLost,
    });
}

struct Soak {
    game: Game,
    /// What a game that quits starts again from. A new game would hide whatever the old one had piled up.
    checkpoint: Game,
    devices: Devices,
    list: DrawList,
    rng: Rng,
    quits: u32,
    scenes: BTreeSet<&'static str>,
}

impl Soak {
    fn new(mut game: Game) -> Self {
        game.start();
        let (devices, list, rng) = (Devices::default(), DrawList::new(1, 1), Rng::new(1));
        Self { checkpoint: game.clone(), game, devices, list, rng, quits: 0, scenes: BTreeSet::new() }
    }

    fn play_a_stint(&mut self) {
        let is_wild = self.rng.chance(0.15);
        (self.checkpoint, self.devices) = (self.game.clone(), Devices::default());
        for tick in 0..STINT {
            if self.rng.chance(0.4) {
                fidget(&mut self.devices, &self.game, is_wild, &self.rng);
            }
            self.game.step(&self.devices.next_input(&self.game));
            if self.game.is_over() {
                (self.game, self.quits) = (self.checkpoint.clone(), self.quits + 1);
            }
            if tick % 10 == 0 {
                self.game.draw(&mut self.list);
                self.scenes.extend(self.game.scenes());
            }
        }
        self.game.load(&self.game.save().unwrap()).unwrap();
    }

    /// The most bytes that the heap had grown by after any stint, in each tenth of the run.
    fn run(&mut self, ticks: u64) -> [i64; 10] {
        let mut held = 0;
        let mut stint = |_| {
            held += allocation_counter::measure(|| self.play_a_stint()).bytes_current;
            held
        };
        [(); 10].map(|()| (0..ticks / STINT / 10).map(&mut stint).max().unwrap())
    }
}

#[test]
fn random_input_finds_its_way_past_each_title() {
    for game in GAMES {
        let mut soak = Soak::new((game.make)());
        soak.run(10_000);
        assert!(soak.scenes.len() > 1, "{}: {:?}", game.name, soak.scenes);
    }
}

#[test]
#[ignore = "takes minutes in a release build"]
fn ten_million_ticks_of_each_game_leave_its_memory_flat() {
    for game in GAMES {
        let mut soak = Soak::new((game.make)());
        let peaks = soak.run(10_000_000).map(|bytes| bytes / 1000);
        println!("{}: heap in kB {peaks:?}, {} quits, {:?}", game.name, soak.quits, soak.scenes);
        let [early, late] = [&peaks[..5], &peaks[5..]].map(|half| *half.iter().max().unwrap());
        assert!(late <= early + early / 4, "{} grew from {early} kB to {late} kB", game.name);
    }
}
