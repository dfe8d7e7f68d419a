use super::network::Network;
use super::{PEW, duel};
use crate::Script;
use crate::input::{Devices, Input};
use crate::net::packet::Packet;
use crate::net::progress::Progress;
use crate::net::rollback::{Ending, Match};
use crate::prelude::*;
use std::fmt::Write;
use std::ops::Range;
use std::time::{Duration, Instant};

/// 150 ms each way, give or take 50.
const FAR: Range<u32> = 6..13;

struct Peer {
    online: Match,
    /// Stepped only by input that is certain.
    game: Game,
    script: Script,
    devices: Devices,
    heard: usize,
    /// The most ticks that it has played beyond what was certain.
    furthest_ahead: u64,
    ending: Option<Ending>,
}

impl Peer {
    fn tick(&mut self) {
        let input = |tick| {
            self.script.apply(tick, &mut self.devices);
            self.devices.next_input(&self.game)
        };
        self.ending = self.online.advance(input).err();
        self.heard += self.online.sounds().played().iter().filter(|sound| sound.is(PEW)).count();
        while let Some(input) = self.online.take_certain() {
            self.game.step(&input);
            self.online.reach(&self.game);
        }
        self.furthest_ahead = self.furthest_ahead.max(self.online.game().ticks() - self.game.ticks());
    }
}

/// Plays until both peers have reached `ticks` or failed. `meddle` is called every tick.
fn play(
    games: [Game; 2],
    scripts: [&str; 2],
    ticks: u64,
    (delay, loss): (Range<u32>, f32),
    mut meddle: impl FnMut(&Network, &mut [Peer]),
) -> Vec<Peer> {
    let (mut network, links) = Network::new(delay, loss);
    let peers = games.into_iter().zip(links).zip(scripts).map(|((mut game, link), script)| {
        game.start();
        let (online, script) = (Match::new(link, &game, ticks, 0), Script::parse(script, &game).unwrap());
        Peer { online, game, script, devices: Devices::default(), heard: 0, furthest_ahead: 0, ending: None }
    });
    let (mut peers, since) = (peers.collect::<Vec<_>>(), Instant::now());
    while !peers.iter().all(|peer| peer.online.has_stopped() || peer.ending.is_some()) {
        assert!(since.elapsed() < Duration::from_secs(600), "the match is stuck");
        peers.iter_mut().for_each(Peer::tick);
        meddle(&network, &mut peers);
        network.tick();
    }
    peers
}

/// A player who does something new about four times a second.
fn restless(seed: u64, ticks: Range<u64>) -> String {
    let (rng, mut script) = (Rng::new(seed), String::new());
    for tick in ticks.filter(|_| rng.chance(0.07)) {
        let deed = rng.pick(&["tap fire", "tap fire", "down up", "up up", "down left", "up left", "tap right"]);
        writeln!(script, "{tick} {deed}").unwrap();
    }
    script
}

/// The same match at one keyboard.
fn side_by_side(mut game: Game, [host, guest]: [&str; 2], ticks: u64) -> Game {
    let script = Script::parse(&format!("{host}{}", guest.replace('\n', " p2\n")), &game).unwrap();
    let mut devices = Devices::default();
    for tick in 0..ticks {
        script.apply(tick, &mut devices);
        let input = devices.next_input(&game);
        game.step(&input);
    }
    game
}

fn assert_same(peers: &[Peer], expected: &Game) {
    for peer in peers {
        assert_eq!((peer.ending, peer.game.ticks()), (None, expected.ticks()));
        assert_eq!((peer.game.watched(), peer.game.checksum()), (expected.watched(), expected.checksum()));
    }
}

#[test]
fn a_match_over_a_bad_network_equals_one_at_one_keyboard() {
    let scripts = [&*restless(1, 0..600), &*restless(2, 0..600)];
    let peers = play([duel(), duel()], scripts, 600, (FAR, 0.1), |_, _| {});
    assert_same(&peers, &side_by_side(duel(), scripts, 600));
    assert!(peers.iter().all(|peer| peer.furthest_ahead >= 6), "neither waited for the other");
}

#[test]
fn each_sound_is_heard_once_however_often_its_tick_is_run() {
    let shots = |first| (0..10).map(|shot| format!("{} tap fire\n", first + 14 * shot)).collect::<String>();
    let peers = play([duel(), duel()], [&shots(0), &shots(7)], 200, (FAR, 0.1), |_, _| {});
    assert_eq!([peers[0].heard, peers[1].heard], [20, 20]);
}

#[test]
fn stray_and_malformed_packets_change_nothing() {
    let scripts = [&*restless(3, 0..200), &*restless(4, 0..200)];
    let quits = |pass| Packet::Play { pass, progress: Progress::default(), message: None }.encode();
    let rng = Rng::new(5);
    let peers = play([duel(), duel()], scripts, 200, (0..2, 0.0), |network, _| {
        network.inject(&(0..rng.range(0..200)).map(|_| rng.range(0..256) as u8).collect::<Vec<_>>());
        network.inject(&quits(8));
        network.inject(&quits(7)[..rng.range(0..quits(7).len())]);
    });
    assert_same(&peers, &side_by_side(duel(), scripts, 200));
}

#[test]
fn both_peers_report_a_desync_soon_after_it_happens() {
    let mut has_drifted = false;
    let peers = play([duel(), duel()], ["", ""], 1000, (FAR, 0.1), |_, peers| {
        if peers[1].game.ticks() >= 100 && !std::mem::replace(&mut has_drifted, true) {
            peers[1].game.arrange(|tick| tick.rng().chance(0.5));
        }
    });
    for peer in peers {
        assert!(matches!(peer.ending, Some(Ending::Desync { ticks: 101..160 })), "{:?}", peer.ending);
    }
}

#[test]
fn either_players_keys_work_the_seat_of_the_machine_that_they_are_on() {
    let game = duel();
    let input = |player| {
        let mut devices = Devices::default();
        devices.act(player, Fire, true);
        devices.next_input(&game)
    };
    assert_eq!([input(0).all_from(1), input(1).all_from(0)], [input(1), input(0)]);
    assert_eq!(Input::default().together_with(&input(1)), input(1));
}
